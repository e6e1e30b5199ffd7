package check

import (
	"slices"

	"github.com/agenticgraph/agentic-graph/agx"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

var (
	namespaces   = []string{"graph", "params", "context", "attachments", "nodes", "self", "loop", "outputs", "env", "secrets"}
	graphMembers = []string{"id", "title", "objective", "version", "description"}
	nodeMembers  = []string{"status", "outputs", "attempts", "duration_seconds", "decision"}
	selfMembers  = []string{"id", "attempt", "inputs", "outputs"}
	loopMembers  = []string{"index", "iteration", "previous"}
)

// A reference is a name that some string reads.
type reference struct {
	agx.Ref
	in *source.Node
}

// step returns one step of the path, and "" past its end.
func (r reference) step(i int) string {
	if i < len(r.Path) {
		return r.Path[i]
	}
	return ""
}

func (r reference) at(i int) place { return place{r.in, r.Spans[min(i, len(r.Spans)-1)]} }

func (c *checker) reference(at site, r reference) {
	switch root, name := r.step(0), r.step(1); root {
	case "secrets":
		c.reportAt("AG205", r.at(0), `no expression can read a secret; list it under the node's "requirements.secrets" to pass it to the node's tools`)
	case "graph":
		c.member(r, 1, graphMembers)
	case "attachments":
		graph := c.file
		if at.scope != nil {
			graph = at.scope.File
		}
		c.declared(r, 1, "attachment", column(graph.Root.Get("attachments"), "name"))
	case "nodes":
		c.nodeReference(at, r)
	case "self", "env":
		c.ownReference(at, r)
	case "outputs":
		if at.node != nil || at.container != nil && at.container.Type != "subgraph" {
			at.loseReads()
			c.reportAt("AG203", r.at(0), `"outputs" is visible only in a graph's "outputs" and "success" and in "outputs_from"; a node's outputs are under self.outputs or nodes.ID.outputs`)
		} else if at.scope != nil && name != "" {
			c.scopeOutput(at.scope, name, "AG203", r.at(1))
		}
	case "params", "context":
		if name != "" {
			c.need(at, wanted{root, name}, r.at(1))
		}
	case "loop":
		if c.member(r, 1, loopMembers) {
			c.need(at, wanted{"loop", ""}, r.at(0))
		}
		if name == "previous" && r.step(2) != "" {
			c.need(at, wanted{"previous", r.step(2)}, r.at(2))
		}
	default:
		c.need(at, wanted{"binding", root}, r.at(0))
	}
}

// member checks that step i, if there is one, is among a fixed set.
func (c *checker) member(r reference, i int, members []string) bool {
	name := r.step(i)
	if name == "" || slices.Contains(members, name) {
		return true
	}
	c.reportAt("AG203", r.at(i), "%q has no member %q%s", r.step(i-1), name, c.hint(name, func() []string { return members }))
	return false
}

// declared checks that step i, if there is one, is among the declared names.
func (c *checker) declared(r reference, i int, what string, names []string) {
	c.search(r.in, len(names))
	if name := r.step(i); name != "" && !slices.Contains(names, name) {
		c.reportAt("AG203", r.at(i), "no %s %q is declared%s", what, name, c.hint(name, func() []string { return names }))
	}
}

// ownReference checks a read of self or env.
func (c *checker) ownReference(at site, r reference) {
	switch name := r.step(1); {
	case at.node == nil:
		at.loseReads()
		c.reportAt("AG203", r.at(0), "%q is visible only inside a node, and this is evaluated after the nodes have ended", r.step(0))
	case at.node.broken:
	case r.step(0) == "self":
		c.selfMember(at.node, r, 1, selfMembers)
	default:
		listed := at.node.Merged.Get("requirements", "environment").Strings()
		if c.search(r.in, len(listed)); name != "" && !slices.Contains(listed, name) {
			c.reportAt("AG203", r.at(1), `%q is not listed under the "requirements.environment" of %q%s`, name, at.node.ID, c.hint(name, func() []string { return listed }))
		}
	}
}

func (c *checker) selfMember(n *Node, r reference, i int, members []string) {
	c.search(r.in, len(n.Merged.Get("human").List()))
	if r.step(i) != "inputs" {
		c.nodeMember(n, r, i, members)
	} else if inputs := append(n.collected(true), n.Tree.Get("inputs")); !anyHas(inputs, r.step(i+1)) {
		c.declared(r, i+1, "input", allKeys(inputs))
	}
}

// nodeMember checks the steps of a reference that follow a node's name.
func (c *checker) nodeMember(n *Node, r reference, i int, members []string) {
	switch name := r.step(i); {
	case name != "" && !slices.Contains(members, name) && n.Tree.Get("outputs", name) != nil:
		n.markRead(name)
		c.reportAt("AG203", r.at(i), "%q has no member %q; its output is outputs.%[2]s", r.step(i-1), name)
	case !c.member(r, i, members), name == "", name == "outputs" && r.step(i+1) == "":
		n.allRead = true
	case name == "outputs":
		c.readOutput(n, r.step(i+1), r.at(i+1))
	case name == "decision" && !n.decides() && !n.broken:
		c.reportAt("AG206", r.at(i), `%q is a %s node, and only decisions and gates have a "decision"`, n.ID, n.Type)
	}
}

func (c *checker) nodeReference(at site, r reference) {
	id := r.step(1)
	if id == "self" && at.node != nil && at.scope.byID[id] == nil {
		c.selfMember(at.node, r, 2, slices.Concat(selfMembers, nodeMembers))
		return
	}
	if at.scope == nil || len(r.Path) < 2 {
		at.loseReads()
		return
	}
	n := at.scope.byID[id]
	if n == nil && at.seesOuter && at.container.scope.byID[id] != nil {
		c.nodeReference(site{scope: at.container.scope, node: at.container}, r)
		return
	}
	if n == nil {
		at.loseReads()
		c.unknownNode(at, r)
		return
	}
	if at.node != nil && at.node != n {
		at.scope.queries = append(at.scope.queries, query{n, at.node, at.edge, r.at(1)})
	}
	c.nodeMember(n, r, 2, nodeMembers)
}

func (c *checker) unknownNode(at site, r reference) {
	s, id := at.scope, r.step(1)
	switch outside := s.outside(id); {
	case id == "self":
		c.reportAt("AG203", r.at(1), `"nodes.self" is visible only inside a node`)
	case at.container != nil:
		c.reportAt("AG203", r.at(1), "this is evaluated inside what %q runs, which has no node %q%s", at.container.ID, id, c.hint(id, s.ids))
	case outside:
		c.reportAt("AG202", r.at(1), "%q is outside this fragment, which can read only its own nodes; pass the value in through the fragment's params", id)
	case !s.isRoot() && at.node != nil:
		c.reportAt("AG202", r.at(1), "this fragment has no node %q, and can read only its own%s", id, c.hint(id, s.ids))
	default:
		c.reportAt("AG203", r.at(1), "there is no node %q%s", id, c.hint(id, s.ids))
	}
}
