package structure

import (
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/schemas"
)

// schemaTree is the schema with its properties in the order written.
var schemaTree = sync.OnceValue(func() *source.Node {
	file, err := source.Parse("graph.schema.json", schemas.Graph())
	if err != nil {
		panic(err) // the schema is embedded
	}
	return file.Root
})

func schemaAt(location string) *source.Node {
	m, _ := schemaTree().Find(location)
	return m.Value
}

// A rule is the part of the schema for one place in a graph.
//
// The library judges one value at a time, and a walker leads it from each value
// to those within. Given the whole schema it would take longer to compile it than
// to check most graphs, and would keep every failure, however many there are.
type rule struct {
	location string
	// These are the rules for what the value holds. Any may be nil.
	fields                map[string]*rule
	entries, names, items *rule
	closed                bool // an object may have only fields, and keys that start with x-

	// assertions are the keywords about the value itself, compiled when first needed.
	assertions func() *jsonschema.Schema
	read       []string // the fields whose values they look at
}

// allRules holds the rule of each object in schemaTree.
var allRules = sync.OnceValue(func() ruleSet {
	rules := ruleSet{}
	rules.at(schemaTree(), "")
	return rules
})

// Prepare compiles the whole schema. A command can have another core do so while
// it reads its first file.
func Prepare() {
	for _, r := range allRules() {
		r.assertions()
	}
}

// notAssertions are the keywords that the walker follows, and those that only inform.
var notAssertions = []string{
	"properties", "patternProperties", "additionalProperties", "propertyNames", "items",
	"$schema", "$id", "$defs", "title", "description", "default", "format",
}

type ruleSet map[*source.Node]*rule

func (rules ruleSet) at(schema *source.Node, location string) *rule {
	if ref := schema.Get("$ref"); ref != nil {
		return rules.at(resolve(schema), strings.TrimPrefix(ref.Text, "#"))
	}
	if r := rules[schema]; r != nil || len(schema.Entries()) == 0 {
		return r
	}
	r := &rule{location: location, closed: !schema.Get("additionalProperties").Is(true), fields: map[string]*rule{}}
	rules[schema] = r
	for _, m := range schema.Get("properties").Entries() {
		r.fields[m.Key.Text] = rules.at(m.Value, location+"/properties/"+m.Key.Text)
	}
	below := func(keyword string) *rule { return rules.at(schema.Get(keyword), location+"/"+keyword) }
	r.entries, r.names, r.items = below("additionalProperties"), below("propertyNames"), below("items")

	own := &source.Node{Kind: source.Object}
	for _, m := range schema.Members {
		if m.Key.Text == keyword2020 {
			m.Key = source.NewString(keyword7)
		}
		if !slices.Contains(notAssertions, m.Key.Text) {
			own.Add(m)
		}
	}
	r.read = fieldsRead(own)
	r.assertions = sync.OnceValue(func() *jsonschema.Schema { return compile(string(own.JSON())) })
	return r
}

// fieldsRead lists the names under each "properties" in some assertions.
func fieldsRead(n *source.Node) []string {
	names := n.Get("properties").Keys()
	for _, item := range n.Items {
		names = append(names, fieldsRead(item)...)
	}
	for _, m := range n.Members {
		names = append(names, fieldsRead(m.Value)...)
	}
	return names
}

// Draft 7 compiles several times as fast as 2020-12. Of the assertions that the
// schema has, it spells only one differently.
const keyword2020, keyword7 = "dependentSchemas", "dependencies"

// compiled holds schemas by their text, since many rules assert the same.
var compiled sync.Map

func compile(text string) *jsonschema.Schema {
	if s, ok := compiled.Load(text); ok {
		return s.(*jsonschema.Schema)
	}
	const name = "urn:ags:graph"
	compiler := jsonschema.NewCompiler()
	compiler.Draft = jsonschema.Draft7
	if err := compiler.AddResource(name, strings.NewReader(text)); err != nil {
		panic(err)
	}
	s := compiler.MustCompile(name)
	compiled.Store(text, s)
	return s
}
