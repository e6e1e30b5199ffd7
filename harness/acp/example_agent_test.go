package acp

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/internal/clitest"
)

func exampleAgent(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "agent.exe")
	if output, err := exec.Command(clitest.Installed(t, "go"), "build", "-o", path, "github.com/coder/acp-go-sdk/example/agent").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return path
}

// The example asks to edit a file outside the workspace, and hands back no outputs.
func TestTheExampleAgentOfTheSDK(t *testing.T) {
	t.Parallel()
	start, _, _ := strings.Cut(graphStart, "outputs:")
	result, transcripts := runGraph(t, options(exampleAgent(t)), workspace(t), start+`nodes:
  write: {title: Tidy, description: Tidy up., requirements: {workspace: read_write, permissions: ["fs:write:**"]}}
`)
	if result.Record.Status != "succeeded" {
		t.Errorf("%s: %s", result.Record.Status, result.Record.Reason)
	}
	wantParts(t, transcripts, "[refused] asked for: write /project/config.json", "I'll skip the configuration update.")
}
