package diff

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// into lists the changes in what leads to a node.
func (f *flowChange) into(path, id string) []Change {
	w, before, after := walk{node: path}, f.old.byID[id], f.now.byID[id]
	if before == nil {
		for _, e := range after.in {
			w.report("after", Neutral, nil, e.String())
		}
		return w.changes
	}
	lost := first(after, f.oldSet, f.nowSet, func(id string) bool { return f.old.byID[id] != nil })
	f.edges(&w, before, after, lost)
	if before.Node.When != "" {
		lost.SetBit(lost, f.bit(before.own()), 0) // it is reported as a change of when
	}
	note := func(effect Effect, format string, args ...any) {
		w.changes = append(w.changes, Change{Effect: effect, Node: path, Field: "after", Note: fmt.Sprintf(format, args...)})
	}
	for _, class := range f.losses {
		if passed := both(lost, class.set); passed.Sign() != 0 {
			note(class.effect, "can now start without %s", f.describe(passed))
			break
		}
	}
	switch runs, ran := after.Reachable || after.OnCall, before.Reachable || before.OnCall; {
	case runs && !ran, after.Reachable && !before.Reachable:
		note(More, "an entrypoint or a call now leads to it")
	case before.Reachable && !after.Reachable:
		note([]Effect{Less, Maybe, More}[before.guard], "no entrypoint leads to it any longer")
	case before.guard != 0:
		gained := first(after, f.nowSet, f.oldSet, func(id string) bool { return f.old.byID[id] != nil && f.old.byID[id].guard != 0 })
		if gained = both(gained, f.guards); gained.Sign() != 0 {
			note(Maybe, "its checks are now skipped without %s", f.describe(gained))
		}
	}
	return w.changes
}

// edges reports the edges that came, went or changed, and takes from lost the
// conditions that they account for.
func (f *flowChange) edges(w *walk, before, after *node, lost *big.Int) {
	kept := map[condition]edge{}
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
		if bit := f.bit(e.condition()); lost.Bit(bit) == 1 && f.loss(e.condition()) == Maybe {
			effect = Maybe
			lost.SetBit(lost, bit, 0)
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
}

// describe names the nearest few of a set of conditions, and empties it.
func (f *flowChange) describe(set *big.Int) string {
	const most = 3
	var names []string
	for set.Sign() != 0 && len(names) < most {
		last := set.BitLen() - 1
		set.SetBit(set, last, 0)
		switch c := f.conditions[last]; {
		case c.when != "":
			names = append(names, "the condition "+c.when)
		case c.kind != "sequence":
			names = append(names, "a failure of "+c.node)
		default:
			names = append(names, "the "+f.old.byID[c.node].Type+" "+c.node)
		}
	}
	if set.Sign() != 0 {
		names = append(names, "others")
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
	w.order(journal.Join(field, "nodes"), Neutral, ids(f.old), ids(f.now))
	return w.changes
}
