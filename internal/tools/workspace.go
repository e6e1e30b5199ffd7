// Package tools has the built-in tools, and holds them to a node's permissions.
package tools

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/bmatcuk/doublestar/v4"
)

// A Workspace is the folder that a run works in. It is safe for concurrent use.
type Workspace struct {
	dir        string // absolute, with no links in it, like protected
	root       *os.Root
	protected  []string
	approaches []string // the folders and links that lead to what is protected
	policy     Policy
	// origin is the workspace that this one is a worktree of, if any.
	origin *Workspace

	mechanism   func() string // "" confines nothing
	gitControls func() []string
	gitFolders  func() gitFolders
	survey      survey
	temporary   temporary
}

// Open opens a workspace under the operator's policy. No node reads or writes
// the protected files and folders, which need not exist yet.
func Open(dir string, protected []string, policy Policy) (*Workspace, error) {
	if err := policy.Check(); err != nil {
		return nil, err
	}
	paths, err := realPaths(append([]string{cmp.Or(dir, ".")}, protected...)...)
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(paths[0])
	if err != nil {
		return nil, fmt.Errorf("cannot open the workspace %w", named(dir, err))
	}
	given, _ := filepath.Abs(dir)
	policy.tops = append([]string{paths[0], given}, policy.tops...)
	w := &Workspace{dir: paths[0], root: root, protected: paths[1:], policy: policy, mechanism: policy.mechanism}
	w.approaches = approaches(slices.Concat(protected, w.protected))
	w.gitControls, w.gitFolders = sync.OnceValue(w.findGitControls), sync.OnceValue(w.findGitFolders)
	return w, nil
}

// OpenWorktree opens a copy of w, whose changes will come back to it. What is
// closed in w stays closed, both there and in the copy.
func (w *Workspace) OpenWorktree(dir string, protected []string) (*Workspace, error) {
	tree, err := Open(dir, slices.Concat(w.protected, protected), w.policy)
	if err != nil {
		return nil, err
	}
	tree.origin = w
	tree.gitControls = sync.OnceValue(func() []string {
		paths := tree.findGitControls()
		for _, path := range w.gitControls() {
			if rel, err := filepath.Rel(w.dir, path); err == nil && filepath.IsLocal(rel) {
				paths = append(paths, filepath.Join(tree.dir, rel))
			}
			paths = append(paths, path)
		}
		return paths
	})
	return tree, nil
}

// Closes reports whether a file is closed to reading by its name.
func (w *Workspace) Closes(rel string) bool { return w.policy.unreadable(rel) }

// Close releases the workspace.
func (w *Workspace) Close() error {
	w.temporary.remove()
	return w.root.Close()
}

// A File is a regular file, named with slashes from the top of the workspace.
type File struct {
	Path string
	Size int64
}

// Glob returns the regular files that a path or pattern names, sorted.
func (w *Workspace) Glob(pattern string) ([]File, error) {
	if file, ok := w.regular(pattern); ok {
		return []File{file}, nil
	}
	if outside(pattern) {
		if _, err := w.locate(pattern); err != nil {
			return nil, err
		}
		return nil, nil
	}
	names, err := doublestar.Glob(os.DirFS(w.dir), path.Clean(pattern), doublestar.WithNoFollow())
	if err != nil {
		return nil, fmt.Errorf("%q is not a valid glob", pattern)
	}
	slices.Sort(names)
	var files []File
	for _, name := range slices.Compact(names) {
		if file, ok := w.regular(name); ok {
			files = append(files, file)
		}
	}
	return files, nil
}

func (w *Workspace) regular(name string) (File, bool) {
	rel, err := w.locate(name)
	if err != nil {
		return File{}, false
	}
	info, err := w.root.Stat(rel)
	if err != nil || !info.Mode().IsRegular() {
		return File{}, false
	}
	if !outside(name) {
		rel = path.Clean(name)
	}
	return File{Path: rel, Size: info.Size()}, true
}

// Dir returns the absolute path of a folder in the workspace; "" is its top.
func (w *Workspace) Dir(rel string) (string, error) {
	if rel == "" {
		return w.dir, nil
	}
	found, err := w.locate(rel)
	if err != nil {
		return "", err
	}
	info, err := w.root.Stat(found)
	if err != nil {
		return "", named(rel, err)
	}
	if !info.IsDir() {
		return "", fmt.Errorf("%s is not a folder", rel)
	}
	return filepath.Join(w.dir, found), nil
}

// Save writes a file on the harness's own account, whatever a node's
// permissions, but within the policy. It leaves a file that is there alone,
// unless told to replace it.
func (w *Workspace) Save(rel, content string, replace bool) (saved bool, err error) {
	found, err := w.locateForWrite(rel)
	if err != nil {
		return false, err
	}
	if !w.policy.grant(everything, "write", "fs:write").coversFile(found) {
		return false, Deny("the operator's policy does not let %s be written", rel)
	}
	if _, err := w.root.Stat(found); err == nil && !replace {
		return false, nil
	}
	flag := os.O_EXCL
	if replace {
		flag = os.O_TRUNC
	}
	err = w.write(found, content, flag)
	return err == nil, err
}

func (w *Workspace) write(rel, content string, flag int) error {
	if err := w.root.MkdirAll(path.Dir(rel), 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %w", named(path.Dir(rel), err))
	}
	f, err := w.open(rel, os.O_WRONLY|os.O_CREATE|flag)
	if err != nil {
		return err
	}
	_, err = f.WriteString(content)
	return named(rel, errors.Join(err, f.Close()))
}

// open opens regular files only, since a FIFO or a device could block for ever.
func (w *Workspace) open(rel string, flag int) (*os.File, error) {
	if info, err := w.root.Stat(rel); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder", rel)
	} else if err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", rel)
	}
	f, err := w.root.OpenFile(rel, flag|syscall.O_NONBLOCK, 0o666)
	return f, named(rel, err)
}

// walk visits all but folders, in order, outside .git and what is protected.
// It follows no links, and passes over folders that cannot be read.
func (w *Workspace) walk(visit func(rel string, entry fs.DirEntry) error) error {
	return filepath.WalkDir(w.dir, func(abs string, entry fs.DirEntry, err error) error {
		if err != nil || abs == w.dir {
			return nil
		}
		hidden := isGit(entry.Name()) || w.isProtected(abs)
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
			return nil
		}
		rel := strings.TrimPrefix(abs[len(w.dir):], string(filepath.Separator))
		return visit(filepath.ToSlash(rel), entry)
	})
}

// named words a file error with the name that the reader knows.
func named(name string, err error) error {
	if err == nil {
		return nil
	}
	var pathErr *fs.PathError
	for errors.As(err, &pathErr) {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
