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
	return e.Unsettled() || e.ready.Len() > 0 && e.root.slots < e.parallelism()
}

func (e *Engine) parallelism() int {
	if e.run.Harness.ConformanceLevel < 2 {
		return 1
	}
	return max(e.root.spec.document.limits.MaxParallelNodes, 1)
}

func (e *Engine) dispatch() {
	e.settle(batchFacts)
	for !e.Unsettled() && e.CanDispatch() && e.asked == e.askedBeforeTake {
		n := e.ready.take()
		var obstacle *line
		if n.busy() {
			obstacle = e.lineFor(n)
		}
		if n.line != obstacle { // what held n back may not hold back the next either
			e.callNext(n.line)
		}
		if n.line = obstacle; obstacle != nil {
			obstacle.add(n)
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
			e.settle(batchFacts)
		}
	}
}

// A line holds ready nodes that wait for the same thing. They go back to the
// ready queue one at a time, so a turn costs the same however many wait.
type line = minHeap[*node]

// A lineKey names the slots of a document, or a concurrency group. A container
// that holds a group lends it to the nodes inside it, which have a line of their own.
type lineKey struct {
	document *scope
	group    string
	lender   *node
}

func (e *Engine) line(key lineKey) *line {
	if e.lines[key] == nil {
		e.lines = with(e.lines, key, &line{less: startsBefore})
	}
	return e.lines[key]
}

func (e *Engine) callNext(l *line) {
	if l != nil && l.Len() > 0 {
		e.ready.add(l.take())
	}
}

// lineFor returns the line in which n has to wait, or nil if it may start.
func (e *Engine) lineFor(n *node) *line {
	for s := n.scope.document; s != e.root; s = s.parent().document {
		if limit := s.spec.document.limits.MaxParallelNodes; limit > 0 && s.slots >= limit {
			return e.line(lineKey{document: s})
		}
	}
	if n.holds {
		return nil
	}
	for _, group := range n.spec.groups {
		var lender *node
		for _, holder := range e.groups[group] {
			if n.inside(holder) {
				lender = holder
			}
		}
		if lender != e.innermostHolder(group) {
			return e.line(lineKey{group: group, lender: lender})
		}
	}
	return nil
}

func (e *Engine) innermostHolder(group string) *node {
	if holders := e.groups[group]; len(holders) > 0 {
		return holders[len(holders)-1]
	}
	return nil
}

func (n *node) inside(container *node) bool {
	for outer := n.scope.owner; outer != nil; outer = outer.scope.owner {
		if outer == container {
			return true
		}
	}
	return false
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
			e.callNext(e.lines[lineKey{document: s}])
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
			e.callNext(e.lines[lineKey{group: group, lender: e.innermostHolder(group)}])
			e.callNext(e.lines[lineKey{group: group, lender: n}])
		}
	}
}
