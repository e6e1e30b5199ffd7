package engine

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/redact"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// Record returns the run record as it stands, redacted.
func (e *Engine) Record() *ags.Record {
	r := e.recordOf(e.root, value.Memo[any]{})
	r.StartedAt, r.FinishedAt, r.ForkedFrom = e.startedAt, e.finishedAt, e.run.ForkedFrom
	if !e.Finished() {
		r.Status = e.unfinishedStatus()
	}
	return r
}

// Outputs returns the graph's outputs as they are, once they are bound.
func (e *Engine) Outputs() map[string]any { return merged(e.root.outputs) }

// Redact hides the run's sensitive values in text.
func (e *Engine) Redact(text string) string { return e.sensitive.Text(text) }

// RedactTranscript is Redact for the transcript that a fact holds. That of a node
// with a redact output is withheld whole: it has drafts of the value too, which
// nothing would recognise.
func (e *Engine) RedactTranscript(f *journal.Fact, transcript string) string {
	for _, s := range e.scopes[f.Scope] {
		if n := s.node(f.Node); n != nil && len(n.spec.sensitive) > 0 {
			return redact.Mark
		}
	}
	return e.Redact(transcript)
}

// Redactable returns how much of a text that is still growing can be redacted now.
func (e *Engine) Redactable(text string) int { return e.sensitive.Settled(text) }

// Usage is what the run has consumed so far.
func (e *Engine) Usage() ags.Usage { return e.usageOf(e.root.account) }

func (e *Engine) unfinishedStatus() string {
	if e.status == awaitingHuman || len(e.questions) > 0 && e.root.account.clock.workers == 0 {
		return awaitingHuman
	}
	return running
}

func (e *Engine) runID(s *scope) string {
	switch {
	case s.owner == nil:
		return e.run.ID
	case s.instance > 0:
		return e.run.ID + "/" + s.path + "~" + strconv.Itoa(s.instance+1)
	}
	return e.run.ID + "/" + s.path
}

func (e *Engine) recordOf(s *scope, redacted value.Memo[any]) *ags.Record {
	graph, hide := s.spec.document, &e.sensitive
	r := &ags.Record{
		AGSVersion: "1.0", Kind: "AgenticGraphRun", RunID: e.runID(s),
		GraphID: graph.ID, GraphVersion: graph.Version, GraphDigest: graph.digest,
		Harness: e.run.Harness, DryRun: e.run.DryRun,
		Status: e.unfinishedStatus(), StartedAt: s.openedAt,
		Params: hide.NamedOnce(s.params, redacted), Context: hide.NamedOnce(s.context, redacted), Outputs: hide.NamedOnce(s.outputs, redacted),
		Usage:       e.usageOf(s.account),
		Diagnostics: append([]ags.Diagnostic{}, s.log.diagnostics...),
		EdgesTaken:  append([]ags.EdgeTaken{}, s.log.edges...),
	}
	if s.closed {
		r.Status, r.FinishedAt, r.Reason = s.status, s.closedAt, hide.Text(s.reason)
	}
	if s.owner != nil {
		r.ParentRunID = e.runID(s.parent().run)
	}
	for i, d := range r.Diagnostics {
		r.Diagnostics[i].Message = hide.Text(d.Message)
	}
	if v := s.verdict; v != nil && v.lastAttempt() != nil {
		r.GraphSuccess, r.HumanEvents = e.resultsOf(v.spec, v.lastAttempt()), e.eventsOf(v)
	}
	count := 0
	for _, inner := range s.log.scopes {
		count += len(inner.nodes)
	}
	r.Nodes = slices.Grow(r.Nodes, count)
	for _, n := range s.log.started {
		r.Nodes = append(r.Nodes, e.runOf(n, redacted))
	}
	for _, inner := range s.log.scopes {
		for _, n := range inner.nodes {
			if n.startedAt.IsZero() {
				r.Nodes = append(r.Nodes, e.runOf(n, redacted))
			}
		}
	}
	for _, child := range s.log.children {
		r.Children = append(r.Children, e.recordOf(child, redacted))
	}
	return r
}

