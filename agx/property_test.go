package agx

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

var sameTree = cmp.Options{
	cmp.AllowUnexported(node{}, operator{}),
	cmpopts.IgnoreFields(node{}, "span", "steps", "fn", "pattern"),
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
		checkAnyText(t, src)
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range values {
		f.Add(c[0])
		f.Add("a ${{ " + c[0] + " }} b")
	}
	for _, c := range parseFailures[Syntax] {
		f.Add(c.src)
	}
	f.Fuzz(checkAnyText)
}

// checkAnyText holds for all input: an error lies within the text, a value is
// JSON, and what parses prints to the same tree.
func checkAnyText(t *testing.T, src string) {
	failed := func(err error) bool {
		if err == nil {
			return false
		}
		e, ok := errors.AsType[*Error](err)
		if !ok || e.Message == "" || e.Offset < 0 || e.End < e.Offset || e.End > len(src) {
			t.Fatalf("%q: bad error %#v", src, err)
		}
		if e.Offset == e.End && src != "" {
			t.Fatalf("%q: the error points at nothing: %v", src, err)
		}
		return true
	}
	if template, err := ParseTemplate(src); !failed(err) {
		_, err = template.Render(vars)
		failed(err)
	}
	e, err := Parse(src)
	if failed(err) {
		return
	}
	if v, err := e.Eval(vars); !failed(err) && !isJSON(v, 0) && len(src) < 1000 {
		t.Fatalf("%q: got %#v", src, v)
	}
	if diff := cmp.Diff(e.root, mustParse(t, e.String()).root, sameTree); diff != "" {
		t.Fatalf("%q prints as %q:\n%s", src, e, diff)
	}
}
