package dag

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Reach is a plain search, so it serves as the measure of the rest.
func TestRandomGraphs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		g := make(Graph, 1+random.IntN(200))
		for range random.IntN(2 * len(g)) {
			if u, v := random.IntN(len(g)), random.IntN(len(g)); round%2 == 0 || u > v {
				g.Add(u, v)
			}
		}
		var queries []Query
		var want []bool
		for u := range g {
			for v, reached := range g.Reach([]int{u}) {
				if random.IntN(1+round) == 0 {
					queries, want = append(queries, Query{u, v}), append(want, reached)
				}
			}
		}
		if !slices.Equal(want, g.Leads(queries)) {
			t.Fatalf("wrong answers in %v", g)
		}
		component, _ := g.Components()
		cycles := g.Cycles(component)
		if (len(cycles) == 0) != (len(g.Order()) == len(g)) {
			t.Fatalf("the order and the cycles %v disagree in %v", cycles, g)
		}
		for _, cycle := range cycles {
			for i, u := range cycle {
				if !slices.Contains(g[u], cycle[(i+1)%len(cycle)]) {
					t.Fatalf("%v is no cycle of %v", cycle, g)
				}
			}
		}
	}
}
