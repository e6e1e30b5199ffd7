package check

import (
	"cmp"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/refs"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// findBody checks what a container runs.
func (c *checker) findBody(n *Node) {
	if !slices.Contains(containers, n.Type) {
		return
	}
	block := n.block()
	switch inline := cmp.Or(block.Get("body"), block.Get("inline")); {
	case len(c.entered) > maxNesting:
		c.tooDeep(n)
	case inline != nil:
		n.Body = c.enter(n, inline, inline, "")
	case block.Get("use") != nil:
		n.Body = c.use(n, block.Get("use"))
	default:
		c.ref(n, block.Get("ref"))
	}
	if n.Body != nil {
		if n.Body.height >= maxNesting {
			c.tooDeep(n)
		}
		n.scope.height = max(n.scope.height, n.Body.height+1)
	}
}

func (c *checker) tooDeep(n *Node) {
	if !c.overflowed {
		c.report("AG001", n.key, "loops, maps and subgraphs are nested deeper than the limit of %d", maxNesting)
	}
	c.overflowed, c.usesLost = true, true
}

func (c *checker) use(n *Node, name *source.Node) *Scope {
	fragments := c.file.Root.Get("subgraphs")
	if fragment := fragments.Get(name.Text); fragment != nil {
		return c.enter(n, name, fragment, name.Text)
	}
	c.usesLost = true
	c.report("AG132", name, `"subgraphs" has no fragment %q%s`, name.Text, c.hint(name.Text, fragments.Keys))
	return nil
}

// enter checks a fragment, unless that would lead back into one being checked.
func (c *checker) enter(n *Node, at, fragment *source.Node, name string) *Scope {
	first := slices.Index(c.entered, c.scopes[fragment])
	if first < 0 {
		return c.scope(fragment, name, n)
	}
	var names []string
	for _, s := range c.entered[first:] {
		if s.Name != "" || names == nil {
			names = append(names, cmp.Or(s.Name, "this body"))
		}
	}
	c.usesLost = true
	c.entered[first].readsLost = true
	c.report("AG131", at, "a fragment cannot contain itself: %s", Hops(append(names, names[0])))
	return nil
}

func (c *checker) ref(n *Node, ref *source.Node) {
	uri, integrity := ref.Get("uri"), ref.Get("integrity").Str()
	if refs.IsRemote(uri.Text) && integrity == "" {
		c.report("AG909", uri, `this remote document could change unseen, and will not be fetched; pin it with "integrity"`)
	}
	child := c.follow(uri.Text, integrity)
	n.Body, n.BodyError = child.Root, child.Unread
	if child.Code != "" {
		c.report(child.Code, uri, "%s", child.Message)
	}
}

// container checks the fields that tie a container to what it runs.
func (c *checker) container(n *Node) {
	if !slices.Contains(containers, n.Type) {
		return
	}
	block, at := n.block(), site{container: n, needs: &needs{}}
	if n.Body != nil && !n.Body.broken {
		at.scope = n.Body
		c.settle(n, n.Body.needs)
		c.carry(n)
		c.passedParams(n)
	}
	condition := at
	condition.seesOuter = block.Get("mode").Str() == "while"
	c.expression(condition, block.Get("condition"), expression)
	for _, m := range slices.Concat(block.Get("collect").Entries(), block.Get("outputs_from").Entries()) {
		c.expression(at, m.Value, expression)
	}
	c.settle(n, at.needs)

	for i, name := range n.bindings() {
		if written := block.Get([]string{"as", "index_as"}[i]); slices.Contains(namespaces, name) {
			c.report("LN008", written, "%q is the name of a namespace, which hides this binding; choose another", name)
		} else if i == 0 && name == n.bindings()[1] {
			c.report("LN008", written, "%q names both the element and its index; choose another", name)
		}
	}
}

func (c *checker) carry(n *Node) {
	body := n.Body
	for _, m := range n.block().Get("carry").Entries() {
		if params := body.Tree.Get("params"); params.Get(m.Value.Text) == nil {
			c.report("AG203", m.Value, "the loop's body declares no param %q%s", m.Value.Text, c.hint(m.Value.Text, params.Keys))
		}
		name := m.Key.Text
		if body.Tree.Get("outputs", name) != nil || body.unfinished {
			continue
		}
		c.search(m.Key, len(body.Nodes))
		var producers []string
		certain := true
		for _, inner := range body.Nodes {
			if inner.hasOutput(name) {
				inner.markRead(name)
				_, known := inner.implicit()
				producers, certain = append(producers, inner.ID), certain && known
			}
		}
		if len(producers) == 0 {
			body.readsLost = true
			c.report("AG206", m.Key, "nothing in the loop's body has an output %q%s", name, c.hint(name, body.allOutputs))
		} else if len(producers) > 1 && certain {
			c.report("AG206", m.Key, `both %q and %q have an output %q; say which to carry by declaring it under the body's "outputs"`, producers[0], producers[1], name)
		}
	}
}

func (s *Scope) allOutputs() []string {
	mappings := []*source.Node{s.Tree.Get("outputs")}
	for _, n := range s.Nodes {
		mappings = append(mappings, n.Tree.Get("outputs"))
	}
	return allKeys(mappings)
}

// passedParams foresees the refusal of a subgraph's params at run time.
func (c *checker) passedParams(n *Node) {
	if n.Type != "subgraph" {
		return
	}
	passed, declared := n.block().Get("params"), n.Body.Tree.Get("params")
	for _, m := range passed.Entries() {
		if declared.Get(m.Key.Text) == nil {
			c.report("LN009", m.Key, "%s declares no param %q%s", c.describe(n.Body), m.Key.Text, c.hint(m.Key.Text, declared.Keys))
			return
		}
	}
	c.search(n.key, len(declared.Entries()))
	var missing []string
	for _, m := range declared.Entries() {
		if m.Value.Get("required").Is(true) && m.Value.Get("default") == nil && passed.Get(m.Key.Text) == nil {
			missing = append(missing, m.Key.Text)
		}
	}
	if len(missing) > 0 {
		c.report("LN009", n.block(), `%s requires %s, which "params" does not give`, c.describe(n.Body), diag.Names(missing, "and"))
	}
}
