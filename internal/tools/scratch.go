package tools

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/sandbox"
)

// temporary holds the temporary folders of a workspace's commands.
type temporary struct {
	mu     sync.Mutex
	parent string
}

func (t *temporary) make() (string, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if _, err := os.Stat(t.parent); err != nil {
		made, err := os.MkdirTemp("", "ags")
		if err != nil {
			return "", err
		}
		paths, err := realPaths(made)
		if err != nil {
			return "", err
		}
		t.parent = paths[0]
	}
	return os.MkdirTemp(t.parent, "")
}

func (t *temporary) remove() {
	t.mu.Lock()
	defer t.mu.Unlock()
	removeAll(t.parent)
}

// removeAll also removes folders that were made read-only.
func removeAll(dir string) {
	if os.RemoveAll(dir) == nil {
		return
	}
	if root, err := os.OpenRoot(dir); err == nil {
		_ = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() {
				_ = root.Chmod(name, 0o700)
			}
			return nil
		})
		_ = root.Close()
	}
	_ = os.RemoveAll(dir) // what is left is litter, and no reason to fail a command
}

const goCacheLife = 7 * 24 * time.Hour

// lendGoCache gives Go the build cache that it cannot work without. Whoever
// writes a cache decides what later builds run, so the user's own stays
// read-only, and commands share one only when they have the same workspace and
// the same rights. Go finds it through a HOME that otherwise mirrors the user's.
// If that cannot be made, Go says itself that it has no cache.
func (w *Workspace) lendGoCache(req ags.Requirements, env []string, rules *sandbox.Rules) []string {
	var home string
	var names []string
	for _, entry := range env {
		name, value, _ := strings.Cut(entry, "=")
		if names = append(names, name); name == "HOME" {
			home = value
		}
	}
	open := slices.Concat(rules.Writable, existing(w.policy.Caches))
	usual, err := realPath("", filepath.Join(home, ".cache", "go-build"))
	if err != nil || !filepath.IsAbs(home) || slices.Contains(names, "GOCACHE") || sandbox.WithinAny(usual, open) {
		return env
	}
	caches, err := os.UserCacheDir()
	if err != nil {
		return env
	}
	write, commit := w.policy.grant(req, "write", "fs:write"), w.policy.grant(req, "commit", "git:commit", "git:write")
	rights := fmt.Sprintf("%q %t %t", []any{cmp.Or(w.origin, w).dir, home, write.patterns, write.limits, req.Environment, req.Secrets}, len(commit.patterns) > 0, rules.Offline)
	homes := filepath.Join(caches, "agentic-graph", "homes")
	lent := filepath.Join(homes, fmt.Sprintf("%.12x", sha256.Sum256([]byte(rights))))
	cache := filepath.Join(lent, ".cache", "go-build")
	if _, err := os.Stat(cache); err != nil {
		removeStale(homes)
	}
	if w.checkLinks([]string{cache}, slices.Concat(open, rules.Brokered)) != nil || os.MkdirAll(cache, 0o700) != nil {
		return env
	}
	mirror(home, lent)
	mirror(filepath.Join(home, ".cache"), filepath.Dir(cache))
	_ = os.Chtimes(lent, time.Time{}, time.Now())
	rules.Writable = append(rules.Writable, existing([]string{cache})...)
	return withVariable(env, "HOME", lent)
}

// mirror links to each entry of from that to does not have yet.
func mirror(from, to string) {
	entries, _ := os.ReadDir(from)
	for _, entry := range entries {
		_ = os.Symlink(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name()))
	}
}

func removeStale(homes string) {
	entries, _ := os.ReadDir(homes)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > goCacheLife {
			removeAll(filepath.Join(homes, entry.Name()))
		}
	}
}
