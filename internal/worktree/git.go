package worktree

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/sandbox"
)

const (
	gitTimeout = 10 * time.Minute
	maxListing = 1 << 30
)

var settings = []string{
	"core.hooksPath=" + os.DevNull, "core.fsmonitor=false", "core.splitIndex=false", "core.safecrlf=false", "core.ignoreStat=false",
	"core.sparseCheckout=false", "index.sparse=false", "submodule.recurse=false",
}

// git runs one command on the tree, with another index if one is named.
func (t *Tree) git(index string, args ...string) (string, error) { return t.feed(nil, index, args...) }

// feed is git with a list on its input. Nothing cancels it, as a merge must not
// stop halfway. The repository is named outright, since a node could have changed
// what its worktree's .git points to.
func (t *Tree) feed(list []string, index string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), gitTimeout)
	defer cancel()
	// Git is not confined, so it is not looked for where a node could put one.
	path := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(dir string) bool {
		return !filepath.IsAbs(dir) || sandbox.Within(dir, t.root().Dir()) || sandbox.Within(resolved(dir), resolved(t.root().Dir()))
	})
	if len(path) == 0 {
		path = []string{"/usr/bin"}
	}
	env := proc.Env([]string{"XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL", "SYSTEMROOT"}, map[string]string{"PATH": strings.Join(path, string(os.PathListSeparator))})
	for _, role := range []string{"AUTHOR", "COMMITTER"} {
		env = append(env, "GIT_"+role+"_NAME=ags-run", "GIT_"+role+"_EMAIL=ags-run@localhost")
	}
	if index != "" {
		env = append(env, "GIT_INDEX_FILE="+index)
	}
	command := []string{"git"}
	for _, setting := range settings {
		command = append(command, "-c", setting)
	}
	if t.gitDir != "" {
		command = append(command, "--git-dir="+t.gitDir, "--work-tree="+t.top)
	}
	var input []byte
	for _, item := range list {
		input = append(append(input, item...), 0)
	}
	result, err := proc.Run(ctx, proc.Command{Args: append(command, args...), Dir: t.top, Env: env, Stdin: input, MaxOutput: maxListing})
	if err == nil && result.ExitCode != 0 {
		err = fmt.Errorf("git %s: %s", args[0], strings.TrimSpace(result.Stderr))
	}
	return strings.TrimSuffix(result.Stdout, "\n"), err
}

// list runs a command that ends each item with a zero byte.
func (t *Tree) list(index string, args ...string) ([]string, error) {
	out, err := t.git(index, args...)
	return splitZero(out), err
}

// differing lists the files, from the top, that differ between two trees.
func (t *Tree) differing(from, to string, options ...string) ([]string, error) {
	return t.list("", slices.Concat([]string{"diff-tree", "-r", "--name-only", "-z"}, options, []string{from, to})...)
}

func splitZero(out string) []string {
	return strings.FieldsFunc(out, func(r rune) bool { return r == 0 })
}

// resolved follows the links in as much of a path as exists.
func resolved(path string) string {
	if found, err := filepath.EvalSymlinks(path); err == nil {
		return found
	} else if filepath.Dir(path) == path {
		return path
	}
	return filepath.Join(resolved(filepath.Dir(path)), filepath.Base(path))
}
