package ags_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// members lists the members of every object in a tree.
func members(n *source.Node) (all []*source.Member) {
	for _, item := range n.Items {
		all = append(all, members(item)...)
	}
	for i := range n.Members {
		all = append(append(all, &n.Members[i]), members(n.Members[i].Value)...)
	}
	return all
}

func parse(t testing.TB, name, text string) *ags.Document {
	t.Helper()
	doc, err := ags.Parse(name, []byte(text))
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return doc
}

// verdict lists findings without their places, which depend on the form.
func verdict(doc *ags.Document) (found []string) {
	for _, f := range doc.Validate() {
		found = append(found, f.Code+" "+f.Pointer)
	}
	slices.Sort(found)
	return found
}

func TestMutatedGraphsAgreeInBothFormsAndPlanIfValid(t *testing.T) {
	paths, _ := filepath.Glob("../conformance/*valid/*.yaml")
	var texts [][]byte
	var pool []*source.Member
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		if file, err := source.Parse(path, data); err == nil {
			texts, pool = append(texts, data), append(pool, members(file.Root)...)
		}
	}
	random, planned := rand.New(rand.NewPCG(1, 2)), 0
	for range mutations {
		data := texts[random.IntN(len(texts))]
		if random.IntN(2) == 0 {
			data = append(slices.Clip(data), "policy: {on_unknown_field: warn}\n"...)
		}
		file, _ := source.Parse("g.yaml", data)
		all := members(file.Root)
		for range 1 + random.IntN(2) {
			switch m, other := all[random.IntN(len(all))], pool[random.IntN(len(pool))]; random.IntN(4) {
			case 0:
				m.Key = other.Key
			case 1:
				m.Value = other.Value
			default:
				m.Value = &source.Node{Kind: source.Object, Members: append(slices.Clip(m.Value.Members), *other)}
			}
		}
		asJSON, err := ags.Parse("g.json", file.Root.JSON())
		if err != nil {
			continue // a repeated key
		}
		written, _ := file.Root.YAML()
		asYAML := parse(t, "g.yaml", string(written))
		if diff := cmp.Diff(verdict(asJSON), verdict(asYAML)); diff != "" || asJSON.Digest() != asYAML.Digest() {
			t.Fatalf("the forms differ: %s\n%s", diff, written)
		}
		if _, err := asYAML.Plan(); err == nil {
			planned++
			roundTrip(t, asYAML)
		}
	}
	if planned < mutations/50 {
		t.Errorf("only %d mutations were valid", planned)
	}
}

const mutations = 1000

func TestOneMisspeltFieldGivesOneFinding(t *testing.T) {
	paths, _ := filepath.Glob("../conformance/valid/*.yaml")
	var docs []*ags.Document
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		docs = append(docs, parse(t, path, string(data)))
	}
	for _, doc := range docs {
		file, _ := source.Parse(doc.Name(), doc.Source())
		for _, m := range members(file.Root) {
			key, at := m.Key.Text, m.Key.Offset
			typo := parse(t, doc.Name(), file.Text[:at]+key[:1]+file.Text[at:])
			found := slices.DeleteFunc(typo.Validate(), func(f ags.Finding) bool { return f.Severity == "info" })
			isField := slices.ContainsFunc(found, func(f ags.Finding) bool { return f.Code == "AG003" })
			if isField && !strings.HasPrefix(key, "x-") && (len(found) != 1 || !strings.HasSuffix(found[0].Message, fmt.Sprintf("did you mean %q?", key))) {
				t.Errorf("misspelling %q gives %v", key, found)
			}
		}
	}
}
