// Package text has the small wording helpers that messages share.
package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Safe spells out the characters that could steer a terminal or reorder what
// it shows. Line breaks and tabs stay.
func Safe(s string) string {
	var b strings.Builder
	for _, r := range strings.ReplaceAll(s, "\r\n", "\n") {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Line is Safe for text that must stay on one line.
func Line(s string) string {
	return Safe(strings.Join(strings.Fields(s), " "))
}

// Item is Safe for an item of a list: it is indented, and any further lines are
// marked as its own.
func Item(s string) string {
	return "  " + strings.ReplaceAll(Safe(strings.TrimRight(s, "\n")), "\n", "\n    | ")
}

// Closest returns the candidate that word is probably a misspelling or an
// abbreviation of, or "".
func Closest(word string, candidates []string) string {
	if len(word) > 200 { // no name is so long, and comparing takes the square of it
		return ""
	}
	lower := strings.ToLower(word)
	best, limit := "", min(max(len(word)/3, 1), len(word)-1, 3)
	var completions []string
	for _, c := range candidates {
		if len(word) >= 3 && c != word && strings.HasPrefix(c, lower) {
			completions = append(completions, c)
		}
		if c == word || len(c) > len(word)+3 || len(word) > len(c)+3 {
			continue
		}
		if d := distance(lower, strings.ToLower(c)); d <= limit {
			best, limit = c, d-1
		}
	}
	if best == "" && len(completions) == 1 {
		return completions[0]
	}
	return best
}

// distance counts edits, and two swapped letters as one.
func distance(a, b string) int {
	d := levenshtein.ComputeDistance(a, b)
	if d == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b)))) {
		return 1
	}
	return d
}

// Suggest returns `; did you mean "x"?` for a probable misspelling, or "".
func Suggest(word string, candidates []string) string {
	if c := Closest(word, candidates); c != "" {
		return fmt.Sprintf("; did you mean %q?", c)
	}
	return ""
}

// List joins items as prose: "a, b or c" for the conjunction "or".
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Count puts a number before a regular noun: "1 node", "2 nodes".
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Clip cuts s to about limit bytes, between characters, and marks the cut.
func Clip(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	for limit > 0 && !utf8.RuneStart(s[limit]) {
		limit--
	}
	return s[:limit] + "…"
}
