package agx

import (
	"fmt"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// An ErrorKind says at which step an expression went wrong.
type ErrorKind string

// The kinds of error.
const (
	Syntax        ErrorKind = "syntax"        // the text is not AGX
	Static        ErrorKind = "static"        // a call that can be seen to be wrong without running it
	Interpolation ErrorKind = "interpolation" // ${{ }} where a bare expression belongs
	Limit         ErrorKind = "limit"         // the text, or a computed value, is too large
	Evaluation    ErrorKind = "evaluation"    // the values at hand do not allow a result
)

// An Error is a problem with an expression or a template.
type Error struct {
	Kind        ErrorKind
	Offset, End int    // the bytes at fault, in the text given to Parse or ParseTemplate
	Message     string // what is wrong, without the position
}

// Error returns the message.
func (e *Error) Error() string {
	return e.Message
}

func errorAt(kind ErrorKind, at Span, format string, args ...any) *Error {
	return &Error{Kind: kind, Offset: at.Start, End: at.End, Message: fmt.Sprintf(format, args...)}
}

// code quotes a piece of source for a message.
func code(s string) string {
	return "`" + text.Line(text.Clip(s, 70)) + "`"
}
