package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/dag"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// find returns the node that a string names, or reports that there is none.
func (c *checker) find(s *Scope, name *source.Node, code, what string) *Node {
	n := s.byID[name.Str()]
	if n != nil || name == nil {
		return n
	}
	s.disordered = true
	if s.outside(name.Text) {
		c.report(code, name, "%s names %q, which is outside this fragment; a fragment can name only its own nodes", what, name.Text)
	} else {
		c.report(code, name, "%s names %q, but there is no such node%s", what, name.Text, c.hint(name.Text, s.ids))
	}
	return nil
}

// enclosing returns s and the scopes around its first use, innermost first.
func (s *Scope) enclosing() []*Scope {
	chain := []*Scope{s}
	for ; s.owner != nil && len(chain) <= maxNesting; s = s.owner.scope {
		chain = append(chain, s.owner.scope)
	}
	return chain
}

// outside reports whether a scope around s has a node of this id.
func (s *Scope) outside(id string) bool {
	return slices.ContainsFunc(s.enclosing()[1:], func(outer *Scope) bool { return outer.byID[id] != nil })
}

// addEdges builds the effective edge set, and orders the nodes by it.
func (c *checker) addEdges(s *Scope) {
	type identity struct {
		from, to   *Node
		kind, when string
	}
	added := map[identity]int{}
	add := func(e Edge) {
		id := identity{e.From, e.To, e.Kind, e.When}
		if i, repeated := added[id]; repeated {
			s.Edges[i].Label = cmp.Or(s.Edges[i].Label, e.Label)
			return
		}
		added[id], s.Edges, e.To.incoming = len(s.Edges), append(s.Edges, e), append(e.To.incoming, e)
	}
	for _, n := range s.Nodes {
		for _, name := range n.Tree.Get("depends_on").List() {
			if n.broken && s.byID[name.Str()] == nil {
				s.disordered = true
			} else if from := c.find(s, name, "AG114", `"depends_on"`); from != nil {
				add(Edge{From: from, To: n, Kind: "sequence", at: name})
			}
		}
	}
	dependencies := len(s.Edges)
	for _, e := range s.Tree.Get("edges").List() {
		if c.damage.broken[e] {
			s.readsLost = true
			continue
		}
		from, to := c.find(s, e.Get("from"), "AG113", `the edge's "from"`), c.find(s, e.Get("to"), "AG113", `the edge's "to"`)
		if from == nil || to == nil {
			s.readsLost = true
			c.parse(e.Get("when"), expression)
			continue
		}
		if i, ok := added[identity{from, to, "sequence", ""}]; ok && i < dependencies {
			c.report("AG901", e, `%q is joined to %q both by this edge and by its "depends_on"; keep one of them`, to.ID, from.ID)
		}
		add(Edge{from, to, cmp.Or(e.Get("kind").Str(), "sequence"), e.Get("when").Str(), e.Get("label").Str(), e.Get("to")})
		c.expression(site{scope: s, node: from, edge: true}, e.Get("when"), expression)
	}
	c.order(s)
}

func (s *Scope) graph() dag.Graph {
	g := make(dag.Graph, len(s.Nodes))
	for _, e := range s.Edges {
		g.Add(e.From.Index, e.To.Index)
	}
	return g
}

func (c *checker) order(s *Scope) {
	g := s.graph()
	for _, i := range g.Order() {
		s.Order = append(s.Order, s.Nodes[i])
	}
	component, _ := g.Components()
	for _, cycle := range g.Cycles(component) {
		s.disordered = true
		c.reportCycle(s, cycle)
	}
	code := "AG133"
	if s.isRoot() {
		code = "AG115"
	}
	for _, name := range s.Tree.Get("entrypoints").List() {
		n := c.find(s, name, code, `"entrypoints"`)
		if n == nil {
			continue
		}
		// An edge that closes a cycle has been reported as that.
		if i := slices.IndexFunc(n.incoming, func(e Edge) bool { return component[e.From.Index] != component[n.Index] }); i >= 0 {
			s.disordered = true
			c.report("AG112", name, "entrypoint %q waits for %q (line %d), but an entrypoint can have no incoming edge",
				n.ID, n.incoming[i].From.ID, c.file.Pos(n.incoming[i].at.Offset).Line)
		}
	}
}

// reportCycle points at the edge that leads back to the cycle's first node.
func (c *checker) reportCycle(s *Scope, cycle []int) {
	first, last := s.Nodes[cycle[0]], s.Nodes[cycle[len(cycle)-1]]
	closing := first.incoming[slices.IndexFunc(first.incoming, func(e Edge) bool { return e.From == last })]
	var ids []string
	for _, i := range cycle {
		ids = append(ids, s.Nodes[i].ID)
	}
	c.report("AG111", closing.at, "the edges form a cycle: %s; remove one of them, or use a loop node to repeat work", Hops(append(ids, first.ID)))
}

// Hops spells out a path, without the middle of a very long one.
func Hops(names []string) string {
	const ends = 15
	if len(names) > 3*ends {
		skipped := fmt.Sprintf("(%d more)", len(names)-2*ends)
		names = slices.Concat(names[:ends], []string{skipped}, names[len(names)-ends:])
	}
	return strings.Join(names, " -> ")
}

func (c *checker) markReachable(s *Scope) {
	var entries []int
	for _, id := range s.Tree.Get("entrypoints").Strings() {
		if n := s.byID[id]; n != nil {
			entries = append(entries, n.Index)
		}
	}
	for i, reached := range s.graph().Reach(entries) {
		s.Nodes[i].Reachable = reached
	}
	for _, n := range s.Nodes {
		for _, target := range n.calls {
			target.OnCall = target.OnCall || !target.Reachable && target != n
		}
	}
}
