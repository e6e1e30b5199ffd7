package harness_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
)

// BenchmarkRun shows whether the cost of a node stays the same as a graph grows.
func BenchmarkRun(b *testing.B) {
	idle := agentFunc(func(context.Context, *harness.Task) (map[string]any, error) { return nil, nil })
	for _, size := range []int{1000, 10000} {
		var chain strings.Builder
		chain.WriteString("entrypoints: [n0]\nnodes:\n  n0: {title: t, description: d}\n")
		for i := 1; i < size; i++ {
			fmt.Fprintf(&chain, "  n%d: {title: t, description: d, depends_on: [n%d]}\n", i, i-1)
		}
		wide := fmt.Sprintf(`
context: {items: [%s]}
constraints: {max_parallel_nodes: 1000}
entrypoints: [each]
nodes:
  each:
    type: map
    title: t
    description: d
    map: {over: context.items, as: it, max_items: 10000, max_parallel: 1000, body: {entrypoints: [a], nodes: {a: {title: t, description: d}}}}
`, strings.Repeat("1,", size))
		for _, shape := range []struct{ name, body string }{{"chain", chain.String()}, {"map", wide}} {
			b.Run(fmt.Sprint(shape.name, size), func(b *testing.B) {
				graph := parse(shape.body)
				graph.Validate()
				for b.Loop() {
					result := must(must(harness.New(harness.Options{Agent: idle})).Run(b.Context(), graph, harness.RunOptions{}))
					if result.Record.Usage.NodeExecutions != size {
						b.Fatal(result.Record.Reason)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*size), "µs/node")
			})
		}
	}
}
