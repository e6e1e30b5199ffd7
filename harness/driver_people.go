package harness

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

const noticeTimeout = 30 * time.Second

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
		d.deliver(q)
	}
}

func (d *driver) ask(q Question) {
	if _, atOnce := d.options.People.(interface{ AnswersAtOnce() }); atOnce || d.options.People == nil {
		d.handle(d.consult(d.ctx, q))
		return
	}
	ctx, cancel := context.WithCancel(d.ctx)
	d.asking[q.ID] = cancel
	go func() { d.send(ctx, d.consult(ctx, q)) }()
}

func (d *driver) consult(ctx context.Context, q Question) engine.Event {
	if d.options.People == nil {
		return engine.Unattended{Question: q.ID}
	}
	answer, err := d.options.People.Ask(ctx, q)
	var stored journal.Answer
	if err == nil {
		stored, err = d.admit(q, answer, d.secrets)
	}
	if err == nil {
		stored.At = d.clock.now()
		return engine.Answered{Answer: stored}
	}
	if ctx.Err() == nil && !errors.Is(err, ErrNobody) {
		d.warn(q.Path, "the question stays open: "+err.Error())
	}
	return engine.Unattended{Question: q.ID}
}

func (d *driver) stopAsking(id string) {
	if cancel := d.asking[id]; cancel != nil {
		cancel()
		delete(d.asking, id)
	}
}

// deliver sends q to its channel, after those before it, while the run goes on.
func (d *driver) deliver(q Question) {
	name := q.Channel
	if d.options.Channels[name] == nil {
		name = "default"
	}
	channel := d.options.Channels[name]
	if channel == nil {
		return
	}
	before, done := d.notices, make(chan struct{})
	d.notices = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		ctx, cancel := context.WithTimeout(d.ctx, noticeTimeout)
		defer cancel()
		if err := channel(ctx, q); err != nil {
			d.warn(q.Path, fmt.Sprintf("the channel %s did not take the notice: %v", name, err))
		}
	}()
}
