package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/agenticgraph/agentic-graph/internal/value"
)

const (
	maxTranscriptFeedback = 64 << 10
	maxBackgroundText     = 4 << 10
)

// A document builds a prompt in Markdown.
type document struct {
	strings.Builder
	texts value.Memo[string]
}

func (d *document) paragraph(text string) {
	if text = strings.TrimSpace(text); text != "" {
		d.WriteString(text + "\n\n")
	}
}

func (d *document) heading(title string) { d.paragraph("## " + title) }

func (d *document) section(title string, paragraphs ...string) {
	if strings.TrimSpace(strings.Join(paragraphs, "")) != "" {
		d.heading(title)
		for _, p := range paragraphs {
			d.paragraph(p)
		}
	}
}

func (d *document) value(name, description string, v any) {
	d.paragraph("### " + name)
	d.paragraph(description)
	d.fence(d.texts.Get(v, value.Text))
	d.WriteString("\n\n")
}

// Fenced sets text off in a fence that nothing inside it can close.
func Fenced(text string) string {
	var d document
	d.fence(text)
	return d.String()
}

func (d *document) fence(text string) {
	fence := "```"
	for rest := text; strings.Contains(rest, fence); {
		rest = rest[strings.Index(rest, fence):]
		after := strings.TrimLeft(rest, "`")
		fence, rest = rest[:len(rest)-len(after)]+"`", after
	}
	d.Grow(len(text) + 2*len(fence) + 1<<10) // with room for the sections that follow
	for _, part := range []string{fence, "\n", strings.TrimSuffix(text, "\n"), "\n", fence} {
		d.WriteString(part)
	}
}

// brief writes all that an agent is told of its task.
func (e *Engine) brief(n *node, a *attempt) (string, bool) {
	spec := n.spec
	instructions, ok := e.at(n).render(spec.Instructions)
	question := ""
	if ok && spec.Decision != nil {
		question, ok = e.at(n).render(spec.Decision.Question)
	}
	if !ok {
		return "", false
	}
	b := document{texts: e.program.texts}
	b.paragraph("# " + spec.Title)
	b.paragraph(spec.Description)
	b.paragraph(instructions)
	if spec.Decision != nil {
		var choices []string
		for _, branch := range spec.Decision.Branches {
			choices = append(choices, fmt.Sprintf("- %s: %s", branch.Label, strings.TrimSpace(branch.Description)))
		}
		b.section("Decision", question, "Give exactly one of these labels as the output `decision`:", strings.Join(choices, "\n"))
	}
	b.section("The larger goal, of which this task is one step", n.scope.spec.document.Objective)
	n.writeInputs(&b)
	e.writeBackground(&b, n)
	for _, skill := range spec.needs.Skills {
		b.section("The skill "+skill, e.host.Skill(skill))
	}
	b.section("Outputs", spec.outputList())
	b.section("How the result is checked", orZero(spec.Success).Summary, spec.criteriaList())
	b.section("Limits", spec.limitList())
	b.section("The previous attempt failed", a.Feedback)
	return strings.TrimSpace(b.String()), true
}

