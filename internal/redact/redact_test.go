package redact

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func TestTextHidesAValueInEveryFormThatItTakes(t *testing.T) {
	var s Set
	s.Add(map[string]any{"user": "ab", "keys": []any{"line \"one\"\nline two\n", "hunter2-and-more", "hunter2", 90210.0}})
	for text, want := range map[string]string{
		"ab":                                Mark,
		"about":                             "about",
		"a hunter2-and-more, a hunter2!":    "a [redacted], a [redacted]!",
		"got line \"one\"\nline two.":       "got [redacted].",
		`{"k":"line \"one\"\nline two\n"}`:  `{"k":"[redacted]"}`,
		`got the string "line \"one\"\nl…"`: `got the string "[redacted]…"`,
		"pin 90210":                         "pin [redacted]",
		"a line… " + Mark:                   "a line… " + Mark,
	} {
		if got := s.Text(text); got != want {
			t.Errorf("Text(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestNamedLeavesItsArgumentAndTheNamesAlone(t *testing.T) {
	var s Set
	s.Add([]any{"token", 7.0})
	values := map[string]any{"token": []any{7.0, 17.0, true, map[string]any{"token": "my token"}}}
	want := map[string]any{"token": []any{Mark, 17.0, true, map[string]any{Mark: "my " + Mark}}}
	if diff := cmp.Diff(want, s.Named(values)); diff != "" {
		t.Error(diff)
	}
	if !s.Within(values["token"]) || s.Within("other") {
		t.Error("Within does not tell sensitive values from others, or Named changed its argument")
	}
}

func TestTheTrieAgreesWithASearchOfEveryEntry(t *testing.T) {
	word := rapid.StringOfN(rapid.RuneFrom([]rune("abé")), 1, 6, -1)
	rapid.Check(t, func(t *rapid.T) {
		var index trie
		text, longest, begun := word.Draw(t, "text"), 0, false
		for _, entry := range rapid.SliceOf(word).Draw(t, "entries") {
			if index.add(entry); strings.HasPrefix(text, entry) {
				longest = max(longest, len(entry))
			}
			begun = begun || strings.HasPrefix(entry, text)
			if gotLongest, gotBegun := index.match(text); gotLongest != longest || gotBegun != begun {
				t.Fatalf("got %d and %t, want %d and %t", gotLongest, gotBegun, longest, begun)
			}
		}
	})
}
