// Package jsonval prints, compares and describes values in the forms that
// encoding/json decodes to: nil, bool, float64, string, []any and
// map[string]any.
package jsonval

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/gowebpki/jcs"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// Normalize returns a copy of any Go value in encoding/json's forms.
func Normalize(v any) (any, error) {
	var out any
	data, err := json.Marshal(v)
	if err == nil {
		err = json.Unmarshal(data, &out)
	}
	if err != nil {
		return nil, fmt.Errorf("not a JSON value: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return out, nil
}

// JSON returns the RFC 8785 form of v. What JSON cannot hold prints as null.
func JSON(v any) string {
	var plain bytes.Buffer
	encoder := json.NewEncoder(&plain)
	encoder.SetEscapeHTML(false) // which could make the text six times as long
	if encoder.Encode(v) != nil {
		return "null"
	}
	data, err := jcs.Transform(bytes.TrimSpace(plain.Bytes()))
	if err != nil {
		return "null"
	}
	return string(data)
}

// Text returns v as a template shows it: a string as it is, null as nothing,
// and anything else as canonical JSON.
func Text(v any) string {
	switch v := v.(type) {
	case nil:
		return ""
	case string:
		return v
	}
	return JSON(v)
}

// Equal compares deeply. Values of different JSON types are unequal.
func Equal(a, b any) bool {
	switch a := a.(type) {
	case nil, bool, float64, string:
		return a == b
	case []any:
		b, ok := b.([]any)
		return ok && slices.EqualFunc(a, b, Equal)
	case map[string]any:
		b, ok := b.(map[string]any)
		return ok && maps.EqualFunc(a, b, Equal)
	}
	return reflect.DeepEqual(a, b)
}

// Describe names a value briefly for a message: `the number 1.5`, `an array`.
func Describe(v any) string {
	switch v := v.(type) {
	case nil:
		return "null"
	case bool:
		return fmt.Sprintf("the boolean %t", v)
	case float64:
		if s, err := jcs.NumberToJSON(v); err == nil {
			return "the number " + s
		}
		return "a number that is not finite"
	case string:
		return fmt.Sprintf("the string %q", text.Clip(v, 40))
	case []any:
		return "an array"
	case map[string]any:
		return "an object"
	}
	return fmt.Sprintf("a Go %T", v)
}
