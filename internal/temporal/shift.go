package temporal

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/agenticgraph/agentic-graph/internal/engine"
)

// workShift is the workflow that holds some work's activities. They report to
// the run themselves, so it only has to outlast them.
func workShift(ctx workflow.Context, s shift) error {
	futures := make([]workflow.Future, len(s.Duties))
	for i, d := range s.Duties {
		futures[i] = workflow.ExecuteActivity(withPatience(ctx, s.LostAfter, d.Path), d.Activity, call{s.post, d.Work})
	}
	for _, f := range futures {
		if err := f.Get(ctx, nil); err != nil {
			return err
		}
	}
	return nil
}

// withPatience sets no limit on an activity, which is the engine's affair, and
// has it delivered again when its worker falls silent.
func withPatience(ctx workflow.Context, lostAfter time.Duration, summary string) workflow.Context {
	const forever = 10 * 365 * 24 * time.Hour
	return workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		StartToCloseTimeout: forever, HeartbeatTimeout: lostAfter, Summary: summary,
		RetryPolicy: &temporal.RetryPolicy{MaximumInterval: lostAfter},
	})
}

// heartbeat beats until its result is called. The first is late, to spare the
// server for work that is quick.
func heartbeat(ctx context.Context) (stop func()) {
	beating, stop := context.WithCancel(context.Background())
	ticker := time.NewTicker(min(activity.GetInfo(ctx).HeartbeatTimeout/4, longestSilence))
	go func() {
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				activity.RecordHeartbeat(context.WithoutCancel(ctx))
			case <-beating.Done():
				return
			}
		}
	}()
	return stop
}

// work is the activity of every attempt, criterion and judge. A failure of the
// work is a result. The activity fails only if its worker is stopping or cut off.
func (w *Worker) work(ctx context.Context, c call) error {
	defer heartbeat(ctx)()
	s, release, err := w.sites.use(c.post)
	if err != nil {
		return w.turnDown(ctx, c, err)
	}
	defer release()

	ctx, cancel := w.jobContext(ctx, s.relay)
	defer cancel()
	l := s.relay.connect(c.Work, rand.Text()[:12], cancel)
	defer l.close()
	claimed, err := l.ask(ctx, note{})
	if err != nil {
		return w.giveUp(l)
	}
	t, p := claimed.Ticket, packer{vault: c.Vault}
	p.unpack(t.Inputs, t.LargeInputs)
	if p.unpack(t.Outputs, t.LargeOutputs); p.err != nil {
		return l.leave(w.life, noteOf(engine.Done{Work: c.Work, Class: "tool_error", Error: p.err.Error()}))
	}
	done := s.Perform(ctx, t.Ticket, claimed.Written, l)
	if ctx.Err() != nil && done.Class != "" {
		return w.giveUp(l)
	}
	return l.leave(w.life, noteOf(done))
}

// jobContext ends when the activity is cancelled, or the worker stops. The SDK
// also ends an activity's context at one failed heartbeat, which would make a
// short outage cost every attempt under way; that counts once the run is silent too.
func (w *Worker) jobContext(ctx context.Context, r *relay) (context.Context, func()) {
	job, cancel := context.WithCancel(w.working)
	lostAfter := activity.GetInfo(ctx).HeartbeatTimeout
	stop := context.AfterFunc(ctx, func() {
		for !temporal.IsCanceledError(context.Cause(ctx)) && r.silence() < lostAfter && job.Err() == nil {
			sleep(job, slowestPoll)
		}
		cancel()
	})
	return job, func() { stop(); cancel() }
}

// giveUp ends a job that has no result. A worker that is stopping may be the
// only one that could tell the run, so it has Temporal deliver the work again.
func (w *Worker) giveUp(l *line) error {
	if w.working.Err() != nil {
		return errStopped
	}
	return l.leave(w.life, note{Stopped: true})
}

// turnDown fails work that this worker cannot even read.
func (w *Worker) turnDown(ctx context.Context, c call, why error) error {
	declined := note{claim: claim{Work: c.Work}, Declined: fmt.Sprintf("the worker %s cannot do this work: %v", w.identity, why)}
	activity.GetLogger(ctx).Error(declined.Declined)
	if _, err := c.Vault.key(); err != nil {
		c.Vault = ""
	}
	_, err := update[[]word](ctx, w.client, c.Run, exchangeUpdate, "", seal(c.Vault, batch{Notes: []note{declined}}))
	if isGone(err) {
		return nil
	}
	return err
}
