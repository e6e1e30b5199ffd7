package engine

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// The stages at which a person is brought in.
const (
	beforeStart       = "before_start"
	beforeSideEffects = "before_side_effects"
	afterOutputs      = "after_outputs"
	onCriteriaFailure = "on_criteria_failure"
	onFailure         = "on_failure"
	onEscalation      = "on_escalation"

	stageGate       = "gate"
	stageCriterion  = "criterion"
	stageTakeover   = "human_takeover"
	stageEscalation = "escalation"
)

// defaultPrompts say what a yes means, at a checkpoint whose author did not.
var defaultPrompts = map[string]string{
	beforeStart:       "May this node start?",
	beforeSideEffects: "May this node start to change things?",
	afterOutputs:      "Are these outputs acceptable?",
	onCriteriaFailure: "The attempt did not meet its criteria. May it be retried, if its failure policy allows?",
	onEscalation:      "May this failure be escalated?",
	onFailure:         "Nothing else worked. May the node end as its on_exhausted says? A no fails it.",
}

// An exhibit is something shown along with a question.
type exhibit struct {
	label string
	value any
}

func exhibitsOf(prefix string, values map[string]any) (exhibits []exhibit) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		exhibits = append(exhibits, exhibit{prefix + name, values[name]})
	}
	return exhibits
}

// present completes a question, and returns the fact that carries it.
func (n *node) present(kind journal.Kind, q journal.Question, exhibits []exhibit) journal.Fact {
	q.Path, q.Title, q.Prompt = n.path(), n.spec.Title, strings.TrimSpace(q.Prompt)
	var shown map[string]any
	for _, x := range exhibits {
		if _, repeated := shown[x.label]; !repeated && x.value != "" {
			q.Shown, shown = append(q.Shown, x.label), with(shown, x.label, x.value)
		}
	}
	return journal.Fact{Kind: kind, Question: &q, Values: shown}
}

func (e *Engine) notify(n *node, q journal.Question, exhibits []exhibit) {
	e.recordNode(n, n.present(journal.NoticeSent, q, exhibits))
}

// ask makes the node wait for a person, for at most seconds if that is not zero.
func (e *Engine) ask(n *node, q journal.Question, seconds float64, exhibits []exhibit) {
	policy := n.scope.policy()
	q.ID, q.Ordinal = "q"+strconv.Itoa(e.asked+1), e.answered[n.path()]+1
	q.OnTimeout = cmp.Or(q.OnTimeout, policy.OnHumanTimeout, "hold")
	if seconds = cmp.Or(seconds, policy.DefaultHumanTimeoutSeconds); seconds > 0 && q.OnTimeout != "hold" {
		q.Deadline = e.now.Add(Seconds(seconds))
	}
	f := n.present(journal.QuestionAsked, q, exhibits)
	f.Index = e.asked + 1
	e.recordNode(n, f)
	if e.run.DryRun {
		required := slices.DeleteFunc(slices.Clone(q.Fields), func(f journal.Field) bool { return !f.Required })
		e.answer(n, journal.Answer{Values: placeholders(required), Actor: "dry run"})
	}
}

// checkpoints takes the next of a stage's checkpoints, or reports that all are passed.
func (e *Engine) checkpoints(n *node, stage string) (passed bool) {
	for i := n.nextCheckpoint[stage]; i < len(n.spec.Human); i++ {
		if c := &n.spec.Human[i]; c.At == stage {
			e.checkpoint(n, i, c)
			return false
		}
	}
	return true
}

func (e *Engine) checkpoint(n *node, i int, c *ags.Checkpoint) {
	applies, ok := e.at(n).test(c.When)
	q := journal.Question{Stage: c.At, Name: c.ID, Mode: c.Mode, Roles: c.Roles, OnTimeout: c.OnTimeout}
	if applies {
		q.Prompt, ok = e.at(n).render(c.Prompt)
	}
	if !ok {
		return
	}
	e.recordNode(n, journal.Fact{Kind: journal.CheckpointPassed, Via: c.At, Index: i})
	if !applies {
		return
	}
	exhibits := exhibitsOf("outputs.", n.hideOutputs())
	editable := n.spec.takeoverFields()
	switch c.At {
	case beforeStart:
		exhibits, editable = exhibitsOf("inputs.", n.hideInputs()), n.spec.inputFields()
	case beforeSideEffects:
		exhibits, editable = []exhibit{{"about to run", n.attempt.waitingCall}}, nil
		if n.attempt.mayHaveActed {
			q.Prompt = cmp.Or(q.Prompt, defaultPrompts[c.At]) + "\nThis was approved before and then interrupted, so it may have acted already."
		}
	case onCriteriaFailure, onFailure, onEscalation:
		exhibits = append(n.failureExhibits(), exhibits...)
	}
	if c.Mode == "notify" || !or(c.Required, true) {
		e.notify(n, q, exhibits)
		return
	}
	q.Prompt = cmp.Or(q.Prompt, defaultPrompts[c.At])
	q.Fields = paramFields(c.Collect)
	if c.Mode == "review" {
		q.Fields = withEditable(q.Fields, editable)
	}
	e.ask(n, q, c.TimeoutSeconds, exhibits)
}

// withEditable adds fields that a person may overwrite, and may leave alone.
func withEditable(fields, editable []journal.Field) []journal.Field {
	asked := fieldNames(fields)
	for _, f := range editable {
		if f.Required, f.Default = false, nil; !slices.Contains(asked, f.Name) {
			fields = append(fields, f)
		}
	}
	return fields
}

