package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/sqlite"
	"github.com/agenticgraph/agentic-graph/internal/clitest"
	"github.com/agenticgraph/agentic-graph/internal/recordtest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"ags-run": main})
}

func needShell(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh on the PATH")
	}
}

func TestScripts(t *testing.T) {
	needShell(t)
	repository, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": clitest.Exits("ags-run"), "await": clitest.Await},
		// In CI a missing program must fail its script, not skip it.
		Condition: func(condition string) (bool, error) {
			_, err := exec.LookPath(strings.TrimPrefix(condition, "have:"))
			return err == nil || os.Getenv("CI") != "", nil
		},
		Setup: func(env *testscript.Env) error {
			state := filepath.Join(env.WorkDir, ".state")
			env.Setenv("XDG_STATE_HOME", state)
			env.Setenv("XDG_CACHE_HOME", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("BUILD_CACHE", buildCache())
			env.Setenv("EXAMPLES", filepath.Join(repository, "examples"))
			env.Defer(func() { storedRecords(t, filepath.Join(state, "ags-run")) })
			return nil
		},
	})
}

var buildCache = sync.OnceValue(func() string {
	dir, _ := exec.Command("go", "env", "GOCACHE").Output() // a script that needs it skips without go
	return strings.TrimSpace(string(dir))
})

// storedRecords returns a store's records by run, once they are checked against the schema.
func storedRecords(t *testing.T, dir string) map[string]*ags.Record {
	store, _ := sqlite.Open(dir)
	h, _ := harness.New(harness.Options{Store: store})
	runs, err := h.Runs()
	if err != nil {
		t.Error(err)
	}
	records := map[string]*ags.Record{}
	for _, run := range runs {
		if result, err := h.Inspect(run.ID); err == nil {
			recordtest.Check(t, result.Record)
			records[run.ID] = result.Record
		} else if run.Status != "unreadable" {
			t.Error(err)
		}
	}
	return records
}
