package diff

import "math/big"

// A condition is something that holds before a node can start. Edges are judged by
// the conditions that they take from a node, so that putting a step between two
// others is harmless, and a way round a gate is not.
type condition struct {
	node string
	// kind is sequence if the node succeeded, or else the kind of an edge from it
	// whose guard held, or "when" if its own did.
	kind, when string
}

func succeeded(id string) condition { return condition{id, "sequence", ""} }

func (n *node) own() condition { return condition{n.ID, "when", tidyExpression(n.Node.When).(string)} }

func (e edge) condition() condition { return condition{e.from, e.kind, e.when} }

func (e edge) String() string {
	switch {
	case e.kind == "sequence":
		return e.from
	case e.kind == "conditional":
		return e.from + " when " + e.when
	case e.when == "":
		return e.from + " on failure"
	}
	return e.from + " on failure when " + e.when
}

// A flowChange holds, for each node of the old and the new scope, the set of its
// conditions, as bits.
type flowChange struct {
	old, now       *scope
	conditions     []condition
	bits           map[condition]int
	oldSet, nowSet map[string]*big.Int
	// losses sorts the conditions by what it means to lose one, the gravest first.
	losses []lossClass
	guards *big.Int // the conditions other than a node's success
}

type lossClass struct {
	effect Effect
	set    *big.Int
}

func compareFlow(old, now *scope) *flowChange {
	f := &flowChange{old: old, now: now, bits: map[condition]int{}}
	f.oldSet, f.nowSet = f.sets(old), f.sets(now)
	weighing := func(effect Effect, least guard) lossClass {
		return lossClass{effect, f.where(func(c condition) bool {
			was := old.byID[c.node]
			return was != nil && was.guard >= least && f.loss(c) == effect
		})}
	}
	f.losses = []lossClass{weighing(More, byPerson), weighing(More, 0), weighing(Maybe, 0)}
	f.guards = f.where(func(c condition) bool { return c.kind != "sequence" })
	return f
}

func (f *flowChange) bit(c condition) int {
	if _, known := f.bits[c]; !known {
		f.bits[c], f.conditions = len(f.conditions), append(f.conditions, c)
	}
	return f.bits[c]
}

func (f *flowChange) put(set *big.Int, c condition) { set.SetBit(set, f.bit(c), 1) }

func (f *flowChange) sets(s *scope) map[string]*big.Int {
	sets := map[string]*big.Int{}
	for _, n := range s.steps {
		var ways []*big.Int
		for _, e := range n.in {
			way := new(big.Int).Set(sets[e.from])
			if f.put(way, e.condition()); e.kind != "on_failure" {
				f.put(way, succeeded(e.from))
			}
			ways = append(ways, way)
		}
		// A condition must hold if the ways without it are too few for the join.
		sets[n.ID] = inAtLeast(len(ways)-n.needed()+1, ways)
		if n.Node.When != "" {
			f.put(sets[n.ID], n.own())
		}
	}
	return sets
}

// needed is how many of its incoming edges a node waits for.
func (n *node) needed() int {
	switch n.Node.Join {
	case "any":
		return min(1, len(n.in))
	case "n_of":
		return min(n.Node.JoinCount, len(n.in))
	}
	return len(n.in)
}

// inAtLeast returns the bits that k or more of the sets have.
func inAtLeast(k int, sets []*big.Int) *big.Int {
	in := make([]big.Int, k) // in[j] has the bits seen more than j times
	var again big.Int
	for i, set := range sets {
		// Counts too low to reach k with the sets that remain need no more upkeep.
		for j := min(i, k-1); j >= max(k-(len(sets)-i), 0); j-- {
			if j == 0 {
				in[0].Or(&in[0], set)
			} else {
				in[j].Or(&in[j], again.And(&in[j-1], set))
			}
		}
	}
	return &in[k-1]
}

// first returns the conditions that a node has in one version alone, less those
// that it shares with a predecessor at which they are reported.
func first(n *node, with, without map[string]*big.Int, reported func(id string) bool) *big.Int {
	set := new(big.Int).AndNot(with[n.ID], without[n.ID])
	for _, e := range n.in {
		if set.Sign() != 0 && reported(e.from) {
			set.AndNot(set, new(big.Int).AndNot(with[e.from], without[e.from]))
		}
	}
	return set
}

// where returns the set of the conditions that pass a test.
func (f *flowChange) where(test func(condition) bool) *big.Int {
	set := new(big.Int)
	for i, c := range f.conditions {
		if test(c) {
			set.SetBit(set, i, 1)
		}
	}
	return set
}

func both(a, b *big.Int) *big.Int { return new(big.Int).And(a, b) }

// loss weighs a condition that a node no longer has.
func (f *flowChange) loss(c condition) Effect {
	was, kept := f.old.byID[c.node], f.now.byID[c.node] != nil
	switch {
	case c.kind != "sequence":
		return Maybe
	case kept && was.guard != 0:
		return More
	}
	return when(kept || was.needed() < len(was.in), Maybe, Neutral)
}
