package harness

import (
	"fmt"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/tools"
	"github.com/agenticgraph/agentic-graph/internal/worktree"
)

// inWorktree hands use the innermost of some nested worktrees, after making them
// if that is asked for. One git command at a time works on the repository.
func (d *driver) inWorktree(paths []string, create bool, use func(*worktree.Tree) error) error {
	d.git.Lock()
	defer d.git.Unlock()
	tree, err := worktree.Of(d.run.Workspace, d.options.Protected)
	for _, path := range paths {
		if err == nil {
			tree, err = tree.Child(d.run.ID + "/" + path)
		}
		if err == nil && create {
			err = tree.Make()
		}
	}
	if err != nil {
		return fmt.Errorf("isolation: worktree: %w", err)
	}
	return use(tree)
}

// enter points the job at the folder that it works in.
func (j *job) enter() (leave func(), err error) {
	if j.workspace, j.dir = j.shared, j.run.Workspace; len(j.Worktrees) == 0 {
		return func() {}, nil
	}
	err = j.inWorktree(j.Worktrees, true, func(tree *worktree.Tree) (err error) {
		j.dir = tree.Dir()
		j.workspace, err = tools.Open(j.dir, slices.Concat(j.options.Protected, tree.Private()), j.options.Policy.forTools())
		return err
	})
	return func() { _ = j.workspace.Close() }, err
}

func (j *job) merge() (done engine.Done, err error) {
	err = j.inWorktree(j.Worktrees, false, func(tree *worktree.Tree) (err error) {
		done.Files, err = tree.Merge()
		return err
	})
	return done, err
}

// vacate removes a worktree, but never changes that are nowhere else.
func (d *driver) vacate(v engine.Vacated) {
	path := v.Worktrees[len(v.Worktrees)-1]
	err := d.inWorktree(v.Worktrees, false, func(tree *worktree.Tree) error {
		if !v.Merged {
			branch, err := tree.Keep()
			if err != nil {
				return fmt.Errorf("%w; it is at %s", err, tree.Dir())
			} else if branch != "" {
				d.warn(path, "its changes are kept on the branch "+branch)
			}
		}
		return tree.Remove()
	})
	if err != nil {
		d.warn(path, "its worktree was not removed: "+err.Error())
	}
}
