package harness

import (
	"context"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// bringInPeople acts on a fact that is a question or a notice.
func (d *driver) bringInPeople(f *journal.Fact) {
	if f.Question == nil || d.run.DryRun {
		return
	}
	q := publicQuestion(d.run.ID, d.engine.Show(f.Question, f.Values))
	if d.engine.IsOpen(q.ID) {
		d.ask(q)
	}
	if q.ID == "" || d.engine.IsOpen(q.ID) {
		d.deliverInTurn(q)
	}
}

func (d *driver) ask(q Question) {
	if _, atOnce := d.options.People.(interface{ AnswersAtOnce() }); atOnce || d.options.People == nil {
		d.handle(d.answerTo(d.ctx, q))
		return
	}
	ctx, cancel := context.WithCancel(d.ctx)
	d.asking[q.ID] = cancel
	go func() { d.send(ctx, d.answerTo(ctx, q)) }()
}

func (d *driver) answerTo(ctx context.Context, q Question) engine.Event {
	answer := d.consult(ctx, q)
	if answer == nil {
		return engine.Unattended{Question: q.ID}
	}
	answer.At = d.clock.now()
	return engine.Answered{Answer: *answer}
}

func (d *driver) stopAsking(id string) {
	if cancel := d.asking[id]; cancel != nil {
		cancel()
		delete(d.asking, id)
	}
}

// deliverInTurn sends q to its channel, after those before it, while the run goes on.
func (d *driver) deliverInTurn(q Question) {
	if len(d.options.Channels) == 0 {
		return
	}
	before, done := d.notices, make(chan struct{})
	d.notices = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		d.deliver(d.ctx, q)
	}()
}
