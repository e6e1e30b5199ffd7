//go:build unix

package tools

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/clitest"
	"github.com/agenticgraph/agentic-graph/internal/proc"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func need(t *testing.T, program string) {
	t.Helper()
	_, err := exec.LookPath(program)
	clitest.Need(t, err)
}

// put writes files, given as names and contents, and makes their folders.
func put(t *testing.T, dir string, pairs ...string) {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, pair[0])), 0o700))
		must(t, os.WriteFile(filepath.Join(dir, pair[0]), []byte(pair[1]), 0o600))
	}
}

// scratch makes a workspace inside a folder of the test's own, and opens it
// through a link. Every file that no node may read holds the word "hidden".
func scratch(t *testing.T) *Workspace { return scratchUnder(t, Policy{}) }

func scratchUnder(t *testing.T, policy Policy) *Workspace {
	t.Helper()
	top := t.TempDir()
	dir := filepath.Join(top, "my wörk")
	for name, content := range map[string]string{
		"docs/a.md": "\uFEFFalpha\r\nbeta\r\n", "docs/sub/b.md": "beta\n", "docs/[id].md": "x", "src/main.go": "package main // beta\n",
		"docs/blob": "beta\x00", "../beside": "hidden", "state/runs.db": "hidden", ".git/config": "hidden", ".git/HEAD": "ref",
		".env": "hidden", "docs/.ENV.local": "hidden", "docs/id_rsa": "hidden",
		"docs/account.json": `{"hidden": "-----BEGIN PRIVATE` + ` KEY-----\n` + strings.Repeat("A", 64) + `"}`,
	} {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	for name, target := range map[string]string{
		"docs/code": "../src", "docs/up": top, "docs/dangling": "../src/new.go", "docs/settings": "../.env", "docs/git": "../.git",
		"docs/store": "../state", "docs/loop": "loop", "docs/same.md": filepath.Join(dir, "docs/a.md"), "../link": "my wörk",
	} {
		must(t, os.Symlink(target, filepath.Join(dir, name)))
	}
	must(t, syscall.Mkfifo(filepath.Join(dir, "docs/pipe"), 0o600))
	w, err := Open(filepath.Join(top, "link"), []string{filepath.Join(top, "link/state"), "", filepath.Join(dir, "later.yaml")}, policy)
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	return w
}

func box(w *Workspace, mode string, permissions ...string) *Box {
	return w.Box(slices.Sorted(maps.Keys(builtins)),
		ags.Requirements{Workspace: mode, Permissions: permissions}, proc.Env(nil, map[string]string{"token": "t1"}))
}

func prepare(b *Box, tool string, pairs ...string) (*Call, error) {
	args := map[string]any{}
	for i := 0; i < len(pairs); i += 2 {
		switch name, value := pairs[i], pairs[i+1]; name {
		case "paths":
			args[name] = strings.Split(value, ",")
		case "replace_all", "count":
			args[name] = json.RawMessage(value)
		default:
			args[name] = value
		}
	}
	data, _ := json.Marshal(args)
	return b.Prepare(tool, data)
}

// use returns a call's result, or its error after "denied: " or "failed: ".
func use(t *testing.T, b *Box, tool string, pairs ...string) string {
	call, err := prepare(b, tool, pairs...)
	var result string
	if err == nil {
		result, err = call.Run(t.Context())
	}
	var denied *Denied
	if errors.As(err, &denied) {
		return "denied: " + denied.Reason
	} else if err != nil {
		return "failed: " + err.Error()
	}
	return result
}

func wantParts(t *testing.T, what, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%s: %.300q lacks %q", what, got, part)
		}
	}
}
