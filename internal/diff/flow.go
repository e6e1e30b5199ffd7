package diff

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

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
}

func compareFlow(old, now *scope) *flowChange {
	f := &flowChange{old: old, now: now, bits: map[condition]int{}}
	f.oldSet, f.nowSet = f.sets(old), f.sets(now)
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
			f.put(sets[n.ID], condition{n.ID, "when", tidyExpression(n.Node.When).(string)})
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
	var both big.Int
	for i, set := range sets {
		// Counts too low to reach k with the sets that remain need no more upkeep.
		for j := min(i, k-1); j >= max(k-(len(sets)-i), 0); j-- {
			if j == 0 {
				in[0].Or(&in[0], set)
			} else {
				in[j].Or(&in[j], both.And(&in[j-1], set))
			}
		}
	}
	return &in[k-1]
}

// first returns the conditions that a node has in one version alone, less those
// that it only shares with a predecessor, where they are reported.
func (f *flowChange) first(id string, with, without map[string]*big.Int, in []edge) (found []condition) {
	set := new(big.Int).AndNot(with[id], without[id])
	for _, e := range in {
		if set.Sign() != 0 && with[e.from] != nil && without[e.from] != nil {
			set.AndNot(set, new(big.Int).AndNot(with[e.from], without[e.from]))
		}
	}
	for i := set.BitLen() - 1; i >= 0; i-- {
		if set.Bit(i) == 1 {
			found = append(found, f.conditions[i])
		}
	}
	return found
}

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

// into lists the changes in what leads to a node.
func (f *flowChange) into(path, id string) []Change {
	w, before, after := walk{node: path}, f.old.byID[id], f.now.byID[id]
	if before == nil {
		for _, e := range after.in {
			w.report("after", Neutral, nil, e.String())
		}
		return w.changes
	}
	lost := f.first(id, f.oldSet, f.nowSet, after.in)
	said := f.edges(&w, before, after, lost)
	note := func(effect Effect, format string, args ...any) {
		w.changes = append(w.changes, Change{Effect: effect, Node: path, Field: "after", Note: fmt.Sprintf(format, args...)})
	}
	for _, effect := range []Effect{More, Maybe} {
		// A change of the node's own when is reported as that.
		passed := slices.DeleteFunc(slices.Clone(lost), func(c condition) bool { return c.node == id || said[c] || f.loss(c) != effect })
		if len(passed) > 0 {
			note(effect, "can now start without %s", f.describe(passed, f.old))
			break
		}
	}
	switch runs, ran := after.Reachable || after.OnCall, before.Reachable || before.OnCall; {
	case runs && !ran, after.Reachable && !before.Reachable:
		note(More, "an entrypoint or a call now leads to it")
	case before.Reachable && !after.Reachable:
		note([]Effect{Less, Maybe, More}[before.guard], "no entrypoint leads to it any longer")
	case before.guard != 0:
		gained := slices.DeleteFunc(f.first(id, f.nowSet, f.oldSet, nil), func(c condition) bool { return c.kind == "sequence" })
		gained = slices.DeleteFunc(gained, func(c condition) bool { return f.skipsEarlier(c, after) })
		if len(gained) > 0 {
			note(Maybe, "its checks are now skipped without %s", f.describe(gained, f.now))
		}
	}
	return w.changes
}

// skipsEarlier reports whether a new condition is reported at a predecessor.
func (f *flowChange) skipsEarlier(c condition, n *node) bool {
	return slices.ContainsFunc(n.in, func(e edge) bool {
		was := f.old.byID[e.from]
		return was != nil && was.guard != 0 && f.nowSet[e.from].Bit(f.bit(c)) > f.oldSet[e.from].Bit(f.bit(c))
	})
}

// edges reports the edges that came, went or changed, and returns the lost
// conditions that they account for.
func (f *flowChange) edges(w *walk, before, after *node, lost []condition) map[condition]bool {
	said, kept := map[condition]bool{}, map[condition]edge{}
	for _, e := range after.in {
		kept[e.condition()] = e
	}
	var gone []edge
	had := map[condition]bool{}
	for _, e := range before.in {
		if same, ok := kept[e.condition()]; ok {
			w.value("after."+e.from, edgeRule, edit{old: e.notes, now: same.notes})
		} else {
			gone = append(gone, e)
		}
		had[e.condition()] = true
	}
	added := slices.DeleteFunc(slices.Clone(after.in), func(e edge) bool { return had[e.condition()] })
	// Where the join does not need every edge, a new one is a new way in.
	adding := when(after.needed() < len(after.in) || before.needed() < len(before.in), Maybe, Neutral)
	for _, e := range gone {
		effect, replacement := when(len(after.in) == 0 && before.needed() < len(before.in), Maybe, Neutral), any(nil)
		if slices.Contains(lost, e.condition()) && f.loss(e.condition()) == Maybe {
			effect, said[e.condition()] = Maybe, true
		}
		if i := slices.IndexFunc(added, func(a edge) bool { return a.from == e.from }); i >= 0 {
			replacement, effect = added[i].String(), when(adding == Maybe, Maybe, effect)
			if e.when != "" && added[i].when == "" && effect == Maybe {
				effect = More
			}
			w.value("after."+e.from, edgeRule, edit{old: e.notes, now: added[i].notes})
			added = slices.Delete(added, i, i+1)
		}
		w.report("after", effect, e.String(), replacement)
	}
	for _, e := range added {
		w.report("after", adding, nil, e.String())
		w.value("after."+e.from, edgeRule, edit{now: e.notes})
	}
	return said
}

func (f *flowChange) describe(conditions []condition, s *scope) string {
	const most = 3
	slices.SortStableFunc(conditions, func(a, b condition) int { return cmp.Compare(s.byID[b.node].guard, s.byID[a.node].guard) })
	var names []string
	for _, c := range conditions[:min(len(conditions), most)] {
		switch n := s.byID[c.node]; {
		case c.when != "":
			names = append(names, "the condition "+c.when)
		case c.kind != "sequence":
			names = append(names, "a failure of "+n.ID)
		default:
			names = append(names, "the "+n.Type+" "+n.ID)
		}
	}
	if len(conditions) > most {
		names = append(names, fmt.Sprintf("%d more", len(conditions)-most))
	}
	return text.List(names, "or")
}

// order reports that the same nodes start in another order.
func (f *flowChange) order(path, field string) []Change {
	ids := func(s *scope) (ids []string) {
		for _, n := range s.steps {
			ids = append(ids, n.ID)
		}
		return ids
	}
	w := walk{node: path}
	w.order(join(field, "nodes"), Neutral, ids(f.old), ids(f.now))
	return w.changes
}
