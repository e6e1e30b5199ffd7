package schemas_test

import (
	"iter"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/agenticgraph/agentic-graph/internal/jsonval"
)

type schemaList = []*jsonschema.Schema

// A site is one value in a seed, with the schemas that describe it.
type site struct {
	value   any
	schemas schemaList
	replace func(v any) any // returns the whole document, with v in this place
}

// A mutator varies seeds, guided by every schema under test, so that a rule
// which only one of them has is probed too.
type mutator struct {
	sites   []site
	samples map[*jsonschema.Schema]any // a valid value for each schema reached
}

func survey(seeds []any, roots ...*jsonschema.Schema) *mutator {
	m := &mutator{samples: map[*jsonschema.Schema]any{}}
	for _, seed := range seeds {
		m.visit(seed, roots, func(v any) any { return v })
	}
	return m
}

func (m *mutator) visit(v any, schemas schemaList, replace func(any) any) {
	schemas = expand(schemas)
	// Keep a value the first time that a schema meets it. Seeds repeat a lot.
	_, isObject := v.(map[string]any)
	keep := isObject && len(schemas) > 0
	for _, s := range schemas {
		if _, seen := m.samples[s]; !seen {
			m.samples[s], keep = v, true
		}
	}
	repeats := func(s site) bool { return jsonval.Equal(s.value, v) && slices.Equal(s.schemas, schemas) }
	if keep && !slices.ContainsFunc(m.sites, repeats) {
		m.sites = append(m.sites, site{v, schemas, replace})
	}
	switch v := v.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			m.visit(v[key], forMember(schemas, key), func(member any) any { return replace(with(v, key, member)) })
		}
	case []any:
		var forItems schemaList
		for _, s := range schemas {
			forItems = append(forItems, s.Items2020)
		}
		for i := range v {
			m.visit(v[i], forItems, func(item any) any { return replace(slices.Replace(slices.Clone(v), i, i+1, item)) })
		}
	}
}

// expand follows references and alternatives, and drops nil.
func expand(schemas schemaList) (all schemaList) {
	for _, s := range schemas {
		if s != nil {
			all = append(append(all, s), expand(append(schemaList{s.Ref}, s.OneOf...))...)
		}
	}
	return all
}

func forMember(schemas schemaList, key string) (found schemaList) {
	for _, s := range schemas {
		field, declared := s.Properties[key]
		if !declared {
			field, _ = s.AdditionalProperties.(*jsonschema.Schema)
		}
		found = append(found, field)
	}
	return found
}

// reachable returns every schema that describes some part of a document.
func reachable(root *jsonschema.Schema) map[*jsonschema.Schema]bool {
	seen := map[*jsonschema.Schema]bool{}
	for pending := (schemaList{root}); len(pending) > 0; pending = pending[1:] {
		for _, s := range expand(pending[:1]) {
			if !seen[s] {
				seen[s] = true
				other, _ := s.AdditionalProperties.(*jsonschema.Schema)
				pending = slices.AppendSeq(append(pending, other, s.Items2020), maps.Values(s.Properties))
			}
		}
	}
	return seen
}

func (m *mutator) unreached(root *jsonschema.Schema) (locations []string) {
	for s := range reachable(root) {
		if _, reached := m.samples[s]; !reached {
			locations = append(locations, s.Location)
		}
	}
	slices.Sort(locations)
	return locations
}

func with(object map[string]any, key string, v any) map[string]any {
	object = maps.Clone(object)
	object[key] = v
	return object
}

func without(object map[string]any, key string) map[string]any {
	object = maps.Clone(object)
	delete(object, key)
	return object
}

