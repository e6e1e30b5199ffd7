package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/agenticgraph/agentic-graph/internal/clitest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"ags-validate": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": clitest.Exits("ags-validate")},
	})
}
