package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

const defaultMaxDepth = 5

// collected lists the outputs that a container computes from its body.
func (n *nodeSpec) collected() []ags.Binding {
	return slices.Concat(orZero(n.Loop).Collect, orZero(n.Map).Collect, orZero(n.Subgraph).OutputsFrom)
}

func (p place) evalAll(bindings []ags.Binding) (map[string]any, bool) {
	values := make(map[string]any, len(bindings))
	for _, b := range bindings {
		v, ok := p.eval(b.Value)
		if !ok {
			return nil, false
		}
		values[b.Name] = v
	}
	return values, true
}

// openBody starts the container's next body, with params taken from values.
func (e *Engine) openBody(n *node, values map[string]any) {
	if !e.mayOpenBody(n) {
		return
	}
	for s := n.scope.document; ; s = s.parent().document {
		limit := cmp.Or(s.spec.document.limits.MaxSubgraphDepth, defaultMaxDepth)
		if n.scope.depth+1-s.depth > limit {
			e.exceed(n, s.account, budgetExceeded, fmt.Sprintf("the body of %s would pass the run's max_subgraph_depth of %d", n.path(), limit))
			return
		}
		if s == e.root {
			break
		}
	}
	params, problems := e.bind("param", n.spec.body.params, values, n.spec.body.sensitiveParams())
	if problems != nil {
		e.failWith(n, asParamProblems(problems), enterRetry, nil)
		return
	}
	e.recordNode(n, journal.Fact{Kind: journal.ScopeOpened, Index: len(n.bodies), Values: params})
	s := n.bodies[len(n.bodies)-1]
	e.watchScopeTime(s)
	e.touchAll(s)
}

// bodyParams gives each param of a loop or map body the first value that there
// is: its own, the container's input, the enclosing param.
func (n *node) bodyParams(own map[string]any) map[string]any {
	values := map[string]any{}
	for _, f := range n.spec.body.params {
		for _, v := range []any{own[f.Name], n.inputs[f.Name], n.scope.param(f.Name)} {
			if values[f.Name] == nil {
				values[f.Name] = v
			}
		}
	}
	return values
}

// waitsForBody reports whether a container that runs one body at a time must
// wait for it, or has just failed with it.
func (e *Engine) waitsForBody(n *node) bool {
	switch {
	case n.openBodies > 0:
	case len(n.redo) > 0:
		e.reopen(n.redo[0])
	case len(n.failedBodies) > 0:
		e.failWithBody(n, n.failedBodies[0])
	default:
		return false
	}
	return true
}

func (e *Engine) failWithBody(n *node, s *scope) {
	e.fail(n, cmp.Or(s.class, toolError), s.reason, enterRetry, nil)
}

func (e *Engine) acceptResults(n *node, results map[string]any) {
	e.accept(n, results, slices.Collect(maps.Keys(results))...)
}

func (e *Engine) runSubgraph(n *node) {
	switch {
	case e.waitsForBody(n):
	case len(n.bodies) > 0:
		e.acceptResults(n, n.bodies[0].results)
	default:
		if params, ok := e.at(n).evalAll(n.spec.Subgraph.Params); ok {
			e.openBody(n, params)
		}
	}
}

func (e *Engine) runLoop(n *node) {
	if e.waitsForBody(n) {
		return
	}
	loop, done := n.spec.Loop, len(n.bodies)
	var last *scope
	if done > 0 {
		last = n.bodies[done-1]
	} else {
		last = blankScope(n.spec.body, n, 0)
		last.params, _ = e.program.bind("param", n.spec.body.params, n.bodyParams(nil), nil)
	}
	again := done < loop.MaxIterations
	switch {
	case e.run.DryRun:
		again = done == 0
	case loop.Mode == "while" || loop.Mode == "until" && done > 0:
		holds, ok := e.atEnd(last).test(loop.Condition)
		if !ok {
			return
		}
		again = holds == (loop.Mode == "while")
	}
	switch {
	case again && done < loop.MaxIterations:
		e.openBody(n, n.bodyParams(last.carried()))
	case again:
		e.reachCeiling(n, last)
	case done > 0:
		e.acceptResults(n, last.results)
	default:
		at := e.atEnd(last)
		at.lenient = true
		results, _ := at.evalAll(loop.Collect)
		e.acceptAs(n, optional(n.spec.outputs, always), results, slices.Collect(maps.Keys(results)))
	}
}

