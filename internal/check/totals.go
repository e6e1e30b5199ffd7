package check

import (
	"cmp"
	"math"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/dag"
	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// A Use is the first place in a scope that needs a feature.
type Use struct {
	features.Feature
	At *source.Node
}

func (s *Scope) use(name string, at *source.Node) {
	if at == nil || slices.ContainsFunc(s.Features, func(u Use) bool { return u.Name == name }) {
		return
	}
	if feature, ok := features.Lookup(name); ok {
		s.Features = append(s.Features, Use{feature, at})
		if feature.Level > s.Level {
			s.Level, s.highest = feature.Level, Use{feature, at}
		}
	}
}

// noteFeatures notes all but those of expressions, which are noted as they are
// parsed. What a container runs cannot raise the level above the container's own.
func (s *Scope) noteFeatures() {
	for _, n := range s.sound() {
		tree := n.Merged
		s.use(n.Type, n.Tree)
		s.use("subgraph_ref", tree.Get("subgraph", "ref"))
		s.use("node_when", tree.Get("when"))
		if join := tree.Get("join"); join != nil {
			s.use("join_"+join.Text, join)
		} else if len(n.incoming) > 1 {
			s.use("join_all", n.Tree)
		}
		if n.tier() != "" {
			s.use("tier_routing", n.Tree)
		}
		for _, rung := range []string{"retry", "fallback", "escalation", "compensation"} {
			if at := tree.Get("failure", rung); at != nil && (at.Kind != source.Array || len(at.Items) > 0) {
				s.use(rung, at)
			}
		}
		for _, checkpoint := range tree.Get("human").List() {
			s.use("checkpoint_"+checkpoint.Get("at").Str(), checkpoint)
		}
		s.noteCriteria(tree)
	}
	for _, e := range s.Edges {
		s.use(e.Kind+"_edge", e.at)
	}
	s.noteCriteria(s.Tree)
}

func (s *Scope) noteCriteria(owner *source.Node) {
	for _, criterion := range owner.Get("success", "criteria").List() {
		s.use("criterion_"+criterion.Get("kind").Str(), criterion)
	}
}

func (n *Node) tier() string {
	if n.Type == "task" && n.Tree.Get("x-agsrun-handler") == nil ||
		n.Type == "decision" && n.block().Get("evaluator").Str() != "expression" {
		return cmp.Or(n.Merged.Get("intelligence", "tier").Str(), "standard")
	}
	return ""
}

// saturate caps a count where JSON readers stop being exact. Sums and products
// below that are exact in a float64.
func saturate(count float64) float64 { return min(count, source.MaxExact-1) }

// total works out the tiers, the estimated cost and the worst case.
func (s *Scope) total() {
	worst := 0.0
	for i, runs := range s.runs() {
		n := s.Nodes[i]
		n.Tier = n.tier()
		attempt, bodyCost := 1.0, 0.0
		if n.Body != nil {
			attempt, bodyCost = float64(n.Body.WorstCase), n.Body.Cost
		}
		passes := cmp.Or(n.block().Get("max_iterations"), n.block().Get("max_items")).Num(1)
		attempts := saturate(n.Merged.Get("failure", "retry", "max_attempts").Num(1))
		n.WorstCase = int64(saturate(runs * attempts * passes * attempt))
		n.Cost = n.Tree.Get("estimate", "cost_usd").Num(bodyCost)
		worst = saturate(worst + float64(n.WorstCase))
		s.Cost = min(s.Cost+n.Cost, math.MaxFloat64)
	}
	s.WorstCase = int64(worst)
	if s.Cost < 1e6 {
		s.Cost = math.Round(s.Cost*1e9) / 1e9 // so that 0.1 + 0.2 reads 0.3
	}
}

// runs returns how often each node can start: once if it is reachable, and once
// for each run of a node that calls it. A circle of calls counts one round.
func (s *Scope) runs() []float64 {
	calls, runs := make(dag.Graph, len(s.Nodes)), make([]float64, len(s.Nodes))
	for i, n := range s.Nodes {
		if n.Reachable {
			runs[i] = 1
		}
		for _, target := range n.calls {
			calls.Add(i, target.Index)
		}
	}
	component, sorted := calls.Components()
	for start, end := 0, 0; start < len(sorted); start = end {
		entering := 0.0
		for end = start; end < len(sorted) && component[sorted[end]] == component[sorted[start]]; end++ {
			entering = saturate(entering + runs[sorted[end]])
		}
		for _, i := range sorted[start:end] {
			runs[i] = entering
			for _, target := range calls[i] {
				if component[target] != component[i] {
					runs[target] = saturate(runs[target] + entering)
				}
			}
		}
	}
	return runs
}
