package check

import (
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/dag"
)

// A query is a read of one node by another, to be judged when all are known.
type query struct {
	source, reader *Node
	edge           bool
	at             place
}

// predecessors checks that each node reads only what comes before it. A node
// that runs on call comes after its callers.
func (c *checker) predecessors(s *Scope) {
	queries := s.queries
	if s.queries = nil; s.disordered || len(queries) == 0 {
		return
	}
	g := s.graph()
	for _, n := range s.Nodes {
		for _, target := range n.calls {
			if target.OnCall {
				g.Add(n.Index, target.Index)
			}
		}
	}
	_, wrong := split(g, queries, func(q query) (from, to *Node) { return q.source, q.reader })
	backward, unordered := split(g, wrong, func(q query) (from, to *Node) { return q.reader, q.source })
	for _, q := range backward {
		c.reportRead(q, "%q reads %q, which runs after it")
	}
	for _, q := range s.earliest(g, unordered) {
		q.reader.misread = true
		c.reportRead(q, `%q reads %q, but no edge makes it wait for that node; add %[2]q to its "depends_on"`)
	}
}

func (c *checker) reportRead(q query, format string) {
	if q.edge {
		format = "an edge from %q cannot read %q, which may not have ended by then; it can read %[1]q and the nodes before that"
	}
	c.reportAt("AG201", q.at, format, q.reader.ID, q.source.ID)
}

// split sorts queries by whether a path joins the two nodes that ends picks.
func split(g dag.Graph, queries []query, ends func(query) (from, to *Node)) (joined, apart []query) {
	if len(queries) == 0 {
		return nil, nil
	}
	asked := make([]dag.Query, len(queries))
	for i, q := range queries {
		from, to := ends(q)
		asked[i] = dag.Query{From: from.Index, To: to.Index}
	}
	for i, leads := range g.Leads(asked) {
		if leads {
			joined = append(joined, queries[i])
		} else {
			apart = append(apart, queries[i])
		}
	}
	return joined, apart
}

// earliest drops the reads that would be cured by making the first reader of the
// same node wait for it.
func (s *Scope) earliest(g dag.Graph, reads []query) []query {
	rank := make([]int, len(s.Nodes))
	for i, n := range s.Order {
		rank[n.Index] = i
	}
	slices.SortStableFunc(reads, func(a, b query) int { return rank[a.reader.Index] - rank[b.reader.Index] })
	firstReader := map[*Node]*Node{}
	var first []query
	for _, q := range reads {
		if firstReader[q.source] == nil {
			firstReader[q.source], first = q.reader, append(first, q)
		}
	}
	_, others := split(g, reads, func(q query) (from, to *Node) { return firstReader[q.source], q.reader })
	return append(first, others...)
}
