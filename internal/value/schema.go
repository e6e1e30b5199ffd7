package value

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// schemaBase stands in for the address that an inline schema does not have.
const (
	schemaBase = "inline://schema/"
	schemaURL  = schemaBase + "root"
)

// A Schema is a compiled JSON Schema. It is safe for concurrent use.
type Schema struct {
	compiled *jsonschema.Schema
	doc      any
	size     int
	meter    meter
}

// An outsideError is an address that a schema tried to load.
type outsideError string

func (e outsideError) Error() string {
	return fmt.Sprintf("%q lies outside the schema; a $ref can only point inside it, and $schema must name a JSON Schema draft from 4 to 2020-12",
		text.Clip(strings.TrimPrefix(string(e), schemaBase), 200))
}

// Compile compiles a graph's inline JSON Schema, as draft 2020-12 unless it
// names another. It loads nothing from files or the network.
func Compile(schema map[string]any) (s *Schema, err error) {
	if schema == nil {
		schema = map[string]any{}
	}
	doc, err := Normalize(schema)
	if err != nil {
		return nil, err
	}
	if err := new(schemaBulk).add(doc, "", 0, 0); err != nil {
		return nil, err
	}
	if root := doc.(map[string]any); root["$schema"] == nil {
		// Left to guess, the library asserts formats, which draft 2020-12 does not.
		root["$schema"] = jsonschema.Draft2020.URL()
	}
	data, err := json.Marshal(doc)
	if err != nil {
		return nil, err
	}
	// The library panics on some schemas that its own checks let through.
	defer func() {
		if r := recover(); r != nil {
			s, err = nil, fmt.Errorf("the schema cannot be used: %s", text.Line(text.Clip(fmt.Sprint(r), 200)))
		}
	}()
	c := jsonschema.NewCompiler()
	s = &Schema{doc: doc, size: size(doc)}
	c.RegisterExtension("meter", nil, &s.meter)
	c.LoadURL = func(url string) (io.ReadCloser, error) { return nil, outsideError(url) }
	if err := c.AddResource(schemaURL, bytes.NewReader(data)); err != nil {
		return nil, explainCompile(doc, err)
	}
	if s.compiled, err = c.Compile(schemaURL); err != nil {
		return nil, explainCompile(doc, err)
	}
	if err := checkFanOut(s.compiled); err != nil {
		return nil, err
	}
	return s, nil
}

// Check returns the first way in which v fails the schema, or nil.
func (s *Schema) Check(v any) error {
	v, err := Normalize(v)
	if err != nil {
		return err
	}
	err = s.meter.run(spareSteps+4*s.size*size(v), func() error { return s.compiled.Validate(v) })
	if failure, ok := errors.AsType[*jsonschema.ValidationError](err); ok {
		return explainFailure(failure, s.doc, v)
	}
	if _, loops := errors.AsType[jsonschema.InfiniteLoopError](err); loops {
		return errLoop
	}
	return err
}

var errLoop = errors.New("the schema refers to itself without end; a $ref may lead back only through a property or an item")

var notFound = regexp.MustCompile(`^jsonschema: [^#]*(#.*) not found$`)

func explainCompile(doc any, err error) error {
	if failure, ok := errors.AsType[*jsonschema.ValidationError](err); ok {
		return explainFailure(failure, nil, doc)
	}
	if outside, ok := errors.AsType[outsideError](err); ok {
		return placeOfReference(doc, strings.TrimPrefix(string(outside), schemaBase), outside)
	}
	if _, loops := errors.AsType[jsonschema.InfiniteLoopError](err); loops {
		return errLoop
	}
	if wrapped, ok := errors.AsType[*jsonschema.SchemaError](err); ok {
		err = wrapped.Err
	}
	if m := notFound.FindStringSubmatch(err.Error()); m != nil {
		return placeOfReference(doc, m[1], fmt.Errorf("%q points to nothing in the schema", text.Clip(m[1], 200)))
	}
	return errors.New(text.Line(strings.NewReplacer("jsonschema: ", "", " in "+schemaURL, "", schemaURL, "").Replace(err.Error())))
}

// placeOfReference adds to err the place of the reference that mentions target.
func placeOfReference(doc any, target string, err error) error {
	for pointer, member := range members(doc) {
		s, _ := member.value.(string)
		if (member.key == "$schema" || strings.HasSuffix(strings.ToLower(member.key), "ref")) && strings.Contains(s, target) {
			return at(pointer, err.Error())
		}
	}
	return err
}
