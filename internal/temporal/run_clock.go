package temporal

import (
	"time"

	"go.temporal.io/sdk/workflow"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/pace"
)

func (r *run) simulated() bool { return !r.Survey.Clock.IsZero() }

func (r *run) now() time.Time {
	if r.simulated() {
		return r.At
	}
	return workflow.Now(r.ctx).UTC()
}

func (r *run) advance(to time.Time) {
	if to.After(r.At) {
		r.At = to
	}
}

func (r *run) outlook() pace.Outlook {
	switch status := r.engine.Status(); {
	case status == paused || status == waiting && r.simulated():
		return pace.Outlook{}
	case !r.simulated():
		return pace.Outlook{Wake: r.engine.NextWake(), Acting: true}
	}
	return pace.Look(r.engine.NextWake(), func(yield func(int, pace.Job) bool) {
		for id, j := range r.Jobs {
			if !yield(id, j.Pace) {
				return
			}
		}
	})
}

// await handles what is due, or else waits until there may be something to do.
func (r *run) await() {
	o, from, began := r.outlook(), r.now(), workflow.Now(r.ctx)
	switch {
	case o.Wake.IsZero():
	case o.Acting && o.Wake.After(from):
		r.setAlarm(began.Add(o.Wake.Sub(from)))
	case o.Acting || !o.Thinking:
		r.ring(o)
		return
	}
	r.stirred = false
	_ = workflow.Await(r.ctx, func() bool { return len(r.mail) > 0 || r.stirred || r.nearLimits() || r.cancelled() })
	if o.Acting {
		r.advance(from.Add(workflow.Now(r.ctx).Sub(began)))
	}
}

func (r *run) ring(o pace.Outlook) {
	switch r.advance(o.Wake); {
	case o.Nap != 0:
		r.reply(engine.Reply{Work: o.Nap})
	case r.engine.Status() == waiting:
		r.wake(engine.Resume{})
	default:
		r.handle(engine.Tick{})
	}
}

// setAlarm starts a durable timer, unless one rings sooner.
func (r *run) setAlarm(at time.Time) {
	if !r.alarmAt.IsZero() && !at.Before(r.alarmAt) {
		return
	}
	r.alarmAt = at
	workflow.Go(r.ctx, func(ctx workflow.Context) {
		_ = workflow.Sleep(ctx, max(at.Sub(workflow.Now(ctx)), time.Millisecond))
		if r.stirred = true; r.alarmAt.Equal(at) {
			r.alarmAt = time.Time{}
		}
	})
}
