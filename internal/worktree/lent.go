package worktree

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Ignored files that earlier nodes made are lent to a worktree. They stay out of
// its base, since two nodes that rewrite one cache file are not in conflict.

func (t *Tree) lentList() string { return filepath.Join(t.gitDir, "ags-lent") }

// stamp changes when a regular file does, and is empty for anything else.
func stamp(path string) string {
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	return fmt.Sprint(info.Size(), info.Mode(), info.ModTime().UnixNano())
}

func (t *Tree) lend(made map[string]bool) error {
	if len(made) == 0 {
		return nil
	}
	ignored, err := t.parent.list(t.parent.index(), "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", t.workspaceSpec())
	if err != nil {
		return err
	}
	stamps := map[string]string{}
	for _, name := range ignored {
		rel, from, to := strings.TrimPrefix(name, t.prefix), filepath.Join(t.parent.top, name), filepath.Join(t.top, name)
		if !made[rel] || stamp(from) == "" || t.closed != nil && t.closed(rel) || slices.Contains(t.private, rel) {
			continue
		}
		if err := duplicate(from, to); err != nil {
			return err
		}
		stamps[name] = stamp(to)
	}
	data, err := json.Marshal(stamps)
	return errors.Join(err, os.WriteFile(t.lentList(), data, 0o600))
}

// dropLent takes out of an index the lent files that the node left alone.
func (t *Tree) dropLent(index string) error {
	var stamps map[string]string
	if data, err := os.ReadFile(t.lentList()); err == nil {
		_ = json.Unmarshal(data, &stamps) // without the list, they come back as they are
	}
	var untouched []string
	for name, before := range stamps {
		if stamp(filepath.Join(t.top, name)) == before {
			untouched = append(untouched, name)
		}
	}
	if untouched == nil {
		return nil
	}
	_, err := t.feed(untouched, index, "update-index", "--force-remove", "-z", "--stdin")
	return err
}
