package engine

import (
	"fmt"

	"github.com/agenticgraph/agentic-graph/internal/value"
)

// Limits of our own, which no graph can raise. A run's state is in memory, and
// these keep it under 1 GiB.
const (
	// maxNodes counts a node once for each item, iteration or child that has it.
	maxNodes = 150_000
	// maxAttempts counts those of containers too, and each sample of a judge.
	maxAttempts = 200_000

	maxValueBytes = 32 << 20
	maxValueDepth = 200
)

// mayOpenBody reports whether the run has room for one more body of n.
func (e *Engine) mayOpenBody(n *node) bool {
	return e.within(n, e.opened+len(n.spec.body.nodes), maxNodes, "nodes, counting each item and iteration")
}

func (e *Engine) mayAttempt(n *node) bool {
	return e.within(n, e.attempted+1, maxAttempts, "attempts and judges' samples")
}

// within stops the run if count is past a limit. Compensation has a little more
// room, so that a run which met the limit can still be undone.
func (e *Engine) within(n *node, count, limit int, what string) bool {
	if count <= limit || count <= limit+limit/4 && n.inCompensation() {
		return true
	}
	e.exceed(n, e.root.account, budgetExceeded, fmt.Sprintf("%s would take the run past the limit of %d %s", n.path(), limit, what))
	return false
}

// oversized says why a value is too large to be kept.
func (p *Program) oversized(v any) error {
	switch size := value.Measure(v, p.sizes); {
	case size.Bytes > maxValueBytes:
		return fmt.Errorf("the value is larger than the limit of %d MiB", maxValueBytes>>20)
	case size.Depth > maxValueDepth:
		return fmt.Errorf("the value is nested deeper than the limit of %d levels", maxValueDepth)
	}
	return nil
}
