package sqlite_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/script"
	"github.com/agenticgraph/agentic-graph/harness/sqlite"
	"github.com/agenticgraph/agentic-graph/internal/recordtest"
)

var write = flag.String("write", "", "store the sample run in this folder, such as testdata/v2, when the format gets a new version")

// The sample has a retry, a large value, a child, a paused attempt and an
// answer that is still in the inbox.
const sample = `
ags_version: "1.0"
kind: AgenticGraph
id: sample
title: t
objective: o
entrypoints: [draft]
nodes:
  draft:
    title: t
    description: d
    outputs: {text: {type: text, description: d}}
    failure: {retry: {max_attempts: 2, backoff: none}}
    success: {criteria: [{id: fair, kind: llm_judge, description: d, rubric: r}]}
  each:
    type: map
    title: t
    description: d
    depends_on: [draft]
    map:
      over: "[1, 2]"
      as: it
      max_items: 2
      collect: {seen: it}
      body: {entrypoints: [look], nodes: {look: {title: t, description: d}}}
  child:
    type: subgraph
    title: t
    description: d
    depends_on: [each]
    subgraph:
      inline:
        entrypoints: [publish]
        nodes:
          publish:
            title: t
            description: d
            requirements: {tools: [file_write], permissions: ["fs:write:*"], workspace: read_write}
            human: [{at: before_side_effects, mode: approve}]
outputs:
  size: {type: integer, description: d, from: len(nodes.draft.outputs.text) + len(nodes.each.outputs.seen)}
`

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func open(t *testing.T, dir, workspace string) *harness.Harness {
	s := must(script.Parse("s.yaml", []byte(`
judges: {draft/fair: [0.9]}
agents:
  draft: [{fail: transient, usage: {cost_usd: 1}}, {outputs: {text: `+strings.Repeat("x", 2000)+`}, usage: {cost_usd: 2}}]
  publish: [{files: {out.txt: done}, usage: {cost_usd: 4}}]`)))
	store := must(sqlite.Open(dir))
	t.Cleanup(func() { _ = store.Close() })
	return must(harness.New(s.Apply(harness.Options{Store: store, Workspace: workspace})))
}

func TestRunsStoredInEveryFormatVersionGoOn(t *testing.T) {
	if *write != "" {
		h := open(t, *write, "/") // it stops before it writes anything
		waiting := must(h.Run(t.Context(), must(ags.Parse("sample.yaml", []byte(sample))), harness.RunOptions{ID: "r"}))
		if err := h.Answer("r", waiting.Questions[0].ID, harness.Answer{Note: "go on"}); err != nil {
			t.Fatal(err)
		}
	}
	for _, version := range must(os.ReadDir("testdata")) {
		t.Run(version.Name(), func(t *testing.T) {
			dir, workspace := t.TempDir(), t.TempDir()
			if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", version.Name()))); err != nil {
				t.Fatal(err)
			}
			record := must(open(t, dir, workspace).Resume(t.Context(), "r", harness.ResumeOptions{})).Record
			recordtest.Check(t, record)
			if record.Status != "succeeded" || record.Outputs["size"] != 2002.0 || record.Usage.CostUSD != 7 || record.Usage.NodeExecutions != 5 {
				t.Errorf("the run is %s, with %v, and used %+v", record.Status, record.Outputs, record.Usage)
			}
			if events := record.Children[0].Nodes[0].HumanEvents; len(events) != 1 || events[0].Note != "go on" {
				t.Errorf("the answers are %+v", events)
			}
			if got := string(must(os.ReadFile(filepath.Join(workspace, "out.txt")))); got != "done" {
				t.Errorf("out.txt holds %q", got)
			}
		})
	}
}
