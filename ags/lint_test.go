package ags_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
)

// fork has the decision a, with the labels l, r and m. The nodes b and c are behind
// the two guards, in which $D stands for the decision. more are further nodes and edges.
func fork(toB, toC, more string) string {
	nodes, edges, _ := strings.Cut(more, "EDGES")
	return strings.NewReplacer("$D", "nodes.a.decision", "FROM_B", "from: nodes.b.outputs.o").Replace(`params: {p: {ANY}, q: {ANY}}
	nodes:
	  a: {TD, type: decision, decision: {branches: [{label: l, description: D}, {label: r, description: D}, {label: m, description: D}]}}
	  b: {TD, outputs: {o: {ANY}}}
	  c: {TD}
	  ` + nodes + `
	outputs: {o: {ANY, from: nodes.b.outputs.o}}
	edges:
	  - {from: a, to: b, kind: conditional, when: "` + toB + `"}
	  - {from: a, to: c, kind: conditional, when: "` + toC + `"}
	  ` + edges)
}

const (
	left, right = "$D == 'l'", "$D == 'r'"
	joinAll     = "d: {TD, depends_on: [b, c]}"
	deadJoin    = "«LN004 d»: {TD, depends_on: [b, c]}"
	joinAny     = "d: {TD, depends_on: [b, c], join: any}\n  "
	readsB      = "inputs: {i: {ANY, FROM_B}}"
	missesB     = "inputs: {i: {ANY, from: «LN010 nodes.b.outputs.o»}}"
	rescued     = "nodes: {a: {TD}, b: {TD, depends_on: [a]}, c: {TD}, %s}\nedges: [{from: a, to: c, kind: on_failure}]"
)

var branchCases = map[string]string{
	`two labels|"a" decides "l" and that "a" decides "r"`: fork(left, right, deadJoin+"\n  e: {TD, depends_on: [d, c]}"),
	"a label and its denial":                              fork("'l' == $D", "$D != 'l'", deadJoin),
	"lists of labels, in other spellings":                 fork("output('a', 'decision') in ['l', 'm'] and params.p", "self.outputs.decision == 'r'", deadJoin),
	"a test and its opposite":                             fork("len(params.p) > 3", "len( params.p )<=3", deadJoin),
	"a flag and its denial":                               fork("params.p", "not (params.p or params.q)", deadJoin),
	"a when against its edge":                             fork(left, right, `«LN004 d»: {TD, depends_on: [b], when: "$D == 'r'"}`),
	"n_of that needs every edge":                          fork(left, right, "«LN004 d»: {TD, depends_on: [b, c], join: n_of, join_count: 2}"),
	"a third branch after two rejoin":                     fork(left, right, joinAny+`«LN004 e»: {TD, depends_on: [d]}EDGES- {from: a, to: e, kind: conditional, when: "$D == 'm'"}`),
	"success and failure":                                 fmt.Sprintf(rescued, deadJoin),
	"success and failure under continue":                  fmt.Sprintf(rescued, joinAll) + "\npolicy: {on_node_failure: continue}",
	"lists that overlap":                                  fork("$D in ['l', 'm']", "$D != 'l'", joinAll),
	"a label or something else":                           fork(left+" || params.p", right, joinAll),
	"a denied conjunction":                                fork("params.p", "!(params.p && params.q)", joinAll),
	"tests that can both pass":                            fork("params.p >= 3", "params.p <= 3", joinAll),
	"self at two nodes": `nodes: {a: {TD}, b: {TD}, c: {TD}}
	edges: [{from: a, to: b, kind: conditional, when: self.attempt == 1}, {from: b, to: c, kind: conditional, when: self.attempt == 2}]`,
	"a join that is also called": fork(left, right, joinAll+"\n  e: {TD, depends_on: [a], failure: {compensation: d}}"),

	`an input from one branch|only if "a" decides "l"`: fork(left, right, "d: {TD, depends_on: [b, c], join: any, "+missesB+"}"),
	"an input from one branch, further on":             fork(left, right, joinAny+"e: {TD, depends_on: [d], "+missesB+"}"),
	"an input from the other branch":                   fork(left, right, joinAny+`e: {TD, depends_on: [d], when: "$D == 'r'", `+missesB+"}"),
	"an input from behind a when": `nodes:
	  a: {TD}
	  b: {TD, depends_on: [a], when: nodes.a.attempts > 1, outputs: {o: {ANY}}}
	  c: {TD, depends_on: [a, b], join: any, inputs: {i: {ANY, from: «LN010 "output('b', 'o')"»}}}`,
	"an input from a node that skips itself|own policy": `nodes:
	  a: {TD}
	  b: {TD, depends_on: [a], failure: {on_exhausted: skip}, outputs: {o: {ANY}}}
	  c: {TD, depends_on: [a, b], join: any, ` + missesB + `}
	  d: {TD, depends_on: [b], inputs: {i: {ANY, from: nodes.b.outputs.o}}}`,
	"a reader that is skipped with its source": fork(left, right, "d: {TD, depends_on: [b], "+readsB+"}"),
	"a reader that asks first":                 fork(left, right, joinAny+"e: {TD, depends_on: [d], when: succeeded('b'), "+readsB+"}"),
	"a reader on the same branch":              fork(left, right, joinAny+`e: {TD, depends_on: [d], when: "$D == 'l'", `+readsB+"}"),
	"alternatives that all follow the source": fork(left, right, `d: {TD, depends_on: [b], when: params.p}
	  e: {TD, depends_on: [b], when: params.q}
	  f: {TD, depends_on: [d, e], join: any, `+readsB+"}"),
	"two of three, which must include the source": fork(left, right, "d: {TD, depends_on: [b]}\n  e: {TD, depends_on: [b, c, d], join: n_of, join_count: 2, "+readsB+"}"),
	"a source behind every label":                 fork("$D in ['l', 'r', 'm']", right, "d: {TD, depends_on: [b, c], join: any, "+readsB+"}"),
	"inputs that can do without": fork(left, right, `d: {TD, depends_on: [b, c], join: any,
	    human: [{at: before_start, mode: input, collect: {asked: {ANY}}}], inputs: {
	    optional: {ANY, FROM_B, required: false}, preset: {ANY, FROM_B, default: 0}, asked: {ANY, FROM_B},
	    either: {ANY, from: "default(nodes.b.outputs.o, 0)"}, status: {ANY, from: nodes.b.status}}}`),

	"unknown labels|there are": fork("$D == «LN011 'left'»", "output('a', 'decision') in ['r', «LN011 'x'»]",
		`d: {TD, depends_on: [a], instructions: "${{ «LN011 'y'» != nodes.a.outputs.decision }}"}`),
	"a gate's labels|did you mean \"approved\"": `nodes:
	  a: {TD, type: gate, gate: {mode: approve, on_reject: route}}
	  b: {TD, depends_on: [a], when: "nodes.a.decision == «LN011 'approve'» or nodes.a.decision == 'rejected'"}`,
	"comparisons with more than the label": fork("upper($D) == 'L' or $D + 's' == 'ls'", "$D != null and $D != '' and $D != 'l' + 's'", ""),
	"a task's own output called decision": `nodes:
	  a: {TD, outputs: {decision: {ANY}}}
	  b: {TD, depends_on: [a], when: "nodes.a.outputs.decision == 'x'"}`,
}

