package check

import (
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/source"
)

// decides reports whether the node has the implicit output "decision".
func (n *Node) decides() bool { return n.Type == "decision" || n.Type == "gate" }

// implicit returns the mappings whose keys are outputs without being declared
// as such. They are not all known for a broken node, or an unread child.
func (n *Node) implicit() (mappings []*source.Node, known bool) {
	mappings, known = []*source.Node{n.block().Get("collect"), n.block().Get("outputs_from")}, !n.broken
	if n.Type == "subgraph" && n.block().Get("outputs_from") == nil {
		if n.Body == nil || n.Body.broken || n.Body.unfinished {
			return nil, false
		}
		mappings = append(mappings, n.Body.Tree.Get("outputs"))
	}
	return append(mappings, n.collected(false)...), known
}

// collected returns what checkpoints collect before the node starts, which joins
// its inputs, or else what they collect later, which joins its outputs.
func (n *Node) collected(beforeStart bool) (mappings []*source.Node) {
	for _, checkpoint := range n.Merged.Get("human").List() {
		if (checkpoint.Get("at").Str() == "before_start") == beforeStart {
			mappings = append(mappings, checkpoint.Get("collect"))
		}
	}
	return mappings
}

func (n *Node) hasImplicitOutput(name string) bool {
	mappings, known := n.implicit()
	return !known || name == "decision" && n.decides() || anyHas(mappings, name)
}

// hasOutput gives the benefit of the doubt where the outputs are not known.
func (n *Node) hasOutput(name string) bool {
	return n.Tree.Get("outputs", name) != nil || n.hasImplicitOutput(name)
}

func (n *Node) outputs() (names []string, known bool) {
	mappings, known := n.implicit()
	names = allKeys(append(mappings, n.Tree.Get("outputs")))
	if n.decides() {
		names = append(names, "decision")
	}
	return names, known
}

func (n *Node) markRead(output string) {
	if n.read == nil {
		n.read = map[string]bool{}
	}
	n.read[output] = true
}

// readOutput checks and notes a read of one of a node's outputs.
func (c *checker) readOutput(n *Node, name string, at place) {
	c.search(at.node, len(n.Merged.Get("human").List()))
	if n.hasOutput(name) {
		n.markRead(name)
		return
	}
	n.allRead = true // which one was meant is not known
	c.reportAt("AG206", at, "%q has no output %q%s", n.ID, name, c.hint(name, func() []string {
		names, _ := n.outputs()
		return names
	}))
}

// scopeOutput checks a read of one of the outputs of a graph or fragment.
func (c *checker) scopeOutput(s *Scope, name, code string, at place) {
	if outputs := s.Tree.Get("outputs"); outputs.Get(name) == nil && !s.unfinished {
		c.reportAt(code, at, "%s has no output %q%s", c.describe(s), name, c.hint(name, outputs.Keys))
	}
}

func (c *checker) describe(s *Scope) string {
	switch {
	case s.File != c.file:
		return "the referenced graph"
	case s.isRoot():
		return "the graph"
	}
	return "the fragment"
}

func anyHas(mappings []*source.Node, key string) bool {
	return slices.ContainsFunc(mappings, func(m *source.Node) bool { return m.Get(key) != nil })
}

func allKeys(mappings []*source.Node) (keys []string) {
	for _, m := range mappings {
		keys = append(keys, m.Keys()...)
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}
