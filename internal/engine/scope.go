package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// A stopKind says why, and how abruptly, a scope ends early.
type stopKind string

// From the mildest up. A harsher stop overrides a milder one.
const (
	stopDraining  stopKind = "draining" // a limit was passed; attempts under way may finish
	stopLimit     stopKind = "limit"
	stopFailed    stopKind = "failed"
	stopCancelled stopKind = "cancelled"
)

var stopOrder = []stopKind{"", stopDraining, stopLimit, stopFailed, stopCancelled}

func (e *Engine) openRoot(params map[string]any) {
	e.record(journal.Fact{Kind: journal.ScopeOpened, Values: params})
	e.preflight()
	e.watchScopeTime(e.root)
	e.touchAll(e.root)
}

func (e *Engine) stop(s *scope, kind stopKind, reason string) {
	if !s.closed && slices.Index(stopOrder, kind) > slices.Index(stopOrder, s.stopped) {
		e.recordScope(s, journal.Fact{Kind: journal.ScopeStopped, Status: string(kind), Text: reason})
		e.touchAll(s)
	}
}

// passLimit stops a run that has met one of its global limits.
func (e *Engine) passLimit(s *scope, kind stopKind, message string) {
	if s.stopped == "" && !s.closed {
		e.diagnose(s, nil, "RT061", "error", message)
	}
	if s.policy().OnNodeFailure == "halt" {
		kind = stopLimit
	}
	e.stop(s, kind, message)
}

func (e *Engine) stopBodies(n *node, kind stopKind, reason string) {
	if n.bodiesStopped == kind {
		return
	}
	n.bodiesStopped = kind
	for i, left := len(n.bodies)-1, n.openBodies; left > 0; i-- {
		if !n.bodies[i].closed {
			e.stop(n.bodies[i], kind, reason)
			left--
		}
	}
}

// obeyStop winds a node down if its scope has stopped, and reports whether it did.
func (e *Engine) obeyStop(n *node) bool {
	s := n.scope
	switch {
	case s.stopped == "" || n.undoes() || s.stopped == stopDraining && n.merging != nil:
		return false
	case s.stopped == stopDraining && n.openBodies > 0:
		e.stopBodies(n, stopDraining, s.stopReason)
	case s.stopped == stopDraining && n.attempt != nil && n.question == nil && (n.work != nil || n.attempt.produced):
		return false
	case n.openBodies > 0:
		e.stopBodies(n, stopCancelled, s.stopReason)
	case n.status == pending && n.spec.onCall:
		e.skip(n, uncalled)
	default:
		e.cancel(n, "", s.stopReason)
	}
	return true
}

func (e *Engine) cancel(n *node, class, reason string) {
	e.end(n, journal.Fact{Status: cancelled, Class: class, Text: reason})
}

func (e *Engine) watchScopeTime(s *scope) {
	if s.account == nil || s.stopped != "" && s.stopped != stopDraining {
		return
	}
	if limit, next := e.overdue(s.account); limit != "" {
		e.passLimit(s, stopLimit, "the run passed its "+limit)
	} else {
		e.arm(&s.wakeAt, timer{at: next, scope: s})
	}
}

// advanceScope takes the next step towards a scope's end. Its nodes are at rest.
func (e *Engine) advanceScope(s *scope) {
	if s.closed {
		e.finish()
		return
	}
	if s.open > 0 || s.verdict != nil && s.verdict.busy() {
		e.watchScopeTime(s)
		if s.busy == 0 && s.stopped == "" {
			e.skipUncalled(s)
		}
		return
	}
	if s.outputs == nil {
		e.bindOutputs(s)
		return
	}
	status, class, reason := s.standing()
	if status == "" && s.verdict != nil && !s.verdict.ended() {
		e.recordNode(s.verdict, journal.Fact{Kind: journal.NodeReady})
		return
	}
	if status == "" {
		status, class, reason = s.afterVerdict()
	}
	results, ok := e.results(s, status)
	if ok {
		e.recordScope(s, journal.Fact{Kind: journal.ScopeClosed, Status: status, Class: class, Text: reason, Values: results})
		e.touch(s.owner)
	}
}

const uncalled = "no node called it"

// skipUncalled ends the nodes that wait to be called, once nobody is left to call them.
func (e *Engine) skipUncalled(s *scope) {
	for _, n := range s.nodes {
		if n.status == pending && n.spec.onCall {
			e.skip(n, uncalled)
		}
	}
}

func (s *scopeSpec) outputFields() (fields []journal.Field) {
	for _, out := range s.Outputs {
		fields = append(fields, field(out.Name, out.Type, out.Description, out.Required, out.Schema))
	}
	return fields
}

