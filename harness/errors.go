package harness

import (
	"fmt"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// The errors of a store, for use with errors.Is.
var (
	ErrNotFound = journal.ErrNotFound
	ErrExists   = journal.ErrExists
	ErrOwned    = journal.ErrOwned
)

// A RefusedError says why nothing was run, or why an answer was not taken. A
// graph that is not valid gives an *ags.InvalidError instead.
type RefusedError struct {
	// Code is the standard's code for the first reason, such as AG303, if it has one.
	Code    string
	Reasons []string
}

func (e *RefusedError) Error() string { return strings.Join(e.Reasons, "\n") }

// refuse formats one reason, and lists details beneath it.
func refuse(code string, details []string, format string, args ...any) *RefusedError {
	reason := fmt.Sprintf(format, args...)
	if code != "" {
		reason = code + ": " + reason
	}
	for _, detail := range details {
		reason += "\n  " + strings.ReplaceAll(strings.TrimSpace(detail), "\n", "\n    ")
	}
	return &RefusedError{Code: code, Reasons: []string{reason}}
}

func aboutRun(id string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("run %s: %w", id, err)
}
