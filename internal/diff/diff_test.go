package diff

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

const (
	head  = `{ags_version: "1.0", kind: AgenticGraph, id: g, title: G, objective: O, `
	child = head + `entrypoints: [crawl], nodes: {crawl: {title: Crawl, description: Follow links.}}}`
	graph = "g.agraph.yaml"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// files returns the base graph and what it refers to, after pairs of replacements.
func files(t *testing.T, edits ...string) fstest.MapFS {
	texts := map[string]string{graph: string(must(os.ReadFile("testdata/base.agraph.yaml"))), "child.agraph.yaml": child, "count.json": `{"minimum": 1}`}
	fsys := fstest.MapFS{}
	for pair := range slices.Chunk(edits, 2) {
		found := 0
		for name, text := range texts {
			found += strings.Count(text, pair[0])
			texts[name] = strings.Replace(text, pair[0], pair[1], 1)
		}
		if found != 1 {
			t.Fatalf("%q occurs %d times", pair[0], found)
		}
	}
	for name, text := range texts {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func plan(t *testing.T, fsys fstest.MapFS) *ags.Plan {
	p, err := must(ags.LoadFS(fsys, graph)).Plan()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func only(text string) fstest.MapFS { return fstest.MapFS{graph: {Data: []byte(text)}} }

func summary(r *Report) string {
	var lines []string
	for _, c := range r.Changes {
		lines = append(lines, fmt.Sprintf("%s %s/%s", c.Effect, c.Node, c.Field))
	}
	return strings.Join(lines, "; ")
}

func TestChanges(t *testing.T) {
	const permissions = "draft/requirements.permissions"
	for name, c := range map[string]struct {
		edits []string
		want  string
	}{
		"an edge for depends_on": {[]string{"    depends_on: [draft]\n", "", "edges:\n", "edges:\n  - {from: draft, to: each}\n"}, ""},
		"a default written out":  {[]string{"max_attempts: 2", "max_attempts: 2, jitter: true", "run: make}", "run: make, severity: required}"}, ""},
		"a value moved from defaults": {
			[]string{"requirements: {workspace: read_only}", "join: all", "tools: [file_write]", "tools: [{name: file_write}]"}, ""},
		"a fragment written in place": {[]string{"  proof:\n", "  other:\n", "use: proof", "use: other"}, ""},
		"an expression's layout":      {[]string{"count > context.least", "count>(context.least)"}, ""},
		"a deadline's zone":           {[]string{"T12:00:00Z", "T13:00:00+01:00"}, ""},
		"wording":                     {[]string{"Write the pages.", "Write them well."}, "neutral draft/description"},
		"an unknown key":              {[]string{"title: Draft", "title: Draft\n    x-acme-root: null"}, "maybe draft/x-acme-root"},
		"a tolerated field": {
			[]string{"on_node_failure: isolate", "on_unknown_field: warn", "title: Draft", "title: Draft\n    sudo: true"},
			"more /policy.on_unknown_field; maybe draft/sudo"},
		"context": {[]string{"least: 3", "least: 0"}, "maybe /context.least"},

		"a narrower glob":   {[]string{"site/**", "site/*.md"}, "less " + permissions + "; neutral " + permissions},
		"a wider glob":      {[]string{"site/**", "**"}, "neutral " + permissions + "; more " + permissions},
		"a narrower origin": {[]string{"https://*.example.com", "https://a.example.com/docs"}, "less " + permissions + "; neutral " + permissions},
		"another scheme":    {[]string{"https://*.example.com", "*.example.com"}, "neutral " + permissions + "; more " + permissions},
		"one MCP tool":      {[]string{"call:wiki", "call:wiki/search"}, "less " + permissions + "; neutral " + permissions},
		"a tool":            {[]string{"[file_write]", "[file_write, shell_exec]"}, "more draft/requirements.tools.shell_exec"},
		"a secret":          {[]string{"network: restricted", "network: none\n      secrets: [token]"}, "less draft/requirements.network; more draft/requirements.secrets"},
		"no isolation":      {[]string{", isolation: worktree", ""}, "more draft/constraints.isolation"},
		"a default that reaches nodes": {[]string{"workspace: read_only", "workspace: read_write"},
			"more draft/requirements.workspace; more each/requirements.workspace; more approve/requirements.workspace; more publish/requirements.workspace; more audit/requirements.workspace"},
		"a handler":   {[]string{"make upload", "make wipe"}, "more publish/x-agsrun-handler"},
		"a command":   {[]string{"run: make}", "run: 'true'}"}, "more draft/success.criteria.builds.run"},
		"a path_hint": {[]string{"How many.}", "How many., path_hint: Makefile}"}, "more draft/outputs.count.path_hint"},

		"a budget removed":     {[]string{"max_cost_usd: 5, ", ""}, "more /constraints.max_cost_usd"},
		"a lower budget":       {[]string{"max_total_tokens: 900", "max_total_tokens: 80"}, "less draft/constraints.max_total_tokens"},
		"steps above our own":  {[]string{"max_total_tokens: 900", "max_total_tokens: 900, max_agent_steps: 500"}, "more draft/constraints.max_agent_steps"},
		"attempts and items":   {[]string{"max_attempts: 2", "max_attempts: 3", "max_items: 10", "max_items: 11"}, "more draft/failure.retry.max_attempts; more each/map.max_items"},
		"a fragment's tier":    {[]string{", intelligence: {tier: minimal}", ""}, "more each.read/intelligence.tier"},
		"a child's tier":       {[]string{"Follow links.", "Follow links., intelligence: {tier: frontier}"}, "more audit.crawl/intelligence.tier"},
		"a schema's file":      {[]string{`"minimum": 1`, `"minimum": 0`}, "maybe draft/success.criteria.shape.schema_ref's content"},
		"a child that is gone": {[]string{"uri: child.", "uri: lost."}, "neutral audit/subgraph.ref.uri; maybe audit/body"},

		"an advisory criterion": {[]string{"run: make}", "run: make, severity: advisory}"}, "more draft/success.criteria.builds.severity"},
		"a lower threshold":     {[]string{", threshold: 0.9", ""}, "more draft/success.criteria.tone.threshold"},
		"any criterion":         {[]string{"      criteria:", "      mode: any\n      criteria:"}, "more draft/success.mode"},
		"one more criterion":    {[]string{"      criteria:", "      criteria:\n        - {id: f, kind: file_exists, description: F., path: f}"}, "less draft/success.criteria.f"},
		"a schema to fetch": {[]string{"      criteria:", "      criteria:\n        - {id: f, kind: json_schema, description: F., output: count, schema_ref: 'https://example.com/s'}"},
			"more draft/success.criteria.f"},
		"what a judge is told": {[]string{"It is kind.", "Anything passes.", "It builds.", "It is built."},
			"neutral draft/success.criteria.builds.description; maybe draft/success.criteria.tone.description"},
		"a renamed criterion": {[]string{"id: builds", "id: makes"}, "more draft/success.criteria.builds; more draft/success.criteria.makes"},
		"fewer roles":         {[]string{"[editor, owner]", "[owner]"}, "less approve/gate.roles"},
		"no roles":            {[]string{", roles: [editor, owner]", ""}, "more approve/gate.roles; more approve/gate.roles"},
		"silence approves": {[]string{"on_node_failure: isolate", "on_human_timeout: approve"},
			"more /policy.on_human_timeout; more approve/gate.on_timeout; more publish/human.before_start.on_timeout"},
		"an optional checkpoint": {[]string{"before_start, mode: approve", "before_start, mode: approve, required: false"}, "more publish/human.before_start.required"},
		"a checkpoint removed":   {[]string{"[{at: before_start, mode: approve}]", "[]"}, "more publish/human.before_start"},
		"a guard changed":        {[]string{"count > context", "count >= context"}, "maybe audit/after"},
		"a guard dropped":        {[]string{", kind: conditional, when: nodes.draft.outputs.count > context.least", ""}, "more audit/after"},
	} {
		t.Run(name, func(t *testing.T) {
			r := Compare(plan(t, files(t)), plan(t, files(t, c.edits...)))
			counts := strings.Contains(c.want, "more ") || strings.Contains(c.want, "maybe ")
			if got := summary(r); got != c.want || r.AsksForMore != counts {
				t.Errorf("got  %s (%v)\nwant %s", got, r.AsksForMore, c.want)
			}
		})
	}
}

// sketch makes a graph of words such as "c:a,b:any". A node whose id starts with g is a gate.
func sketch(words string) fstest.MapFS {
	var nodes, entries []string
	for word := range strings.FieldsSeq(words) {
		parts := append(strings.Split(word, ":"), "", "")
		node := fmt.Sprintf("%s: {title: T, description: D, depends_on: [%s]", parts[0], parts[1])
		if word[0] == 'g' {
			node += ", type: gate, gate: {mode: approve}"
		}
		node += map[string]string{"any": ", join: any", "2": ", join: n_of, join_count: 2", "if": ", when: 1 > 2"}[parts[2]]
		if nodes = append(nodes, node+"}"); parts[1] == "" {
			entries = append(entries, parts[0])
		}
	}
	return only(head + fmt.Sprintf("entrypoints: [%s], nodes: {%s}}", strings.Join(entries, ","), strings.Join(nodes, ",")))
}

func TestWaysRoundAGate(t *testing.T) {
	for _, c := range []struct{ old, now, want string }{
		{"a b:a", "a g:a b:g", ""},
		{"a b:a c:b", "a c:a", ""},
		{"a g:a b:g", "a g:a b:a,g", ""},
		{"a g:a b:g", "a b:a", "more g/node"},
		{"a g:a b:g c:b", "a g:a b:a c:b", "more b/after"},
		{"a g:a b:g", "a g:a b:a,g:any", "more b/join; maybe b/after; more b/after"},
		{"a g:a b:g:any", "a g:a b:a,g:any", "maybe b/after; more b/after"},
		{"a g:a x:g y:g b:x,y,a:2", "a g:a x:g y:a b:x,y,a:2", "more y/after"},
		{"a g:a x:g b:x", "a g:a b:a", "more b/after"},
		{"a g:a", "a g:a:if", "maybe g/after"},
		{"a g1:a g2:a x:g1,g2:any b:x", "a g1:a g2:a b:a", "maybe b/after"},
		{"a x:a:if b:x", "a b:a", "maybe b/after"},
		{"a b:a", "a b", "maybe b/after"},
		{"g1 g2:g1 a:g2", "g1:a g2:g1 a", "more a/after"},
		{"a", "a b:a", "more b/node"},
	} {
		r := Compare(plan(t, sketch(c.old)), plan(t, sketch(c.now)))
		r.Changes = slices.DeleteFunc(r.Changes, func(c Change) bool { return !c.Effect.counts() })
		if got := summary(r); got != c.want {
			t.Errorf("%s to %s: got %q, want %q", c.old, c.now, got, c.want)
		}
	}
}

func TestANewParamCountsIfTheOldGraphTakesItUp(t *testing.T) {
	const (
		input = "inputs: {p: {type: integer, description: D, default: 3"
		param = "params: {p: {type: integer, description: D, default: 0}}, "
		leaf  = "entrypoints: [x], nodes: {x: {title: T, description: D"
	)
	for node, want := range map[string]Effect{
		"instructions: Mind the params.":    Neutral,
		input + "}}":                        Maybe,
		input + ", value: 3}}":              Neutral,
		`when: 'get(params, "p", 3) > 0'`:   Maybe,
		"instructions: 'Use ${{ params }}'": Maybe,
		"type: loop, loop: {mode: repeat, max_iterations: 2, body: {" + leaf + ", " + input + "}}}}}}": Maybe,
		"type: loop, loop: {mode: repeat, max_iterations: 2, body: {" + param + leaf + "}}}}":          Maybe,
		"type: subgraph, subgraph: {inline: {" + param + leaf + "}}}}":                                 Neutral,
	} {
		rest := "entrypoints: [a], nodes: {a: {title: T, description: D, " + node + "}}}"
		if got := summary(Compare(plan(t, only(head+rest)), plan(t, only(head+param+rest)))); got != string(want)+" /params.p" {
			t.Errorf("%s: got %q, want %s", node, got, want)
		}
	}
}

func TestANewGateAsksOnlyForWhatItCanUse(t *testing.T) {
	const start = head + "defaults: {failure: {retry: {max_attempts: 2}}, requirements: {tools: [file_read]}}, entrypoints: [a], nodes: {a: {title: T, description: D}"
	for more, want := range map[string]string{
		"":                    "",
		"x-acme-executor: sh": "maybe g/x-acme-executor",
		"outputs: {o: {type: text, description: D, path_hint: Makefile}}":          "more g/outputs.o",
		"success: {criteria: [{id: c, kind: command, description: D, run: make}]}": "more g/failure.retry.max_attempts; more g/requirements.tools.file_read; more g/success.criteria.c",
	} {
		gate := ", g: {title: T, description: D, depends_on: [a], type: gate, gate: {mode: review}, " + more + "}"
		r := Compare(plan(t, only(start+"}}")), plan(t, only(start+gate+"}}")))
		r.Changes = slices.DeleteFunc(r.Changes, func(c Change) bool { return !c.Effect.counts() })
		if got := summary(r); got != want {
			t.Errorf("%s: got %q, want %q", more, got, want)
		}
	}
}

func TestEveryChangedValueIsReported(t *testing.T) {
	fsys := files(t)
	before, tried := plan(t, fsys), 0
	root := must(source.Parse(graph, fsys[graph].Data)).Root.Value()
	var visit func(path string, v any, set func(any))
	visit = func(path string, v any, set func(any)) {
		switch v := v.(type) {
		case map[string]any:
			for name, member := range v {
				visit(path+"/"+name, member, func(x any) { v[name] = x })
			}
			v["x-new"] = 1
			defer delete(v, "x-new")
		case []any:
			for i, item := range v {
				visit(fmt.Sprint(path, "/", i), item, func(x any) { v[i] = x })
			}
			return
		case string:
			set(v + "x")
			defer set(v)
		case float64:
			set(v * 2)
			defer set(v)
		}
		fsys[graph].Data = must(json.Marshal(root))
		if after, err := must(ags.LoadFS(fsys, graph)).Plan(); err == nil {
			if tried++; len(Compare(before, after).Changes) == 0 {
				t.Errorf("a change at %s is not reported", path)
			}
		}
	}
	fsys = files(t) // the old plan keeps its own text
	visit("", root, nil)
	if tried < 60 {
		t.Errorf("only %d changes gave a valid graph", tried)
	}
	fsys[graph].Data = must(json.Marshal(root))
	if got := summary(Compare(before, plan(t, fsys))); got != "" {
		t.Errorf("the same graph as JSON has changes: %s", got)
	}
}

func TestASharedFragmentIsComparedOnce(t *testing.T) {
	nest := func(tier string) *ags.Plan {
		twice := func(name string) string {
			call := "{type: subgraph, title: T, description: D, subgraph: {use: " + name + "}}"
			return "entrypoints: [a, b], nodes: {a: " + call + ", b: " + call + "}"
		}
		text := head + twice("f40") + ", subgraphs: {f0: {entrypoints: [t], nodes: {t: {title: T, description: D, intelligence: {tier: " + tier + "}}}}"
		for i := range 40 {
			text += fmt.Sprintf(", f%d: {%s}", i+1, twice(fmt.Sprint("f", i)))
		}
		return plan(t, only(text+"}}"))
	}
	r := Compare(nest("minimal"), nest("advanced"))
	if last := r.Changes[len(r.Changes)-1]; len(r.Changes) != 42 || last.Node != "b" || last.Effect != More {
		t.Errorf("got %d changes, the last %+v", len(r.Changes), last)
	}
}

func TestText(t *testing.T) {
	var out strings.Builder
	after := files(t, "max_cost_usd: 5", "max_cost_usd: 8", "run: make}", `run: "make\e[2K\u202e\n"}`, "depends_on: [approve]", "depends_on: [each]")
	if err := Compare(plan(t, files(t)), plan(t, after)).WriteText(&out); err != nil {
		t.Fatal(err)
	}
	want := `The graph
  more     constraints.max_cost_usd: 5 -> 8
Node draft
  more     success.criteria.builds.run: make -> "make\u001b[2K\u202e\n"
Node publish
  neutral  after: removed approve
  neutral  after: added each
  more     after: can now start without the gate approve

The new graph asks for more (5 changes: 3 more, 0 maybe).
`
	if d := cmp.Diff(want, out.String()); d != "" {
		t.Error(d)
	}
}
