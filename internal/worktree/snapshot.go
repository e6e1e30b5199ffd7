package worktree

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// withSnapshot commits the workspace's files as they are, on top of parent if
// there is one, and hands use that commit and an index that matches it. Unless
// all is set, it leaves out what git ignores, and untracked closed files.
func (t *Tree) withSnapshot(parent string, all bool, use func(commit, index string) error) error {
	scratch, err := os.MkdirTemp("", "ags-index-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	index := filepath.Join(scratch, "index")
	if err := copyIndex(t.index(), index); err != nil {
		return err
	}
	if err := t.addFiles(index, all); err != nil {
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
	made, err := t.git(index, append(commit, tree)...)
	if err != nil {
		return err
	}
	return use(made, index)
}

// index is where a snapshot starts from. A worktree has a copy that its node
// cannot write, or the node could stage files that it may not make.
func (t *Tree) index() string {
	if t.parent != nil {
		return filepath.Join(t.gitDir, "ags-index")
	}
	return filepath.Join(t.gitDir, "index")
}

func (t *Tree) workspaceSpec() string { return ":(top,literal)" + t.prefix }

func (t *Tree) addFiles(index string, all bool) error {
	if err := t.unmark(index); err != nil {
		return err
	}
	add, specs := []string{"add", "--all", "--pathspec-from-file=-", "--pathspec-file-nul"}, []string{t.workspaceSpec()}
	leaveOut := func(name string) { specs = append(specs, ":(top,literal,exclude)"+name) }
	for _, rel := range t.private {
		// Git will not be told to leave out what it ignores already.
		if all || !t.ignores(t.prefix+rel) {
			leaveOut(t.prefix + rel)
		}
	}
	if all {
		add = append(add, "--force")
	} else {
		untracked, err := t.list(index, "ls-files", "-z", "--others", "--exclude-standard", "--", t.workspaceSpec())
		if err != nil {
			return err
		}
		for _, name := range untracked {
			// A name that ends in a slash is another repository.
			if strings.HasSuffix(name, "/") || t.closed != nil && t.closed(strings.TrimPrefix(name, t.prefix)) {
				leaveOut(strings.TrimSuffix(name, "/"))
			}
		}
	}
	if _, err := t.feed(specs, index, add...); err != nil || !all {
		return err
	}
	return t.dropLent(index)
}

func (t *Tree) ignores(name string) bool {
	_, err := t.git("", "check-ignore", "--quiet", "--", "./"+name)
	return err == nil
}

// unmark makes git look at the files that it has been told not to, but for those
// that a sparse checkout leaves out.
func (t *Tree) unmark(index string) error {
	entries, err := t.list(index, "ls-files", "-z", "-v", "--", t.workspaceSpec())
	var marked []string
	for _, entry := range entries {
		if tag, name, _ := strings.Cut(entry, " "); tag == "h" || strings.EqualFold(tag, "s") && exists(filepath.Join(t.top, name)) {
			marked = append(marked, name)
		}
	}
	for _, option := range []string{"--no-assume-unchanged", "--no-skip-worktree"} {
		if err == nil && marked != nil {
			_, err = t.feed(marked, index, "update-index", option, "-z", "--stdin")
		}
	}
	return err
}

// changes returns a commit of the worktree's files, or "" if they are those of
// base. Ignored files count, since the run made every one that is there.
func (t *Tree) changes(base string) (commit string, err error) {
	err = t.withSnapshot(base, true, func(snapshot, index string) error {
		entries, err := t.list(index, "ls-files", "-z", "--stage", "--", t.workspaceSpec())
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if _, name, _ := strings.Cut(entry, "\t"); strings.HasPrefix(entry, "160000 ") {
				if inside, _ := os.ReadDir(filepath.Join(t.top, name)); len(inside) > 0 {
					return fmt.Errorf("git cannot carry the files in %s, which is a repository of its own", strings.TrimPrefix(name, t.prefix))
				}
			}
		}
		differing, err := t.differing(base, snapshot)
		if len(differing) > 0 {
			commit = snapshot
		}
		return err
	})
	return commit, err
}

// copyIndex keeps the index's time, by which git knows which entries to distrust.
func copyIndex(from, to string) error {
	info, err := os.Stat(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return errors.Join(copyFile(from, to), os.Chtimes(to, info.ModTime(), info.ModTime()))
}
