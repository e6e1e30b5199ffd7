package ags

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/check"
	"github.com/agenticgraph/agentic-graph/internal/refs"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// The limits on the documents that one graph leads to.
const (
	maxDocuments = 1000
	maxRefDepth  = 32
	maxRefBytes  = 4 * source.MaxBytes
)

type analysis struct {
	findings []Finding
	root     *check.Scope
	family   *family
}

// A family is a document and all that its refs lead to. Each is read once.
type family struct {
	children  map[string]check.Child
	documents map[*source.File]*Document
	open      []string // the names of those being checked, outermost first
	bytes     int
	values    int
	budget    check.Budget
}

// Validate checks the document and those that it refers to, and returns the
// findings in the order of their places. The work is done once.
//
// A ref that cannot be read is only a lint. Its integrity and expected_id are
// for a harness to check.
func (d *Document) Validate() []Finding {
	d.analyse(&family{children: map[string]check.Child{}, documents: map[*source.File]*Document{}})
	return slices.Clone(d.analysis.findings)
}

func (d *Document) analyse(f *family) {
	d.analysed.Do(func() {
		layer1 := d.structure()
		f.documents[layer1.Known], f.values = d, f.values+d.file.Values
		f.open = append(f.open, refs.Clean(d.name))
		root, more := check.Run(layer1.Known, layer1.Damaged, &f.budget, func(uri, integrity string) check.Child { return f.follow(d, uri, integrity) })
		f.open = f.open[:len(f.open)-1]
		d.analysis = analysis{findings(d.file, slices.Concat(layer1.Problems, more)), root, f}
	})
}

func (f *family) follow(parent *Document, uri, integrity string) check.Child {
	name := parent.Resolve(uri)
	if name == "" {
		return unreadable(uri, errors.New("this document cannot refer to that place"))
	}
	if first := slices.Index(f.open, name); first >= 0 {
		return check.Child{Code: "AG131", Message: "a graph cannot contain itself: " + check.Hops(append(slices.Clone(f.open[first:]), name))}
	}
	if refs.IsRemote(name) && integrity == "" {
		child := unreadable(name, errors.New(`a remote document needs an "integrity"`))
		if refs.IsRemote(uri) {
			child.Code = "" // AG909 says so
		}
		return child
	}
	child, done := f.children[name]
	if !done {
		child = f.read(parent.loader, name)
		f.children[name] = child
	}
	return child
}

func (f *family) read(loader Loader, name string) check.Child {
	if len(f.open) > maxRefDepth {
		return check.Child{Code: "AG001", Message: fmt.Sprintf("refs lead deeper than the limit of %d documents", maxRefDepth)}
	}
	if len(f.children) >= maxDocuments || f.bytes > maxRefBytes {
		return check.Child{Code: "AG001", Message: fmt.Sprintf("refs lead to more than the limit of %d documents or %d MiB", maxDocuments, maxRefBytes>>20)}
	}
	data, err := loader(name)
	if err != nil {
		return unreadable(name, err)
	}
	f.bytes += len(data)
	if len(data) <= source.MaxBytes && f.values+source.MostValues(string(data)) > source.MaxValues {
		return check.Child{Code: "AG001", Message: fmt.Sprintf("with %s, the graph and its refs may hold more than the limit of %d values", name, source.MaxValues)}
	}
	// A ref can name any file, so nothing is quoted from one that is no graph.
	notGraph := check.Child{Code: "AG001", Message: fmt.Sprintf(`%s is not an agentic graph: it lacks "kind: AgenticGraph"`, name)}
	d, err := loader.parse(name, data)
	if invalid := (*InvalidError)(nil); errors.As(err, &invalid) {
		if len(data) <= source.MaxBytes && !bytes.Contains(data, []byte("AgenticGraph")) {
			return notGraph
		}
		return faulty(invalid.Findings)
	}
	if root := d.file.Root; root.Get("kind").Str() != "AgenticGraph" && root.Get("ags_version") == nil {
		return notGraph
	}
	if d.analyse(f); slices.ContainsFunc(d.analysis.findings, isError) {
		return faulty(d.analysis.findings)
	}
	return check.Child{Root: d.analysis.root}
}

func unreadable(name string, err error) check.Child {
	child := check.Child{Unread: fmt.Sprintf("cannot read %s: %v", name, refs.Cause(err))}
	if !errors.Is(err, refs.ErrRemote) {
		child.Code, child.Message = "LN001", child.Unread+"; it was not checked, and a run will need it"
	}
	return child
}

// faulty passes a child's first error on to the ref.
func faulty(found []Finding) check.Child {
	errs := slices.DeleteFunc(slices.Clone(found), func(f Finding) bool { return !isError(f) })
	first := errs[0]
	message := fmt.Sprintf("in %s:%d:%d: %s", first.File, first.Line, first.Column, first.Message)
	if len(errs) > 1 {
		message += fmt.Sprintf(" (the first of %d errors there)", len(errs))
	}
	return check.Child{Code: first.Code, Message: message}
}
