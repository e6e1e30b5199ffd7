package kit

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// The results of a case.
const (
	Passed      = "passed"
	Failed      = "failed"
	Errored     = "errored"
	Unsupported = "unsupported"
)

// An Outcome is how one case went.
type Outcome struct {
	Name   string   `json:"name"`
	Kind   string   `json:"kind"`
	Basis  string   `json:"basis"`
	Rules  []string `json:"rules"`
	Result string   `json:"result"`
	// Level is the one that the result counts towards.
	Level    int      `json:"level"`
	Problems []string `json:"problems,omitempty"`
	// Known is the reason that a list of known failures gives, if it has the case.
	Known   string   `json:"known,omitempty"`
	Log     string   `json:"log,omitempty"`
	Traffic []string `json:"-"`
	Seconds float64  `json:"seconds"`
}

// Applies reports whether a case is one for this implementation, at this level.
func (s *Session) Applies(c *Case) bool {
	return c.Level <= s.Level && (s.Hello.Lowers || s.Hello.Level <= c.MaxLevel)
}

// RunAll runs cases, some at a time, until they are done or ctx ends. It hands
// each outcome to seen as it comes, from any goroutine, and returns them in order.
func (s *Session) RunAll(ctx context.Context, cases []*Case, jobs int, seen func(*Outcome)) (outcomes []*Outcome) {
	all := make([]*Outcome, len(cases))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(jobs, len(cases)) {
		workers.Go(func() {
			for i := next.Add(1) - 1; int(i) < len(cases) && ctx.Err() == nil; i = next.Add(1) - 1 {
				if o := s.Run(ctx, cases[i]); ctx.Err() == nil {
					all[i] = o
					seen(o)
				}
			}
		})
	}
	workers.Wait()
	for _, o := range all {
		if o != nil {
			outcomes = append(outcomes, o)
		}
	}
	return outcomes
}

// Run puts one case to the implementation, in a folder of its own.
func (s *Session) Run(ctx context.Context, c *Case) *Outcome {
	o := &Outcome{Name: c.Name, Kind: c.Kind, Basis: c.Basis, Rules: c.Rules, Level: c.Level, Result: Passed}
	began := time.Now()
	if err := s.run(ctx, c, o); err != nil {
		o.Result, o.Level, o.Problems = Errored, c.Level, []string{err.Error()}
	}
	if o.Result != Errored && !s.Traffic {
		o.Log = ""
	}
	o.Seconds = time.Since(began).Round(time.Millisecond).Seconds()
	return o
}

func (s *Session) run(ctx context.Context, c *Case, o *Outcome) error {
	steps, err := c.Steps()
	if err != nil {
		return err
	}
	dir := ""
	if c.Kind != "agx" {
		if dir, err = os.MkdirTemp("", "ags-case-"); err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(dir) }()
	}
	var recordProblems []string
	for i, step := range steps {
		request, err := s.prepare(c, step, dir)
		if err != nil {
			return err
		}
		reply, err := s.ask(ctx, request, o)
		if err != nil {
			return err
		}
		if reply.Unsupported != "" {
			o.Result, o.Problems = Unsupported, []string{reply.Unsupported}
			return nil
		}
		seen, err := see(request, reply)
		if err != nil {
			return fmt.Errorf("the reply breaks the protocol: %w", err)
		}
		recordProblems = append(recordProblems, reply.recordProblems()...)
		for _, difference := range differences("", step.Want, seen) {
			if i > 0 {
				difference = fmt.Sprintf("after resume %d, %s", i, difference)
			}
			o.Result, o.Problems = Failed, append(o.Problems, difference)
		}
		if o.Result == Failed {
			o.Problems = append(o.Problems, reply.explanation()...)
			break
		}
	}
	if o.Result == Passed && recordProblems != nil {
		o.Result, o.Level = Failed, HighestLevel // records belong to that level alone
	}
	o.Problems = append(o.Problems, recordProblems...)
	return nil
}

// explanation is the implementation's own word on why it would not go on.
func (r *Reply) explanation() (lines []string) {
	if r.Observation != nil && r.Observation.Message != "" {
		lines = append(lines, "it said: "+r.Observation.Message)
	}
	for _, f := range r.Findings {
		if f.Message != "" && f.Severity != "info" && len(lines) < 3 {
			lines = append(lines, fmt.Sprintf("it said: %s %s", f.Code, f.Message))
		}
	}
	return lines
}

// prepare writes a step's files, and completes its request.
func (s *Session) prepare(c *Case, step Step, dir string) (request Request, err error) {
	request, workspace := step.Request, filepath.Join(dir, "workspace")
	request.Case = c.Name
	for name, content := range step.Files {
		path := filepath.Join(workspace, filepath.FromSlash(name))
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644))
	}
	switch c.Kind {
	case "agx":
		request.Scope = orEmpty(request.Scope)
		return request, err
	case "run":
		request.Params, request.Env, request.Script = orEmpty(request.Params), orEmpty(request.Env), orEmpty(request.Script)
		request.Workspace, request.State, request.Level = workspace, filepath.Join(dir, "state"), new(s.Hello.Level)
		if s.Hello.Lowers {
			request.Level = new(min(s.Hello.Level, s.Level, c.MaxLevel))
		}
		err = errors.Join(err, os.MkdirAll(request.State, 0o755))
	}
	request.Graph = filepath.Join(workspace, request.Graph)
	return request, err
}

// ask gets one reply. An adapter that fails to give one is ended, so that its
// trouble stays with this case.
func (s *Session) ask(ctx context.Context, request Request, o *Outcome) (*Reply, error) {
	a, err := s.acquire(ctx)
	if err != nil {
		return nil, err
	}
	reply := &Reply{}
	traffic, err := s.exchange(ctx, a, request, reply)
	if err != nil {
		a.Close()
	} else {
		defer s.release(a)
	}
	if err == nil && reply.Crashed != "" {
		err = errors.New("the implementation crashed: " + reply.Crashed)
	}
	o.Log += a.Log()
	if s.Traffic {
		if graph, err := os.ReadFile(request.Graph); err == nil {
			o.Traffic = append(o.Traffic, filepath.Base(request.Graph)+":")
			for line := range strings.Lines(string(graph)) {
				o.Traffic = append(o.Traffic, "| "+strings.TrimSuffix(line, "\n"))
			}
		}
		o.Traffic = append(o.Traffic, traffic...)
	}
	return reply, err
}
