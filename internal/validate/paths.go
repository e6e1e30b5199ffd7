package validate

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

const stdin, unnamed = "-", "<stdin>"

var suffixes = []string{".agraph.yaml", ".agraph.yml", ".agraph.json"}

// A target is one document to validate.
type target struct {
	path string
	// found is true of a file that a search came upon, and the user did not name.
	found bool
}

// expand turns the paths of the command line into documents, each once, and
// returns the errors of the folders that could not be searched.
func (o *Options) expand() (targets []target, errs []error) {
	seen := map[string]bool{}
	add := func(t target) {
		if key := filepath.Clean(t.path); !seen[key] {
			seen[key], targets = true, append(targets, t)
		}
	}
	for _, root := range o.Paths {
		if info, err := os.Stat(root); root == stdin || err != nil || !info.IsDir() {
			if root == stdin || !o.excluded(root) {
				add(target{path: root})
			}
			continue
		}
		// Unlike filepath.WalkDir, this enters a root that is a symbolic link.
		_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
			full := filepath.Join(root, name)
			switch {
			case err != nil:
				errs = append(errs, unreadable(full, err))
			case name != "." && o.excluded(name) || o.excluded(full):
				if entry.IsDir() {
					return fs.SkipDir
				}
			case !entry.IsDir() && isGraph(name):
				add(target{full, true})
			}
			return nil
		})
	}
	return targets, errs
}

func isGraph(name string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(strings.ToLower(name), suffix) })
}

// excluded reports whether a glob matches a path or one of its folders, whole
// or by its last element.
func (o *Options) excluded(name string) bool {
	for name = filepath.ToSlash(filepath.Clean(name)); name != path.Dir(name); name = path.Dir(name) {
		for _, glob := range o.Exclude {
			glob = path.Clean(filepath.ToSlash(glob))
			if doublestar.MatchUnvalidated(glob, name) || doublestar.MatchUnvalidated(glob, path.Base(name)) {
				return true
			}
		}
	}
	return false
}

// place returns the path as a CI service can match it with a repository's files:
// clean, and from the current folder if it lies within that.
func (r result) place() string {
	if r.Path == unnamed {
		return "stdin"
	}
	if here, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(here, r.Path); err == nil && filepath.IsLocal(relative) {
			return relative
		}
	}
	return filepath.Clean(r.Path)
}