// carried is what an iteration hands to the next one's params.
func (s *scope) carried() map[string]any {
	values := map[string]any{}
	for _, carry := range s.owner.spec.Loop.Carry {
		v := s.outputs[carry.Name]
		if !slices.Contains(fieldNames(s.spec.outputFields()), carry.Name) {
			for _, n := range s.nodes {
				if n.status == succeeded && n.outputs[carry.Name] != nil {
					v = n.outputs[carry.Name]
				}
			}
		}
		values[carry.Value] = v
	}
	return values
}

func (e *Engine) reachCeiling(n *node, last *scope) {
	loop := n.spec.Loop
	message := fmt.Sprintf("the loop reached max_iterations of %d, and `%s` is still %t", loop.MaxIterations, loop.Condition, loop.Mode == "while")
	if loop.OnMaxIterations == "succeed" {
		e.diagnose(n.scope, n, "RT021", "warning", message)
		e.acceptResults(n, last.results)
		return
	}
	entry := enterRetry
	if loop.OnMaxIterations == "escalate" {
		entry = enterEscalation
	}
	outputs, _ := e.bind("output", n.spec.takeoverFields(), last.results, n.spec.sensitive)
	e.failWith(n, []Problem{{"RT021", message, budgetExceeded}}, entry, outputs)
}

func (e *Engine) runMap(n *node) {
	m := n.spec.Map
	hasRoom := n.openBodies < max(m.MaxParallel, 1)
	switch next := len(n.bodies); {
	case n.items == nil:
		e.listItems(n)
	case len(n.failedBodies) > 0 && cmp.Or(m.OnItemFailure, "fail_fast") == "fail_fast":
		e.failWithBody(n, n.failedBodies[0])
	case hasRoom && len(n.redo) > 0:
		e.reopen(n.redo[0])
	case hasRoom && next < len(n.items):
		e.openBody(n, n.bodyParams(map[string]any{m.As: n.items[next], cmp.Or(m.IndexAs, "index"): float64(next)}))
	case n.openBodies == 0:
		e.gather(n)
	}
}

func (e *Engine) listItems(n *node) {
	m := n.spec.Map
	over, ok := e.at(n).eval(m.Over)
	if !ok {
		return
	}
	items, isArray := over.([]any)
	if !isArray && e.run.DryRun {
		items = []any{placeholder(m.As, nil)}
	} else if !isArray {
		message := fmt.Sprintf("map.over must give an array, and `%s` gave %s", m.Over, value.Describe(over))
		e.failWith(n, []Problem{{"RT025", message, validationError}}, enterRetry, nil)
		return
	}
	if len(items) > m.MaxItems {
		message := fmt.Sprintf("there are %d items, and max_items is %d", len(items), m.MaxItems)
		if m.OnOverLimit != "truncate" {
			e.failWith(n, []Problem{{"RT026", message, validationError}}, enterRetry, nil)
			return
		}
		e.diagnose(n.scope, n, "RT026", "warning", message+"; the rest are left out")
		items = items[:m.MaxItems]
	}
	e.recordNode(n, journal.Fact{Kind: journal.ItemsListed, Values: map[string]any{"items": append([]any{}, items...)}})
}

// gather builds a map's outputs, in the order of its items.
func (e *Engine) gather(n *node) {
	m := n.spec.Map
	results := map[string]any{}
	for _, collect := range m.Collect {
		column := make([]any, len(n.bodies))
		for i, s := range n.bodies {
			column[i] = s.results[collect.Name]
		}
		results[collect.Name] = column
	}
	if good := len(n.bodies) - len(n.failedBodies); m.OnItemFailure == "threshold" && good < m.MinSuccesses && len(n.items) > 0 && !e.run.DryRun {
		message := fmt.Sprintf("%s of %d succeeded, and min_successes is %d", text.Count(good, "item"), len(n.bodies), m.MinSuccesses)
		outputs, _ := e.bind("output", n.spec.takeoverFields(), results, n.spec.sensitive)
		e.fail(n, criteriaFailed, message, enterRetry, outputs)
		return
	}
	e.acceptResults(n, results)
}