func (n *node) writeInputs(b *document) {
	if len(n.inputs) > 0 {
		b.heading("Inputs")
	}
	described := map[string]string{}
	var names []string
	for _, in := range n.spec.Inputs {
		described[in.Name], names = fmt.Sprintf("(%s) %s", in.Type, in.Description), append(names, in.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(n.inputs)) {
		if described[name] == "" { // collected from a person
			names = append(names, name)
		}
	}
	for _, name := range names {
		if v, ok := n.inputs[name]; ok {
			b.value(name, described[name], v)
		}
	}
}

// writeBackground adds the graph's context and attachments, except for what
// the node has as an input already and what is redacted. Bulky context, such as
// the list that a map runs over, is paid for only by a node that names it.
func (e *Engine) writeBackground(b *document, n *node) {
	background := document{texts: b.texts}
	add := func(name, description string, v any) {
		isInput := slices.ContainsFunc(slices.Collect(maps.Values(n.inputs)), func(in any) bool { return value.Equal(in, v) })
		if !isInput && !e.sensitive.Within(v) {
			background.value(name, description, v)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(n.scope.context)) {
		if v := n.scope.context[name]; !bulky(v) || strings.Contains(n.spec.Description, name) {
			add(name, "", v)
		}
	}
	for _, a := range n.scope.spec.document.Attachments {
		if a.Inline == "" {
			a.Description += " It is found at:"
		}
		add(a.Name, a.Description, cmp.Or(a.Inline, a.Path, a.URI))
	}
	b.section("Background", background.String())
}

func (n *node) attachments() (files []Attachment) {
	said := sync.OnceValue(func() string { return n.spec.Description + n.spec.Instructions + value.JSON(n.inputs) })
	for _, a := range n.scope.spec.document.Attachments {
		if a.Path == "" || a.Inline != "" {
			continue
		}
		files = append(files, Attachment{a.Name, a.Path, strings.Contains(said(), a.Name) || strings.Contains(said(), a.Path)})
	}
	return files
}

func bulky(v any) bool {
	switch v := v.(type) {
	case []any, map[string]any:
		return true
	case string:
		return len(v) > maxBackgroundText
	}
	return false
}

func (n *nodeSpec) outputList() string {
	var lines []string
	for _, out := range n.Outputs {
		line := fmt.Sprintf("- %s (%s): %s", out.Name, out.Type, strings.TrimSpace(out.Description))
		if !or(out.Required, true) {
			line += " Optional."
		}
		if out.MediaType != "" {
			line += " Media type: " + out.MediaType + "."
		}
		if SavesTo(out) != "" {
			line += " Give the text itself; it is saved to " + out.PathHint + " if no file is there."
		} else if out.PathHint != "" {
			line += " Expected at " + out.PathHint + "."
		}
		if out.Example != nil {
			line += " For example: " + value.JSON(out.Example)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func (n *nodeSpec) criteriaList() string {
	var lines []string
	for _, c := range n.criteria() {
		lines = append(lines, fmt.Sprintf("- (%s) %s", cmp.Or(c.Severity, "required"), strings.TrimSpace(c.Description)))
	}
	return strings.Join(lines, "\n")
}

func (n *nodeSpec) limitList() string {
	var lines []string
	if n.limits.MaxAgentSteps > 0 && len(n.needs.Tools) > 0 {
		lines = append(lines, fmt.Sprintf("- At most %d replies, the one with the outputs included.", n.limits.MaxAgentSteps))
	}
	if n.limits.MaxToolCalls != nil && len(n.needs.Tools) > 0 {
		lines = append(lines, fmt.Sprintf("- At most %d tool calls.", *n.limits.MaxToolCalls))
	}
	return strings.Join(lines, "\n")
}

// outputSchema is the JSON Schema of the object that an agent hands back.
func (n *nodeSpec) outputSchema() map[string]any {
	properties, required := map[string]any{}, []any{}
	for _, f := range optional(n.takeoverFields(), n.collectedAt(afterOutputs)) {
		property := merged(value.TypeSchema(f.Type), embedded(f.Schema, "#/properties/"+f.Name))
		property["description"] = strings.TrimSpace(f.Description + " " + value.Text(property["description"]))
		if f.Enum != nil {
			property["enum"] = f.Enum
		}
		if properties[f.Name] = property; f.Required {
			required = append(required, f.Name)
		}
	}
	return map[string]any{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}

// embedded is a schema whose references to itself still hold once it is placed at base.
func embedded(schema map[string]any, base string) map[string]any {
	var rebase func(v any) any
	rebase = func(v any) any {
		switch v := v.(type) {
		case []any:
			items := slices.Clone(v)
			for i := range items {
				items[i] = rebase(items[i])
			}
			return items
		case map[string]any:
			members := make(map[string]any, len(v))
			for key, member := range v {
				if ref, _ := member.(string); key == "$ref" && (ref == "#" || strings.HasPrefix(ref, "#/")) {
					member = base + ref[1:]
				}
				members[key] = rebase(member)
			}
			return members
		}
		return v
	}
	moved := rebase(merged(schema)).(map[string]any)
	delete(moved, "$schema")
	delete(moved, "$id")
	return moved
}

// feedback is what the next attempt is told of the last one.
func (n *node) feedback() string {
	last, mode := n.lastAttempt(), n.spec.retry.Feedback
	if last == nil || mode == "none" {
		return ""
	}
	parts := []string{fmt.Sprintf("Attempt %d failed (%s): %s", last.Attempt.Attempt, last.Class, last.Error)}
	if failed := last.failedCriteria(n.spec); failed != "" && mode != "failure_summary" {
		parts = append(parts, failed)
	}
	if mode == "full_transcript" && last.transcript != "" {
		parts = append(parts, "Its transcript:\n"+Fenced(HeadAndTail(last.transcript, maxTranscriptFeedback)))
	}
	return strings.Join(parts, "\n\n")
}
