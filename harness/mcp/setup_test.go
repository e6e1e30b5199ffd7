package mcp

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/gofrs/flock"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/agenticgraph/agentic-graph/harness"
)

var _ harness.MCPServer = (*Server)(nil)

// With this as its first argument, the test binary is a server.
const serve = "serve-mcp"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == serve {
		if path := os.Getenv("LOCK"); path != "" {
			lock := flock.New(path)
			must(0, lock.Lock())
			defer runtime.KeepAlive(lock) // it is held until the process ends
		}
		_ = testServer(nil).Run(context.Background(), &sdk.StdioTransport{})
		return
	}
	os.Exit(m.Run())
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func says(format string, args ...any) *sdk.CallToolResult {
	return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: fmt.Sprintf(format, args...)}}}
}

// testServer lists two tools a page. Its tool "wait" calls wait.
func testServer(wait func(context.Context)) *sdk.Server {
	server := sdk.NewServer(&sdk.Implementation{Name: "test"}, &sdk.ServerOptions{PageSize: 2})
	add := func(name string, do func(context.Context, *sdk.CallToolRequest) *sdk.CallToolResult) {
		tool := &sdk.Tool{Name: name, Description: "Does " + name, InputSchema: json.RawMessage(`{"type":"object","maxProperties":3}`)}
		if name == "echo" {
			tool.Annotations = &sdk.ToolAnnotations{ReadOnlyHint: true}
		}
		server.AddTool(tool, func(ctx context.Context, r *sdk.CallToolRequest) (*sdk.CallToolResult, error) { return do(ctx, r), nil })
	}
	add("echo", func(_ context.Context, r *sdk.CallToolRequest) *sdk.CallToolResult {
		return says("%s", r.Params.Arguments)
	})
	add("fail", func(_ context.Context, r *sdk.CallToolRequest) *sdk.CallToolResult {
		result := says("no luck with %s", r.Params.Arguments)
		result.IsError = true
		return result
	})
	add("give", func(_ context.Context, r *sdk.CallToolRequest) *sdk.CallToolResult {
		var result sdk.CallToolResult
		return must(&result, json.Unmarshal(r.Params.Arguments, &result))
	})
	add("self", func(context.Context, *sdk.CallToolRequest) *sdk.CallToolResult {
		return &sdk.CallToolResult{StructuredContent: map[string]any{
			"pid": os.Getpid(), "dir": must(os.Getwd()), "args": os.Args[2:], "given": os.Getenv("GIVEN"), "ours": os.Getenv("OURS"),
		}}
	})
	add("die", func(context.Context, *sdk.CallToolRequest) *sdk.CallToolResult {
		fmt.Fprintln(os.Stderr, "out of ink")
		os.Exit(7)
		return nil
	})
	add("wait", func(ctx context.Context, _ *sdk.CallToolRequest) *sdk.CallToolResult {
		wait(ctx)
		return says("stopped")
	})
	return server
}

func handler(server *sdk.Server) http.Handler {
	return sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return server }, nil)
}

func listen(t *testing.T, h http.Handler) string {
	server := httptest.NewServer(h)
	t.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	return server.URL
}

func open(t *testing.T, o Options) *Server {
	s := must(New(o))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func stdio(args ...string) Options {
	return Options{Command: append([]string{must(os.Executable()), serve}, args...)}
}

func call(t *testing.T, s *Server, tool, arguments string) harness.MCPResult {
	t.Helper()
	result, err := s.Call(t.Context(), tool, json.RawMessage(arguments))
	if err != nil {
		t.Fatalf("%s: %v", tool, err)
	}
	return result
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("got the error %v, want one with %q", err, part)
		}
	}
}
