package diff

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/jsonval"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// Two values longer than this together are set one above the other. None is cut,
// since the end of a command matters as much as its start.
const oneLine = 70

// WriteText writes the report for a person.
func (r *Report) WriteText(w io.Writer) error {
	var b strings.Builder
	counts := map[Effect]int{}
	for i, c := range r.Changes {
		if i == 0 || c.Node != r.Changes[i-1].Node {
			if c.Node == "" {
				b.WriteString("The graph\n")
			} else {
				fmt.Fprintf(&b, "Node %s\n", c.Node)
			}
		}
		counts[c.Effect]++
		fmt.Fprintf(&b, "  %-7s  %s: %s\n", c.Effect, text.Line(c.Field), c.describe())
	}
	switch changes := text.Count(len(r.Changes), "change"); {
	case len(r.Changes) == 0:
		b.WriteString("No change in meaning.\n")
	case counts[More] > 0:
		fmt.Fprintf(&b, "\nThe new graph asks for more (%s: %d more, %d maybe).\n", changes, counts[More], counts[Maybe])
	case counts[Maybe] > 0:
		fmt.Fprintf(&b, "\nThe new graph may ask for more (%s: %d maybe).\n", changes, counts[Maybe])
	default:
		fmt.Fprintf(&b, "\nThe new graph asks for no more (%s).\n", changes)
	}
	_, err := io.WriteString(w, text.Safe(b.String()))
	return err
}

func (c Change) describe() string {
	before, after, note := show(c.Old), show(c.New), text.Line(c.Note)
	if c.Old == nil && c.New == nil {
		return note
	}
	if note != "" {
		note = " (" + note + ")"
	}
	switch {
	case c.Old == nil:
		return "added " + after + note
	case c.New == nil:
		return "removed " + before + note
	case len(before)+len(after) > oneLine:
		return fmt.Sprintf("changed%s\n%13s %s\n%13s %s", note, "-", before, "+", after)
	}
	return before + " -> " + after + note
}

var word = regexp.MustCompile(`^[a-zA-Z_][!-~]*$`)

func show(v any) string {
	if s, ok := v.(string); ok && word.MatchString(s) && s != "true" && s != "false" && s != "null" {
		return s
	}
	return jsonval.JSON(v)
}
