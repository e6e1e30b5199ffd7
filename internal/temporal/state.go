package temporal

import (
	"encoding/json"
	"maps"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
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

// A value of this many bytes or more is stored once, however many facts and tickets hold it.
const largeValue = 8 << 10

type packedFact struct {
	journal.Fact
	Large map[string]ref `json:"large,omitempty"`
}

type ticket struct {
	engine.Ticket
	LargeInputs  map[string]ref `json:"large_inputs,omitempty"`
	LargeOutputs map[string]ref `json:"large_outputs,omitempty"`
}

// A packer moves large values into a vault and back. It keeps its first error.
type packer struct {
	vault vault
	read  map[ref]any
	err   error
}

func (p *packer) pack(values map[string]any) (small map[string]any, large map[string]ref) {
	small = maps.Clone(values)
	for name, v := range values {
		if data, _ := json.Marshal(v); len(data) >= largeValue && p.err == nil { // they are JSON values
			if large == nil {
				large = map[string]ref{}
			}
			small[name] = nil
			large[name], p.err = p.vault.putBytes(data)
		}
	}
	return small, large
}

func (p *packer) unpack(values map[string]any, large map[string]ref) {
	for name, r := range large {
		if p.read == nil {
			p.read = map[ref]any{}
		}
		if p.read[r] == nil && p.err == nil {
			p.read[r], p.err = get[any](p.vault, r)
		}
		values[name] = p.read[r]
	}
}

func (p *packer) packFacts(facts []journal.Fact) []packedFact {
	packed := make([]packedFact, len(facts))
	for i, f := range facts {
		packed[i].Fact = f
		packed[i].Values, packed[i].Large = p.pack(f.Values)
	}
	return packed
}

func (p *packer) appendFacts(facts []journal.Fact, packed []packedFact) []journal.Fact {
	for _, f := range packed {
		p.unpack(f.Values, f.Large)
		facts = append(facts, f.Fact)
	}
	return facts
}

// appendSegments adds to facts, the start of a journal, the rest of what segments hold.
func (p *packer) appendSegments(facts []journal.Fact, segments []segment) []journal.Fact {
	start := 0
	for _, s := range segments {
		if p.err == nil && start+s.Facts > len(facts) {
			var packed []packedFact
			if packed, p.err = get[[]packedFact](p.vault, s.Ref); p.err == nil {
				facts = p.appendFacts(facts, packed[len(facts)-start:])
			}
		}
		start += s.Facts
	}
	return facts
}

// enter adds to a ledger, as one segment, the facts of a journal that it lacks.
func (p *packer) enter(l *ledger, facts []journal.Fact) {
	packed := p.packFacts(facts[l.segmented():])
	if len(packed) > 0 && p.err == nil {
		s := segment{Facts: len(packed)}
		s.Ref, p.err = p.vault.put(packed)
		l.Segments = append(l.Segments, s)
	}
}
