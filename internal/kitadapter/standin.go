package kitadapter

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/script"
	"github.com/agenticgraph/agentic-graph/internal/kit"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// A standIn plays a script, and notes what it is asked.
type standIn struct {
	*script.Script
	// stop is what the operator does once the agent is called for stopAt.
	stopAt   string
	stop     func()
	operator sync.WaitGroup

	mu     sync.Mutex
	events []kit.Event
}

func (s *standIn) note(e kit.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.events = append(s.events, e)
}

func (s *standIn) seen() []kit.Event {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.events)
}

func (s *standIn) Work(ctx context.Context, task *harness.Task) (harness.Outcome, error) {
	call := kit.Event{
		Event: "judge", Path: task.Path, Criterion: task.Criterion, Tier: s.Profile().Models[task.Model].Tier, Inputs: task.Inputs, Prompt: task.Prompt,
	}
	if task.Criterion != "" {
		s.note(call)
		return s.Script.Work(ctx, task)
	}
	// An attempt that pauses for approval and goes on is one call.
	if call.Event = "call"; task.Transcript == "" {
		s.note(call)
	}
	var outcome harness.Outcome
	var err error
	if task.Path == s.stopAt {
		s.operator.Go(s.stop)
		<-ctx.Done()
		err = ctx.Err()
	} else {
		outcome, err = s.Script.Work(ctx, task)
	}
	if outcome.Transcript == "" {
		s.note(kit.Event{Event: "return", Path: task.Path})
	}
	return outcome, err
}

func (s *standIn) Ask(ctx context.Context, q harness.Question) (harness.Answer, error) {
	s.note(kit.Event{Event: "question", Path: q.Path, Prompt: shown(&q)})
	return s.Script.Ask(ctx, q)
}

func (s *standIn) hear(e harness.Event) {
	if e.Kind == "notice_sent" {
		s.note(kit.Event{Event: "notice", Path: e.Question.Path, Prompt: shown(e.Question)})
	}
}

// shown is all that a person would see of a question.
func shown(q *harness.Question) string {
	lines := slices.Concat([]string{q.Title, q.Prompt}, q.Roles)
	for _, exhibit := range q.Shown {
		lines = append(lines, exhibit.Label+": "+value.Text(exhibit.Value))
	}
	for _, field := range q.Fields {
		lines = append(lines, field.Name+": "+field.Description)
	}
	return strings.Join(lines, "\n")
}
