package draw

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
)

var profile = []engine.Model{
	{Tier: "standard", Name: "middling", ContextTokens: 1000, Price: &engine.Price{Input: 2, Output: 10}},
	{Tier: "advanced", Name: "clever", ContextTokens: 9000, Price: &engine.Price{Input: 5, Output: 30}},
}

// planOf plans a graph that starts at a. TD stands for a title and a description.
func planOf(t testing.TB, body string) *ags.Plan {
	t.Helper()
	body = strings.NewReplacer("TD", "title: T, description: d", "\n\t", "\n",
		"JUDGE", "success: {summary: s, criteria: [{id: j, kind: llm_judge, description: d, rubric: r}]}").Replace(body)
	doc, err := ags.Parse("g.yaml", []byte("ags_version: '1.0'\nkind: AgenticGraph\nid: g\ntitle: G\nobjective: o\nrequires_conformance: 3\nentrypoints: [a]\n"+body))
	if err != nil {
		t.Fatal(err)
	}
	plan, err := doc.Plan()
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func reviewOf(t testing.TB, body string) *Review {
	t.Helper()
	return NewReview(planOf(t, body), Options{Models: profile})
}

func forms(r *Review) map[string]func(io.Writer) error {
	return map[string]func(io.Writer) error{
		"text": r.WriteText, "json": r.WriteJSON, "mermaid": r.WriteMermaid, "dot": r.WriteDOT, "svg": r.WriteSVG, "html": r.WriteHTML,
	}
}

func written(t testing.TB, write func(io.Writer) error) string {
	t.Helper()
	var b bytes.Buffer
	if err := write(&b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func same(t *testing.T, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestWorstCaseCost(t *testing.T) {
	const capped = "{entrypoints: [x], nodes: {x: {TD, constraints: {max_cost_usd: 0.1}}}}"
	for body, want := range map[string]string{
		"nodes: {a: {TD}}": "unbounded",
		"nodes: {a: {TD, x-agsrun-handler: {command: x}}}":                                          "$0.00",
		"nodes: {a: {TD, x-agsrun-handler: {command: x}, JUDGE}}":                                   "unbounded",
		"nodes: {a: {TD, constraints: {max_cost_usd: 2}, failure: {retry: {max_attempts: 3}}}}":     "$2.00",
		"nodes: {a: {TD, constraints: {max_cost_usd: 2}}, never: {TD}}":                             "$2.00",
		"nodes: {a: {TD, constraints: {max_cost_usd: 2}, failure: {compensation: u}}, u: {TD}}":     "unbounded",
		"nodes: {a: {TD, constraints: {max_cost_usd: 2}}}\nJUDGE":                                   "unbounded",
		"nodes: {a: {TD}}\nconstraints: {max_cost_usd: 7}":                                          "$7.00",
		"nodes: {a: {TD}}\nconstraints: {max_total_tokens: 100000}":                                 "$1.00",
		"nodes: {a: {TD, constraints: {max_output_tokens: 1000}}}":                                  "unbounded",
		"nodes: {a: {TD, constraints: {max_input_tokens: 4000, max_output_tokens: 1000}}}":          "$0.05",
		"nodes: {a: {TD, intelligence: {tier: frontier}, constraints: {max_total_tokens: 1000}}}":   "unbounded",
		"nodes: {a: {TD, type: subgraph, subgraph: {ref: {uri: 'https://example.com/g.yaml'}}}}":    "unbounded",
		"nodes: {a: {TD, type: map, map: {over: '[]', as: v, max_items: 7, body: " + capped + "}}}": "$0.70",

		"nodes: {a: {TD, constraints: {max_total_tokens: 100000}, failure: {retry: {max_attempts: 2, escalate_intelligence: true}}}}":      "$3.00",
		"nodes: {a: {TD, type: loop, failure: {retry: {max_attempts: 2}}, loop: {mode: repeat, max_iterations: 3, body: " + capped + "}}}": "$0.60",
		"nodes: {a: {TD, type: loop, constraints: {max_cost_usd: 0.25}, loop: {mode: repeat, max_iterations: 3, body: " + capped + "}}}":   "$0.25",
	} {
		if got := reviewOf(t, body).WorstCost.String(); got != want {
			t.Errorf("%s: got %s, want %s", body, got, want)
		}
	}
}

func TestCriticalPath(t *testing.T) {
	const fork = "a: {TD}, b: {TD, depends_on: [a]}, c: {TD, depends_on: [b]}, "
	for nodes, want := range map[string]string{
		fork + "d: {TD, depends_on: [a]}}":                                    "a b c",
		fork + "d: {TD, depends_on: [a], estimate: {wall_clock_seconds: 5}}}": "a d",
		fork + "d: {TD, depends_on: [b], estimate: {cost_usd: 1}}}":           "a b d",
		fork + "d: {TD, estimate: {wall_clock_seconds: 5}}}":                  "a b c",
		fork + "d: {TD}}\nedges: [{from: c, to: d, kind: on_failure}]":        "a b c",
		fork + "d: {TD, depends_on: [a], type: subgraph, subgraph: {inline: {entrypoints: [x], nodes: {x: {TD, estimate: {wall_clock_seconds: 1}}}}}}}": "a d",
	} {
		same(t, want, strings.Join(reviewOf(t, "nodes: {"+nodes).CriticalPath, " "))
	}
}

func TestRouting(t *testing.T) {
	for intelligence, want := range map[string]string{
		"{tier: minimal}": "minimal → middling",
		"{tier: standard, min_context_tokens: 5000}": "standard → clever",
		"{tier: frontier}":                           "frontier → no model",
		"{tier: frontier, allow_downgrade: true}":    "frontier → clever",
	} {
		same(t, want, reviewOf(t, "nodes: {a: {TD, intelligence: "+intelligence+"}}").Scopes[0].Nodes[0].route())
	}
	same(t, "standard", NewReview(planOf(t, "nodes: {a: {TD}}"), Options{}).Scopes[0].Nodes[0].route())
}

func TestAGateShowsAttemptsOnlyIfItHasCriteria(t *testing.T) {
	const gate = "TD, depends_on: [a], type: gate, gate: {mode: approve}"
	r := reviewOf(t, "defaults: {failure: {retry: {max_attempts: 2}}}\nnodes: {a: {TD}, b: {"+gate+"}, c: {"+gate+", JUDGE}}")
	for _, n := range r.Scopes[0].Nodes {
		same(t, n.ID != "b", slices.Contains(n.traits(), "up to 2 attempts"))
	}
}

func TestAsks(t *testing.T) {
	r := reviewOf(t, `secrets: [{name: token, description: d}]
	attachments: [{name: spec, description: d, uri: "https://example.com/spec"}]
	success: {summary: s, criteria: [{id: c, kind: command, description: d, run: make check}]}
	nodes:
	  a:
	    {TD, outputs: {o: {type: text, description: d, path_hint: ./o.txt}}, requirements: {
	      tools: [shell_exec], secrets: [token], network: restricted, workspace: read_write,
	      permissions: ["fs:read:**", "fs:write", "fs:delete:tmp/*", "git:push", "shell:exec:go *", "net:fetch:example.com", "custom:launch"]}}
	  b: {TD, depends_on: [a], type: subgraph, subgraph: {inline: {entrypoints: [x], nodes: {
	    x: {TD, x-agsrun-handler: {http: tracker, path: /issues}, requirements: {permissions: ["git:push"]}}}}}}`)
	var got []string
	for _, a := range r.Asks {
		got = append(got, fmt.Sprint(a.Kind, " ", a.Thing(), " ", a.Nodes))
	}
	same(t, []string{
		"write any file [a]", "write tmp/* [a]", "write git:push [a b.x]", "run go * [a]", "fetch example.com [a]", "use custom:launch [a]",
		"write o.txt [a]", "fetch any address [a @graph]", "use token [a]", "fetch GET /issues on the connection tracker [b.x]",
		"run make check [@graph]", "fetch https://example.com/spec [@graph]",
	}, got)
}

func TestEveryFormShowsEverything(t *testing.T) {
	r := reviewOf(t, `constraints: {max_cost_usd: 9.75}
	nodes:
	  a: {title: Pick a way, description: d, type: decision, intelligence: {tier: advanced}, estimate: {cost_usd: 1.25},
	    decision: {question: q, branches: [{label: quick, description: d}, {label: careful, description: d}]}}
	  sign_off: {title: Sign it off, description: d, type: gate, gate: {mode: approve}}
	  outer: {title: Each of them, description: d, type: map, map: {over: "[]", as: v, max_items: 4, body: {entrypoints: [inner], nodes: {
	    inner: {title: One of them, description: d, requirements: {workspace: read_write, network: restricted,
	      permissions: ["fs:write:out/a", "shell:exec:make all", "net:fetch:example.org"]}}}}}}
	edges:
	  - {from: a, to: sign_off, kind: conditional, when: 'nodes.a.outputs.decision == "careful"', label: slow lane}
	  - {from: a, to: outer, kind: conditional, when: 'nodes.a.outputs.decision == "quick"'}
	  - {from: sign_off, to: outer}`)
	for name, write := range forms(r) {
		out := written(t, write)
		wanted := []string{
			"Pick a way", "sign_off", "Sign it off", "gate", "outer", "Each of them", "inner", "One of them", "quick", "careful", "slow lane",
			"advanced", "clever", "standard", "middling", "1.25", "9.75", "out/a", "make all", "example.org",
		}
		if name != "json" {
			wanted = append(wanted, "a → sign_off → outer")
		}
		for _, want := range wanted {
			if !strings.Contains(out, want) {
				t.Errorf("%s lacks %q", name, want)
			}
		}
	}
}

func TestJSONKeepsThePlansMembers(t *testing.T) {
	r := reviewOf(t, "nodes: {a: {TD}, b: {TD, depends_on: [a], type: subgraph, subgraph: {inline: {entrypoints: [x], nodes: {x: {TD}}}}}}")
	out := []byte(written(t, r.WriteJSON))
	var read ags.Plan
	if err := json.Unmarshal(out, &read); err != nil {
		t.Fatal(err)
	}
	want, _ := json.Marshal(r.Plan)
	got, _ := json.Marshal(read)
	same(t, string(want), string(got))
	if !bytes.Contains(out, []byte(`"worst_case_cost_usd": null`)) {
		t.Error("no bound is not null")
	}
}

func TestHugeFiguresStayReadable(t *testing.T) {
	const huge = "estimate: {cost_usd: 1.7e308, wall_clock_seconds: 1.7e308}, constraints: {max_cost_usd: 1.7e308}"
	for name, write := range forms(reviewOf(t, "nodes: {a: {TD, "+huge+"}, b: {TD, depends_on: [a], "+huge+"}}")) {
		if out := written(t, write); strings.Contains(out, "+Inf") || strings.Contains(out, "NaN") {
			t.Errorf("%s: %s", name, out)
		}
	}
}
