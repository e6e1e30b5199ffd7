package harness

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/worktree"
)

// writtenFiles holds the names of the files that a run has changed.
type writtenFiles struct {
	mu    sync.Mutex
	names map[string]bool
}

func (w *writtenFiles) note(facts []journal.Fact) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.names == nil {
		w.names = map[string]bool{}
	}
	for i := range facts {
		for _, name := range facts[i].Files {
			w.names[name] = true
		}
	}
}

func (w *writtenFiles) all() map[string]bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return maps.Clone(w.names)
}

// protected lists what is closed to every node.
func (h *Harness) protected() []string {
	return append(slices.Clone(h.options.Protected), worktree.Backups())
}

// inWorktree hands use the innermost of some nested worktrees, after making them
// if that is asked for.
func (s *site) inWorktree(paths []string, create bool, use func(*worktree.Tree) error) error {
	s.repository.Lock()
	defer s.repository.Unlock()
	tree, err := worktree.Of(s.root, s.protected(), s.shared.Closes)
	for _, path := range paths {
		if err == nil {
			tree, err = tree.Child(s.runID+"/"+path, s.began)
		}
		if err == nil && create {
			err = tree.Make(s.written.all)
		}
	}
	if err != nil {
		return fmt.Errorf("isolation: worktree: %w", err)
	}
	return use(tree)
}

// enter points the job at the folder that it works in.
func (j *job) enter() (leave func(), err error) {
	if j.workspace, j.dir = j.shared, j.root; len(j.Worktrees) == 0 {
		return func() {}, nil
	}
	err = j.inWorktree(j.Worktrees, true, func(tree *worktree.Tree) (err error) {
		j.dir = tree.Dir()
		j.workspace, err = j.shared.OpenWorktree(j.dir, tree.Private())
		return err
	})
	return func() { _ = j.workspace.Close() }, err
}

func (j *job) merge() (done engine.Done, err error) {
	err = j.inWorktree(j.Worktrees, false, func(tree *worktree.Tree) error {
		merged, err := tree.Merge()
		if done.Files = merged.Files; merged.Replaced != nil {
			j.warn(j.Path, fmt.Sprintf("it replaced %s that git does not track (%s); the old content is in %s",
				text.Count(len(merged.Replaced), "file"), text.Clip(text.List(merged.Replaced, "and"), 200), merged.Backup))
		}
		return err
	})
	return done, err
}

// vacate removes a worktree, but never changes that are nowhere else.
func (s *site) vacate(v engine.Vacated) {
	path := v.Worktrees[len(v.Worktrees)-1]
	err := s.inWorktree(v.Worktrees, false, func(tree *worktree.Tree) error {
		if !v.Merged {
			branch, err := tree.Keep()
			if err != nil {
				return fmt.Errorf("%w; it is at %s", err, tree.Dir())
			} else if branch != "" {
				s.warn(path, "its changes are kept on the branch "+branch)
			}
		}
		return tree.Remove()
	})
	if err != nil {
		s.warn(path, "its worktree was not removed: "+err.Error())
	}
}
