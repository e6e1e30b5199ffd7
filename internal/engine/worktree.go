package engine

import (
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// Vacated names a worktree as [Work.Worktrees] does.
type Vacated struct {
	Worktrees []string
	// Merged reports that its changes have been brought back.
	Merged bool
}

// hasWorktree is false for a node that could write nothing in one, such as a
// gate that has its isolation from the defaults.
func (n *node) hasWorktree() bool {
	s := n.spec
	return s.limits.Isolation == "worktree" && n.started && (s.usesModel || s.handler != nil || s.body != nil || s.runsCommands())
}

func (n *node) worktrees() (paths []string) {
	for ; n != nil; n = n.scope.owner {
		if n.hasWorktree() {
			paths = append(paths, n.path())
		}
	}
	slices.Reverse(paths)
	return paths
}

func (e *Engine) bringBack(n *node) {
	if n.work == nil && e.hasSlot(n) {
		e.issue(n, Work{Kind: MergeWork})
	}
}

// broughtBack ends a node whose merge is over. A conflict does not climb the
// ladder, on which the node could succeed without its changes.
func (e *Engine) broughtBack(n *node, d Done) {
	if len(d.Files) > 0 {
		e.recordNode(n, journal.Fact{Kind: journal.FilesChanged, Files: d.Files})
	}
	if d.Class != "" {
		e.endAsItIs(n, journal.Fact{Status: failed, Class: toolError, Text: d.Error})
	} else {
		e.endAsItIs(n, *n.merging)
	}
}
