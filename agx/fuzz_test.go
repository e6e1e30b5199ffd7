package agx

import (
	"encoding/json"
	"errors"
	"go/ast"
	goparser "go/parser"
	"go/token"
	"maps"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/internal/jsonval"
)

func FuzzParse(f *testing.F) {
	for _, c := range values {
		f.Add(c[0])
	}
	for _, c := range parseFailures[Syntax] {
		f.Add(c.src)
	}
	f.Fuzz(checkParse)
}

func FuzzEval(f *testing.F) {
	for _, c := range values {
		f.Add(c[0], "null")
	}
	f.Add("join(split(x.text, x.by) + x.more, str(x.more))", `{"text": "a,b", "by": ",", "more": [1.5, {"k": null}]}`)
	f.Add("1 - 2 - 3 * -4 / (5 + 0.25)", "0")
	f.Fuzz(checkEval)
}

func FuzzTemplate(f *testing.F) {
	for _, c := range values {
		f.Add("a ${{ "+c[0]+" }} b", c[0])
	}
	f.Add("$ {{ }} '", `"}}"`)
	f.Fuzz(checkTemplate)
}

// failed reports an error, which must point into the text.
func failed(t *testing.T, src string, err error) bool {
	t.Helper()
	if err == nil {
		return false
	}
	e, ok := errors.AsType[*Error](err)
	if !ok || e.Message == "" || len(e.Message) > 1000 || e.Offset < 0 || e.End < e.Offset || e.End > len(src) {
		t.Fatalf("%q: bad error %#v", src, err)
	}
	if e.Offset == e.End && src != "" {
		t.Fatalf("%q: the error points at nothing: %v", src, err)
	}
	return true
}

// checkParse holds that each step of a name is where its Ref says, and that what
// parses prints to the same tree.
func checkParse(t *testing.T, src string) {
	e, err := Parse(src)
	if failed(t, src, err) {
		return
	}
	for _, ref := range e.Refs() {
		for i, at := range ref.Spans {
			if written := src[at.Start:at.End]; ref.Func == "" && written != ref.Path[i] {
				t.Fatalf("%q: the step %q is placed at %q", src, ref.Path[i], written)
			}
		}
	}
	if diff := cmp.Diff(e.root, mustParse(t, e.String()).root, sameTree); diff != "" {
		t.Fatalf("%q prints as %q:\n%s", src, e, diff)
	}
}

// checkEval evaluates src with the JSON text x as one more name. The value must
// be JSON, survive str and json, and be what Go makes of the same arithmetic.
func checkEval(t *testing.T, src, x string) {
	var given any
	_ = json.Unmarshal([]byte(x), &given) // null will do
	env := maps.Clone(vars)
	env["x"] = given
	e, err := Parse(src)
	if err != nil || len(src)+len(x) > 900 || !utf8.ValidString(src) {
		return
	}
	before := jsonval.JSON(env)
	got, err := e.Eval(env)
	if jsonval.JSON(env) != before {
		t.Fatalf("%q changed its names", src)
	}
	if failed(t, src, err) {
		return
	}
	if !isJSON(got, 0) {
		t.Fatalf("%q: got %#v", src, got)
	}
	if back, err := mustParse(t, "json(str([v]))").Eval(Vars{"v": got}); err == nil && !jsonval.Equal(back, []any{got}) {
		t.Fatalf("%q gives %#v, which comes back from text as %#v", src, got, back)
	}
	if tree, err := goparser.ParseExpr(src); err == nil {
		if want, ok := arithmetic(tree); ok && got != any(want) {
			t.Fatalf("%q: got %v, and Go gives %v", src, got, want)
		}
	}
}

// arithmetic evaluates the part of Go's syntax that AGX shares.
func arithmetic(tree ast.Expr) (result float64, ok bool) {
	switch n := tree.(type) {
	case *ast.BasicLit:
		f, err := strconv.ParseFloat(n.Value, 64)
		return f, err == nil
	case *ast.ParenExpr:
		return arithmetic(n.X)
	case *ast.UnaryExpr:
		f, ok := arithmetic(n.X)
		return -f, ok && n.Op == token.SUB
	case *ast.BinaryExpr:
		a, left := arithmetic(n.X)
		b, right := arithmetic(n.Y)
		result, ok = map[token.Token]float64{token.ADD: a + b, token.SUB: a - b, token.MUL: a * b, token.QUO: a / b}[n.Op]
		return result, ok && left && right
	}
	return 0, false
}

// checkTemplate holds that text without a hole renders as itself, and that a hole
// before any template writes what str gives and leaves the rest alone.
func checkTemplate(t *testing.T, src, expression string) {
	template, err := ParseTemplate(src)
	if failed(t, src, err) {
		return
	}
	rest, err := template.Render(vars)
	if failed(t, src, err) {
		return
	}
	if !strings.Contains(src, holeOpen) && rest != src {
		t.Fatalf("%q renders as %q", src, rest)
	}
	e, err := Parse(expression)
	if err != nil || len(src)+len(expression) > 900 {
		return
	}
	v, err := e.Eval(vars)
	if err != nil {
		return
	}
	src = holeOpen + expression + holeClose + src
	if template, err = ParseTemplate(src); err != nil {
		t.Fatalf("%q: %v", src, err)
	}
	if got, err := template.Render(vars); err == nil && got != jsonval.Text(v)+rest {
		t.Fatalf("%q renders as %q", src, got)
	}
}
