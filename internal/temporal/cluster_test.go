package temporal

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/clitest"
)

func TestOnAServer(t *testing.T) {
	address := clitest.Temporal(t, "").Address
	for name, test := range map[string]func(*rig){
		"limits hold across workers and executions":           limitsHold,
		"histories hold no secret and no large value":         historiesHoldNothing,
		"a worker does only what its own options allow":       workersDecide,
		"a worker that cannot see the vault turns a run down": blindWorkersRefuse,
		"errands do not wait behind work":                     errandsGoFirst,
		"a claim that is sent twice gets its ticket twice":    claimsRepeat,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newRig(t, address))
		})
	}
}

// A counter notes how many attempts are under way at once. The first three wait for each other.
type counter struct {
	harness.Agent
	*tally
}

type tally struct {
	mu                 sync.Mutex
	now, most, started int
	three              chan struct{}
}

func (c counter) Work(ctx context.Context, task *harness.Task) (harness.Outcome, error) {
	c.mu.Lock()
	c.now++
	c.most = max(c.most, c.now)
	if c.started++; c.started == 3 {
		close(c.three)
	}
	c.mu.Unlock()
	defer func() { c.mu.Lock(); c.now--; c.mu.Unlock() }()
	select {
	case <-c.three:
	case <-ctx.Done():
	}
	return c.Agent.Work(ctx, task)
}

const wideMap = `
params: {items: {type: array, description: d}}
entrypoints: [each]
nodes:
  each:
    type: map
    title: t
    description: d
    map: {over: params.items, as: it, max_items: 100, max_parallel: 100, body: {entrypoints: [pay], nodes: {pay: {title: t, description: d}}}}
`

func limitsHold(r *rig) {
	r.mostUpdates = 7
	seen := &tally{three: make(chan struct{})}
	for range 2 {
		r.addWorker(func(o *harness.Options) { o.Agent = counter{o.Agent, seen} })
	}
	const paying = "agents: {pay: [{usage: {cost_usd: 0.1}, seconds: 0.05}]}"
	items := map[string]any{"items": strings.Split(strings.Repeat("x", 20), "")}

	record := r.run("wide", "constraints: {max_parallel_nodes: 3}"+wideMap, paying, items).Record
	if record.Status != "succeeded" || seen.most != 3 || seen.started != 20 || record.Usage.CostUSD != 2 {
		r.Errorf("it is %s after %d attempts, %d at once, for $%v", record.Status, seen.started, seen.most, record.Usage.CostUSD)
	}
	executions := 0
	for _, h := range r.histories("wide", "") {
		if workflowOf(h) == runWorkflow {
			executions++
		}
		if err := replay(h); err != nil {
			r.Error(err)
		}
	}
	if executions < 3 {
		r.Errorf("it had only %d executions", executions)
	}

	// All twenty ask at once, and there is money for five.
	record = r.run("thrifty", "constraints: {max_parallel_nodes: 20, max_cost_usd: 0.55}"+wideMap, paying, items).Record
	if record.Status == "succeeded" || record.Usage.CostUSD != 0.5 {
		r.Errorf("it is %s, for $%v", record.Status, record.Usage.CostUSD)
	}
}

const privateGraph = `
params: {hint: {type: string, description: d}}
secrets: [{name: token, description: d}]
entrypoints: [make]
nodes:
  make:
    title: THE-TITLE
    description: d
    requirements: {secrets: [token]}
    inputs: {hint: {type: string, description: d, from: params.hint}}
    outputs: {pin: {type: string, description: d, redact: true}, echo: {type: string, description: d}, bulk: {type: text, description: d}}
  first: {title: t, description: d, depends_on: [make], inputs: {bulk: {type: text, description: d, from: nodes.make.outputs.bulk}}, x-agsrun-handler: {function: measure}, outputs: {size: {type: integer, description: d}}}
  second: {title: t, description: d, depends_on: [make], inputs: {bulk: {type: text, description: d, from: nodes.make.outputs.bulk}}, x-agsrun-handler: {function: measure}, outputs: {size: {type: integer, description: d}}}
  sign: {type: gate, title: t, description: d, depends_on: [first, second], gate: {mode: input, collect: {word: {type: string, description: d}}}}
outputs:
  pin: {type: string, description: d, from: nodes.make.outputs.pin}
  size: {type: integer, description: d, from: nodes.second.outputs.size}
`

