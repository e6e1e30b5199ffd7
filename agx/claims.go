package agx

import (
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/claim"
)

func init() {
	claim.In = func(code any) (all []claim.Claim) {
		if e, ok := code.(*Expr); ok {
			return e.root.appendClaims(nil, true, true)
		}
		for _, hole := range code.(*Template).holes {
			all = hole.appendClaims(all, true, false)
		}
		return all
	}
	claim.Name = func(code any) []string {
		if e, ok := code.(*Expr); ok {
			return e.root.namedPath()
		}
		return nil
	}
}

// namedPath returns the path of a dotted name, or of output() with literal arguments.
func (n *node) namedPath() []string {
	if n.kind == callNode && n.name == "output" {
		if path := n.nodeRef().Path; len(path) == 4 {
			return path
		}
	}
	if n.kind == referenceNode {
		return n.path
	}
	return nil
}

// opposites lets n <= 3 be seen as the denial of n > 3.
var opposites = map[string]string{"<=": ">", "<": ">="}

// appendClaims adds the claims within n. If needed, the whole expression is true
// only when n has the value want.
func (n *node) appendClaims(all []claim.Claim, want, needed bool) []claim.Claim {
	symbol := ""
	if len(n.ops) > 0 {
		symbol = n.ops[0].symbol
	}
	inner := false
	switch subject, values := n.comparison(); {
	case n.kind == literalNode:
	case n.kind == prefixNode && symbol == "!" && len(n.ops) == 1:
		want, inner = !want, needed
	case symbol == "&&" && want, symbol == "||" && !want:
		inner = needed
	case subject != nil:
		all = append(all, subject.claim(values, want == (symbol == "!="), needed))
	case needed:
		subject = n
		if opposite := opposites[symbol]; opposite != "" && len(n.ops) == 1 {
			subject, want = &node{kind: chainNode, ops: []operator{{symbol: opposite}}, args: n.args}, !want
		}
		all = append(all, subject.claim([]*node{{value: true}}, !want, true))
	}
	for _, arg := range n.args {
		all = arg.appendClaims(all, want, inner)
	}
	return all
}

// comparison takes apart x == literal, x != literal and x in [literals].
func (n *node) comparison() (subject *node, values []*node) {
	if n.kind != chainNode || len(n.ops) != 1 {
		return nil, nil
	}
	computed := func(n *node) bool { return n.kind != literalNode }
	left, right := n.args[0], n.args[1]
	switch n.ops[0].symbol {
	case "==", "!=":
		if !computed(right) {
			return left, n.args[1:]
		}
		if !computed(left) {
			return right, n.args[:1]
		}
	case "in":
		if right.kind == listNode && !slices.ContainsFunc(right.args, computed) {
			return left, right.args
		}
	}
	return nil, nil
}

func (n *node) claim(values []*node, not, needed bool) claim.Claim {
	c := claim.Claim{Path: n.namedPath(), Not: not, Needed: needed}
	if c.Subject = strings.Join(c.Path, "."); c.Path == nil {
		var b strings.Builder
		n.print(&b)
		c.Subject = b.String()
	}
	for _, v := range values {
		c.Values = append(c.Values, claim.Literal{Value: v.value, Start: v.span.Start, End: v.span.End})
	}
	return c
}
