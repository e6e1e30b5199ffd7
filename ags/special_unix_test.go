//go:build unix

package ags_test

import (
	"errors"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
)

func TestPipesDevicesAndLinkLoopsDoNotStallACheck(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(syscall.Mkfifo("pipe.yaml", 0o600), os.Symlink("loop.yaml", "loop.yaml"), os.Mkdir("here", 0o700)); err != nil {
		t.Fatal(err)
	}
	for uri, want := range map[string]string{
		"pipe.yaml": "not a regular file",
		"/dev/zero": "not a regular file",
		"here":      "not a regular file",
		"loop.yaml": "symbolic links",
	} {
		if err := os.WriteFile("g.yaml", []byte(referring(uri)), 0o600); err != nil {
			t.Fatal(err)
		}
		doc, err := ags.Load("g.yaml")
		if err != nil {
			t.Fatal(err)
		}
		if found := doc.Validate(); len(found) != 1 || !strings.Contains(found[0].Message, want) {
			t.Errorf("a ref to %s gives %v, want %q", uri, found, want)
		}
	}
	for path, want := range map[string]string{"/dev/zero": "limit of 16 MiB", "loop.yaml": "symbolic links"} {
		if _, err := ags.Load(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", path, err, want)
		}
	}
}
