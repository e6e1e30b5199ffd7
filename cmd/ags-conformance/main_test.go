package main

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/agenticgraph/agentic-graph/internal/clitest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"ags-conformance": main})
}

func TestOurHarnessPassesEveryCaseAtEachLevel(t *testing.T) {
	for level := 1; level <= 3; level++ {
		args := []string{"run", "--rulings", "--level", fmt.Sprint(level)}
		if level < 3 {
			args = append(args, "run") // no other kind depends on the level
		}
		if output, err := exec.Command("ags-conformance", args...).CombinedOutput(); err != nil {
			t.Errorf("level %d: %v\n%s", level, err, output)
		}
	}
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			kit, err := filepath.Abs("../../conformance")
			env.Setenv("KIT", kit)
			if err != nil {
				return err
			}
			// Scripts that test the runner share a small kit, and a stand-in adapter.
			return os.CopyFS(env.WorkDir, os.DirFS("testdata/shared"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": clitest.Exits("ags-conformance"),
			"parses": func(ts *testscript.TestScript, _ bool, args []string) {
				unmarshal := map[string]func([]byte, any) error{".json": json.Unmarshal, ".xml": xml.Unmarshal}[filepath.Ext(args[0])]
				ts.Check(unmarshal([]byte(ts.ReadFile(args[0])), new(any)))
			},
		},
	})
}