func (n *node) failureExhibits() []exhibit {
	a := orZero(n.lastAttempt())
	return []exhibit{{"failure", n.failure.class + ": " + n.failure.message}, {"failed criteria", a.failedCriteria(n.spec)}}
}

func (e *Engine) openGate(n *node) {
	gate := n.spec.Gate
	prompt, ok := e.at(n).render(gate.Prompt)
	if !ok {
		return
	}
	var exhibits []exhibit
	if gate.Present == nil {
		exhibits = exhibitsOf("inputs.", n.hideInputs())
	}
	for _, source := range gate.Present {
		v, ok := e.at(n).eval(source)
		if !ok {
			return
		}
		exhibits = append(exhibits, exhibit{strings.TrimSpace(source), v})
	}
	q := journal.Question{
		Stage: stageGate, Mode: gate.Mode, Prompt: cmp.Or(prompt, n.spec.Description), Roles: gate.Roles, OnTimeout: gate.OnTimeout,
	}
	if gate.Mode == "notify" {
		e.notify(n, q, exhibits)
		e.acceptAs(n, optional(n.spec.outputs, always), nil, nil)
		return
	}
	q.Fields = paramFields(gate.Collect)
	for _, f := range n.spec.outputs {
		if slices.Contains(fieldNames(q.Fields), f.Name) {
			continue
		}
		if gate.Mode == "review" {
			f.Required, f.Default = false, n.underReview(f, exhibits)
		}
		q.Fields = append(q.Fields, f)
	}
	e.ask(n, q, gate.TimeoutSeconds, exhibits)
}

// underReview is the value of a review gate's output when nobody edits it: the
// input or exhibit of that name, or else the only exhibit.
func (n *node) underReview(output journal.Field, exhibits []exhibit) any {
	v := n.inputs[output.Name]
	for _, x := range exhibits {
		if v == nil && (strings.HasSuffix(x.label, "."+output.Name) || len(exhibits) == 1 && len(n.spec.outputs) == 1) {
			v = x.value
		}
	}
	if value.CheckType(output.Type, v) != nil {
		return nil
	}
	return v
}

func (e *Engine) askCriterion(n *node, i int, c *ags.Criterion) {
	if prompt, ok := e.at(n).render(c.Prompt); ok {
		q := journal.Question{Stage: stageCriterion, Name: c.ID, Index: i, Mode: "approve", Prompt: prompt, Roles: c.Roles}
		e.ask(n, q, c.TimeoutSeconds, append([]exhibit{{"criterion", c.Description}}, exhibitsOf("outputs.", n.hideOutputs())...))
	}
}

// askToTakeOver has a person stand behind a failing node, and supply the
// outputs that it lacks.
func (e *Engine) askToTakeOver(n *node, stage, prompt string) {
	has := func(name string) bool { return n.outputs[name] != nil }
	q := journal.Question{Stage: stage, Mode: "input", Prompt: prompt, Fields: optional(n.spec.takeoverFields(), has)}
	if stage == stageEscalation {
		escalation := orZero(n.spec.ladder.Escalation)
		q.Roles, q.Channel = escalation.Roles, escalation.Channel
		if !slices.ContainsFunc(q.Fields, func(f journal.Field) bool { return f.Required }) {
			q.Mode = "approve"
		}
	}
	e.ask(n, q, 0, append(n.failureExhibits(), exhibitsOf("outputs.", n.hideOutputs())...))
}

// takeoverFields are all the outputs that other nodes may expect of this one.
func (n *nodeSpec) takeoverFields() []journal.Field {
	fields := slices.Clone(n.outputs)
	if n.Decision != nil {
		choice := journal.Field{Name: "decision", Type: "string", Description: "The branch to take.", Required: true}
		for _, label := range labels(n.Decision) {
			choice.Enum = append(choice.Enum, label)
		}
		fields = append(fields, choice)
	}
	var implicit []journal.Field
	for _, b := range n.collected() {
		implicit = append(implicit, journal.Field{Name: b.Name, Type: "any"})
	}
	return withEditable(fields, append(implicit, paramFields(orZero(n.Gate).Collect)...))
}

// An Open question waits for an answer.
type Open struct {
	journal.Question
	// Values holds what is shown, redacted, under the labels in Shown.
	Values map[string]any
}

// Questions returns the open questions, in the order asked.
func (e *Engine) Questions() []Open {
	ids := slices.SortedFunc(maps.Keys(e.questions), func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	open := make([]Open, len(ids))
	for i, id := range ids {
		open[i] = e.Question(id)
	}
	return open
}

// Question returns one that is open.
func (e *Engine) Question(id string) Open {
	return e.Show(e.questions[id].question, e.questions[id].shown)
}

// IsOpen reports whether a question still waits.
func (e *Engine) IsOpen(id string) bool { return e.questions[id] != nil }

// Show makes a question or a notice fit for a person's eyes.
func (e *Engine) Show(q *journal.Question, shown map[string]any) Open {
	open := Open{*q, e.sensitive.Named(shown)}
	open.Prompt, open.Fields = e.sensitive.Text(q.Prompt), slices.Clone(q.Fields)
	for i, f := range open.Fields {
		open.Fields[i].Default = e.sensitive.Value(f.Default)
	}
	return open
}
