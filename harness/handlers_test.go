package harness_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

const (
	inAndOut = `inputs: {id: {type: any, description: d, value: "a/b c"}, n: {type: any, description: d, value: 2}}, outputs: {got: {type: any, description: d}}, `
	online   = `requirements: {network: restricted, permissions: ["net:connect:service", "mcp:read:box", "mcp:read:long"]}, `
)

func withHandlers(t *testing.T) *harness.Harness {
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if status, err := strconv.Atoi(strings.TrimPrefix(r.URL.Path, "/v1/")); err == nil {
			w.Header().Set("Location", "/v1/elsewhere")
			w.WriteHeader(status)
		}
		fmt.Fprintf(w, `{"got": %q}`, fmt.Sprintf("%s %s %s %s", r.Method, r.URL, r.Header.Get("Authorization"), must(io.ReadAll(r.Body))))
	}))
	t.Cleanup(service.Close)
	return must(harness.New(harness.Options{
		Workspace:   t.TempDir(),
		Connections: map[string]harness.Connection{"service": {URL: service.URL + "/v1", Headers: map[string]string{"Authorization": "Bearer s3cret"}}},
		MCPServers: map[string]harness.MCPServer{"box": toyServer{"look": func(in map[string]any) string { return value.JSON(in["n"]) }, "erase": nil},
			"long": toyServer{"look": func(map[string]any) string { return "a…" }}},
		Handlers: map[string]harness.Handler{
			"double": func(_ context.Context, call harness.HandlerCall) (map[string]any, error) {
				return map[string]any{"got": []int{2 * int(call.Inputs["n"].(float64)), call.Attempt}}, nil
			},
			"panic": func(context.Context, harness.HandlerCall) (map[string]any, error) { panic("oops") },
		},
	}))
}

func TestHandlersGiveOutputsOrAFailureClass(t *testing.T) {
	h := withHandlers(t)
	for handler, want := range map[string]string{
		`function: double`:                             `[4,1]`,
		`function: panic`:                              `tool_error`,
		`mcp: box, tool: look, result: got`:            `2`,
		`mcp: long, tool: look, result: got`:           `tool_error`,
		`mcp: box, tool: look`:                         `validation_error`,
		`http: service, path: "/items/{id}?all=1"`:     `"GET /v1/items/a%2Fb%20c?all=1&n=2 Bearer [redacted] "`,
		`http: service, method: post, path: "{n}/new"`: `"POST /v1/2/new Bearer [redacted] {\"id\":\"a/b c\"}"`,
		`http: service, path: "../admin"`:              `validation_error`,
		`http: service, path: "%2e%2e/admin"`:          `validation_error`,
		`http: service, path: "302"`:                   `tool_error`,
		`http: service, path: "403"`:                   `permission_denied`,
		`http: service, path: "404"`:                   `tool_error`,
		`http: service, path: "503"`:                   `transient`,
	} {
		node := must(h.Run(t.Context(), task(inAndOut+online+"x-agsrun-handler: {"+handler+"}"), harness.RunOptions{})).Record.Nodes[0]
		if got := value.JSON(node.Outputs["got"]); got != want && node.Class != want || strings.Contains(node.Reason, "s3cret") {
			t.Errorf("%s: got %s (%s: %s), want %s", handler, got, node.Class, node.Reason, want)
		}
	}
}

func TestAHandlerThatCannotRunIsRefusedBeforeTheRun(t *testing.T) {
	h := withHandlers(t)
	for keys, want := range map[string]string{
		`x-agsrun-handler: {function: dooble}`:                 `no function named "dooble" is set up; did you mean "double"?`,
		`x-agsrun-handler: {fuction: double}`:                  `did you mean "function"?`,
		`x-agsrun-handler: {function: double, stdout: got}`:    `takes function, not "stdout"`,
		`x-agsrun-handler: {command: "true", http: service}`:   `not "http"`,
		`x-agsrun-handler: {http: other}`:                      `no connection named "other"`,
		`x-agsrun-handler: {http: service}`:                    `the permission net:connect:service`,
		`x-agsrun-handler: {http: service, method: TRACE}`:     `method must be`,
		`x-agsrun-handler: {http: service, path: "{idd}"}`:     `has {idd}, which is no input of the node; did you mean "id"?`,
		`x-agsrun-handler: {mcp: box}`:                         `needs the tool`,
		`x-agsrun-handler: {mcp: box, tool: look}`:             `the permission mcp:call:box/look`,
		online + `x-agsrun-handler: {mcp: box, tool: erase}`:   `the permission mcp:call:box/erase`,
		`x-agsrun-handler: {mcp: box, tool: lock}`:             `has no tool "lock"; did you mean "look"?`,
		`x-agsrun-handler: {mcp: crate, tool: look}`:           `the MCP server crate is not set up`,
		`x-agsrun-handler: {javascript: "return {}"}`:          `no JavaScript engine`,
		`x-agsrun-handler: {javascript: "1", result: nothing}`: `result must name one of the node's outputs`,
	} {
		_, err := h.Run(t.Context(), task(inAndOut+keys), harness.RunOptions{})
		if !errors.As(err, new(*harness.RefusedError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a refusal with %s", keys, err, want)
		}
	}
}
