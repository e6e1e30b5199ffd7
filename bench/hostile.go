package main

import (
	"fmt"
	"strings"
)

// A hostile case is a graph made to cost as much as it can.
type hostile struct {
	name string
	// says is a part of the refusal, or "" for a graph that is within the limits.
	says  string
	files func() map[string]string // the graph's name starts with "g."
}

// repeat writes format n times. In it # stands for the count so far, and #+ for the next.
func repeat(n int, format string) string {
	if !strings.Contains(format, "#") {
		return strings.Repeat(format, n)
	}
	format = strings.NewReplacer("#+", "%[2]d", "#", "%[1]d").Replace(format)
	var out strings.Builder
	for i := range n {
		fmt.Fprintf(&out, format, i, i+1)
	}
	return out.String()
}

// oneNode returns a graph whose node a has some more fields. More nodes, or more
// fields of the graph, may follow it.
func oneNode(fields string) string {
	return fmt.Sprintf(header, "hostile") + "entrypoints: [a]\nnodes:\n  a: {title: A, description: A, " + fields + "}\n"
}

func yamlFile(text func() string) func() map[string]string {
	return func() map[string]string { return map[string]string{"g.yaml": text()} }
}

func jsonFile(extension func() string) func() map[string]string {
	return func() map[string]string {
		return map[string]string{"g.json": `{"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "G", "objective": "G",
			"entrypoints": ["a"], "nodes": {"a": {"title": "A", "description": "A"}}, "x-data": ` + extension() + "}"}
	}
}

func aliases(levels, width int, leaf string) string {
	return oneNode("") + "x-0: &a0 " + leaf + "\n" + repeat(levels, "x-#+: &a#+ ["+strings.Repeat("*a#, ", width)+"]\n")
}

func criterion(fields string) string {
	return "success: {criteria: [{id: c, description: C, " + fields + "}]}"
}

func sums(count int) string {
	return oneNode("inputs: {"+repeat(count, "i#: {type: number, description: I, from: '# "+strings.Repeat("+params.n", 7000)+"'}, ")+"}") +
		"params: {n: {type: number, description: N}}\n"
}

func schema(text string) string {
	return oneNode("outputs: {o: {type: json, description: O, schema: " + text + "}}")
}

// doubling returns fragments that each run the next one twice, 1,000 times over.
func doubling(levels int) string {
	const loop = "{title: L, description: L, type: loop, loop: {mode: repeat, max_iterations: 1000, use: f#+}}"
	return oneNode("type: subgraph, subgraph: {use: f0}") + "subgraphs:\n" +
		repeat(levels, "  f#: {entrypoints: [a, b], nodes: {a: "+loop+", b: "+loop+"}}\n") +
		fmt.Sprintf("  f%d: {entrypoints: [a], nodes: {a: {title: A, description: A}}}\n", levels)
}

func inheriting(nodes, keys int) string {
	return oneNode("") + repeat(nodes, "  n#: {title: N, description: N, depends_on: [a], constraints: {seed: 1}}\n") +
		"defaults: {constraints: {" + repeat(keys, "x-#: 0, ") + "}}\n"
}

func refTo(uri string) string { return "type: subgraph, subgraph: {ref: {uri: " + uri + "}}" }

// referring returns a graph that refers to so many copies of a child.
func referring(count int, child string) map[string]string {
	files := map[string]string{"g.yaml": oneNode("") + repeat(count, "  n#: {title: N, description: N, depends_on: [a], "+refTo("c#.yaml")+"}\n")}
	for i := range count {
		files[fmt.Sprintf("c%d.yaml", i)] = child
	}
	return files
}

const mebibyte = 1 << 20

