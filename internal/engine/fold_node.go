package engine

import (
	"slices"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

func (e *Engine) applyToNode(n *node, f *journal.Fact) {
	switch f.Kind {
	case journal.NodeStarted, journal.NodeContinued:
		n.placed = true
	case journal.QuestionAsked, journal.ScopeOpened, journal.NodeCalled, journal.NodeEnded:
		n.placed = false
	}
	switch f.Kind {
	case journal.NodeReady:
		n.setStatus(ready, time.Time{})
	case journal.NodeStarted:
		n.setStatus(running, time.Time{})
		if n.startedAt.IsZero() && n != n.scope.verdict {
			n.scope.run.log.started = append(n.scope.run.log.started, n)
		}
		n.started, n.startedAt = true, f.At
		e.setInputs(n, f.Values)
	case journal.NodeFailing:
		e.closeQuestion(n)
		n.failure, n.retryAt = &failure{f.Class, f.Text, f.Via}, time.Time{}
		e.setOutputs(n, f.Values)
	case journal.NodeMerging:
		e.closeQuestion(n)
		n.merging = &journal.Fact{Status: f.Status, Via: f.Via}
		e.setOutputs(n, f.Values)
	case journal.NodeEnded:
		e.closeQuestion(n)
		n.setStatus(f.Status, f.At)
		n.via, n.class, n.reason, n.retryAt, n.callee = f.Via, f.Class, f.Text, time.Time{}, nil
		e.setOutputs(n, f.Values)
		if f.Status == succeeded && n.spec.ladder.Compensation != "" && !n.inCompensation() {
			e.completed = append(e.completed, n)
		}
	case journal.NodeReset:
		e.applyReset(n, f.Via == keepBodies)
	case journal.OutputsEdited:
		e.setOutputs(n, merged(n.outputs, f.Values))
		n.retractEdges()
	case journal.RetryScheduled:
		if n.failure != nil && n.failure.refused() {
			n.outputs = nil // no later fallback may use them
		}
		n.failure, n.retryAt = nil, f.Until
	case journal.FallbackTried:
		n.nextFallback = f.Index + 1
	case journal.Escalated:
		n.escalated = true
	case journal.NodeCalled:
		e.applyCall(n, f)
	case journal.CallReturned:
		n.callee = nil
	case journal.ItemsListed:
		n.items, _ = f.Values["items"].([]any)
	case journal.ScopeOpened:
		e.applyBodyOpened(n, f)
	case journal.FilesChanged, journal.OutputsSaved, journal.ToolCalled:
		e.applyFiles(n, f)
	case journal.AttemptStarted:
		n.applyAttemptStarted(f)
		e.attempted++
	default:
		e.applyToPeople(n, f)
	}
	if n.attempt != nil {
		e.applyToAttempt(n, n.attempt, f)
	}
}

// setStatus keeps the scope's counts in step. finishedAt is zero unless the node has ended.
func (n *node) setStatus(status string, finishedAt time.Time) {
	n.count(-1)
	n.status, n.finishedAt = status, finishedAt
	n.count(+1)
}

func (n *node) count(by int) {
	if n == n.scope.verdict {
		return
	}
	if !n.ended() {
		n.scope.open += by
	}
	if n.busy() {
		n.scope.busy += by
	}
}

func (e *Engine) setInputs(n *node, inputs map[string]any) {
	n.inputs = inputs
	for _, name := range n.spec.redactedInputs() {
		e.sensitive.Add(inputs[name])
	}
}

func (e *Engine) setOutputs(n *node, outputs map[string]any) {
	if outputs == nil {
		return
	}
	n.outputs = outputs
	for _, name := range n.spec.sensitive {
		e.sensitive.Add(outputs[name])
	}
}

func (e *Engine) applyReset(n *node, keep bool) {
	e.closeQuestion(n)
	if n.spec.ladder.Compensation != "" && n.status == succeeded {
		e.completed = without(e.completed, n)
	}
	n.setStatus(pending, time.Time{})
	n.retractEdges()
	n.progress, n.earlier, n.keepBodies = progress{}, len(n.attempts), keep
}

func (n *node) retractEdges() {
	for _, i := range n.spec.out {
		n.scope.setEdge(i, nil)
	}
}

func (e *Engine) applyCall(n *node, f *journal.Fact) {
	callee := n.scope.node(f.Text)
	if callee == nil {
		return
	}
	if !callee.started && !callee.inTrouble() {
		callee.setStatus(ready, time.Time{})
		callee.reason, callee.callers = "", append(callee.callers, n)
		callee.compensating = f.Via == asCompensation
	} else if !callee.ended() {
		callee.callers = append(callee.callers, n)
	}
	if f.Via != asCompensation {
		n.callee, n.calledAs = callee, f.Via
		return
	}
	e.undoing = callee
	for i, other := range slices.Backward(e.completed) {
		if other == n {
			e.completed = e.completed[:i]
			break
		}
	}
	for ; n != nil; n = n.scope.owner {
		n.undone = true
	}
}

func (e *Engine) applyFiles(n *node, f *journal.Fact) {
	for _, file := range f.Files {
		n.files = with(n.files, file, true)
		if f.Kind == journal.OutputsSaved {
			e.savedBy = with(e.savedBy, file, n.spec)
		} else {
			delete(e.savedBy, file)
		}
	}
}

func (e *Engine) applyToPeople(n *node, f *journal.Fact) {
	q := f.Question
	switch f.Kind {
	case journal.CheckpointPassed:
		n.nextCheckpoint = with(n.nextCheckpoint, f.Via, f.Index+1)
	case journal.NoticeSent:
		n.events = append(n.events, ags.HumanEvent{CheckpointID: q.Name, AtStage: q.Stage, Mode: q.Mode, Outcome: "notified", At: f.At})
	case journal.QuestionAsked:
		e.asked = max(e.asked, f.Index)
		n.question, n.shown, e.questions[q.ID] = q, f.Values, n
		n.setStatus(awaitingHuman, time.Time{})
	case journal.QuestionAnswered:
		if n.question == nil {
			return
		}
		stage := n.question.Stage
		e.closeQuestion(n)
		n.events = append(n.events, *f.Human)
		e.answered[n.path()]++
		n.declined = n.declined || stage == stageEscalation
		switch {
		case len(f.Values) == 0:
		case stage == beforeStart:
			e.setInputs(n, merged(n.inputs, f.Values))
		case stage == beforeSideEffects || stage == onCriteriaFailure:
			n.supplied = merged(n.supplied, f.Values)
			fallthrough
		default:
			e.setOutputs(n, merged(n.outputs, f.Values))
		}
	}
}

func (e *Engine) closeQuestion(n *node) {
	if n.question != nil {
		e.effects.Closed = append(e.effects.Closed, n.question.ID)
		delete(e.questions, n.question.ID)
		n.question, n.shown = nil, nil
		n.setStatus(running, time.Time{})
	}
}

func (n *node) applyAttemptStarted(f *journal.Fact) {
	n.attempt = &attempt{Attempt: ags.Attempt{Attempt: f.Index, StartedAt: f.At, Routed: f.Routed, Feedback: f.Text}}
	n.attempts, n.retryAt = append(n.attempts, n.attempt), time.Time{}
	for _, stage := range []string{beforeSideEffects, afterOutputs, onCriteriaFailure} {
		delete(n.nextCheckpoint, stage)
	}
	if n.keepBodies {
		n.keepBodies, n.redo, n.failedBodies = false, slices.Concat(n.redo, n.failedBodies), nil
	} else {
		n.body = body{}
	}
	if n.spec.isLeaf() {
		n.account.charge(tally{executions: 1})
	}
}

func (e *Engine) applyToAttempt(n *node, a *attempt, f *journal.Fact) {
	switch f.Kind {
	case journal.CallReserved:
		a.reserved, a.reservedOn = f.Spend, f.Routed
		a.steps++
		n.account.hold(f.Spend, +1)
	case journal.CallSettled:
		if a.reserved != nil {
			n.account.hold(a.reserved, -1)
		}
		a.reserved = nil
		n.account.charge(tallyOf(f.Spend))
	case journal.ToolCalled:
		n.account.charge(tally{toolCalls: 1})
		a.acted = a.acted || f.Status == "mutating"
	case journal.TranscriptKept:
		a.transcript, _ = f.Values["transcript"].(string)
	case journal.AttemptPaused:
		a.transcript, _ = f.Values["transcript"].(string)
		a.waitingCall, a.callDigest, a.acting = f.Text, f.Via, false
		delete(n.nextCheckpoint, beforeSideEffects)
	case journal.SideEffectsBegan:
		a.acting = true
	case journal.AttemptInterrupted:
		a.mayHaveActed, a.acting, a.acted = a.mayHaveActed || a.acting, false, false
		a.steps, a.toolCalls = 0, 0
		delete(n.nextCheckpoint, beforeSideEffects)
	case journal.OutputsProduced:
		a.produced = true
		e.setOutputs(n, merged(f.Values))
	case journal.OutputsSaved:
		a.saved = true
	case journal.SampleScored:
		a.scores = append(a.scores, *f.Result)
		e.attempted++
		e.sampled[n.path()+"/"+f.Result.ID]++
	case journal.CriterionEvaluated:
		a.results, a.scores = append(a.results, result{*f.Result, f.Index, f.Class == timeout}), nil
	case journal.AttemptEnded:
		a.Status, a.Class, a.Error, a.FinishedAt = f.Status, f.Class, f.Text, f.At
		if n.attempt = nil; f.Status == succeeded {
			a.transcript = "" // only what follows a failure reads it, and a run may have thousands
		}
	}
}
