package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// keepBodies marks the reset of a container that goes on with its finished bodies.
const keepBodies = "keep_bodies"

// Resumable reports whether a [Resume] could change anything.
func (e *Engine) Resumable() bool {
	policy := e.program.Policy().Resume
	return !e.Finished() || e.status != succeeded && (policy == "resume_failed" || policy == "restart")
}

func (r Resume) happen(e *Engine) {
	e.record(journal.Fact{Kind: journal.RunResumed, Run: &r.Run})
	for _, s := range e.allScopes() {
		for _, n := range s.allNodes() {
			e.takeBackPlace(n)
			e.interrupt(n)
		}
		if retyped := func(n *node) bool { return n.retyped }; r.Changed && !s.closed || slices.ContainsFunc(s.nodes, retyped) {
			e.rewind(s, retyped)
		}
	}
	for _, answer := range r.Answers {
		Answered{answer}.happen(e)
	}
	for _, path := range slices.Sorted(maps.Keys(r.Edits)) {
		n := e.find(path)
		e.recordNode(n, journal.Fact{Kind: journal.OutputsEdited, Values: r.Edits[path]})
		e.rewind(n.scope, func(*node) bool { return false })
	}
	// A run that was interrupted while it compensated finishes that first.
	undoing := e.undoing != nil && e.undoing.busy() || len(e.completed) > 0 && e.root.closed && e.undoing != nil
	switch policy := e.program.Policy().Resume; {
	case r.Cancel:
		Cancel{}.happen(e)
	case r.AsIs || undoing:
	case policy == "restart":
		e.restart()
		return
	case policy == "resume_failed":
		e.reopen(e.root)
	}
	e.touchEverything()
}

func (e *Engine) touchEverything() {
	for _, s := range e.allScopes() {
		if !s.closed {
			e.watchScopeTime(s)
		}
		e.touchAll(s)
	}
}

// takeBackPlace gives a node the groups and the slot that it had in the last engine.
func (e *Engine) takeBackPlace(n *node) {
	if n.started && n.busy() && n.callee == nil {
		e.takeGroups(n)
	}
	e.setSlot(n, n.placed && n.openBodies == 0)
}

// interrupt accounts for work whose result will never come.
func (e *Engine) interrupt(n *node) {
	a := n.attempt
	if a == nil {
		return
	}
	e.chargeUnsettled(n)
	if works := n.spec.usesModel || n.spec.handler != nil; works && !a.produced && (a.waitingCall == "" || a.acting) {
		e.recordNode(n, journal.Fact{Kind: journal.AttemptInterrupted, Index: a.Attempt.Attempt})
	}
}

func (e *Engine) restart() {
	params := e.root.params
	e.record(journal.Fact{Kind: journal.RunRestarted})
	e.dirtyNodes, e.dirtyScopes, e.timers.items, e.groups = nil, nil, nil, map[string][]*node{}
	e.backingOff = nil
	e.openRoot(params)
}

// reopen lets a scope go on past its failures.
func (e *Engine) reopen(s *scope) {
	troubled := func(n *node) bool { return n.inTrouble() || n.status == cancelled || n.undone }
	if !s.closed && s.stopped == "" && !slices.ContainsFunc(s.nodes, troubled) {
		e.reopenBodies(s)
		return
	}
	if s.closed || s.stopped != "" {
		e.recordScope(s, journal.Fact{Kind: journal.ScopeReopened})
	}
	e.reopenBodies(s)
	e.rewind(s, troubled)
	e.touch(s.owner)
	e.touchAll(s)
}

func (e *Engine) reopenBodies(s *scope) {
	for _, n := range s.nodes {
		for _, body := range n.bodies {
			if !body.closed {
				e.reopen(body)
			}
		}
	}
}

// rewind resets the nodes that pass the test, and what followed from them:
// nodes that were skipped or made ready by edges that are now unresolved, and
// all that was built on work which has since been compensated.
func (e *Engine) rewind(s *scope, test func(*node) bool) {
	undone := make([]bool, len(s.nodes))
	reset := func(n *node) {
		f := journal.Fact{Kind: journal.NodeReset}
		unfinished := n.status == cancelled || len(n.failedBodies) > 0 && n.inTrouble()
		if n.spec.body != nil && unfinished && !undone[n.spec.rank] {
			f.Via = keepBodies
		}
		e.recordNode(n, f)
	}
	for _, n := range s.nodes { // in topological order
		retracted := false
		undone[n.spec.rank] = n.undone || n.compensating
		for _, i := range n.spec.in {
			source := s.spec.edges[i].source
			retracted = retracted || s.edges[i] == nil
			undone[n.spec.rank] = undone[n.spec.rank] || undone[source]
		}
		decidedByJoin := !n.started && (n.status == skipped || n.status == ready && len(n.callers) == 0)
		if n.status != pending && (test(n) || undone[n.spec.rank] || retracted && decidedByJoin) {
			reset(n)
		}
	}
	if v := s.verdict; v != nil && v.ended() {
		e.recordNode(v, journal.Fact{Kind: journal.NodeReset})
	}
}

// find returns the latest node at a path, or nil.
func (e *Engine) find(path string) *node {
	scopePath, id := "", path
	if i := strings.LastIndexByte(path, '.'); i >= 0 {
		scopePath, id = path[:i], path[i+1:]
	}
	if instances := e.scopes[scopePath]; len(instances) > 0 {
		return instances[len(instances)-1].node(id)
	}
	return nil
}

// CheckEdit checks new outputs for the node at path, and returns them as they
// are to be stored: text for an output of another type is read by that type.
func (e *Engine) CheckEdit(path string, values map[string]any) (map[string]any, error) {
	n := e.find(path)
	switch {
	case n == nil:
		return nil, fmt.Errorf("there is no node %s at that point%s", path, text.Suggest(path, slices.Sorted(maps.Keys(e.root.spec.ranks))))
	case n.status != succeeded:
		return nil, fmt.Errorf("%s has not succeeded at that point, so it has no outputs to replace", path)
	case n.scope.outputs != nil:
		return nil, fmt.Errorf("the scope of %s has ended at that point; fork from an earlier node, or set an output of its container", path)
	}
	fields := withEditable(nil, n.spec.takeoverFields())
	for _, name := range slices.Sorted(maps.Keys(n.outputs)) {
		fields = withEditable(fields, []journal.Field{{Name: name, Type: "any"}})
	}
	values = merged(values)
	for _, f := range fields {
		if typed, isText := values[f.Name].(string); isText {
			if v, err := value.FromText(f.Type, typed); err == nil {
				values[f.Name] = v
			}
		}
	}
	bound, problems := e.program.bindExactly("output", fields, values, n.spec.sensitive)
	if problems != nil {
		return nil, errors.New(path + ": " + strings.Join(messages(problems), "; "))
	}
	return bound, nil
}
