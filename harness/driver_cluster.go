package harness

import (
	"context"
	"errors"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/remote"
)

// follow has a cluster drive the run, and keeps the driver's engine in step with it.
func (d *driver) follow(ctx context.Context, cluster remote.Cluster, first engine.Event) (*Result, error) {
	order := remote.Order{Run: d.run, GraphID: d.plan.GraphID, Facts: d.unstored}
	if d.writer != nil {
		order.Stored = len(d.facts) - len(d.unstored)
	}
	switch first := first.(type) {
	case engine.Start:
		order.Params = first.Params
	case engine.Resume:
		order.Resume = &first
	}
	err := cluster.Drive(ctx, order, &follower{d, d.writer != nil && !order.Resume.Cancel})
	if refusal, ok := errors.AsType[*remote.Refusal](err); ok {
		return nil, &RefusedError{Code: refusal.Code, Reasons: refusal.Reasons}
	}
	if err != nil && (!errors.Is(err, ctx.Err()) || !d.engine.Started()) {
		return nil, aboutRun(d.run.ID, err)
	}
	result, _ := d.result(d.engine) // a cluster has no inbox to fail
	d.forgetIfAsked()
	if err == nil && d.engine.Status() == engine.Interrupted {
		err = context.Canceled // somebody paused it
	}
	return result, err
}

// A follower implements remote.Listener.
type follower struct {
	*driver
	// joining is set until it is known whether the run was under way already.
	joining bool
}

func (f *follower) Facts(facts []journal.Fact) {
	if f.joining && (len(facts) == 0 || facts[0].Kind != journal.RunResumed) {
		for i := range f.facts {
			f.report(&f.facts[i])
		}
	}
	f.joining = false
	f.engine.Follow(facts)
	for i := range facts {
		f.report(&facts[i])
	}
}

func (f *follower) Warn(path, message string) { f.warn(path, message) }
