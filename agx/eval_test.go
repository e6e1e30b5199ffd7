package agx

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func decode(s string) any {
	var v any
	if err := json.Unmarshal([]byte(s), &v); err != nil {
		panic(err)
	}
	return v
}

var vars = Vars(decode(`{
	"a": 7, "nothing": null, "word": "pear", "list": [1, "two", [3]], "open": "(",
	"obj": {"k": {"deep": 1}, "in": 2, "true": 3, "none": null, "": 4},
	"nodes": {
		"run-tests": {"status": "succeeded", "outputs": {"passed": 12}},
		"broke": {"status": "failed"}, "stuck": {"status": "blocked"},
		"passed_by": {"status": "skipped"}, "cut": {"status": "cancelled"}, "busy": {"status": "running"}
	}}`).(map[string]any))

func mustParse(t testing.TB, src string) *Expr {
	t.Helper()
	e, err := Parse(src)
	if err != nil {
		t.Fatalf("Parse(%.80q): %v", src, err)
	}
	return e
}

// A failure is an expected error: the source that it points at, and part of its message.
type failure struct{ src, at, message string }

func (f failure) check(t *testing.T, kind ErrorKind, err error) {
	t.Helper()
	e, ok := errors.AsType[*Error](err)
	if !ok {
		t.Errorf("%.80s: got %v, want a %s error", f.src, err, kind)
		return
	}
	if at := f.src[e.Offset:e.End]; e.Kind != kind || at != f.at || !strings.Contains(e.Message, f.message) {
		t.Errorf("%.80s: got a %s error at %.80q: %s\nwant a %s error at %.80q with %q", f.src, e.Kind, at, e.Message, kind, f.at, f.message)
	}
}

// values pairs expressions with their values in JSON.
var values = [][2]string{
	// Literals.
	{`007`, `7`}, {`1.50`, `1.5`}, {`null`, `null`}, {`[]`, `[]`}, {`[a, [true]]`, `[7, [true]]`},
	{`'it\'s "so"'`, `"it's \"so\""`}, {`"\t\n\r\\"`, `"\t\n\r\\"`}, {`"\d\b\users"`, `"\\d\\b\\users"`},
	{`"\u00e9\ud83d\ude00"`, `"é😀"`}, {`"\\u00e9"`, `"\\u00e9"`}, {"'two\nlines'", `"two\nlines"`}, {`"${{"`, `"${{"`},
	// References.
	{`obj.k.deep`, `1`}, {"obj\r\n\t. k .\u00a0deep", `1`}, {`obj.in + obj.true`, `5`},
	{`obj.gone`, `null`}, {`obj.gone.further`, `null`}, {`word.length`, `null`}, {`nothing.k`, `null`},
	// Precedence and associativity.
	{`1 + 2 * 3`, `7`}, {`(1 + 2) * 3`, `9`}, {`10 - 3 - 2`, `5`}, {`24 / 4 / 2`, `3`}, {`2 * 7 % 4`, `2`},
	{`a-1`, `6`}, {`a -1`, `6`}, {`a - -1`, `8`}, {`--a`, `7`}, {`-a + 1`, `-6`}, {`1 + 1 < 3`, `true`},
	{`1 < 2 == 2 < 3`, `true`}, {`1 == 1 in [true]`, `true`}, {`1 == 1 == true`, `true`},
	{`true && 1 in [1]`, `true`}, {`true || true && false`, `true`}, {`true or true and false`, `true`},
	{`not true == 1`, `false`}, {`!not true`, `true`}, {`1in[1]`, `true`},
	// Operators.
	{`7 / 2`, `3.5`}, {`-7 % 3`, `-1`}, {`7 % -3`, `1`}, {`5.5 % 2`, `1.5`},
	{`"a" + 'b' + word`, `"abpear"`}, {`[1] + [] + [[2]]`, `[1, [2]]`}, {`[] + []`, `[]`},
	{`1 == 1.0`, `true`}, {`1 == "1"`, `false`}, {`1 == true`, `false`}, {`null == false`, `false`}, {`[] != null`, `true`},
	{`list == [1, "two", [3]]`, `true`}, {`obj.k == json('{"deep": 1}')`, `true`}, {`obj.k == obj`, `false`}, {`1 == obj`, `false`},
	{`[2 <= 2, 2 >= 2, 2 < 2, 2 > 2, 3 > 2, 3 <= 2]`, `[true, true, false, false, true, false]`},
	{`"Z" < "a"`, `true`}, {`"10" < "9"`, `true`}, {`"\uffff" < "😀"`, `true`},
	{`[3] in list`, `true`}, {`3 in list`, `false`}, {`"ea" in word`, `true`}, {`"k" in obj`, `true`}, {`"none" in obj`, `true`},
	{`1 in "1"`, `false`}, {`1 in obj`, `false`},
	{`false && 1 / 0`, `false`}, {`true || unknown`, `true`},
	// Functions.
	{`[len("é😀"), len(list), len(obj.k), count([])]`, `[2, 3, 1, 0]`},
	{`[contains(list, "two"), contains(word, "ar"), contains(obj, "z")]`, `[true, true, false]`},
	{`[startswith(word, "pe"), startswith("pe", word), endswith(word, "ar"), endswith(word, "pe")]`, `[true, false, true, false]`},
	{`[lower("ÉA"), upper("éa"), trim(" \t a b\n")]`, `["éa", "ÉA", "a b"]`},
	{`[matches("v12!", "\d+"), matches("v12", "^\\d"), matches("PEAR", "(?i)" + word)]`, `[true, false, true]`},
	{`[split("a,,b", ","), split("", ","), split("é1", "")]`, `[["a", "", "b"], [""], ["é", "1"]]`},
	{`join([1, "b", true, null, [2.5]], "|")`, `"1|b|true||[2.5]"`}, {`join([], ",")`, `""`},
	{`[int(2.9), int(-2.9), int(" 42 "), int("2.9"), int(true)]`, `[2, -2, 42, 2, 1]`},
	{`[float("1e3"), float("-.5"), float(false), float(2)]`, `[1000, -0.5, 0, 2]`},
	{`[bool("true"), bool("False"), bool(0), bool(-2), bool(true)]`, `[true, false, false, true, true]`},
	{`[str(3), str(0.5), str(true), str(null), str("s"), str(obj.k)]`, `["3", "0.5", "true", "", "s", "{\"deep\":1}"]`},
	{`json('[1, {"a": null}]')`, `[1, {"a": null}]`},
	{`[get(obj, "k.deep"), get(obj, "k.no"), get(obj, "k.deep.er", 5), get(obj, "none", 5)]`, `[1, null, 5, null]`},
	{`[get(list, "2.0"), get(list, "3", 5), get(list, "-1", 5), get(nothing, "k", 5)]`, `[3, 5, 5, 5]`},
	{`[default(obj.gone, 1), default(false, 1), default("", 1), default(null, null), default(0, 1 / 0)]`, `[1, false, "", null, 0]`},
	{`[any([]), any([false, true]), any([false]), all([]), all([true, false]), all([true])]`, `[false, true, false, true, false, true]`},
	{`[succeeded("run-tests"), succeeded("broke"), succeeded("busy")]`, `[true, false, false]`},
	{`[failed("broke"), failed("stuck"), failed("cut")]`, `[true, true, false]`},
	{`[skipped("passed_by"), skipped("cut")]`, `[true, false]`},
	{`[output("run" + "-tests", "passed"), output("broke", "passed")]`, `[12, null]`},
}

