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
	"time"
)

// A Tree is a checkout, and a workspace in it. Its methods must not be called
// at the same time as those of another tree of the repository.
type Tree struct {
	top, gitDir string
	// prefix leads from top to the workspace, with a slash at its end unless empty.
	prefix string
	// private lists the paths, from the workspace, that are never copied or merged.
	private []string
	closed  func(rel string) bool

	// Only a worktree has these.
	parent *Tree
	name   string
}

// Of finds the checkout that holds a workspace, or says why it can have no
// worktrees. The paths in private are absolute. The files that closed picks, if
// it is set, are kept out of git unless it tracks them.
func Of(workspace string, private []string, closed func(rel string) bool) (*Tree, error) {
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
	t := &Tree{prefix: lines[0], top: lines[1], gitDir: lines[2], closed: closed}
	if t.prefix != "" && t.ignores(strings.TrimSuffix(t.prefix, "/")) {
		return nil, fmt.Errorf("the repository at %s ignores the workspace, so a worktree would be empty", t.top)
	}
	for _, path := range append([]string{cacheFolder("worktrees")}, private...) {
		if rel, err := filepath.Rel(t.Dir(), resolved(path)); err == nil && filepath.IsLocal(rel) {
			t.private = append(t.private, filepath.ToSlash(rel))
		}
	}
	return t, nil
}

// cacheFolder is empty when the user has no cache folder.
func cacheFolder(name string) string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(cache, "ags-run", name)
}

// Backups is the folder that holds what merges replaced. No node should read it.
func Backups() string { return cacheFolder("replaced") }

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

// Child names a worktree of t, which need not exist yet. The same name and
// time always give the same place, so that a resumed run finds its work, and a
// later run with the same id does not.
func (t *Tree) Child(name string, began time.Time) (*Tree, error) {
	place := cacheFolder("worktrees")
	if place == "" {
		return nil, errors.New("there is no cache folder to put a worktree in")
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%s\x00%s\x00%d", t.root().gitDir, name, began.UnixMilli()))
	id := fmt.Sprintf("ags-%x", sum[:8])
	common, err := t.root().git("", "rev-parse", "--path-format=absolute", "--git-common-dir")
	return &Tree{
		top: filepath.Join(place, id), gitDir: filepath.Join(common, "worktrees", id),
		prefix: t.prefix, private: t.private, closed: t.closed, parent: t,
		name: strings.Trim(unfitForBranch.ReplaceAllString(name, "-"), "-"),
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
// are now, committed or not, less those that git ignores and the run has not written.
func (t *Tree) Make(written func() map[string]bool) error {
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
		err = os.MkdirAll(t.top, 0o700) // the repository may be private
	}
	if err == nil {
		_, err = t.root().git("", "worktree", "add", "--quiet", "--detach", t.top, base)
	}
	if err == nil {
		err = errors.Join(os.MkdirAll(t.Dir(), 0o777), t.matchParent(base), t.lend(written()))
	}
	if err == nil {
		_, err = t.root().git("", "update-ref", t.baseRef(), base)
	}
	return err
}

// matchParent makes a fresh checkout of base the same as the files that it came from.
func (t *Tree) matchParent(base string) error {
	names, err := t.list("", "ls-files", "-z", "--", t.workspaceSpec())
	var rewritten []string
	for _, name := range names {
		if changed, failed := match(t.parent, t, name, true); changed || failed != nil {
			rewritten = append(rewritten, name)
		}
	}
	if err == nil && rewritten != nil {
		_, err = t.feed(rewritten, "", "update-index", "-z", "--stdin")
	}
	if err == nil && rewritten != nil {
		// A file may have changed since base, and would pass for the node's work.
		_, err = t.git("", "read-tree", "--reset", "-u", base)
	}
	return errors.Join(err, copyIndex(filepath.Join(t.gitDir, "index"), t.index()))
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
