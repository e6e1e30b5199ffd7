package acp

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"sync"
	"time"

	sdk "github.com/coder/acp-go-sdk"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/ceiling"
	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/version"
)

const maxLine = 10 << 20 // the SDK's own limit

// A session is one attempt: one process, and one ACP session with it.
type session struct {
	*agent
	task    *harness.Task
	limits  ceiling.Ceiling
	process *proc.Process
	conn    *sdk.Connection
	offers  sdk.PromptCapabilities
	id      sdk.SessionId

	attempt context.Context
	// ctx ends with the session, and its cause is why.
	ctx context.Context
	end context.CancelCauseFunc
	// busy counts the goroutines that may use the task or the ceiling.
	busy sync.WaitGroup

	mu         sync.Mutex
	transcript transcript
	meter      meter
	// message is what the agent has said since it last did anything else.
	message   []byte
	messageID sdk.MessageId
	prompted  bool
	// refusals say why requests for permission were turned down in this turn.
	refusals  []string
	calls     map[sdk.ToolCallId]*toolCall
	terminals map[sdk.TerminalId]*terminal
	// stray is the last output that was not of the protocol.
	stray string
}

var errOver = errors.New("the attempt is over")

func newSession(ctx context.Context, a *agent, task *harness.Task, limits ceiling.Ceiling, process *proc.Process) *session {
	s := &session{
		agent: a, task: task, limits: limits, process: process, attempt: ctx,
		calls: map[sdk.ToolCallId]*toolCall{}, terminals: map[sdk.TerminalId]*terminal{},
	}
	s.ctx, s.end = context.WithCancelCause(ctx)
	context.AfterFunc(s.ctx, func() { time.AfterFunc(a.grace, func() { process.Kill() }) })
	rest, sink := io.Pipe()
	s.conn = sdk.NewConnection(s.serve, process.Stdin, rest)
	s.conn.SetLogger(slog.New(slog.DiscardHandler))
	s.busy.Go(func() {
		<-s.conn.Done()
		_ = rest.Close()
	})
	s.busy.Go(func() { _ = sink.CloseWithError(s.read(sink)) })
	return s
}

// read takes in the agent's updates, and passes its other messages to the SDK,
// which would hang up on an agent that got a thousand updates ahead of us.
func (s *session) read(rest io.Writer) error {
	lines := bufio.NewScanner(s.process.Stdout)
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		var message struct {
			Method string
			Params json.RawMessage
		}
		var update sdk.SessionNotification
		switch {
		case len(lines.Bytes()) == 0:
		case json.Unmarshal(lines.Bytes(), &message) != nil:
			s.locked(func() { s.stray = lines.Text() })
		case message.Method != sdk.ClientMethodSessionUpdate:
			if _, err := io.WriteString(rest, lines.Text()+"\n"); err != nil {
				return err
			}
		case json.Unmarshal(message.Params, &update) == nil: // others are of a later version
			if said := s.update(update.Update); said != "" && s.task.Stream != nil && s.ctx.Err() == nil {
				s.task.Stream(s.keys.Text(said))
			}
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		s.end(s.failf(modelError, "sent a message of more than %d MiB", maxLine>>20))
	}
	return lines.Err()
}

func (s *session) locked(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}

// open shakes hands and starts the session.
func (s *session) open() error {
	ctx, cancel := context.WithTimeout(s.ctx, s.patience)
	defer cancel()
	fail := func(err error) error {
		if ctx.Err() != nil && s.ctx.Err() == nil {
			return s.failf(transient, "did not open a session within %v; check that its command starts it in ACP mode%s", s.patience, s.strayOutput())
		}
		return s.classify(err, modelError, "did not start")
	}
	hello, err := sdk.SendRequest[sdk.InitializeResponse](s.conn, ctx, sdk.AgentMethodInitialize, sdk.InitializeRequest{
		ProtocolVersion:    sdk.ProtocolVersionNumber,
		ClientInfo:         &sdk.Implementation{Name: "agentic-graph", Version: version.String()},
		ClientCapabilities: sdk.ClientCapabilities{Fs: sdk.FileSystemCapabilities{ReadTextFile: true, WriteTextFile: true}, Terminal: true},
	})
	if err != nil {
		return fail(err)
	}
	if hello.ProtocolVersion != sdk.ProtocolVersionNumber {
		return s.failf(modelError, "speaks version %d of the protocol, and not version %d", hello.ProtocolVersion, sdk.ProtocolVersionNumber)
	}
	opened, err := sdk.SendRequest[sdk.NewSessionResponse](s.conn, ctx, sdk.AgentMethodSessionNew,
		sdk.NewSessionRequest{Cwd: s.limits.Dir(), McpServers: []sdk.McpServer{}})
	if err != nil {
		return fail(err)
	}
	s.offers, s.id = hello.AgentCapabilities.PromptCapabilities, opened.SessionId
	mode, err := s.makeItAsk(ctx, opened)
	if err != nil {
		return fail(err)
	}
	return s.checkMode(mode)
}

// close ends the process and all that is done for it. It returns what cut the
// work short, if anything did.
func (s *session) close() error {
	s.locked(func() { s.end(errOver) })
	s.process.Stop()
	s.busy.Wait()
	if cause := context.Cause(s.ctx); !errors.Is(cause, errOver) {
		return cause
	}
	return nil
}

// enter reports whether the attempt goes on. If so, call busy.Done afterwards.
func (s *session) enter() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return false
	}
	s.busy.Add(1)
	return true
}

// within does something through the ceiling, and returns what to tell the agent.
// An error that is no refusal or fault ends the attempt.
func (s *session) within(ctx context.Context, what string, do func(context.Context) error) error {
	if !s.enter() {
		return errOver
	}
	defer s.busy.Done()
	both, cancel := context.WithCancel(s.ctx)
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()
	err := do(both)
	var failure *harness.Failure
	switch {
	case err == nil:
		s.note("allowed", what)
	case errors.As(err, &failure) && failure.Class == permissionDenied:
		s.note("refused", fmt.Sprintf("%s: %v", what, err))
	case failure != nil:
		s.note("failed", fmt.Sprintf("%s: %v", what, err))
	case both.Err() == nil:
		s.end(err)
	}
	return err
}
