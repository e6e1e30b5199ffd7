// Package redact hides sensitive values wherever they turn up.
package redact

import (
	"maps"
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
// may be read from many goroutines.
type Set struct {
	texts   map[string]bool
	index   trie
	longest int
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
		s.texts = map[string]bool{}
	}
	// Messages quote values, templates print them as JSON, and shells trim them.
	asJSON, asGo := value.JSON(text), strconv.Quote(text)
	for _, form := range []string{text, strings.TrimSpace(text), asJSON[1 : len(asJSON)-1], asGo[1 : len(asGo)-1]} {
		s.index.add(form)
		s.texts[form], s.longest = true, max(s.longest, len(form))
	}
}

// Text returns text with every sensitive value in it replaced.
func (s *Set) Text(text string) string {
	if len(s.texts) == 0 {
		return text
	}
	if s.texts[text] {
		return Mark
	}
	parts := strings.Split(s.hideWhole(text), cutMark)
	for i, part := range parts[:len(parts)-1] {
		parts[i] = s.hideStub(part)
	}
	return strings.Join(parts, cutMark)
}

// hideWhole hides, from left to right, the longest value that starts at each place.
func (s *Set) hideWhole(text string) string {
	var hidden strings.Builder
	copied := 0
	for i := 0; i < len(text); {
		if strings.HasPrefix(text[i:], Mark) {
			i += len(Mark)
		} else if length, _ := s.index.match(text[i:]); length >= minEmbedded {
			hidden.WriteString(text[copied:i])
			hidden.WriteString(Mark)
			i, copied = i+length, i+length
		} else {
			i++
		}
	}
	if copied == 0 {
		return text
	}
	return hidden.String() + text[copied:]
}

// hideStub hides the start of a sensitive value at the end of text.
func (s *Set) hideStub(text string) string {
	for i := max(len(text)-longestStub, 0); i+shortestStub <= len(text); i++ {
		if _, begun := s.index.match(text[i:]); begun {
			return text[:i] + Mark
		}
	}
	return text
}

// Settled returns the length of the start of a text that can be redacted now,
// whatever may follow the text.
func (s *Set) Settled(text string) int {
	for cut := max(len(text)-s.longest, 0); cut < len(text); cut++ {
		if _, begun := s.index.match(text[cut:]); !begun {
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
func (s *Set) Named(values map[string]any) map[string]any { return s.NamedOnce(values, nil) }

// NamedOnce is Named for many calls that share large values, while nothing is added.
func (s *Set) NamedOnce(values map[string]any, done value.Memo[any]) map[string]any {
	hidden := maps.Clone(values)
	for name, v := range hidden {
		hidden[name] = done.Get(v, s.Value)
	}
	return hidden
}
