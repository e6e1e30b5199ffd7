package acp

import (
	"context"
	"crypto/rand"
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

var missing = regexp.MustCompile(`(?i)no such file|does not exist|cannot find the`)

// answer is an error as the agent gets it. Agents read a file before they make
// it, and need to tell a missing one from a refused one.
func answer(err error) error {
	var failure *harness.Failure
	switch {
	case err == nil:
		return nil
	case !errors.As(err, &failure):
		return sdk.NewRequestCancelled(nil)
	case failure.Class != permissionDenied && missing.MatchString(failure.Message):
		return sdk.NewRequestError(codeNotFound, "Resource not found: "+failure.Message, nil)
	}
	return sdk.NewRequestError(codeInternal, failure.Message, nil)
}

func (s *session) ReadTextFile(ctx context.Context, r sdk.ReadTextFileRequest) (sdk.ReadTextFileResponse, error) {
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
	return sdk.ReadTextFileResponse{Content: strings.Join(lines, "")}, answer(err)
}

func (s *session) WriteTextFile(ctx context.Context, r sdk.WriteTextFileRequest) (sdk.WriteTextFileResponse, error) {
	err := s.within(ctx, "write "+r.Path, func(ctx context.Context) error { return s.limits.WriteFile(ctx, r.Path, r.Content) })
	return sdk.WriteTextFileResponse{}, answer(err)
}

// A terminal is a command that runs for the agent. Its output comes when it ends.
type terminal struct {
	kill   context.CancelFunc
	ended  chan struct{}
	result sdk.TerminalOutputResponse
}

// CreateTerminal must not wait for the command, so a refusal is the command's
// output. The command gets the node's variables, and none that the agent names.
func (s *session) CreateTerminal(_ context.Context, r sdk.CreateTerminalRequest) (sdk.CreateTerminalResponse, error) {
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

func (s *session) TerminalOutput(_ context.Context, r sdk.TerminalOutputRequest) (none sdk.TerminalOutputResponse, _ error) {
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

func (s *session) WaitForTerminalExit(ctx context.Context, r sdk.WaitForTerminalExitRequest) (none sdk.WaitForTerminalExitResponse, _ error) {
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

func (s *session) KillTerminal(_ context.Context, r sdk.KillTerminalRequest) (sdk.KillTerminalResponse, error) {
	t, err := s.terminal(r.TerminalId)
	if err == nil {
		t.kill()
		<-t.ended
	}
	return sdk.KillTerminalResponse{}, err
}

func (s *session) ReleaseTerminal(ctx context.Context, r sdk.ReleaseTerminalRequest) (sdk.ReleaseTerminalResponse, error) {
	_, err := s.KillTerminal(ctx, sdk.KillTerminalRequest{TerminalId: r.TerminalId})
	s.locked(func() { delete(s.terminals, r.TerminalId) })
	return sdk.ReleaseTerminalResponse{}, err
}

// Nobody is there to answer questions, and the capability is not offered.
func (s *session) CreateElicitation(context.Context, sdk.CreateElicitationRequest) (sdk.CreateElicitationResponse, error) {
	return sdk.CreateElicitationResponse{}, sdk.NewMethodNotFound(sdk.ClientMethodElicitationCreate)
}

func (s *session) CompleteElicitation(context.Context, sdk.CompleteElicitationNotification) error {
	return nil
}
