package worktree

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// Merged is what a merge did.
type Merged struct {
	Files []string
	// Replaced lists those that were there, but never in the worktree, as ignored
	// files are not. What they held is in the folder Backup.
	Replaced []string
	Backup   string
}

// Merge makes the worktree's changes in its parent's files, all or none. Merging
// twice is harmless.
func (t *Tree) Merge() (m Merged, err error) {
	base, made := t.base()
	if !made {
		return m, nil
	}
	theirs, err := t.changes(base)
	if err == nil && theirs != "" {
		err = t.parent.withSnapshot(base, false, func(ours, index string) error { return t.merge(ours, theirs, index, &m) })
	}
	if err == nil {
		return m, nil
	}
	branch, failed := t.Keep()
	if failed != nil || branch == "" {
		return Merged{}, fmt.Errorf("its changes were not brought back: %w; they are in %s", err, t.top)
	}
	return Merged{}, fmt.Errorf("its changes were not brought back: %w; they are on the branch %s", err, branch)
}

func (t *Tree) merge(ours, theirs, index string, m *Merged) error {
	result, err := t.parent.git(index, "merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, theirs)
	merged, conflicts, _ := strings.Cut(result, "\x00")
	if err != nil && conflicts != "" {
		return fmt.Errorf("they conflict with changes made meanwhile to %s", text.Clip(text.List(t.relative(splitZero(conflicts)), "and"), 1000))
	} else if err != nil {
		return err
	}
	changed, changedErr := t.parent.differing(ours, merged)
	added, addedErr := t.parent.differing(ours, merged, "--diff-filter=A")
	blended, blendedErr := t.parent.differing(theirs, merged)
	if err := errors.Join(changedErr, addedErr, blendedErr); err != nil {
		return err
	}
	if err := t.makeWay(added, setOf(changed), m); err != nil {
		return err
	}
	err = t.parent.allOrNone(changed, func() error {
		_, err := t.parent.git(index, "read-tree", "-m", "-u", ours, merged)
		return err
	})
	if err != nil {
		return err
	}
	isBlended := setOf(blended)
	for _, name := range changed {
		_, _ = match(t, t.parent, name, !isBlended[name]) // the changes are made, whatever comes of this
	}
	m.Files = t.relative(changed)
	return nil
}

// makeWay looks at what lies where new files are to go, since git destroys an
// ignored file without a word. It backs up a file, and refuses anything else.
func (t *Tree) makeWay(added []string, changed map[string]bool, m *Merged) error {
	var replaced []string
	for _, name := range added {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if info, err := os.Lstat(filepath.Join(t.parent.top, dir)); err == nil && !info.IsDir() && !changed[dir] {
				return t.inTheWay(dir)
			}
		}
		there := filepath.Join(t.parent.top, name)
		err := filepath.WalkDir(there, func(file string, entry os.DirEntry, err error) error {
			switch inside := name + filepath.ToSlash(file[len(there):]); {
			case err != nil, entry.IsDir(), file != there && changed[inside]:
			case file != there || !entry.Type().IsRegular() && entry.Type() != os.ModeSymlink:
				return t.inTheWay(inside)
			case !sameContent(there, filepath.Join(t.top, name)):
				replaced = append(replaced, name)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return t.backUp(replaced, m)
}

func (t *Tree) inTheWay(name string) error {
	return fmt.Errorf("they would destroy %s, which git does not track", strings.TrimPrefix(name, t.prefix))
}

func (t *Tree) backUp(names []string, m *Merged) (err error) {
	if names == nil {
		return nil
	}
	if err := os.MkdirAll(Backups(), 0o700); err != nil {
		return err
	}
	if m.Backup, err = os.MkdirTemp(Backups(), strings.SplitN(t.name, "/", 2)[0]+"-"); err != nil {
		return err
	}
	m.Replaced = t.relative(names)
	for i, name := range names {
		err = errors.Join(err, duplicate(filepath.Join(t.parent.top, name), filepath.Join(m.Backup, m.Replaced[i])))
	}
	return err
}

func (t *Tree) relative(names []string) (files []string) {
	for _, name := range names {
		files = append(files, strings.TrimPrefix(name, t.prefix))
	}
	return files
}

func setOf(names []string) map[string]bool {
	set := map[string]bool{}
	for _, name := range names {
		set[name] = true
	}
	return set
}
