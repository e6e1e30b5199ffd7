package agent_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/modeltest"
)

// batch serves one reply that calls each tool, by its name as the id. Those
// whose names start with r are read-only.
func batch(t *testing.T, provider, tools string, then ...reply) *bench {
	var first reply
	for name := range strings.FieldsSeq(tools) {
		first.Calls = append(first.Calls, call{Name: name, ID: name})
	}
	b := serve(t, provider, tools, append([]reply{first}, then...)...)
	for i, tool := range b.task.Tools {
		b.task.Tools[i].ReadOnly, b.results[tool.Name] = tool.Name[0] == 'r', "from "+tool.Name
	}
	return b
}

func (b *bench) wantAnswered(tools string) {
	b.t.Helper()
	var want []modeltest.Result
	for name := range strings.FieldsSeq(tools) {
		want = append(want, modeltest.Result{ID: name, Text: "from " + name})
	}
	equal(b.t, b.lastRequest().Results, want)
}

func TestReadOnlyCallsRunAtOnce(t *testing.T) {
	const tools = "r1 r2 r3 w1 w2 r4 r5"
	eachProvider(t, func(t *testing.T, provider string) {
		b := batch(t, provider, tools, modeltest.Submit(done))
		// Each of these ends only after a later one, so calls made in turn would hang.
		after, ended := map[string]string{"r1": "r2", "r2": "r3", "r4": "r5"}, map[string]chan struct{}{}
		for name := range strings.FieldsSeq(tools) {
			ended[name] = make(chan struct{})
		}
		plain := b.task.Call
		b.task.Call = func(ctx context.Context, tool string, arguments json.RawMessage) (string, error) {
			defer close(ended[tool])
			if later := after[tool]; later != "" {
				<-ended[later]
			}
			return plain(ctx, tool, arguments)
		}
		b.wantOutputs(done)
		equal(t, strings.ReplaceAll(strings.Join(b.calls, " "), " {}", ""), "r3 r2 r1 w1 w2 r5 r4")
		b.wantAnswered(tools)
	})
}

func TestPauseInABatchRepeatsNothing(t *testing.T) {
	const tools = "r1 r2 r3 w1 r4 w2"
	eachProvider(t, func(t *testing.T, provider string) {
		b := batch(t, provider, tools, modeltest.Submit(done))
		for _, tool := range []string{"r2", "w1", "w2"} {
			b.errors[tool] = harness.ErrPaused
			outcome, err := b.work()
			if !errors.Is(err, harness.ErrPaused) {
				t.Fatal(err)
			}
			b.task.Transcript, b.errors[tool] = outcome.Transcript, nil
		}
		b.wantOutputs(done)
		slices.Sort(b.calls[:3])
		equal(t, strings.ReplaceAll(strings.Join(b.calls, " "), " {}", ""), "r1 r2 r3 r2 w1 w1 r4 w2 w2")
		b.wantAnswered(tools)
	})
}

func TestFatalCallEndsItsBatch(t *testing.T) {
	fatal := errors.New("fatal")
	b := batch(t, "openai", "r1 r2 r3 w1")
	var started sync.WaitGroup
	started.Add(2)
	b.task.Call = func(ctx context.Context, tool string, _ json.RawMessage) (string, error) {
		if tool == "r2" {
			started.Wait()
			return "", fatal
		}
		started.Done() // w1 would panic here
		<-ctx.Done()
		return "", map[string]error{"r1": harness.ErrPaused, "r3": ctx.Err()}[tool]
	}
	if _, err := b.work(); !errors.Is(err, fatal) {
		t.Errorf("got %v", err)
	}
}

func TestPanicOfAToolReachesTheCaller(t *testing.T) {
	b := batch(t, "openai", "r1 r2")
	b.task.Call = func(context.Context, string, json.RawMessage) (string, error) { panic("oops") }
	defer func() { equal[any](t, recover(), "oops") }()
	_, _ = b.work()
}
