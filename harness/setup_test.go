package harness_test

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/recordtest"
	"github.com/agenticgraph/agentic-graph/internal/sandbox"
)

const header = "ags_version: \"1.0\"\nkind: AgenticGraph\nid: g\ntitle: t\nobjective: o\n"

var providers = []string{"anthropic", "openai"}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func parse(body string) *ags.Document { return must(ags.Parse("g.yaml", []byte(header+body))) }

func needShell(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh on the PATH")
	}
}

func allowAll([]string) bool { return true }

func writeFiles(t *testing.T, dir string, files map[string]string) {
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o700); err != nil {
			t.Fatal(err)
		}
	}
}

// ends returns a function that checks how a run ended, and its record.
func ends(t *testing.T, status string) func(*harness.Result, error) *harness.Result {
	return func(result *harness.Result, err error) *harness.Result {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		for records := []*ags.Record{result.Record}; len(records) > 0; records = append(records[1:], records[0].Children...) {
			recordtest.Check(t, records[0])
		}
		if result.Record.Status != status {
			t.Fatalf("the run is %s, want %s: %s", result.Record.Status, status, result.Record.Reason)
		}
		return result
	}
}

// lacking skips a test for want of something that CI must have.
func lacking(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal("this test needs", what)
	}
	t.Skip("this test needs", what)
}

func needSandbox(t *testing.T) {
	t.Helper()
	if name, why := sandbox.Mechanism(); name == "" {
		lacking(t, "a sandbox: "+why)
	}
}

// A worker is an agent that serves every tier.
type worker func(context.Context, *harness.Task) (harness.Outcome, error)

func (worker) Profile() harness.Profile {
	return harness.Profile{Models: []harness.Model{{Tier: "frontier", Name: "worker", Price: &harness.Price{}}}}
}

func (w worker) Work(ctx context.Context, task *harness.Task) (harness.Outcome, error) {
	return w(ctx, task)
}

// A toyServer is an MCP server, whose tool "look" is read-only.
type toyServer map[string]func(arguments map[string]any) string

func (s toyServer) Tools(context.Context) (tools []harness.Tool, err error) {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		tools = append(tools, harness.Tool{Name: name, Parameters: map[string]any{"type": "object"}, ReadOnly: name == "look"})
	}
	return tools, nil
}

func (s toyServer) Call(_ context.Context, tool string, arguments json.RawMessage) (harness.MCPResult, error) {
	var values map[string]any
	err := json.Unmarshal(arguments, &values)
	text := s[tool](values)
	return harness.MCPResult{Text: text, Cut: strings.HasSuffix(text, "…")}, err
}

// task is a graph of one node, a, with more keys in flow style.
func task(keys string) *ags.Document {
	return parse("entrypoints: [a]\nnodes: {a: {title: t, description: d, " + keys + "}}\n")
}
