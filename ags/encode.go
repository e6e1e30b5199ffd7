package ags

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/source"
)

// MarshalJSON writes the graph, with nodes and other named things in the order
// of declaration.
func (g Graph) MarshalJSON() ([]byte, error) {
	tree, err := g.tree()
	if err != nil {
		return nil, err
	}
	return tree.JSON(), nil
}

// UnmarshalJSON reads a graph as [Parse] and [Document.Graph] would.
func (g *Graph) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	d, err := Parse("graph.agraph.json", data)
	if err != nil {
		return err
	}
	read, err := d.Graph()
	if err == nil {
		*g = *read
	}
	return err
}

// YAML writes the graph as [Graph.MarshalJSON] does, but as YAML without aliases.
func (g Graph) YAML() ([]byte, error) {
	tree, err := g.tree()
	if err != nil {
		return nil, err
	}
	return tree.YAML()
}

// Document returns the graph as [Parse] would read its indented JSON, so that it
// can be validated, planned and run. To give it refs, serve that JSON and them
// from a [Loader].
func (g *Graph) Document() (*Document, error) {
	data, err := g.MarshalJSON()
	if err != nil {
		return nil, err
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, data, "", " "); err != nil {
		return nil, err
	}
	return Parse("graph.agraph.json", indented.Bytes())
}

func (g Graph) tree() (*source.Node, error) {
	g.AGSVersion, g.Kind = cmp.Or(g.AGSVersion, "1.0"), cmp.Or(g.Kind, "AgenticGraph")
	var e encoder
	tree := e.encode(reflect.ValueOf(g), false)
	return tree, e.err
}

// An encoder turns the model into a tree, and keeps the first error.
type encoder struct {
	depth int
	err   error
}

func (e *encoder) encode(v reflect.Value, keyed bool) *source.Node {
	e.depth++
	defer func() { e.depth-- }()
	if e.depth > source.MaxDepth {
		e.err = cmp.Or(e.err, fmt.Errorf("the graph contains itself, or nests deeper than the limit of %d levels", source.MaxDepth))
	}
	switch v = reflect.Indirect(v); {
	case e.err != nil:
		return &source.Node{}
	case v.Kind() == reflect.String:
		return source.NewString(v.String())
	case v.Kind() == reflect.Struct:
		return e.object(v)
	case keyed:
		return e.entries(v)
	case v.Kind() == reflect.Slice:
		list := &source.Node{Kind: source.Array}
		for i := range v.Len() {
			list.Items = append(list.Items, e.encode(v.Index(i), false))
		}
		return list
	}
	return e.free(v.Interface())
}

func (e *encoder) free(v any) *source.Node {
	n, err := source.FromValue(v)
	if err != nil {
		e.err = cmp.Or(e.err, err)
		return &source.Node{}
	}
	return n
}

func (e *encoder) entries(list reflect.Value) *source.Node {
	mapping := &source.Node{Kind: source.Object}
	for i := range list.Len() {
		entry := list.Index(i)
		name := entry.Field(layoutOf(entry.Type()).key).String()
		if mapping.Get(name) != nil {
			e.err = cmp.Or(e.err, fmt.Errorf("two %s values in one list are called %q", entry.Type(), name))
		}
		mapping.Add(source.Member{Key: source.NewString(name), Value: e.encode(entry, false)})
	}
	return mapping
}

func (e *encoder) object(v reflect.Value) *source.Node {
	l := layoutOf(v.Type())
	if l.value >= 0 {
		return source.NewString(v.Field(l.value).String())
	}
	object, extra := &source.Node{Kind: source.Object}, v.Field(l.extra).Interface().(Extra)
	add := func(name string, value *source.Node) {
		object.Add(source.Member{Key: source.NewString(name), Value: value})
	}
	for _, f := range l.fields {
		field := v.Field(f.index)
		written, kept := extra[f.name]
		number, _ := written.(float64)
		if whole := reflect.Indirect(field); kept && (field.IsZero() || whole.CanInt() && whole.Int() == wholeNumber(number) && number != 0) {
			add(f.name, e.free(written))
		} else if !field.IsZero() {
			add(f.name, e.encode(field, f.keyed))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(extra)) {
		if object.Get(name) == nil {
			add(name, e.free(extra[name]))
		}
	}
	if name := object.Get("name"); v.Type() == reflect.TypeFor[Tool]() && extra == nil && name != nil && len(object.Members) == 1 {
		return name
	}
	return object
}
