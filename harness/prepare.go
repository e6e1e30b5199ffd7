package harness

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// A prepared graph has every document and schema that it refers to in hand.
type prepared struct {
	plan    *ags.Plan
	program *engine.Program
	sources map[string][]byte
}

// prepare resolves what a document refers to, for a run at that level. Files
// that are gone, and remote documents, are taken from stored where it has them.
func (h *Harness) prepare(ctx context.Context, doc *ags.Document, level int, stored map[string][]byte) (*prepared, error) {
	local := doc.Loader()
	read := ags.Loader(func(name string) ([]byte, error) {
		data, kept := stored[name]
		switch {
		case name == doc.Name():
			return doc.Source(), nil
		case isRemote(name) && kept:
			return data, nil
		case isRemote(name):
			return h.fetch(ctx, name)
		}
		fresh, err := local(name)
		if kept && errors.Is(err, fs.ErrNotExist) {
			return data, nil
		}
		return fresh, err
	})
	plan, err := doc.Plan()
	if err == nil {
		err = gate(plan, level) // refs are of the highest level, so fetching them cannot raise it
	}
	if err == nil && slices.ContainsFunc(plan.Scopes, lacksBody) {
		plan, err = planOf(read, doc.Name())
	}
	if err != nil {
		return nil, err
	}
	return compile(plan, read)
}

func lacksBody(s *ags.Scope) bool {
	return slices.ContainsFunc(s.Steps, func(step *ags.Step) bool { return step.BodyError != "" })
}

func planOf(read ags.Loader, name string) (*ags.Plan, error) {
	doc, err := read.Load(name)
	if err != nil {
		return nil, err
	}
	return doc.Plan()
}

func compile(plan *ags.Plan, read ags.Loader) (*prepared, error) {
	p := &prepared{plan: plan, sources: map[string][]byte{}}
	for _, scope := range plan.Scopes {
		p.sources[scope.Document.Name()] = scope.Document.Source()
	}
	var err error
	p.program, err = engine.Compile(plan, func(from *ags.Document, uri string) (schema map[string]any, err error) {
		name := from.Resolve(uri)
		if p.sources[name] == nil {
			if p.sources[name], err = read(name); err != nil {
				return nil, err
			}
		}
		return schema, source.Decode(name, p.sources[name], &schema)
	})
	if err != nil {
		return nil, &RefusedError{Reasons: strings.Split(err.Error(), "\n")}
	}
	return p, nil
}

// restore prepares the graph that a journal holds, reading nothing else.
func restore(facts []journal.Fact) (*prepared, error) {
	for _, f := range slices.Backward(facts) {
		if f.Kind != journal.SourcesRead {
			continue
		}
		read := ags.Loader(func(name string) ([]byte, error) {
			if data, ok := f.Sources[name]; ok {
				return data, nil
			}
			return nil, fs.ErrNotExist
		})
		plan, err := planOf(read, f.Text)
		if err != nil {
			return nil, fmt.Errorf("its stored graph cannot be read: %w", err)
		}
		return compile(plan, read)
	}
	return nil, errors.New("its journal is damaged: it holds no graph")
}

func (p *prepared) fact(at time.Time) journal.Fact {
	return journal.Fact{Kind: journal.SourcesRead, At: at, Text: p.plan.Scopes[0].Document.Name(), Sources: p.sources}
}

// changedSince names the documents whose digests are not those of before.
func (p *prepared) changedSince(before *prepared) (names []string) {
	known := map[string]bool{}
	for _, scope := range before.plan.Scopes {
		known[scope.Document.Digest()] = true
	}
	for i, scope := range p.plan.Scopes {
		doc := scope.Document
		changed := !known[doc.Digest()] || i == 0 && p.plan.Digest != before.plan.Digest
		if changed && !slices.Contains(names, doc.Name()) {
			names = append(names, doc.Name())
		}
	}
	return names
}

// gate refuses a graph that asks for more than level.
func gate(plan *ags.Plan, level int) error {
	var lacks []string
	for _, scope := range plan.Scopes {
		if scope.Pointer != "" {
			continue
		}
		graph, _ := scope.Document.Graph()
		if declared := graph.RequiresConformance; declared != nil && *declared > level {
			lacks = append(lacks, fmt.Sprintf("requires_conformance: %d, in %s", *declared, graph.ID))
		}
	}
	for _, feature := range plan.Features {
		if feature.Level > level {
			place := feature.Pointer
			if feature.File != "" && feature.File != plan.Scopes[0].Document.Name() {
				place += " of " + feature.File
			}
			lacks = append(lacks, fmt.Sprintf("%s (level %d), at %s", feature.Name, feature.Level, place))
		}
	}
	if lacks != nil {
		return refuse("AG303", lacks, "this harness is at conformance level %d, and the graph needs more:", level)
	}
	return nil
}