func (e *Engine) bindOutputs(s *scope) {
	values := map[string]any{}
	at := place{engine: e, scope: s, outputs: values, lenient: s.stopped != ""}
	for _, out := range s.spec.Outputs {
		v, ok := at.eval(out.From)
		if !ok {
			return
		}
		values[out.Name] = v
	}
	fields := s.spec.outputFields()
	outputs, problems := e.bind("graph output", fields, values, nil)
	e.report(s, nil, slices.DeleteFunc(problems, func(p Problem) bool { return p.class == outputMissing }))
	for i, f := range fields {
		if f.Required && outputs[f.Name] == nil && s.isRun() && s.stopped != stopFailed && s.stopped != stopCancelled {
			e.diagnose(s, nil, "RT041", "error", fmt.Sprintf("the required graph output %s has no value: nothing usable came of %s", f.Name, s.spec.Outputs[i].From))
		}
	}
	e.recordScope(s, journal.Fact{Kind: journal.OutputsBound, Values: outputs})
}

// standing gives the status of a scope whose fate is settled without its success block.
func (s *scope) standing() (status, class, reason string) {
	shortOfSuccess, unbound := failed, ""
	for _, f := range s.spec.outputFields() {
		if f.Required && s.isRun() && s.outputs[f.Name] != nil {
			shortOfSuccess = partial
		} else if f.Required && s.isRun() {
			unbound = cmp.Or(unbound, f.Name)
		}
	}
	if i := slices.IndexFunc(s.nodes, (*node).countsAgainstScope); i >= 0 {
		class, reason = s.nodes[i].class, s.nodes[i].trouble()
	}
	switch {
	case s.stopped == stopCancelled:
		return cancelled, class, s.stopReason
	case s.stopped == stopFailed:
		return failed, cmp.Or(class, validationError), s.stopReason
	case s.stopped != "":
		return shortOfSuccess, budgetExceeded, s.stopReason
	case reason != "":
		return shortOfSuccess, class, reason
	case unbound != "":
		return partial, outputMissing, "the required graph output " + journal.Join(s.path, unbound) + " has no value"
	}
	// A limit of an outer run can cancel a node before this scope hears of it.
	if i := slices.IndexFunc(s.nodes, func(n *node) bool { return n.status == cancelled }); i >= 0 {
		return shortOfSuccess, budgetExceeded, s.nodes[i].reason
	}
	return "", "", ""
}

func (s *scope) afterVerdict() (status, class, reason string) {
	if v := s.verdict; v != nil && v.status != succeeded {
		return failed, v.class, "the graph's own success block failed: " + v.reason
	}
	if i := slices.IndexFunc(s.nodes, (*node).degraded); i >= 0 {
		return partial, "", s.nodes[i].whyDegraded()
	}
	return succeeded, "", ""
}

func (n *node) whyDegraded() string {
	if n.via == succeedDegraded {
		return n.path() + " ended through succeed_degraded"
	}
	return n.bodies[slices.IndexFunc(n.bodies, func(s *scope) bool { return s.status == partial })].reason
}

// results evaluates what the container takes from a body that has ended.
func (e *Engine) results(s *scope, status string) (map[string]any, bool) {
	if s.owner == nil || status != succeeded && status != partial {
		return nil, true
	}
	spec := s.owner.spec
	if spec.Subgraph != nil && spec.Subgraph.OutputsFrom == nil {
		return s.outputs, true
	}
	at := e.atEnd(s)
	at.lenient = s.stopped != ""
	return at.evalAll(spec.collected())
}

// finish compensates, if the run's status calls for that, and then ends the run.
func (e *Engine) finish() {
	switch root := e.root; {
	case !root.closed || e.Finished() || e.undoing != nil && e.undoing.busy():
	case len(e.completed) > 0 && (root.status == failed || root.status == cancelled):
		last := e.completed[len(e.completed)-1]
		e.call(last, last.spec.ladder.Compensation, asCompensation)
		e.touchScope(root)
	default:
		e.record(journal.Fact{Kind: journal.RunFinished, Status: root.status, Text: root.reason})
	}
}

func (s *scope) allNodes() []*node {
	if s.verdict == nil {
		return s.nodes
	}
	return append(slices.Clip(s.nodes), s.verdict)
}

// allScopes lists every scope, each after the one that holds its container.
func (e *Engine) allScopes() (all []*scope) {
	for runs := []*scope{e.root}; len(runs) > 0; runs = runs[1:] {
		all, runs = append(all, runs[0].log.scopes...), append(runs, runs[0].log.children...)
	}
	return all
}
