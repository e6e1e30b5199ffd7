package ags

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A Finding is one thing that validation has to say about a document.
type Finding struct {
	// Code is one of the standard's (AG114) or a lint of ours (LN001).
	Code string `json:"code"`
	// Severity is "error", "warning" or "info". Only errors stop a run.
	Severity string `json:"severity"`
	Message  string `json:"message"`
	// Pointer is the JSON Pointer of the value at fault.
	Pointer string `json:"pointer"`
	// File is the name of the document.
	File string `json:"file,omitempty"`
	// Lines and columns count from 1, and a column counts characters. The end
	// is just past the text at fault.
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"end_line"`
	EndColumn int `json:"end_column"`
}

// String returns "file:line:column: severity CODE: message", on one line.
func (f Finding) String() string {
	return fmt.Sprintf("%s:%d:%d: %s %s: %s", text.Line(f.File), f.Line, f.Column, f.Severity, f.Code, text.Line(f.Message))
}

// An InvalidError says that a text does not parse, or that a graph has errors.
type InvalidError struct {
	// Findings holds at least one error, and any warnings and lints as well.
	Findings []Finding
	// Source is the text that they point into.
	Source []byte
}

// Error lists the findings that are errors, one to a line.
func (e *InvalidError) Error() string {
	var lines []string
	for _, f := range e.Findings {
		if isError(f) {
			lines = append(lines, f.String())
		}
	}
	return strings.Join(lines, "\n")
}

func isError(f Finding) bool { return f.Severity == diag.Error }

// invalid returns an InvalidError if one of the findings is an error.
func (d *Document) invalid(found []Finding) error {
	if !slices.ContainsFunc(found, isError) {
		return nil
	}
	return &InvalidError{found, d.data}
}

// findings gives problems their lines and columns, and sorts them by those.
func findings(file *source.File, problems []diag.Problem) []Finding {
	var found []Finding
	for _, p := range problems {
		start, end := file.Pos(p.Span.Start), file.Pos(p.Span.End)
		found = append(found, Finding{p.Code, p.Severity, p.Message, p.Pointer, file.Name, start.Line, start.Column, end.Line, end.Column})
	}
	slices.SortStableFunc(found, func(a, b Finding) int {
		return cmp.Or(a.Line-b.Line, a.Column-b.Column, strings.Compare(a.Code, b.Code))
	})
	return found
}