func typed(inputs string) string {
	return strings.ReplaceAll(`params: {n: {type: integer, DD}}
	context: {limits: {size: 1.5}, names: [x]}
	nodes:
	  a: {TD, outputs: {o: {type: file_set, DD}, j: {type: json, DD}}}
	  m: {TD, depends_on: [a], type: map, map: {over: '[nodes.a.outputs.o, nodes.a.outputs.j]', as: e, max_items: 2, body: LEAF, collect: {all: e}}}
	  g: {TD, depends_on: [m], type: gate, gate: {mode: input, collect: {ok: {type: boolean, DD}}}}
	  z: {TD, depends_on: [g], inputs: {`+inputs+`}}`, "DD", "description: D")
}

var typeCases = map[string]string{
	"an output|of type file, but its source is of type file_set": typed("i: {type: file, DD, from: «LN012 nodes.a.outputs.o»}"),
	"a param, by name too": typed("i: {type: text, DD, from: «LN012 params.n»}, «LN012 n»: {type: string, DD}"),
	"context, by name too": typed("i: {type: integer, DD, from: «LN012 context.limits.size»}, «LN012 names»: {type: object, DD}"),
	"implicit outputs":     typed("i: {type: text, DD, from: «LN012 nodes.m.outputs.all»}, j: {type: text, DD, from: «LN012 nodes.g.outputs.ok»}"),
	"a template, a value":  typed("i: {type: integer, DD, template: «LN012 '${{ params.n }}'»}, j: {type: string, DD, value: «LN012 3»}"),
	"types that may fit": typed(`a: {type: array, DD, from: nodes.a.outputs.o}, b: {type: number, DD, from: params.n},
	    c: {type: text, DD, from: nodes.a.outputs.j}, d: {ANY, from: params.n}, e: {type: integer, DD, from: len(nodes.a.outputs.o)},
	    f: {type: text, DD, from: nodes.a.outputs.j.deeper}, g: {type: integer, DD, value: 2.0}, h: {type: file, DD, template: x.md},
	    i: {type: text, DD, value: null, required: false}, names: {type: file_set, DD}`),
}

// writer has the fields of a node with one fs:write permission, which is marked if it starts with !.
func writer(glob string) string {
	permission := "'fs:write:" + strings.TrimPrefix(glob, "!") + "'"
	if strings.HasPrefix(glob, "!") {
		permission = "«LN013 " + permission + "»"
	}
	return "TD, success: {criteria: [{id: c, description: D, kind: command, run: x}]}, requirements: {workspace: read_write, permissions: [" + permission + "]}"
}

const inParallel = "constraints: {max_cost_usd: 1, max_parallel_nodes: 2}\n"

func siblings(b, c string) string {
	return "params: {p: {ANY}}\nnodes: {a: {TD}, b: {depends_on: [a], " + b + "}, c: {depends_on: [a], " + c + "}}"
}

