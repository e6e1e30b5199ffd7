package ags_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/internal/source"
)

const head = "ags_version: '1.0'\nkind: AgenticGraph\nid: g\ntitle: T\nobjective: O\nrequires_conformance: 3\n"

// shorthand keeps the cases below to what they are about.
var shorthand = strings.NewReplacer(
	"TD", "title: T, description: D",
	"ANY", "type: any, description: D",
	"REPEAT", "mode: repeat, max_iterations: 2",
	"LEAF", "{entrypoints: [x], nodes: {x: {title: T, description: D}}}",
)

// graph completes a case with a head, a cost limit and, unless it has its own,
// the entrypoint a.
func graph(body string) string {
	text := head + strings.ReplaceAll(shorthand.Replace(body), "\t", "") + "\n"
	for key, value := range map[string]string{"\nentrypoints:": " [a]\n", "\nconstraints:": " {max_cost_usd: 1}\n"} {
		if !strings.Contains(text, key) {
			text += key[1:] + value
		}
	}
	return text
}

var marker = regexp.MustCompile(`«(\w+) ([^»]*)»`)

// Each «CODE text» marks a finding and exactly what it underlines; there are no
// others. What follows a | in the name is a part of the first one's message.
var findingCases = map[string]string{
	"misspelt depends_on draws nothing more|did you mean \"depends_on\"": `nodes:
	  a: {TD, outputs: {o: {ANY}}}
	  b: {TD, «AG003 depend_on»: [a], when: nodes.a.outputs.o}
	  c: {TD, depends_on: [b], when: succeeded('a')}`,
	"misspelt dependency draws nothing more|did you mean \"build\"": `entrypoints: [build]
	nodes:
	  build: {TD, outputs: {o: {ANY}}}
	  b: {TD, depends_on: [«AG114 biuld»], when: nodes.build.outputs.o}`,
	"a while condition reads the loop's predecessors, and no other outer node": `nodes:
	  a: {TD, outputs: {o: {ANY}}}
	  l: {TD, depends_on: [a], type: loop, loop: {mode: while, max_iterations: 2, condition: nodes.a.outputs.o && nodes.«AG201 z».status, body: LEAF}}
	  z: {TD, depends_on: [a], type: loop, loop: {mode: until, max_iterations: 2, condition: nodes.«AG203 a».outputs.o, body: LEAF}}`,
	"cycles are told apart|a -> b -> c -> a": `nodes:
	  a: {TD, depends_on: [«AG111 c»]}
	  b: {TD, depends_on: [a], when: succeeded('c')}
	  c: {TD, depends_on: [b]}
	  d: {TD, depends_on: [c, «AG111 d»]}`,
	"independent mistakes in every layer": `nodes:
	  a: {TD, intelligence: {tier: «AG004 standrad»}, when: params.«AG203 nope»}
	  «AG001 b»: {title: T, depends_on: [a, «AG114 z»]}
	  c: {TD, depends_on: [a], inputs: {i: {ANY, «AG003 form»: x}}}
	  d: {TD, depends_on: [c], when: «AG204 lenn»(nodes.c.outputs.unknown)}`,
	"an alias is reported once": `nodes:
	  a: {TD, intelligence: &i {tier: «AG004 big»}, human: &h [{at: before_start, mode: approve, when: params.«AG203 p»}]}
	  b: {TD, depends_on: [a], intelligence: *i, human: *h}`,
	"a default is reported once": `defaults:
	  intelligence: {tier: «AG905 frontier»}
	  failure: {escalation: {to: node, node: «AG113 z»}}
	nodes: {a: {TD}, b: {TD, depends_on: [a]}}`,
	"a default that nothing inherits still parses": `defaults: {human: [{at: before_start, mode: approve, when: "«AG204 nope»()"}]}
	nodes: {a: {TD, human: []}}`,
	"a misspelt type excuses its block|did you mean \"gate\"": `nodes: {a: {TD, type: «AG004 gaet», gate: {mode: approve}}}`,
	"the wrong block is not also a missing one":               `nodes: {a: {TD, type: loop, «AG101 gate»: {mode: approve}}}`,
	"a misspelt kind excuses its guard": `nodes: {a: {TD}, b: {TD}}
	edges: [{from: a, to: b, «AG003 knid»: conditional, when: 'true'}]`,
	"a field one level too high|belongs under \"failure.retry\"": `nodes: {a: {TD, «AG003 max_attempts»: 2}}`,
	"a field one level too low|one level up":                     `nodes: {a: {title: T, estimate: {«AG003 description»: D}}}`,
	"a comma in braces|quote":                                    `nodes: {a: {title: T, description: Read, «AG003 then write it»}}`,
	"unquoted version|quote it: \"3.10\"":                        "version: «AG001 3.10»\nnodes: {a: {TD}}",
	"unquoted false|quote it: \"false\"":                         "policy: {on_expression_error: «AG004 false»}\nnodes: {a: {TD}}",
	"a malformed name|a name has":                                `nodes: {a: {TD, inputs: {«AG001 my-input»: {ANY}}}}`,
	"a repeated item|twice":                                      `nodes: {a: {TD, labels: [x, «AG001 x»]}}`,
	"a string for a list|list of one":                            `nodes: {a: {TD}, b: {TD, depends_on: «AG001 a»}}`,
	"neither body nor use|\"body\" or \"use\"":                   `nodes: {a: {TD, type: loop, «AG001 loop»: {REPEAT}}}`,
	"a tolerated field means nothing": `policy: {on_unknown_field: warn}
	nodes: {a: {TD, type: subgraph, when: params.«AG203 p», subgraph: {inline: LEAF, «AG003 condition»: '((', «AG003 body»: 5}}}`,
	"places in block scalars": `nodes:
	  a:
	    title: T
	    description: D
	    instructions: |
	      First line, é.
	        Then ${{ params.«AG203 one» }} and ${{ 'x' + params.«AG203 two» }}.
	    when: >-
	      true and
	      context.«AG203 three» == "\"" and
	      «AG205 secrets».x`,
	"a misspelt output is not also unread|did you mean \"report\"": `nodes:
	  a: {TD, outputs: {report: {ANY}}}
	  b: {TD, depends_on: [a], when: nodes.a.outputs.«AG206 reprot»}`,
	"a forgotten dependency|add \"a\"": `nodes:
	  a: {TD}
	  b: {TD, when: "nodes.«AG201 a».attempts > 1 and succeeded('a')"}
	  c: {TD, depends_on: [b], when: succeeded('a')}
	  d: {TD, when: succeeded(«AG201 'a'»)}`,
	"an unreachable part is reported at its head": `nodes: {a: {TD}, «AG903 b»: {TD}, c: {TD, depends_on: [b]}}`,
	"a guard cannot read its target": `nodes: {a: {TD}, b: {TD}}
	edges: [{from: a, to: b, kind: conditional, when: "succeeded('a') and failed(«AG201 'b'»)"}]`,
	"a compensation reads its owner, but nothing later": `nodes:
	  a: {TD, failure: {compensation: undo}}
	  b: {TD, depends_on: [a]}
	  undo: {TD, when: "succeeded('a') and succeeded(«AG201 'b'»)"}`,
	"a bare name|did you mean params.topic": "params: {topic: {ANY}}\nnodes: {a: {TD, when: «AG203 topic»}}",
	"names out of place": `nodes: {a: {TD, when: "«AG203 outputs».r or self.inputs.«AG203 i» or graph.«AG203 name» or nodes.self.«AG206 decision»"}}
	outputs: {r: {ANY, from: «AG203 self».id}}`,
	"checkpoints add inputs and outputs": `nodes:
	  a: {TD, instructions: "${{ self.inputs.i }}", human: [
	    {at: before_start, mode: input, collect: {i: {ANY}}}, {at: after_outputs, mode: input, collect: {o: {ANY}}}]}
	outputs: {r: {ANY, from: "[nodes.a.outputs.o, nodes.a.outputs.«AG206 i»]"}}`,
	"a fragment is checked at each use|use by \"b\"": `subgraphs: {f: {entrypoints: [x], nodes: {x: {TD, when: «AG203 page»}}}}
	nodes:
	  a: {TD, type: map, map: {over: '[]', as: page, max_items: 1, use: f}}
	  b: {TD, depends_on: [a], type: map, map: {over: '[]', as: row, max_items: 1, use: f}}`,
	"an unused fragment has no bindings": `subgraphs: {f: {entrypoints: [x], nodes: {x: {TD, when: «AG203 loop».previous.v}}}}
	nodes: {a: {TD}}`,
	"a misspelt use excuses its fragment": `subgraphs: {fixer: {entrypoints: [x], nodes: {x: {TD, when: loop.index, outputs: {o: {ANY}}}}}}
	nodes: {a: {TD, type: loop, loop: {REPEAT, use: «AG132 fixr», collect: {o: nodes.x.outputs.o}}}}`,
	"a subgraph is sealed|sealed": `params: {p: {ANY}}
	nodes: {a: {TD, type: subgraph, subgraph: {inline: {entrypoints: [x], nodes: {x: {TD, when: params.«AG203 p»}}}}}}`,
	"a loop's own fields": `nodes: {a: {TD, type: loop, loop: {mode: until, max_iterations: 2, body: LEAF,
	  condition: "succeeded(«AG203 'a'») or loop.previous.«AG203 w»", collect: {v: loop.index}, carry: {«AG206 o»: «AG203 p»}}}}`,
	"a child's outputs": `subgraphs: {f: {entrypoints: [x], nodes: {x: {TD}}, outputs: {r: {ANY, from: '1'}}}}
	nodes:
	  a: {TD, type: subgraph, subgraph: {use: f}}
	  b: {TD, depends_on: [a], when: nodes.a.outputs.r, type: subgraph, subgraph: {use: f, outputs_from: {s: outputs.«AG203 t»}}}
	outputs: {r: {ANY, from: nodes.b.outputs.«AG206 r»}}`,
	"branches that meet at join all|can never run": `nodes:
	  a: {TD, type: decision, decision: {branches: [{label: l, description: D}, {label: r, description: D}]}}
	  b: {TD}
	  c: {TD}
	  «LN004 d»: {TD, depends_on: [b, c]}
	  e: {TD, depends_on: [b, c], join: any}
	edges:
	  - {from: a, to: b, kind: conditional, when: nodes.a.outputs.decision == 'l'}
	  - {from: a, to: c, kind: conditional, when: nodes.a.decision == "r"}`,
	"lints": `constraints: {max_cost_usd: 1, max_node_executions: «LN002 2»}
	secrets: [{name: s}, {name: «LN006 s»}]
	nodes:
	  a: {TD, requirements: {permissions: [«LN003 'fs:write:**'»], secrets: [«LN007 t»]},
	    success: {criteria: [{id: c, description: D, kind: command, run: x}]}}
	  b: {TD, depends_on: [a], type: map, map: {over: '[]', as: «LN008 params», max_items: 1, body: LEAF}}
	  c: {TD, depends_on: [a], type: subgraph, subgraph: {inline: LEAF, params: {«LN009 p»: '1'}}}
	  d: {TD, depends_on: [a], type: subgraph, subgraph: {ref: {uri: «LN001 gone.yaml»}}}`,
}

