package engine

import (
	"fmt"
	"slices"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// apply folds one fact into the state. It decides nothing. After a forced
// resume a fact may be about something that the graph now lacks; then only what
// it cost still counts.
func (e *Engine) apply(f *journal.Fact) {
	if !e.applyToRun(f) && !e.applyWithin(f) && f.Kind == journal.CallSettled {
		e.root.account.charge(tallyOf(f.Spend))
	}
	e.lastFactAt = f.At
}

func (e *Engine) applyWithin(f *journal.Fact) (applied bool) {
	instances := e.scopes[f.Scope]
	if f.Instance >= len(instances) {
		return false
	}
	s := instances[f.Instance]
	switch n := s.node(f.Node); {
	case f.Kind == journal.Diagnosed:
		d := *f.Diagnostic
		d.At, d.NodeID = f.At, f.Node
		if f.Scope != "" {
			d.ScopePath = f.Path()
		}
		log, path := &s.run.log, f.Path()
		log.diagnosed = with(log.diagnosed, path, append(log.diagnosed[path], len(log.diagnostics)))
		log.diagnostics = append(log.diagnostics, d)
	case f.Node == "":
		e.applyToScope(s, f)
	case n == nil || n.retyped && f.Kind != journal.NodeReset:
		return false
	case f.Kind == journal.NodeStarted && f.Status != n.spec.kind:
		n.retyped = true
	default:
		e.applyToNode(n, f)
		n.updateClocks(f.At)
	}
	return true
}

func (e *Engine) applyToRun(f *journal.Fact) bool {
	switch f.Kind {
	case journal.RunStarted:
		e.run, e.status, e.startedAt = *f.Run, running, f.At
	case journal.RunResumed:
		e.run, e.status, e.finishedAt = *f.Run, running, time.Time{}
		if e.root != nil {
			e.root.account.limits = e.documentLimits(e.root)
			e.skipTime(e.lastFactAt, f.At)
		}
	case journal.RunRestarted:
		e.carried = e.root.account.spent
		e.carried.executions = 0
		e.forget()
	case journal.RunSuspended:
		e.status = f.Status
	case journal.RunFinished:
		e.status, e.finishedAt = f.Status, f.At
		e.epoch++
	case journal.ScopeOpened:
		if f.Node != "" {
			return false
		}
		e.root = e.newScope(e.program.root, nil, "", f)
	default:
		return false
	}
	return true
}

// forget clears what a restart throws away.
func (e *Engine) forget() {
	e.root, e.completed, e.undoing, e.opened, e.attempted = nil, nil, nil, 0, 0
	e.answered, e.sampled = map[string]int{}, map[string]int{}
	e.scopes, e.questions = map[string][]*scope{}, map[string]*node{}
}

func (e *Engine) applyToScope(s *scope, f *journal.Fact) {
	owner := s.owner
	switch f.Kind {
	case journal.ScopeStopped:
		s.stopped, s.stopReason = stopKind(f.Status), f.Text
	case journal.OutputsBound:
		s.outputs = merged(f.Values)
	case journal.ScopeClosed:
		s.closed, s.closedAt = true, f.At
		s.status, s.class, s.reason, s.results = f.Status, f.Class, f.Text, f.Values
		if owner != nil {
			owner.openBodies--
			if s.status == failed || s.status == cancelled {
				owner.failedBodies = append(owner.failedBodies, s)
			}
		}
	case journal.ScopeReopened:
		if owner != nil && s.closed {
			owner.openBodies++
			owner.redo = without(owner.redo, s)
		}
		s.closed, s.stopped, s.outputs, s.results = false, "", nil, nil
		if owner != nil {
			owner.bodiesStopped = ""
		}
	case journal.EdgeResolved:
		s.applyEdge(f)
	}
	if owner != nil {
		owner.updateClocks(f.At)
	}
}

func (s *scope) applyEdge(f *journal.Fact) {
	edge := f.Edge
	i, ok := s.spec.edgeIndex[edgeKey{edge.From, edge.To, edge.Kind, edge.When}]
	if !ok {
		return
	}
	s.setEdge(i, edge)
	s.run.log.edges = append(s.run.log.edges, ags.EdgeTaken{
		From: edge.From, To: edge.To, Kind: edge.Kind, Active: edge.Active, WhenResult: edge.WhenResult, At: f.At, Scope: s.path,
	})
}

// setEdge resolves an edge or, given nil, makes it unresolved again.
func (s *scope) setEdge(i int, edge *journal.Edge) {
	target := s.nodes[s.spec.edges[i].target]
	count := func(edge *journal.Edge, by int) {
		if edge != nil && edge.Met {
			target.met += by
		} else if edge != nil {
			target.unmet += by
		}
	}
	count(s.edges[i], -1)
	count(edge, +1)
	s.edges[i] = edge
}

func (e *Engine) applyBodyOpened(n *node, f *journal.Fact) {
	if n.spec.body == nil {
		return
	}
	path := n.path()
	if n.spec.Subgraph == nil {
		path = fmt.Sprintf("%s[%d]", path, f.Index)
	}
	s := e.newScope(n.spec.body, n, path, f)
	n.bodies, n.bodiesStopped = append(n.bodies, s), ""
	n.openBodies++
}

func (e *Engine) newScope(spec *scopeSpec, owner *node, path string, f *journal.Fact) *scope {
	s := blankScope(spec, owner, f.Index)
	s.path, s.instance, s.params, s.openedAt = path, len(e.scopes[path]), f.Values, f.At
	for _, param := range spec.params { // one that an edit of the graph has added
		if param.Default != nil && s.params[param.Name] == nil {
			s.params = merged(s.params, map[string]any{param.Name: param.Default})
		}
	}
	e.scopes[path], e.opened = append(e.scopes[path], s), e.opened+len(spec.nodes)
	s.run.log.scopes = append(s.run.log.scopes, s)

	var above *account
	if owner != nil {
		above = &owner.account
	}
	if s.isRun() {
		s.account = &account{parent: above, scope: s, limits: e.documentLimits(s)}
		above = s.account
		if owner == nil {
			s.account.spent = e.carried
		} else {
			log := &owner.scope.run.log
			log.children = append(log.children, s)
		}
	}
	newNode := func(spec *nodeSpec) *node {
		n := &node{spec: spec, scope: s, status: pending}
		n.account = account{parent: above, node: n, limits: nodeLimits(spec.limits)}
		return n
	}
	for _, n := range spec.nodes {
		s.nodes = append(s.nodes, newNode(n))
	}
	if spec.verdict != nil {
		s.verdict = newNode(spec.verdict)
	}
	s.open, s.edges = len(s.nodes), make([]*journal.Edge, len(spec.edges))
	for _, path := range spec.sensitive {
		e.sensitive.Add(place{engine: e, scope: s}.peek(path))
	}
	return s
}

// blankScope is a scope with its place in the run and its names, but no nodes.
func blankScope(spec *scopeSpec, owner *node, index int) *scope {
	s := &scope{spec: spec, owner: owner, index: index}
	s.document, s.run = s, s
	if spec.isDocument {
		s.context = spec.document.Context
	}
	if owner == nil {
		return s
	}
	outer := owner.scope
	s.depth, s.order = outer.depth+1, slices.Concat(outer.order, []int{owner.spec.rank, index})
	if !spec.isDocument {
		s.document = outer.document
	}
	switch child := owner.spec.Subgraph; {
	case child == nil:
		s.run, s.context = outer.run, outer.context
	case child.InheritContext:
		s.context = merged(outer.context, s.context, child.Context)
	default:
		s.context = merged(s.context, child.Context)
	}
	if index < len(owner.items) {
		s.item = owner.items[index]
	}
	if owner.spec.Loop != nil && len(owner.bodies) > 0 {
		s.previous = owner.bodies[len(owner.bodies)-1]
	}
	return s
}
