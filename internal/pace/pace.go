// Package pace decides how a simulated clock moves. It keeps pace with the real
// one while a job acts, stands while one thinks, and otherwise jumps. Naps end
// one at a time, so that their order is repeatable.
package pace

import (
	"iter"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
)

type activity int

const (
	thinking  activity = iota // takes no time
	acting                    // on the real world, which takes real time
	reserving                 // until another job's model call is settled
	napping
)

// A Job is what one piece of work is doing. The zero Job thinks.
type Job struct {
	Doing activity  `json:"doing,omitempty"`
	Until time.Time `json:"until,omitzero"`
}

// Begin notes that work of some kind has begun.
func (j *Job) Begin(kind engine.WorkKind) {
	if kind != engine.AgentWork && kind != engine.JudgeWork {
		j.Doing = acting
	}
}

// Sent notes an event that the job has sent.
func (j *Job) Sent(event engine.Event) {
	switch event.(type) {
	case engine.Reserve:
		j.Doing = reserving
	case engine.CallTool:
		j.Doing = acting
	}
}

// Nap notes that the job lets simulated time pass.
func (j *Job) Nap(until time.Time) { j.Doing, j.Until = napping, until }

// GoOn notes that the job has had its reply, or its nap.
func (j *Job) GoOn() {
	if j.Doing != acting {
		j.Doing = thinking
	}
}

// An Outlook says what a run waits for.
type Outlook struct {
	// Wake is when the run next needs waking, or zero.
	Wake time.Time
	// Nap is the work whose nap ends then, or zero if the engine wants a tick.
	Nap int
	// Acting says that the clock runs. If it does not, Thinking says that it may not jump.
	Acting, Thinking bool
}

// Look surveys the jobs, in any order, given when the engine wants its next tick.
func Look(tick time.Time, jobs iter.Seq2[int, Job]) (o Outlook) {
	for id, j := range jobs {
		o.Acting, o.Thinking = o.Acting || j.Doing == acting, o.Thinking || j.Doing == thinking
		if j.Doing == napping && (o.Nap == 0 || j.Until.Before(o.Wake) || j.Until.Equal(o.Wake) && id < o.Nap) {
			o.Nap, o.Wake = id, j.Until
		}
	}
	if o.Nap == 0 || !tick.IsZero() && tick.Before(o.Wake) {
		o.Nap, o.Wake = 0, tick
	}
	return o
}
