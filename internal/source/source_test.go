package source

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestYAMLFollowsTheCoreSchema(t *testing.T) {
	for written, want := range map[string]any{
		"yes": "yes", "off": "off", "True": true, "FALSE": false, "~": nil, "": nil,
		"010": 10.0, "0o10": 8.0, "0x1F": 31.0, "1_000": "1_000", "0b1": "0b1", "1e3": 1000.0, ".5": 0.5, "-0x1": "-0x1",
		"2026-01-02": "2026-01-02", "12:30": "12:30", "!!str 12": "12", `!!int "12"`: 12.0, "&a 3": 3.0,
		"9007199254740992": float64(1 << 53),
		`"a\/b\\/"`:        `a/b\/`, `a\/b`: `a\/b`, `'\ud83d\ude00'`: `\ud83d\ude00`,
		`"\ud83d\ude00\ud83d\ude00!\/"`: "😀😀!/", `"\\ud83d"`: `\ud83d`,
		"[ok?, a ? b]": []any{"ok?", "a ? b"}, "{? a : b}": map[string]any{"a": "b"},
		"a\u2028b\u0085": "a\u2028b\u0085", "\"\ufdd0\\uFDD1?\"": "\ufdd0\ufdd1?",
		"a\r\n\t\r\n\t# note": "a",
		`{"<<": 1}`:           map[string]any{"<<": 1.0},
	} {
		f, err := Parse("a.yaml", []byte("\ufeff# c\r\n%YAML 1.2\r\n---\r\nv: "+written+"\r\n"))
		if err != nil {
			t.Errorf("%s: %v", written, err)
		} else if diff := cmp.Diff(want, f.Root.Get("v").Value()); diff != "" {
			t.Errorf("%s: %s", written, diff)
		}
	}
}

func TestErrorsHaveAPlaceAndACause(t *testing.T) {
	bomb := "a0: &a0 [x, x]\n"
	for i := 1; i < 40; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
	}
	for _, c := range [][4]string{
		{"yaml", "a: 1\nb: 2\na: 3", "3:1", "first set on line 1"},
		{"json", `{"é":1,"é":2}`, "1:8", "repeated"},
		{"yaml", "a: &x {b: 1}\nc:\n  <<: *x", "3:3", "defaults"},
		{"yaml", "a: 1\n---\nb: 2", "2:1", "second YAML document"},
		{"yaml", "1: a", "1:1", `quote it: "1"`},
		{"yaml", "a: &x [*x]", "1:8", "its own anchor"},
		{"yaml", "a: b\nc: *nope", "2:4", "no anchor"},
		{"yaml", "a: .inf", "1:4", "finite"},
		{"json", "[1e999]", "1:2", "finite"},
		{"json", "[9007199254740993]", "1:2", "too large"},
		{"yaml", "a: !failed('x')", "1:4", "as a tag"},
		{"yaml", `a: !failed("x")`, "1:4", "quote"},
		{"yaml", "a: !b && c", "1:", "quote"},
		{"yaml", "a:\u00a0b\nc: d", "1:3", "no-break space"},
		{"yaml", "a: *.md", "1:4", "quote"},
		{"yaml", "a: ! failed('x')", "1:4", "drops it"},
		{"yaml", "a: !!binary aGk=", "1:4", "as a tag"},
		{"yaml", "a: !!int x", "1:10", "does not fit"},
		{"yaml", "a:\n\tb: 1", "2:1", "tab"},
		{"yaml", "a:\n  b: 1\n\tc: 1", "3:1", "tab"},
		{"yaml", "x: 1\na:\n    b: [1]\n    c: [2]\n  d: 3", "5:3", "indentation"},
		{"yaml", "x: 1\na: b: c", "2:5", "quote"},
		{"yaml", "x: 1\na: 'b\nc: d\n", "2:4", "never closed"},
		{"yaml", "a: {b: ${{ x }}}", "1:9", "must be quoted"},
		{"yaml", "a: {{ x }}", "1:5", "quote"},
		{"yaml", "a: \x1b", "1:4", "U+001B"},
		{"yaml", "a: caf\xe9", "1:7", "not UTF-8"},
		{"yaml", "\xff\xfea\x00", "1:1", "UTF-16"},
		{"json", "\ufeff{}", "1:1", "BOM"},
		{"json", "{\n\"a\": 1,\n}", "2:7", "comma"},
		{"json", "{\"a\": 1\n\"b\": 2}", "2:1", "comma is missing"},
		{"json", "{\n// c\n}", "2:1", "comments"},
		{"json", "{\"a\": [1\n", "1:9", "ends before"},
		{"json", `["\ud83d"]`, "1:3", "surrogate"},
		{"json", strings.Repeat("[", 300) + strings.Repeat("]", 300), "1:202", "nested deeper"},
		{"yaml", strings.Repeat("[", 20000), "", "nested deeper"},
		{"yaml", "[" + strings.Repeat("1,", MaxValues+1) + "]", "1:1", "limit of 2000000"},
		{"yaml", "```yaml\na: 1\n```\n", "1:1", "Markdown code fence"},
		{"json", "```json\n{}\n```\n", "1:1", "Markdown code fence"},
		{"yaml", bomb, "", "2000000 values"},
		{"yaml", strings.Repeat("#", MaxBytes+1), "1:1", "16 MiB"},
	} {
		_, err := Parse("f."+c[0], []byte(c[1]))
		var errs Errors
		if !errors.As(err, &errs) || len(errs) != 1 ||
			!strings.HasPrefix(err.Error(), "f."+c[0]+":"+c[2]) || !strings.Contains(err.Error(), c[3]) {
			t.Errorf("%.40q: got %v, want one error at %s about %q", c[1], err, c[2], c[3])
		}
	}
}

