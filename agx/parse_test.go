package agx

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var parseFailures = map[ErrorKind][]failure{
	Syntax: {
		{``, ``, "empty"},
		{` `, ` `, "empty"},
		{`a = 1`, `=`, "compare with `==`"},
		{`a === 1`, `===`, "compare with `==`"},
		{`a !== 1`, `!==`, "compare with `!=`"},
		{`a & b`, `&`, "`&&`"},
		{`a ?? b`, `??`, "default(a, b)"},
		{`a ? b : c`, `?`, "no `a ? b : c`"},
		{`1 if a else 2`, `if`, "no `if`"},
		{`a AND b`, `AND`, "lower case"},
		{`NOT a`, `NOT`, "lower case"},
		{`a is null`, `is`, "`==`"},
		{`a contains "b"`, `contains`, "is a function"},
		{`a not  in b`, `not  in`, "!(a in b)"},
		{`a.b[0]`, `[`, "no indexing"},
		{`a.0`, `0`, `get(value, "0")`},
		{`json(a).b`, `.`, "get("},
		{`[a].b`, `.`, "can only follow a name"},
		{`(a).b`, `.`, "can only follow a name"},
		{`a.toLowerCase()`, `toLowerCase`, "lower(value)"},
		{`a.`, `.`, "a name must follow"},
		{`a..b`, `.`, "a name must follow"},
		{`a == "b`, `"b`, "never closed"},
		{`a == 'b\'`, `'b\'`, "never closed"},
		{`a == “b”`, `“`, "straight quotes"},
		{`len([1, 2]`, `(`, "never closed"},
		{`[`, `[`, "never closed"},
		{`(a]`, `]`, "does not match the `(`"},
		{`a)`, `)`, "closes nothing"},
		{`()`, `)`, "a value must follow `(`"},
		{`[1, 2,]`, `,`, "cannot come last"},
		{`len(a,)`, `,`, "cannot come last"},
		{`(1, 2)`, `,`, "[a, b]"},
		{`[1 2]`, `2`, "a comma is missing"},
		{`a &&`, `&&`, "a value must follow `&&`"},
		{`a + * b`, `*`, "a value must follow `+`, not `*`"},
		{`!`, `!`, "a value must follow"},
		{`+1`, `+`, "cannot start with"},
		{`in.x`, `in`, "cannot start with"},
		{`true.x`, `.`, "can only follow a name"},
		{`all tests pass`, `tests`, "put it in quotes"},
		{`{"a": 1}`, `{`, "no object literals"},
		{`a # why`, `#`, "comment"},
		{`1e3`, `1e3`, "plain digits"},
		{`.5`, `.`, "0.5"},
		{`1.2.3`, `.`, "digits on both sides"},
		{`café`, `é`, "ASCII"},
		{"a\x00", "\x00", `"\x00"`},
		{"\ufeffa", "\ufeff", `"\ufeff"`},
		{`nodes.2nd.outputs.x`, `2nd`, `output("2nd", "x")`},
		{`1 + nodes.step-2.outputs.x > 1`, `step-2`, `output("step-2", "x")`},
		{`nodes.step-2b.outputs.x`, `step-2b`, `output("step-2b", "x")`},
		{`nodes.sign-in.outputs.x`, `sign-in`, `output("sign-in", "x")`},
		{`nodes.7.status`, `7`, `succeeded("7")`},
		{`nodes.run-tests.status = 1`, `=`, "compare with"},
	},
	Static: {
		{`lenn(a)`, `lenn`, `did you mean "len"?`},
		{`(startsWith(a, b))`, `startsWith`, `did you mean "startswith"?`},
		{`length(a)`, `length`, `did you mean "len"?`},
		{`now()`, `now`, "the functions are all, any,"},
		{`len()`, `len()`, "len takes 1 argument, not 0"},
		{`1 + get(a)`, `get(a)`, "takes 2 or 3 arguments, not 1: get(object, path, fallback)"},
		{`false && len(1)`, `1`, "got the number 1"},
		{`count("abc")`, `"abc"`, "count wants an array"},
		{`lower(len(a))`, `len(a)`, "wants a string, got a number"},
		{`len(a > b)`, `a > b`, "got a boolean"},
		{`join(a, [])`, `[]`, "second argument"},
		{`succeeded(-a)`, `-a`, "got a number"},
		{`all([a, 1])`, `1`, "array of booleans"},
		{`matches(a, "(?=b)")`, `"(?=b)"`, "look-around"},
	},
	Interpolation: {
		{`${{ a }}`, `${{ a }}`, "without `${{ }}`"},
		{`it's ${{ a }}!`, `${{ a }}`, "without `${{ }}`"},
		{`a == ${{ b`, `${{`, "without `${{ }}`"},
		{`a == "v${{ b }}"`, `${{ b }}`, "not filled in"},
	},
	Limit: {
		{strings.Repeat("(", 101) + "1" + strings.Repeat(")", 101), `(`, "100 deep"},
		{strings.Repeat("[", 60_000), `[`, "100 deep"},
		{strings.Repeat("a", maxLength+1), strings.Repeat("a", maxLength+1), "limit is 65536"},
		{strings.Repeat("9", 400), strings.Repeat("9", 400), "too large"},
	},
}

