// Package explain says at length what each diagnostic code means.
//
// In the files under codes, an entry is a line "== CODE", some paragraphs, and
// perhaps a line "--" and an example. That is written as a diff, from a graph
// that draws the code to one that does not.
package explain

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/agenticgraph/agentic-graph/internal/diag"
)

//go:embed codes
var files embed.FS

// head has the lines that an example gets unless it has their keys itself.
var head = []string{
	`ags_version: "1.0"`, "kind: AgenticGraph", "id: example", "title: An example",
	"objective: Show one rule.", "constraints: {max_cost_usd: 1}",
}

// An Entry explains one code.
type Entry struct {
	Text string
	// Wrong and Right are whole graphs. A code that only a run can draw has none.
	Wrong, Right string
}

var entries = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	names, _ := fs.Glob(files, "codes/*")
	for _, name := range names {
		data, _ := files.ReadFile(name)
		for _, entry := range strings.Split("\n"+strings.ReplaceAll(string(data), "\r\n", "\n"), "\n== ")[1:] {
			id, body, _ := strings.Cut(entry, "\n")
			all[id] = strings.TrimRight(body, "\n")
		}
	}
	return all
})

// Of returns the entry of a code of the table.
func Of(id string) Entry {
	text, diff, found := strings.Cut(entries()[id], "\n--\n")
	if !found {
		return Entry{Text: text}
	}
	lines := strings.Split(diff, "\n")
	return Entry{text, side(lines, '-'), side(lines, '+')}
}

// side returns one side of a diff, with a comment where each change begins.
func side(diff []string, sign byte) string {
	var graph strings.Builder
	for _, line := range head {
		key, _, _ := strings.Cut(line, " ")
		if !slices.ContainsFunc(diff, func(own string) bool { return strings.HasPrefix(own[2:], key) }) {
			graph.WriteString(line + "\n")
		}
	}
	for i, line := range diff {
		if line[0] == sign && (i == 0 || diff[i-1][0] != sign) {
			graph.WriteString(line[2:] + "  # <--\n")
		} else if line[0] == sign || line[0] == ' ' {
			graph.WriteString(line[2:] + "\n")
		}
	}
	return graph.String()
}

// Page returns all that there is to say of a code, for a terminal.
func Page(code diag.Code) string {
	entry := Of(code.ID)
	page := fmt.Sprintf("%s (%s): %s\n\n%s\n", code.ID, cmp.Or(code.Severity, "severity by policy"), code.Meaning, entry.Text)
	if entry.Wrong != "" {
		page += "\nWrong:\n\n" + indent(entry.Wrong) + "\nRight:\n\n" + indent(entry.Right)
	}
	return page
}

func indent(lines string) string {
	return "    " + strings.ReplaceAll(strings.TrimSuffix(lines, "\n"), "\n", "\n    ") + "\n"
}
