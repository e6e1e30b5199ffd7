package script

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// The graph has no tool and no command, so no script can reach past the run.
const graph = `
ags_version: "1.0"
kind: AgenticGraph
id: fuzz
title: t
objective: o
entrypoints: [draft]
constraints: {max_cost_usd: 2, max_total_tokens: 5000}
nodes:
  draft:
    title: t
    description: d
    outputs: {words: {type: integer, description: d}}
    failure: {retry: {max_attempts: 3}}
    success:
      summary: s
      criteria: [{id: tone, kind: llm_judge, description: d, rubric: r, samples: 2}]
  sign_off:
    type: gate
    title: t
    description: d
    depends_on: [draft]
    gate: {mode: input, prompt: p, collect: {ticket: {type: string, description: d}}}
`

var placed = regexp.MustCompile(`^s\.yaml:\d+:\d+: `)

func FuzzScript(f *testing.F) {
	f.Add(`{clock: simulated, tiers: [standard], secrets: {token: abc}}`)
	f.Add(`agents:
  draft:
    - {fail: transient, steps: [{tool: file_read, arguments: {path: a}, usage: {output_tokens: 7}}]}
    - {outputs: {words: 120}, usage: {input_tokens: 900, output_tokens: 150, cost_usd: 0.004}, seconds: 0.2}
humans: {sign_off: [{outcome: provided, values: {ticket: T-1}, note: n, actor: a}]}
judges: {draft/tone: [0.9, 0.95]}
`)
	f.Add(`agents: {draft: [&a {files: {a: b}, seconds: 1e308, usage: {input_tokens: 9007199254740991, cost_usd: 1e308}}, *a]}`)
	doc, err := ags.Parse("fuzz.agraph.yaml", []byte(graph))
	if err != nil {
		f.Fatal(err)
	}
	workspace := f.TempDir()
	play := func(t *testing.T, s *Script) *ags.Record {
		h, err := harness.New(s.Apply(harness.Options{Workspace: workspace, SimulatedClock: time.Unix(1e9, 0)}))
		if err != nil {
			t.Fatal(err)
		}
		result, err := h.Run(t.Context(), doc, harness.RunOptions{ID: "r"})
		if err != nil {
			t.Fatal(err)
		}
		result.Record.Usage.WallClockSeconds = 0 // a tool call takes real time
		return result.Record
	}
	f.Fuzz(func(t *testing.T, content string) {
		s, err := Parse("s.yaml", []byte(content))
		if err != nil {
			for line := range strings.Lines(err.Error()) {
				if !placed.MatchString(line) {
					t.Errorf("this has no place: %s", line)
				}
			}
			return
		}
		record := play(t, s)
		if u := record.Usage; u.CostUSD < 0 || u.CostUSD > 2 || u.TotalTokens < 0 || u.TotalTokens > 5000 {
			t.Errorf("the run used %+v", u)
		}
		var tree any
		_ = source.Decode("s.yaml", []byte(content), &tree)
		data, _ := json.Marshal(tree)
		twin, err := Parse("s.json", data)
		if err != nil {
			return // JSON spells some large numbers in a way that is refused
		}
		if other := play(t, twin); other.Status != record.Status || other.Usage != record.Usage {
			t.Errorf("as YAML the run ended %s with %+v, and as JSON %s with %+v", record.Status, record.Usage, other.Status, other.Usage)
		}
	})
}
