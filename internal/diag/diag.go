// Package diag is the table of diagnostic codes: the standard's, and our lints.
package diag

import (
	"slices"
	"strconv"

	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// The severities.
const (
	Error   = "error"
	Warning = "warning"
	Info    = "info"
)

// A Code is one kind of diagnostic.
type Code struct {
	ID string
	// Severity is empty for a run-time code whose severity depends on the graph's policy.
	Severity string
	Meaning  string
}

// A Group is the codes of one stage.
type Group struct {
	Title string
	Codes []Code
}

// Lookup finds a code.
func Lookup(id string) (Code, bool) {
	for _, g := range Groups {
		if i := slices.IndexFunc(g.Codes, func(c Code) bool { return c.ID == id }); i >= 0 {
			return g.Codes[i], true
		}
	}
	return Code{}, false
}

// A Problem is a diagnostic at its place in a file.
type Problem struct {
	Code     string
	Severity string
	Message  string
	Pointer  string
	Span     source.Span
}

// New returns a problem with the usual severity of its code.
func New(id, message, pointer string, span source.Span) Problem {
	code, _ := Lookup(id)
	return Problem{id, code.Severity, message, pointer, span}
}

// Names lists some names in a message: `"a", "b" or "c"`.
func Names(names []string, conjunction string) string {
	const most = 12
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, strconv.Quote(name))
	}
	if len(names) > most {
		quoted = append(quoted, strconv.Itoa(len(names)-most)+" more")
	}
	return text.List(quoted, conjunction)
}
