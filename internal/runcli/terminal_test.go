package runcli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
)

func TestAStreamedLineIsEndedOnce(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	if err != nil {
		t.Fatal(err)
	}
	defer func(usual *os.File) { os.Stderr, _ = usual, file.Close() }(os.Stderr)
	os.Stderr = file
	var screen terminal
	screen.stream(harness.Event{Path: "a", Message: "one"})
	screen.endStream()
	screen.stream(harness.Event{Path: "a", Message: "\ntwo\n\n"})
	if got, _ := os.ReadFile(file.Name()); string(got) != "          a > one\n          a > two\n          a > \n" {
		t.Errorf("got %q", got)
	}
}
