package ags_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// A world is one way that a run can go: the label that n0 takes, and two params.
type world struct {
	label string
	p, q  bool
}

type guard struct {
	text  string
	holds func(world) bool
}

var guards = []guard{
	{"nodes.n0.decision == 'l'", func(w world) bool { return w.label == "l" }},
	{"nodes.n0.decision == 'r'", func(w world) bool { return w.label == "r" }},
	{"nodes.n0.decision != 'l'", func(w world) bool { return w.label != "l" }},
	{"nodes.n0.decision in ['l', 'm']", func(w world) bool { return w.label != "r" }},
	{"params.p", func(w world) bool { return w.p }},
	{"!params.p", func(w world) bool { return !w.p }},
	{"params.q && nodes.n0.decision == 'm'", func(w world) bool { return w.q && w.label == "m" }},
}

// A drawnNode is a node of a random graph. Its edges all come from earlier nodes.
type drawnNode struct {
	from   []int
	guards []*guard
	needed int
	reads  int
}

func drawGraph(r *rand.Rand) ([]drawnNode, string) {
	nodes, edges := make([]drawnNode, 7), "edges:\n"
	text := inParallel + `entrypoints: [n0]
	params: {p: {ANY}, q: {ANY}}
	nodes:
	  n0: {TD, type: decision, outputs: {o: {ANY}}, decision: {branches: [{label: l, description: D}, {label: r, description: D}, {label: m, description: D}]}}
	`
	for i := 1; i < len(nodes); i++ {
		n := &nodes[i]
		n.from = r.Perm(i)[:min(i, 1+r.IntN(3))]
		n.needed, n.reads = 1+r.IntN(len(n.from)), n.from[0]
		if earlier := nodes[n.reads].from; earlier != nil && r.IntN(2) == 0 {
			n.reads = earlier[0]
		}
		for _, from := range n.from {
			var g *guard
			kind := "sequence"
			if r.IntN(2) == 0 {
				g = &guards[r.IntN(len(guards))]
				kind = fmt.Sprintf("conditional, when: %q", g.text)
			}
			n.guards, edges = append(n.guards, g), edges+fmt.Sprintf("  - {from: n%d, to: n%d, kind: %s}\n", from, i, kind)
		}
		text += fmt.Sprintf("  n%d: {%s, join: n_of, join_count: %d, outputs: {o: {ANY}}, inputs: {i: {ANY, from: nodes.n%d.outputs.o}}}\n", i, writer("x"), n.needed, n.reads)
	}
	return nodes, graph(text + edges)
}

// happens reports whether there is a world in which the nodes that run pass a test.
func happens(nodes []drawnNode, test func(runs []bool) bool) bool {
	for k := range 12 {
		w, runs := world{"lrm"[k%3:][:1], k/3%2 == 0, k/6 == 0}, make([]bool, len(nodes))
		for i, n := range nodes {
			active := 0
			for j, from := range n.from {
				if runs[from] && (n.guards[j] == nil || n.guards[j].holds(w)) {
					active++
				}
			}
			runs[i] = active >= n.needed
		}
		if test(runs) {
			return true
		}
	}
	return false
}

func TestLintsOfBranchesRaiseNoFalseAlarm(t *testing.T) {
	r, named, seen := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`"n(\d)"`), map[string]int{}
	for range 120 {
		nodes, text := drawGraph(r)
		for _, f := range parse(t, "g.yaml", text).Validate() {
			if f.Severity == "error" {
				t.Fatal(f)
			}
			if !strings.HasPrefix(f.Code, "LN") {
				continue
			}
			ids := named.FindAllStringSubmatch(f.Message, -1)
			first, last := ids[0][1][0]-'0', ids[len(ids)-1][1][0]-'0'
			if seen[f.Code]++; !map[string]bool{
				"LN004": !happens(nodes, func(runs []bool) bool { return runs[first] }),
				"LN010": happens(nodes, func(runs []bool) bool { return !runs[first] && runs[last] }),
				"LN013": happens(nodes, func(runs []bool) bool { return runs[first] && runs[last] }),
			}[f.Code] {
				t.Fatalf("%v\n%s", f, text)
			}
		}
	}
	if len(seen) != 3 {
		t.Errorf("the graphs drew only %v", seen)
	}
}
