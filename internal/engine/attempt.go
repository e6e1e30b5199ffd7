package engine

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

func (e *Engine) beginAttempt(n *node) {
	if !e.mayExecute(n) {
		return
	}
	f := journal.Fact{Kind: journal.AttemptStarted, Index: len(n.attempts) + 1, Text: n.feedback()}
	if n.spec.usesModel && !e.run.DryRun {
		_, f.Routed = e.routeAttempt(n.spec, n.lastAttempt() != nil)
	}
	e.recordNode(n, f)
}

// carryOn takes an open attempt through its work, the checkpoints on its
// outputs, and its criteria.
func (e *Engine) carryOn(n *node, a *attempt) {
	switch {
	case !a.produced:
		e.produce(n, a)
	case !e.checkpoints(n, afterOutputs):
	case !a.saved && e.save(n):
	case !e.evaluateCriteria(n, a):
	default:
		e.conclude(n, a)
	}
}

func (e *Engine) produce(n *node, a *attempt) {
	switch spec := n.spec; {
	case spec.kind == verdictID:
		e.recordNode(n, journal.Fact{Kind: journal.OutputsProduced, Values: n.scope.outputs})
	case spec.Gate != nil:
		e.openGate(n)
	case spec.body != nil && !e.checkpoints(n, beforeSideEffects): // anything in a body may act
	case spec.Loop != nil:
		e.runLoop(n)
	case spec.Map != nil:
		e.runMap(n)
	case spec.Subgraph != nil:
		e.runSubgraph(n)
	case spec.Decision != nil && !spec.usesModel:
		e.decideByExpression(n)
	case e.run.DryRun:
		if e.checkpoints(n, beforeSideEffects) {
			e.accept(n, spec.dryOutputs())
		}
	case a.waitingCall == "" && n.guardsSideEffects() && e.actsByItself(n) != "":
		e.recordNode(n, journal.Fact{Kind: journal.AttemptPaused, Text: e.actsByItself(n)})
	case a.waitingCall != "" && !e.checkpoints(n, beforeSideEffects):
	case e.hasSlot(n):
		e.startWork(n, a)
	}
}

// actsByItself describes work that cannot be paused at its first side effect,
// and returns "" for any other.
func (e *Engine) actsByItself(n *node) string {
	if n.spec.handler != nil {
		return n.spec.handler.String()
	}
	if model, routed := e.routeOpenAttempt(n); routed != nil && e.host.Models[model].Outside {
		return "the agent " + routed.Model + " starts"
	}
	return ""
}

func (n *node) guardsSideEffects() bool {
	return slices.ContainsFunc(n.spec.Human, func(c ags.Checkpoint) bool { return c.At == beforeSideEffects })
}

// accept checks what an attempt produced against the declared outputs. The
// names in implicit count as declared; any others are dropped.
func (e *Engine) accept(n *node, values map[string]any, implicit ...string) {
	e.acceptAs(n, optional(n.spec.outputs, n.spec.collectedAt(afterOutputs)), values, implicit)
}

func (e *Engine) acceptAs(n *node, fields []journal.Field, values map[string]any, implicit []string) {
	values = merged(values, n.supplied)
	declared := fieldNames(fields)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		_, supplied := n.supplied[name]
		counts := supplied || slices.Contains(implicit, name) || name == "decision" && n.spec.Decision != nil
		if counts && !slices.Contains(declared, name) {
			fields = append(slices.Clip(fields), journal.Field{Name: name, Type: "any"})
		}
	}
	outputs, problems := e.bind("output", fields, values, n.spec.sensitive)
	if problems != nil {
		e.failWith(n, problems, enterRetry, outputs)
		return
	}
	e.recordNode(n, journal.Fact{Kind: journal.OutputsProduced, Values: outputs})
}

// SavesTo returns the file that the harness saves an output to, or "".
func SavesTo(out ags.Output) string {
	if (out.Type == "text" || out.Type == "markdown") && out.PathHint != "" && !strings.HasSuffix(out.PathHint, "/") {
		return path.Clean(out.PathHint)
	}
	return ""
}

// save has text outputs written to their path hints, and reports whether there are any.
func (e *Engine) save(n *node) bool {
	var saves []Save
	for _, out := range n.spec.Outputs {
		if content, ok := n.outputs[out.Name].(string); ok && SavesTo(out) != "" && !e.run.DryRun {
			saves = append(saves, Save{SavesTo(out), content, e.savedBy[SavesTo(out)] == n.spec})
		}
	}
	if saves != nil && e.hasSlot(n) {
		e.issue(n, Work{Kind: SaveWork, Saves: saves})
	}
	return saves != nil
}

// conclude ends an attempt whose criteria have all been evaluated.
func (e *Engine) conclude(n *node, a *attempt) {
	// A checkpoint that could have supplied an output may have been passed over.
	collected := n.spec.collectedAt(afterOutputs)
	awaited := slices.DeleteFunc(slices.Clone(n.spec.outputs), func(f journal.Field) bool { return !collected(f.Name) })
	if _, problems := e.bind("output", awaited, n.outputs, n.spec.sensitive); problems != nil {
		e.failWith(n, problems, enterRetry, nil)
		return
	}
	if passed, _ := n.spec.verdictOf(a.standing(n.spec), nil); !passed {
		class, message := a.criteriaFailure(n.spec)
		e.fail(n, class, message, enterRetry, nil)
		return
	}
	e.end(n, journal.Fact{Status: succeeded})
}
