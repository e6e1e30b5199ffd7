package value

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func compileText(t testing.TB, schema string) (*Schema, error) {
	t.Helper()
	return Compile(decode(t, schema).(map[string]any))
}

func mustCompile(t testing.TB, schema string) *Schema {
	t.Helper()
	s, err := compileText(t, schema)
	if err != nil {
		t.Fatalf("%s: %v", schema, err)
	}
	return s
}

const draft7 = `"$schema": "http://json-schema.org/draft-07/schema#"`

var checks = [][3]string{
	{`{}`, `[1]`, ""},
	{`{"format": "email"}`, `"a"`, ""},
	{`{"items": {"$ref": "#"}, "type": "array"}`, `[[], [[]]]`, ""},
	{`{"items": {"$ref": "#"}, "type": "array"}`, `[[], [1]]`, "at /1/0: want an array, got the number 1"},
	{`{"type": ["integer", "null"]}`, `1.5`, "want an integer or null, got the number 1.5"},
	{`{"required": ["a", "it's \"b\"\\"]}`, `{}`, `missing keys "a" and "it's \"b\"\\"`},
	{`{"additionalProperties": false}`, `{"c": 1, "a": 1, "b": 1}`, `unexpected keys "a", "b" and "c"`},
	{`{"additionalProperties": {"type": "string"}}`, `{"z": 1, "é/ x": 2, "zz": 3}`, "at /z: want a string, got the number 1"},
	{`{"additionalProperties": {"type": "string"}}`, `{"é/ x": 2}`, "at /é~1 x: want a string, got the number 2"},
	{`{"additionalProperties": {"type": "string"}}`, `{"": 2}`, "expected string, but got number"},
	{`{"items": {"maximum": 0}}`, `[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 10]`, "at /2: want at most 0, got 2"},
	{`{"exclusiveMinimum": -1000000.5}`, `-2000000`, "want more than -1000000.5, got -2000000"},
	{`{"multipleOf": 0.5}`, `0.7`, "want a multiple of 0.5, got 0.7"},
	{`{"minLength": 3}`, `"éé"`, "want at least 3 characters, got 2"},
	{`{"maxItems": 1}`, `[1, 2]`, "want at most 1 item, got 2"},
	{`{"minProperties": 1}`, `{}`, "want at least 1 key, got 0"},
	{`{"pattern": "^\\d'$"}`, `"a"`, "want a match for `^\\d'$`, got the string \"a\""},
	{`{"enum": ["50%", 1, null]}`, `2`, `want "50%", 1 or null, got the number 2`},
	{`{"$id": "https://example.com/s", "$ref": "#/$defs/a b", "$defs": {"a b": {"const": [1]}}}`, `2`, "want [1], got the number 2"},
	{`{"uniqueItems": true}`, `[1, 2, 1]`, "items at index 0 and 2 are equal"},
	{`{"contains": {"const": 1}}`, `[2]`, `want at least 1 item of the kind that "contains" describes`},
	{`{"dependentRequired": {"a": ["b"]}}`, `{"a": 1}`, `missing key "b", which "a" needs`},
	{`{"propertyNames": {"maxLength": 1}}`, `{"ab": 1}`, `the key "ab" is not allowed: want at most 1 character, got 2`},
	{`{"properties": {"a": false}}`, `{"a": 1}`, "at /a: the schema allows no value here"},
	{`{"properties": {"minContains": {"required": ["a"], "minProperties": 1}}}`, `{"minContains": {}}`, `at /minContains: missing key "a"`},
	{`{"not": {"type": "null"}}`, `null`, `null is ruled out by the schema's "not"`},
	{`{"if": {"type": "number"}, "then": {"minimum": 1}}`, `0`, "want at least 1, got 0"},
	{`{"anyOf": [{"type": "string"}, {"type": "null"}]}`, `1`, "want a string or null, got the number 1"},
	{`{"oneOf": [{"type": "string"}, {"type": "object", "required": ["a"]}]}`, `{}`, `missing key "a"`},
	{`{"anyOf": [{"required": ["a"]}, {"required": ["b"]}]}`, `{}`, `none of the allowed forms fits: missing key "a"; or missing key "b"`},
	{`{"oneOf": [{}, {}]}`, `1`, "the number 1 fits more than one of the forms, and must fit exactly one"},
	{`{` + draft7 + `, "items": [{"format": "date"}]}`, `["soon"]`, `at /0: want a valid date, got the string "soon"`},
}