func TestFindings(t *testing.T) { checkMarked(t, findingCases) }

func checkMarked(t *testing.T, cases map[string]string) {
	for name, body := range cases {
		name, phrase, _ := strings.Cut(name, "|")
		t.Run(name, func(t *testing.T) {
			text := graph(body)
			var want, got []string
			for m := marker.FindStringSubmatchIndex(text); m != nil; m = marker.FindStringSubmatchIndex(text) {
				want = append(want, fmt.Sprintf("%s %s at %d", text[m[2]:m[3]], text[m[4]:m[5]], m[0]))
				text = text[:m[0]] + text[m[4]:m[5]] + text[m[1]:]
			}
			found, file := parse(t, "g.yaml", text).Validate(), source.NewFile("", []byte(text))
			for _, f := range found {
				start := file.Offset(f.Line, f.Column)
				got = append(got, fmt.Sprintf("%s %s at %d", f.Code, text[start:file.Offset(f.EndLine, f.EndColumn)], start))
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatalf("%s\n%v", diff, found)
			}
			if len(found) > 0 && !strings.Contains(found[0].Message, phrase) {
				t.Errorf("%q does not say %q", found[0].Message, phrase)
			}
		})
	}
}

func TestAFeatureAboveTheDeclaredLevelIsALint(t *testing.T) {
	text := strings.Replace(graph("nodes: {a: {TD, when: 'true'}}"), "requires_conformance: 3\n", "", 1)
	if diff := cmp.Diff([]string{"LN005 /nodes/a/when"}, verdict(parse(t, "g.yaml", text))); diff != "" {
		t.Error(diff)
	}
}

func TestPointersEscapeKeys(t *testing.T) {
	doc := parse(t, "g.yaml", graph(`nodes: {a: {TD, "p/q~r %": 1}, "b/% é": {TD}}`))
	if diff := cmp.Diff([]string{"AG001 /nodes/b~1% é", "AG003 /nodes/a/p~1q~0r %"}, verdict(doc)); diff != "" {
		t.Error(diff)
	}
}