func (e *Engine) runOf(n *node, redacted value.Memo[any]) ags.NodeRun {
	hide := &e.sensitive
	run := ags.NodeRun{
		NodeID: n.spec.ID, Type: n.spec.kind, Status: n.status, StartedAt: n.startedAt, FinishedAt: n.finishedAt,
		Inputs: hide.NamedOnce(n.hideInputs(), redacted), Outputs: hide.NamedOnce(n.hideOutputs(), redacted),
		Escalated: n.escalated || n.declined, HumanEvents: e.eventsOf(n), Usage: e.usageOf(&n.account),
		Class: n.class, Reason: hide.Text(n.reason), Files: slices.Sorted(maps.Keys(n.files)),
	}
	for i, file := range run.Files {
		run.Files[i] = hide.Text(file)
	}
	if n.scope.path != "" {
		run.ScopePath, run.Instance = n.path(), n.scope.instance
	}
	if n.status == skipped {
		run.SkipReason, run.Reason = run.Reason, ""
	}
	if n.via != stageEscalation && (n.via != succeedDegraded || n.calledAs == asAlternate) {
		run.FallbackUsed = n.via
	}
	if n.spec.Decision != nil || n.spec.Gate != nil {
		run.Decision, _ = n.outputs["decision"].(string)
	}
	switch {
	case !n.started:
	case n.spec.Loop != nil:
		run.Iterations = new(len(n.bodies) - n.openBodies - len(n.failedBodies))
	case n.items != nil:
		run.Items = new(len(n.items))
	case n.spec.Subgraph != nil && len(n.bodies) > 0:
		run.ChildRunID = e.runID(n.bodies[0])
	}
	for _, a := range n.attempts {
		if a.Status == "" { // a record has no status for an attempt that is still open
			continue
		}
		entry := a.Attempt
		entry.Error, entry.Feedback = hide.Text(entry.Error), hide.Text(entry.Feedback)
		entry.Usage, entry.Success = a.spent.usage(a.FinishedAt.Sub(a.StartedAt)), e.resultsOf(n.spec, a)
		run.Attempts = append(run.Attempts, entry)
	}
	return run
}

func (e *Engine) resultsOf(spec *nodeSpec, a *attempt) *ags.CriteriaResults {
	if len(a.results) == 0 {
		return nil
	}
	passed, _ := spec.verdictOf(a.results, nil)
	all := &ags.CriteriaResults{Passed: passed, Mode: cmp.Or(orZero(spec.Success).Mode, "all")}
	for _, r := range a.results {
		r.Evidence, r.Error = e.sensitive.Text(r.Evidence), e.sensitive.Text(r.Error)
		all.Results = append(all.Results, r.CriterionResult)
	}
	return all
}

func (e *Engine) eventsOf(n *node) []ags.HumanEvent {
	events := slices.Clone(n.events)
	for i, event := range events {
		events[i].Note = e.sensitive.Text(event.Note)
	}
	return events
}

func (e *Engine) usageOf(a *account) ags.Usage { return a.spent.usage(a.clock.read(e.now)) }

func (t tally) usage(elapsed time.Duration) ags.Usage {
	return ags.Usage{
		InputTokens: t.input, OutputTokens: t.output, TotalTokens: t.input + t.output, CostUSD: float64(t.microUSD) / 1e6,
		ToolCalls: t.toolCalls, NodeExecutions: t.executions, WallClockSeconds: max(elapsed, 0).Seconds(), Estimated: t.estimated,
	}
}

func (n *node) hideInputs() map[string]any { return hidden(n.inputs, n.spec.redactedInputs()) }

func (n *node) hideOutputs() map[string]any { return hidden(n.outputs, n.spec.sensitive) }

func hidden(values map[string]any, names []string) map[string]any {
	values = merged(values)
	for _, name := range names {
		if _, ok := values[name]; ok {
			values[name] = redact.Mark
		}
	}
	return values
}
