package runcli

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
)

func TestTheTerminalIsReadOnlyForAQuestion(t *testing.T) {
	in, keys := io.Pipe()
	screen := terminal{input: bufio.NewScanner(in)}
	for _, typed := range []string{"y", "later"} {
		go func() { _, _ = io.WriteString(keys, typed+"\n") }()
		if line, err := screen.read(t.Context(), ""); line != typed || err != nil || screen.pending != nil {
			t.Fatalf("got %q and %v, with the read %v under way", line, err, screen.pending)
		}
	}
}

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
