package engine

import (
	"fmt"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// resolveEdges settles the outgoing edges of a node that has ended.
func (e *Engine) resolveEdges(n *node) {
	s := n.scope
	for _, i := range n.spec.out {
		if s.edges[i] != nil || s.stopped != "" || s.closed {
			continue
		}
		spec := s.spec.edges[i]
		edge := &journal.Edge{From: spec.from, To: spec.to, Kind: spec.kind, When: spec.when}
		edge.Active = n.status == succeeded
		if spec.kind == "on_failure" {
			edge.Active = n.inTrouble()
		}
		if edge.Active && spec.when != "" {
			holds, ok := e.at(n).test(spec.when)
			if !ok {
				return
			}
			edge.Active, edge.WhenResult = holds, &holds
		}
		edge.Met = edge.Active || spec.kind == "sequence" && n.inTrouble() && s.policy().OnNodeFailure == "continue"
		e.recordScope(s, journal.Fact{Kind: journal.EdgeResolved, Edge: edge})
		e.touch(s.nodes[spec.target])
	}
}

// join makes a pending node ready, or skips it, once its incoming edges allow.
func (e *Engine) join(n *node) {
	incoming := len(n.spec.in)
	needed := incoming
	switch n.spec.Join {
	case "any":
		needed = min(1, incoming)
	case "n_of":
		needed = n.spec.JoinCount
	}
	switch {
	case n.spec.onCall || n == n.scope.verdict:
	case n.scope.closed:
		e.skip(n, "it was added to the graph after its scope had ended")
	case !n.spec.reachable:
		e.skip(n, "no entrypoint leads to it")
	case incoming-n.unmet < needed:
		e.skip(n, n.whyUnjoined(needed))
	case n.met < needed:
	case n.spec.When == "":
		e.recordNode(n, journal.Fact{Kind: journal.NodeReady})
	default:
		if holds, ok := e.at(n).test(n.spec.When); holds {
			e.recordNode(n, journal.Fact{Kind: journal.NodeReady})
		} else if ok {
			e.skip(n, "its when is false: "+n.spec.When)
		}
	}
}

func (e *Engine) skip(n *node, reason string) {
	e.end(n, journal.Fact{Status: skipped, Text: reason})
}

// whyUnjoined names the edges that defeat a join.
func (n *node) whyUnjoined(needed int) string {
	const most = 3
	var causes []string
	for _, i := range n.spec.in {
		edge := n.scope.edges[i]
		if edge == nil || edge.Met {
			continue
		}
		if len(causes) == most {
			causes = append(causes, fmt.Sprintf("%d more", n.unmet-most))
			break
		}
		cause := edge.From + " ended " + n.scope.node(edge.From).status
		if edge.WhenResult != nil {
			cause = "its guard is false"
		}
		causes = append(causes, fmt.Sprintf("the edge %s -> %s is inactive (%s)", edge.From, edge.To, cause))
	}
	reason := strings.Join(causes, "; ")
	if needed < len(n.spec.in) {
		return fmt.Sprintf("it needs %d of its %d incoming edges, and %s", needed, len(n.spec.in), reason)
	}
	return reason
}
