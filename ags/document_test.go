package ags_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/agenticgraph/agentic-graph/ags"
)

func TestDigestVectors(t *testing.T) {
	for text, want := range map[string]string{
		`{"b":2,"a":1}`:      "sha256-QyWM/3g/5wNtikMDP4MK38YOwDc4JHNUisdCuIgpJ3c=",
		`{"n":1.0}`:          "sha256-K/0U9D0X/HzqJOCReoh5tLL4gLi67sG52Q+6rWVecb0=",
		`{"s":"é","z":-0.0}`: "sha256-EAENxM6sttoXzZks6N/73IulHMaB3vlTN0TzpXUVchU=",
	} {
		same(t, want, parse(t, "v.json", text).Digest())
		same(t, want, parse(t, "v.yaml", text).Digest())
	}
}

func TestLoadErrors(t *testing.T) {
	if _, err := ags.Load(filepath.Join(t.TempDir(), "none.yaml")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v for a missing file", err)
	}
	for text, want := range map[string]string{
		"":                 "error AG001: the file is empty",
		"a: 1\na: 2\nb: [": "error AG001: invalid YAML",
		"a: 1\na: 2":       "g.yaml:2:1: error AG005: ",
	} {
		_, err := ags.Parse("g.yaml", []byte(text))
		var invalid *ags.InvalidError
		if !errors.As(err, &invalid) || !strings.Contains(err.Error(), want) || string(invalid.Source) != text {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestZeroValuesAndExtensionsSurviveARoundTrip(t *testing.T) {
	doc := parse(t, "g.yaml", graph(`description: ""
	x-top: {deep: [1e21, 1.2345678901234567e20, 1e-12, null]}
	policy: {on_unknown_field: warn, record_run: false}
	edges: []
	context: {}
	nodes:
	  z: {TD, depends_on: [a], stray: 1, estimate: {}, constraints: {max_total_tokens: 1e30, seed: -1e30, max_tool_calls: 0}}
	  a:
	    {TD, x-own: null, inputs: {n: {ANY, value: null, redact: false, default: 0}, e: {ANY, template: ""}},
	    requirements: {tools: [plain, {name: boxed}, {name: full, optional: true}]}}`))
	roundTrip(t, doc)

	g, _ := doc.Graph()
	g.Description = "set later"
	data, _ := json.Marshal(g)
	var again ags.Graph
	if err := json.Unmarshal(data, &again); err != nil {
		t.Fatal(err)
	}
	same(t, []string{"set later", "z", "n"}, []string{again.Description, again.Nodes[0].ID, again.Nodes[1].Inputs[0].Name})
}

func TestAnyTextSurvivesARoundTrip(t *testing.T) {
	pieces := []string{"", " ", "\n", "\r", "\t", "a", "é", "😀", "#", ": ", "- ", "?", "!", "'", `"`, `\`, "/", "<<", "---", "0o7", "1", "~", "\u2028", "\u0085", "\ufeff", "\x00", "\x7f"}
	texts := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 6), func(s []string) string { return strings.Join(s, "") })
	for seed := range 2000 {
		s := texts.Example(seed)
		doc, err := (&ags.Graph{
			ID: "g", Title: "T", Objective: "O", Entrypoints: []string{"a"}, Nodes: []ags.Node{{ID: "a", Title: "T", Description: "D"}},
			Description: s, Metadata: map[string]any{s: []any{s, map[string]string{s: s}}},
		}).Document()
		if err != nil {
			t.Fatal(err)
		}
		roundTrip(t, doc)
	}
}

func TestAGraphThatCannotBeWritten(t *testing.T) {
	endless := &ags.Fragment{}
	endless.Nodes = []ags.Node{{ID: "a", Subgraph: &ags.Subgraph{Inline: endless}}}
	for want, g := range map[string]*ags.Graph{
		`called "a"`:      {Nodes: []ags.Node{{ID: "a"}, {ID: "a"}}},
		"contains itself": {Nodes: endless.Nodes},
		"unsupported":     {Extra: ags.Extra{"x-f": func() {}}},
	} {
		if _, err := g.Document(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// referring returns a graph with one subgraph node for each ref.
func referring(refs ...string) string {
	body := "nodes:\n  a: {TD}\n"
	for i, ref := range refs {
		body += fmt.Sprintf("  r%d: {TD, depends_on: [a], type: subgraph, subgraph: {ref: {uri: %s}}}\n", i, ref)
	}
	return graph(body)
}

func TestEachRefIsReadOnceAndRemoteOnesOnlyIfPinned(t *testing.T) {
	const pin = ", integrity: sha256-AAAA"
	files := map[string]string{
		"root.yaml":                        referring("sub/one.yaml, expected_id: other"+pin, "./sub/../sub/one.yaml", "'https://h.example/a/far.yaml?v=1'"+pin, "https://h.example/loose.yaml"),
		filepath.FromSlash("sub/one.yaml"): referring("../leaf.yaml"),
		"leaf.yaml":                        referring(),
		"https://h.example/a/far.yaml?v=1": referring("/leaf.yaml"+pin, "'file:///leaf.yaml'"+pin),
		"https://h.example/leaf.yaml":      referring(),
	}
	reads := map[string]int{}
	doc, _ := ags.Loader(func(name string) ([]byte, error) {
		reads[name]++
		return []byte(files[name]), nil
	}).Load("root.yaml")
	p, err := doc.Plan()
	if err != nil {
		t.Fatal(err)
	}
	for name := range files {
		same(t, 1, reads[name])
	}
	same(t, len(files), len(reads))
	steps := p.Scopes[0].Steps
	if steps[1].Body != steps[2].Body || steps[1].Body.Document.Name() != filepath.FromSlash("sub/one.yaml") {
		t.Error("two refs to one file do not share its scope")
	}
	if local := steps[3].Body.Steps[2]; local.Body != nil || local.BodyError == "" || steps[4].Body != nil || steps[4].BodyError == "" {
		t.Error("a remote document named a local file, or an unpinned ref has a body")
	}
	same(t, []string{"AG909 /nodes/r3/subgraph/ref/uri"}, verdict(doc))
}

func TestProblemsOfAChildAreReportedAtTheRef(t *testing.T) {
	fsys := fstest.MapFS{
		"bad.yaml":   {Data: []byte(graph("nodes: {a: {TD, when: nope}}"))},
		"back.yaml":  {Data: []byte(referring("root.yaml"))},
		"twice.yaml": {Data: []byte("hunter2: 1\nhunter2: 2")},
		"other.yaml": {Data: []byte("hunter2: 1\nnodes: 2")},
		"dir/file":   {},
	}
	for ref, want := range map[string]string{
		"bad.yaml":   `error AG203: in bad.yaml:7:45: unknown name "nope"`,
		"back.yaml":  "root.yaml -> back.yaml -> root.yaml",
		"twice.yaml": "error AG001: twice.yaml is not an agentic graph",
		"other.yaml": "error AG001: other.yaml is not an agentic graph",
		"dir":        "info LN001: cannot read dir: not a regular file",
		"gone.yaml":  "info LN001: cannot read gone.yaml",
		"https://h.example/g.yaml, integrity: sha256-AAAA": "[]",
	} {
		fsys["root.yaml"] = &fstest.MapFile{Data: []byte(referring(ref))}
		doc, _ := ags.LoadFS(fsys, "root.yaml")
		if got := fmt.Sprint(doc.Validate()); len(doc.Validate()) > 1 || !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
			t.Errorf("%s: got %s, want %s", ref, got, want)
		}
	}
}

func TestEndlessRefsStopAtALimit(t *testing.T) {
	doc, _ := ags.Loader(func(string) ([]byte, error) { return []byte(referring("l/g.yaml", "r/g.yaml")), nil }).Load("g.yaml")
	if _, err := doc.Plan(); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

func TestResolve(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "g.yaml")
	if err := os.WriteFile(path, []byte(referring()), 0o600); err != nil {
		t.Fatal(err)
	}
	doc, _ := ags.Load(path)
	for uri, want := range map[string]string{
		"a b/é.yaml":             filepath.Join(dir, "a b", "é.yaml"),
		"file:a%20b.yaml":        filepath.Join(dir, "a b.yaml"),
		"file:///srv/a%20b.yaml": filepath.FromSlash("/srv/a b.yaml"),
		"file://host/a.yaml":     "",
		"https://h.example/a":    "https://h.example/a",
	} {
		same(t, want, doc.Resolve(uri))
	}
	same(t, "./http:x", parse(t, "g.yaml", "{}").Resolve("./http:x"))
}
