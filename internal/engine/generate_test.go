package engine

import (
	"fmt"
	"math/rand/v2"

	"github.com/agenticgraph/agentic-graph/ags"
)

// A generator makes random valid graphs that use every feature of a run.
type generator struct {
	*rand.Rand
	// limited allows budgets and time limits. A crash uses some of those up, so
	// a resumed run may rightly end otherwise under them.
	limited bool
}

func (g generator) one(in int) bool { return g.IntN(in) == 0 }

func (g generator) of(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) graph() *ags.Graph {
	body := g.fragment(0)
	graph := &ags.Graph{
		ID: "random", Title: "t", Objective: "o",
		Entrypoints: body.Entrypoints, Nodes: body.Nodes, Edges: body.Edges, Outputs: body.Outputs, Success: body.Success,
		Constraints: &ags.GraphConstraints{MaxParallelNodes: 1 + g.IntN(4)},
		Policy: &ags.Policy{
			OnNodeFailure: g.of("isolate", "isolate", "continue", "halt"), OnExpressionError: g.of("fail", "false", "false"),
		},
	}
	if g.limited {
		graph.Policy.Resume = g.of("resume_incomplete", "resume_failed", "resume_failed", "restart")
		switch g.IntN(6) {
		case 0:
			graph.Constraints.MaxNodeExecutions = 1 + g.IntN(15)
		case 1:
			graph.Constraints.MaxCostUSD = float64(1+g.IntN(60)) / 1000
		case 2:
			graph.Constraints.MaxTotalTokens = 100 + g.IntN(2000)
		case 3:
			graph.Constraints.MaxWallClockSeconds = float64(1 + g.IntN(20))
		case 4:
			graph.Constraints.MaxSubgraphDepth = 1
		}
	}
	return graph
}

func (g generator) fragment(depth int) *ags.Fragment {
	f := &ags.Fragment{}
	count := 1 + g.IntN(6-2*depth)
	for i := range count {
		n := g.node(fmt.Sprint("n", i), depth)
		incoming := 0
		for j := range i {
			if g.one(i) || j == i-1 && g.one(2) {
				f.Edges = append(f.Edges, g.edge(f.Nodes[j].ID, n.ID))
				incoming++
			}
		}
		if incoming == 0 && (i == 0 || !g.one(8)) {
			f.Entrypoints = append(f.Entrypoints, n.ID)
		}
		if incoming > 0 {
			n.Join = g.of("all", "any", "n_of")
			from := f.Edges[len(f.Edges)-1].From
			n.Inputs = []ags.Input{{Name: "in", Type: "any", Description: "d", From: "nodes." + from + ".outputs.v", Required: new(g.one(5))}}
		}
		if n.Join == "n_of" {
			n.JoinCount = 1 + g.IntN(incoming)
		}
		f.Nodes = append(f.Nodes, n)
	}
	for i := range count {
		g.ladder(f, i, count, depth)
	}
	f.Outputs = []ags.GraphOutput{{Name: "v", Type: "any", Description: "d", From: fmt.Sprintf("nodes.n%d.outputs.v", g.IntN(count)), Required: new(g.one(2))}}
	if g.one(5) {
		f.Success = g.success()
	}
	return f
}

func (g generator) edge(from, to string) ags.Edge {
	edge := ags.Edge{From: from, To: to, Kind: g.of("sequence", "sequence", "sequence", "sequence", "conditional", "on_failure")}
	if edge.Kind == "conditional" {
		edge.When = "nodes." + from + ".outputs.v " + g.of("!= 0", "!= 1", "> 0") // the last fails on all but numbers
	}
	return edge
}

