// Package worktree gives a node a git worktree of its own, and brings its
// changes back. It touches neither the repository's index nor its branches,
// except to keep changes that it cannot bring back.
package worktree

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A Tree is a checkout, and a workspace in it. Its methods must not be called
// at the same time as those of another tree of the repository.
type Tree struct {
	top, gitDir string
	// prefix leads from top to the workspace, with a slash at its end unless empty.
	prefix string
	// private lists the paths, from the workspace, that are never copied or merged.
	private []string

	// Only a worktree has these.
	parent *Tree
	name   string
}

// Of finds the checkout that holds a workspace, or says why it can have no
// worktrees. The paths in private are absolute.
func Of(workspace string, private []string) (*Tree, error) {
	version, err := (&Tree{top: workspace}).git("", "version")
	var major, minor int
	if _, _ = fmt.Sscanf(version, "git version %d.%d", &major, &minor); err == nil && major*100+minor < 238 {
		return nil, fmt.Errorf("it needs git 2.38 or later, and this is %s", version)
	}
	found := ""
	if err == nil {
		found, err = (&Tree{top: workspace}).git("", "rev-parse", "--show-prefix", "--show-toplevel", "--absolute-git-dir")
	}
	lines := strings.Split(found, "\n")
	if err != nil || len(lines) != 3 {
		return nil, fmt.Errorf("the workspace must lie in a git repository (%w)", err)
	}
	t := &Tree{prefix: lines[0], top: lines[1], gitDir: lines[2]}
	for _, path := range private {
		for _, base := range []string{workspace, t.Dir()} {
			if rel, err := filepath.Rel(base, path); err == nil && filepath.IsLocal(rel) {
				t.private = append(t.private, filepath.ToSlash(rel))
			}
		}
	}
	return t, nil
}

// Dir is the workspace.
func (t *Tree) Dir() string { return filepath.Join(t.top, t.prefix) }

// Private returns where the private paths would lie in this tree.
func (t *Tree) Private() (paths []string) {
	for _, rel := range t.private {
		paths = append(paths, filepath.Join(t.Dir(), rel))
	}
	return paths
}

var unfitForBranch = regexp.MustCompile(`[^A-Za-z0-9_/-]+`)

// Child names a worktree of t, which need not exist yet. The same name always
// gives the same place, so that a resumed run finds its work.
func (t *Tree) Child(name string) (*Tree, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, fmt.Errorf("there is no place for a worktree: %w", err)
	}
	sum := sha256.Sum256([]byte(t.root().gitDir + "\x00" + name))
	id := fmt.Sprintf("ags-%x", sum[:8])
	common, err := t.root().git("", "rev-parse", "--path-format=absolute", "--git-common-dir")
	return &Tree{
		top: filepath.Join(cache, "ags-run", "worktrees", id), gitDir: filepath.Join(common, "worktrees", id),
		prefix: t.prefix, private: t.private, parent: t, name: strings.Trim(unfitForBranch.ReplaceAllString(name, "-"), "-"),
	}, err
}

func (t *Tree) root() *Tree {
	if t.parent == nil {
		return t
	}
	return t.parent.root()
}

// baseRef holds the commit that a worktree began with. It is written last, and
// so also says that the worktree was made whole.
func (t *Tree) baseRef() string { return "refs/ags-run/" + filepath.Base(t.top) }

func (t *Tree) base() (commit string, made bool) {
	commit, err := t.root().git("", "rev-parse", "--verify", "--quiet", t.baseRef())
	return commit, err == nil
}

// Make creates the worktree, unless it is there. It starts as its parent's files
// are now, committed or not, less those that git ignores.
func (t *Tree) Make() error {
	if _, made := t.base(); made {
		if _, err := os.Stat(t.top); err != nil {
			return fmt.Errorf("its worktree is gone: %w", err)
		}
		return nil
	}
	head, err := t.parent.git("", "rev-parse", "--verify", "--quiet", "HEAD")
	if err != nil {
		head = "" // nothing is committed yet
	}
	base := ""
	err = t.parent.withSnapshot(head, false, func(commit, _ string) error { base = commit; return t.remove() })
	if err == nil {
		_, err = t.root().git("", "worktree", "add", "--quiet", "--detach", t.top, base)
	}
	if err == nil {
		err = os.MkdirAll(t.Dir(), 0o777)
	}
	if err == nil {
		_, err = t.root().git("", "update-ref", t.baseRef(), base)
	}
	return err
}

// Merge makes the worktree's changes in its parent's files, all or none, and
// lists the files that it changed. Merging twice is harmless.
func (t *Tree) Merge() (files []string, err error) {
	base, made := t.base()
	if !made {
		return nil, nil
	}
	theirs, err := t.changes(base)
	if err != nil || theirs == "" {
		return nil, err
	}
	err = t.parent.withSnapshot(base, false, func(ours, index string) error {
		result, err := t.parent.git(index, "merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, theirs)
		merged, conflicts, _ := strings.Cut(result, "\x00")
		if err != nil && conflicts != "" {
			return fmt.Errorf("they conflict with changes made meanwhile to %s", text.Clip(text.List(t.relative(conflicts), "and"), 1000))
		}
		changed := ""
		if err == nil {
			changed, err = t.parent.git(index, "diff-tree", "-r", "--name-only", "-z", ours, merged)
		}
		if err == nil {
			_, err = t.parent.git(index, "read-tree", "-m", "-u", ours, merged)
		}
		files = t.relative(changed)
		return err
	})
	if err == nil {
		return files, nil
	}
	branch, failed := t.Keep()
	if failed != nil {
		return nil, fmt.Errorf("its changes were not brought back: %w; they are in %s", err, t.top)
	}
	return nil, fmt.Errorf("its changes were not brought back: %w; they are on the branch %s", err, branch)
}

func (t *Tree) relative(names string) (files []string) {
	for name := range strings.SplitSeq(names, "\x00") {
		if name != "" {
			files = append(files, strings.TrimPrefix(name, t.prefix))
		}
	}
	return files
}

// changes returns a commit of the worktree's files, or "" if they are those of
// base. Ignored files count, since the node made every one that is there.
func (t *Tree) changes(base string) (commit string, err error) {
	err = t.withSnapshot(base, true, func(snapshot, _ string) error {
		differs, err := t.git("", "diff-tree", "--name-only", base, snapshot)
		if differs != "" {
			commit = snapshot
		}
		return err
	})
	return commit, err
}

// Keep puts the worktree's changes, if it has any, on a branch, as its last commit.
func (t *Tree) Keep() (branch string, err error) {
	base, made := t.base()
	if _, err := os.Stat(t.top); !made || errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	commit, err := t.changes(base)
	if err != nil || commit == "" {
		return "", err
	}
	// Named by content, so that a second failure never replaces the first.
	content, err := t.git("", "rev-parse", "--short", commit+"^{tree}")
	if branch = "ags/" + t.name + "-" + content; err == nil {
		_, err = t.root().git("", "update-ref", "refs/heads/"+branch, commit)
	}
	return branch, err
}

// Remove deletes the worktree, with whatever is in it.
func (t *Tree) Remove() error {
	if _, err := t.root().git("", "update-ref", "-d", t.baseRef()); err != nil {
		return err
	}
	return t.remove()
}

func (t *Tree) remove() error { return errors.Join(os.RemoveAll(t.top), os.RemoveAll(t.gitDir)) }
