package agx

import (
	"slices"
	"strconv"
	"strings"
)

type nodeKind uint8

const (
	literalNode   nodeKind = iota // value
	referenceNode                 // path, steps
	listNode                      // args
	callNode                      // name, written at steps[0]; fn, args
	prefixNode                    // ops, outermost first, before args[0]
	chainNode                     // ops of one precedence between args
)

// A node is part of a parsed expression. A run of operators is one node, so
// the tree is only as deep as brackets and precedence make it.
type node struct {
	kind  nodeKind
	span  Span
	value any
	path  []string
	steps []Span
	name  string
	fn    *function
	ops   []operator
	args  []*node
}

type operator struct {
	symbol string // the words and, or and not are held as &&, || and !
	span   Span
}

// precedence ranks the binary operators; a higher one binds tighter.
var precedence = map[string]int{
	"||": 1,
	"&&": 2,
	"in": 3,
	"==": 4, "!=": 4,
	"<": 5, "<=": 5, ">": 5, ">=": 5,
	"+": 6, "-": 6,
	"*": 7, "/": 7, "%": 7,
}

const (
	prefixPrecedence  = 8
	primaryPrecedence = 9
)

func (n *node) precedence() int {
	switch n.kind {
	case chainNode:
		return precedence[n.ops[0].symbol]
	case prefixNode:
		return prefixPrecedence
	}
	return primaryPrecedence
}

func (n *node) plain() bool {
	switch n.kind {
	case literalNode, referenceNode:
		return true
	case listNode:
		return !slices.ContainsFunc(n.args, func(item *node) bool { return !item.plain() })
	case prefixNode:
		_, isNumber := n.args[0].value.(float64)
		return isNumber && len(n.ops) == 1 && n.ops[0].symbol == "-"
	}
	return false
}

func (n *node) appendRefs(refs []Ref) []Ref {
	switch {
	case n.kind == referenceNode:
		return append(refs, Ref{Path: slices.Clone(n.path), Spans: slices.Clone(n.steps)})
	case n.kind == callNode && n.fn.reads != "":
		refs = append(refs, n.nodeRef())
	}
	for _, arg := range n.args {
		refs = arg.appendRefs(refs)
	}
	return refs
}

// nodeRef is the Ref of a call that reads a node.
func (n *node) nodeRef() Ref {
	at := n.args[0].span
	id, isLiteral := n.args[0].value.(string)
	if !isLiteral {
		return Ref{Path: []string{"nodes"}, Spans: []Span{at}, Func: n.name}
	}
	ref := Ref{Path: []string{"nodes", id, n.fn.reads}, Spans: []Span{at, at, at}, Func: n.name}
	for _, arg := range n.args[1:] {
		if name, isLiteral := arg.value.(string); isLiteral {
			ref.Path, ref.Spans = append(ref.Path, name), append(ref.Spans, arg.span)
		}
	}
	return ref
}

func (n *node) print(b *strings.Builder) {
	switch n.kind {
	case literalNode:
		b.WriteString(literal(n.value))
	case referenceNode:
		b.WriteString(strings.Join(n.path, "."))
	case listNode:
		printList(b, "[", n.args, "]")
	case callNode:
		printList(b, n.name+"(", n.args, ")")
	case prefixNode:
		for _, op := range n.ops {
			b.WriteString(op.symbol)
		}
		n.printOperand(b, 0)
	case chainNode:
		n.printOperand(b, 0)
		for i, op := range n.ops {
			b.WriteString(" " + op.symbol + " ")
			n.printOperand(b, i+1)
		}
	}
}

func (n *node) printOperand(b *strings.Builder, i int) {
	if n.args[i].precedence() > n.precedence() {
		n.args[i].print(b)
	} else {
		printList(b, "(", n.args[i:i+1], ")")
	}
}

func printList(b *strings.Builder, open string, items []*node, end string) {
	b.WriteString(open)
	for i, item := range items {
		if i > 0 {
			b.WriteString(", ")
		}
		item.print(b)
	}
	b.WriteString(end)
}

// escaper also breaks up ${{, which Parse would take for a misplaced hole.
var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`, holeOpen, `\u0024{{`)

func literal(v any) string {
	switch v := v.(type) {
	case bool:
		return strconv.FormatBool(v)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case string:
		return `"` + escaper.Replace(v) + `"`
	}
	return "null"
}
