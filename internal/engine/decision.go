package engine

import (
	"fmt"
	"slices"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

func (e *Engine) decideByAgent(n *node, outputs map[string]any) {
	decision := n.spec.Decision
	if label, _ := outputs["decision"].(string); slices.Contains(labels(decision), label) {
		e.accept(n, outputs)
		return
	}
	problem := fmt.Sprintf("the decision must be %s, and was %s", text.List(labels(decision), "or"), value.Describe(outputs["decision"]))
	if decision.DefaultBranch == "" {
		e.fail(n, criteriaFailed, problem, enterRetry, nil)
		return
	}
	e.diagnose(n.scope, n, "RT022", "warning", problem+"; taking the default, "+decision.DefaultBranch)
	e.accept(n, merged(outputs, map[string]any{"decision": decision.DefaultBranch}))
}

func (e *Engine) decideByExpression(n *node) {
	label := n.spec.Decision.DefaultBranch
	for _, branch := range n.spec.Decision.Branches {
		holds, ok := e.at(n).test(branch.When)
		if !ok {
			return
		}
		if holds {
			label = branch.Label
			break
		}
	}
	switch {
	case label != "":
		e.accept(n, map[string]any{"decision": label})
	case e.run.DryRun:
		e.accept(n, n.spec.dryOutputs())
	default:
		e.fail(n, criteriaFailed, "no branch's when is true, and there is no default_branch", enterRetry, nil)
	}
}

func labels(d *ags.Decision) []string {
	all := make([]string, len(d.Branches))
	for i, branch := range d.Branches {
		all[i] = branch.Label
	}
	return all
}
