package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A fragment may read names that only the place of its use can supply: outer
// params, context, and loop and map bindings. It is checked once, and those
// names are kept as its needs. Each container then settles what it can and hands
// the rest outwards, so nested uses never multiply the work.

// A wanted name is of the kind params, context, loop, previous or binding.
type wanted struct{ kind, name string }

type need struct {
	wanted
	places   []place
	scope    *Scope   // in which the first place is read
	inner    []handed // the same need, of the scopes within
	reported bool
}

// A handed need is one that a container passed outwards.
type handed struct {
	*need
	by *Node
}

type needs struct {
	list   []*need
	byName map[wanted]*need
}

func (ns *needs) get(w wanted) *need {
	n := ns.byName[w]
	if n == nil {
		if ns.byName == nil {
			ns.byName = map[wanted]*need{}
		}
		n = &need{wanted: w}
		ns.list, ns.byName[w] = append(ns.list, n), n
	}
	return n
}

// declares reports whether a scope supplies a name itself.
func (s *Scope) declares(w wanted) bool {
	return (w.kind == "params" || w.kind == "context") && s.Tree.Get(w.kind, w.name) != nil
}

// need notes a read of a name that may come from outside the site's scope.
func (c *checker) need(at site, w wanted, p place) {
	if at.scope == nil || at.scope.declares(w) {
		return
	}
	n := cmp.Or(at.needs, at.scope.needs).get(w)
	n.places, n.scope = append(n.places, p), at.scope
	if w.kind == "binding" && text.Closest(w.name, []string{"nodes", "self"}) != "" || at.scope.byID[w.name] != nil && w.kind == "binding" {
		at.loseReads() // it may be a misspelt read of a node
	}
}

// settle meets the needs of what a container runs.
func (c *checker) settle(container *Node, inner *needs) {
	block, s := container.block(), container.scope
	c.spend(container.key, len(inner.list))
	for _, n := range inner.list {
		switch {
		case container.supplies(n.wanted):
		case container.Type == "loop" && n.kind == "previous":
			c.unmet(n, container, func(*need) string {
				return fmt.Sprintf(`loop %q does not "collect" %q%s`, container.ID, n.name, c.hint(n.name, block.Get("collect").Keys))
			})
		case container.Type == "subgraph" && (n.kind != "context" || !block.Get("inherit_context").Is(false)):
			c.unmet(n, container, func(n *need) string { return c.explain(n, container) })
		case !s.declares(n.wanted):
			outer := s.needs.get(n.wanted)
			if last := len(outer.inner) - 1; last < 0 || outer.inner[last].need != n {
				outer.inner = append(outer.inner, handed{n, container})
			}
		}
	}
}

func (n *Node) supplies(w wanted) bool {
	switch block := n.block(); n.Type {
	case "loop":
		return w.kind == "loop" || w.kind == "previous" && block.Get("collect", w.name) != nil
	case "map":
		return w.kind == "binding" && slices.Contains(n.bindings(), w.name)
	default:
		return w.kind == "context" && block.Get("context", w.name) != nil
	}
}

// bindings returns the names that a map gives its element and its index.
func (n *Node) bindings() []string {
	if n.Type != "map" {
		return nil
	}
	return []string{n.block().Get("as").Str(), cmp.Or(n.block().Get("index_as").Str(), "index")}
}

// settleAtRoot reports the needs that the graph itself does not meet.
func (c *checker) settleAtRoot(inner *needs) {
	for _, n := range inner.list {
		if !c.scopes[c.file.Root].declares(n.wanted) {
			c.unmet(n, nil, func(n *need) string { return c.explain(n, nil) })
		}
	}
}

// unmet reports a need at every place that has it. by is the container through
// which it came, if any.
func (c *checker) unmet(n *need, by *Node, message func(*need) string) {
	if n.reported {
		return
	}
	n.reported = true
	for _, inner := range n.inner {
		c.unmet(inner.need, inner.by, message)
	}
	if len(n.places) == 0 {
		return
	}
	said := message(n)
	if said == "" {
		return
	}
	if by != nil && n.scope.shared {
		said = fmt.Sprintf("in the use by %q: %s", by.ID, said)
	}
	for _, p := range n.places {
		c.reportAt("AG203", p, "%s", said)
	}
}

// explain says why a name is not visible. seal is the subgraph node at which the
// search stopped, or nil for the root.
func (c *checker) explain(n *need, seal *Node) string {
	if seal != nil && seal.scope.sees(n.wanted) {
		if n.kind == "context" {
			return fmt.Sprintf(`subgraph %q does not pass on the context %q; set its "inherit_context: true", or add the name to its "context"`, seal.ID, n.name)
		}
		return fmt.Sprintf(`%q belongs outside subgraph %q, which is sealed; declare a param in the fragment, and set it in the node's "subgraph.params"`, cmp.Or(n.name, "loop"), seal.ID)
	}
	switch n.kind {
	case "previous":
		return "" // the need of "loop" itself is reported
	case "loop":
		return `"loop" is visible only inside the body of a loop`
	case "params":
		return fmt.Sprintf("no param %q is declared%s", n.name, c.hint(n.name, func() []string { return n.scope.visible("params") }))
	case "context":
		return fmt.Sprintf("the context has no entry %q%s", n.name, c.hint(n.name, func() []string { return n.scope.visible("context") }))
	}
	return fmt.Sprintf("unknown name %q%s", n.name, n.scope.guess(n.name))
}

// sees reports whether a name is supplied in or around s, at its first use.
func (s *Scope) sees(w wanted) bool {
	return w.kind != "previous" && slices.ContainsFunc(s.enclosing(), func(s *Scope) bool {
		return s.declares(w) || s.owner != nil && s.owner.supplies(w)
	})
}

// visible returns the params or context entries in and around s.
func (s *Scope) visible(kind string) []string {
	var mappings []*source.Node
	for _, s := range s.enclosing() {
		mappings = append(mappings, s.Tree.Get(kind))
		if s.owner != nil && s.owner.Type == "subgraph" {
			if kind == "params" {
				break
			}
			mappings = append(mappings, s.owner.block().Get("context"))
		}
	}
	return allKeys(mappings)
}

// guess ends the message about a bare name that nothing binds.
func (s *Scope) guess(name string) string {
	for _, kind := range []string{"params", "context", "nodes"} {
		if s.Tree.Get(kind, name) != nil || s.sees(wanted{kind, name}) {
			return fmt.Sprintf("; did you mean %s.%s?", kind, name)
		}
	}
	roots := []string{"true", "false", "null"}
	for _, s := range s.enclosing() {
		if s.owner != nil {
			roots = append(roots, s.owner.bindings()...)
		}
	}
	return cmp.Or(text.Suggest(name, append(roots, namespaces...)), "; if it is meant as text, quote it inside the expression")
}
