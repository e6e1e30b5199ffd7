package agx

import (
	"errors"
	"strconv"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// The grammar reads an expression as a flat run of operands and operators.
// Precedence is applied when it is lowered to a tree, which spares the parser
// a descent through seven rules for every operand.
type (
	expressionRule struct {
		First *operandRule  `parser:"@@"`
		Rest  []*binaryRule `parser:"@@*"`
	}
	binaryRule struct {
		Operator lexer.Token  `parser:"@Binary"`
		Operand  *operandRule `parser:"@@"`
	}
	operandRule struct {
		Prefixes []*prefixRule `parser:"@@*"`
		Name     *nameRule     `parser:"( @@"`
		Literal  lexer.Token   `parser:"| @(Number | String | Constant)"`
		Group    *groupRule    `parser:"| @@"`
		List     *listRule     `parser:"| @@ )"`
	}
	prefixRule struct {
		Operator lexer.Token `parser:"@('!' | 'not' | '-')"`
	}
	nameRule struct {
		Name  lexer.Token `parser:"@Name"`
		Call  *callRule   `parser:"( @@"`
		Steps []*stepRule `parser:"| @@+ )?"`
	}
	stepRule struct {
		Name lexer.Token `parser:"'.' @Name"`
	}
	callRule struct {
		Args  []*expressionRule `parser:"'(' ( @@ ( ',' @@ )* )?"`
		Close lexer.Token       `parser:"@')'"`
	}
	groupRule struct {
		Open  lexer.Token     `parser:"@'('"`
		Inner *expressionRule `parser:"@@"`
		Close lexer.Token     `parser:"@')'"`
	}
	listRule struct {
		Open  lexer.Token       `parser:"@'['"`
		Items []*expressionRule `parser:"( @@ ( ',' @@ )* )?"`
		Close lexer.Token       `parser:"@']'"`
	}
)

// Without lookahead the parser never backtracks, so it stops at the very token
// that is wrong.
var parser = sync.OnceValue(func() *participle.Parser[expressionRule] {
	return participle.MustBuild[expressionRule](participle.Lexer(&scanner{}), participle.UseLookahead(0))
})

// parse reads and checks the expression src, which starts at offset base of
// the text that the caller was given.
func parse(src string, base int) (*node, *Error) {
	if len(src) > maxLength {
		return nil, errorAt(Limit, Span{base, base + len(src)},
			"the expression is %d bytes long, and the limit is %d", len(src), maxLength)
	}
	tokens := scan(src, base)
	if ref := loneReference(tokens); ref != nil {
		return ref, nil
	}
	if err := checkDepth(tokens); err != nil {
		return nil, err
	}
	stream, _ := lexer.Upgrade(&scanner{src: src, base: base}) // the scanner never fails
	parsed, err := parser().ParseFromLexer(stream)
	if err != nil {
		offset := base
		if stopped, ok := errors.AsType[participle.Error](err); ok {
			offset = stopped.Position().Offset
		}
		return nil, explainSyntax(src, base, tokens, offset)
	}
	root := parsed.lower()
	if err := root.check(); err != nil {
		return nil, err
	}
	return root, nil
}

// loneReference reads the commonest expression, one dotted name, without the
// cost of the parser. It returns nil for anything else.
func loneReference(tokens []lexer.Token) *node {
	if len(tokens)%2 != 0 {
		return nil
	}
	n := newReference(len(tokens) / 2)
	for i := 0; i < len(tokens); i += 2 {
		if next := tokens[i+1]; tokens[i].Type != nameToken || next.Value != "." && !next.EOF() {
			return nil
		}
		n.addStep(tokens[i])
	}
	return n
}

func newReference(steps int) *node {
	return &node{kind: referenceNode, path: make([]string, 0, steps), steps: make([]Span, 0, steps)}
}

func (n *node) addStep(name lexer.Token) {
	n.path, n.steps = append(n.path, name.Value), append(n.steps, spanOf(name))
	n.span = Span{n.steps[0].Start, spanOf(name).End}
}

func checkDepth(tokens []lexer.Token) *Error {
	depth := 0
	for _, t := range tokens {
		switch t.Value {
		case "(", "[":
			if depth++; depth > maxDepth {
				return errorAt(Limit, spanOf(t), "brackets nest more than %d deep", maxDepth)
			}
		case ")", "]":
			depth--
		}
	}
	return nil
}

func (r *expressionRule) lower() *node {
	operands, ops := []*node{r.First.lower()}, make([]operator, len(r.Rest))
	for i, next := range r.Rest {
		operands, ops[i] = append(operands, next.Operand.lower()), lowerOperator(next.Operator)
	}
	return group(operands, ops)
}

// group splits a run of operands at its loosest operators, and each part likewise.
func group(operands []*node, ops []operator) *node {
	if len(ops) == 0 {
		return operands[0]
	}
	loosest := primaryPrecedence
	for _, op := range ops {
		loosest = min(loosest, precedence[op.symbol])
	}
	n := &node{kind: chainNode, span: Span{operands[0].span.Start, operands[len(ops)].span.End}}
	start := 0
	for i, op := range ops {
		if precedence[op.symbol] == loosest {
			n.args, n.ops = append(n.args, group(operands[start:i+1], ops[start:i])), append(n.ops, op)
			start = i + 1
		}
	}
	n.args = append(n.args, group(operands[start:], ops[start:]))
	return n
}

var operatorWords = map[string]string{"and": "&&", "or": "||", "not": "!"}

func lowerOperator(t lexer.Token) operator {
	if symbol, ok := operatorWords[t.Value]; ok {
		return operator{symbol, spanOf(t)}
	}
	return operator{t.Value, spanOf(t)}
}

func (r *operandRule) lower() *node {
	primary := r.lowerPrimary()
	if len(r.Prefixes) == 0 {
		return primary
	}
	n := &node{kind: prefixNode, args: []*node{primary}}
	for _, prefix := range r.Prefixes {
		n.ops = append(n.ops, lowerOperator(prefix.Operator))
	}
	n.span = Span{n.ops[0].span.Start, primary.span.End}
	return n
}

func (r *operandRule) lowerPrimary() *node {
	switch {
	case r.Name != nil:
		return r.Name.lower()
	case r.Group != nil:
		n := r.Group.Inner.lower()
		n.span = between(r.Group.Open, r.Group.Close)
		return n
	case r.List != nil:
		return &node{kind: listNode, span: between(r.List.Open, r.List.Close), args: lowerAll(r.List.Items)}
	}
	n := &node{kind: literalNode, span: spanOf(r.Literal)}
	switch value := r.Literal.Value; {
	case r.Literal.Type == numberToken:
		n.value, _ = strconv.ParseFloat(value, 64) // an overflow gives infinity, which check refuses
	case r.Literal.Type == stringToken:
		n.value = unquote(value)
	case value != "null":
		n.value = value == "true"
	}
	return n
}

func (r *nameRule) lower() *node {
	if r.Call != nil {
		return &node{
			kind: callNode, span: between(r.Name, r.Call.Close),
			name: r.Name.Value, steps: []Span{spanOf(r.Name)}, args: lowerAll(r.Call.Args),
		}
	}
	n := newReference(1 + len(r.Steps))
	n.addStep(r.Name)
	for _, step := range r.Steps {
		n.addStep(step.Name)
	}
	return n
}

func lowerAll(rules []*expressionRule) []*node {
	nodes := make([]*node, len(rules))
	for i, r := range rules {
		nodes[i] = r.lower()
	}
	return nodes
}

func between(first, last lexer.Token) Span {
	return Span{first.Pos.Offset, spanOf(last).End}
}
