package temporal

import (
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/pace"
	"github.com/agenticgraph/agentic-graph/internal/remote"
)

// A state is all that one execution of a run's workflow leaves to the next.
type state struct {
	ledger
	// Order is yet to be taken.
	Order    *order          `json:"order,omitempty"`
	Survey   remote.Survey   `json:"survey"`
	Handover engine.Handover `json:"handover"`
	Jobs     map[int]*job    `json:"jobs,omitempty"`
	Notices  []engine.Open   `json:"notices,omitempty"`
	// At is the engine's time, which is simulated if the survey has a clock.
	At time.Time `json:"at"`
}

// A ledger is the part of a state that a client needs too.
type ledger struct {
	Segments    []segment     `json:"segments,omitempty"`
	Place       ref           `json:"place"`
	LostAfter   time.Duration `json:"lost_after"`
	MostUpdates int           `json:"most_updates,omitempty"`
	LastWork    int           `json:"last_work,omitempty"`
	// Warnings are the latest of the Warned that there have been.
	Warnings []warning `json:"warnings,omitempty"`
	Warned   int       `json:"warned,omitempty"`
}

// A segment is a stretch of the journal.
type segment struct {
	Ref   ref `json:"ref"`
	Facts int `json:"facts"`
}

func (l ledger) segmented() (facts int) {
	for _, s := range l.Segments {
		facts += s.Facts
	}
	return facts
}

type order struct {
	remote.Order
	Place ref `json:"place"`
	// Changes says that the order brings other settings than the run has.
	Changes bool `json:"changes,omitempty"`
}

// A job is a piece of work that the engine has issued.
type job struct {
	// Ticket is dropped once the worker is known to have it.
	Ticket *ticket `json:"ticket,omitempty"`
	Sent   bool    `json:"sent,omitempty"`
	// Relay and Delivery are set once a worker has claimed it.
	Relay    string `json:"relay,omitempty"`
	Delivery string `json:"delivery,omitempty"`
	// Of its notes, Heard is the last, Asked the last that wants a reply, and
	// Replied the one that Reply is for.
	Heard    int          `json:"heard,omitempty"`
	Asked    int          `json:"asked,omitempty"`
	Replied  int          `json:"replied,omitempty"`
	Reply    engine.Reply `json:"reply,omitzero"`
	News     bool         `json:"news,omitempty"`
	Stopping bool         `json:"stopping,omitempty"`
	Pace     pace.Job     `json:"pace,omitzero"`
}
