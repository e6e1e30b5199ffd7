package temporal

import (
	"encoding/json"
	"maps"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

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
	vault   vault
	written value.Memo[ref]
	read    map[ref]any
	err     error
}

func (p *packer) pack(values map[string]any) (small map[string]any, large map[string]ref) {
	small = maps.Clone(values)
	for name, v := range values {
		if r := p.written.Get(v, p.putIfLarge); r != "" {
			if large == nil {
				large = map[string]ref{}
			}
			small[name], large[name] = nil, r
		}
	}
	return small, large
}

func (p *packer) putIfLarge(v any) (r ref) {
	if data, _ := json.Marshal(v); len(data) >= largeValue && p.err == nil { // it is a JSON value
		r, p.err = p.vault.putBytes(data)
	}
	return r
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
