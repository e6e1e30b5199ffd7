package engine

import (
	"fmt"
	"strings"
	"time"
)

// A clock measures the time for which some work beneath an account was under
// way. Waiting for a person is not work.
type clock struct {
	total   time.Duration
	since   time.Time
	workers int
}

func (c *clock) read(now time.Time) time.Duration {
	if c.workers > 0 {
		return c.total + max(now.Sub(c.since), 0)
	}
	return c.total
}

func (n *node) updateClocks(now time.Time) {
	working := n.status == running && n.openBodies == 0 && n.callee == nil
	if working == n.isWorking {
		return
	}
	n.isWorking = working
	for a := &n.account; a != nil; a = a.parent {
		a.clock.total, a.clock.since = a.clock.read(now), now
		if working {
			a.clock.workers++
		} else {
			a.clock.workers--
		}
	}
}

// skipTime leaves the time for which a run had no process out of its clocks.
func (e *Engine) skipTime(from, to time.Time) {
	skip := func(a *account) { a.clock.total, a.clock.since = a.clock.read(from), to }
	for _, s := range e.allScopes() {
		if s.account != nil {
			skip(s.account)
		}
		for _, n := range s.allNodes() {
			skip(&n.account)
		}
	}
}

// Seconds converts a number of seconds, capped at a century so that it cannot overflow.
func Seconds(seconds float64) time.Duration {
	const century = 100 * 365 * 24 * 3600
	d := time.Duration(min(seconds, century) * float64(time.Second))
	if seconds > 0 {
		return max(d, 1)
	}
	return 0
}

func parseDeadline(s string) time.Time {
	t, _ := time.Parse(time.RFC3339, strings.ToUpper(s)) // validation has parsed any that is set
	return t
}

// overdue names the time limit that an account has passed. If there is none,
// next is when to look again, or zero.
func (e *Engine) overdue(a *account) (limit string, next time.Time) {
	l := a.limits
	if e.run.DryRun {
		return "", next
	}
	if !l.deadline.IsZero() && e.now.After(l.deadline) {
		return "deadline of " + l.deadline.Format(time.RFC3339), next
	}
	if !l.deadline.IsZero() {
		next = l.deadline.Add(time.Millisecond)
	}
	if l.wallClock == 0 {
		return "", next
	}
	left := l.wallClock - a.clock.read(e.now)
	if left < 0 {
		return fmt.Sprintf("max_wall_clock_seconds of %v", l.wallClock.Seconds()), time.Time{}
	}
	if e.status == awaitingHuman {
		return "", next // no clock runs until the run is resumed
	}
	if a.clock.workers == 0 {
		left = max(left, 100*time.Millisecond) // it stands still; do not spin
	}
	if end := e.now.Add(left + time.Millisecond); next.IsZero() || end.Before(next) {
		next = end
	}
	return "", next
}

// outOfTime fails a node that has passed a time limit of its own. Time is
// summed over attempts, so there is none left for a retry.
func (e *Engine) outOfTime(n *node) bool {
	if n.failure != nil || n.attempt == nil && n.question == nil && !e.now.Before(n.retryAt) {
		return false
	}
	limit, next := e.overdue(&n.account)
	if limit == "" {
		e.wake(n, next)
		return false
	}
	entry := enterFallback
	if n.question != nil {
		entry = enterRefused
	}
	e.fail(n, timeout, "it passed its "+limit, entry, nil)
	return true
}

// A timer brings a node or a scope back for another look. One that fires
// early or needlessly does no harm, so none is ever removed.
type timer struct {
	at    time.Time
	node  *node
	scope *scope
}

func (e *Engine) wake(n *node, at time.Time) { e.arm(&n.wakeAt, timer{at: at, node: n}) }

func (e *Engine) arm(armed *time.Time, t timer) {
	if !t.at.IsZero() && (armed.IsZero() || t.at.Before(*armed)) {
		*armed = t.at
		e.timers.add(t)
	}
}

// NextWake is when the engine next needs a [Tick], or zero.
func (e *Engine) NextWake() time.Time {
	if e.timers.Len() == 0 {
		return time.Time{}
	}
	return e.timers.items[0].at
}

func (e *Engine) fireTimers() {
	for e.timers.Len() > 0 && !e.NextWake().After(e.now) {
		if t := e.timers.take(); t.node != nil {
			t.node.wakeAt = time.Time{}
			e.touch(t.node)
		} else {
			t.scope.wakeAt = time.Time{}
			e.touchScope(t.scope)
		}
	}
}
