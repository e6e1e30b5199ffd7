// Package diff tells what changed in meaning between two graphs, and whether the
// newer one asks for more.
//
// It compares the documents' own data, not the typed model, so that no member can
// be missed: one that has no rule in fields.go may ask for more.
package diff

import (
	"maps"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// An Effect says what a change means to the person who approved the old graph.
type Effect string

// The effects. More is wider leave or a weaker check, and Less the reverse.
const (
	More    Effect = "more"
	Maybe   Effect = "maybe"
	Less    Effect = "less"
	Neutral Effect = "neutral"
)

func (e Effect) counts() bool { return e == More || e == Maybe }

// A Change is one difference in meaning.
type Change struct {
	Effect Effect `json:"effect"`
	// Node is a path such as fix.test, and empty for the graph itself.
	Node  string `json:"node"`
	Field string `json:"field"`
	// Old is nil for what was added, and New for what was removed.
	Old any `json:"old,omitempty"`
	New any `json:"new,omitempty"`
	// Note says what the values alone do not.
	Note string `json:"note,omitempty"`
}

// A Report lists the changes: the graph's own, then each node's.
type Report struct {
	AsksForMore bool     `json:"asks_for_more"`
	OldDigest   string   `json:"old_digest"`
	NewDigest   string   `json:"new_digest"`
	Changes     []Change `json:"changes"`
}

// Compare compares two plans, through every body and ref that could be read.
func Compare(before, after *ags.Plan) *Report {
	c := comparer{changes: []Change{}, reader: newReader(), compared: map[[2]*ags.Scope]outcome{}}
	c.scopes("", "", before.Scopes[0], after.Scopes[0])
	return &Report{worst(c.changes).counts(), before.Digest, after.Digest, c.changes}
}

const notCompared = "not compared: "

// Incomplete reports whether some file that a graph refers to could not be read.
func (r *Report) Incomplete() bool {
	return slices.ContainsFunc(r.Changes, func(c Change) bool { return strings.HasPrefix(c.Note, notCompared) })
}

func worst(changes []Change) Effect {
	for _, effect := range []Effect{More, Maybe, Neutral, Less} {
		if slices.ContainsFunc(changes, func(c Change) bool { return c.Effect == effect }) {
			return effect
		}
	}
	return ""
}

type comparer struct {
	*reader
	changes []Change
	// compared keeps fragments that use fragments from multiplying the work.
	compared map[[2]*ags.Scope]outcome
}

type outcome struct {
	path   string
	effect Effect
}

func (c *comparer) add(changes ...Change) { c.changes = append(c.changes, changes...) }

// scopes compares what the node at path runs. before is nil if that is new.
func (c *comparer) scopes(path, field string, before, after *ags.Scope) {
	key, start := [2]*ags.Scope{before, after}, len(c.changes)
	if first, done := c.compared[key]; done {
		if first.effect != "" {
			c.add(Change{Effect: first.effect, Node: path, Field: field, Note: "changes as that of " + first.path + " does"})
		}
		return
	}
	old, now := c.scope(before), c.scope(after)
	paramPresence := always(Maybe) // a body's new param can hide one from outside
	if path == "" {
		paramPresence = c.newParam(old)
	}
	own := compare(path, field, scopeRule(now, paramPresence), old.own, now.own)
	if before == nil {
		own = requests(own)
	}
	c.add(own...)

	flow := compareFlow(old, now)
	if before != nil {
		c.add(flow.order(path, field)...)
	}
	for _, step := range now.steps {
		at := journal.Join(path, step.ID)
		if was := old.byID[step.ID]; was != nil {
			c.add(compare(at, "", nodeRule, was.fields, step.fields)...)
			c.add(flow.into(at, step.ID)...)
			c.bodies(at, was, step)
		} else {
			c.added(at, step, flow)
		}
	}
	for _, step := range old.steps {
		if now.byID[step.ID] == nil {
			c.removed(journal.Join(path, step.ID), step)
		}
	}
	c.compared[key] = outcome{path, worst(c.changes[start:])}
}

func (c *comparer) added(path string, n *node, flow *flowChange) {
	effect, declared := More, n.fields
	if n.Type == "gate" || n.Type == "decision" && n.Tier == "" {
		effect = Neutral // it does no work, and what it lets through is judged there
		if n.Node.Success == nil {
			declared = withoutMeans(declared)
		}
	}
	note := "a " + n.Type
	if n.Tier != "" {
		note += " at tier " + n.Tier
	}
	c.add(Change{Effect: effect, Node: path, Field: "node", New: n.Title, Note: note})
	c.add(flow.into(path, n.ID)...)
	c.add(requests(compare(path, "", nodeRule, object{"type": n.Type}, declared))...)
	c.bodies(path, &node{Step: &ags.Step{}}, n)
}

// withoutMeans drops what only work could use. A gate often has it from defaults.
func withoutMeans(node object) object {
	node = maps.Clone(node)
	failure := maps.Clone(asObject(node["failure"]))
	delete(failure, "retry")
	node["failure"] = failure
	for _, name := range []string{"intelligence", "requirements", "constraints"} {
		delete(node, name)
	}
	return node
}

// requests keeps, of all that something new declares, what a reviewer must see.
func requests(changes []Change) []Change {
	changes = slices.DeleteFunc(changes, func(c Change) bool { return c.Effect != More && !strings.HasPrefix(c.Field, "x-") })
	for i := range changes {
		changes[i].Old = nil // it was only the standard's default
	}
	return changes
}

func (c *comparer) removed(path string, n *node) {
	change := Change{Effect: Less, Node: path, Field: "node", Old: n.Title, Note: "a " + n.Type}
	switch n.guard {
	case byPerson:
		change.Effect = More
		if n.Type != "gate" {
			change.Note += ", at which a person had a say"
		}
	case byCriteria:
		change.Effect, change.Note = Maybe, change.Note+", whose criteria may have checked other work"
	}
	c.add(change)
}

func (c *comparer) bodies(path string, before, after *node) {
	if before.BodyError == "" && after.BodyError == "" {
		if after.Body != nil {
			c.scopes(path, "body", before.Body, after.Body)
		}
		return
	}
	if before.pin != "" && before.pin == after.pin {
		return
	}
	for _, side := range []struct{ name, problem string }{{"old", before.BodyError}, {"new", after.BodyError}} {
		if side.problem != "" {
			c.add(Change{Effect: Maybe, Node: path, Field: "body", Note: notCompared + "the " + side.name + " graph " + side.problem})
		}
	}
}
