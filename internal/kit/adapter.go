package kit

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/agenticgraph/agentic-graph/internal/proc"
)

const longestReply = 64 << 20

// An Adapter is one copy of an implementation, ready for a request.
type Adapter interface {
	// Exchange sends one line and returns one. After an error, the adapter is
	// not used again.
	Exchange(ctx context.Context, request []byte) (reply []byte, err error)
	// Log returns what the adapter has logged since the last call.
	Log() string
	Close()
}

// Command starts adapters by a shell command.
func Command(script string) func() (Adapter, error) {
	return func() (Adapter, error) {
		p, err := proc.Start(proc.Command{Script: script, Env: os.Environ()})
		if err != nil {
			return nil, err
		}
		a := &process{Process: p, lines: bufio.NewScanner(p.Stdout)}
		a.lines.Buffer(nil, longestReply)
		return a, nil
	}
}

type process struct {
	*proc.Process
	lines *bufio.Scanner
}

func (p *process) Exchange(ctx context.Context, request []byte) ([]byte, error) {
	// Killing it closes its pipes, and so ends a write or a read that hangs.
	defer context.AfterFunc(ctx, func() { p.Kill() })()
	_, _ = p.Stdin.Write(append(request, '\n')) // if it has gone, the read says how
	for p.lines.Scan() {
		if line := p.lines.Text(); line != "" {
			return []byte(line), nil
		}
	}
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case errors.Is(p.lines.Err(), bufio.ErrTooLong):
		return nil, fmt.Errorf("the reply is longer than %d MiB", longestReply>>20)
	}
	return nil, fmt.Errorf("the adapter exited with code %d, without a reply", p.Stop())
}

func (p *process) Log() string { return p.TakeLog() }
func (p *process) Close()      { p.Stop() }

// A Func is an adapter in this process.
type Func func(ctx context.Context, request []byte) ([]byte, error)

// Exchange implements [Adapter]. A call that hangs is left behind.
func (f Func) Exchange(ctx context.Context, request []byte) ([]byte, error) {
	var reply []byte
	done := make(chan error, 1)
	go func() {
		defer func() {
			if r := recover(); r != nil {
				done <- fmt.Errorf("the adapter panicked: %v", r)
			}
		}()
		var err error
		reply, err = f(ctx, request)
		done <- err
	}()
	select {
	case err := <-done:
		return reply, err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// Log implements [Adapter].
func (Func) Log() string { return "" }

// Close implements [Adapter].
func (Func) Close() {}
