package config

import (
	"context"
	"encoding/json"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/mcp"
	"github.com/agenticgraph/agentic-graph/internal/connection"
	"github.com/agenticgraph/agentic-graph/internal/program"
	"github.com/agenticgraph/agentic-graph/internal/redact"
)

// A discreetServer keeps the keys that the config gave a server out of its results.
type discreetServer struct {
	*mcp.Server
	keys *redact.Set
}

func newDiscreetServer(o mcp.Options) (discreetServer, error) {
	server, err := mcp.New(o)
	return discreetServer{server, program.Keys(o.Env, connection.Credentials(o.URL, o.Headers)...)}, err
}

func (s discreetServer) Call(ctx context.Context, tool string, arguments json.RawMessage) (harness.MCPResult, error) {
	result, err := s.Server.Call(ctx, tool, arguments)
	return harness.MCPResult{Text: s.keys.Text(result.Text), Structured: s.keys.Named(result.Structured)}, err
}