func TestEval(t *testing.T) {
	for _, c := range values {
		got, err := mustParse(t, c[0]).Eval(vars)
		if diff := cmp.Diff(decode(c[1]), got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", c[0], err, diff)
		}
	}
}

func TestEveryFunctionHasACase(t *testing.T) {
	if len(functions) != 24 {
		t.Errorf("there are %d functions, and the standard has 24", len(functions))
	}
	for name := range functions {
		if !slices.ContainsFunc(values, func(c [2]string) bool { return strings.Contains(c[0], name+"(") }) {
			t.Errorf("no case calls %s", name)
		}
	}
}

func TestEvalErrors(t *testing.T) {
	huge := "1" + strings.Repeat("0", 300)
	for _, f := range []failure{
		{`1 + missing.x`, `missing.x`, "unknown name `missing.x`"},
		{`a == True`, `True`, "did you mean `true`?"},
		{`a == None`, `None`, "did you mean `null`?"},
		{`1 < "a"`, `<`, `wants two numbers or two strings, got the number 1 and the string "a"`},
		{`1 < 2 < 3`, `<`, "the boolean true"},
		{`[1] < [2]`, `<`, "an array and an array"},
		{`nothing > 1`, `>`, "default()"},
		{`"n" + 1`, `+`, "str()"},
		{`"a" + "b" - "c"`, `-`, "wants two numbers"},
		{`[1] + "b"`, `+`, "two arrays"},
		{`true + true`, `+`, "two arrays"},
		{`"a" * 2`, `*`, "wants two numbers"},
		{`1 / 0`, `/`, "division by zero"},
		{`1 % (a - 7)`, `%`, "division by zero"},
		{huge + ` * ` + huge, `*`, "too large"},
		{`1 && true`, `1`, "wants booleans"},
		{`false or (word)`, `(word)`, "wants booleans"},
		{`not a == 7`, `not`, "!(a == b)"},
		{`-word`, `-`, "wants a number"},
		{`1 in a`, `in`, "on its right"},
		{`len(a)`, `a`, "len wants an array, a string or an object, got the number 7"},
		{`len(nothing)`, `nothing`, "got null"},
		{`split(word, a)`, `a`, "as its second argument"},
		{`get(word, "k")`, `word`, "get wants"},
		{`any([true, a])`, `[true, a]`, "holds the number 7"},
		{`matches(word, open)`, `open`, "never closed"},
		{`int("pear")`, `"pear"`, "int cannot turn"},
		{`int(null)`, `null`, "cannot turn null"},
		{`float("NaN")`, `"NaN"`, "cannot turn"},
		{`float("0x1p2")`, `"0x1p2"`, "cannot turn"},
		{`float("1e999")`, `"1e999"`, "cannot turn"},
		{`bool("yes")`, `"yes"`, "cannot turn"},
		{`bool([])`, `[]`, "cannot turn"},
		{`json("{")`, `"{"`, "json cannot read"},
		{`json("1e999")`, `"1e999"`, "too large"},
		{`succeeded("nobody")`, `"nobody"`, `unknown node "nobody"`},
		{`output(word, "x")`, `word`, `unknown node "pear"`},
	} {
		got, err := mustParse(t, f.src).Eval(vars)
		if f.check(t, Evaluation, err); got != nil {
			t.Errorf("%s: got the value %v as well", f.src, got)
		}
	}
}