func historiesHoldNothing(r *rig) {
	const size = 3 << 20 // past Temporal's limit on a payload
	measure := func(_ context.Context, call harness.HandlerCall) (map[string]any, error) {
		return map[string]any{"size": len(call.Inputs["bulk"].(string))}, nil
	}
	r.addWorker(func(o *harness.Options) {
		o.Secrets["token"], o.Handlers = "THE-SECRET", map[string]harness.Handler{"measure": measure}
	})
	scripted := fmt.Sprintf("agents: {make: [{outputs: {pin: THE-PIN, echo: THE-SECRET, bulk: %s}}]}", strings.Repeat("b", size))
	waiting := r.run("private", privateGraph, scripted, map[string]any{"hint": "THE-SECRET"})
	h := r.harness()
	if err := h.Answer("private", waiting.Questions[0].ID, harness.Answer{Values: map[string]any{"word": "THE-SECRET"}, Note: "THE-NOTE"}); err != nil {
		r.Fatal(err)
	}
	r.Watch = true
	result := check(h.Resume(r.Context(), "private", harness.ResumeOptions{}))
	if result.Outputs["pin"] != "THE-PIN" || result.Outputs["size"] != float64(size) || result.Record.Outputs["pin"] == "THE-PIN" {
		r.Errorf("it gave %v, and records %v", result.Outputs, result.Record.Outputs)
	}

	v, bytesInAll := r.seen("private").vault, 0
	aead := check(v.cipher())
	for _, history := range r.histories("private", "") {
		raw := check(proto.Marshal(history))
		if bytesInAll += len(raw); bytes.Contains(raw, []byte("THE-")) {
			r.Errorf("a history of %s has a value in the clear: %.40q", workflowOf(history), raw[bytes.Index(raw, []byte("THE-")):])
		}
		// Not even the key gets a secret out of a history.
		for _, p := range payloadsOf(history) {
			if opened, _ := aead.Open(nil, nil, p.Data, nil); bytes.Contains(opened, []byte("THE-SECRET")) {
				r.Errorf("the secret is in a history: %.300s", opened)
			}
		}
	}
	if bytesInAll > 200<<10 {
		r.Errorf("its histories have %d bytes", bytesInAll)
	}
	copies := 0
	_ = filepath.WalkDir(string(v), func(path string, _ fs.DirEntry, _ error) error {
		if info, _ := os.Stat(path); info.Size() >= size {
			copies++
		}
		return nil
	})
	if copies > 3 {
		r.Errorf("the vault has %d copies of the output; want the script's, the worker's note and the value's own", copies)
	}
}

func workersDecide(r *rig) {
	var asked atomic.Int32
	// It has leave while it takes the run, and then stands for a worker that has none.
	r.addWorker(func(o *harness.Options) { o.AllowCommands = func([]string) bool { return asked.Add(1) == 1 } })
	record := r.run("mixed", `
entrypoints: [make]
nodes: {make: {title: t, description: d, requirements: {workspace: read_write, permissions: ["fs:write"]}, x-agsrun-handler: {command: touch made}}}`, "{}", nil).Record
	if _, err := os.Stat(filepath.Join(r.workspace, "made")); err == nil || !strings.Contains(record.Reason, "no leave to start shell commands") {
		r.Errorf("it is %s: %s", record.Status, record.Reason)
	}
}