func TestWithinFindsTextInEveryStyle(t *testing.T) {
	for _, c := range [][2]string{
		{"yaml", "v: é + TARGET"},
		{"yaml", "v: &a !!str a +\n  b + TARGET + c"},
		{"yaml", "v: 'it''s ''\n\n  TARGET'"},
		{"yaml", `v: "\"\x41\u00e9\n\x20\/\ud83d\ude00 \` + "\n  TARGET\""},
		{"yaml", "v: >- # note\r\n  a\r\n\r\n    b\r\n  c TARGET\r\n"},
		{"yaml", "v: |2\n   # a\n  TARGET\n"},
		{"json", `{"w":"` + strings.Repeat("é", 500) + `","v":"\"\\\t\u0020\ud83d\ude00 TARGET"}`},
	} {
		f, err := Parse("f."+c[0], []byte(c[1]))
		if err != nil {
			t.Fatalf("%q: %v", c[1], err)
		}
		n := f.Root.Get("v")
		from, want := strings.Index(n.Text, "TARGET"), strings.Index(c[1], "TARGET")
		got := f.Within(n, from, from+6)
		if got != (Span{want, want + 6}) {
			t.Errorf("%q: got %v, want offset %d", c[1], got, want)
		}
		if pos := f.Pos(want); f.Offset(pos.Line, pos.Column) != want {
			t.Errorf("%q: %v does not lead back to offset %d", c[1], pos, want)
		}
	}
}

func TestDecode(t *testing.T) {
	type model struct {
		Pos   Pos      `json:"-"`
		Name  string   `json:"name"`
		Count *int     `json:"count,omitempty"`
		Tags  []string `json:"tags"`
	}
	type config struct {
		Models map[string][]model `json:"models"`
		Free   any                `json:"free"`
	}
	var got config
	if err := Decode("c.yaml", []byte("models:\n  a:\n    - {name: x, count: 2}\nfree: [1]\n"), &got); err != nil {
		t.Fatal(err)
	}
	want := config{map[string][]model{"a": {{Pos: Pos{"c.yaml", 3, 7}, Name: "x", Count: new(2)}}}, []any{1.0}}
	for name, data := range map[string]string{"c.yaml": "# nothing\n", "c.json": "\ufeff", "d.json": "\ufeff{}"} {
		if err := Decode(name, []byte(data), &got); err != nil {
			t.Error(err)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	for data, want := range map[string]string{
		"nane: x":    `c.yaml:1:1: unknown field "nane"; did you mean "name"?`,
		"name: 3.10": `c.yaml:1:7: "name" must be a string, but it is the number 3.10; quote it: "3.10"`,
		"count: 1.5": `c.yaml:1:8: "count" must be a whole number, but it is the number 1.5`,
		"tags: a":    `c.yaml:1:7: "tags" must be a list, but it is the string "a"`,
		"[a]":        `c.yaml:1:1: the file must be a mapping, but it is a list`,
	} {
		if err := Decode("c.yaml", []byte(data), new(model)); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a: &x [1, 'b''c', \"\\/\"]\nd: *x\ne: >\n  f\n", `{"a":["\ud83d\ude00",-1e3,null]}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		for _, name := range []string{"f.yaml", "f.json"} {
			file, _ := Parse(name, []byte(data))
			for todo := []*Node{file.Root}; len(todo) > 0 && todo[0] != nil; todo = todo[1:] {
				if s := file.Span(todo[0]); s.Start < 0 || s.End < s.Start || s.End > len(file.Text)+1 {
					t.Fatalf("span %v lies outside the text", s)
				}
				todo = append(todo, todo[0].Items...)
				for _, m := range todo[0].Members {
					todo = append(todo, m.Key, m.Value)
				}
			}
		}
	})
}
