// Package mcp connects to servers of the Model Context Protocol, over standard
// input and output or over streamable HTTP.
package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/program"
	"github.com/agenticgraph/agentic-graph/internal/redact"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	// patience is how long a server has to connect, and to list its tools.
	patience = time.Minute
	maxPages = 1000
	maxTools = 10_000
	maxError = 4 << 10
)

var errClosed = errors.New("the connection to the server has been closed")

// Options say how to reach a server: by Command or by URL.
type Options struct {
	// Command is a program and its arguments. It runs in Dir, unconfined, with
	// Env (NAME=value) as its whole environment.
	Command []string
	Dir     string
	Env     []string

	// URL is a streamable HTTP endpoint. Headers go to its origin alone.
	URL     string
	Headers map[string]string
	// HTTPClient is nil for [http.DefaultClient]. Its CheckRedirect is not used:
	// a redirect is followed only within the origin.
	HTTPClient *http.Client
}

// A Server is a [harness.MCPServer]. It connects at first use, and again after
// the server has died. A call that may have reached a tool is never repeated.
type Server struct {
	options  Options
	keys     *redact.Set
	patience time.Duration
	life     context.Context
	end      context.CancelCauseFunc
	// slot holds the connection, or nil, whenever nobody is looking at it.
	slot chan *connection
}

// New checks the options. It starts nothing.
func New(o Options) (*Server, error) {
	o.Command, o.Env, o.Headers = slices.Clone(o.Command), slices.Clone(o.Env), maps.Clone(o.Headers)
	var hidden []string
	var err error
	switch {
	case (len(o.Command) == 0) == (o.URL == ""):
		err = errors.New("an MCP server needs either a command or a URL")
	case o.URL == "" && len(o.Headers) > 0:
		err = errors.New("headers go with a URL, not with a command")
	case o.URL == "":
		err = program.Check(o.Command, o.Env)
	default:
		o.HTTPClient, hidden, err = httpClient(o)
	}
	if err != nil {
		return nil, err
	}
	s := &Server{options: o, keys: program.Keys(o.Env, hidden...), patience: patience, slot: make(chan *connection, 1)}
	s.life, s.end = context.WithCancelCause(context.Background())
	s.slot <- nil
	return s, nil
}

// Tools lists the server's tools.
func (s *Server) Tools(ctx context.Context) ([]harness.Tool, error) {
	return use(ctx, s, func(ctx context.Context, session *sdk.ClientSession) (tools []harness.Tool, err error) {
		ctx, cancel := context.WithTimeout(ctx, s.patience)
		defer cancel()
		if offers := session.InitializeResult().Capabilities; offers == nil || offers.Tools == nil {
			return nil, nil
		}
		for pages, cursor := 0, ""; pages < maxPages && len(tools) <= maxTools; pages++ {
			page, err := session.ListTools(ctx, &sdk.ListToolsParams{Cursor: cursor})
			if err != nil {
				return nil, err
			}
			for _, t := range page.Tools {
				if t != nil && t.Name != "" {
					tools = append(tools, toolOf(t))
				}
			}
			if cursor = page.NextCursor; cursor == "" {
				return tools, nil
			}
		}
		return nil, errors.New("the server's list of tools does not end")
	})
}

// Call calls a tool, for as long as ctx allows. Text past 256 KiB is cut, and
// content that is not text is described.
func (s *Server) Call(ctx context.Context, tool string, arguments json.RawMessage) (harness.MCPResult, error) {
	if arguments = bytes.TrimSpace(arguments); len(arguments) == 0 || string(arguments) == "null" {
		arguments = json.RawMessage("{}")
	}
	if arguments[0] != '{' || !json.Valid(arguments) {
		return harness.MCPResult{}, errors.New("the arguments are not a JSON object")
	}
	result, err := use(ctx, s, func(ctx context.Context, session *sdk.ClientSession) (*sdk.CallToolResult, error) {
		return session.CallTool(ctx, &sdk.CallToolParams{Name: tool, Arguments: arguments})
	})
	if err != nil {
		return harness.MCPResult{}, err
	}
	if result.IsError {
		return harness.MCPResult{}, s.shown(fmt.Errorf("the tool failed: %s", resultOf(result).Text))
	}
	return resultOf(result), nil
}

// Close ends the calls under way, the connection, and the server if it was
// started here. Nothing can be called afterwards.
func (s *Server) Close() error {
	s.end(errClosed)
	if c := <-s.slot; c != nil {
		c.close()
	}
	s.slot <- nil
	return nil
}

// shown makes an error fit to show. It wraps nothing, as that would keep what is hidden.
func (s *Server) shown(err error) error {
	return errors.New(text.Clip(s.keys.Text(err.Error()), maxError))
}
