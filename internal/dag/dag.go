// Package dag has the graph algorithms that validation and planning need. None
// of them recurses, or keeps a set for each vertex.
package dag

import (
	"container/heap"
	"slices"
)

// A Graph lists the successors of each vertex. It may have cycles.
type Graph [][]int

// Add adds an edge.
func (g Graph) Add(from, to int) { g[from] = append(g[from], to) }

// Order sorts the vertices so that edges point forward, always taking the
// lowest one that can come next. It leaves out those on or behind a cycle.
func (g Graph) Order() []int {
	waiting := make([]int, len(g))
	for _, successors := range g {
		for _, v := range successors {
			waiting[v]++
		}
	}
	var ready minHeap
	for v, n := range waiting {
		if n == 0 {
			ready = append(ready, v) // ascending, and so a heap
		}
	}
	order := make([]int, 0, len(g))
	for len(ready) > 0 {
		u := heap.Pop(&ready).(int)
		order = append(order, u)
		for _, v := range g[u] {
			if waiting[v]--; waiting[v] == 0 {
				heap.Push(&ready, v)
			}
		}
	}
	return order
}

// Reach marks the given vertices and all that they lead to.
func (g Graph) Reach(from []int) []bool {
	reached := make([]bool, len(g))
	for todo := slices.Clone(from); len(todo) > 0; {
		u := todo[len(todo)-1]
		if todo = todo[:len(todo)-1]; !reached[u] {
			reached[u] = true
			todo = append(todo, g[u]...)
		}
	}
	return reached
}

// Components numbers the strongly connected components so that no edge leads to
// a lower number, and returns each vertex's number and the vertices in that order.
func (g Graph) Components() (component, sorted []int) {
	reversed := make(Graph, len(g))
	for u, successors := range g {
		for _, v := range successors {
			reversed.Add(v, u)
		}
	}
	component = slices.Repeat([]int{-1}, len(g))
	count := 0
	for _, root := range slices.Backward(g.postorder()) {
		if component[root] >= 0 {
			continue
		}
		component[root], sorted = count, append(sorted, root)
		for i := len(sorted) - 1; i < len(sorted); i++ {
			for _, v := range reversed[sorted[i]] {
				if component[v] < 0 {
					component[v], sorted = count, append(sorted, v)
				}
			}
		}
		count++
	}
	return component, sorted
}

func (g Graph) postorder() []int {
	seen, next := make([]bool, len(g)), make([]int, len(g))
	var order, stack []int
	for root := range g {
		if !seen[root] {
			seen[root], stack = true, append(stack, root)
		}
		for len(stack) > 0 {
			u := stack[len(stack)-1]
			if next[u] == len(g[u]) {
				order, stack = append(order, u), stack[:len(stack)-1]
				continue
			}
			if v := g[u][next[u]]; !seen[v] {
				seen[v], stack = true, append(stack, v)
			}
			next[u]++
		}
	}
	return order
}

// Cycles returns one cycle for each component that has any: the shortest one
// through its lowest vertex, which comes first.
func (g Graph) Cycles(component []int) [][]int {
	var cycles [][]int
	searched := make([]bool, len(g))
	parent := slices.Repeat([]int{-1}, len(g))
	for start := range g {
		if searched[component[start]] {
			continue
		}
		searched[component[start]] = true
		for queue := []int{start}; len(queue) > 0 && parent[start] < 0; queue = queue[1:] {
			for _, v := range g[queue[0]] {
				if component[v] == component[start] && parent[v] < 0 {
					parent[v], queue = queue[0], append(queue, v)
				}
			}
		}
		if parent[start] < 0 {
			continue
		}
		var cycle []int
		for v := parent[start]; v != start; v = parent[v] {
			cycle = append(cycle, v)
		}
		cycle = append(cycle, start)
		slices.Reverse(cycle)
		cycles = append(cycles, cycle)
	}
	return cycles
}

// A Query asks whether From is To, or leads to it.
type Query struct{ From, To int }

// Leads answers many queries at once. Each pass over the graph serves 64
// sources, with one word for each vertex, and covers only the stretch between
// those sources and their furthest target.
func (g Graph) Leads(queries []Query) []bool {
	component, sorted := g.Components()
	condensed, asked := make(Graph, len(g)), make([][]int, len(g))
	for _, u := range sorted {
		for _, v := range g[u] {
			condensed.Add(component[u], component[v])
		}
	}
	for i, q := range queries {
		asked[component[q.From]] = append(asked[component[q.From]], i)
	}
	var sources []int
	for c := range asked {
		if len(asked[c]) > 0 {
			sources = append(sources, c)
		}
	}
	answers, words := make([]bool, len(queries)), make([]uint64, len(g))
	for batch := range slices.Chunk(sources, 64) {
		first, last := batch[0], batch[len(batch)-1]
		for bit, c := range batch {
			words[c] = 1 << bit
			for _, i := range asked[c] {
				last = max(last, component[queries[i].To])
			}
		}
		for u := first; u <= last; u++ {
			for _, v := range condensed[u] {
				if v <= last {
					words[v] |= words[u]
				}
			}
		}
		for bit, c := range batch {
			for _, i := range asked[c] {
				answers[i] = words[component[queries[i].To]]&(1<<bit) != 0
			}
		}
		clear(words[first : last+1])
	}
	return answers
}

type minHeap []int

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i] < h[j] }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(v any)        { *h = append(*h, v.(int)) }
func (h *minHeap) Pop() any {
	v := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return v
}
