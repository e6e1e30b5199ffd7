package web

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/clitest"
)

// The steps, and what they expect to see, are in testdata/browser.cjs.
func TestAPersonReadsAndApprovesARunInChromium(t *testing.T) {
	node, chromium := clitest.Installed(t, "node"), clitest.Installed(t, "chromium")
	playwright := filepath.Dir(must(filepath.EvalSymlinks(clitest.Installed(t, "playwright-core"))))
	s := waitingSite(t)
	must(s.Run(t.Context(), must(ags.Load("testdata/review.agraph.yaml")), harness.RunOptions{ID: "spare"}))
	var page bytes.Buffer
	file := filepath.Join(t.TempDir(), "run.html")
	if err := errors.Join(WriteRun(&page, s.Harness, "r"), os.WriteFile(file, page.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	if output, err := exec.CommandContext(t.Context(), node, "testdata/browser.cjs", playwright, chromium, s.server.URL(), file).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	want := map[string]any{"copies": 3.0, "colour": "blue", "text": "Mended.", "key": "key-4419-hidden"}
	if got := must(s.Inspect("r")).Outputs; !reflect.DeepEqual(got, want) {
		t.Errorf("the outputs are %v, want %v", got, want)
	}
}
