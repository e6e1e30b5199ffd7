package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// CheckAnswer says what is wrong with an answer, without taking it.
func (e *Engine) CheckAnswer(a journal.Answer) error {
	n := e.questions[a.Question]
	switch {
	case n == nil:
		return errors.New("that question is no longer open")
	case e.expired(n.question, a.At):
		return fmt.Errorf("the question timed out at %s", n.question.Deadline.Format(time.RFC3339))
	case a.Reject || a.TimedOut:
		return nil
	}
	if _, problems := e.bindAnswer(n, a.Values); problems != nil {
		return errors.New(strings.Join(messages(problems), "; "))
	}
	return nil
}

func (e *Engine) bindAnswer(n *node, values map[string]any) (map[string]any, []Problem) {
	if e.run.DryRun {
		return e.bind("field", n.question.Fields, values, nil)
	}
	return e.program.bindExactly("field", n.question.Fields, values, slices.Concat(n.spec.sensitive, n.spec.redactedInputs()))
}

func (a Answered) happen(e *Engine) {
	n := e.questions[a.Question]
	switch {
	case n == nil:
	case !a.TimedOut && !e.expired(n.question, a.At):
		e.answer(n, a.Answer)
	case e.timeoutApplies(n.question):
		e.timeOut(n)
	default:
		Unattended{a.Question}.happen(e)
	}
}

func (u Unattended) happen(e *Engine) {
	n := e.questions[u.Question]
	if n == nil {
		return
	}
	if e.root.policy().Checkpointing == "none" || n.scope.policy().Checkpointing == "none" {
		const message = "a person is needed, but there is nobody to ask, and policy.checkpointing: none forbids suspending the run"
		e.diagnose(n.scope, n, "RT015", "error", message)
		e.end(n, journal.Fact{Status: failed, Class: permissionDenied, Text: message})
	}
}

// timeoutApplies reports whether silence settles a question. It approves only
// where the operator allows that, and only what needs no values.
func (e *Engine) timeoutApplies(q *journal.Question) bool {
	if q.OnTimeout != "approve" {
		return q.OnTimeout != "hold"
	}
	needsValue := func(f journal.Field) bool { return f.Required && f.Default == nil }
	return e.host.ApproveOnTimeout && !slices.ContainsFunc(q.Fields, needsValue) && q.Stage != stageTakeover && q.Stage != stageEscalation
}

func (e *Engine) expired(q *journal.Question, at time.Time) bool {
	return !q.Deadline.IsZero() && !at.Before(q.Deadline) && e.timeoutApplies(q)
}

func (e *Engine) watchQuestion(n *node) {
	if q := n.question; e.expired(q, e.now) {
		e.timeOut(n)
	} else if q.Deadline.After(e.now) {
		e.wake(n, q.Deadline)
	}
}

func (e *Engine) timeOut(n *node) {
	e.answer(n, journal.Answer{TimedOut: true, Reject: n.question.OnTimeout != "approve"})
}

// answer settles the node's question, and draws the consequences.
func (e *Engine) answer(n *node, a journal.Answer) {
	q := n.question
	var values map[string]any
	var problems []Problem
	if !a.Reject {
		values, problems = e.bindAnswer(n, a.Values)
	}
	event := ags.HumanEvent{CheckpointID: q.Name, AtStage: q.Stage, Mode: q.Mode, Outcome: outcome(q, a), Actor: a.Actor, Note: a.Note, At: e.now}
	if !a.At.IsZero() {
		event.At = a.At
	}
	f := journal.Fact{Kind: journal.QuestionAnswered, Text: q.ID, Human: &event}
	if problems == nil {
		f.Values = values
	}
	e.recordNode(n, f)

	switch {
	case problems != nil && n.failure != nil:
		e.report(n.scope, n, problems)
		e.refused(n, q, journal.Answer{Reject: true, Actor: a.Actor, Note: "the answer did not fit"})
	case problems != nil:
		e.failWith(n, problems, enterRefused, nil)
	case q.Stage == stageCriterion && !n.spec.hasCriterion(q.Index, q.Name, "human"): // an edit came while it waited
	case q.Stage == stageCriterion:
		evidence := cmp.Or(a.Note, verb(a))
		e.judge(n, q.Index, result{timedOut: a.TimedOut && a.Reject, CriterionResult: ags.CriterionResult{Passed: !a.Reject, Evidence: evidence}})
	case a.Reject:
		e.refused(n, q, a)
	case q.Stage == stageGate && n.spec.Gate != nil:
		e.passGate(n, values, "approved")
	case q.Stage == stageTakeover || q.Stage == stageEscalation:
		e.end(n, journal.Fact{Status: succeeded, Via: q.Stage})
	}
}

func outcome(q *journal.Question, a journal.Answer) string {
	switch {
	case a.TimedOut:
		return "timed_out"
	case a.Reject:
		return "rejected"
	case q.Mode == "review" && len(a.Values) > 0:
		return "edited"
	case q.Mode == "input" || len(a.Values) > 0:
		return "provided"
	}
	return "approved"
}

// verb tells an answer in a few words.
func verb(a journal.Answer) string {
	switch {
	case a.TimedOut:
		return "nobody answered in time"
	case a.Reject:
		return "rejected by " + cmp.Or(a.Actor, "a person")
	}
	return "approved by " + cmp.Or(a.Actor, "a person")
}

func (e *Engine) passGate(n *node, values map[string]any, decision string) {
	gate := n.spec.Gate
	implicit := fieldNames(paramFields(gate.Collect))
	if gate.Mode != "input" || gate.OnReject == "route" {
		values, implicit = merged(values, map[string]any{"decision": decision}), append(implicit, "decision")
	}
	e.acceptAs(n, optional(n.spec.outputs, always), values, implicit)
}

// refused follows a rejection, or a timeout that does not approve.
func (e *Engine) refused(n *node, q *journal.Question, a journal.Answer) {
	class, entry, message := permissionDenied, enterRefused, verb(a)
	if a.Note != "" {
		message += ": " + a.Note
	}
	if q.Stage != stageGate {
		message = "at " + q.Stage + ", " + message
	}
	if a.TimedOut {
		class = timeout
		if q.OnTimeout == "escalate" {
			entry = enterRefusedEscalation
		}
	}
	rejected, onReject := map[string]any(nil), ""
	if q.Stage == stageGate && !a.TimedOut {
		rejected, onReject = map[string]any{"decision": "rejected"}, orZero(n.spec.Gate).OnReject
	}
	switch {
	case q.Stage == stageTakeover || q.Stage == stageEscalation: // the ladder goes on
	case q.Stage == onFailure || q.Stage == onEscalation:
		e.end(n, journal.Fact{Status: failed, Class: orZero(n.failure).class, Text: orZero(n.failure).message + "; " + message})
	case q.Stage == afterOutputs && !a.TimedOut:
		e.fail(n, criteriaFailed, message, enterSentBack, nil)
	case onReject == "route":
		e.end(n, journal.Fact{Status: succeeded, Values: rejected})
	case onReject == "skip_dependents":
		e.endAttempt(n, failed, class, message)
		e.end(n, journal.Fact{Status: skipped, Text: message, Values: rejected})
	default:
		e.fail(n, class, message, entry, rejected)
	}
}
