package acp

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/program"
)

const (
	maxTerminals      = 64
	maxTerminalOutput = 1 << 20
	// The exit codes that a shell gives for a command it cannot run, and for one killed.
	cannotRun, killed = 126, 137
)

// serve answers the agent's requests. The SDK's own client would turn down the
// writing of an empty file.
func (s *session) serve(ctx context.Context, method string, params json.RawMessage) (any, *sdk.RequestError) {
	switch method {
	case sdk.ClientMethodSessionRequestPermission:
		return handle(ctx, params, s.requestPermission)
	case sdk.ClientMethodFsReadTextFile:
		return handle(ctx, params, s.readTextFile)
	case sdk.ClientMethodFsWriteTextFile:
		return handle(ctx, params, s.writeTextFile)
	case sdk.ClientMethodTerminalCreate:
		return handle(ctx, params, s.createTerminal)
	case sdk.ClientMethodTerminalOutput:
		return handle(ctx, params, s.terminalOutput)
	case sdk.ClientMethodTerminalWaitForExit:
		return handle(ctx, params, s.waitForTerminalExit)
	case sdk.ClientMethodTerminalKill:
		return handle(ctx, params, s.killTerminal)
	case sdk.ClientMethodTerminalRelease:
		return handle(ctx, params, s.releaseTerminal)
	}
	return nil, sdk.NewMethodNotFound(method)
}

func handle[P, R any](ctx context.Context, params json.RawMessage, do func(context.Context, P) (R, error)) (any, *sdk.RequestError) {
	var request P
	if err := json.Unmarshal(params, &request); err != nil {
		return nil, sdk.NewInvalidParams(err.Error())
	}
	result, err := do(ctx, request)
	return result, answer(err)
}

var missing = regexp.MustCompile(`(?i)no such file|does not exist|cannot find the`)

// answer is an error as the agent gets it. Agents read a file before they make
// it, and need to tell a missing one from a refused one.
func answer(err error) *sdk.RequestError {
	var ready *sdk.RequestError
	var failure *harness.Failure
	switch {
	case err == nil, errors.As(err, &ready):
		return ready
	case !errors.As(err, &failure):
		return sdk.NewRequestCancelled(nil)
	case failure.Class != permissionDenied && missing.MatchString(failure.Message):
		return sdk.NewRequestError(codeNotFound, "Resource not found: "+failure.Message, nil)
	}
	return sdk.NewRequestError(codeInternal, failure.Message, nil)
}

func (s *session) readTextFile(ctx context.Context, r sdk.ReadTextFileRequest) (sdk.ReadTextFileResponse, error) {
	content := ""
	err := s.within(ctx, "read "+r.Path, func(ctx context.Context) (err error) {
		content, err = s.limits.ReadFile(ctx, r.Path)
		return err
	})
	lines := strings.SplitAfter(content, "\n")
	lines = lines[min(max(count(r.Line)-1, 0), len(lines)):]
	if r.Limit != nil {
		lines = lines[:min(count(r.Limit), len(lines))]
	}
	return sdk.ReadTextFileResponse{Content: strings.Join(lines, "")}, err
}

func (s *session) writeTextFile(ctx context.Context, r struct{ Path, Content *string }) (none sdk.WriteTextFileResponse, _ error) {
	if r.Path == nil || r.Content == nil {
		return none, sdk.NewInvalidParams("path and content are needed")
	}
	err := s.within(ctx, "write "+*r.Path, func(ctx context.Context) error { return s.limits.WriteFile(ctx, *r.Path, *r.Content) })
	return none, err
}

// A terminal is a command that runs for the agent. Its output comes when it ends.
type terminal struct {
	kill   context.CancelFunc
	ended  chan struct{}
	result sdk.TerminalOutputResponse
}

// createTerminal must not wait for the command, so a refusal is the command's
// output. The command gets the node's variables, and none that the agent names.
func (s *session) createTerminal(_ context.Context, r sdk.CreateTerminalRequest) (sdk.CreateTerminalResponse, error) {
	line, limit := commandLine(append([]string{r.Command}, r.Args...)), maxTerminalOutput
	if r.Cwd != nil {
		line = inFolder(*r.Cwd, s.limits.Dir(), line)
	}
	if r.OutputByteLimit != nil {
		limit = min(limit, count(r.OutputByteLimit))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.terminals) >= maxTerminals {
		return sdk.CreateTerminalResponse{}, sdk.NewRequestError(codeInternal, "too many terminals are open; release some", nil)
	}
	ctx, kill := context.WithCancel(s.ctx)
	id, t := sdk.TerminalId(rand.Text()), &terminal{kill: kill, ended: make(chan struct{})}
	s.terminals[id] = t
	go func() {
		defer close(t.ended)
		var result proc.Result
		err := s.within(ctx, "run "+line, func(ctx context.Context) (err error) {
			result, err = s.limits.Run(ctx, line)
			return err
		})
		output, code := result.Stdout+result.Stderr, int64(result.ExitCode)
		if failure := new(harness.Failure); errors.As(err, &failure) {
			output, code = output+failure.Message, cannotRun
		} else if err != nil {
			code = killed
		}
		t.result = sdk.TerminalOutputResponse{
			Output: program.Tail(output, limit), Truncated: result.Truncated || len(output) > limit, ExitStatus: &sdk.TerminalExitStatus{ExitCode: &code},
		}
	}()
	return sdk.CreateTerminalResponse{TerminalId: id}, nil
}

func (s *session) terminal(id sdk.TerminalId) (t *terminal, _ error) {
	if s.locked(func() { t = s.terminals[id] }); t == nil {
		return nil, sdk.NewRequestError(codeNotFound, "Resource not found: there is no such terminal", nil)
	}
	return t, nil
}

func (s *session) terminalOutput(_ context.Context, r sdk.TerminalOutputRequest) (none sdk.TerminalOutputResponse, _ error) {
	t, err := s.terminal(r.TerminalId)
	if err != nil {
		return none, err
	}
	select {
	case <-t.ended:
		return t.result, nil
	default:
		return none, nil
	}
}

func (s *session) waitForTerminalExit(ctx context.Context, r sdk.WaitForTerminalExitRequest) (none sdk.WaitForTerminalExitResponse, _ error) {
	t, err := s.terminal(r.TerminalId)
	if err != nil {
		return none, err
	}
	select {
	case <-t.ended:
		return sdk.WaitForTerminalExitResponse{ExitCode: t.result.ExitStatus.ExitCode}, nil
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func (s *session) killTerminal(_ context.Context, r sdk.KillTerminalRequest) (sdk.KillTerminalResponse, error) {
	t, err := s.terminal(r.TerminalId)
	if err == nil {
		t.kill()
		<-t.ended
	}
	return sdk.KillTerminalResponse{}, err
}

func (s *session) releaseTerminal(ctx context.Context, r sdk.ReleaseTerminalRequest) (sdk.ReleaseTerminalResponse, error) {
	_, err := s.killTerminal(ctx, sdk.KillTerminalRequest{TerminalId: r.TerminalId})
	s.locked(func() { delete(s.terminals, r.TerminalId) })
	return sdk.ReleaseTerminalResponse{}, err
}
