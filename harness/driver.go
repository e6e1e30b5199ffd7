package harness

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/remote"
)

const inboxInterval = 200 * time.Millisecond

// A driver connects one run's engine to the world. Only the goroutine in drive
// touches the engine; workers and people reach it through events.
type driver struct {
	*site
	*loaded
	run   journal.Run
	clock clock

	// writer is nil until a new run is in the store.
	writer   journal.Writer
	unstored []journal.Fact
	inboxSeq int64

	// ctx carries the caller's values to workers, and ends when drive returns.
	ctx     context.Context
	events  chan engine.Event
	jobs    map[int]*localJob
	asking  map[string]context.CancelFunc
	notices chan struct{} // closed when the latest notice has been delivered
	// reporting makes calls to OnEvent come one at a time.
	reporting sync.Mutex
	merges    sync.WaitGroup
}

func (h *Harness) newDriver(r *loaded, run *journal.Run, undoOnly bool) (*driver, error) {
	if err := h.permit(r.engine, run, undoOnly); err != nil {
		return nil, err
	}
	d := &driver{
		loaded: r, run: *run, clock: clock{simulated: h.options.SimulatedClock.UTC().Round(0)},
		events: make(chan engine.Event, 64), jobs: map[int]*localJob{}, asking: map[string]context.CancelFunc{},
	}
	d.site = &site{Harness: h, runID: run.ID, root: run.Workspace, secrets: h.secretsOf(r.program), repository: &h.git, warn: d.emitWarning}
	if len(r.facts) > 0 {
		d.clock.advance(r.facts[len(r.facts)-1].At)
	}
	return d, nil
}

// drive owns the run from its first event until it ends or is suspended.
func (d *driver) drive(ctx context.Context, first engine.Event) (*Result, error) {
	if cluster, ok := d.options.Store.(remote.Cluster); ok {
		return d.follow(ctx, cluster, first)
	}
	err := d.open()
	if err != nil {
		return nil, err
	}
	defer d.Close()
	if d.written.note(d.facts); len(d.facts) > 0 {
		d.began = d.facts[0].At
	} else {
		d.began = d.unstored[0].At
	}
	var stop context.CancelFunc
	d.ctx, stop = context.WithCancel(context.WithoutCancel(ctx))
	defer stop()

	if err = d.begin(first); err == nil {
		err = d.loop(ctx)
	}
	d.stopAll()
	d.merges.Wait() // the process may end next, and must not leave half a merge
	if d.writer != nil {
		defer d.release()
	}
	if err != nil {
		return nil, aboutRun(d.run.ID, err)
	}
	result, err := d.result(d.engine)
	if err == nil && d.engine.Status() == engine.Interrupted {
		err = ctx.Err()
	}
	return result, err
}

// begin stores the first event, and asks again whatever was open before it.
func (d *driver) begin(first engine.Event) error {
	waiting := d.engine.Questions()
	d.handle(first)
	if d.writer != nil {
		if err := d.readInbox(); err != nil {
			return err
		}
	}
	if err := d.carryOut(d.engine.Take()); err != nil {
		return err
	}
	for _, q := range waiting {
		if d.engine.IsOpen(q.ID) {
			d.ask(publicQuestion(d.run.ID, q))
		}
	}
	return nil
}

func (d *driver) loop(ctx context.Context) (err error) {
	inbox := time.NewTicker(inboxInterval)
	defer inbox.Stop()
	for e := d.engine; err == nil; {
		switch {
		case e.Finished() && !e.HasEffects():
			return nil
		case ctx.Err() != nil && !e.Finished() && d.checkpoints():
			return d.suspend(true)
		case ctx.Err() != nil && !e.Finished():
			ctx = d.ctx
			d.handle(engine.Cancel{}) // it could never be resumed
		case e.HasEffects() || e.CanDispatch():
			d.handle(engine.Dispatch{})
			err = d.carryOut(e.Take())
		case e.Busy() || len(d.asking) > 0:
			err = d.await(ctx, inbox.C)
		default:
			if err = d.readInbox(); err == nil && !e.HasEffects() {
				return d.suspend(false)
			}
		}
	}
	return err
}

func (d *driver) suspend(interrupted bool) error {
	d.stopAll()
	if d.program.Policy().Resume == "restart" {
		d.warn("", "policy.resume is restart, so a resume starts over, and asks its questions anew")
	}
	d.handle(engine.Suspend{Interrupted: interrupted})
	return d.commit(d.engine.Take().Facts)
}

