package agx

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

var sameTree = cmp.Options{
	cmp.AllowUnexported(node{}, operator{}),
	cmpopts.IgnoreFields(node{}, "span", "steps", "fn"),
	cmpopts.IgnoreFields(operator{}, "span"),
	cmpopts.EquateEmpty(),
}

func pick[T any](r *rand.Rand, choices ...T) T {
	return choices[r.IntN(len(choices))]
}

func randomTree(r *rand.Rand, depth int) *node {
	n := &node{kind: nodeKind(r.IntN(2 + min(depth, 1)*4))}
	count := 0
	switch n.kind {
	case literalNode:
		n.value = pick[any](r, nil, true, 0.0, 0.1, 1e25, 1e-9, "", `\d"'\`, "é\n\t", "${{ a }}", `\u0041`, "(")
	case referenceNode:
		n.path = pick(r, []string{"a"}, []string{"obj", "in"}, []string{"len", "not", "_9"})
	case listNode:
		count = r.IntN(3)
	case callNode:
		n.name, count = "default", 2
	case prefixNode:
		for range 1 + r.IntN(3) {
			n.ops, count = append(n.ops, operator{symbol: pick(r, "!", "-")}), 1
		}
	case chainNode:
		symbols := slices.Sorted(maps.Keys(precedence))
		level := precedence[pick(r, symbols...)]
		symbols = slices.DeleteFunc(symbols, func(s string) bool { return precedence[s] != level })
		count = 2 + r.IntN(2)
		for range count - 1 {
			n.ops = append(n.ops, operator{symbol: pick(r, symbols...)})
		}
	}
	for range count {
		n.args = append(n.args, randomTree(r, depth-1))
	}
	return n
}

func TestPrintedTreesParseBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		e := &Expr{root: randomTree(r, 4)}
		if diff := cmp.Diff(e.root, mustParse(t, e.String()).root, sameTree); diff != "" {
			t.Fatalf("%s:\n%s", e, diff)
		}
	}
}

func TestTokenSoup(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 10_000 {
		src := ""
		for range r.IntN(8) {
			src += pick(r, "a", "nodes", "len", "get", "1", "'s'", "'", "true", " in ", " not ", "-", "!", "+", "==", "=",
				"(", ")", "[", "]", ",", ".", " ", "${{", "}}", "\xff")
		}
		checkParse(t, src)
		checkEval(t, src, "null")
		checkTemplate(t, src, "a")
	}
}