func blindWorkersRefuse(r *rig) {
	r.Script = &Script{"script.yaml", []byte("{}")}
	refusal := make(chan error)
	go func() {
		doc := check(ags.Parse("g.yaml", []byte(header+"entrypoints: [a]\nnodes: {a: {title: t, description: d}}")))
		_, err := r.harness().Run(r.Context(), doc, harness.RunOptions{ID: "unseen"})
		refusal <- err
	}()
	if !clitest.Eventually(func() bool {
		_, err := describe(r.Context(), r.Client, "unseen")
		return err == nil
	}) {
		r.Fatal("the run was never started")
	}
	if err := os.RemoveAll(filepath.Join(r.State, "runs")); err != nil {
		r.Fatal(err)
	}
	r.addWorker(func(*harness.Options) {})
	err := <-refusal
	if !errors.As(err, new(*harness.RefusedError)) || !strings.Contains(err.Error(), "--state must name a folder that every worker and client shares") {
		r.Errorf("got %v", err)
	}
}

func errandsGoFirst(r *rig) {
	held, noticed := make(chan struct{}, 10), make(chan string, 10)
	r.maxJobs, r.Detach = 1, true
	r.addWorker(func(o *harness.Options) {
		o.Handlers = map[string]harness.Handler{"hold": func(ctx context.Context, _ harness.HandlerCall) (map[string]any, error) {
			held <- struct{}{}
			<-ctx.Done()
			return nil, ctx.Err()
		}}
		o.Channels = map[string]func(context.Context, harness.Question) error{
			"default": func(_ context.Context, q harness.Question) error { noticed <- q.Path; return nil },
		}
	})
	r.run("errands", `
constraints: {max_parallel_nodes: 2}
entrypoints: [hold, sign]
nodes:
  hold: {title: t, description: d, x-agsrun-handler: {function: hold}}
  sign: {type: gate, title: t, description: d, gate: {mode: approve}}
  tell: {type: gate, title: t, description: d, depends_on: [sign], gate: {mode: notify}}`, "{}", nil)
	<-held
	if err := r.harness().Answer("errands", "q1", harness.Answer{}); err != nil {
		r.Fatal(err)
	}
	if !clitest.Eventually(func() bool { return len(noticed) > 0 && <-noticed == "tell" }) {
		r.Error("the notice waits for the one job's place")
	}
}

// It plays a second worker, whose claim is on work that the real one has no place for.
func claimsRepeat(r *rig) {
	held := make(chan string, 2)
	r.maxJobs, r.Detach = 1, true
	r.addWorker(func(o *harness.Options) {
		o.Handlers = map[string]harness.Handler{"hold": func(ctx context.Context, call harness.HandlerCall) (map[string]any, error) {
			held <- call.Path
			<-ctx.Done()
			return nil, ctx.Err()
		}}
	})
	r.run("twice", `
constraints: {max_parallel_nodes: 2}
entrypoints: [a, b]
nodes:
  a: {title: t, description: d, x-agsrun-handler: {function: hold}}
  b: {title: t, description: d, x-agsrun-handler: {function: hold}}`, "{}", nil)
	free := map[string]int{"a": 2, "b": 1}[<-held]
	claims := seal(r.seen("twice").vault, batch{Relay: "second", Notes: []note{{claim: claim{free, "d"}, Seq: 1}}})
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if words, err := update[[]word](r.Context(), r.Client, "twice", exchangeUpdate, "", claims); len(words) != 1 || words[0].Ticket == nil {
				r.Errorf("got %+v, %v", words, err)
			}
		})
	}
	group.Wait()
}

func TestAWorkerTellsTheWorkspaceFromAFolderOfItsOwn(t *testing.T) {
	shared, own := t.TempDir(), t.TempDir()
	if err := os.WriteFile(filepath.Join(shared, "notes.md"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	p := place{Workspace: shared, Ordered: time.Now().Add(time.Minute)}
	if p.noteEntries(); p.checkWorkspace() != nil {
		t.Error("the workspace itself is refused")
	}
	if p.Workspace = own; p.checkWorkspace() == nil {
		t.Error("an empty folder passes for it")
	}
	if p.Ordered = time.Now().Add(-time.Minute); p.checkWorkspace() != nil {
		t.Error("a workspace that the run has emptied is refused")
	}
}
