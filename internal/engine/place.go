package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// A place is where an expression stands: it decides what names mean.
type place struct {
	engine *Engine
	scope  *scope
	// node is "self". With a body as the scope it is the container, and the
	// expression can see the container's scope too.
	node *node
	// inputs and outputs stand in for those of the node and the scope, while
	// they are being bound.
	inputs, outputs map[string]any
	// lenient makes an error read as null, where no result matters any more.
	lenient bool
}

func (e *Engine) at(n *node) place { return place{engine: e, scope: n.scope, node: n} }

// atEnd is the final scope of s, as its container sees it.
func (e *Engine) atEnd(s *scope) place { return place{engine: e, scope: s, node: s.owner} }

// eval returns false if an error has stopped the run.
func (p place) eval(source string) (any, bool) {
	v, err := p.engine.program.expression(source).Eval(p)
	if err == nil {
		err = p.engine.program.oversized(v)
	}
	if err != nil && p.lenient {
		return nil, true
	}
	if err != nil {
		return false, p.survives(source, err)
	}
	return v, true
}

// test evaluates a guard. An empty one holds.
func (p place) test(source string) (holds, ok bool) {
	if source == "" {
		return true, true
	}
	v, ok := p.eval(source)
	holds, isBool := v.(bool)
	if ok && !isBool {
		ok = p.survives(source, fmt.Errorf("want true or false, got %s", value.Describe(v)))
	}
	return holds, ok
}

func (p place) render(source string) (string, bool) {
	rendered, errs := p.engine.program.template(source).RenderOr(p, false)
	for _, err := range errs {
		if !p.survives(source, err) {
			return "", false
		}
	}
	return rendered, true
}

// survives applies policy.on_expression_error, and reports whether the run goes on.
func (p place) survives(source string, err error) bool {
	e, s, n := p.engine, p.scope, p.node
	if s.nodes == nil { // before a loop's first iteration
		s = n.scope
	}
	message := fmt.Sprintf("cannot evaluate `%s`: %v", text.Clip(source, 500), err)
	where := s
	if n != nil {
		where = n.scope
	}
	if s.policy().OnExpressionError == "false" || e.run.DryRun {
		e.diagnose(where, n, "RT062", "warning", message+"; taking it as false")
		return true
	}
	e.diagnose(where, n, "RT062", "error", message)
	e.stop(s.document, stopFailed, message)
	e.stop(s, stopFailed, message)
	if n != nil && n.scope.document == s.document && n.busy() {
		e.end(n, journal.Fact{Status: failed, Class: validationError, Text: message})
	}
	return false
}

// peek reads a dotted name without reporting anything.
func (p place) peek(path []string) any {
	v, used, _ := p.Lookup(path)
	for _, key := range path[used:] {
		object, _ := v.(map[string]any)
		v = object[key]
	}
	return v
}

// Lookup implements agx.Env.
func (p place) Lookup(path []string) (any, int, bool) {
	s := p.scope
	switch root := path[0]; root {
	case "graph":
		g := s.spec.document
		return map[string]any{
			"id": g.ID, "title": g.Title, "objective": g.Objective, "version": nonEmpty(g.Version), "description": nonEmpty(g.Description),
		}, 1, true
	case "params":
		if len(path) > 1 {
			return s.param(path[1]), 2, true
		}
		return s.visibleParams(), 1, true
	case "context":
		return merged(s.context), 1, true
	case "attachments":
		attachments := map[string]any{}
		for _, a := range s.spec.document.Attachments {
			attachments[a.Name] = cmp.Or(a.Inline, a.Path, a.URI)
		}
		return attachments, 1, true
	case "outputs":
		return merged(s.outputs, p.outputs), 1, true
	case "nodes":
		return p.lookupNode(path)
	case "self":
		return p.self(), 1, p.node != nil
	case "env":
		return p.env(), 1, true
	default:
		v, ok := s.binding(root)
		return v, 1, ok
	}
}

func nonEmpty(s string) any {
	if s == "" {
		return nil
	}
	return s
}

// enclosing is the next scope whose names a loop or map body sees.
func (s *scope) enclosing() *scope {
	if s.isRun() {
		return nil
	}
	return s.parent()
}

func (s *scope) param(name string) any {
	for ; s != nil; s = s.enclosing() {
		if slices.ContainsFunc(s.spec.params, func(f journal.Field) bool { return f.Name == name }) {
			return s.params[name]
		}
	}
	return nil
}

func (s *scope) visibleParams() map[string]any {
	if s == nil {
		return nil
	}
	return merged(s.enclosing().visibleParams(), s.params)
}

// binding finds the nearest loop or map binding of that name.
func (s *scope) binding(name string) (any, bool) {
	for ; !s.isRun(); s = s.parent() {
		switch m := s.owner.spec.Map; {
		case m == nil && name == "loop":
			loop := map[string]any{"index": float64(s.index), "iteration": float64(s.index + 1)}
			if s.previous != nil {
				loop["previous"] = merged(s.previous.results)
			}
			return loop, true
		case m != nil && name == m.As:
			return s.item, true
		case m != nil && name == cmp.Or(m.IndexAs, "index"):
			return float64(s.index), true
		}
	}
	return nil, false
}

func (p place) env() map[string]any {
	env := map[string]any{}
	if p.node != nil {
		for _, name := range p.node.spec.needs.Environment {
			if v, ok := p.engine.host.Env(name); ok {
				env[name] = v
			}
		}
	}
	return env
}

func (p place) self() map[string]any {
	n := p.node
	if n == nil {
		return nil
	}
	return merged(p.view(n), map[string]any{
		"id": n.spec.ID, "attempt": float64(max(len(n.attempts), 1)), "inputs": merged(n.inputs, p.inputs),
	})
}

func (p place) lookupNode(path []string) (any, int, bool) {
	if len(path) == 1 {
		all := map[string]any{}
		for _, n := range p.scope.nodes {
			all[n.spec.ID] = p.view(n)
		}
		return all, 1, true
	}
	id := path[1]
	if id == "self" {
		return p.self(), 2, p.node != nil
	}
	if _, inBody := p.scope.spec.ranks[id]; inBody && p.scope.nodes == nil {
		return nil, 2, true // before the first iteration
	}
	n := p.scope.node(id)
	if n == nil && p.node != nil {
		n = p.node.scope.node(id)
	}
	if n == nil || id == verdictID {
		return nil, 2, false
	}
	return p.view(n), 2, true
}

// view is what an expression can read of node n.
func (p place) view(n *node) map[string]any {
	view := map[string]any{
		"status":           n.status,
		"attempts":         float64(len(n.attempts)),
		"duration_seconds": n.account.clock.read(p.engine.now).Seconds(),
		"outputs":          map[string]any{},
	}
	if p.seesOutputsOf(n) && n.outputs != nil {
		view["outputs"], view["decision"] = n.outputs, n.outputs["decision"]
	}
	return view
}

// seesOutputsOf keeps outputs that did not pass their criteria from everyone
// but the node itself and those that deal with its failure.
func (p place) seesOutputsOf(n *node) bool {
	reader := p.node
	switch {
	case n.status == succeeded || reader == n:
		return true
	case reader == nil || reader.scope != n.scope:
		return false
	}
	return slices.Contains(reader.callers, n) || n.inTrouble() && slices.ContainsFunc(reader.spec.in, func(i int) bool {
		edge := &n.scope.spec.edges[i]
		return edge.kind == "on_failure" && edge.from == n.spec.ID
	})
}
