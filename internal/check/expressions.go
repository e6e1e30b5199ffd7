package check

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/agx"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// A form is how a string holds AGX.
type form bool

const (
	expression form = false
	template   form = true
)

// A site is where an expression stands, which decides the names that it sees.
type site struct {
	// scope has the nodes that the expression reads. It is nil for the final
	// scope of a child that could not be read.
	scope *Scope
	// node is the node that "self" means. It is nil in a final scope, where
	// every node has ended.
	node *Node
	// edge marks the guard of an edge that leaves node.
	edge bool
	// container is set in its condition, collect and outputs_from.
	container *Node
	// seesOuter marks a while condition, which may read the container's scope too.
	seesOuter bool
	// needs receives the names that scope does not declare, if not scope's own.
	needs *needs
}

// A place is a part of a string.
type place struct {
	node *source.Node
	span agx.Span
}

func whole(n *source.Node) place { return place{n, agx.Span{End: len(n.Text)}} }

func (c *checker) reportAt(code string, at place, format string, args ...any) {
	// Finding a place takes a pass over the string, so a long one gets few.
	if c.placed[at.node] <= source.MaxBytes {
		c.placed[at.node] += len(at.node.Text)
		c.reportSpan(code, at.node, c.file.Within(at.node, at.span.Start, at.span.End), format, args...)
	}
}

type parseKey struct {
	text string
	form form
}

type parsed struct {
	code  any // the *agx.Expr or *agx.Template
	refs  []agx.Ref
	plain bool
	err   *agx.Error
}

// parse returns nil for a string that is absent or malformed.
func (c *checker) parse(n *source.Node, f form) *parsed {
	if n == nil || n.Kind != source.String {
		return nil
	}
	key := parseKey{n.Text, f}
	p := c.parsed[key]
	if p == nil {
		p = parse(key)
		c.parsed[key] = p
	}
	if p.err == nil {
		return p
	}
	code := "AG204"
	if p.err.Kind == agx.Interpolation {
		code = "AG211"
	}
	c.reportAt(code, place{n, agx.Span{Start: p.err.Offset, End: p.err.End}}, "%s", p.err.Message)
	return nil
}

func parse(key parseKey) *parsed {
	var code interface {
		Refs() []agx.Ref
		Plain() bool
	}
	var err error
	if key.form == template {
		code, err = agx.ParseTemplate(key.text)
	} else {
		code, err = agx.Parse(key.text)
	}
	if p := new(parsed); errors.As(err, &p.err) {
		return p
	}
	return &parsed{code: code, refs: code.Refs(), plain: code.Plain()}
}

// expression checks one expression or template, if there is one.
func (c *checker) expression(at site, n *source.Node, f form) {
	if n == nil {
		return
	}
	p := c.parse(n, f)
	if p == nil || f == template && c.bareReference(at, n) || c.hyphenatedNode(n, p.refs) {
		at.loseReads()
		return
	}
	if !p.plain {
		at.home().use("expression_operators", n)
	}
	c.spend(n, len(p.refs))
	for _, ref := range p.refs {
		c.reference(at, reference{ref, n})
	}
	c.unknownLabels(at, n, p)
}

var hyphenated = regexp.MustCompile(`^(\w+-[\w-]*\w)(?:\.outputs\.(\w+))?`)

// hyphenatedNode reports nodes.run-tests, which parses as a subtraction and
// would otherwise draw a finding for each half.
func (c *checker) hyphenatedNode(n *source.Node, refs []agx.Ref) (found bool) {
	for _, ref := range refs {
		if len(ref.Path) != 2 || ref.Path[0] != "nodes" || ref.Func != "" {
			continue
		}
		start := ref.Spans[1].Start
		if m := hyphenated.FindStringSubmatch(n.Text[start:]); m != nil {
			found = true
			c.reportAt("AG203", place{n, agx.Span{Start: start, End: start + len(m[1])}},
				"the hyphen in %q reads as a minus sign; reach such a node with output(%[1]q, %q) or succeeded(%[1]q)", m[1], cmp.Or(m[2], "NAME"))
		}
	}
	return found
}

// home returns the scope in which the expression is written.
func (at site) home() *Scope {
	if at.container != nil {
		return at.container.scope
	}
	return at.scope
}

func (at site) loseReads() {
	if at.scope != nil {
		at.scope.readsLost = true
	}
}

// bareReference reports a template that is nothing but a reference to something
// declared, and so was surely meant to be evaluated.
func (c *checker) bareReference(at site, n *source.Node) bool {
	written := strings.TrimSpace(n.Text)
	if strings.ContainsAny(written, " \t\n") {
		return false
	}
	path := append(strings.Split(written, "."), "", "")
	declared := false
	switch path[0] {
	case "nodes":
		declared = at.scope.byID[path[1]] != nil && slices.Contains(nodeMembers, path[2])
	case "self":
		declared = (path[1] == "inputs" || path[1] == "outputs") && path[2] != ""
	case "params", "context":
		declared = anyHas([]*source.Node{at.scope.Tree.Get(path[0]), c.file.Root.Get(path[0])}, path[1])
	}
	if declared {
		c.report("AG211", n, "this field is a template, so it would give these very words; for the value, write ${{ %s }}", written)
	}
	return declared
}

func (c *checker) nodeExpressions(n *Node) {
	at, tree := site{scope: n.scope, node: n}, n.Tree
	visit := func(n *source.Node, f form) { c.expression(at, n, f) }
	visit(tree.Get("instructions"), template)
	visit(tree.Get("when"), expression)
	for _, m := range tree.Get("inputs").Entries() {
		visit(m.Value.Get("from"), expression)
		visit(m.Value.Get("template"), template)
	}
	visit(tree.Get("decision", "question"), template)
	for _, branch := range tree.Get("decision", "branches").List() {
		visit(branch.Get("when"), expression)
	}
	visit(tree.Get("gate", "prompt"), template)
	for _, shown := range tree.Get("gate", "present").List() {
		visit(shown, expression)
	}
	visit(tree.Get("map", "over"), expression)
	for _, m := range tree.Get("subgraph", "params").Entries() {
		visit(m.Value, expression)
	}
	inheritableExpressions(n.Merged, visit)
	c.success(at, tree.Get("success"))
}

// inheritableExpressions visits those in the blocks that defaults can hold.
func inheritableExpressions(owner *source.Node, visit func(*source.Node, form)) {
	for _, checkpoint := range owner.Get("human").List() {
		visit(checkpoint.Get("when"), expression)
		visit(checkpoint.Get("prompt"), template)
	}
	for _, step := range owner.Get("failure", "fallback").List() {
		visit(step.Get("when"), expression)
	}
	visit(owner.Get("failure", "escalation", "message"), template)
}

// scopeExpressions checks a scope's outputs and success.
func (c *checker) scopeExpressions(s *Scope) {
	if s.unfinished {
		s.readsLost = true
		return
	}
	c.declarations(s.Tree.Get("outputs"))
	for _, m := range s.Tree.Get("outputs").Entries() {
		c.expression(site{scope: s}, m.Value.Get("from"), expression)
	}
	c.success(site{scope: s}, s.Tree.Get("success"))
}
