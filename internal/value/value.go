// Package value checks values against the types and schemas that a graph
// declares. Values have the forms that encoding/json decodes to.
package value

import "github.com/agenticgraph/agentic-graph/internal/jsonval"

// Normalize returns a copy of any Go value in encoding/json's forms.
func Normalize(v any) (any, error) { return jsonval.Normalize(v) }

// Text returns v as a template shows it: a string as it is, null as nothing,
// and anything else as canonical JSON.
func Text(v any) string { return jsonval.Text(v) }

// JSON returns the RFC 8785 form of v.
func JSON(v any) string { return jsonval.JSON(v) }

// Equal compares deeply. Values of different JSON types are unequal.
func Equal(a, b any) bool { return jsonval.Equal(a, b) }

// Describe names a value briefly for a message: `the number 1.5`, `an array`.
func Describe(v any) string { return jsonval.Describe(v) }

// Empty reports whether v is null, "", [] or {}. Zero and false are not empty.
func Empty(v any) bool {
	switch v := v.(type) {
	case string:
		return v == ""
	case []any:
		return len(v) == 0
	case map[string]any:
		return len(v) == 0
	}
	return v == nil
}
