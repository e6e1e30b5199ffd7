package kit

import (
	"fmt"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/source"
)

const omit = "$omit"

// inFull adds what a graph must have and a case need not say. It works on trees,
// as the order of declaration matters, and leaves alone whatever is malformed,
// which may be the case's point.
func inFull(abridged *source.Node, id string, level int) *source.Node {
	graph := &source.Node{Kind: source.Object}
	fill(graph, "ags_version", "1.0")
	fill(graph, "kind", "AgenticGraph")
	fill(graph, "id", id)
	fill(graph, "title", "A case")
	fill(graph, "objective", "Show one rule.")
	if level >= 0 {
		set(graph, "requires_conformance", &source.Node{Kind: source.Number, Number: float64(level)})
	}
	for _, m := range abridged.Members {
		set(graph, m.Key.Text, m.Value)
	}
	fillScope(graph)
	for _, fragment := range graph.Get("subgraphs").Entries() {
		fillScope(fragment.Value)
	}
	return copyTree(graph, func(m source.Member) bool { return m.Value.Str() != omit })
}

func fillScope(scope *source.Node) {
	fillSpecs(scope.Get("params"), "type")
	fillSpecs(scope.Get("outputs"), "from")
	fillCriteria(scope)

	reached := map[string]bool{}
	for _, edge := range scope.Get("edges").List() {
		reached[edge.Get("to").Str()] = true
	}
	for _, m := range scope.Get("nodes").Entries() {
		id, node := m.Key.Text, m.Value
		fillNode(node, id)
		reached[id] = reached[id] || len(node.Get("depends_on").List()) > 0
		for _, failure := range []*source.Node{node.Get("failure"), scope.Get("defaults", "failure")} {
			reached[failure.Get("compensation").Str()] = true
			reached[failure.Get("escalation", "node").Str()] = true
			for _, step := range failure.Get("fallback").List() {
				reached[step.Get("node").Str()] = true
			}
		}
	}
	if isObject(scope) && scope.Get("entrypoints") == nil {
		entrypoints := &source.Node{Kind: source.Array}
		for _, id := range scope.Get("nodes").Keys() {
			if !reached[id] {
				entrypoints.Items = append(entrypoints.Items, source.NewString(id))
			}
		}
		set(scope, "entrypoints", entrypoints)
	}
}

func fillNode(node *source.Node, id string) {
	fill(node, "title", "Node "+id)
	fill(node, "description", "Do "+id+".")
	for _, block := range []string{"decision", "gate", "loop", "map", "subgraph"} {
		if node.Get(block) != nil {
			fill(node, "type", block)
			fillScope(node.Get(block, "body"))
			fillScope(node.Get(block, "inline"))
		}
	}
	fillSpecs(node.Get("inputs"), "from")
	fillSpecs(node.Get("outputs"), "type")
	fillSpecs(node.Get("gate", "collect"), "type")
	for _, checkpoint := range node.Get("human").List() {
		fillSpecs(checkpoint.Get("collect"), "type")
	}
	for _, branch := range node.Get("decision", "branches").List() {
		expand(branch, "label")
		fill(branch, "description", "About "+branch.Get("label").Str()+".")
	}
	fillCriteria(node)
}

func fillSpecs(specs *source.Node, short string) {
	for _, m := range specs.Entries() {
		expand(m.Value, short)
		fill(m.Value, "type", "any")
		fill(m.Value, "description", "About "+m.Key.Text+".")
	}
}

// criterionKinds gives a criterion's kind by the first of these fields that it has.
var criterionKinds = [][2]string{
	{"run", "command"}, {"path", "file_exists"}, {"expr", "expression"}, {"pattern", "regex"}, {"rubric", "llm_judge"},
	{"prompt", "human"}, {"check", "external"}, {"schema", "json_schema"}, {"schema_ref", "json_schema"}, {"output", "artifact_present"},
}

func fillCriteria(owner *source.Node) {
	for i, criterion := range owner.Get("success", "criteria").List() {
		fill(criterion, "id", fmt.Sprint("c", i+1))
		fill(criterion, "description", "About "+criterion.Get("id").Str()+".")
		for _, kind := range criterionKinds {
			if criterion.Get(kind[0]) != nil {
				fill(criterion, "kind", kind[1])
			}
		}
	}
}

func isObject(n *source.Node) bool { return n != nil && n.Kind == source.Object }

// expand turns a string into a mapping that has it under key.
func expand(n *source.Node, key string) {
	if text := n.Str(); n.Kind == source.String && text != omit {
		*n = source.Node{Kind: source.Object}
		fill(n, key, text)
	}
}

func fill(mapping *source.Node, key, text string) {
	if isObject(mapping) && mapping.Get(key) == nil {
		set(mapping, key, source.NewString(text))
	}
}

// set puts a copy of v under key.
func set(mapping *source.Node, key string, v *source.Node) {
	if old := mapping.Get(key); old != nil {
		*old = *clone(v)
	} else {
		mapping.Add(source.Member{Key: source.NewString(key), Value: clone(v)})
	}
}

// clone copies a tree, so that no alias shares a part of it.
func clone(n *source.Node) *source.Node {
	return copyTree(n, func(source.Member) bool { return true })
}

func copyTree(n *source.Node, keep func(source.Member) bool) *source.Node {
	c := &source.Node{Kind: n.Kind, Bool: n.Bool, Text: n.Text, Number: n.Number, Items: slices.Clone(n.Items)}
	for i, item := range c.Items {
		c.Items[i] = copyTree(item, keep)
	}
	for _, m := range n.Members {
		if keep(m) {
			c.Add(source.Member{Key: m.Key, Value: copyTree(m.Value, keep)})
		}
	}
	return c
}