func TestCheck(t *testing.T) {
	for _, c := range checks {
		s, v := mustCompile(t, c[0]), decode(t, c[1])
		for range 20 { // the library's order of errors varies
			if err := s.Check(v); (err != nil || c[2] != "") && fmt.Sprint(err) != c[2] {
				t.Errorf("%s on %s:\ngot  %v\nwant %s", c[0], c[1], err, c[2])
				break
			}
		}
	}
	wantError(t, "Go values", mustCompile(t, `{"type": "array", "maxItems": 0}`).Check([]string{"a"}), "at most 0 items")
}

func TestCompileErrors(t *testing.T) {
	doubling := `{"$ref": "#/$defs/0", "$defs": {"40": {}`
	for i := range 40 {
		doubling += fmt.Sprintf(`, "%d": {"allOf": [{"$ref": "#/$defs/%[2]d"}, {"$ref": "#/$defs/%[2]d"}]}`, i, i+1)
	}
	for _, c := range [][2]string{
		{`{"properties": {"a": {"type": "int"}}}`, `at /properties/a/type: want one of "array", "boolean", "integer"`},
		{`{"properties": {"a": {"required": true}}}`, "at /properties/a/required: want an array, got the boolean true"},
		{`{"properties": {"a": "string"}}`, "at /properties/a: want an object or a boolean"},
		{`{"minItems": -1}`, "at /minItems: want at least 0, got -1"},
		{`{"multipleOf": 0}`, "at /multipleOf: want more than 0"},
		{`{"pattern": "(?=a)"}`, "at /pattern: bad pattern: look-around"},
		{`{"patternProperties": {"(": {}}}`, "bad pattern: a `(` is never closed"},
		{`{"$schema": "http://json-schema.org/draft-04/schema#", "patternProperties": {"(": {}}}`, "at /patternProperties: bad pattern"},
		{`{"items": {"$ref": "#/$defs/gone"}}`, `at /items/$ref: "#/$defs/gone" points to nothing`},
		{`{"items": {"$ref": "other.json"}}`, `at /items/$ref: "other.json" lies outside`},
		{`{"$schema": "urn:example:mine"}`, `at /$schema: "urn:example:mine" lies outside`},
		{`{"$ref": "#"}`, "without end"},
		{`{"items": {"$ref": "#/$defs/a"}, "$defs": {"a": {"not": {"$ref": "#/$defs/a"}}}}`, "without end"},
		{`{"dependentSchemas": {"a": {"$ref": "#"}}}`, "without end"},
		{doubling + "}}", "more than 10000 subschemas"},
		{strings.Repeat(`{"not":`, 200) + "{}" + strings.Repeat("}", 200), "more than 100 deep"},
	} {
		_, err := compileText(t, c[0])
		wantError(t, c[0], err, c[1])
	}
}

func TestRunawayCheckStops(t *testing.T) {
	s := mustCompile(t, `{"items": {"allOf": [{"$ref": "#"}, {"$ref": "#"}]}}`)
	wantError(t, "deep", s.Check(decode(t, strings.Repeat("[", 60)+strings.Repeat("]", 60))), "too many steps")
	wantError(t, "wide", s.Check(decode(t, "["+strings.Repeat("[],", 50_000)+"[]]")), "")
}

func TestReferencesReadNoFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "s.json")
	if err := os.WriteFile(path, []byte("{}"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, ref := range []string{filepath.ToSlash(path), "file://" + filepath.ToSlash(path)} {
		_, err := Compile(map[string]any{"$ref": ref})
		wantError(t, ref, err, "lies outside the schema")
	}
}

func FuzzSchema(f *testing.F) {
	for _, c := range checks {
		f.Add(c[0], c[1])
	}
	f.Fuzz(func(t *testing.T, schemaText, valueText string) {
		schema, err := FromText("object", schemaText)
		if err != nil {
			return
		}
		s, err := Compile(schema.(map[string]any))
		if err == nil {
			v, _ := FromText("any", valueText)
			err = s.Check(v)
		}
		if err != nil && (err.Error() == "" || strings.Contains(err.Error(), "jsonschema:")) {
			t.Errorf("not in plain words: %q", err)
		}
	})
}
