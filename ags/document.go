package ags

import (
	"errors"
	"io/fs"
	"sync"

	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/refs"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/structure"
)

// A Document is a text that parsed as JSON or YAML. It may or may not be a valid
// graph. It never changes, and is safe for concurrent use.
type Document struct {
	name   string
	data   []byte
	loader Loader
	file   *source.File

	digest    func() string
	structure func() structure.Result
	analysed  sync.Once
	analysis  analysis
}

// A Loader is a source of documents. The name is a path, or an absolute URL for
// a remote ref; a remote ref reaches a Loader only if it has an integrity.
type Loader func(name string) ([]byte, error)

// Load reads the graph in a file. A name that ends in .json is JSON, and any
// other is YAML. Refs are read when they are first needed, and only from regular
// files.
//
// The error is an [*InvalidError] if the text does not parse.
func Load(path string) (*Document, error) {
	path = refs.Path(path)
	data, err := refs.ReadAny(path)
	if err != nil {
		return nil, err
	}
	return Loader(refs.ReadFile).parse(path, data)
}

// LoadFS is [Load] for a file system, which also holds the graph's refs.
func LoadFS(fsys fs.FS, name string) (*Document, error) {
	return Loader(func(name string) ([]byte, error) { return refs.ReadFS(fsys, name) }).Load(refs.Path(name))
}

// Parse is [Load] for text in memory, of which it keeps a copy. It reads no
// file, so the graph's refs are unreadable.
func Parse(name string, data []byte) (*Document, error) {
	return Loader(func(name string) ([]byte, error) {
		return nil, &fs.PathError{Op: "read", Path: name, Err: errors.New("a graph parsed from memory reads no files")}
	}).parse(name, append([]byte(nil), data...))
}

// Load is the function [Load], with the graph and each of its refs read through l.
func (l Loader) Load(name string) (*Document, error) {
	data, err := l(name)
	if err != nil {
		return nil, err
	}
	return l.parse(name, data)
}

func (l Loader) parse(name string, data []byte) (*Document, error) {
	file, err := source.ParseAs(name, data, refs.IsJSON(name))
	if file.Root == nil {
		return nil, &InvalidError{findings(file, syntaxProblems(err)), data}
	}
	return &Document{
		name: name, data: data, loader: l, file: file,
		digest:    sync.OnceValue(func() string { return digestOf(file.Root) }),
		structure: sync.OnceValue(func() structure.Result { return structure.Check(file) }),
	}, nil
}

func syntaxProblems(err error) (problems []diag.Problem) {
	var faults source.Errors
	if !errors.As(err, &faults) {
		return []diag.Problem{diag.New("AG001", "the file is empty", "", source.Span{})}
	}
	for _, fault := range faults {
		code := "AG001"
		if fault.RepeatedKey {
			code = "AG005"
		}
		problems = append(problems, diag.New(code, fault.Message, fault.Pointer, fault.Span))
	}
	return problems
}

// Name returns the name under which the document was loaded.
func (d *Document) Name() string { return d.name }

// Source returns the document's text, which must not be changed.
func (d *Document) Source() []byte { return d.data }

// Loader returns the source of the document's refs.
func (d *Document) Loader() Loader { return d.loader }

// Resolve returns the name that the document's Loader knows a ref or schema_ref
// by. A relative uri starts from the document, and a file: URI becomes a path.
// The name is empty if uri cannot be used: above all, a remote document can never
// name a local file.
func (d *Document) Resolve(uri string) string { return refs.Resolve(d.name, uri) }

// Digest returns "sha256-" and the base64 hash of the document's RFC 8785 form.
// It is the same for JSON and YAML, whatever the order of keys.
func (d *Document) Digest() string { return d.digest() }

// Graph returns the document as typed data, in a new copy at each call. It needs
// only that the document fits the schema, and returns an [*InvalidError] if not.
func (d *Document) Graph() (*Graph, error) {
	if err := d.invalid(findings(d.file, d.structure().Problems)); err != nil {
		return nil, err
	}
	g := new(Graph)
	new(decoder).into(g, d.file.Root)
	return g, nil
}