func (g generator) node(id string, depth int) ags.Node {
	n := ags.Node{
		ID: id, Title: "t", Description: "d", Constraints: &ags.Constraints{ConcurrencyGroup: g.of("", "", "", "a", "b"), Isolation: g.of("", "", "", "worktree")},
		Outputs: []ags.Output{{Name: "v", Type: "any", Description: "d", Required: new(!g.one(3))}},
	}
	collect := []ags.Binding{{Name: "v", Value: "nodes.n0.outputs.v"}}
	switch kind := g.IntN(12); {
	case kind == 0:
		n.Type, n.Gate = "gate", &ags.Gate{Mode: g.of("approve", "review", "input", "notify"), OnReject: g.of("fail", "route", "skip_dependents")}
	case kind == 1:
		n.Type, n.Decision = "decision", &ags.Decision{Branches: []ags.Branch{{Label: "yes", Description: "d"}}, DefaultBranch: g.of("", "yes")}
	case kind == 2 && depth < 2:
		n.Type, n.Loop = "loop", &ags.Loop{
			Mode: g.of("while", "until", "repeat"), Condition: "nodes.n0.outputs.v != 0", MaxIterations: 1 + g.IntN(3),
			OnMaxIterations: g.of("fail", "succeed", "escalate"), Collect: collect, Body: g.fragment(depth + 1),
		}
	case kind == 3 && depth < 2:
		n.Type, n.Map = "map", &ags.Map{
			Over: g.of("[]", "[1]", "[1, 2]", "[1, 2, 3]", "[1, 2, 3, 4]"), As: "it", MaxItems: 3, OnOverLimit: g.of("fail", "truncate"),
			MaxParallel: 1 + g.IntN(3), OnItemFailure: g.of("fail_fast", "continue", "threshold"), MinSuccesses: 1, Collect: collect,
			Body: g.fragment(depth + 1),
		}
	case kind == 4 && depth < 2:
		n.Type, n.Subgraph = "subgraph", &ags.Subgraph{Inline: g.fragment(depth + 1)}
	}
	if g.one(4) {
		n.Success = g.success()
	}
	if g.one(12) {
		n.When = g.of("true", "false")
	}
	for g.one(5) {
		n.Human = append(n.Human, ags.Checkpoint{
			At:   g.of(beforeStart, beforeSideEffects, afterOutputs, onCriteriaFailure, onFailure, onEscalation),
			Mode: g.of("approve", "review", "notify"), When: g.of("", "", "false"), TimeoutSeconds: 1000, OnTimeout: g.of("hold", "fail", "escalate"),
		})
	}
	if g.limited && g.one(5) {
		n.Constraints.MaxCostUSD, n.Constraints.MaxWallClockSeconds = float64(1+g.IntN(20))/1000, float64(1+g.IntN(10))
		n.Constraints.MaxToolCalls = new(g.IntN(3))
	}
	return n
}

func (g generator) success() *ags.Success {
	s := &ags.Success{Mode: g.of("all", "any"), EvaluationOrder: g.of("declared", "cheapest_first")}
	for i := range 1 + g.IntN(3) {
		c := ags.Criterion{ID: fmt.Sprint("c", i), Description: "d", Severity: g.of("required", "required", "advisory")}
		switch c.Kind = g.of("command", "human", "llm_judge", "expression"); c.Kind {
		case "command":
			c.Run = fmt.Sprint("check ", g.Uint64())
		case "human":
			c.Prompt = "p"
		case "llm_judge":
			c.Rubric, c.Samples = "r", 1+g.IntN(2)
		default:
			c.Expr = g.of("true", "true", "false")
		}
		s.Criteria = append(s.Criteria, c)
	}
	return s
}

// ladder gives node i a failure block, whose helpers are new nodes or, now and
// then, ones that edges reach too.
func (g generator) ladder(f *ags.Fragment, i, regular, depth int) {
	helper := func(mayShare bool) string {
		if mayShare && g.one(4) {
			return f.Nodes[g.IntN(regular)].ID
		}
		f.Nodes = append(f.Nodes, g.node(fmt.Sprint("h", len(f.Nodes)), depth+1))
		return f.Nodes[len(f.Nodes)-1].ID
	}
	ladder := &ags.Failure{
		Retry:         &ags.Retry{MaxAttempts: 1 + g.IntN(3), RetryOn: []string{g.of("any", "transient")}, Backoff: g.of("none", "fixed")},
		OnExhausted:   g.of("fail", "fail", "skip", "escalate", "succeed_degraded"),
		TimeoutAction: g.of("fail", "retry", "escalate", "partial"),
	}
	for g.one(4) {
		step := ags.Fallback{Strategy: g.of("alternate_node", "degrade_outputs", "human_takeover", "skip", "relax_criteria"), When: g.of("", "", "false")}
		switch {
		case step.Strategy == "alternate_node":
			step.Node = helper(true)
		case step.Strategy == "degrade_outputs":
			step.Outputs = []string{}
		case step.Strategy == "relax_criteria" && f.Nodes[i].Success != nil:
			step.Criteria = []string{"c0"}
		case step.Strategy == "relax_criteria":
			continue
		}
		ladder.Fallback = append(ladder.Fallback, step)
	}
	if g.one(8) {
		ladder.Escalation = &ags.Escalation{To: "node", Node: helper(true)}
	} else if g.one(8) {
		ladder.Escalation = &ags.Escalation{To: "human"}
	}
	if g.one(5) {
		ladder.Compensation = helper(false)
	}
	f.Nodes[i].Failure = ladder
}
