package harness

import (
	"context"
	"sync"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/pace"
)

// A clock is the system's, or else a simulated one, which moves only when the
// driver moves it.
type clock struct {
	mu        sync.Mutex
	simulated time.Time
}

// now is the time as it will read back from a journal.
func (c *clock) now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.simulated.IsZero() {
		return now()
	}
	return c.simulated
}

// advance moves a simulated clock on, and never back.
func (c *clock) advance(to time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.simulated.IsZero() && to.After(c.simulated) {
		c.simulated = to
	}
}

func now() time.Time { return time.Now().UTC().Round(0) }

func (h *Harness) simulated() bool { return !h.options.SimulatedClock.IsZero() }

func (d *driver) outlook() pace.Outlook {
	if !d.simulated() {
		return pace.Outlook{Wake: d.engine.NextWake(), Acting: true}
	}
	o := pace.Look(d.engine.NextWake(), func(yield func(int, pace.Job) bool) {
		for id, j := range d.jobs {
			if !yield(id, j.pace) {
				return
			}
		}
	})
	o.Acting = o.Acting || len(d.asking) > 0
	return o
}

// await handles the next thing that happens.
func (d *driver) await(ctx context.Context, inbox <-chan time.Time) error {
	o := d.outlook()
	from, began := d.clock.now(), time.Now()
	keepPace := func() {
		if o.Acting {
			d.clock.advance(from.Add(time.Since(began)))
		}
	}
	var alarm <-chan time.Time
	switch {
	case o.Wake.IsZero():
	case o.Acting:
		alarm = time.After(o.Wake.Sub(from))
	case !o.Thinking:
		alarm = time.After(0)
	}
	select {
	case event := <-d.events:
		keepPace()
		d.handle(event)
		for range len(d.events) { // whatever else has arrived shares one commit
			d.handle(<-d.events)
		}
	case <-alarm:
		d.clock.advance(o.Wake)
		if j := d.jobs[o.Nap]; j == nil {
			d.handle(engine.Tick{})
		} else {
			j.pace.GoOn()
			close(j.napOver)
		}
	case <-inbox:
		keepPace()
		return d.readInbox()
	case <-ctx.Done():
	}
	return nil
}
