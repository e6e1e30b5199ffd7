package value

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"
)

func decode(t testing.TB, s string) any {
	t.Helper()
	var v any
	if err := json.Unmarshal([]byte(s), &v); err != nil {
		t.Fatalf("%s: %v", s, err)
	}
	return v
}

// wantError checks for part of a message, or for no error when want is "".
func wantError(t *testing.T, name string, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("%.200s: got %v, want %q", name, err, want)
	}
}

func TestCheckType(t *testing.T) {
	cases := [][3]string{
		{"string", `""`, ""}, {"text", `"a"`, ""}, {"markdown", `"# a"`, ""}, {"reference", `"urn:a"`, ""},
		{"number", `1.5`, ""}, {"integer", `2.0`, ""}, {"boolean", `false`, ""}, {"object", `{}`, ""}, {"array", `[]`, ""},
		{"json", `null`, ""}, {"any", `[1]`, ""}, {"artifact", `{"id": "a", "size": 1}`, ""},
		{"file", `"my docs/../é..md"`, ""}, {"file", `"..a"`, ""}, {"directory", `"."`, ""}, {"file_set", `[]`, ""},
		{"integer", `1.5`, "want an integer, got the number 1.5"},
		{"number", `"1"`, `want a number, got the string "1"`},
		{"string", `null`, "want a string, got null"},
		{"boolean", `0`, "want a boolean"},
		{"object", `[]`, "got an array"},
		{"artifact", `{"id": 1}`, `a string "id"`},
		{"file", `""`, "want the path of a file"},
		{"file", `"a/.."`, "the workspace itself"},
		{"file", `"a\u0000"`, "want the path of a file"},
		{"file", `"/etc/a"`, "relative to the workspace"},
		{"file", `"C:\\a"`, "relative to the workspace"},
		{"file", `"\\\\host\\a"`, "relative to the workspace"},
		{"file", `"https://example.com/a"`, "relative to the workspace"},
		{"file", `"a/../../b"`, "leaves it"},
		{"file", `"..\\b"`, "leaves it"},
		{"file", `"a\\b/../../c"`, "leaves it"},
		{"directory", `".."`, "leaves it"},
		{"directory", `""`, "want the path of a directory"},
		{"file_set", `"a"`, "want an array of file paths"},
		{"file_set", `["a", 1]`, "at /1: want the path of a file"},
		{"file_set", `["../a"]`, "at /0: want a path inside"},
		{"float", `1`, `unknown value type "float"`},
	}
	accepted := map[string]bool{}
	for _, c := range cases {
		typ, v := c[0], decode(t, c[1])
		wantError(t, typ+" "+c[1], CheckType(typ, v), c[2])
		if c[2] == "" {
			accepted[typ] = true
			wantError(t, "the schema of "+typ, mustCompile(t, JSON(TypeSchema(typ))).Check(v), "")
		}
	}
	if len(accepted) != 15 {
		t.Errorf("%d of the 15 types have a case", len(accepted))
	}
	wantError(t, "infinity", CheckType("integer", math.Inf(1)), "not finite")
}

func TestTypeSchemaRefusesOtherShapes(t *testing.T) {
	for typ, v := range map[string]string{"integer": `1.5`, "file": `1`, "file_set": `[1]`, "artifact": `{}`} {
		if mustCompile(t, JSON(TypeSchema(typ))).Check(decode(t, v)) == nil {
			t.Errorf("the schema of %s takes %s", typ, v)
		}
	}
}

func TestFromText(t *testing.T) {
	for _, c := range [][4]string{
		{"string", ` "3.10" `, `" \"3.10\" "`}, {"text", `null`, `"null"`}, {"file", `12`, `"12"`},
		{"integer", " 3\r\n", `3`}, {"boolean", `true`, `true`}, {"file_set", `["a b"]`, `["a b"]`},
		{"json", `{"a": 1}`, `{"a":1}`}, {"any", `3 pears`, `"3 pears"`}, {"any", ``, `""`},
		{"integer", `1.5`, `null`, "want an integer, got the number 1.5"},
		{"number", `NaN`, `null`, `got the string "NaN"`},
		{"boolean", `yes`, `null`, "write true or false"},
		{"array", `a,b`, `null`, `such as ["a", "b"]`},
		{"directory", `../a`, `null`, "leaves it"},
		{"string", "caf\xe9", `null`, "not UTF-8"},
	} {
		got, err := FromText(c[0], c[1])
		if wantError(t, c[1], err, c[3]); JSON(got) != c[2] {
			t.Errorf("%s %q: got %s, want %s", c[0], c[1], JSON(got), c[2])
		}
	}
}

func TestPrinting(t *testing.T) {
	for _, c := range []struct {
		in, canonical, text, described string
		empty                          bool
	}{
		{`null`, `null`, ``, "null", true},
		{`""`, `""`, ``, `the string ""`, true},
		{`[]`, `[]`, `[]`, "an array", true},
		{`{}`, `{}`, `{}`, "an object", true},
		{`false`, `false`, `false`, "the boolean false", false},
		{`-0.0`, `0`, `0`, "the number 0", false},
		{`1e21`, `1e+21`, `1e+21`, "the number 1e+21", false},
		{`"<\u00e9\n"`, `"<é\n"`, "<é\n", `the string "<é\n"`, false},
		{`{"b": 2, "a": [1.0]}`, `{"a":[1],"b":2}`, `{"a":[1],"b":2}`, "an object", false},
	} {
		v := decode(t, c.in)
		if JSON(v) != c.canonical || Text(v) != c.text || Describe(v) != c.described || Empty(v) != c.empty {
			t.Errorf("%s: got %q, %q, %q, %t", c.in, JSON(v), Text(v), Describe(v), Empty(v))
		}
	}
	if s := Describe(strings.Repeat("é", 1000)); len(s) > 80 {
		t.Errorf("a description of %d bytes", len(s))
	}
}

func TestNormalize(t *testing.T) {
	got, err := Normalize(map[string][]int{"a": {1}})
	if err != nil || !Equal(got, decode(t, `{"a": [1]}`)) || Equal(got, decode(t, `{"a": ["1"]}`)) {
		t.Errorf("got %#v, %v", got, err)
	}
	_, err = Normalize([]any{math.NaN()})
	wantError(t, "NaN", err, "not a JSON value")
}
