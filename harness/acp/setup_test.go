package acp

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/ceiling"
	"github.com/agenticgraph/agentic-graph/internal/proc"
)

const key = "key-5b1e09d4c7"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func options(command ...string) Options {
	return Options{Model: harness.Model{Tier: "standard", Name: "coder"}, Command: command}
}

var errSpent = errors.New("the budget is spent")

// A bench stands in for the harness. Its ceiling refuses whatever has "secret"
// in it, and ends the work at "spent".
type bench struct {
	task harness.Task
	dir  string

	mu                sync.Mutex
	asked             []string
	streamed          string
	reserved, settled []harness.Spend
}

func newBench(t *testing.T) *bench {
	b := &bench{dir: must(filepath.EvalSymlinks(t.TempDir()))}
	b.task = harness.Task{
		Prompt: "Count the files.",
		Stream: func(text string) { b.streamed += text },
		Reserve: func(_ context.Context, most harness.Spend) (int, error) {
			b.reserved = append(b.reserved, most)
			return most.OutputTokens, nil
		},
		Settle: func(_ context.Context, actual harness.Spend) error {
			b.settled = append(b.settled, actual)
			return nil
		},
	}
	return b
}

func (b *bench) wantsCount() *bench {
	b.task.OutputSchema = map[string]any{"type": "object", "properties": map[string]any{"count": map[string]any{"type": "integer"}}, "required": []any{"count"}}
	return b
}

func (b *bench) work(ctx context.Context, o Options) (harness.Outcome, error) {
	return must(New(o)).Work(ceiling.With(ctx, b), &b.task)
}

// play runs a puppet whose turns are these.
func (b *bench) play(t *testing.T, turns ...[]step) (_ harness.Outcome, heard func(string) []string, _ error) {
	o, heard := newPuppet(t, script{Turns: turns})
	outcome, err := b.work(t.Context(), o)
	return outcome, heard, err
}

func (b *bench) Dir() string { return b.dir }

func (b *bench) Permit(_ context.Context, actions ...ceiling.Action) error {
	var words []string
	for _, a := range actions {
		words = append(words, a.Kind+" "+strings.ReplaceAll(a.Target, b.dir, "$DIR"))
	}
	all := strings.Join(words, ", ")
	b.mu.Lock()
	defer b.mu.Unlock()
	switch b.asked = append(b.asked, all); {
	case strings.Contains(all, "spent"):
		return errSpent
	case strings.Contains(all, "secret") || actions[0].Kind == ceiling.Other:
		return &harness.Failure{Class: "permission_denied", Message: "not permitted"}
	}
	return nil
}

func (b *bench) ReadFile(ctx context.Context, path string) (string, error) {
	if err := b.Permit(ctx, ceiling.Action{Kind: ceiling.Read, Target: path}); err != nil {
		return "", err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", &harness.Failure{Class: "tool_error", Message: err.Error()}
	}
	return string(data), nil
}

func (b *bench) WriteFile(ctx context.Context, path, content string) error {
	if err := b.Permit(ctx, ceiling.Action{Kind: ceiling.Write, Target: path}); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(content), 0o600)
}

func (b *bench) Run(ctx context.Context, line string) (proc.Result, error) {
	if err := b.Permit(ctx, ceiling.Action{Kind: ceiling.Run, Target: line}); err != nil {
		return proc.Result{}, err
	}
	return proc.Run(ctx, proc.Command{Script: line, Dir: b.dir, Env: proc.Env(nil, nil)})
}

func (b *bench) Start(script string, env, _ []string) (*proc.Process, error) {
	return proc.Start(proc.Command{Script: script, Dir: b.dir, Env: append(proc.Env(nil, nil), env...)})
}

func wantParts(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("want %q in:\n%s", part, got)
		}
	}
}

func wantFailure(t *testing.T, err error, class string, parts ...string) {
	t.Helper()
	var failure *harness.Failure
	if !errors.As(err, &failure) || failure.Class != class {
		t.Fatalf("got %#v, want a failure of class %s", err, class)
	}
	wantParts(t, failure.Message, parts...)
}
