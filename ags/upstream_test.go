package ags_test

import (
	"path/filepath"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/upstream"
)

func published(t *testing.T, folder string) (docs []*ags.Document) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(upstream.Path(t, folder), "*.agraph.*"))
	if len(paths) == 0 {
		t.Fatalf("%s holds no graphs", folder)
	}
	for _, path := range paths {
		doc, err := ags.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		docs = append(docs, doc)
	}
	return docs
}

func TestPublishedExamplesPassStrictly(t *testing.T) {
	for _, doc := range published(t, "examples") {
		for _, f := range doc.Validate() {
			if f.Severity != "info" {
				t.Error(f)
			}
		}
	}
}

func TestPublishedGraphsPlanAndSurviveARoundTrip(t *testing.T) {
	for _, doc := range append(published(t, "examples"), published(t, "magagent-examples")...) {
		if _, err := doc.Plan(); err != nil {
			t.Error(err)
		}
		roundTrip(t, doc)
	}
}

func TestPublishedDigest(t *testing.T) {
	for _, form := range []string{"json", "yaml"} {
		doc, err := ags.Load(upstream.Path(t, "examples", "library-v1-release.agraph."+form))
		if err != nil {
			t.Fatal(err)
		}
		if got := doc.Digest(); got != "sha256-ZaKZTS3i9OBDZNnKSNF2ZI22BZmOh1CcVNM0VZGDe+A=" {
			t.Errorf("%s: digest is %s", form, got)
		}
	}
}

func roundTrip(t *testing.T, doc *ags.Document) {
	t.Helper()
	graph, err := doc.Graph()
	if err != nil {
		t.Fatal(err)
	}
	for name, write := range map[string]func() ([]byte, error){"g.json": graph.MarshalJSON, "g.yaml": graph.YAML} {
		data, err := write()
		if err != nil {
			t.Fatal(err)
		}
		again, err := ags.Parse(name, data)
		if err != nil {
			t.Fatalf("%v in:\n%s", err, data)
		}
		if again.Digest() != doc.Digest() {
			t.Errorf("%s changed when written as:\n%s", doc.Name(), data)
		}
	}
}
