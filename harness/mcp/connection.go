package mcp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync/atomic"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/program"
	"github.com/agenticgraph/agentic-graph/internal/version"
)

type connection struct {
	session *sdk.ClientSession
	process *proc.Process // nil over HTTP
	dead    atomic.Bool
}

func (c *connection) close() {
	if c.process != nil {
		c.process.Stop()
	}
	_ = c.session.Close() // the server may be gone already
}

// use runs f on a live session, until ctx ends or the server is closed.
func use[T any](ctx context.Context, s *Server, f func(context.Context, *sdk.ClientSession) (T, error)) (none T, _ error) {
	work, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.life, cancel)()
	var result T
	// A write to a server that has stopped reading heeds no context.
	done := make(chan error, 1)
	go func() {
		done <- s.attempt(work, func(ctx context.Context, session *sdk.ClientSession) (err error) {
			result, err = f(ctx, session)
			return err
		})
	}()
	select {
	case err := <-done:
		if err == nil {
			return result, nil
		}
		if work.Err() == nil {
			return none, s.shown(err)
		}
	case <-work.Done():
	}
	if ctx.Err() != nil {
		return none, ctx.Err()
	}
	return none, errClosed
}

// attempt tries again only when the server turned the request away for a
// session that it has forgotten.
func (s *Server) attempt(ctx context.Context, f func(context.Context, *sdk.ClientSession) error) error {
	for again := true; ; again = false {
		c, err := s.connection(ctx)
		if err != nil {
			return err
		}
		var forgotten atomic.Bool
		err = f(context.WithValue(ctx, forgottenKey{}, &forgotten), c.session)
		switch {
		case err == nil, ctx.Err() != nil:
		case forgotten.Load():
			if c.dead.Store(true); again {
				continue
			}
		case c.process != nil && brokenPipe(err):
			c.dead.Store(true)
			return fmt.Errorf("the server broke off (%w): %s", err, program.Ending(c.process, s.keys))
		}
		return err
	}
}

func brokenPipe(err error) bool {
	var pipe *fs.PathError
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, sdk.ErrConnectionClosed) || errors.As(err, &pipe)
}

// connection returns the live connection, and makes one if need be.
func (s *Server) connection(ctx context.Context) (c *connection, err error) {
	select {
	case c = <-s.slot:
		defer func() { s.slot <- c }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	switch {
	case s.life.Err() != nil:
		return c, errClosed
	case c == nil:
	case !c.dead.Load():
		return c, nil
	default:
		go c.close() // it waits for the calls under way
	}
	return s.connect(ctx)
}

func (s *Server) connect(ctx context.Context) (c *connection, err error) {
	ctx, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	c, o := new(connection), s.options
	var transport sdk.Transport = &sdk.StreamableClientTransport{Endpoint: o.URL, HTTPClient: o.HTTPClient, DisableStandaloneSSE: true}
	if o.URL == "" {
		if c.process, err = proc.Start(proc.Command{Args: o.Command, Dir: o.Dir, Env: o.Env}); err != nil {
			return nil, err
		}
		transport = &sdk.IOTransport{Reader: c.process.Stdout, Writer: c.process.Stdin}
	}
	// No roots, sampling or elicitation: a server gets nothing from us but calls.
	client := sdk.NewClient(&sdk.Implementation{Name: "agentic-graph", Version: version.String()},
		&sdk.ClientOptions{Capabilities: &sdk.ClientCapabilities{}})
	if c.session, err = client.Connect(ctx, transport, nil); err != nil {
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			err = fmt.Errorf("no answer within %v", s.patience)
		}
		if c.process != nil {
			return nil, fmt.Errorf("the server did not start (%w): %s", err, program.Ending(c.process, s.keys))
		}
		return nil, fmt.Errorf("cannot connect to the server: %w", err)
	}
	go func() {
		_ = c.session.Wait() // the call that it broke has the reason
		c.dead.Store(true)
	}()
	return c, nil
}
