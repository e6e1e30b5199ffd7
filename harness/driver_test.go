package harness_test

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// agentFunc makes an agent of a function.
type agentFunc func(context.Context, *harness.Task) (map[string]any, error)

func (agentFunc) Profile() harness.Profile {
	return harness.Profile{Models: []harness.Model{{Tier: "frontier", Name: "func"}}}
}

func (f agentFunc) Work(ctx context.Context, task *harness.Task) (harness.Outcome, error) {
	outputs, err := f(ctx, task)
	return harness.Outcome{Outputs: outputs}, err
}

const pair = `
entrypoints: [a]
nodes:
  a: {title: t, description: d, outputs: {v: {type: any, description: d}}}
  b: {title: t, description: d, depends_on: [a]}
`

func TestWhatAnAgentGetsWrongFailsItsAttemptAlone(t *testing.T) {
	for want, work := range map[string]agentFunc{
		"panic: oh":   func(context.Context, *harness.Task) (map[string]any, error) { panic("oh") },
		"plain error": func(context.Context, *harness.Task) (map[string]any, error) { return nil, errors.New("plain error") },
		"odd class": func(context.Context, *harness.Task) (map[string]any, error) {
			return nil, &harness.Failure{Class: "odd", Message: "odd class"}
		},
		"chan": func(context.Context, *harness.Task) (map[string]any, error) {
			return map[string]any{"v": make(chan int)}, nil
		},
		"without being asked": func(context.Context, *harness.Task) (map[string]any, error) { return nil, harness.ErrPaused },
	} {
		a := ends(t, "failed")(must(harness.New(harness.Options{Agent: work})).Run(t.Context(), parse(pair), harness.RunOptions{})).Record.Nodes[0]
		if a.Class != "model_error" || !strings.Contains(a.Reason, want) {
			t.Errorf("got %s: %s, want model_error: %s", a.Class, a.Reason, want)
		}
	}
}

func TestAnInterruptedRunGoesOnWithoutUsingUpAnAttempt(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	var calls []string
	h := must(harness.New(harness.Options{Agent: agentFunc(func(ctx context.Context, task *harness.Task) (map[string]any, error) {
		if calls = append(calls, task.Path); len(calls) == 2 {
			interrupt()
			<-ctx.Done()
		}
		return map[string]any{"v": 1}, ctx.Err()
	})}))
	result, err := h.Run(ctx, parse(pair), harness.RunOptions{ID: "r"})
	if ends(t, "running")(result, nil); !errors.Is(err, context.Canceled) || must(h.Runs())[0].Status != "interrupted" {
		t.Fatalf("got the error %v, and the runs %+v", err, must(h.Runs()))
	}
	record := ends(t, "succeeded")(h.Resume(t.Context(), "r", harness.ResumeOptions{})).Record
	if strings.Join(calls, " ") != "a b b" || len(record.Nodes[1].Attempts) != 1 {
		t.Errorf("the calls were %v, and the attempts of b %+v", calls, record.Nodes[1].Attempts)
	}
}

// A fillingStore refuses to append once it is full.
type fillingStore struct {
	harness.Store
	full *atomic.Bool
}

type fillingWriter struct {
	journal.Writer
	full *atomic.Bool
}

func (s fillingStore) Create(summary journal.Summary, facts []journal.Fact) (journal.Writer, error) {
	w, err := s.Store.Create(summary, facts)
	return fillingWriter{w, s.full}, err
}

func (w fillingWriter) Append(facts []journal.Fact, status string) error {
	if w.full.Load() {
		return errors.New("no room")
	}
	return w.Writer.Append(facts, status)
}

func TestNoWorkStartsFromAFactThatWasNotStored(t *testing.T) {
	store := fillingStore{harness.MemoryStore(), &atomic.Bool{}}
	var calls []string
	h := must(harness.New(harness.Options{Store: store, Agent: agentFunc(func(_ context.Context, task *harness.Task) (map[string]any, error) {
		calls = append(calls, task.Path)
		store.full.Store(true)
		return map[string]any{"v": 1}, nil
	})}))
	if _, err := h.Run(t.Context(), parse(pair), harness.RunOptions{ID: "r"}); err == nil || len(calls) != 1 {
		t.Fatalf("got the error %v, after the calls %v", err, calls)
	}
	ends(t, "succeeded")(h.Resume(t.Context(), "r", harness.ResumeOptions{}))
}

// A napper never answers, and says when it is asked and when it is let off.
type napper struct{ asked, released chan harness.Question }

func (n napper) Ask(ctx context.Context, q harness.Question) (harness.Answer, error) {
	n.asked <- q
	<-ctx.Done()
	n.released <- q
	return harness.Answer{}, ctx.Err()
}

func TestAnAnswerFromOutsideWithdrawsTheQuestion(t *testing.T) {
	people, notices := napper{make(chan harness.Question, 1), make(chan harness.Question, 1)}, make(chan harness.Question, 1)
	h := must(harness.New(harness.Options{People: people, Channels: map[string]func(context.Context, harness.Question) error{
		"default": func(_ context.Context, q harness.Question) error { notices <- q; return nil },
	}}))
	go func() {
		q := <-people.asked
		if err := h.Answer(q.RunID, q.ID, harness.Answer{}); err != nil {
			t.Error(err)
		}
	}()
	gate := parse("entrypoints: [g]\nnodes: {g: {type: gate, title: t, description: d, gate: {mode: approve}}}")
	ends(t, "succeeded")(h.Run(t.Context(), gate, harness.RunOptions{}))
	if released, noticed := <-people.released, <-notices; released.ID != noticed.ID || noticed.Path != "g" {
		t.Errorf("withdrew %+v, and sent %+v", released, noticed)
	}
}
