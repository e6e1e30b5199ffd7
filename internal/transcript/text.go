package transcript

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// Text returns a transcript in a form for people to read, and any other text as
// it is. Only headings start at the margin, so no content can pass for one.
// Control characters stay; [text.Safe] makes the result fit for a terminal.
func Text(raw string) string {
	var t Transcript
	if json.Unmarshal([]byte(raw), &t) != nil || !t.Sound() {
		return raw
	}
	var p page
	p.section(fmt.Sprintf("Brief, to %s (%s)", t.Model, t.Provider), t.Messages[0].Text)
	for _, attachment := range t.Attachments {
		p.section("Attachment "+attachment, "")
	}
	if t.Forgotten > 0 {
		p.section(text.Count(t.Forgotten/2, "turn")+" trimmed, and not kept", "")
	}
	tools, replies := map[string]string{}, t.Forgotten/2
	for i, m := range t.Messages[1:] {
		mark := ""
		if i < t.Hidden {
			mark = trimmed
		}
		switch m.Role {
		case "assistant":
			replies++
			p.section(fmt.Sprintf("Reply %d%s", replies, mark), m.Text)
		case "user":
			p.section("Reminder"+mark, m.Text)
		}
		for _, call := range m.Calls {
			tools[call.ID] = fmt.Sprintf("%s [%s]", call.Name, call.ID)
			p.section("Call "+tools[call.ID], arguments(call))
		}
		for _, result := range m.Results {
			p.result(tools[result.ID], result)
		}
	}
	return p.String()
}

const trimmed = ", later trimmed"

type page struct{ strings.Builder }

func (p *page) section(heading, body string) {
	if p.Len() > 0 {
		p.WriteString("\n")
	}
	p.WriteString(text.Line(heading) + "\n")
	p.WriteString(indent(body, "    "))
}

func (p *page) result(tool string, r Result) {
	heading := "Result of " + tool
	if r.Error {
		heading = "Error from " + tool
	}
	if r.Trimmed != "" {
		if heading += trimmed; r.Text == "" {
			heading += ", and not kept"
		}
	}
	p.section(heading, r.Text)
}

func indent(s, margin string) string {
	var b strings.Builder
	for line := range strings.Lines(strings.TrimRight(s, "\n")) {
		if line = strings.TrimSuffix(line, "\n"); line != "" {
			b.WriteString(margin)
		}
		b.WriteString(line + "\n")
	}
	return b.String()
}

// arguments gives each its own line, and a text of many lines as it would read.
func arguments(call Call) string {
	var fields map[string]json.RawMessage
	if json.Unmarshal([]byte(call.Arguments), &fields) != nil {
		return call.Arguments
	}
	var b bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		var s string
		b.WriteString(name + ":")
		if json.Unmarshal(fields[name], &s) == nil && strings.Contains(s, "\n") {
			b.WriteString("\n" + indent(s, "  "))
			continue
		}
		b.WriteString(" ")
		_ = json.Compact(&b, fields[name]) // it has just been parsed
		b.WriteString("\n")
	}
	return b.String()
}
