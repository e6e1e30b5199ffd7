package engine

import (
	"cmp"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// A job is work that the driver is doing. Starting one is no fact: it ends with
// the process, or passes to the next engine in a [Handover].
type job struct {
	id        int
	kind      WorkKind
	startedAt time.Time
	price     *Price
	model     *ags.Routed
	criterion int
	judge     *ags.Routed
	// shrunkBy is the limit that cut the reserved call's output short, if one did.
	shrunkBy *shortfall
	paused   CallTool
}

func (e *Engine) startWork(n *node, a *attempt) {
	work := Work{Kind: HandlerWork, Handler: n.spec.handler}
	if n.spec.handler != nil && n.spec.limits.MaxWallClockSeconds == 0 {
		work.Timeout = n.spec.handler.defaultTimeout()
	}
	if n.spec.handler == nil {
		model, _ := e.routeOpenAttempt(n)
		prompt, ok := e.brief(n, a)
		if !ok {
			return
		}
		tools, _ := e.tools(n.spec)
		work = Work{Kind: AgentWork, Model: model, Prompt: prompt, OutputSchema: n.spec.outputSchema(), Tools: tools}
		work.Attachments, work.Confidential = n.attachments(), len(n.spec.sensitive) > 0
		if a.waitingCall != "" {
			work.Transcript = a.transcript
		}
	}
	if a.waitingCall != "" {
		e.recordNode(n, journal.Fact{Kind: journal.SideEffectsBegan})
	}
	e.issue(n, work)
}

func (e *Engine) issue(n *node, work Work) *job {
	e.lastWork++
	n.work = &job{id: e.lastWork, kind: work.Kind, startedAt: e.now}
	if work.callsModel() {
		m := e.host.Models[work.Model]
		n.work.price, n.work.model = m.Price, &ags.Routed{Provider: m.Provider, Model: m.Name}
	}
	e.working[e.lastWork] = n
	work.ID, work.RunID, work.Path, work.Node = e.lastWork, e.run.ID, n.path(), n.spec.Node
	work.Attempt, work.Inputs, work.Outputs = orZero(n.attempt).Attempt.Attempt, n.inputs, n.outputs
	work.Worktrees, work.NoNode = n.worktrees(), n == n.scope.verdict
	e.effects.Start = append(e.effects.Start, work)
	return n.work
}

func (e *Engine) cancelWork(n *node) {
	if n.work != nil {
		e.effects.Cancel = append(e.effects.Cancel, n.work.id)
	}
	e.dropWork(n)
}

func (e *Engine) dropWork(n *node) {
	if n.work != nil {
		delete(e.working, n.work.id)
		n.work = nil
	}
	if n.attempt != nil {
		e.chargeUnsettled(n)
	}
}

func (d Done) happen(e *Engine) {
	n := e.working[d.Work]
	if n == nil {
		return
	}
	job := n.work
	e.dropWork(n)
	switch job.kind {
	case CheckWork:
		e.checked(n, job, d)
	case JudgeWork:
		e.scored(n, job, d)
	case MergeWork:
		e.broughtBack(n, d)
	case SaveWork:
		e.recordNode(n, journal.Fact{Kind: journal.OutputsSaved, Files: d.Files})
		if d.Error != "" {
			e.diagnose(n.scope, n, "LN103", "warning", d.Error)
		}
	default:
		e.worked(n, job, d)
	}
}

func (e *Engine) worked(n *node, job *job, d Done) {
	if len(d.Files) > 0 {
		e.recordNode(n, journal.Fact{Kind: journal.FilesChanged, Files: d.Files})
	}
	transcript := map[string]any{"transcript": d.Transcript}
	if d.Paused && job.paused.Summary != "" {
		e.recordNode(n, journal.Fact{Kind: journal.AttemptPaused, Text: job.paused.Summary, Via: job.paused.Digest, Values: transcript})
		return
	}
	if d.Transcript != "" {
		e.recordNode(n, journal.Fact{Kind: journal.TranscriptKept, Values: transcript})
	}
	switch {
	case d.Class != "" || d.Paused:
		e.fail(n, cmp.Or(d.Class, modelError), d.Error, enterRetry, nil)
	case n.spec.Decision != nil:
		e.decideByAgent(n, d.Outputs)
	default:
		e.accept(n, d.Outputs)
	}
}

func (c CallTool) happen(e *Engine) {
	n := e.working[c.Work]
	if n == nil || !e.mayCallTool(n) {
		return
	}
	a := n.attempt
	approved := a.acted || a.acting && a.callDigest == c.Digest
	if c.Mutating && !approved && n.guardsSideEffects() {
		n.work.paused = c
		e.effects.Replies = append(e.effects.Replies, Reply{Work: c.Work, Pause: true})
		return
	}
	f := journal.Fact{Kind: journal.ToolCalled, Text: c.Summary, Via: c.Tool, Index: n.account.spent.toolCalls + 1}
	if c.Denied {
		f.Status = "denied"
	} else if c.Mutating {
		f.Status = "mutating"
	}
	if c.Writes != "" {
		f.Files = []string{c.Writes}
	}
	e.recordNode(n, f)
	e.effects.Replies = append(e.effects.Replies, Reply{Work: c.Work, Call: f.Index})
}

func (r ToolReturned) happen(e *Engine) {
	if n := e.working[r.Work]; n != nil {
		e.recordNode(n, journal.Fact{Kind: journal.ToolReturned, Via: r.Tool, Index: r.Call, Class: r.Class})
	}
}
