package worktree

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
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
