package worktree

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/proc"
)

const gitTimeout = 10 * time.Minute

// git runs one command on the tree, with another index if one is named. Nothing
// cancels it, as a merge must not stop halfway. The repository is named outright,
// since a node could have changed what its worktree's .git points to.
func (t *Tree) git(index string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), gitTimeout)
	defer cancel()
	env := proc.Env([]string{"XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL", "SYSTEMROOT"}, nil)
	for _, role := range []string{"AUTHOR", "COMMITTER"} {
		env = append(env, "GIT_"+role+"_NAME=ags-run", "GIT_"+role+"_EMAIL=ags-run@localhost")
	}
	if index != "" {
		env = append(env, "GIT_INDEX_FILE="+index)
	}
	command := []string{"git", "-c", "core.hooksPath=" + os.DevNull, "-c", "core.fsmonitor=false", "-c", "core.splitIndex=false"}
	if t.gitDir != "" {
		command = append(command, "--git-dir="+t.gitDir, "--work-tree="+t.top)
	}
	result, err := proc.Run(ctx, proc.Command{Args: append(command, args...), Dir: t.top, Env: env})
	if err == nil && result.ExitCode != 0 {
		err = fmt.Errorf("git %s: %s", args[0], strings.TrimSpace(result.Stderr))
	}
	return strings.TrimSuffix(result.Stdout, "\n"), err
}

// withSnapshot commits the workspace's files as they are, on top of parent if
// there is one, and hands use that commit and an index that matches it.
func (t *Tree) withSnapshot(parent string, withIgnored bool, use func(commit, index string) error) error {
	scratch, err := os.MkdirTemp("", "ags-index-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	index := filepath.Join(scratch, "index")
	if err := t.copyIndex(index); err != nil {
		return err
	}
	add := []string{"add", "--all"}
	if withIgnored {
		add = append(add, "--force")
	}
	add = append(add, "--", ":(top,literal)"+t.prefix)
	for _, rel := range t.private {
		// Git will not be told to leave out what it ignores already.
		if _, err := t.git(index, "check-ignore", "--quiet", "--", "./"+t.prefix+rel); withIgnored || err != nil {
			add = append(add, ":(top,literal,exclude)"+t.prefix+rel)
		}
	}
	if _, err := t.git(index, add...); err != nil {
		return err
	}
	tree, err := t.git(index, "write-tree")
	if err != nil {
		return err
	}
	commit := []string{"commit-tree", "--no-gpg-sign", "-m", strings.TrimSpace("Files of the workspace " + t.name)}
	if parent != "" {
		commit = append(commit, "-p", parent)
	}
	made, err := t.git(index, slices.Concat(commit, []string{tree})...)
	if err != nil {
		return err
	}
	return use(made, index)
}

// copyIndex keeps the index's time, by which git knows which entries to distrust.
func (t *Tree) copyIndex(to string) error {
	from := filepath.Join(t.gitDir, "index")
	info, err := os.Stat(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	data, err := os.ReadFile(from)
	return errors.Join(err, os.WriteFile(to, data, 0o600), os.Chtimes(to, info.ModTime(), info.ModTime()))
}
