// Package sandbox confines child processes, on Linux. Bubblewrap or Landlock
// makes the whole system read-only to them. Neither can say "new files named
// *.md, but nothing in .git", so a broker in our own process makes the writes
// that such rules permit.
package sandbox

import (
	"os"
	"slices"
	"strings"
	"sync"
)

// The mechanisms.
const (
	Bubblewrap = "bubblewrap"
	Landlock   = "landlock"
)

// Rules say what one command may do. It may read whatever is not hidden. Every
// path is absolute, and has no links in it.
type Rules struct {
	// Hidden files and folders can be neither read nor changed.
	Hidden []string
	// Visible folders can be read although they lie in a hidden one.
	Visible []string
	// Writable folders are open in full, even where they lie in a hidden one.
	Writable []string
	// Brokered folders are open as far as Judge says.
	Brokered []string
	Judge    Judge
	Offline  bool
}

// A Judge decides on writes in the brokered folders.
type Judge interface {
	// Permits reports whether path may be made, changed and removed.
	Permits(path string) bool
	// LeadsTo reports whether a permitted file could lie in dir, at any depth.
	LeadsTo(dir string) bool
	// Tolerates reports whether path may be a temporary file: it is not closed,
	// and a permitted file could lie beside it.
	Tolerates(path string) bool
}

// Mechanism returns the best mechanism that works here, or else why none does.
func Mechanism() (name, whyNone string) { return chosen() }

var chosen = sync.OnceValues(func() (string, string) {
	var reasons []string
	for _, name := range []string{Bubblewrap, Landlock} {
		err := Probe(name)
		if err == nil {
			return name, ""
		}
		reasons = append(reasons, err.Error())
	}
	return "", strings.Join(slices.Compact(reasons), "; ")
})

// Within reports whether path is dir, or lies in it.
func Within(path, dir string) bool {
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(dir, string(os.PathSeparator)))
	return ok && (rest == "" || os.IsPathSeparator(rest[0]))
}

// WithinAny reports whether path is one of dirs, or lies in one.
func WithinAny(path string, dirs []string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool { return Within(path, dir) })
}

// HoldsAny reports whether one of paths is dir, or lies in it.
func HoldsAny(dir string, paths []string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return Within(path, dir) })
}

// hides reports whether the nearest rule above path is one that hides it.
func (r Rules) hides(path string) bool {
	nearest := func(dirs []string) (length int) {
		for _, dir := range dirs {
			if Within(path, dir) {
				length = max(length, len(dir))
			}
		}
		return length
	}
	hidden := nearest(r.Hidden)
	return hidden > 0 && hidden >= max(nearest(r.Visible), nearest(r.Writable))
}