var hostiles = []hostile{
	{"A file of 17 MiB", "limit of 16 MiB", yamlFile(func() string { return oneNode("instructions: " + repeat(17*mebibyte, "x")) })},
	{"A million open brackets", "limit of 200 levels", yamlFile(func() string { return repeat(1e6, "[") })},
	{"A million open brackets, in JSON", "limit of 200 levels", jsonFile(func() string { return repeat(1e6, "[") })},
	{"Five million empty lists", "limit of 2000000 values", yamlFile(func() string { return "[" + repeat(50_000, repeat(100, "[")+repeat(100, "]")+",") + "]" })},
	{"Five million numbers, in JSON", "limit of 2000000 values", jsonFile(func() string { return "[" + repeat(5e6, "0,") + "0]" })},
	{"Aliases for a billion values", "limit of 2000000 values", yamlFile(func() string { return aliases(9, 10, "x") })},
	{"Aliases for a terabyte of text", "limit of 64 MiB", yamlFile(func() string { return aliases(2, 1000, repeat(mebibyte, "x")) })},
	{"A key of 1 MiB", "limit of 8 KiB", jsonFile(func() string { return `{"` + repeat(mebibyte, "k") + `": 0}` })},
	{"300,000 unknown keys", "limit of 100000 findings", yamlFile(func() string { return oneNode("") + repeat(300_000, "k#: 0\n") })},
	{"A million wrong items", "limit of 100000 findings", yamlFile(func() string {
		return oneNode("") + "x-a: &a [" + repeat(1000, "0, ") + "]\nauthors: *a\nsubgraphs: {" + repeat(999, "f#: {edges: *a}, ") + "}"
	})},
	{"An expression of 1 MiB", "limit is 65536", yamlFile(func() string { return oneNode("when: " + repeat(mebibyte/2, "1+") + "1") })},
	{"30,000 nested parentheses", "100 deep", yamlFile(func() string { return oneNode("when: " + repeat(30_000, "(") + "1" + repeat(30_000, ")")) })},
	{"100 sums of 7,000 terms", "limit of 1000000 tokens", yamlFile(func() string { return sums(100) })},
	{"A template with 600,000 holes", "limit of 1000000 tokens", yamlFile(func() string { return oneNode("instructions: '" + repeat(600_000, "${{a}}") + "'") })},
	{"A pattern of a million parts", "limit of 50000 parts", yamlFile(func() string {
		return oneNode(criterion("kind: regex, target: self.id, pattern: '" + repeat(1000, "a{1000}") + "'"))
	})},
	{"Such patterns in a schema", "50000 parts", yamlFile(func() string {
		return schema("{allOf: [" + repeat(1000, "{pattern: '#"+repeat(40, "a{1000}")+"'}, ") + "]}")
	})},
	{"A schema of 50,000 subschemas", "limit of 3000 mappings", yamlFile(func() string { return schema("{allOf: [" + repeat(50_000, "{}, ") + "]}") })},
	{"A schema that doubles 40 times", "10000 subschemas", yamlFile(func() string {
		return schema("{$ref: \"\\x23/$defs/d0\", $defs: {" + repeat(40, `d#: {allOf: [{$ref: "\x23/$defs/d#+"}, {$ref: "\x23/$defs/d#+"}]}, `) + "d40: {}}}")
	})},
	{"Fragments that double 200 times", "limit of 100", yamlFile(func() string { return doubling(200) })},
	{"5,000 nodes that inherit 20,000 keys", "limit of 2000000 steps", yamlFile(func() string { return inheriting(5000, 20_000) })},
	{"Refs to 1,020 documents", "limit of 1000 documents", func() map[string]string { return referring(1020, oneNode("")) }},
	{"Refs to 20 million values", "limit of 2000000 values", func() map[string]string { return referring(20, aliases(2, 1000, "x")) }},

	{"16 MiB of ordinary nodes", "", yamlFile(func() string {
		return layers.graph(20_000, func(i int, after []int) string { return task(i, after) + "rationale: " + repeat(220, "x") + "\n" })
	})},
	{"2 million values and 60 MiB of text", "", yamlFile(func() string {
		return aliases(1, 51, repeat(mebibyte, "x")) + "x-data:\n" + repeat(999_000, " k#: v\n")
	})},
	{"2 million values, in JSON", "", jsonFile(func() string { return "[" + repeat(660_000, `{"k":0},`) + "0]" })},
	{"Aliases for 64 MiB of control characters", "", yamlFile(func() string { return aliases(1, 9, `"`+repeat(mebibyte, `\0`)+`"`) })},
	{"A million tokens", "", yamlFile(func() string { return sums(35) })},
	{"A template with 490,000 holes", "", yamlFile(func() string { return oneNode("instructions: '" + repeat(490_000, "${{1}}") + "'") })},
	{"Fragments that double 99 times", "", yamlFile(func() string { return doubling(99) })},
	{"5,000 nodes that inherit 390 keys", "", yamlFile(func() string { return inheriting(5000, 390) })},
	{"120,000 small nodes", "", yamlFile(func() string {
		return oneNode("") + repeat(120_000, "  n#: {title: N, description: N, depends_on: [a]}\n")
	})},
	{"Refs to 999 documents", "", func() map[string]string { return referring(999, oneNode("")+"x-data: ["+repeat(950, "0, ")+"]") }},
}
