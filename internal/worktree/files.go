package worktree

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

// duplicate copies a link, or a file with its mode and time, to where nothing is.
func duplicate(from, to string) error {
	info, err := os.Lstat(from)
	if err = errors.Join(err, os.MkdirAll(filepath.Dir(to), 0o777)); err != nil {
		return err
	}
	if target, err := os.Readlink(from); err == nil {
		return os.Symlink(target, to)
	}
	return errors.Join(copyFile(from, to), os.Chmod(to, info.Mode()), os.Chtimes(to, info.ModTime(), info.ModTime()))
}

// holdsFile reports whether name is a file or a link, reached through no link.
func (t *Tree) holdsFile(name string) bool {
	path := filepath.Join(resolved(t.top), name)
	info, err := os.Lstat(path)
	return err == nil && (info.Mode().IsRegular() || info.Mode().Type() == os.ModeSymlink) && resolved(filepath.Dir(path)) == filepath.Dir(path)
}

// allOrNone puts the named files back as they were if change fails, as git does
// halfway at a folder that it cannot write, or a filter that breaks.
func (t *Tree) allOrNone(names []string, change func() error) error {
	saved, err := os.MkdirTemp(t.gitDir, "ags-undo-")
	if err != nil {
		return err
	}
	held := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !t.holdsFile(name) })
	for _, name := range held {
		err = errors.Join(err, duplicate(filepath.Join(t.top, name), filepath.Join(saved, name)))
	}
	if err == nil {
		if err = change(); err != nil {
			if failed := t.restore(names, held, saved); failed != nil {
				return fmt.Errorf("%w; the files as they were are in %s, and were not all put back: %w", err, saved, failed)
			}
		}
	}
	_ = os.RemoveAll(saved) // what is left is litter
	return err
}

func (t *Tree) restore(names, held []string, saved string) (err error) {
	for _, name := range names {
		if path := filepath.Join(t.top, name); t.holdsFile(name) && !sameContent(filepath.Join(saved, name), path) {
			err = errors.Join(err, os.Remove(path))
		}
	}
	for _, name := range held {
		if path := filepath.Join(t.top, name); !t.holdsFile(name) {
			_ = os.Remove(path) // an empty folder may have taken its place
			err = errors.Join(err, duplicate(filepath.Join(saved, name), path))
		}
	}
	return err
}

func sameContent(a, b string) bool {
	if target, err := os.Readlink(a); err == nil {
		other, _ := os.Readlink(b)
		return target == other
	}
	if info, err := os.Lstat(b); err != nil || !info.Mode().IsRegular() {
		return false
	}
	first, err := os.ReadFile(a)
	second, otherErr := os.ReadFile(b)
	return err == nil && otherErr == nil && bytes.Equal(first, second)
}

// match puts back what git lost in copying a file from one tree to another: the
// finer points of its mode and, if it came whole, its line breaks and whatever a
// filter took out. It reports whether it changed the content.
func match(from, to *Tree, name string, whole bool) (rewritten bool, err error) {
	source, target := filepath.Join(from.top, name), filepath.Join(to.top, name)
	original, err := os.Lstat(source)
	made, otherErr := os.Lstat(target)
	if err != nil || otherErr != nil || !original.Mode().IsRegular() || !made.Mode().IsRegular() {
		return false, nil
	}
	if rewritten = whole && original.Size() != made.Size(); rewritten {
		err = copyFile(source, target)
	}
	if mode := original.Mode().Perm(); mode != made.Mode().Perm() && (whole || mode&0o100 == made.Mode()&0o100) {
		err = errors.Join(err, os.Chmod(target, mode))
	}
	return rewritten, err
}
