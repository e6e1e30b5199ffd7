package schemas_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v5"
	"gopkg.in/yaml.v3"

	"github.com/agenticgraph/agentic-graph/internal/jsonval"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/structure"
	"github.com/agenticgraph/agentic-graph/internal/upstream"
	"github.com/agenticgraph/agentic-graph/schemas"
)

var subjects = []struct {
	name, published string
	ours            func() []byte
}{
	{"graph", "agentic-graph-1.0.schema.json", schemas.Graph},
	{"run", "agentic-graph-run-1.0.schema.json", schemas.Run},
}

func compile(t testing.TB, data []byte, assertFormats bool) *jsonschema.Schema {
	t.Helper()
	const url = "test:///schema.json"
	c := jsonschema.NewCompiler()
	c.AssertFormat = assertFormats
	if err := c.AddResource(url, bytes.NewReader(data)); err != nil {
		t.Fatal(err)
	}
	s, err := c.Compile(url)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func loadSeeds(t testing.TB, subject string) []any {
	t.Helper()
	var parts []map[string]any
	if err := yaml.Unmarshal(readFile(t, filepath.Join("testdata", subject+"_seeds.yaml")), &parts); err != nil {
		t.Fatal(err)
	}
	seeds := make([]any, len(parts))
	for i, part := range parts {
		seed := maps.Clone(parts[0])
		maps.Copy(seed, part)
		var err error
		if seeds[i], err = jsonval.Normalize(seed); err != nil {
			t.Fatal(err)
		}
	}
	return seeds
}

func TestSeedsAreValidAndUseEveryField(t *testing.T) {
	for _, subject := range subjects {
		ours, seeds := compile(t, subject.ours(), true), loadSeeds(t, subject.name)
		for _, seed := range seeds {
			if err := ours.Validate(seed); err != nil {
				t.Errorf("%s: %#v", jsonval.JSON(seed), err)
			}
		}
		for _, location := range survey(seeds, ours).unreached(ours) {
			t.Errorf("no %s seed reaches %s", subject.name, location)
		}
	}
}

func TestEveryFieldIsDescribed(t *testing.T) {
	for _, subject := range subjects {
		var doc any
		if err := json.Unmarshal(subject.ours(), &doc); err != nil {
			t.Fatal(err)
		}
		for s := range reachable(compile(t, subject.ours(), false)) {
			for name, field := range s.Properties {
				if !described(doc, field) && (field.Ref == nil || !described(doc, field.Ref)) {
					t.Errorf("%s: %s has no description", s.Location, name)
				}
			}
		}
	}
}

func described(doc any, s *jsonschema.Schema) bool {
	_, pointer, _ := strings.Cut(s.Location, "#/")
	for step := range strings.SplitSeq(pointer+"/description", "/") {
		object, _ := doc.(map[string]any)
		doc = object[step]
	}
	return doc != nil
}

func TestSameVerdictsAsThePublishedSchemas(t *testing.T) {
	for _, subject := range subjects {
		t.Run(subject.name, func(t *testing.T) {
			t.Parallel()
			published := readFile(t, upstream.Path(t, "schemas", subject.published))
			ours, theirs := compile(t, subject.ours(), false), compile(t, published, false)
			oursStrict, theirsStrict := compile(t, subject.ours(), true), compile(t, published, true)
			m := survey(loadSeeds(t, subject.name), ours, theirs)
			for _, location := range m.unreached(theirs) {
				t.Errorf("no seed reaches %s", location)
			}
			agree := func(ours, theirs *jsonschema.Schema, doc any) bool {
				got, want := ours.Validate(doc), theirs.Validate(doc)
				if (got == nil) != (want == nil) {
					t.Fatalf("%s\nours: %v\npublished: %v", jsonval.JSON(doc), got, want)
				}
				return want == nil
			}
			var accepted, rejected, badFormats int
			for doc := range m.mutants(rand.New(rand.NewPCG(1, 2))) {
				if !agree(ours, theirs, doc) {
					rejected++ // asserting formats can only reject more
					continue
				}
				accepted++
				if !agree(oursStrict, theirsStrict, doc) {
					badFormats++
				}
			}
			t.Logf("%d accepted (%d of them only while formats are not asserted), %d rejected", accepted, badFormats, rejected)
			if total := accepted + rejected; total < 2000 || min(accepted, rejected) < total/5 || badFormats < 20 {
				t.Error("the mutants are too few or too one-sided to show much")
			}
		})
	}
}

// The validator shows the library one value at a time, and must come to the
// verdict that the library gives on the whole.
func TestTheValidatorAppliesTheWholeSchema(t *testing.T) {
	t.Parallel()
	whole := compile(t, schemas.Graph(), false)
	for doc := range survey(loadSeeds(t, "graph"), whole).mutants(rand.New(rand.NewPCG(3, 4))) {
		data, _ := json.Marshal(doc)
		file, err := source.Parse("g.json", data)
		if err != nil {
			continue // a number past the loader's limit
		}
		if version := file.Root.Get("ags_version").Str(); strings.HasPrefix(version, "1.") && version != "1.0" {
			continue // it fits the schema, and is refused as AG002
		}
		if got, want := structure.Check(file).Problems, whole.Validate(doc); (got == nil) != (want == nil) {
			t.Fatalf("%s\nthe validator: %v\nthe schema: %v", data, got, want)
		}
	}
}

func TestCallersGetTheirOwnCopy(t *testing.T) {
	for _, subject := range subjects {
		clear(subject.ours())
		if !json.Valid(subject.ours()) {
			t.Errorf("a caller changed the %s schema", subject.name)
		}
	}
}

func BenchmarkCompileGraph(b *testing.B) {
	for b.Loop() {
		compile(b, schemas.Graph(), false)
	}
}

func BenchmarkValidateGraphs(b *testing.B) {
	s, seeds := compile(b, schemas.Graph(), false), loadSeeds(b, "graph")
	for b.Loop() {
		for _, seed := range seeds {
			if err := s.Validate(seed); err != nil {
				b.Fatal(err)
			}
		}
	}
}
