// Package acp hands tasks to a coding agent that speaks the Agent Client
// Protocol, and answers what it asks for from the node's permissions.
package acp

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/ceiling"
	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/program"
	"github.com/agenticgraph/agentic-graph/internal/redact"
)

// Options describe a coding agent.
type Options struct {
	// Model gives its Tier, Name, ContextTokens and Price. The name is a label:
	// the agent's own settings choose its model.
	Model harness.Model
	// Command is the program and its arguments, started anew for each attempt.
	Command []string
	// Env (NAME=value) is added to the node's environment.
	Env []string
	// Writable lists where the program may write beyond what the node may, such
	// as the folder of its own state.
	Writable []string
}

// New returns an agent whose profile has that one model, with the provider
// "acp". It works only within a run of a harness.
func New(o Options) (harness.Agent, error) {
	m := &o.Model
	err := program.Check(o.Command, o.Env)
	switch {
	case m.Name == "":
		err = errors.New("it needs a name")
	case !slices.Contains(features.Tiers, m.Tier):
		err = fmt.Errorf("the tier must be minimal, standard, advanced or frontier, not %q", m.Tier)
	case m.ContextTokens < 0 || m.Price != nil && min(m.Price.Input, m.Price.Output, m.Price.CacheRead, m.Price.CacheWrite) < 0:
		err = errors.New("a size or price cannot be negative")
	case slices.Contains(o.Writable, ""):
		err = errors.New("a writable path cannot be empty")
	}
	if err != nil {
		return nil, fmt.Errorf("model %q: %w", m.Name, err)
	}
	m.Provider, m.Outside = "acp", true
	o.Command, o.Env, o.Writable = slices.Clone(o.Command), slices.Clone(o.Env), slices.Clone(o.Writable)
	return &agent{Options: o, keys: program.Keys(o.Env), patience: 2 * time.Minute, grace: time.Second}, nil
}

type agent struct {
	Options
	keys *redact.Set
	// How long the program has to open a session, and to heed a cancellation.
	patience, grace time.Duration
}

func (a *agent) Profile() harness.Profile { return harness.Profile{Models: []harness.Model{a.Model}} }

func (a *agent) Work(ctx context.Context, task *harness.Task) (harness.Outcome, error) {
	limits := ceiling.Of(ctx)
	if limits == nil {
		return harness.Outcome{}, errors.New("a coding agent needs the context that the harness gives to Work")
	}
	if err := ctx.Err(); err != nil {
		return harness.Outcome{}, err
	}
	process, err := limits.Start("exec "+program.Line(a.Command...), a.Env, a.Writable)
	if err != nil {
		return harness.Outcome{}, fmt.Errorf("%s did not start: %w", a.Model.Name, err)
	}
	s := newSession(ctx, a, task, limits, process)
	outputs, err := s.work()
	if ended := s.close(); ended != nil {
		outputs, err = nil, ended
	}
	if err != nil {
		s.note("failed", err.Error())
	} else {
		outputs = a.keys.Named(outputs)
	}
	return harness.Outcome{Outputs: outputs, Transcript: a.keys.Text(s.transcript.String())}, err
}
