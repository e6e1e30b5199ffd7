package agx

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/jsonval"
)

func (e *evaluator) prefix(n *node) (any, *Error) {
	v, err := e.eval(n.args[0])
	if err != nil {
		return nil, err
	}
	for _, op := range slices.Backward(n.ops) {
		b, isBoolean := v.(bool)
		f, isNumber := v.(float64)
		switch {
		case op.symbol == "!" && isBoolean:
			v = !b
		case op.symbol == "-" && isNumber:
			v = 0 - f // unlike -f, never a negative zero
		case op.symbol == "!":
			return nil, errorAt(Evaluation, op.span,
				"`!` wants a boolean, got %s; it binds tightly, so negate a comparison as !(a == b)", jsonval.Describe(v))
		default:
			return nil, errorAt(Evaluation, op.span, "`-` wants a number, got %s", jsonval.Describe(v))
		}
	}
	return v, nil
}

func (e *evaluator) chain(n *node) (any, *Error) {
	symbol := n.ops[0].symbol
	if symbol == "&&" || symbol == "||" {
		return e.logic(n, symbol)
	}
	left, err := e.eval(n.args[0])
	if err != nil {
		return nil, err
	}
	if symbol == "+" && typeOf(left)&(stringType|arrayType) != 0 {
		return e.concatenate(n, left)
	}
	for i, op := range n.ops {
		right, err := e.eval(n.args[i+1])
		if err != nil {
			return nil, err
		}
		if left, err = op.apply(left, right); err != nil {
			return nil, err
		}
	}
	return left, nil
}

// logic stops at the first operand that settles the result.
func (e *evaluator) logic(n *node, symbol string) (any, *Error) {
	settles := symbol == "||"
	for _, arg := range n.args {
		v, err := e.eval(arg)
		if err != nil {
			return nil, err
		}
		b, ok := v.(bool)
		if !ok {
			return nil, errorAt(Evaluation, arg.span, "`%s` wants booleans, got %s", symbol, jsonval.Describe(v))
		}
		if b == settles {
			return settles, nil
		}
	}
	return !settles, nil
}

// concatenate adds a whole run of strings or arrays at once, to copy each only once.
func (e *evaluator) concatenate(n *node, first any) (any, *Error) {
	parts := []any{first}
	for i, op := range n.ops {
		next, err := e.eval(n.args[i+1])
		if err != nil {
			return nil, err
		}
		if op.symbol != "+" || typeOf(next) != typeOf(first) {
			return nil, op.mismatch(parts[i], next)
		}
		parts = append(parts, next)
	}
	if err := e.charge(n, parts); err != nil {
		return nil, err
	}
	if typeOf(first) == stringType {
		return joinText(parts, ""), nil
	}
	items := []any{}
	for _, part := range parts {
		items = append(items, part.([]any)...)
	}
	return items, nil
}

func (op operator) apply(left, right any) (any, *Error) {
	switch op.symbol {
	case "==":
		return jsonval.Equal(left, right), nil
	case "!=":
		return !jsonval.Equal(left, right), nil
	case "in":
		if typeOf(right)&containerType == 0 {
			return nil, errorAt(Evaluation, op.span, "`in` wants %s on its right, got %s", containerType, jsonval.Describe(right))
		}
		return contains(right, left), nil
	}
	if typeOf(left) == typeOf(right) {
		switch left := left.(type) {
		case float64:
			if op.orders() {
				return op.holds(cmp.Compare(left, right.(float64))), nil
			}
			return op.calculate(left, right.(float64))
		case string:
			if op.orders() {
				return op.holds(strings.Compare(left, right.(string))), nil
			}
		}
	}
	return nil, op.mismatch(left, right)
}

func (op operator) orders() bool {
	return precedence[op.symbol] == precedence["<"]
}

func (op operator) holds(order int) bool {
	switch op.symbol {
	case "<":
		return order < 0
	case "<=":
		return order <= 0
	case ">":
		return order > 0
	}
	return order >= 0
}

func (op operator) calculate(a, b float64) (any, *Error) {
	if b == 0 && (op.symbol == "/" || op.symbol == "%") {
		return nil, errorAt(Evaluation, op.span, "division by zero")
	}
	var result float64
	switch op.symbol {
	case "+":
		result = a + b
	case "-":
		result = a - b
	case "*":
		result = a * b
	case "/":
		result = a / b
	case "%":
		result = math.Mod(a, b)
	}
	if !isFinite(result) {
		return nil, errorAt(Evaluation, op.span, "the result of `%s` is too large for a number", op.symbol)
	}
	return unsignedZero(result), nil
}

func unsignedZero(f float64) float64 {
	if f == 0 {
		return 0
	}
	return f
}

func (op operator) mismatch(left, right any) *Error {
	want, advice := "two numbers", ""
	if op.symbol == "+" {
		want = "two numbers, two strings or two arrays"
	} else if op.orders() {
		want = "two numbers or two strings"
	}
	if got := typeOf(left) | typeOf(right); got == stringType|numberType {
		advice = "; convert one with str() or float()"
	} else if got&nullType != 0 {
		advice = "; default() gives a missing value a fallback"
	}
	return errorAt(Evaluation, op.span, "`%s` wants %s, got %s and %s%s",
		op.symbol, want, jsonval.Describe(left), jsonval.Describe(right), advice)
}

// contains tests for an element, a substring or a key. Only a string can be
// either of the last two.
func contains(container, item any) bool {
	s, isString := item.(string)
	switch container := container.(type) {
	case []any:
		return slices.ContainsFunc(container, func(v any) bool { return jsonval.Equal(v, item) })
	case string:
		return isString && strings.Contains(container, s)
	case map[string]any:
		_, found := container[s]
		return isString && found
	}
	return false
}
