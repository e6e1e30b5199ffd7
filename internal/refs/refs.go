// Package refs names and reads the documents that a graph refers to.
package refs

import (
	"errors"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/source"
)

// ErrRemote is what the readers here answer for a URL.
var ErrRemote = errors.New("remote documents are not fetched")

// A scheme has two letters or more, since one is a Windows drive.
var scheme = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]+:`)

func isFileURI(uri string) bool { return strings.EqualFold(scheme.FindString(uri), "file:") }

// IsRemote reports whether a name or URI has a scheme other than file.
func IsRemote(name string) bool { return scheme.MatchString(name) && !isFileURI(name) }

// Path returns a name for a path that cannot be taken for a URL.
func Path(path string) string {
	if s := scheme.FindString(path); s != "" && !strings.HasPrefix(path[len(s):], "//") {
		return "./" + path
	}
	return path
}

// Resolve returns the name of what uri means in the document named base, or ""
// if that document may not name it.
func Resolve(base, uri string) string {
	if IsRemote(uri) {
		return uri
	}
	if IsRemote(base) {
		u, err := url.Parse(base)
		if err == nil {
			u, err = u.Parse(uri)
		}
		if err != nil || !IsRemote(u.String()) {
			return ""
		}
		return u.String()
	}
	if isFileURI(uri) {
		uri = filePath(uri)
	}
	if uri == "" {
		return ""
	}
	path := filepath.FromSlash(uri)
	if !filepath.IsAbs(path) && !strings.HasPrefix(uri, "/") {
		path = filepath.Join(filepath.Dir(base), path)
	}
	return Path(filepath.Clean(path))
}

// Clean returns a document's name as Resolve would spell it.
func Clean(name string) string {
	if IsRemote(name) {
		return name
	}
	return Path(filepath.Clean(name))
}

// filePath returns the path of a file: URI, or "" if it is on another host.
func filePath(uri string) string {
	u, err := url.Parse(uri)
	switch {
	case err != nil:
		return ""
	case u.Opaque != "":
		path, _ := url.PathUnescape(u.Opaque)
		return path
	case u.Host == "." || u.Host == "..":
		return u.Host + u.Path
	case u.Host != "" && u.Host != "localhost":
		return ""
	case u.Path != "" && filepath.VolumeName(u.Path[1:]) != "":
		return u.Path[1:]
	}
	return u.Path
}

// IsJSON reports whether the document of this name is JSON.
func IsJSON(name string) bool {
	if u, err := url.Parse(name); err == nil && IsRemote(name) {
		name = u.Path
	}
	return source.IsJSON(name)
}

// Read reads a document, and stops as soon as it is known to be too large.
func Read(r io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(r, source.MaxBytes+1))
}

// ReadAny reads a path that the user gave, which may be a pipe.
func ReadAny(name string) ([]byte, error) {
	return readFrom(name, func(name string) (fs.File, error) { return os.Open(name) })
}

// ReadFile reads a path that a document gave. It must be a regular file, since
// opening a pipe or a device could wait for ever.
func ReadFile(name string) ([]byte, error) {
	if err := checkRegular(name, os.Stat); err != nil {
		return nil, err
	}
	return ReadAny(name)
}

// ReadFS is ReadFile for a file system.
func ReadFS(fsys fs.FS, name string) ([]byte, error) {
	path := func(name string) string { return strings.TrimPrefix(filepath.ToSlash(name), "./") }
	if err := checkRegular(name, func(name string) (fs.FileInfo, error) { return fs.Stat(fsys, path(name)) }); err != nil {
		return nil, err
	}
	return readFrom(name, func(name string) (fs.File, error) { return fsys.Open(path(name)) })
}

func checkRegular(name string, stat func(string) (fs.FileInfo, error)) error {
	if IsRemote(name) {
		return nil // readFrom refuses it
	}
	info, err := stat(name)
	if err == nil && !info.Mode().IsRegular() {
		return &fs.PathError{Op: "read", Path: name, Err: errors.New("not a regular file")}
	}
	return err
}

func readFrom(name string, open func(string) (fs.File, error)) ([]byte, error) {
	if IsRemote(name) {
		return nil, &fs.PathError{Op: "read", Path: name, Err: ErrRemote}
	}
	f, err := open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return Read(f)
}

// Cause strips the operation and the path from an error in reading.
func Cause(err error) error {
	if path := (*fs.PathError)(nil); errors.As(err, &path) {
		return path.Err
	}
	return err
}
