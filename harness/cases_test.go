package harness_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/script"
)

// A caseSpec is one entry of a file in testdata/cases, whose README has the format.
type caseSpec struct {
	caseStep  `yaml:",inline"`
	Name      string
	Params    map[string]any
	Env       map[string]string
	Hidden    []string
	Linger    int
	DryRun    bool `yaml:"dry_run"`
	RealClock bool `yaml:"real_clock"`
	Options   struct {
		Level            *int
		MaxCostUSD       float64 `yaml:"max_cost_usd"`
		ApproveOnTimeout bool    `yaml:"approve_on_timeout"`
		NoCommands       bool    `yaml:"no_commands"`
		Roles            map[string][]string
		Protected        []string
		Models           []harness.Model
	}
	Then []caseStep
}

// A caseStep is one call of the harness, as a new process would make it.
type caseStep struct {
	Graph, With, Files, Script yaml.Node

	Wait           int
	InterruptAfter int `yaml:"interrupt_after"`
	CancelAfter    int `yaml:"cancel_after"`
	Answers        []caseAnswer
	Force, Cancel  bool
	Fork           *harness.ForkOptions
	Want           map[string]any
}

type caseAnswer struct {
	harness.Answer `yaml:",inline"`
	Path           string
	Ordinal, After int
}

func TestCases(t *testing.T) {
	files, _ := filepath.Glob("testdata/cases/*.yaml")
	if len(files) == 0 {
		t.Fatal("there are no cases")
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".yaml"), func(t *testing.T) {
			decoder := yaml.NewDecoder(bytes.NewReader(caseMust(os.ReadFile(file))))
			decoder.KnownFields(true)
			var specs []caseSpec
			if err := decoder.Decode(&specs); err != nil {
				t.Fatal(err)
			}
			for _, spec := range specs {
				t.Run(spec.Name, func(t *testing.T) {
					for name, value := range spec.Env {
						t.Setenv(name, value)
					}
					if spec.RealClock {
						spec.run(t)
					} else {
						synctest.Test(t, spec.run)
					}
				})
			}
		})
	}
}

// A caseRun is what lasts from one step of a case to the next.
type caseRun struct {
	t       *testing.T
	spec    *caseSpec
	dir, id string
	store   harness.Store
	began   time.Time
	graph   *yaml.Node
	script  *script.Script

	mu      sync.Mutex
	events  []harness.Event
	sent    []harness.Question
	calls   []string
	prompts map[string][]string
	tools   map[string][]string
}

func (spec *caseSpec) run(t *testing.T) {
	r := &caseRun{
		t: t, spec: spec, dir: t.TempDir(), id: "run", store: harness.MemoryStore(), began: time.Now(),
		script: caseMust(script.Parse("script.yaml", []byte("{}"))), prompts: map[string][]string{}, tools: map[string][]string{},
	}
	for i, step := range append([]caseStep{spec.caseStep}, spec.Then...) {
		if len(step.Want) == 0 {
			t.Fatalf("step %d wants nothing", i)
		}
		time.Sleep(time.Duration(step.Wait) * time.Second)
		r.calls = nil
		result, err := r.take(step, i == 0)
		seen := r.see(result, err)
		if problems := caseMatch("", casePlain(step.Want), seen); problems != nil {
			t.Fatalf("step %d:\n  %s\nstatus: %v (%v)\nnodes: %v", i, strings.Join(problems, "\n  "), seen["status"], seen["reason"], seen["states"])
		}
	}
}

