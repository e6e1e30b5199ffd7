package acp

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/program"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	transient        = "transient"
	modelError       = "model_error"
	permissionDenied = "permission_denied"

	codeAuthRequired = -32000
	codeNotFound     = -32002
	codeInternal     = -32603
)

// Agents pass on their provider's errors as text.
var (
	notSignedIn = regexp.MustCompile(`(?i)\b40[123]\b|unauthori[sz]ed|(invalid|incorrect).{0,3}api.key`)
	passing     = regexp.MustCompile(`(?i)\b(408|429|50[0234]|529)\b|rate.?limit|overloaded|timed out|connection error|ECONN`)
	// hungUp matches the SDK's words for a pipe that has closed.
	hungUp = regexp.MustCompile(`^\{"error":"(peer disconnected|write \|\d)`)
)

func (s *session) failf(class, format string, args ...any) error {
	return &harness.Failure{Class: class, Message: s.keys.Text(s.Model.Name + " " + fmt.Sprintf(format, args...))}
}

func (s *session) excerpt(said string) string { return text.Clip(text.Line(s.keys.Text(said)), 500) }

func (s *session) strayOutput() (clause string) {
	s.locked(func() {
		if s.stray != "" {
			clause = fmt.Sprintf("; it printed %q", s.excerpt(s.stray))
		}
	})
	return clause
}

// classify turns the error of a request into a failure. If the process has
// gone, the class and the words are those given.
func (s *session) classify(err error, goneClass, gone string) error {
	if s.ctx.Err() != nil {
		return context.Cause(s.ctx)
	}
	var reply *sdk.RequestError
	if !errors.As(err, &reply) {
		return s.failf(modelError, "failed: %s", s.excerpt(err.Error()))
	}
	if reply.Code == codeInternal && hungUp.Match(reply.Data) {
		ending := program.Ending(s.process, s.keys)
		return s.failf(goneClass, "%s%s: %s", gone, s.strayOutput(), ending)
	}
	said := strings.TrimSpace(reply.Message + " " + string(reply.Data))
	switch judged := fmt.Sprint(reply.Code, " ", said); {
	case reply.Code == codeAuthRequired, notSignedIn.MatchString(judged):
		return s.failf(permissionDenied, "is not signed in (%s); sign in with the agent itself, or give it its key in env", s.excerpt(said))
	case passing.MatchString(judged):
		return s.failf(transient, "failed: %s", s.excerpt(said))
	}
	return s.failf(modelError, "failed: %s", s.excerpt(said))
}

func (s *session) stopped(reason sdk.StopReason, said string) error {
	switch reason {
	case sdk.StopReasonEndTurn:
		return nil
	case sdk.StopReasonMaxTokens:
		return s.failf(modelError, "was cut off at its limit of tokens")
	case sdk.StopReasonMaxTurnRequests:
		return s.failf("budget_exceeded", "stopped at its own limit of model calls")
	case sdk.StopReasonRefusal:
		return s.failf(modelError, "refused the task: %q", s.excerpt(said))
	}
	return s.failf(modelError, "stopped before it was done, for the reason %q", s.excerpt(string(reason)))
}
