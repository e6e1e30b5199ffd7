package harness

import (
	"context"
	"sync"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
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

// An activity is what a job is doing, as far as a simulated clock cares.
type activity int

const (
	thinking  activity = iota // takes no time
	acting                    // on the real world, which takes real time
	reserving                 // until another job's model call is settled
	napping
)

// A nap is a job's request to let simulated time pass.
type nap struct {
	job    *job
	length time.Duration
	until  time.Time
	over   chan struct{}
}

func (d *driver) simulated() bool { return !d.options.SimulatedClock.IsZero() }

// wait is [Task.Wait].
func (j *job) wait(ctx context.Context, length time.Duration) error {
	n := &nap{job: j, length: length, over: make(chan struct{})}
	if j.simulated() {
		select {
		case j.naps <- n:
		case <-ctx.Done():
		}
	} else {
		defer time.AfterFunc(length, func() { close(n.over) }).Stop()
	}
	select {
	case <-n.over:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (d *driver) note(work int, doing activity) {
	if j := d.jobs[work]; j != nil {
		j.doing = doing
	}
}

// outlook says when the run next needs waking, or zero, and by which nap if it
// is one. It also reports what a simulated clock has to wait for.
func (d *driver) outlook() (wake time.Time, first *nap, doing [napping + 1]bool) {
	wake = d.engine.NextWake()
	if !d.simulated() {
		doing[acting] = true
		return wake, nil, doing
	}
	doing[acting] = len(d.asking) > 0
	for _, j := range d.jobs {
		doing[j.doing] = true
		if n := j.nap; j.doing == napping && (first == nil || n.until.Before(first.until) || n.until.Equal(first.until) && j.ID < first.job.ID) {
			first = n
		}
	}
	if first == nil || !wake.IsZero() && wake.Before(first.until) {
		return wake, nil, doing
	}
	return first.until, first, doing
}

// await handles the next thing that happens. A simulated clock keeps pace with
// the real one while a job acts, stands while one thinks, and otherwise jumps.
// Naps end one at a time, so that their order is repeatable.
func (d *driver) await(ctx context.Context, inbox <-chan time.Time) error {
	wake, first, doing := d.outlook()
	from, began := d.clock.now(), time.Now()
	keepPace := func() {
		if doing[acting] {
			d.clock.advance(from.Add(time.Since(began)))
		}
	}
	var alarm <-chan time.Time
	switch {
	case wake.IsZero():
	case doing[acting]:
		alarm = time.After(wake.Sub(from))
	case !doing[thinking]:
		alarm = time.After(0)
	}
	select {
	case event := <-d.events:
		keepPace()
		d.handle(event)
		for range len(d.events) { // whatever else has arrived shares one commit
			d.handle(<-d.events)
		}
	case n := <-d.naps:
		keepPace()
		n.until, n.job.nap, n.job.doing = d.clock.now().Add(n.length), n, napping
	case <-alarm:
		d.clock.advance(wake)
		if first == nil {
			d.handle(engine.Tick{})
		} else {
			first.job.doing = thinking
			close(first.over)
		}
	case <-inbox:
		keepPace()
		return d.readInbox()
	case <-ctx.Done():
	}
	return nil
}
