package check

import (
	"math"
	"math/bits"
	"slices"
)

const (
	// maxFacts keeps the lints linear: a node remembers only so many facts.
	maxFacts = 16
	// A subject's first values have a bit each, and the last bit is all others.
	maxValues = 63
)

// A subject is something on which it depends whether nodes run: a decision, a
// part of a guard, or how a node ended.
type subject struct {
	text    string
	kind    subjectKind
	decider string // the id of the node, for a decision
	values  []any
	// usual has the bits of the values that it is known to be limited to.
	usual uint64
	// mark is one bit, which few other subjects of the scope have.
	mark uint64
}

type subjectKind uint8

const (
	guardPart subjectKind = iota
	decisionTaken
	nodeOutcome
)

// bit returns 0 if the subject has too many values.
func (s *subject) bit(value any) uint64 {
	i := slices.Index(s.values, value)
	if i < 0 {
		if i = len(s.values); i == maxValues {
			return 0
		}
		s.values = append(s.values, value)
	}
	return 1 << i
}

// A fact limits a subject to the values whose bits are set.
type fact struct {
	*subject
	allowed uint64
	// why completes "it runs only if".
	why reason
}

// A reason is put into words only if it is reported.
type reason struct{ format, text string }

// conditions are what must hold for a node to run, or an edge to be taken. They
// share their facts, which are never changed in place.
type conditions struct {
	facts []fact
	// never means that they cannot hold.
	never bool
	// partial means that some fact was too much to keep.
	partial bool
	// loose marks the subjects of which only some combinations will do, as after a
	// join of "p" or "q". Facts cannot say that, so they allow too much.
	loose uint64
}

func (k conditions) find(s *subject) int {
	for i := range k.facts {
		if k.facts[i].subject == s {
			return i
		}
	}
	return -1
}

func (k conditions) allows(s *subject) uint64 {
	if i := k.find(s); i >= 0 {
		return k.facts[i].allowed
	}
	return math.MaxUint64
}

// and adds a fact, and returns the one that it contradicts, if any.
func (k *conditions) and(f fact) (contradicted *fact) {
	k.partial = k.partial || k.entangles(f)
	switch i := k.find(f.subject); {
	case i < 0 && len(k.facts) < maxFacts:
		k.facts = append(slices.Clip(k.facts), f)
	case i < 0:
		k.partial = true
		// Decisions are kept longest.
		i = slices.IndexFunc(k.facts, func(old fact) bool { return old.kind != decisionTaken })
		if i >= 0 || f.kind == decisionTaken {
			i = max(i, 0)
			k.facts = slices.Concat(k.facts[:i], k.facts[i+1:], []fact{f})
		}
	case k.facts[i].allowed&f.allowed == 0:
		k.never = true
		return &k.facts[i]
	case k.facts[i].allowed&^f.allowed != 0:
		f.allowed &= k.facts[i].allowed
		k.facts = slices.Clone(k.facts)
		k.facts[i] = f
	}
	return nil
}

// entangles reports whether a fact may rule out alternatives that were not kept apart.
func (k conditions) entangles(f fact) bool {
	return k.loose&f.mark != 0 && k.allows(f.subject)&^f.allowed != 0
}

// sameFacts spots the usual case, in which both have them from one predecessor.
func (k conditions) sameFacts(other conditions) bool {
	return len(k.facts) == len(other.facts) && (len(k.facts) == 0 || &k.facts[0] == &other.facts[0])
}

// or returns what holds when either does.
func (k conditions) or(other conditions) conditions {
	if k.never {
		return other
	}
	if other.never {
		return k
	}
	either := conditions{partial: k.partial || other.partial, loose: k.loose | other.loose}
	if k.sameFacts(other) {
		either.facts = k.facts
		return either
	}
	var differing uint64
	for _, f := range other.facts {
		if k.find(f.subject) < 0 {
			differing |= f.mark
		}
	}
	for _, f := range k.facts {
		allowed := other.allows(f.subject)
		if allowed != f.allowed {
			differing |= f.mark
		}
		if allowed&^f.allowed != 0 {
			f.why = reason{"`%s` has one of several values", f.text}
		}
		if f.allowed |= allowed; f.usual&^f.allowed != 0 {
			either.facts = append(either.facts, f)
		}
	}
	if bits.OnesCount64(differing) > 1 || either.loose != 0 {
		either.loose |= differing
	}
	return either
}

// contradicts reports whether the two cannot both hold.
func (k conditions) contradicts(other conditions) bool {
	return slices.ContainsFunc(k.facts, func(f fact) bool { return f.allowed&other.allows(f.subject) == 0 })
}

// guardsFollow reports whether other's guards pass whenever k's do. Two guards
// may be tied in ways that cannot be seen, which how a node ends is not.
func (k conditions) guardsFollow(other conditions) bool {
	return !slices.ContainsFunc(other.facts, func(f fact) bool {
		return f.kind != nodeOutcome && k.allows(f.subject)&^f.allowed != 0
	})
}
