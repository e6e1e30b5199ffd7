package agent_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/agent"
	"github.com/agenticgraph/agentic-graph/internal/modeltest"
)

type (
	object = map[string]any
	reply  = modeltest.Reply
	call   = modeltest.Call
)

var (
	done     = object{"answer": "done"}
	doneText = reply{Text: `{"answer": "done"}`}
)

// A bench plays the harness's part for one task, and notes what the agent did.
type bench struct {
	t      *testing.T
	model  agent.Model
	server *modeltest.Server
	task   *harness.Task

	results           map[string]string // by tool
	errors            map[string]error
	allowed, maxSteps int
	mu                sync.Mutex
	streamed          []string
	calls             []string
	reserved, settled []harness.Spend
}

func newBench(t *testing.T, model agent.Model, tools ...string) *bench {
	b := &bench{t: t, model: model, results: map[string]string{}, errors: map[string]error{}}
	b.task = &harness.Task{
		Node: &ags.Node{}, Prompt: "Do the job.",
		OutputSchema: object{"type": "object", "properties": object{"answer": object{"type": "string"}}, "required": []string{"answer"}},
		Call: func(_ context.Context, tool string, arguments json.RawMessage) (string, error) {
			if len(b.settled) != len(b.reserved) {
				t.Error("a tool ran before the call was settled")
			}
			b.mu.Lock()
			defer b.mu.Unlock()
			b.calls = append(b.calls, tool+" "+string(arguments))
			return b.results[tool], b.errors[tool]
		},
		Reserve: func(_ context.Context, most harness.Spend) (int, error) {
			if b.reserved = append(b.reserved, most); len(b.reserved) > cmp.Or(b.maxSteps, 8) {
				return 0, &harness.Failure{Class: "model_error", Message: "too many steps"}
			}
			return cmp.Or(b.allowed, most.OutputTokens), nil
		},
		Settle: func(_ context.Context, actual harness.Spend) error {
			b.settled = append(b.settled, actual)
			return nil
		},
		Stream: func(text string) { b.streamed = append(b.streamed, text) },
	}
	for _, name := range tools {
		b.task.Tools = append(b.task.Tools, harness.Tool{Name: name})
	}
	return b
}

// serve starts a bench against a loopback server. Tools are separated by spaces.
func serve(t *testing.T, provider, tools string, replies ...reply) *bench {
	if strings.Contains(t.Name(), "/"+provider+"-plain") {
		replies = slices.Clone(replies)
		for i := range replies {
			replies[i].Plain = true
		}
	}
	server := modeltest.New(t, provider, replies...)
	b := newBench(t, agent.Model{
		Model:   harness.Model{Tier: "standard", Provider: provider, Name: "m1"},
		BaseURL: server.BaseURL, APIKey: modeltest.Key,
	}, strings.Fields(tools)...)
	b.server = server
	return b
}

func eachProvider(t *testing.T, test func(t *testing.T, provider string)) {
	for _, provider := range []string{"anthropic", "openai"} {
		t.Run(provider, func(t *testing.T) { test(t, provider) })
	}
}

// eachForm is like eachProvider, and also has [serve] start servers that ignore stream.
func eachForm(t *testing.T, test func(t *testing.T, provider string)) {
	for _, provider := range []string{"anthropic", "openai"} {
		for _, form := range []string{"-stream", "-plain"} {
			t.Run(provider+form, func(t *testing.T) { test(t, provider) })
		}
	}
}

func (b *bench) work() (harness.Outcome, error) { return b.workUntil(b.t.Context()) }

// workUntil makes a new agent each time, as a new process would.
func (b *bench) workUntil(ctx context.Context) (harness.Outcome, error) {
	b.t.Helper()
	a, err := agent.New([]agent.Model{b.model}, nil)
	if err != nil {
		b.t.Fatal(err)
	}
	outcome, err := a.Work(ctx, b.task)
	if !json.Valid([]byte(outcome.Transcript)) {
		b.t.Errorf("the transcript is %q", outcome.Transcript)
	}
	if strings.Contains(outcome.Transcript, modeltest.Key) || err != nil && strings.Contains(err.Error(), modeltest.Key) {
		b.t.Errorf("the key shows in %v or %s", err, outcome.Transcript)
	}
	return outcome, err
}

func (b *bench) wantOutputs(want object) {
	b.t.Helper()
	outcome, err := b.work()
	if err != nil {
		b.t.Fatal(err)
	}
	equal(b.t, outcome.Outputs, want)
}

func (b *bench) wantFailure(class string, words ...string) {
	b.t.Helper()
	_, err := b.work()
	var failure *harness.Failure
	if !errors.As(err, &failure) || failure.Class != class {
		b.t.Fatalf("got %#v, want class %s", err, class)
	}
	for _, word := range words {
		if !strings.Contains(failure.Message, word) {
			b.t.Errorf("%q lacks %q", failure.Message, word)
		}
	}
}

func (b *bench) lastRequest() modeltest.Request {
	requests := b.server.Requests()
	return requests[len(requests)-1]
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := gocmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
