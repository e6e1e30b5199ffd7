package tools

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const (
	maxLinks     = 40
	maxPathBytes = 4096
)

// realPath follows name from base as the system would, through links and "..".
// Unlike filepath.EvalSymlinks it also places a file that does not exist yet,
// even behind a link that dangles.
func realPath(base, name string) (string, error) {
	var rest []string
	follow := func(p string) {
		if filepath.IsAbs(p) {
			volume := filepath.VolumeName(p)
			base, p = volume+string(filepath.Separator), p[len(volume):]
		}
		rest = append(strings.Split(filepath.ToSlash(p), "/"), rest...)
	}
	follow(name)
	for links := 0; len(rest) > 0; {
		next := filepath.Join(base, rest[0])
		rest = rest[1:]
		target, err := os.Readlink(next)
		if err != nil {
			base = next
			continue
		}
		if links++; links > maxLinks {
			return "", errors.New("too many levels of links")
		}
		follow(target)
	}
	return base, nil
}

// realPaths makes names absolute and free of links, and drops empty ones.
func realPaths(names ...string) ([]string, error) {
	var paths []string
	for _, name := range names {
		if name == "" {
			continue
		}
		abs, err := filepath.Abs(name)
		if err == nil {
			abs, err = realPath("", abs)
		}
		if err != nil {
			return nil, named(name, err)
		}
		paths = append(paths, abs)
	}
	return paths, nil
}

// locate returns where name really is, with slashes from the top of the
// workspace. Every rule is checked against that, never against the name.
func (w *Workspace) locate(name string) (string, error) {
	if len(name) > maxPathBytes {
		return "", errors.New("the path is too long")
	}
	abs, err := realPath(w.dir, name)
	if err != nil {
		return "", named(name, err)
	}
	rel, err := filepath.Rel(w.dir, abs)
	if err != nil || !filepath.IsLocal(rel) {
		return "", Deny("%s is outside the workspace", name)
	}
	if w.isProtected(abs) {
		return "", Deny("%s belongs to the harness, and is closed to every node", name)
	}
	return filepath.ToSlash(rel), nil
}

func (w *Workspace) locateForWrite(name string) (string, error) {
	rel, err := w.locate(name)
	if err != nil {
		return "", err
	}
	// The name counts too, since .git may itself be a link.
	if slices.ContainsFunc(strings.Split(rel+"/"+filepath.ToSlash(name), "/"), isGit) {
		return "", Deny("%s is inside .git, which is never written", name)
	}
	if under(filepath.Join(w.dir, rel), w.gitControls()) {
		return "", Deny("%s is among git's hooks and settings, which are never written", name)
	}
	return rel, nil
}

// asNamed returns name from the top of the workspace, without following links.
func (w *Workspace) asNamed(name string) string {
	return path.Clean(filepath.ToSlash(strings.TrimPrefix(name, w.dir+string(filepath.Separator))))
}

// The refusals below ignore case, as the file systems of macOS and Windows do.

func isGit(name string) bool { return strings.EqualFold(name, ".git") }

func (w *Workspace) isProtected(abs string) bool { return under(abs, w.protected) }

func under(abs string, paths []string) bool {
	return slices.ContainsFunc(paths, func(p string) bool {
		return len(abs) >= len(p) && strings.EqualFold(abs[:len(p)], p) &&
			(len(abs) == len(p) || os.IsPathSeparator(abs[len(p)]))
	})
}

// outside reports whether a path or glob starts outside the workspace.
func outside(target string) bool {
	clean := path.Clean(target)
	return path.IsAbs(clean) || filepath.IsAbs(target) || clean == ".." ||
		strings.HasPrefix(clean, "../") || strings.HasPrefix(clean, "~/")
}