func (d *driver) handle(event engine.Event) {
	switch event := event.(type) {
	case said:
		if d.jobs[event.job.work.ID] != nil {
			d.stream(event.job, event.piece, false)
		}
		return
	case nap:
		event.job.napOver = event.over
		event.job.pace.Nap(d.clock.now().Add(event.length))
		return
	case engine.Done:
		if j := d.jobs[event.Work]; j != nil {
			d.stream(j, "", event.Class == "")
			j.cancel()
			delete(d.jobs, event.Work)
		}
	case engine.Settle:
		if j := d.jobs[event.Work]; j != nil {
			d.stream(j, "", !event.Call.CutOff)
		}
	case engine.Reserve:
		d.notePace(event.Work, event)
	case engine.CallTool:
		d.notePace(event.Work, event)
	case engine.Answered:
		d.stopAsking(event.Question)
	case engine.Unattended:
		d.stopAsking(event.Question)
	}
	d.engine.Handle(d.clock.now(), event)
}

func (d *driver) notePace(work int, event engine.Event) {
	if j := d.jobs[work]; j != nil {
		j.pace.Sent(event)
	}
}

func (d *driver) readInbox() error {
	messages, err := d.options.Store.Inbox(d.run.ID, d.inboxSeq)
	for _, m := range messages {
		d.inboxSeq = m.Seq
		if m.Answer != nil {
			d.handle(engine.Answered{Answer: *m.Answer})
		} else if m.Cancel && m.Epoch == d.engine.Epoch() {
			d.handle(engine.Cancel{})
		}
	}
	return err
}

func (d *driver) checkpoints() bool { return d.program.Policy().Checkpointing != "none" }

// carryOut puts the facts on disk, and only then starts what follows from them.
func (d *driver) carryOut(effects engine.Effects) error {
	d.stop(effects.Cancel)
	for _, id := range effects.Closed {
		d.stopAsking(id)
	}
	if err := d.commit(effects.Facts); err != nil {
		return err
	}
	for _, reply := range effects.Replies {
		if j := d.jobs[reply.Work]; j != nil {
			j.pace.GoOn()
			j.replies <- reply
		}
	}
	for _, v := range effects.Vacated {
		d.vacate(v)
	}
	for _, work := range effects.Start {
		if !slices.Contains(effects.Cancel, work.ID) {
			d.start(work)
		}
	}
	for i := range effects.Facts {
		d.bringInPeople(&effects.Facts[i])
	}
	return nil
}

func (d *driver) commit(facts []journal.Fact) (err error) {
	if len(facts) == 0 {
		return nil
	}
	d.written.note(facts)
	d.unstored = append(d.unstored, facts...)
	switch status := d.engine.Status(); {
	case d.writer == nil:
		summary := journal.Summary{ID: d.run.ID, GraphID: d.plan.GraphID, Status: status, StartedAt: facts[0].At}
		d.writer, err = d.options.Store.Create(summary, d.unstored)
		d.unstored = nil
	case d.checkpoints() || status != "running":
		err, d.unstored = d.writer.Append(d.unstored, status), nil
	}
	for i := 0; i < len(facts) && err == nil; i++ {
		d.report(&facts[i])
	}
	return err
}

func (d *driver) release() {
	_ = d.writer.Release() // the lock dies with the process in any case
	d.forgetIfAsked()
}

// forgetIfAsked removes a run that can go no further, under record_run: false.
func (d *driver) forgetIfAsked() {
	if keep := d.program.Policy().RecordRun; keep != nil && !*keep && !d.engine.Resumable() {
		if err := d.options.Store.Delete(d.run.ID); err != nil {
			d.warn("", "policy.record_run is false, but the run could not be removed from the store: "+err.Error())
		}
	}
}

func (d *driver) stopAll() {
	var ids []int
	for id := range d.jobs {
		ids = append(ids, id)
	}
	d.stop(ids)
	for id := range d.asking {
		d.stopAsking(id)
	}
	if d.notices != nil {
		<-d.notices
	}
}

// send hands an event to the driver, unless ctx has ended.
func (d *driver) send(ctx context.Context, event engine.Event) {
	if ctx.Err() != nil {
		return
	}
	select {
	case d.events <- event:
	case <-ctx.Done():
	}
}