func TestNoNegativeZero(t *testing.T) {
	for _, src := range []string{`-0`, `0 * -1`, `-4 % 2`, `int(-0.5)`, `float("-0")`} {
		if v, err := mustParse(t, src).Eval(nil); err != nil || math.Signbit(v.(float64)) {
			t.Errorf("%s = %v, %v", src, v, err)
		}
	}
}

func TestComputedValuesAreCapped(t *testing.T) {
	env := Vars{"big": strings.Repeat("x", 8<<20), "controls": []any{strings.Repeat("\x01", 12<<20)}, "objects": "[" + strings.Repeat("{},", 1<<18) + "{}]"}
	for _, src := range []string{
		"big" + strings.Repeat(" + big", 1000),
		"[big" + strings.Repeat(", big", 1000) + "]",
		`join(split("abcdefghijklmnop", ""), big)`,
		`split(big, "")`,
		`str(controls)`,
		`json(objects)`,
	} {
		_, err := mustParse(t, src).Eval(env)
		failure{src, src, "more than 64 MiB"}.check(t, Limit, err)
	}
}

func TestVarsTakeGoValues(t *testing.T) {
	cycle := map[string]any{}
	cycle["again"] = cycle
	env := Vars{
		"n": 2, "mixed": map[string]any{"ids": []int{1, 2}, "broken": make(chan int)},
		"point": struct{ X uint8 }{3}, "nan": math.NaN(), "cycle": cycle,
	}
	if got, err := mustParse(t, `n in mixed.ids && point.X == 3 && mixed.other == null`).Eval(env); got != true {
		t.Errorf("got %v, %v", got, err)
	}
	for _, src := range []string{"mixed.broken", "mixed.broken.x", "nan", "cycle"} {
		_, err := mustParse(t, src).Eval(env)
		failure{src, src, "does not hold a JSON value"}.check(t, Evaluation, err)
	}
}

type envFunc func([]string) (any, int, bool)

func (f envFunc) Lookup(path []string) (any, int, bool) { return f(path) }

func TestEnvResolvesAsMuchAsItLikes(t *testing.T) {
	var asked []string
	env := envFunc(func(path []string) (any, int, bool) {
		asked = append(asked, strings.Join(path, "/"))
		return decode(`{"status": "skipped", "outputs": {"x": {"y": 1}}}`), 2, true
	})
	got, err := mustParse(t, `[nodes.n.outputs.x.y, skipped("a.b"), output("n", "x")]`).Eval(env)
	if diff := cmp.Diff(decode(`[1, true, {"y": 1}]`), got); err != nil || diff != "" {
		t.Error(err, diff)
	}
	if want := []string{"nodes/n/outputs/x/y", "nodes/a.b/status", "nodes/n/outputs/x"}; !slices.Equal(asked, want) {
		t.Errorf("looked up %q", asked)
	}
}

func TestEvalIsConcurrentAndLeavesValuesAlone(t *testing.T) {
	shared := append(make([]any, 0, 8), "x")
	e := mustParse(t, `shared + [n, matches("a", "a")]`)
	var wg sync.WaitGroup
	for n := range 8 {
		wg.Go(func() {
			got, err := e.Eval(Vars{"shared": shared, "n": n})
			if diff := cmp.Diff([]any{"x", float64(n), true}, got); err != nil || diff != "" {
				t.Error(err, diff)
			}
		})
	}
	wg.Wait()
	if shared[:2][1] != nil {
		t.Error("concatenation wrote into its operand")
	}
}

func BenchmarkEval(b *testing.B) {
	e := mustParse(b, `succeeded("run-tests") && len(list) > 1 || word == "fig"`)
	for b.Loop() {
		if _, err := e.Eval(vars); err != nil {
			b.Fatal(err)
		}
	}
}