// mutants yields every single change at every site, and for each object some
// random runs of changes, which are what reach the conditional rules.
func (m *mutator) mutants(random *rand.Rand) iter.Seq[any] {
	return func(yield func(any) bool) {
		for _, s := range m.sites {
			variants := slices.Concat(ofEachType, boundaries(s.schemas))
			switch v := s.value.(type) {
			case string:
				variants = append(variants, v+"\n", " "+v, v+"-", strings.ToUpper(v))
			case []any:
				variants = append(variants, slices.Concat(v, v))
			case map[string]any:
				variants = append(variants, m.objectVariants(v, s.schemas, random)...)
			}
			for _, v := range variants {
				if !yield(s.replace(v)) {
					return
				}
			}
		}
	}
}

var ofEachType = []any{nil, true, -1.0, 1.5, 1e9, "", "two words", []any{}, []any{nil}, map[string]any{}}

var (
	oddKeys    = []string{"x-note", "X-note", "ax-", "extra", "9", "a_", strings.Repeat("k", 64), strings.Repeat("k", 65)}
	oddStrings = []any{
		"a", "_a", "9a", "a-b", "a_", "a.b:c/d", "é", strings.Repeat("a", 63), strings.Repeat("a", 64), strings.Repeat("a", 65),
		"1.7", "2.0", "1.2.3+b", "imsx", "sha256-", "sha256-a+/=", "git:push", "fs:Read", "fs:read:", "disk:read",
	}
	formatted = []any{"2026-02-30T00:00:00Z", "2026-02-03", "2026-02-03T04:05:06.7Z", "urn:a", "a/b", "%zz", `\a`}
)

// boundaries returns the values on either side of each rule of the schemas.
func boundaries(schemas schemaList) []any {
	var values []any
	for _, s := range schemas {
		values = slices.Concat(values, s.Enum, s.Constant)
		for _, bound := range []*big.Rat{s.Minimum, s.ExclusiveMinimum, s.Maximum, s.ExclusiveMaximum} {
			if bound != nil {
				f, _ := bound.Float64()
				values = append(values, f-1, f-0.01, f, f+0.01, f+1)
			}
		}
		for _, length := range []int{s.MinLength, s.MaxLength} {
			if length > 0 {
				values = append(values, strings.Repeat("a", length-1), strings.Repeat("a", length), strings.Repeat("a", length+1))
			}
		}
		if s.Pattern != nil {
			values = append(values, oddStrings...)
		}
		if s.Format != "" {
			values = append(values, formatted...)
		}
	}
	var distinct []any
	for _, v := range values {
		if !slices.Contains(distinct, v) {
			distinct = append(distinct, v)
		}
	}
	return distinct
}

func (m *mutator) objectVariants(object map[string]any, schemas schemaList, random *rand.Rand) (variants []any) {
	type edit struct {
		key   string
		value any
	}
	var edits []edit // each sets a declared field to a value that is valid by itself
	var member any = "a"
	for _, s := range schemas {
		if other, ok := s.AdditionalProperties.(*jsonschema.Schema); ok {
			member = m.samples[other]
		}
		for _, key := range slices.Sorted(maps.Keys(s.Properties)) {
			_, present := object[key]
			values := s.Properties[key].Enum
			if values == nil && !present {
				values = []any{m.samples[s.Properties[key]]}
			}
			for _, v := range values {
				if !slices.ContainsFunc(edits, func(e edit) bool { return e.key == key && jsonval.Equal(e.value, v) }) {
					edits = append(edits, edit{key, v})
				}
			}
		}
	}
	for _, e := range edits {
		variants = append(variants, with(object, e.key, e.value))
	}
	for _, key := range oddKeys {
		variants = append(variants, with(object, key, member))
	}
	keys := slices.Sorted(maps.Keys(object))
	for _, key := range keys {
		variants = append(variants, without(object, key))
	}
	for range min(len(edits), 10) {
		changed := object
		for range 2 + random.IntN(3) {
			if e := edits[random.IntN(len(edits))]; len(keys) == 0 || random.IntN(4) > 0 {
				changed = with(changed, e.key, e.value)
			} else {
				changed = without(changed, keys[random.IntN(len(keys))])
			}
		}
		variants = append(variants, changed)
	}
	return variants
}
