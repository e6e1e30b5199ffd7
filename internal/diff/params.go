package diff

import (
	"strings"

	"github.com/agenticgraph/agentic-graph/agx"
)

// everyParam stands for all names, where an expression takes params as a whole.
const everyParam = ""

// newParam judges the coming or going of a graph's param. A new one is harmless,
// unless the old graph would take it up with no other change.
func (r *reader) newParam(old *scope) judge {
	names := map[string]bool{}
	r.noteTakenUp(old, names, map[*scope]bool{})
	return func(e edit) Effect { return when(e.now == nil || names[e.name] || names[everyParam], Maybe, Neutral) }
}

// noteTakenUp adds what is bound by name alone, in a scope and in the bodies that see its params.
func (r *reader) noteTakenUp(s *scope, names map[string]bool, seen map[*scope]bool) {
	if seen[s] {
		return
	}
	seen[s] = true
	for name := range asObject(s.own["params"]) {
		names[name] = true
	}
	noteRead(s.own, names)
	for _, n := range s.steps {
		for name, input := range asObject(n.fields["inputs"]) {
			if in := asObject(input); in.get("from") == nil && in.get("template") == nil && in.get("value") == nil {
				names[name] = true
			}
		}
		noteRead(n.fields, names)
		if n.Type != "subgraph" {
			r.noteTakenUp(r.scope(n.Body), names, seen)
		}
	}
}

// noteRead takes any text that parses for an expression or a template.
func noteRead(v any, names map[string]bool) {
	for _, member := range asObject(v) {
		noteRead(member, names)
	}
	for _, item := range asList(v) {
		noteRead(item, names)
	}
	text, _ := v.(string)
	if !strings.Contains(text, "params") {
		return
	}
	var refs []agx.Ref
	if e, err := agx.Parse(text); err == nil {
		refs = e.Refs()
	} else if t, err := agx.ParseTemplate(text); err == nil {
		refs = t.Refs()
	}
	for _, ref := range refs {
		if ref.Path[0] == "params" && len(ref.Path) == 1 {
			names[everyParam] = true
		}
	}
}
