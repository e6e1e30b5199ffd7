package agx

import (
	"strconv"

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

// parse reads and checks the expression src, which starts at offset base of
// the text that the caller was given.
func parse(src string, base int) (*node, *Error) {
	if len(src) > maxLength {
		return nil, errorAt(Limit, Span{base, base + len(src)},
			"the expression is %d bytes long, and the limit is %d", len(src), maxLength)
	}
	tokens := scan(src, base)
	if err := checkDepth(tokens); err != nil {
		return nil, err
	}
	parsed, stop := parseShape(tokens)
	if parsed == nil {
		return nil, explainSyntax(src, base, tokens, stop)
	}
	root := parsed.lower(tokens)
	if err := root.check(); err != nil {
		return nil, err
	}
	return root, nil
}

// A spelling is the tokens of one expression, which fill in its shape.
type spelling []lexer.Token

func (s spelling) of(t lexer.Token) lexer.Token { return s[t.Pos.Offset] }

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

func (r *expressionRule) lower(s spelling) *node {
	if len(r.Rest) == 0 {
		return r.First.lower(s)
	}
	operands, ops := []*node{r.First.lower(s)}, make([]operator, len(r.Rest))
	for i, next := range r.Rest {
		operands, ops[i] = append(operands, next.Operand.lower(s)), lowerOperator(s.of(next.Operator))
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

func (r *operandRule) lower(s spelling) *node {
	primary := r.lowerPrimary(s)
	if len(r.Prefixes) == 0 {
		return primary
	}
	n := &node{kind: prefixNode, args: []*node{primary}}
	for _, prefix := range r.Prefixes {
		n.ops = append(n.ops, lowerOperator(s.of(prefix.Operator)))
	}
	n.span = Span{n.ops[0].span.Start, primary.span.End}
	return n
}

func (r *operandRule) lowerPrimary(s spelling) *node {
	switch {
	case r.Name != nil:
		return r.Name.lower(s)
	case r.Group != nil:
		n := r.Group.Inner.lower(s)
		n.span = s.between(r.Group.Open, r.Group.Close)
		return n
	case r.List != nil:
		return &node{kind: listNode, span: s.between(r.List.Open, r.List.Close), args: s.lowerAll(r.List.Items)}
	}
	n := &node{kind: literalNode, span: spanOf(s.of(r.Literal))}
	switch value := s.of(r.Literal).Value; {
	case r.Literal.Type == numberToken:
		n.value, _ = strconv.ParseFloat(value, 64) // an overflow gives infinity, which check refuses
	case r.Literal.Type == stringToken:
		n.value = unquote(value)
	case value != "null":
		n.value = value == "true"
	}
	return n
}

func (r *nameRule) lower(s spelling) *node {
	if r.Call != nil {
		return &node{
			kind: callNode, span: s.between(r.Name, r.Call.Close),
			name: s.of(r.Name).Value, steps: []Span{spanOf(s.of(r.Name))}, args: s.lowerAll(r.Call.Args),
		}
	}
	n := newReference(1 + len(r.Steps))
	n.addStep(s.of(r.Name))
	for _, step := range r.Steps {
		n.addStep(s.of(step.Name))
	}
	return n
}

func (s spelling) lowerAll(rules []*expressionRule) []*node {
	nodes := make([]*node, len(rules))
	for i, r := range rules {
		nodes[i] = r.lower(s)
	}
	return nodes
}

func (s spelling) between(first, last lexer.Token) Span {
	return Span{s.of(first).Pos.Offset, spanOf(s.of(last)).End}
}
