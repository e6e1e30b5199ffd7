package check

import (
	"math"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// inputType finds an input that no value of its source could fit. Types that
// are the same in JSON, such as text and file, may well fit, and so pass.
func (c *checker) inputType(n *Node, input source.Member, path []string) {
	spec, name := input.Value, input.Key.Text
	typ := spec.Get("type").Str()
	want := value.JSONType(typ)
	if want == "" {
		return
	}
	at, got, literal := spec.Get("from"), "", spec.Get("value")
	switch {
	case at != nil:
		got, literal = n.scope.sourceOf(path)
	case spec.Get("template") != nil:
		if want != "string" {
			c.report("LN012", spec.Get("template"), `the input %q is of type %s, but a template always gives text; use "from" to keep a value's type`, name, typ)
		}
	case literal != nil:
		at = literal
	default: // it is bound by its name
		at = input.Key
		if got, _ = n.scope.sourceOf([]string{"params", name}); n.scope.Tree.Get("params", name) == nil {
			_, literal = n.scope.sourceOf([]string{"context", name})
		}
	}
	if has := value.JSONType(got); has != "" && has != want && (!isNumeric(has) || !isNumeric(want)) {
		c.report("LN012", at, "the input %q is of type %s, but its source is of type %s, so the node will fail; change one of them", name, typ, got)
	} else if literal != nil && !fits(literal, want) {
		c.report("LN012", at, "the input %q is of type %s, but its value is %s, so the node will fail", name, typ, literal.Describe())
	}
}

func isNumeric(jsonType string) bool { return jsonType == "number" || jsonType == "integer" }

func fits(literal *source.Node, jsonType string) bool {
	switch literal.Kind {
	case source.Bool:
		return jsonType == "boolean"
	case source.Number:
		return jsonType == "number" || jsonType == "integer" && literal.Number == math.Trunc(literal.Number)
	case source.String:
		return jsonType == "string"
	case source.Array:
		return jsonType == "array"
	case source.Object:
		return jsonType == "object"
	}
	return true // null is no value
}

// sourceOf returns the declared type of a name, or its value, if either is known.
func (s *Scope) sourceOf(path []string) (typ string, literal *source.Node) {
	switch {
	case len(path) == 2 && path[0] == "params":
		return s.Tree.Get("params", path[1], "type").Str(), nil
	case len(path) > 1 && path[0] == "context":
		return "", s.Tree.Get(path...)
	case s.decider(path, nil) != nil && s.byID[path[1]].Tree.Get("gate", "collect", "decision") == nil:
		return "string", nil
	case len(path) == 4 && path[0] == "nodes" && path[2] == "outputs" && s.byID[path[1]] != nil:
		return s.byID[path[1]].outputType(path[3]), nil
	}
	return "", nil
}

func (n *Node) outputType(name string) string {
	if declared := n.Tree.Get("outputs", name); declared != nil {
		return declared.Get("type").Str()
	}
	if n.Type == "map" && n.block().Get("collect", name) != nil {
		return "array"
	}
	// Of the implicit outputs, those that are expressions have no type.
	mappings, _ := n.implicit()
	if i := slices.IndexFunc(mappings, func(m *source.Node) bool { return m.Get(name) != nil }); i >= 0 {
		return mappings[i].Get(name, "type").Str()
	}
	return ""
}
