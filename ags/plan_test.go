package ags_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/ags"
)

func plan(t *testing.T, body string) *ags.Plan {
	t.Helper()
	p, err := parse(t, "g.yaml", graph(body)).Plan()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func same(t *testing.T, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestOrderTakesTheFirstDeclaredReadyNode(t *testing.T) {
	p := plan(t, `entrypoints: [b, a]
	nodes: {z: {TD, depends_on: [a]}, a: {TD}, y: {TD, depends_on: [b]}, b: {TD}}
	edges:
	  - {from: a, to: z, label: again}
	  - {from: a, to: z, kind: on_failure}`)
	same(t, []string{"a", "z", "b", "y"}, p.Order)
	same(t, []ags.Link{
		{From: "a", To: "z", Kind: "sequence", Label: "again"}, {From: "b", To: "y", Kind: "sequence"}, {From: "a", To: "z", Kind: "on_failure"},
	}, p.Scopes[0].Edges)
}

func TestDefaultsMergeKeyByKeyWithinTheirScope(t *testing.T) {
	p := plan(t, `defaults:
	  intelligence: {tier: minimal, level: 1, escalate_to: standard, allow_downgrade: true, hints: [low_cost]}
	  requirements: {tools: [file_read], network: full}
	  failure: {retry: {max_attempts: 3, backoff: none}, on_exhausted: skip}
	  human: [{at: before_start, mode: notify}]
	nodes:
	  a: {TD, intelligence: {tier: advanced, allow_downgrade: false}, requirements: {tools: []}, failure: {retry: {jitter: false}}, human: []}
	  b: {TD, depends_on: [a], type: gate, gate: {mode: approve}}
	  c: {TD, depends_on: [a], type: subgraph, subgraph: {inline: LEAF}}
	  d: {TD, depends_on: [a], x-agsrun-handler: {command: x}}`)
	steps := p.Scopes[0].Steps
	a := steps[0].Node
	same(t, &ags.Intelligence{Tier: "advanced", Hints: []string{"low_cost"}, Extra: ags.Extra{"allow_downgrade": false}}, a.Intelligence)
	same(t, &ags.Requirements{Tools: []ags.Tool{}, Network: "full"}, a.Requirements)
	same(t, &ags.Failure{Retry: &ags.Retry{Jitter: new(false)}, OnExhausted: "skip"}, a.Failure)
	same(t, []int{0, 1}, []int{len(a.Human), len(steps[1].Node.Human)})
	if steps[1].Node.Intelligence != nil || steps[2].Body.Steps[0].Node.Failure != nil || p.Scopes[0].Fragment.Nodes[1].Failure != nil {
		t.Error("defaults reached a gate's intelligence, a body or the nodes as written")
	}
	same(t, map[string]int{"advanced": 1, "standard": 1}, p.Tiers)
}

func TestTotalsGoThroughNesting(t *testing.T) {
	p := plan(t, `subgraphs:
	  f: {entrypoints: [x], nodes: {x: {TD, estimate: {cost_usd: 0.1}, failure: {retry: {max_attempts: 2}}}}}
	nodes:
	  a:
	    {TD, type: loop, failure: {retry: {max_attempts: 3}}, loop: {mode: repeat, max_iterations: 5, body: {entrypoints: [m], nodes: {
	      m: {TD, type: map, map: {over: '[]', as: v, max_items: 7, use: f}}}}}}
	  b: {TD, depends_on: [a], type: subgraph, subgraph: {use: f}, estimate: {cost_usd: 0.2}, failure: {compensation: undo}}
	  c: {TD, depends_on: [a], failure: {compensation: undo}}
	  undo: {TD}
	  never: {TD}`)
	same(t, int64(3*5*7*2+2+1+2), p.WorstCaseExecutions)
	same(t, 0.3, p.EstimatedCostUSD)
	var scopes []string
	for _, s := range p.Scopes {
		scopes = append(scopes, s.Name+"@"+s.Pointer)
	}
	same(t, []string{"@", "a@/nodes/a/loop/body", "f@/subgraphs/f"}, scopes)
	undo, never := p.Scopes[0].Steps[3], p.Scopes[0].Steps[4]
	same(t, []bool{false, true, false, false}, []bool{undo.Reachable, undo.OnCall, never.Reachable, never.OnCall})
}

// fragmentTower has each fragment use the next twice, under different bindings.
func fragmentTower(height int) string {
	var b strings.Builder
	b.WriteString("nodes: {a: {TD, type: map, map: {over: '[]', as: top, max_items: 9, use: f0}}}\nsubgraphs:\n")
	for i := range height {
		use := func(id string) string {
			return fmt.Sprintf("%s: {TD, type: map, map: {over: top, as: %[1]s%d, max_items: 9, use: f%d}}", id, i, i+1)
		}
		fmt.Fprintf(&b, "  f%d: {entrypoints: [l, r], nodes: {%s, %s}}\n", i, use("l"), use("r"))
	}
	return b.String() + fmt.Sprintf("  f%d: LEAF", height)
}

func TestNestedUseIsNotExponential(t *testing.T) {
	p := plan(t, fragmentTower(80))
	same(t, int64(1<<53-1), p.WorstCaseExecutions)
	same(t, 82, len(p.Scopes))

	_, err := parse(t, "g.yaml", graph(fragmentTower(500))).Plan()
	var invalid *ags.InvalidError
	if !errors.As(err, &invalid) || len(invalid.Findings) != 1 || !strings.Contains(err.Error(), "limit of 100") {
		t.Errorf("got %v, want one finding about the limit", err)
	}
}

func TestLevelComesFromFeatures(t *testing.T) {
	for fields, want := range map[string]string{
		`constraints: {max_cost_usd: 1}, instructions: "${{ graph.id }}", failure: {retry: {}, fallback: []}`: "1 ",
		`instructions: "${{ 1 + 1 }}"`:            "2 expression_operators@/nodes/a/instructions",
		`join: any`:                               "2 join_any@/nodes/a/join",
		`human: [{at: on_failure, mode: notify}]`: "2 checkpoint_on_failure@/nodes/a/human/0",
		`type: subgraph, subgraph: {inline: {entrypoints: [x], defaults: {failure: {escalation: {to: human}}}, nodes: {x: {TD}}}}`: "3 " +
			"escalation@/nodes/a/subgraph/inline/defaults/failure/escalation subgraph@/nodes/a",
	} {
		p := plan(t, "nodes: {a: {TD, "+fields+"}}")
		var above []string
		for _, f := range p.Features {
			if f.Level > 1 {
				above = append(above, f.Name+"@"+f.Pointer)
			}
		}
		same(t, want, fmt.Sprintf("%d %s", p.Level, strings.Join(above, " ")))
	}
}

// layers returns a graph in which each node reads the first node and the two
// that it waits for. With a width of 1 it is a chain.
func layers(size, width int) string {
	var b strings.Builder
	b.WriteString("entrypoints: [n0]\nnodes:\n  n0: {TD, outputs: {o: {ANY}}}\n")
	for i := 1; i < size; i++ {
		near, far := max(0, i-width), max(0, i-width-width/2)
		waits := fmt.Sprintf("n%d", near)
		if far != near {
			waits += fmt.Sprintf(", n%d", far)
		}
		fmt.Fprintf(&b, "  n%d: {TD, depends_on: [%s], outputs: {o: {ANY}}, inputs: {", i, waits)
		for k, from := range []int{0, near, far} {
			fmt.Fprintf(&b, "i%d: {ANY, from: nodes.n%d.outputs.o}, ", k, from)
		}
		b.WriteString("}}\n")
	}
	return graph(b.String())
}

func TestALongChainPlans(t *testing.T) {
	p, err := parse(t, "g.yaml", layers(3000, 1)).Plan()
	if err != nil {
		t.Fatal(err)
	}
	same(t, "n2999", p.Order[2999])
}

// BenchmarkValidate is for profiles. The figures in the docs come from bench/.
func BenchmarkValidate(b *testing.B) {
	text := layers(10_000, 100)
	b.ReportAllocs()
	for b.Loop() {
		parse(b, "g.yaml", text).Validate()
	}
}
