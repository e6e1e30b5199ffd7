package live

import (
	"container/list"
	"time"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// A board is a run as it stands. An event costs it the same in a run of any size.
type board struct {
	outline harness.Outline
	// root stands for the run, and open has the nodes that have started and not ended.
	root node
	open map[string]*node
	// ended has the status of each top node that has one.
	ended              map[string]string
	tokens, executions int
	waiting            int

	// The clock runs while some node works, as the one that limits a run does.
	worked  time.Duration
	workers int
	latest  time.Time
}

type node struct {
	path, kind, title string
	parent            *node
	children          list.List     // the open ones, oldest first
	place             *list.Element // among its parent's
	began             time.Time
	cost              float64

	attempt      int
	model, doing string
	waits, works bool
	// unsaid is a model's line that has not ended yet.
	unsaid string

	items int
	// bodies says of each body that has ended whether it succeeded.
	bodies   map[string]bool
	failures int
	// told counts the lines that a map's items have left in the scrollback.
	told int
}

func newBoard() *board { return &board{open: map[string]*node{}, ended: map[string]string{}} }

func (b *board) elapsed(now time.Time) time.Duration {
	if b.workers == 0 {
		return b.worked
	}
	return b.worked + max(now.Sub(b.latest), 0)
}

func (b *board) apply(e harness.Event) {
	if e.Kind == "warning" || e.Kind == "model_text" {
		return
	}
	if e.Outline == nil { // no process worked before a resume
		b.worked = b.elapsed(e.At)
	}
	b.latest = e.At
	switch n := b.open[e.Path]; {
	case e.Outline != nil:
		b.outline = *e.Outline
		for _, n := range b.open {
			n.began, n.doing = e.At, ""
		}
	case e.Kind == "run_restarted":
		outline, cost, tokens := b.outline, b.root.cost, b.tokens
		*b = *newBoard()
		b.outline, b.root.cost, b.tokens = outline, cost, tokens
	case e.Kind == "node_started":
		b.close(n)
		b.start(e)
	case e.Kind == "node_ended":
		if b.close(n); b.isTop(e.Path) {
			b.ended[e.Path] = e.Status
		}
	case e.Kind == "node_reset":
		b.close(n)
		delete(b.ended, e.Path)
	case e.Kind == "body_ended":
		b.open[journal.Container(e.Path)].endBody(e)
	case n != nil:
		b.step(n, e)
	}
}

func (*board) isTop(path string) bool {
	container, id := journal.Split(path)
	return container == "" && id != "@graph"
}

func (b *board) start(e harness.Event) {
	n := &node{path: e.Path, kind: e.NodeType, title: e.Title, parent: b.containerOf(e.Path), began: e.At}
	b.open[e.Path], n.place = n, n.parent.children.PushBack(n)
	delete(b.ended, e.Path)
	b.recount(n)
	b.recount(n.parent)
}

func (b *board) containerOf(path string) *node {
	if container, _ := journal.Split(path); b.open[container] != nil {
		return b.open[container]
	}
	return &b.root
}

func (b *board) close(n *node) {
	if n == nil {
		return
	}
	delete(b.open, n.path)
	n.parent.children.Remove(n.place)
	n.place = nil
	b.setWaits(n, false)
	b.recount(n.parent)
}

func (b *board) setWaits(n *node, waits bool) {
	b.waiting += one(waits) - one(n.waits)
	n.waits = waits
	b.recount(n)
}

func (b *board) recount(n *node) {
	works := n.place != nil && !n.waits && n.children.Len() == 0
	b.workers += one(works) - one(n.works)
	n.works = works
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (n *node) isContainer() bool { return n.kind == "loop" || n.kind == "map" || n.kind == "subgraph" }

func (b *board) step(n *node, e harness.Event) {
	switch e.Kind {
	case "attempt_started":
		n.attempt, n.model, n.doing, n.bodies, n.failures = e.Attempt, e.Model, "", nil, 0
		b.executions += one(!n.isContainer() && n.kind != "criteria")
		b.setWaits(n, false)
	case "question_asked", "question_answered", "attempt_ended":
		b.setWaits(n, e.Kind == "question_asked")
		n.doing = ""
	case "items_listed":
		n.items = e.Items
	case "call_settled":
		b.tokens += e.Usage.TotalTokens
		for above := n; above != nil; above = above.parent {
			above.cost += e.Usage.CostUSD
		}
	case "call_reserved", "tool_returned":
		n.doing = ""
	case "tool_called", "retry_scheduled", "criterion_evaluated", "node_called", "fallback_tried":
		n.doing = e.Message
	}
}

func (n *node) endBody(e harness.Event) {
	if n == nil {
		return
	}
	if n.bodies == nil {
		n.bodies = map[string]bool{}
	}
	good, again := n.bodies[e.Path]
	n.bodies[e.Path] = e.Status != "failed" && e.Status != "cancelled"
	n.failures += one(!n.bodies[e.Path]) - one(again && !good)
}

// outermostMap returns the map that the node at path is in, or nil.
func (b *board) outermostMap(path string) (found *node) {
	for n := b.containerOf(path); n != nil; n = n.parent {
		if n.kind == "map" {
			found = n
		}
	}
	return found
}
