package main

import (
	"fmt"
	"strings"
)

// A shape is a way to join n nodes. after returns the nodes that node i depends on.
type shape struct {
	name  string
	after func(i, n int) []int
}

const layerWidth = 20

var (
	chain = shape{"chain", func(i, _ int) []int { return span(max(0, i-1), i) }}
	// fan is one node, then all but the last side by side, then the last.
	fan = shape{"fan", func(i, n int) []int {
		if i == n-1 {
			return span(1, i)
		}
		return span(0, min(i, 1))
	}}
	// In layers, a node depends on two of the layer before.
	layers = shape{"layers", func(i, _ int) []int {
		if i < layerWidth {
			return nil
		}
		first := i - i%layerWidth - layerWidth
		return []int{first + i%layerWidth, first + (i+1)%layerWidth}
	}}
)

func span(from, to int) (all []int) {
	for i := from; i < to; i++ {
		all = append(all, i)
	}
	return all
}

func nodeID(i int) string { return fmt.Sprintf("step_%d", i) }

const header = `ags_version: "1.0"
kind: AgenticGraph
id: bench/%s
title: A generated graph
objective: Give a validator or a harness a known amount of work.
requires_conformance: 3
`

// graph returns a graph of n nodes as YAML. body gives the fields of node i, other
// than title, description and depends_on, as lines with no indentation.
func (s shape) graph(n int, body func(i int, after []int) string) string {
	return fmt.Sprintf(header, s.name) + s.scope(n, body)
}

// scope returns the entrypoints and the nodes of a graph or a fragment.
func (s shape) scope(n int, body func(i int, after []int) string) string {
	var entrypoints []int
	var nodes strings.Builder
	for i := range n {
		fmt.Fprintf(&nodes, "  %s:\n    title: Step %d\n    description: Revise part %d of the report, and count its words.\n", nodeID(i), i, i)
		after := s.after(i, n)
		if len(after) == 0 {
			entrypoints = append(entrypoints, i)
		} else {
			fmt.Fprintf(&nodes, "    depends_on: %s\n", idList(after))
		}
		nodes.WriteString(indent(body(i, after), 4))
	}
	return fmt.Sprintf("entrypoints: %s\nnodes:\n%s", idList(entrypoints), &nodes)
}

func idList(nodes []int) string {
	ids := make([]string, len(nodes))
	for k, i := range nodes {
		ids[k] = nodeID(i)
	}
	return "[" + strings.Join(ids, ", ") + "]"
}

func indent(lines string, spaces int) string {
	var out strings.Builder
	for line := range strings.Lines(lines) {
		out.WriteString(strings.Repeat(" ", spaces) + line)
	}
	return out.String()
}

// task is the body of a node as people write one: a tier, an input from the node
// before, an output, and a criterion. No two nodes have the same criterion.
func task(i int, after []int) string {
	source := "value: 0"
	if len(after) > 0 {
		source = fmt.Sprintf("from: nodes.%s.outputs.words", nodeID(after[0]))
	}
	return fmt.Sprintf(`intelligence: {tier: standard}
inputs:
  so_far: {type: integer, description: The words so far., %s}
outputs:
  words: {type: integer, description: The words with this part.}
success:
  criteria:
    - id: grew
      kind: expression
      description: The report grew, within bounds.
      expr: self.outputs.words > self.inputs.so_far && self.outputs.words <= %d
`, source, 500*(i+1))
}

// nestedMaps returns a graph of about n nodes: a chain of maps, each of whose
// bodies is a map over a chain of eight tasks.
func nestedMaps(n int) string {
	over := func(item, body string) string {
		return "type: map\nmap:\n" + indent(fmt.Sprintf("over: '[1, 2, 3]'\nas: %s\nmax_items: 3\nbody:\n%s", item, indent(body, 2)), 2)
	}
	inner := chain.scope(1, func(int, []int) string { return over("section", chain.scope(8, task)) })
	return chain.graph(n/10, func(int, []int) string { return over("chapter", inner) })
}
