package engine

import (
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// startsBefore orders nodes by rank, and those of different scopes by their
// containers' ranks and their iteration or item.
func startsBefore(a, b *node) bool {
	at := func(n *node, i int) int {
		if i < len(n.scope.order) {
			return n.scope.order[i]
		}
		return n.spec.rank
	}
	shorter := min(len(a.scope.order), len(b.scope.order))
	for i := 0; i <= shorter; i++ {
		if x, y := at(a, i), at(b, i); x != y {
			return x < y
		}
	}
	return len(a.scope.order) < len(b.scope.order)
}

// hasSlot reports whether n may work now. If not, it joins the queue.
func (e *Engine) hasSlot(n *node) bool {
	if !n.hasSlot && !n.queued {
		n.queued = true
		e.ready.add(n)
	}
	return n.hasSlot
}

// CanDispatch reports whether a [Dispatch] has anything to do.
func (e *Engine) CanDispatch() bool {
	return e.ready.Len() > 0 && e.root.slots < e.parallelism()
}

func (e *Engine) parallelism() int {
	if e.run.Harness.ConformanceLevel < 2 {
		return 1
	}
	return max(e.root.spec.document.limits.MaxParallelNodes, 1)
}

func (e *Engine) dispatch() {
	for e.CanDispatch() && e.asked == e.askedBeforeTake {
		n := e.ready.take()
		if n.busy() && e.park(n) {
			continue
		}
		n.queued = false
		if n.busy() {
			e.takeGroups(n)
			e.setSlot(n, true)
			if n.started {
				e.recordNode(n, journal.Fact{Kind: journal.NodeContinued})
			}
			e.touch(n)
			e.settle()
		}
	}
}

// park sets n aside, until whatever stands in its way lets go.
func (e *Engine) park(n *node) bool {
	for s := n.scope.document; s != e.root; s = s.parent().document {
		if limit := s.spec.document.limits.MaxParallelNodes; limit > 0 && s.slots >= limit {
			s.parked = append(s.parked, n)
			return true
		}
	}
	if n.holds {
		return false
	}
	for _, group := range n.spec.groups {
		if holders := e.groups[group]; len(holders) > 0 && !n.inside(holders[len(holders)-1]) {
			holder := holders[len(holders)-1]
			holder.parked = append(holder.parked, n)
			return true
		}
	}
	return false
}

func (n *node) inside(container *node) bool {
	for outer := n.scope.owner; outer != nil; outer = outer.scope.owner {
		if outer == container {
			return true
		}
	}
	return false
}

func (e *Engine) unpark(parked *[]*node) {
	for _, n := range *parked {
		e.ready.add(n)
	}
	*parked = nil
}

func (e *Engine) setSlot(n *node, has bool) {
	if n.hasSlot == has {
		return
	}
	n.hasSlot = has
	for s := n.scope; s != nil; s = s.parent() {
		s = s.document
		if has {
			s.slots++
		} else {
			s.slots--
			e.unpark(&s.parked)
		}
	}
}

func (e *Engine) takeGroups(n *node) {
	if n.holds {
		return
	}
	n.holds = true
	for _, group := range n.spec.groups {
		e.groups[group] = append(e.groups[group], n)
	}
}

// letGo frees what a node that cannot move no longer needs. It keeps its slot
// through a backoff, so that jitter cannot change the order of a sequential
// run, and its groups while it waits for a person, as its work may be half done.
func (e *Engine) letGo(n *node) {
	handedOver := n.ended() || n.callee != nil
	if handedOver || n.question != nil || n.openBodies > 0 {
		e.setSlot(n, false)
	}
	if handedOver && n.holds {
		n.holds = false
		for _, group := range n.spec.groups {
			e.groups[group] = slices.DeleteFunc(e.groups[group], func(holder *node) bool { return holder == n })
		}
		e.unpark(&n.parked)
	}
}
