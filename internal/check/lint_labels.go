package check

import (
	"strings"

	"github.com/agenticgraph/agentic-graph/agx"
	"github.com/agenticgraph/agentic-graph/internal/claim"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// labels returns what a decision or gate can decide, or nil where something else
// may supply its "decision".
func (n *Node) labels() []string {
	if mappings, _ := n.implicit(); anyHas(mappings, "decision") || n.fallsBackTo("alternate_node") {
		return nil
	}
	if n.Type == "gate" {
		return []string{"approved", "rejected"}
	}
	return column(n.block().Get("branches"), "label")
}

// unknownLabels finds comparisons of a decision with what it can never be.
func (c *checker) unknownLabels(at site, written *source.Node, p *parsed) {
	if at.scope == nil || p.plain || !strings.Contains(written.Text, "decision") {
		return
	}
	for _, made := range claim.In(p.code) {
		n := at.scope.decider(made.Path, at.node)
		if n == nil {
			continue
		}
		if n.labelSet == nil {
			n.labelSet = map[string]bool{}
			for _, label := range n.labels() {
				n.labelSet[label] = true
			}
		}
		for _, literal := range made.Values {
			if label, _ := literal.Value.(string); label != "" && len(n.labelSet) > 0 && !n.labelSet[label] {
				c.reportAt("LN011", place{written, agx.Span{Start: literal.Start, End: literal.End}},
					"%q never decides %q%s", n.ID, label, c.hint(label, n.labels))
			}
		}
	}
}
