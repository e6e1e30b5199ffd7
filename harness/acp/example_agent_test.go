package acp

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func installed(t *testing.T, name string) string {
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skipf("%s is not on the PATH", name)
	}
	return path
}

func exampleAgent(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "agent.exe")
	if output, err := exec.Command(installed(t, "go"), "build", "-o", path, "github.com/coder/acp-go-sdk/example/agent").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return path
}

func TestTheExampleAgentOfTheSDK(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	outcome, err := b.work(t.Context(), options(exampleAgent(t)))
	if err != nil || len(b.asked) != 1 || b.asked[0] != "write /project/config.json" {
		t.Fatalf("got %v, and it asked for %q", err, b.asked)
	}
	wantParts(t, outcome.Transcript, "[allowed] asked for: write /project/config.json", "The changes have been applied.")
}
