package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

var mutating = []string{"fs:write", "fs:delete", "git:commit", "git:push", "shell:exec"}

// permission returns the first permission that starts with one of the prefixes.
func permission(requirements *source.Node, prefixes ...string) *source.Node {
	for _, p := range requirements.Get("permissions").List() {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(p.Text, prefix) }) {
			return p
		}
	}
	return nil
}

func (c *checker) nodeAdvice(n *Node) {
	c.hasEstimate = c.hasEstimate || len(n.Tree.Get("estimate").Entries()) > 0
	c.requirementsAdvice(n)
	if !c.damage.none {
		return // the field that these miss may be there, misspelt
	}
	intelligence, constraints := n.Merged.Get("intelligence"), n.Merged.Get("constraints")
	if tier := intelligence.Get("tier"); tier.Str() == "frontier" && intelligence.Get("rationale").Str() == "" {
		c.report("AG905", tier, `frontier is the dearest tier; say why it is needed in "intelligence.rationale"`)
	}
	if mode := constraints.Get("determinism"); mode.Str() == "strict" && constraints.Get("seed") == nil {
		c.report("AG907", mode, `strict determinism needs a "seed" beside it`)
	}
}

func (c *checker) requirementsAdvice(n *Node) {
	requirements := n.Merged.Get("requirements")
	writable := requirements.Get("workspace").Str() == "read_write"
	// Requirements that a gate or a container merely inherits do nothing.
	acts := n.Type == "task" || n.tier() != "" || n.Tree.Get("requirements") != nil
	if acts && n.Tree.Get("success") == nil {
		if p := permission(requirements, mutating...); p != nil {
			c.report("AG902", n.key, `%q has the permission %q, but no "success" block checks what it did`, n.ID, p.Text)
		} else if writable {
			c.report("AG902", n.key, `%q may write to the workspace, but no "success" block checks what it did`, n.ID)
		}
	}
	if p := permission(requirements, "fs:write"); p != nil && !writable && acts {
		c.report("LN003", p, `this grants nothing to %q until its "workspace" is read_write`, n.ID)
	}
	for _, name := range requirements.Get("secrets").List() {
		if !c.secrets[name.Text] {
			c.report("LN007", name, `the graph's "secrets" do not include %q%s`, name.Text,
				c.hint(name.Text, func() []string { return column(c.file.Root.Get("secrets"), "name") }))
		}
	}
}

// unreachable reports where each unreachable part of a scope begins.
func (c *checker) unreachable(s *Scope) {
	stranded := func(n *Node) bool { return !n.Reachable && !n.OnCall }
	for _, n := range s.Nodes {
		if stranded(n) && !n.misread && !slices.ContainsFunc(n.incoming, func(e Edge) bool { return stranded(e.From) }) {
			c.report("AG903", n.key, `%q never runs, nor does anything that waits for it, since no entrypoint leads to it; add it to "entrypoints" or give it a "depends_on"`, n.ID)
		}
	}
}

// unreadOutputs runs last, since containers read the nodes of their bodies.
func (c *checker) unreadOutputs(s *Scope) {
	if s.readsLost || !s.isRoot() && (c.usesLost || len(c.damage.broken) > 0) {
		return
	}
	for _, n := range s.Nodes {
		for _, m := range n.Tree.Get("outputs").Entries() {
			if name := m.Key.Text; !n.allRead && !n.read[name] && !n.hasImplicitOutput(name) {
				c.report("AG904", m.Key, "nothing reads the output %q of %q; use it in an input, a criterion or a graph output, or remove it", name, n.ID)
			}
		}
	}
}

func (c *checker) graphAdvice(root *Scope) {
	graph := root.Tree
	limits := graph.Get("constraints")
	if limits.Get("max_cost_usd") == nil && !c.hasEstimate {
		c.report("AG908", cmp.Or(limits, graph), `nothing bounds or foretells this graph's cost; set "constraints.max_cost_usd", or give nodes an "estimate"`)
	}
	if limit := limits.Get("max_node_executions"); limit != nil && float64(root.WorstCase) > limit.Number {
		c.report("LN002", limit, "with every retry, iteration and item the graph could take %s, so it may stop at this limit", text.Count(root.WorstCase, "execution"))
	}
	if limit := limits.Get("max_subgraph_depth"); float64(root.height) > limit.Num(5) && !c.overflowed {
		c.report("LN002", cmp.Or(limit, graph), `scopes nest %d deep, so a run will stop at the "max_subgraph_depth" of %v`, root.height, limit.Num(5))
	}
	if declared := graph.Get("requires_conformance"); float64(root.Level) > declared.Num(1) {
		feature, _ := features.Lookup(root.highest.Name)
		c.report("LN005", cmp.Or(declared, root.highest.At), `the graph needs level %d for %s, but its "requires_conformance" is %v`, root.Level, feature.Summary, declared.Num(1))
	}
}
