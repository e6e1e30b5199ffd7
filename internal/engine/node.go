package engine

import (
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// advance takes the next step in a node's life, if there is one. A step that
// records a fact marks the node, and so brings it back here.
func (e *Engine) advance(n *node) {
	switch {
	case n.ended():
		e.afterEnd(n)
	case e.obeyStop(n):
	case n.merging != nil:
		e.bringBack(n)
	case n.status == pending:
		e.join(n)
	case n.status == ready:
		if e.hasSlot(n) {
			e.start(n)
		}
	case e.outOfTime(n):
	case n.question != nil:
		e.watchQuestion(n)
	case n.failure != nil:
		e.climb(n)
	case n.work != nil:
	case n.attempt != nil:
		e.carryOn(n, n.attempt)
	case e.now.Before(n.retryAt):
		e.wake(n, n.retryAt)
		e.backingOff = append(e.backingOff, n)
	case e.checkpoints(n, beforeStart) && e.hasSlot(n):
		e.beginAttempt(n)
	}
	e.letGo(n)
}

func (e *Engine) afterEnd(n *node) {
	s := n.scope
	if n.countsAgainstScope() && s.policy().OnNodeFailure == "halt" && !s.tolerated() && !s.closed {
		e.stop(s, stopFailed, n.trouble())
	}
	e.resolveEdges(n)
	for _, caller := range n.callers {
		if caller.callee == n {
			e.touch(caller)
		}
	}
	if n == e.undoing {
		e.touchScope(e.root)
	}
}

// tolerated reports whether the scope lies in an item of a map that outlives
// its items' failures.
func (s *scope) tolerated() bool {
	for ; s != s.document; s = s.parent() {
		if m := s.owner.spec.Map; m != nil && m.OnItemFailure != "" && m.OnItemFailure != "fail_fast" {
			return true
		}
	}
	return false
}

// trouble says in one sentence what became of a failed or blocked node.
func (n *node) trouble() string {
	if n.status == blocked {
		return n.path() + " is blocked: " + n.reason
	}
	return n.path() + " failed: " + n.reason
}

// start resolves a node's inputs, once for all of its attempts.
func (e *Engine) start(n *node) {
	if e.block(n, e.obstacles(n.scope.spec, n.spec)) || !e.mayExecute(n) {
		return
	}
	values := make(map[string]any, len(n.spec.Inputs))
	at := e.at(n)
	at.inputs = values
	for i := range n.spec.Inputs {
		in := &n.spec.Inputs[i]
		v, ok := at.input(in)
		if !ok {
			return
		}
		values[in.Name] = v
	}
	fields := optional(n.spec.inputFields(), n.spec.collectedAt(beforeStart))
	inputs, problems := e.bind("input", fields, values, n.spec.redactedInputs())
	e.recordNode(n, journal.Fact{Kind: journal.NodeStarted, Status: n.spec.kind, Values: inputs})
	for _, skill := range n.spec.needs.Skills {
		if e.host.Skill(skill) == "" {
			e.diagnose(n.scope, n, "LN101", "warning", "the skill "+skill+" is not known here, so the brief goes without it")
		}
	}
	if problems != nil {
		e.failWith(n, problems, enterFallback, nil)
	}
}

func (p place) input(in *ags.Input) (any, bool) {
	switch {
	case in.From != "":
		return p.eval(in.From)
	case in.Template != nil:
		return p.render(*in.Template)
	case !bindsImplicitly(in):
		return in.Value, true
	}
	if v := p.scope.param(in.Name); v != nil {
		return v, true
	}
	return p.scope.context[in.Name], true
}

func bindsImplicitly(in *ags.Input) bool {
	_, nullValue := in.Extra["value"]
	return in.From == "" && in.Template == nil && in.Value == nil && !nullValue
}

func (n *nodeSpec) redactedInputs() (names []string) {
	for _, in := range n.Inputs {
		if in.Redact {
			names = append(names, in.Name)
		}
	}
	return names
}

// collectedAt tests whether a checkpoint of that stage may yet supply a name.
func (n *nodeSpec) collectedAt(stage string) func(name string) bool {
	return func(name string) bool {
		return slices.ContainsFunc(n.Human, func(c ags.Checkpoint) bool {
			return c.At == stage && slices.ContainsFunc(c.Collect, func(p ags.Param) bool { return p.Name == name })
		})
	}
}

// fail ends the open attempt, if any, and puts the node on the failure ladder
// at entry. outputs are those that the attempt did produce.
func (e *Engine) fail(n *node, class, message, entry string, outputs map[string]any) {
	e.endAttempt(n, attemptStatus(class), class, message)
	e.recordNode(n, journal.Fact{Kind: journal.NodeFailing, Class: class, Text: message, Via: entry, Values: outputs})
}

func (e *Engine) failWith(n *node, problems []Problem, entry string, outputs map[string]any) {
	e.report(n.scope, n, problems)
	e.fail(n, problems[0].class, strings.Join(messages(problems), "; "), entry, outputs)
}

func (e *Engine) report(s *scope, n *node, problems []Problem) {
	for _, p := range problems {
		e.diagnose(s, n, p.Code, "error", p.Message)
	}
}

func attemptStatus(class string) string {
	if class == timeout || class == budgetExceeded || class == criteriaFailed {
		return class
	}
	return failed
}

// end gives a node its final state, which f describes.
func (e *Engine) end(n *node, f journal.Fact) {
	if f.Status == succeeded && n.hasWorktree() && !e.run.DryRun {
		f.Kind = journal.NodeMerging
		e.recordNode(n, f)
		return
	}
	e.endAsItIs(n, f)
}

func (e *Engine) endAsItIs(n *node, f journal.Fact) {
	if n.hasWorktree() && !e.run.DryRun {
		e.effects.Vacated = append(e.effects.Vacated, Vacated{n.worktrees(), f.Status == succeeded && n.merging != nil})
	}
	e.cancelWork(n)
	switch {
	case f.Status == succeeded:
		e.endAttempt(n, succeeded, "", "")
	case f.Class != "":
		e.endAttempt(n, attemptStatus(f.Class), f.Class, f.Text)
	default:
		e.endAttempt(n, cancelled, "", f.Text)
	}
	f.Kind = journal.NodeEnded
	e.recordNode(n, f)
}

// endAttempt also stops whatever is still going on beneath the attempt.
func (e *Engine) endAttempt(n *node, status, class, message string) {
	if n.attempt == nil {
		return
	}
	e.cancelWork(n)
	e.stopBodies(n, stopCancelled, message)
	e.recordNode(n, journal.Fact{Kind: journal.AttemptEnded, Index: n.attempt.Attempt.Attempt, Status: status, Class: class, Text: message})
}
