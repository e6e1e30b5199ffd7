package value

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/agenticgraph/agentic-graph/internal/pattern"
)

const (
	// MaxSchemaValues limits the values in one schema.
	MaxSchemaValues = 100_000
	// maxSubschemas is low since the library's compiler is quadratic in them.
	maxSubschemas  = 3000
	maxSchemaDepth = 100
	maxSchemaPath  = 4 << 10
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

// ErrSchemaValues is the error for a schema past MaxSchemaValues.
var ErrSchemaValues = fmt.Errorf("the schema holds more than the limit of %d values", MaxSchemaValues)

// schemaBulk adds up what makes a schema costly to compile.
type schemaBulk struct{ values, subschemas, patterns int }

// add counts v, which lies under key, at the end of a path of so many bytes.
func (b *schemaBulk) add(v any, key string, depth, path int) error {
	b.values++
	switch v := v.(type) {
	case bool:
		b.subschemas++
	case map[string]any:
		b.subschemas++
		if key == "patternProperties" {
			for p := range v {
				b.addPattern(p)
			}
		}
	case string:
		if key == "pattern" {
			b.addPattern(v)
		}
	}
	switch {
	case depth > maxSchemaDepth:
		return fmt.Errorf("the schema nests more than %d deep", maxSchemaDepth)
	case path > maxSchemaPath:
		return fmt.Errorf("the keys that lead to a value of the schema are longer than the limit of %d KiB", maxSchemaPath>>10)
	case b.values > MaxSchemaValues:
		return ErrSchemaValues
	case b.subschemas > maxSubschemas:
		return fmt.Errorf("the schema holds more than the limit of %d mappings and booleans", maxSubschemas)
	case b.patterns > pattern.MaxSize:
		return fmt.Errorf("the schema's patterns are too large: the limits are %d KiB for one, and %d parts for all with their repeats written out", pattern.MaxLength>>10, pattern.MaxSize)
	}
	for key, child := range children(v) {
		if err := b.add(child, key, depth+1, path+len(key)); err != nil {
			return err
		}
	}
	return nil
}

// addPattern leaves a malformed pattern to the compiler, which knows its place.
func (b *schemaBulk) addPattern(p string) {
	if b.patterns > pattern.MaxSize {
		return
	}
	size, err := pattern.Size(p, "")
	if len(p) > pattern.MaxLength || errors.Is(err, pattern.ErrTooLarge) {
		size = pattern.MaxSize + 1
	}
	b.patterns += size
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
