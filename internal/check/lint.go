package check

import (
	"regexp"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/claim"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// maxLints limits the findings of one lint in a document.
const maxLints = 100

// lints looks for what is valid and still wrong in a scope. A lint that cannot
// be sure says nothing.
func (c *checker) lints(s *Scope) {
	if !s.disordered {
		c.traceConditions(s)
		c.parallelWrites(s)
	}
	for _, n := range s.Nodes {
		if n.broken {
			continue
		}
		c.foreignExecutor(n)
		for _, input := range n.Tree.Get("inputs").Entries() {
			path := c.name(input.Value.Get("from"))
			c.inputType(n, input, path)
			c.skippedSource(n, input, path)
		}
	}
}

// name returns the path of an expression that is just a name.
func (c *checker) name(n *source.Node) []string {
	if p := c.parse(n, expression); p != nil {
		return claim.Name(p.code)
	}
	return nil
}

// fallsBackTo reports whether one of the node's fallback steps has this strategy.
func (n *Node) fallsBackTo(strategy string) bool {
	return slices.ContainsFunc(n.Merged.Get("failure", "fallback").List(), func(step *source.Node) bool {
		return step.Get("strategy").Str() == strategy
	})
}

var executorKey = regexp.MustCompile(`^x-(.+-)?executor$`)

// foreignExecutor finds a key with which another harness does the node's work in
// a way of its own. A handler beside it shows that the author knows.
func (c *checker) foreignExecutor(n *Node) {
	for _, m := range n.Tree.Entries() {
		if key := m.Key.Text; len(key) > 1 && key[1] == '-' && executorKey.MatchString(key) && n.Tree.Get("x-agsrun-handler") == nil {
			if n.Type == "task" {
				c.report("LN014", m.Key, `ags-run ignores %q, and will give %q to a model; to have code do the work here too, add "x-agsrun-handler"`, key, n.ID)
			} else {
				c.report("LN014", m.Key, "ags-run ignores %q, and will run %q as an ordinary %s", key, n.ID, n.Type)
			}
		}
	}
}
