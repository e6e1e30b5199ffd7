package value

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A valueType is one of the standard's value types.
type valueType struct {
	json   string // its JSON Schema type, or "" for any
	wanted string // its name in messages
	hint   string // what a model needs to know beyond the JSON type
}

var valueTypes = map[string]valueType{
	"string":    {"string", "a string", ""},
	"text":      {"string", "text", ""},
	"markdown":  {"string", "Markdown text", "Markdown text."},
	"number":    {"number", "a number", ""},
	"integer":   {"integer", "an integer", ""},
	"boolean":   {"boolean", "a boolean", ""},
	"object":    {"object", "an object", ""},
	"array":     {"array", "an array", ""},
	"json":      {},
	"any":       {},
	"file":      {"string", "the path of a file", "The path of a file, relative to the workspace."},
	"file_set":  {"array", "an array of file paths", "Paths of files, relative to the workspace."},
	"directory": {"string", "the path of a directory", "The path of a directory, relative to the workspace."},
	"artifact":  {"object", `an artifact (an object with a string "id")`, ""},
	"reference": {"string", "a URI", "The URI of something outside the workspace."},
}

// JSONType returns the JSON Schema type of an AGS value type, or "" for any.
func JSONType(typ string) string { return valueTypes[typ].json }

// CheckType says why v is not of the AGS value type typ, or returns nil.
// Paths must lie inside the workspace, but need not exist.
func CheckType(typ string, v any) error {
	t, ok := valueTypes[typ]
	if !ok {
		return fmt.Errorf("unknown value type %q", typ)
	}
	if !hasJSONType(v, t.json) {
		return fmt.Errorf("want %s, got %s", t.wanted, Describe(v))
	}
	switch typ {
	case "file", "directory":
		return checkPath(typ, v.(string))
	case "file_set":
		for i, item := range v.([]any) {
			if err := CheckType("file", item); err != nil {
				return fmt.Errorf("at /%d: %w", i, err)
			}
		}
	case "artifact":
		if !hasJSONType(v.(map[string]any)["id"], "string") {
			return fmt.Errorf("want %s, got an object without one", t.wanted)
		}
	}
	return nil
}

func hasJSONType(v any, want string) bool {
	if want == "" {
		return true
	}
	switch v := v.(type) {
	case string:
		return want == "string"
	case bool:
		return want == "boolean"
	case float64:
		finite := !math.IsInf(v, 0) && !math.IsNaN(v)
		return finite && (want == "number" || want == "integer" && v == math.Trunc(v))
	case []any:
		return want == "array"
	case map[string]any:
		return want == "object"
	}
	return false
}

var absolute = regexp.MustCompile(`^(/|[A-Za-z]:|[A-Za-z][A-Za-z0-9+.-]*://)`)

// checkPath gives the same answer on every system, since records travel: a
// path must stay inside whether or not a backslash separates its parts.
func checkPath(typ, p string) error {
	if p == "" || strings.ContainsRune(p, 0) {
		return fmt.Errorf("want %s, got %s", valueTypes[typ].wanted, Describe(p))
	}
	shown := text.Clip(p, 200)
	for _, form := range []string{p, strings.ReplaceAll(p, `\`, "/")} {
		switch clean := path.Clean(form); {
		case absolute.MatchString(form):
			return fmt.Errorf("want a path relative to the workspace, got %q", shown)
		case clean == ".." || strings.HasPrefix(clean, "../"):
			return fmt.Errorf("want a path inside the workspace, got %q, which leaves it", shown)
		case clean == "." && typ == "file":
			return fmt.Errorf("want the path of a file, got %q, which is the workspace itself", shown)
		}
	}
	return nil
}

// TypeSchema returns the JSON Schema of an AGS value type, to show to a model.
// The caller may change it.
func TypeSchema(typ string) map[string]any {
	t, schema := valueTypes[typ], map[string]any{}
	if t.json != "" {
		schema["type"] = t.json
	}
	if t.hint != "" {
		schema["description"] = t.hint
	}
	switch typ {
	case "array":
		schema["items"] = map[string]any{} // some providers refuse an array without it
	case "file_set":
		schema["items"] = map[string]any{"type": "string"}
	case "artifact":
		schema["properties"] = map[string]any{"id": map[string]any{"type": "string"}}
		schema["required"] = []any{"id"}
	}
	return schema
}

// FromText reads a value of type typ from what a person typed. A type that is
// a string takes the text as it is; json and any take JSON, or else the text;
// the others take JSON.
func FromText(typ, s string) (any, error) {
	if !utf8.ValidString(s) {
		return nil, errors.New("the text is not UTF-8")
	}
	t := valueTypes[typ]
	var v any
	if t.json == "string" || json.Unmarshal([]byte(s), &v) != nil {
		v = s
	}
	err := CheckType(typ, v)
	if err == nil {
		return v, nil
	}
	if example := examples[t.json]; example != "" && !hasJSONType(v, t.json) {
		return nil, fmt.Errorf("%w; write %s", err, example)
	}
	return nil, err
}

var examples = map[string]string{
	"boolean": "true or false",
	"array":   `it as JSON, such as ["a", "b"]`,
	"object":  `it as JSON, such as {"id": "a"}`,
}
