package harness_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/recordtest"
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
