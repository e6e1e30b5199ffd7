package harness

import (
	"context"
	"sync"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/pace"
)

// stopGrace is how long cancelled work may take to return. Past it, the run
// goes on without it.
const stopGrace = 2 * time.Second

// A localJob is work in a goroutine of the driver's process. It is that work's remote.Link.
type localJob struct {
	driver  *driver
	work    engine.Work
	cancel  context.CancelFunc
	done    chan struct{}
	replies chan engine.Reply
	// turn lets one request at a time wait for its reply.
	turn sync.Mutex

	// Only the driver touches these.
	pace    pace.Job
	napOver chan struct{}
	unsaid  string
}

func (d *driver) start(work engine.Work) {
	ctx, cancel := context.WithCancel(d.ctx)
	j := &localJob{driver: d, work: work, cancel: cancel, done: make(chan struct{}), replies: make(chan engine.Reply, 1)}
	j.pace.Begin(work.Kind)
	d.jobs[work.ID] = j
	perform := func() {
		defer close(j.done)
		d.send(ctx, (&job{Work: work, site: d.site, link: j}).perform(ctx))
	}
	if work.Kind == engine.MergeWork {
		d.merges.Go(perform)
	} else {
		go perform()
	}
}

// stop cancels work and waits for it, so that a retry never overlaps the
// attempt that it replaces.
func (d *driver) stop(ids []int) {
	var stopping []*localJob
	for _, id := range ids {
		if j := d.jobs[id]; j != nil {
			j.cancel()
			delete(d.jobs, id)
			stopping = append(stopping, j)
		}
	}
	deadline := time.Now().Add(stopGrace)
	for _, j := range stopping {
		select {
		case <-j.done:
		case <-time.After(time.Until(deadline)):
		}
	}
}

func (j *localJob) Request(ctx context.Context, event engine.Event) (engine.Reply, error) {
	j.turn.Lock()
	defer j.turn.Unlock()
	select {
	case <-j.replies: // to a request that was given up
	default:
	}
	j.Tell(ctx, event)
	select {
	case reply := <-j.replies:
		return reply, nil
	case <-ctx.Done():
		return engine.Reply{}, ctx.Err()
	}
}

func (j *localJob) Tell(ctx context.Context, event engine.Event) { j.driver.send(ctx, event) }

func (j *localJob) Say(ctx context.Context, piece string) {
	if j.driver.options.OnEvent != nil {
		j.Tell(ctx, said{job: j, piece: piece})
	}
}

func (j *localJob) Nap(ctx context.Context, length time.Duration) error {
	over := make(chan struct{})
	j.Tell(ctx, nap{job: j, length: length, over: over})
	select {
	case <-over:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// These reach the driver in order with a job's other events. The engine never sees them.
type (
	said struct {
		engine.Tick
		job   *localJob
		piece string
	}
	nap struct {
		engine.Tick
		job    *localJob
		length time.Duration
		over   chan struct{}
	}
)

// stream reports a job's text, holding back what may be the start of a value to
// redact until the reply is over.
func (d *driver) stream(j *localJob, piece string, over bool) {
	j.unsaid += piece
	cut := len(j.unsaid)
	if !over {
		cut = min(d.secrets.Settled(j.unsaid), d.engine.Redactable(j.unsaid))
	}
	hide := func(s string) string { return d.engine.Redact(d.secrets.Text(s)) }
	if cut == 0 || hide(j.unsaid[:cut])+hide(j.unsaid[cut:]) != hide(j.unsaid) {
		return
	}
	d.emit(Event{Kind: "model_text", At: d.clock.now(), Path: j.work.Path, Attempt: j.work.Attempt, Message: hide(j.unsaid[:cut])})
	j.unsaid = j.unsaid[cut:]
}
