package agx

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/jsonval"
	"github.com/agenticgraph/agentic-graph/internal/pattern"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// types is a set of JSON types.
type types uint8

const (
	arrayType types = 1 << iota
	stringType
	objectType
	numberType
	booleanType
	nullType

	anyType       = nullType<<1 - 1
	containerType = arrayType | stringType | objectType
)

func (t types) String() string {
	var names []string
	for i, name := range []string{"an array", "a string", "an object", "a number", "a boolean", "null"} {
		if t&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return text.List(names, "or")
}

// typeOf returns the empty set for a Go value that is not in JSON form.
func typeOf(v any) types {
	switch v.(type) {
	case nil:
		return nullType
	case bool:
		return booleanType
	case float64:
		return numberType
	case string:
		return stringType
	case []any:
		return arrayType
	case map[string]any:
		return objectType
	}
	return 0
}

// types returns the types that n can have if it evaluates at all.
func (n *node) types() types {
	switch n.kind {
	case literalNode:
		return typeOf(n.value)
	case listNode:
		return arrayType
	case callNode:
		return n.fn.result
	case prefixNode, chainNode:
		switch n.ops[0].symbol {
		case "+":
			return numberType | stringType | arrayType
		case "-", "*", "/", "%":
			return numberType
		}
		return booleanType
	}
	return anyType
}

// check resolves the functions below n and makes the static checks. Operands
// are left to evaluation, where the standard puts their errors.
func (n *node) check() *Error {
	if f, ok := n.value.(float64); ok && !isFinite(f) {
		return errorAt(Limit, n.span, "this number is too large")
	}
	if n.kind == callNode {
		if err := n.resolve(); err != nil {
			return err
		}
	}
	for _, arg := range n.args {
		if err := arg.check(); err != nil {
			return err
		}
	}
	if n.kind == callNode {
		return n.checkArguments()
	}
	return nil
}

func (n *node) resolve() *Error {
	if n.fn = functions[n.name]; n.fn == nil {
		advice := "; the functions are " + text.List(slices.Sorted(maps.Keys(functions)), "and")
		if name := closestFunction(n.name); name != "" {
			advice = fmt.Sprintf("; did you mean %q?", name)
		}
		return errorAt(Static, n.steps[0], "unknown function %q%s", text.Clip(n.name, 70), advice)
	}
	most := len(n.fn.params)
	least := most - n.fn.optional
	if len(n.args) < least || len(n.args) > most {
		want := text.Count(most, "argument")
		if least < most {
			want = fmt.Sprintf("%d or %s", least, want)
		}
		return errorAt(Static, n.span, "%s takes %s, not %d: %s(%s)", n.name, want, len(n.args), n.name, n.fn.usage)
	}
	return nil
}

// synonyms maps the names that other languages use, in lower case.
var synonyms = map[string]string{
	"length": "len", "size": "len", "includes": "contains", "has": "contains",
	"tolower": "lower", "tolowercase": "lower", "toupper": "upper", "touppercase": "upper",
	"strip": "trim", "string": "str", "tostring": "str", "tojson": "str", "fromjson": "json",
	"number": "float", "coalesce": "default", "success": "succeeded", "failure": "failed",
}

func closestFunction(name string) string {
	name = strings.ToLower(name)
	if functions[name] != nil {
		return name
	}
	if known, ok := synonyms[name]; ok {
		return known
	}
	return cmp.Or(text.Closest(name, slices.Sorted(maps.Keys(functions))), synonyms[text.Closest(name, slices.Sorted(maps.Keys(synonyms)))])
}

func (n *node) checkArguments() *Error {
	for i, arg := range n.args {
		if arg.types()&n.fn.params[i] == 0 {
			return n.wrongArgument(Static, i, arg.describe())
		}
	}
	switch n.name {
	case "any", "all":
		for _, item := range n.args[0].args {
			if n.args[0].kind == listNode && item.types()&booleanType == 0 {
				return errorAt(Static, item.span, notBooleans, n.name, item.describe())
			}
		}
	case "matches":
		if source, isLiteral := n.args[1].value.(string); isLiteral {
			if _, err := pattern.Size(source, ""); err != nil {
				return errorAt(Static, n.args[1].span, badPattern, err)
			}
		}
	}
	return nil
}

func (n *node) describe() string {
	if n.kind == literalNode {
		return jsonval.Describe(n.value)
	}
	return n.types().String()
}

func (n *node) wrongArgument(kind ErrorKind, i int, got string) *Error {
	place := ""
	if len(n.fn.params) > 1 {
		place = " as its " + []string{"first", "second", "third"}[i] + " argument"
	}
	return errorAt(kind, n.args[i].span, "%s wants %s%s, got %s", n.name, n.fn.params[i], place, got)
}
