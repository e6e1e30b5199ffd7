package engine

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// A job is work that the driver is doing. None outlives the process, so
// starting one is no fact.
type job struct {
	id        int
	kind      WorkKind
	startedAt time.Time
	price     *Price
	criterion int
	judge     *ags.Routed
	// shrunkBy is the limit that cut the reserved call's output short, if one did.
	shrunkBy *shortfall
	paused   CallTool
}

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
	case spec.handler != nil && a.waitingCall == "" && n.guardsSideEffects():
		e.recordNode(n, journal.Fact{Kind: journal.AttemptPaused, Text: spec.handler.Command})
	case a.waitingCall != "" && !e.checkpoints(n, beforeSideEffects):
	case e.hasSlot(n):
		e.startWork(n, a)
	}
}

func (n *node) guardsSideEffects() bool {
	return slices.ContainsFunc(n.spec.Human, func(c ags.Checkpoint) bool { return c.At == beforeSideEffects })
}

func (e *Engine) startWork(n *node, a *attempt) {
	work := Work{Kind: HandlerWork, Handler: n.spec.handler}
	if n.spec.handler != nil && n.spec.limits.MaxWallClockSeconds == 0 {
		work.Timeout = defaultCommandTimeout
	}
	if n.spec.handler == nil {
		model, _ := e.routeAttempt(n.spec, len(n.attempts)-n.earlier > 1)
		prompt, ok := e.brief(n, a)
		if !ok {
			return
		}
		tools, _ := e.tools(n.spec)
		work = Work{Kind: AgentWork, Model: model, Prompt: prompt, OutputSchema: n.spec.outputSchema(), Tools: tools}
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
	if work.Kind == AgentWork || work.Kind == JudgeWork {
		n.work.price = e.host.Models[work.Model].Price
	}
	e.working[e.lastWork] = n
	work.ID, work.RunID, work.Path, work.Node = e.lastWork, e.run.ID, n.path(), n.spec.Node
	work.Attempt, work.Inputs, work.Outputs = n.attempt.Attempt.Attempt, n.inputs, n.outputs
	e.effects.Start = append(e.effects.Start, work)
	return n.work
}

func (e *Engine) dropWork(n *node) {
	if n.work != nil {
		delete(e.working, n.work.id)
		n.work = nil
	}
	e.chargeUnsettled(n)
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
	f := journal.Fact{Kind: journal.ToolCalled, Text: c.Summary}
	if c.Denied {
		f.Status = "denied"
	} else if c.Mutating {
		f.Status = "mutating"
	}
	if c.Writes != "" {
		f.Files = []string{c.Writes}
	}
	e.recordNode(n, f)
	e.effects.Replies = append(e.effects.Replies, Reply{Work: c.Work})
}

// accept checks what an attempt produced against the declared outputs. The
// names in implicit count as declared; any others are dropped.
func (e *Engine) accept(n *node, values map[string]any, implicit ...string) {
	e.acceptAs(n, optional(n.spec.outputs, n.spec.collectedAt(afterOutputs)), values, implicit)
}

func (e *Engine) acceptAs(n *node, fields []journal.Field, values map[string]any, implicit []string) {
	values = merged(values, n.supplied)
	outputs, problems := e.bind("output", fields, values, n.spec.sensitive)
	declared := fieldNames(fields)
	for name, v := range values {
		_, supplied := n.supplied[name]
		counts := supplied || slices.Contains(implicit, name) || name == "decision" && n.spec.Decision != nil
		if counts && v != nil && !slices.Contains(declared, name) {
			outputs[name] = v
		}
	}
	if problems != nil {
		e.failWith(n, problems, enterRetry, outputs)
		return
	}
	e.recordNode(n, journal.Fact{Kind: journal.OutputsProduced, Values: outputs})
}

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
	if passed, _ := n.spec.verdictOf(a.results, nil); !passed {
		class, message := a.criteriaFailure()
		e.fail(n, class, message, enterRetry, nil)
		return
	}
	e.end(n, journal.Fact{Status: succeeded})
}
