package harness

import (
	"context"
	"errors"
	"fmt"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/remote"
)

func init() { remote.Harness = lender{} }

// A lender lends a harness's parts to the workers of a cluster.
type lender struct{}

func (lender) Restore(facts []journal.Fact) (*engine.Program, error) {
	p, err := restore(facts)
	if err != nil {
		return nil, err
	}
	return p.program, nil
}

func (l lender) Open(lent any, place remote.Place) (remote.Site, error) {
	h := lent.(*Harness)
	program, err := l.Restore([]journal.Fact{place.Sources})
	if err != nil {
		return nil, err
	}
	s := &site{Harness: h, runID: place.RunID, root: place.Workspace, secrets: h.secretsOf(program), began: place.Began, repository: place.Repository, lent: true}
	s.warn = func(path, message string) { place.Warn(path, s.secrets.Text(message)) }
	return lentSite{s, program}, s.open()
}

// A lentSite implements remote.Site.
type lentSite struct {
	*site
	program *engine.Program
}

func (s lentSite) Survey(order remote.Order, facts []journal.Fact) (remote.Survey, error) {
	p, err := restore(facts) // an engine needs a program of its own
	if err != nil {
		return remote.Survey{}, err
	}
	err = s.permit(engine.New(p.program, s.host, facts), &order.Run, order.Resume != nil && order.Resume.Cancel)
	if refused, ok := errors.AsType[*RefusedError](err); ok {
		err = &remote.Refusal{Code: refused.Code, Reasons: refused.Reasons}
	}
	host, edits := s.host, map[string]map[string]any{}
	host.Env = func(name string) (string, bool) { v, ok := s.env(name); return s.secrets.Text(v), ok }
	if order.Resume != nil {
		for path, outputs := range order.Resume.Edits {
			edits[path] = s.secrets.Named(outputs)
		}
	}
	return remote.Survey{
		Run: order.Run, Supplies: p.program.Survey(host, s.root), Params: s.secrets.Named(order.Params), Edits: edits,
		Clock: s.options.SimulatedClock.UTC().Round(0), Attended: s.options.People != nil, Channels: len(s.options.Channels) > 0,
	}, err
}

func (s lentSite) Admit(q engine.Open, a journal.Answer) (journal.Answer, error) {
	answer := Answer{Reject: a.Reject, TimedOut: a.TimedOut, Values: a.Values, Note: a.Note, Actor: a.Actor, Role: a.Role}
	return s.admit(publicQuestion(s.runID, q), answer, s.secrets)
}

func (s lentSite) Consult(ctx context.Context, q engine.Open) *journal.Answer {
	return s.consult(ctx, publicQuestion(s.runID, q))
}

func (s lentSite) Deliver(ctx context.Context, q engine.Open) {
	s.deliver(ctx, publicQuestion(s.runID, q))
}

func (s lentSite) Vacate(v engine.Vacated) { s.vacate(v) }

// Perform holds the work to this machine's own models, policy and leave.
func (s lentSite) Perform(ctx context.Context, ticket engine.Ticket, written []string, link remote.Link) engine.Done {
	work, commands, err := s.program.Redeem(ticket, s.host, s.root)
	if err == nil && commands != nil && !s.allows(commands) {
		err = errors.New("it has no leave to start shell commands")
	}
	if err != nil {
		return engine.Done{Work: work.ID, Class: "tool_error", Error: fmt.Sprint("the worker that got this work cannot do it: ", err)}
	}
	s.written.note([]journal.Fact{{Files: written}})
	return (&job{Work: work, site: s.site, link: link}).perform(ctx)
}
