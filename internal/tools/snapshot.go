package tools

import (
	"errors"
	"io/fs"
	"slices"
)

const maxSnapshotFiles = 50_000

// A Snapshot is the state of a workspace's files at one moment.
type Snapshot struct {
	files map[string]stamp // nil when there were too many
}

type stamp struct{ size, modified int64 }

// Snapshot notes the size and time of each file, outside .git and what is protected.
func (w *Workspace) Snapshot() Snapshot { return w.snapshot(maxSnapshotFiles) }

func (w *Workspace) snapshot(limit int) Snapshot {
	files := map[string]stamp{}
	err := w.walk(func(rel string, entry fs.DirEntry) error {
		if len(files) == limit {
			return errors.New("too many files")
		}
		if info, err := entry.Info(); err == nil {
			files[rel] = stamp{info.Size(), info.ModTime().UnixNano()}
		}
		return nil
	})
	if err != nil {
		return Snapshot{}
	}
	return Snapshot{files}
}

// Changed lists the files added, changed or removed since a snapshot, sorted.
// It gives up, with nil, on a workspace of more than 50,000 files.
func (w *Workspace) Changed(since Snapshot) []string {
	if since.files == nil {
		return nil
	}
	now := w.Snapshot()
	if now.files == nil {
		return nil
	}
	var changed []string
	for name, is := range now.files {
		if was, ok := since.files[name]; !ok || was != is {
			changed = append(changed, name)
		}
	}
	for name := range since.files {
		if _, ok := now.files[name]; !ok {
			changed = append(changed, name)
		}
	}
	slices.Sort(changed)
	return changed
}