func TestParseErrors(t *testing.T) {
	for kind, failures := range parseFailures {
		for _, f := range failures {
			_, err := Parse(f.src)
			f.check(t, kind, err)
		}
	}
}

func TestStaticChecksPassWhatMayBeRight(t *testing.T) {
	for _, src := range []string{
		`len(a + b)`, `len(default(1, a))`, `lower(get(a, "b"))`, `contains("a", 1)`, `int([])`, `any([a, !b, json(c)])`,
		`all([true] + a)`, `1 < "a"`, `!1`, `len`, `True`, `nodes.run-tests.outputs.x`,
		`contains(a, "${{") && contains(a, "}}")`,
	} {
		mustParse(t, src)
	}
}

func TestLongestExpressions(t *testing.T) {
	for src, want := range map[string]any{
		"0" + strings.Repeat("+1", 32_000):                        32_000.0,
		"0" + strings.Repeat("+1*1", 16_000):                      16_000.0,
		"''" + strings.Repeat("+'a'", 16_000):                     strings.Repeat("a", 16_000),
		strings.Repeat("!", 65_001) + "true":                      false,
		"len([1" + strings.Repeat(",1", 32_000) + "])":            32_001.0,
		"!obj" + strings.Repeat(".k", 32_000) + "==null":          nil,
		strings.Repeat("(", 100) + "1" + strings.Repeat(")", 100): 1.0,
	} {
		e := mustParse(t, src)
		if got, _ := e.Eval(vars); got != want {
			t.Errorf("%.20s…: got %.20v", src, got)
		}
		if len(e.String()) > maxLength {
			t.Errorf("%.20s… prints too long to parse", src)
		}
	}
}

// shown lists each Ref as its function, its path and the source under its spans.
func shown(src string, refs []Ref) (lines []string) {
	for _, ref := range refs {
		line := ref.Func + ":" + strings.Join(ref.Path, ".")
		for _, span := range ref.Spans {
			line += " " + src[span.Start:span.End]
		}
		lines = append(lines, line)
	}
	return lines
}

func TestRefs(t *testing.T) {
	for src, want := range map[string][]string{
		`1 + len("a")`:              nil,
		` params . a `:              {":params.a params a"},
		`[(a.b), -c]`:               {":a.b a b", ":c c"},
		`nodes.run-tests.outputs.x`: {":nodes.run nodes run", ":tests.outputs.x tests outputs x"},
		`failed('a-b')`:             {"failed:nodes.a-b.status 'a-b' 'a-b' 'a-b'"},
		`output('n', 'x')`:          {"output:nodes.n.outputs.x 'n' 'n' 'n' 'x'"},
		`output('n', key)`:          {"output:nodes.n.outputs 'n' 'n' 'n'", ":key key"},
		`output(id, 'x')`:           {"output:nodes id", ":id id"},
	} {
		if diff := cmp.Diff(want, shown(src, mustParse(t, src).Refs())); diff != "" {
			t.Errorf("%s:\n%s", src, diff)
		}
	}
}

func TestPlain(t *testing.T) {
	for src, want := range map[string]bool{
		`a.b`: true, `"s"`: true, `(null)`: true, `-1.5`: true, `[a, [-1], (b)]`: true,
		`-a`: false, `--1`: false, `!true`: false, `1 + 1`: false, `len(a)`: false, `[a, [b == c]]`: false,
	} {
		if got := mustParse(t, src).Plain(); got != want {
			t.Errorf("%s: got %t", src, got)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	for name, src := range map[string]string{
		"reference": `nodes.build.outputs.report`,
		"condition": `succeeded("build") && len(nodes.build.outputs.warnings) <= params.limit`,
		"longest":   "0" + strings.Repeat("+1", 32_000),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustParse(b, src)
			}
		})
	}
}
