package value

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

const (
	maxSchemaDepth = 100
	// maxFanOut caps the subschemas that apply to one value. Thirty definitions
	// that each name the next one twice would otherwise make a billion.
	maxFanOut = 10_000
	// spareSteps is what a check may take beyond the product of the two sizes.
	spareSteps = 100_000
)

// A meter stops a check that takes too many steps, as a recursive schema can
// when its work doubles at each level of the value. The library has no limit of
// its own, so the meter is an extension, which every subschema calls.
type meter struct {
	mu   sync.Mutex
	left int
}

var errTooCostly = errors.New("the schema takes too many steps to check this value")

func (m *meter) Compile(jsonschema.CompilerContext, map[string]any) (jsonschema.ExtSchema, error) {
	return m, nil
}

func (m *meter) Validate(jsonschema.ValidationContext, any) error {
	if m.left--; m.left < 0 {
		panic(errTooCostly) // a returned error would not stop the library
	}
	return nil
}

func (m *meter) run(steps int, check func() error) (err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	defer func() {
		if m.left < 0 && recover() != nil {
			err = errTooCostly
		}
	}()
	m.left = steps
	return check()
}

// size counts v and the values inside it.
func size(v any) int {
	total := 1
	for _, child := range children(v) {
		total += size(child)
	}
	return total
}

func depth(v any) int {
	deepest := 0
	for _, child := range children(v) {
		deepest = max(deepest, 1+depth(child))
	}
	return deepest
}

// checkFanOut refuses a schema that loops on one value, or whose references
// multiply past maxFanOut.
func checkFanOut(root *jsonschema.Schema) error {
	const counting = -1
	counts := map[*jsonschema.Schema]int{nil: 0}
	pending := []*jsonschema.Schema{root}
	var count func(s *jsonschema.Schema) (int, error)
	count = func(s *jsonschema.Schema) (int, error) {
		if n, seen := counts[s]; n == counting {
			return 0, errLoop
		} else if seen {
			return n, nil
		}
		counts[s] = counting
		pending = append(pending, forParts(s)...)
		total := 1
		for _, sub := range forSameValue(s) {
			n, err := count(sub)
			if err != nil {
				return 0, err
			}
			if total += n; total > maxFanOut {
				return 0, fmt.Errorf("the schema applies more than %d subschemas to one value", maxFanOut)
			}
		}
		counts[s] = total
		return total, nil
	}
	for i := 0; i < len(pending); i++ {
		if _, err := count(pending[i]); err != nil {
			return err
		}
	}
	return nil
}

// forSameValue lists the subschemas that apply to the value that s does. Some are nil.
func forSameValue(s *jsonschema.Schema) []*jsonschema.Schema {
	subs := slices.Concat([]*jsonschema.Schema{s.Ref, s.RecursiveRef, s.DynamicRef, s.Not, s.If, s.Then, s.Else}, s.AllOf, s.AnyOf, s.OneOf)
	for _, dependency := range s.Dependencies {
		subs = appendSchemas(subs, dependency)
	}
	return slices.AppendSeq(subs, maps.Values(s.DependentSchemas))
}

// forParts lists the subschemas that apply to members and items. Some are nil.
func forParts(s *jsonschema.Schema) []*jsonschema.Schema {
	subs := appendSchemas(nil, s.PropertyNames, s.AdditionalProperties, s.UnevaluatedProperties,
		s.Items, s.AdditionalItems, s.PrefixItems, s.Items2020, s.Contains, s.UnevaluatedItems)
	subs = slices.AppendSeq(subs, maps.Values(s.Properties))
	return slices.AppendSeq(subs, maps.Values(s.PatternProperties))
}

func appendSchemas(subs []*jsonschema.Schema, fields ...any) []*jsonschema.Schema {
	for _, field := range fields {
		switch field := field.(type) {
		case *jsonschema.Schema:
			subs = append(subs, field)
		case []*jsonschema.Schema:
			subs = append(subs, field...)
		}
	}
	return subs
}
