package harness_test

import (
	"fmt"
	"iter"
	"regexp"

	"gopkg.in/yaml.v3"
)

var caseDigestOf = regexp.MustCompile(`digest-of-[\w./]+`)

// caseFillGraph adds what a graph must have and a case need not say. It works
// on YAML nodes because the order of declaration matters.
func caseFillGraph(graph *yaml.Node, id string) {
	caseDefault(graph, "ags_version", "1.0")
	caseDefault(graph, "kind", "AgenticGraph")
	caseDefault(graph, "id", id)
	caseDefault(graph, "title", "A case")
	caseDefault(graph, "objective", "Show one rule.")
	caseFillScope(graph)
	for _, fragment := range casePairs(caseAt(graph, "subgraphs")) {
		caseFillScope(fragment)
	}
}

func caseFillScope(scope *yaml.Node) {
	if scope.IsZero() {
		return
	}
	caseFillSpecs(caseAt(scope, "params"), "type")
	caseFillSpecs(caseAt(scope, "outputs"), "from")
	caseFillCriteria(scope)

	reached := map[string]bool{}
	for _, edge := range caseAt(scope, "edges").Content {
		reached[caseAt(edge, "to").Value] = true
	}
	for id, node := range casePairs(caseAt(scope, "nodes")) {
		caseFillNode(node, id)
		reached[id] = reached[id] || !caseAt(node, "depends_on").IsZero()
		reached[caseAt(node, "failure", "compensation").Value] = true
		reached[caseAt(node, "failure", "escalation", "node").Value] = true
		for _, step := range caseAt(node, "failure", "fallback").Content {
			reached[caseAt(step, "node").Value] = true
		}
	}
	var entrypoints []string
	for id := range casePairs(caseAt(scope, "nodes")) {
		if !reached[id] {
			entrypoints = append(entrypoints, id)
		}
	}
	caseDefault(scope, "entrypoints", entrypoints)
}

func caseFillNode(node *yaml.Node, id string) {
	caseDefault(node, "title", id)
	caseDefault(node, "description", "Do "+id+".")
	for _, block := range []string{"decision", "gate", "loop", "map", "subgraph"} {
		if !caseAt(node, block).IsZero() {
			caseDefault(node, "type", block)
			caseFillScope(caseAt(node, block, "body"))
			caseFillScope(caseAt(node, block, "inline"))
		}
	}
	caseFillSpecs(caseAt(node, "inputs"), "from")
	caseFillSpecs(caseAt(node, "outputs"), "type")
	caseFillSpecs(caseAt(node, "gate", "collect"), "type")
	for _, checkpoint := range caseAt(node, "human").Content {
		caseFillSpecs(caseAt(checkpoint, "collect"), "type")
	}
	for _, branch := range caseAt(node, "decision", "branches").Content {
		caseExpand(branch, "label")
		caseDefault(branch, "description", "About "+caseAt(branch, "label").Value+".")
	}
	caseFillCriteria(node)
}

func caseFillSpecs(specs *yaml.Node, short string) {
	for name, spec := range casePairs(specs) {
		caseExpand(spec, short)
		caseDefault(spec, "type", "any")
		caseDefault(spec, "description", "About "+name+".")
	}
}

// caseKinds gives a criterion's kind by the first of these fields that it has.
var caseKinds = [][2]string{
	{"run", "command"}, {"path", "file_exists"}, {"expr", "expression"}, {"pattern", "regex"}, {"rubric", "llm_judge"},
	{"prompt", "human"}, {"check", "external"}, {"schema", "json_schema"}, {"schema_ref", "json_schema"}, {"output", "artifact_present"},
}

func caseFillCriteria(owner *yaml.Node) {
	for i, criterion := range caseAt(owner, "success", "criteria").Content {
		caseDefault(criterion, "id", fmt.Sprint("c", i+1))
		caseDefault(criterion, "description", "About "+caseAt(criterion, "id").Value+".")
		for _, kind := range caseKinds {
			if !caseAt(criterion, kind[0]).IsZero() {
				caseDefault(criterion, "kind", kind[1])
			}
		}
	}
}

// caseExpand turns a scalar into a mapping that has it under key.
func caseExpand(n *yaml.Node, key string) {
	if n.Kind == yaml.ScalarNode {
		value := n.Value
		*n = yaml.Node{Kind: yaml.MappingNode}
		caseDefault(n, key, value)
	}
}

func caseDefault(mapping *yaml.Node, key string, value any) {
	if caseAt(mapping, key).IsZero() {
		var pair yaml.Node
		if err := pair.Encode(map[string]any{key: value}); err != nil {
			panic(err)
		}
		mapping.Content = append(mapping.Content, pair.Content...)
	}
}

// caseAt returns the value at a path of keys, or a zero node.
func caseAt(n *yaml.Node, path ...string) *yaml.Node {
	if len(path) == 0 {
		return n
	}
	for key, value := range casePairs(n) {
		if key == path[0] {
			return caseAt(value, path[1:]...)
		}
	}
	return &yaml.Node{}
}

func casePairs(mapping *yaml.Node) iter.Seq2[string, *yaml.Node] {
	return func(yield func(string, *yaml.Node) bool) {
		for i := 0; i+1 < len(mapping.Content); i += 2 {
			if !yield(mapping.Content[i].Value, mapping.Content[i+1]) {
				return
			}
		}
	}
}

// caseCopy copies a tree, writing out its aliases.
func caseCopy(n *yaml.Node) *yaml.Node {
	if n.Alias != nil {
		return caseCopy(n.Alias)
	}
	c := &yaml.Node{Kind: n.Kind, Style: n.Style, Tag: n.Tag, Value: n.Value}
	for _, child := range n.Content {
		c.Content = append(c.Content, caseCopy(child))
	}
	return c
}
