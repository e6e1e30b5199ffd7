package check

import (
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/pattern"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// node applies the rules about one node that involve no expression.
func (c *checker) node(n *Node) {
	c.join(n)
	c.decision(n)
	c.failure(n)
	c.settings(n.Tree)
	c.declarations(n.Tree.Get("inputs"))
	c.declarations(n.Tree.Get("outputs"))
	c.declarations(n.Tree.Get("gate", "collect"))
	c.nodeAdvice(n)
}

// settings checks the blocks that nodes and defaults have in common, as written.
func (c *checker) settings(owner *source.Node) {
	c.intelligence(owner.Get("intelligence"))
	c.deadline(owner.Get("constraints", "deadline"))
	for _, checkpoint := range owner.Get("human").List() {
		c.declarations(checkpoint.Get("collect"))
	}
}

// defaults checks what can be checked of them even if no node inherits them.
func (c *checker) defaults(s *Scope) {
	defaults := s.Tree.Get("defaults")
	c.settings(defaults)
	inheritableExpressions(defaults, func(n *source.Node, f form) { c.parse(n, f) })
}

func (c *checker) join(n *Node) {
	join, count := n.Merged.Get("join"), n.Tree.Get("join_count")
	switch {
	case join.Str() != "n_of":
	case count == nil:
		c.report("AG001", join, `node %q inherits "join: n_of" but has no "join_count"; give it one, or a "join" of its own`, n.ID)
	case count.Number > float64(len(n.incoming)) && !n.scope.disordered:
		c.report("AG116", count, `"join_count" is %s, but %q has only %s`, count.Text, n.ID, text.Count(len(n.incoming), "incoming edge"))
	}
}

func (c *checker) decision(n *Node) {
	if key := n.Tree.Get("outputs").Key("decision"); key != nil && n.decides() {
		c.report("AG122", key, `a %s node sets the output "decision" itself; remove this declaration, or rename it`, n.Type)
	}
	block := n.Tree.Get("decision")
	if block == nil {
		return
	}
	labels, repeats := map[string]bool{}, false
	for _, branch := range block.Get("branches").List() {
		label := branch.Get("label")
		if labels[label.Str()] {
			repeats = true
			c.report("AG124", label, "an earlier branch of this decision is also labelled %q", label.Str())
		}
		labels[label.Str()] = true
		if block.Get("evaluator").Str() == "expression" && branch.Get("when") == nil {
			c.report("AG121", branch, `branch %q has no "when", which every branch needs under "evaluator: expression"; for a catch-all write when: "true"`, label.Str())
		}
	}
	if chosen := block.Get("default_branch"); chosen != nil && !labels[chosen.Text] && !repeats {
		c.report("AG123", chosen, `"default_branch" is %q, but no branch has that label%s`, chosen.Text,
			c.hint(chosen.Text, func() []string { return column(block.Get("branches"), "label") }))
	}
}

func (c *checker) intelligence(block *source.Node) {
	tier := block.Get("tier")
	want := tierLevel(tier)
	if want == 0 {
		return
	}
	if level := block.Get("level"); slices.Contains([]float64{1, 2, 3, 4}, level.Num(0)) && int(level.Number) != want {
		c.report("AG141", level, `tier %q is level %d, not %s; correct "level" or leave it out`, tier.Text, want, level.Text)
	}
	if to := block.Get("escalate_to"); tierLevel(to) > 0 && tierLevel(to) < want {
		c.report("AG142", to, `"escalate_to" is %q, which is below the tier %q`, to.Text, tier.Text)
	}
}

func (c *checker) failure(n *Node) {
	failure := n.Merged.Get("failure")
	for _, step := range failure.Get("fallback").List() {
		switch step.Get("strategy").Str() {
		case "alternate_node":
			c.alternate(n, step.Get("node"))
		case "relax_criteria":
			c.listed(n, step.Get("criteria"), "criterion", column(n.Tree.Get("success", "criteria"), "id"))
		case "degrade_outputs":
			if names, known := n.outputs(); known {
				c.listed(n, step.Get("outputs"), "output", names)
			}
		}
	}
	if failure.Get("escalation", "to").Str() == "node" {
		c.call(n, failure.Get("escalation", "node"), "the escalation")
	}
	name := failure.Get("compensation")
	if undo := c.call(n, name, `"compensation"`); undo != nil {
		if own := undo.Merged.Get("failure", "compensation"); own != nil {
			c.report("AG152", name, "%q serves as a compensation, so it cannot have one itself, but it gets one on line %d", undo.ID, c.file.Pos(own.Offset).Line)
		}
	}
}

// call notes that a node may run the one that name names.
func (c *checker) call(n *Node, name *source.Node, what string) *Node {
	target := c.find(n.scope, name, "AG113", what)
	if target != nil {
		n.calls = append(n.calls, target)
	} else if name != nil {
		n.scope.readsLost = true
	}
	return target
}

func (c *checker) alternate(n *Node, name *source.Node) {
	target := c.call(n, name, "the fallback")
	if target == nil {
		return
	}
	c.search(name, len(n.Tree.Get("outputs").Entries())*(1+len(target.Merged.Get("human").List())))
	var missing []string
	for _, m := range n.Tree.Get("outputs").Entries() {
		if target != n {
			target.markRead(m.Key.Text)
		}
		if m.Value.Get("required").Is(true) && !target.hasOutput(m.Key.Text) {
			missing = append(missing, m.Key.Text)
		}
	}
	if len(missing) > 0 {
		target.allRead = true // one of its outputs may be the missing one, misspelt
		c.report("AG151", name, "%q cannot stand in for %q: it does not declare %s", target.ID, n.ID, diag.Names(missing, "or"))
	}
}

// listed checks that a fallback step names only what its node has.
func (c *checker) listed(n *Node, list *source.Node, what string, declared []string) {
	c.search(list, len(declared)*(1+len(list.List())))
	for _, name := range list.List() {
		if !slices.Contains(declared, name.Text) {
			c.report("AG153", name, "%q has no %s %q%s", n.ID, what, name.Text, c.hint(name.Text, func() []string { return declared }))
		}
	}
}

// declarations checks a mapping of params, inputs or outputs.
func (c *checker) declarations(specs *source.Node) {
	for _, m := range specs.Entries() {
		c.schema(m.Value.Get("schema"))
	}
}

func (c *checker) schema(n *source.Node) {
	if n == nil || n.Kind != source.Object {
		return
	}
	if err := c.compile(n); err != nil {
		c.report("AG001", n, "this is no usable JSON Schema: %v", err)
	}
}

// compile tries each schema once, however often it is written.
func (c *checker) compile(schema *source.Node) error {
	if weigh(schema, func(*source.Node) int { return 1 }) > value.MaxSchemaValues {
		return value.ErrSchemaValues
	}
	key := string(schema.JSON())
	err, done := c.schemas[key]
	if !done {
		if _, err = value.Compile(schema.Value().(map[string]any)); err == nil {
			parts := weigh(schema, func(n *source.Node) int {
				if n.Kind == source.Object || n.Kind == source.Bool {
					return 1
				}
				return 0
			})
			c.spend(schema, parts*parts/32)
		}
		c.schemas[key] = err
	}
	return err
}

func (c *checker) pattern(n *source.Node, flags string) {
	if n == nil {
		return
	}
	if _, err := pattern.Size(n.Text, flags); err != nil {
		c.report("AG204", n, "this is no usable regular expression: %v", err)
	}
}

// success checks the criteria of a node or, where at has none, of a scope.
func (c *checker) success(at site, block *source.Node) {
	criteria := block.Get("criteria")
	c.uniqueNames(criteria, "id", "criterion")
	for _, criterion := range criteria.List() {
		c.schema(criterion.Get("schema"))
		c.intelligence(criterion.Get("judge_intelligence"))
		c.pattern(criterion.Get("pattern"), criterion.Get("flags").Str())
		c.pattern(criterion.Get("expect_stdout_matches"), "")
		if name := criterion.Get("output"); name != nil && at.node != nil {
			c.readOutput(at.node, name.Text, whole(name))
		} else if name != nil {
			c.scopeOutput(at.scope, name.Text, "AG206", whole(name))
		}
		for _, n := range append([]*source.Node{criterion.Get("expr"), criterion.Get("target")}, criterion.Get("inputs").List()...) {
			c.expression(at, n, expression)
		}
		c.expression(at, criterion.Get("rubric"), template)
		c.expression(at, criterion.Get("prompt"), template)
	}
	kinds := column(criteria, "kind")
	if len(kinds) > 0 && !slices.ContainsFunc(kinds, func(k string) bool { return k != "llm_judge" && k != "human" }) {
		c.report("AG906", block, "every criterion here is a matter of opinion; add one that a machine can check, such as command or artifact_present")
	}
}