func (r *caseRun) take(step caseStep, first bool) (*harness.Result, error) {
	graph := r.write(step)
	if !step.Script.IsZero() {
		var err error
		if r.script, err = script.Parse("script.yaml", caseMust(yaml.Marshal(caseCopy(&step.Script)))); err != nil {
			r.t.Fatal(err)
		}
	}
	h := caseMust(harness.New(r.options()))

	// The default ends a run that hangs.
	limit := 10 * time.Minute
	if step.InterruptAfter > 0 {
		limit = time.Duration(step.InterruptAfter) * time.Second
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	defer time.AfterFunc(limit, stop).Stop()

	var others sync.WaitGroup
	defer others.Wait()
	later := func(seconds int, act func() error) {
		others.Go(func() {
			time.Sleep(time.Duration(seconds) * time.Second)
			if err := act(); err != nil {
				r.t.Errorf("after %d seconds: %v", seconds, err)
			}
		})
	}
	if step.CancelAfter > 0 {
		later(step.CancelAfter, func() error { _, err := h.Cancel(ctx, r.id); return err })
	}
	for _, a := range step.Answers {
		if a.After > 0 {
			later(a.After, func() error { return r.answer(h, a) })
		} else if err := r.answer(h, a); err != nil {
			return caseMust(h.Inspect(r.id)), err
		}
	}

	switch {
	case first:
		return h.Run(ctx, graph, harness.RunOptions{ID: r.id, Params: r.spec.Params, DryRun: r.spec.DryRun})
	case step.Cancel:
		return h.Cancel(ctx, r.id)
	case step.Fork != nil:
		result, err := h.Fork(ctx, r.id, *step.Fork)
		if result != nil {
			r.id = result.Record.RunID
		}
		return result, err
	}
	return h.Resume(ctx, r.id, harness.ResumeOptions{Graph: graph, Force: step.Force})
}

// answer goes to the latest question that fits, even if that is settled by now.
func (r *caseRun) answer(h *harness.Harness, a caseAnswer) error {
	id := ""
	for _, e := range caseMust(h.History(r.id)) {
		if q := e.Question; e.Kind == "question_asked" && q.Path == a.Path && (a.Ordinal == 0 || a.Ordinal == q.Ordinal) {
			id = q.ID
		}
	}
	if id == "" && a.Path != "" {
		return fmt.Errorf("%s has asked no such question", a.Path)
	}
	return h.Answer(r.id, id, a.Answer)
}

func (r *caseRun) options() harness.Options {
	o := r.spec.Options
	options := r.script.Apply(harness.Options{
		Level: o.Level, Workspace: r.dir, Store: r.store, MaxCostUSD: o.MaxCostUSD, ApproveOnTimeout: o.ApproveOnTimeout,
		Checkers: map[string]harness.Checker{"equals": caseEquals},
		OnEvent:  func(e harness.Event) { r.locked(func() { r.events = append(r.events, e) }) },
		Channels: map[string]func(context.Context, harness.Question) error{
			"default": func(_ context.Context, q harness.Question) error {
				r.locked(func() { r.sent = append(r.sent, q) })
				return nil
			},
		},
	})
	options.Agent, options.Roles = caseAgent{r}, o.Roles
	for _, path := range o.Protected {
		options.Protected = append(options.Protected, filepath.Join(r.dir, path))
	}
	if !o.NoCommands {
		options.AllowCommands = func([]string) bool {
			if _, err := exec.LookPath("sh"); err != nil {
				r.t.Skip("this case needs sh")
			}
			return true
		}
	}
	return options
}

func (r *caseRun) locked(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
}

// caseAgent is the script, noting what it is given.
type caseAgent struct{ *caseRun }

func (a caseAgent) Profile() harness.Profile {
	if models := a.spec.Options.Models; models != nil {
		return harness.Profile{Models: models}
	}
	return a.script.Profile()
}

func (a caseAgent) Work(ctx context.Context, task *harness.Task) (harness.Outcome, error) {
	key := strings.TrimSuffix(task.Path+"/"+task.Criterion, "/")
	a.locked(func() {
		a.calls = append(a.calls, key)
		a.prompts[key] = append(a.prompts[key], task.Prompt)
		a.tools[key] = nil
		for _, tool := range task.Tools {
			a.tools[key] = append(a.tools[key], tool.Name)
		}
	})
	outcome, err := a.script.Work(ctx, task)
	if err == nil && a.spec.Linger > 0 {
		select {
		case <-time.After(time.Duration(a.spec.Linger) * time.Second):
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	if outcome.Transcript == "" {
		outcome.Transcript = fmt.Sprintf("transcript of attempt %d", task.Attempt)
	}
	return outcome, err
}

// caseEquals passes when the output named by the param "output" is the param "value".
func caseEquals(_ context.Context, c harness.Check) (bool, string, error) {
	name, ok := c.Params["output"].(string)
	if !ok {
		return false, "", errors.New("no output is named")
	}
	return c.Outputs[name] == c.Params["value"], fmt.Sprint("saw ", c.Outputs[name]), nil
}

// write puts a step's files and graph in the workspace, and loads the graph.
func (r *caseRun) write(step caseStep) *ags.Document {
	save := func(name string, content *yaml.Node) string {
		text, path := content.Value, filepath.Join(r.dir, name)
		if content.Kind == yaml.MappingNode {
			caseFillGraph(content, strings.TrimSuffix(filepath.Base(name), ".yaml"))
			text = caseDigestOf.ReplaceAllStringFunc(string(caseMust(yaml.Marshal(content))), func(s string) string {
				return caseMust(ags.Load(filepath.Join(r.dir, strings.TrimPrefix(s, "digest-of-")))).Digest()
			})
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			r.t.Fatal(err)
		}
		return path
	}
	for name, content := range casePairs(caseCopy(&step.Files)) {
		save(name, content)
	}
	if !step.Graph.IsZero() {
		r.graph = caseCopy(&step.Graph)
	}
	for key, value := range casePairs(caseCopy(&step.With)) {
		caseDefault(r.graph, key, "")
		*caseAt(r.graph, key) = *value
	}
	return caseMust(ags.Load(save("main.yaml", caseCopy(r.graph))))
}

func caseMust[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
