package kit

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// DefaultTimeout is how long an adapter has for one reply.
const DefaultTimeout = 30 * time.Second

// A Session is an implementation under test. It is safe for concurrent use, and
// starts as many copies of the adapter as that takes.
type Session struct {
	Hello Hello
	// Level is the one that is tested for. It starts as the declared one.
	Level int
	// Traffic makes outcomes keep every line that was exchanged.
	Traffic bool

	start   func() (Adapter, error)
	timeout time.Duration
	mu      sync.Mutex
	idle    []Adapter
}

// Connect starts an adapter and greets it.
func Connect(ctx context.Context, start func() (Adapter, error), timeout time.Duration) (*Session, error) {
	s := &Session{start: start, timeout: timeout}
	a, hello, err := s.greet(ctx)
	if err != nil {
		return nil, err
	}
	s.Hello, s.Level = hello, hello.Level
	s.release(a)
	return s, nil
}

// Close ends the adapters.
func (s *Session) Close() {
	var closing sync.WaitGroup
	for _, a := range s.idle {
		closing.Go(a.Close)
	}
	closing.Wait()
	s.idle = nil
}

func (s *Session) greet(ctx context.Context) (Adapter, Hello, error) {
	hello := Hello{Level: -1}
	a, err := s.start()
	if err != nil {
		return nil, hello, fmt.Errorf("the adapter did not start: %w", err)
	}
	switch _, err = s.exchange(ctx, a, Request{Op: "hello", Protocol: Protocol}, &hello); {
	case err != nil:
	case hello.Protocol != Protocol:
		err = fmt.Errorf("its hello must have protocol: %d", Protocol)
	case hello.Name == "" || hello.Version == "":
		err = errors.New("its hello must have a name and a version")
	case hello.Level < 0 || hello.Level > HighestLevel:
		err = fmt.Errorf("its hello must have a level from 0 to %d", HighestLevel)
	}
	if err != nil {
		a.Close()
		return nil, hello, fmt.Errorf("the adapter did not start: %w%s", err, strings.TrimRight("\n"+a.Log(), "\n"))
	}
	a.Log()
	return a, hello, nil
}

func (s *Session) acquire(ctx context.Context) (a Adapter, err error) {
	s.mu.Lock()
	if last := len(s.idle) - 1; last >= 0 {
		a, s.idle = s.idle[last], s.idle[:last]
	}
	s.mu.Unlock()
	if a == nil {
		a, _, err = s.greet(ctx)
	}
	return a, err
}

func (s *Session) release(a Adapter) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.idle = append(s.idle, a)
}

// exchange sends a request, decodes the reply, and returns both as lines.
func (s *Session) exchange(ctx context.Context, a Adapter, request Request, reply any) (traffic []string, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, s.timeout, fmt.Errorf("the adapter did not reply within %v", s.timeout))
	defer cancel()
	sent, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	traffic = []string{"> " + string(sent)}
	line, err := a.Exchange(ctx, sent)
	if err != nil {
		return traffic, err
	}
	traffic = append(traffic, "< "+string(line))
	err = json.Unmarshal(line, reply)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return traffic, fmt.Errorf("the reply breaks the protocol: its %s cannot be a JSON %s", wrong.Field, wrong.Value)
	} else if err != nil {
		return traffic, fmt.Errorf("the reply is not one line with a JSON object (logs belong on standard error): %q", text.Clip(string(line), 200))
	}
	return traffic, nil
}
