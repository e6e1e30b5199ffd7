package harness

import (
	"context"
	"encoding/json"
)

// An MCPServer offers tools. Package mcp connects to real ones. Its methods are
// called from many goroutines.
type MCPServer interface {
	Tools(ctx context.Context) ([]Tool, error)
	// Call returns an error for a tool that failed, too.
	Call(ctx context.Context, tool string, arguments json.RawMessage) (MCPResult, error)
}

// An MCPResult is what an MCP tool returned.
type MCPResult struct {
	// Text is all of its content, as a model is shown it.
	Text string
	// Structured is its structured content, if it has any.
	Structured map[string]any
}
