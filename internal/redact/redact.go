// Package redact hides sensitive values wherever they turn up.
package redact

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/value"
)

// Mark stands where a value was.
const Mark = "[redacted]"

// A shorter value is hidden only where it stands alone: inside other text it
// would match by chance, and garble more than it hides.
const minEmbedded = 3

// Messages cut long values short, and mark the cut. What is left of a value is
// hidden if it is between these lengths.
const (
	cutMark                   = "…"
	shortestStub, longestStub = 6, 512
)

// A Set holds the values to hide. The zero Set hides nothing. Once filled, it
// may be read from many goroutines after one call to Text.
type Set struct {
	texts    map[string]bool
	replacer *strings.Replacer
	longest  int
	sorted   []string // made when first needed
	// byStart holds the longer texts, by their first bytes.
	byStart map[string][]string
}

// Add marks every string and number within v as sensitive.
func (s *Set) Add(v any) {
	switch v := v.(type) {
	case string, float64:
		s.addText(value.Text(v))
	case []any:
		for _, item := range v {
			s.Add(item)
		}
	case map[string]any:
		for _, item := range v {
			s.Add(item)
		}
	}
}

func (s *Set) addText(text string) {
	if strings.TrimSpace(text) == "" || text == Mark || s.texts[text] {
		return
	}
	if s.texts == nil {
		s.texts, s.byStart = map[string]bool{}, map[string][]string{}
	}
	// Messages quote values, templates print them as JSON, and shells trim them.
	asJSON, asGo := value.JSON(text), strconv.Quote(text)
	for _, form := range []string{text, strings.TrimSpace(text), asJSON[1 : len(asJSON)-1], asGo[1 : len(asGo)-1]} {
		if len(form) > shortestStub && !s.texts[form] {
			s.byStart[form[:shortestStub]] = append(s.byStart[form[:shortestStub]], form)
		}
		s.texts[form], s.longest = true, max(s.longest, len(form))
	}
	s.replacer, s.sorted = nil, nil
}

// Text returns text with every sensitive value in it replaced.
func (s *Set) Text(text string) string {
	if len(s.texts) == 0 {
		return text
	}
	if s.replacer == nil {
		longestFirst := func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) }
		pairs := []string{Mark, Mark}
		for _, t := range slices.SortedFunc(maps.Keys(s.texts), longestFirst) {
			if len(t) >= minEmbedded {
				pairs = append(pairs, t, Mark)
			}
		}
		s.replacer = strings.NewReplacer(pairs...)
	}
	if s.texts[text] {
		return Mark
	}
	parts := strings.Split(s.replacer.Replace(text), cutMark)
	for i, part := range parts[:len(parts)-1] {
		parts[i] = s.hideStub(part)
	}
	return strings.Join(parts, cutMark)
}

// hideStub hides the start of a sensitive value at the end of text.
func (s *Set) hideStub(text string) string {
	for i := max(len(text)-longestStub, 0); i+shortestStub <= len(text); i++ {
		for _, whole := range s.byStart[text[i:i+shortestStub]] {
			if strings.HasPrefix(whole, text[i:]) {
				return text[:i] + Mark
			}
		}
	}
	return text
}

// Settled returns the length of the start of a text that can be redacted now,
// whatever may follow the text. It is not safe for concurrent use.
func (s *Set) Settled(text string) int {
	if s.sorted == nil {
		s.sorted = slices.Sorted(maps.Keys(s.texts))
	}
	for cut := max(len(text)-s.longest, 0); cut < len(text); cut++ {
		i, _ := slices.BinarySearch(s.sorted, text[cut:])
		if i == len(s.sorted) || !strings.HasPrefix(s.sorted[i], text[cut:]) {
			continue
		}
		if s.Text(text[:cut])+s.Text(text[cut:]) != s.Text(text) { // a whole value lies across the cut
			return 0
		}
		return cut
	}
	return len(text)
}

// Within reports whether v holds a sensitive value.
func (s *Set) Within(v any) bool { return len(s.texts) > 0 && !value.Equal(s.Value(v), v) }

// Value returns a copy of v with every sensitive value in it replaced.
func (s *Set) Value(v any) any {
	if len(s.texts) == 0 {
		return v
	}
	switch v := v.(type) {
	case string:
		return s.Text(v)
	case float64:
		if s.texts[value.Text(v)] {
			return Mark
		}
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = s.Value(item)
		}
		return items
	case map[string]any:
		members := make(map[string]any, len(v))
		for key, item := range v {
			members[s.Text(key)] = s.Value(item)
		}
		return members
	}
	return v
}

// Named is Value for values under declared names, which stay as they are.
func (s *Set) Named(values map[string]any) map[string]any {
	hidden := maps.Clone(values)
	for name, v := range hidden {
		hidden[name] = s.Value(v)
	}
	return hidden
}
