package harness

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/tools"
)

const noticeTimeout = 30 * time.Second

// A site is what the jobs of one run share on one machine.
type site struct {
	*Harness
	runID, root string
	shared      *tools.Workspace
	secrets     *secrets
	// began is the time of the run's first fact.
	began   time.Time
	written writtenFiles
	// repository lets one git command at a time work on the workspace.
	repository       sync.Locker
	warn             func(path, message string)
	warnedUnconfined sync.Once
	// lent says that the people at hand can only be a script's, who hold every role.
	lent bool
}

func (s *site) open() (err error) {
	if s.shared, err = tools.Open(s.root, s.protected(), s.options.Policy.forTools()); err != nil {
		return refuse("", nil, "the workspace cannot be used: %v", err)
	}
	return nil
}

// Close lets go of the workspace.
func (s *site) Close() { _ = s.shared.Close() }

// consult returns the answer of the people at hand, or nil.
func (s *site) consult(ctx context.Context, q Question) *journal.Answer {
	if s.options.People == nil {
		return nil
	}
	answer, err := s.options.People.Ask(ctx, q)
	var stored journal.Answer
	if s.lent {
		q.Roles = nil
	}
	if err == nil {
		stored, err = s.admit(q, answer, s.secrets)
	}
	if err == nil {
		return &stored
	}
	if ctx.Err() == nil && !errors.Is(err, ErrNobody) {
		s.warn(q.Path, "the question stays open: "+err.Error())
	}
	return nil
}

// deliver sends q to its channel, if it has one.
func (s *site) deliver(ctx context.Context, q Question) {
	name := q.Channel
	if s.options.Channels[name] == nil {
		name = "default"
	}
	channel := s.options.Channels[name]
	if channel == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, noticeTimeout)
	defer cancel()
	if err := channel(ctx, q); err != nil {
		s.warn(q.Path, fmt.Sprintf("the channel %s did not take the notice: %v", name, err))
	}
}
