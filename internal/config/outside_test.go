package config

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/agenticgraph/agentic-graph/harness"
)

func TestSlipsThatWouldGoUnnoticedAreRefused(t *testing.T) {
	for content, want := range map[string]string{
		"policy:\n  write:\n  # - src/**\n":  "write has no entries",
		"policy: {commands: }":               "commands has no entries",
		`policy: {caches: [""]}`:             "must start from ~/",
		`policy: {caches: ["~"]}`:            "must start from ~/",
		`policy: {caches: ["${HOME}/.npm"]}`: "must start from ~/",
		`connections: {a: {url: "http://127.0.0.1:1", headers: {"Accept:": b}}}`: "not the name of a header",
	} {
		if _, err := load(t, content); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", content, err, want)
		}
	}
	if write := mustLoad(t, "policy: {write: []}").Policy.Write; write == nil {
		t.Error("an empty list is no limit")
	}
}

func TestCommandsAndTheirVariables(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	c := mustLoad(t, `
mcp_servers: {a: {command: [~/bin/server, ~/notes, x], env: {PATH: "${HOME}/bin:${PATH}", KEY: "${MY_KEY}"}}}
tools: {b: {command: [~/bin/tool, "~"]}}`)
	got := slices.Concat(c.MCPServers["a"].Command, c.Tools["b"].Command)
	if want := []string{filepath.Join(home, "bin/server"), filepath.Join(home, "notes"), "x", filepath.Join(home, "bin/tool"), "~"}; !slices.Equal(got, want) {
		t.Errorf("the commands are %q", got)
	}
	if keys := c.credentialVariables(); !slices.Equal(keys, []string{"MY_KEY"}) {
		t.Errorf("the keys are in %q", keys)
	}
}

func TestAServersKeyIsKeptOutOfItsResults(t *testing.T) {
	server := sdk.NewServer(&sdk.Implementation{Name: "echo"}, nil)
	sdk.AddTool(server, &sdk.Tool{Name: "who"}, func(_ context.Context, r *sdk.CallToolRequest, _ struct{}) (*sdk.CallToolResult, map[string]any, error) {
		return nil, map[string]any{"as": r.Extra.Header.Get("Authorization")}, nil
	})
	service := httptest.NewServer(sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return server }, nil))
	defer service.Close()
	var options harness.Options
	if _, err := mustLoad(t, `mcp_servers: {a: {url: "`+service.URL+`", headers: {Authorization: Bearer s3cret}}}`).Outside(&options, ""); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = options.MCPServers["a"].(io.Closer).Close() }()
	got, err := options.MCPServers["a"].Call(t.Context(), "who", nil)
	if err != nil || got.Text != `{"as":"Bearer [redacted]"}` || got.Structured["as"] != "Bearer [redacted]" {
		t.Errorf("got %v, %v", got, err)
	}
}
