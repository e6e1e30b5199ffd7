package kit

import (
	"slices"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/internal/source"
)

func yamlValue(t *testing.T, text string) any {
	t.Helper()
	file, err := source.Parse("value.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file.Root.Value()
}

func TestPatterns(t *testing.T) {
	for _, c := range []struct {
		want      string
		fit, miss []string
	}{
		{"1", []string{"1.0"}, []string{`"1"`, "true", "1.0000001", "null"}},
		{"0.3", []string{"0.30000000000000004"}, []string{"0.31"}},
		{"9007199254740991", nil, []string{"9007199254740990"}},
		{"null", []string{"null"}, []string{"0", `""`, "[]", "false"}},
		{"{a: 1}", []string{"{a: 1, b: 2}"}, []string{"{a: 2}", "{}", "null", "[1]"}},
		{"{a: null}", []string{"{}"}, []string{"{a: 0}", "null"}},
		{"{}", []string{"{}", "null"}, []string{"{a: 1}", "[]", "0"}},
		{"[]", []string{"[]", "null"}, []string{"[1]", "{}", `""`}},
		{"[a, b]", []string{"[a, b]"}, []string{"[b, a]", "[a]", "[a, b, c]"}},
		{"{$any_of: [a, {b: 1}]}", []string{"a", "{b: 1}"}, []string{"b", "{b: 2}"}},
		{"{$not: a}", []string{"b", "null"}, []string{"a"}},
		{"{$has: [a, b]}", []string{"[b, c, a]", "cab", "{a: b}"}, []string{"[a]", "[ab]", "a", "null"}},
		{"{$has: [{$any_of: [x, a]}]}", []string{"[a]", "cab"}, []string{"[b]", "b"}},
		{"{$lacks: [a, b]}", []string{"[c]", "c", "null"}, []string{"[c, b]", "cab", "{k: [a]}"}},
		{"{$set: [{$any_of: [a, b]}, a]}", []string{"[a, b]", "[b, a]", "[a, a]"}, []string{"[b, b]", "[a]", "[a, b, c]"}},
		{"{$in_order: [a, b]}", []string{"[b, a, c, b]"}, []string{"[b, a]", "[a]", "ab"}},
		{"{$len: {$min: 1, $max: 2}}", []string{"[a]", "[a, b]"}, []string{"[]", "null", "[a, b, c]", "a"}},
		{"{$len: 0}", []string{"[]", "null"}, []string{"a"}},
		{"{$max: 1}", []string{"1", "-5"}, []string{"2", "null"}},
		{"{$match: '^a.c$'}", []string{"abc"}, []string{"abcd", "null"}},
		{"{$is: {a: {}}}", []string{"{a: {}}"}, []string{"{a: null}", "{a: {}, b: 1}"}},
		{"{a: 1, $lacks: [z]}", []string{"{a: 1}"}, []string{"{a: 1, z: 1}", "{a: 2}"}},
	} {
		want := yamlValue(t, c.want)
		if err := checkPattern(want); err != nil {
			t.Errorf("%s: %v", c.want, err)
		}
		for _, got := range slices.Concat(c.fit, c.miss) {
			if matches(want, yamlValue(t, got)) != slices.Contains(c.fit, got) {
				t.Errorf("%s against %s: the verdict is wrong", c.want, got)
			}
		}
	}
}

func TestADifferenceNamesItsPlace(t *testing.T) {
	got := differences("", yamlValue(t, "{agents: {a: [{tier: minimal}]}, calls: [a, b]}"), yamlValue(t, "{agents: {a: [{tier: frontier}]}, calls: [b, a]}"))
	want := []string{`agents.a[0].tier: want "minimal", got "frontier"`, `calls: want ["a","b"], got ["b","a"]`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMisusedOperatorsAreRefused(t *testing.T) {
	for pattern, want := range map[string]string{
		"{a: [{$hass: [1]}]}": `did you mean "$has"`, "{$has: a}": "$has", "{$min: a}": "$min", "{$not: {$match: '('}}": "$match",
	} {
		if err := checkPattern(yamlValue(t, pattern)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %s", pattern, err, want)
		}
	}
}