func items(parallel int, inner string) string {
	return inParallel + fmt.Sprintf("nodes: {a: {TD, type: map, map: {over: '[]', as: e, max_items: 9, max_parallel: %d, body: {entrypoints: [x], nodes: {x: {%s}}}}}}", parallel, inner)
}

var writeCases = map[string]string{
	`one file|"b" and "c"`:             inParallel + siblings(writer("a.md"), writer("!./a.md")),
	`a folder, then a file|"docs/a/b"`: inParallel + siblings(writer("docs/"), writer("!docs/a/b")),
	`a glob, then everything|"d/*.md"`: inParallel + siblings(writer("d/*.md"), writer("!**")),
	"two groups":                       inParallel + siblings(writer("x")+", constraints: {concurrency_group: g}", writer("!x")+", constraints: {concurrency_group: h}"),
	"one that always runs":             inParallel + siblings(writer("x"), writer("!x")+", when: params.p"),
	"items of a map|items of":          items(2, writer("!all.md")),
	"one node at a time":               siblings(writer("x"), writer("x")),
	"other paths":                      inParallel + siblings(writer("docs/**"), writer("docs2/a")),
	"one group":                        inParallel + "defaults: {constraints: {concurrency_group: g}}\n" + siblings(writer("x"), writer("x")),
	"a worktree":                       inParallel + siblings(writer("x"), writer("x")+", constraints: {isolation: worktree}"),
	"guards that may exclude":          inParallel + siblings(writer("x")+", when: params.p > 5", writer("x")+", when: params.p < 2"),
	"in order, at a distance":          inParallel + "nodes: {c: {depends_on: [b], " + writer("x") + "}, b: {TD, depends_on: [a]}, a: {" + writer("**") + "}}",
	"success or failure":               inParallel + "nodes: {a: {TD}, b: {depends_on: [a], " + writer("x") + "}, c: {" + writer("x") + "}}\nedges: [{from: a, to: c, kind: on_failure}]",
	"items one at a time":              items(1, writer("all.md")),
	"items under a glob":               items(2, writer("out/*.md")),
	"only the first item":              items(2, writer("all.md")+", when: index == 0"),
}

var executorCases = map[string]string{
	"with and without a vendor|to a model": "nodes: {a: {TD, «LN014 x-acme-labs-executor»: {}}, b: {TD, depends_on: [a], «LN014 x-executor»: z}}",
	"other keys":                           "x-acme-executor: {}\nnodes: {a: {TD, x-executor-notes: z, x-coexecutor: z, metadata: {x-acme-executor: z}}}",
	"beside a handler":                     "nodes: {a: {TD, x-acme-executor: {}, x-agsrun-handler: {command: x}}}",
}

func TestLints(t *testing.T) {
	for name, cases := range map[string]map[string]string{"branches": branchCases, "types": typeCases, "writes": writeCases, "executors": executorCases} {
		t.Run(name, func(t *testing.T) { checkMarked(t, cases) })
	}
}

// crowd is a graph in which every node has a guard, reads a node before it and
// writes one file. after names the nodes that node i waits for.
func crowd(size int, join string, after func(i int) []int) string {
	var b strings.Builder
	b.WriteString(inParallel + "entrypoints: [n0]\nparams: {p: {ANY}}\nnodes:\n  n0: {TD, outputs: {o: {ANY}}}\n")
	for i := 1; i < size; i++ {
		var ids []string
		for _, j := range after(i) {
			ids = append(ids, fmt.Sprint("n", j))
		}
		fmt.Fprintf(&b, "  n%d: {%s, depends_on: [%s], join: %s, when: params.p.k%d, outputs: {o: {ANY}}, inputs: {i: {ANY, from: nodes.%s.outputs.o}}}\n",
			i, writer("a/b/c"), strings.Join(ids, ", "), join, i%20, ids[0])
	}
	return graph(b.String())
}

func fan(int) []int { return []int{0} }

func TestALintReportsAHundredFindingsAtMost(t *testing.T) {
	count := 0
	for _, f := range parse(t, "g.yaml", strings.ReplaceAll(crowd(150, "all", fan), "when: params.p.k", "rationale: k")).Validate() {
		if f.Code == "LN013" {
			count++
		}
	}
	if count != 100 {
		t.Errorf("got %d findings", count)
	}
}

func BenchmarkLints(b *testing.B) {
	layers := func(i int) []int {
		if first := (i-1)/50*50 - 49; first > 0 {
			return []int{first + i%50, first + (i+1)%50, first + (i+7)%50}
		}
		return []int{0}
	}
	for name, after := range map[string]func(int) []int{"chain": func(i int) []int { return []int{i - 1} }, "fan": fan, "layers": layers} {
		for _, join := range []string{"all", "any"} {
			for _, size := range []int{1000, 10000} {
				data := []byte(crowd(size, join, after))
				b.Run(fmt.Sprintf("%s/%s/%d", name, join, size), func(b *testing.B) {
					for b.Loop() {
						doc, err := ags.Parse("g.yaml", data)
						if err != nil {
							b.Fatal(err)
						}
						doc.Validate()
					}
				})
			}
		}
	}
}
