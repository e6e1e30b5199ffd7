package diff

import (
	"maps"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/jsonval"
)

// A rule says how to compare one field. With none, any change may ask for more.
type rule struct {
	// standard is the value that the field has when it is absent.
	standard any
	// tidy gives equal meanings equal values.
	tidy func(any) any
	// judge weighs a change, and returns "" for one that means nothing. Beside
	// fields, it weighs only the coming or going of the whole object.
	judge judge
	// fields has the rules of an object, each that of a mapping's entries, and
	// item that of the members of a set.
	fields fields
	each   *rule
	item   func(item string, added bool, before, after []string) Effect
	// A list is compared as a mapping; see keyed. reordered is the effect of a new order.
	isList    bool
	keys      []string
	reordered Effect
}

type (
	fields map[string]rule
	judge  func(edit) Effect
)

// An edit is a field's name and two values, and the objects that hold them.
type edit struct {
	name         string
	old, now     any
	oldIn, nowIn object
	outer        *edit
}

func (r rule) read(v any) any {
	if v == nil {
		return r.standard
	}
	if r.tidy != nil {
		return r.tidy(v)
	}
	return v
}

// compare walks two values by their rule. nil is a value that is absent.
func compare(node, field string, r rule, before, after any) []Change {
	w := walk{node: node}
	w.value(field, r, edit{old: before, now: after})
	return w.changes
}

type walk struct {
	node    string
	changes []Change
}

func (w *walk) report(field string, effect Effect, before, after any) {
	if effect != "" {
		w.changes = append(w.changes, Change{Effect: effect, Node: w.node, Field: field, Old: before, New: after})
	}
}

func (w *walk) value(field string, r rule, e edit) {
	e.old, e.now = r.read(e.old), r.read(e.now)
	for _, side := range []any{e.old, e.now} {
		if u, ok := side.(unread); ok {
			w.changes = append(w.changes, Change{Effect: Maybe, Node: w.node, Field: field, Note: notCompared + u.problem})
			return
		}
	}
	switch {
	case e.old == nil && e.now == nil:
	case r.isList:
		before, oldOrder := keyed(e.old, r.keys)
		after, newOrder := keyed(e.now, r.keys)
		w.members(field, r, before, after, e)
		w.order(field, r.reordered, oldOrder, newOrder)
	case r.item != nil:
		w.items(field, r, e)
	case (r.fields != nil || r.each != nil) && (r.judge == nil || e.old != nil && e.now != nil):
		w.members(field, r, asObject(e.old), asObject(e.now), e)
	case jsonval.Equal(e.old, e.now):
	case r.judge == nil:
		w.report(field, Maybe, e.old, e.now)
	default:
		w.report(field, r.judge(e), e.old, e.now)
	}
}

func (w *walk) members(field string, r rule, before, after object, outer edit) {
	names := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		e := edit{name, before.get(name), after.get(name), before, after, &outer}
		if r.each != nil {
			w.value(journal.Join(field, name), *r.each, e)
		} else {
			w.value(journal.Join(field, name), r.fields[name], e)
		}
	}
}

// order reports a change in the order of the names that both lists have.
func (w *walk) order(field string, effect Effect, before, after []string) {
	if before, after = common(before, after), common(after, before); effect != "" && !slices.Equal(before, after) {
		w.changes = append(w.changes, Change{effect, w.node, field, before, after, "in another order"})
	}
}

func common(names, others []string) []string {
	known := map[string]bool{}
	for _, name := range others {
		known[name] = true
	}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !known[name] })
}

// items compares two sets of strings.
func (w *walk) items(field string, r rule, e edit) {
	before, after := asStrings(e.old), asStrings(e.now)
	for _, item := range before {
		if !slices.Contains(after, item) {
			w.report(field, r.item(item, false, before, after), item, nil)
		}
	}
	for _, item := range after {
		if !slices.Contains(before, item) {
			w.report(field, r.item(item, true, before, after), nil, item)
		}
	}
}
