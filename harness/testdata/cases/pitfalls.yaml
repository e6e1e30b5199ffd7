- name: a join of all after the branches of a decision is skipped, naming the edge
  graph:
    nodes: {d: {decision: {branches: [left, right]}}, west: {}, east: {}, meet: {depends_on: [west, east]}}
    edges: [{from: d, to: west, kind: conditional, when: nodes.d.decision == "left"}, {from: d, to: east, kind: conditional, when: nodes.d.decision == "right"}]
  script: {agents: {d: [{outputs: {decision: left}}]}}
  want: {status: succeeded, nodes: {meet: {status: skipped, skip_reason: ~edge.*east}}}

- name: uneven branches meet once at any, the short one first
  graph: &uneven
    constraints: {max_parallel_nodes: 3}
    nodes: {a1: {}, a2: {depends_on: [a1]}, b1: {}, b2: {depends_on: [b1]}, b3: {depends_on: [b2]}, meet: {depends_on: [a2, b3], join: any}, last: {depends_on: [meet]}}
  script: {agents: {a1: [{seconds: 1}], b1: [{seconds: 5}]}}
  want: {status: succeeded, times: {meet: [1, 1]}, prompts: &once {meet: [~.], last: [~.]}, edges: &both {a2>meet: true, b3>meet: true}}

- name: uneven branches meet once at any, the long one first
  graph: *uneven
  script: {agents: {a2: [{seconds: 5}], b2: [{seconds: 1}]}}
  want: {status: succeeded, times: {meet: [1, 1]}, prompts: *once, edges: *both}

- name: uneven branches meet once at any, the second arriving while it runs
  graph: *uneven
  script: {agents: {a2: [{seconds: 1}], b3: [{seconds: 2}], meet: [{seconds: 5}]}}
  want: {status: succeeded, times: {meet: [1, 6]}, prompts: *once, edges: *both}

- name: uneven branches meet once at any, both at one moment
  graph: *uneven
  script: {agents: {a2: [{seconds: 1}], b3: [{seconds: 1}]}}
  want: {status: succeeded, prompts: *once, edges: *both}

- name: uneven branches meet once at any, one node at a time
  graph: *uneven
  with: {constraints: {max_parallel_nodes: 1}}
  want: {status: succeeded, calls: [a1, a2, b1, b2, b3, meet, last]}

- name: map items that wait at a gate are answered each by its own path
  graph:
    nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, max_parallel: 3, collect: {said: nodes.g.outputs.word}, body: {nodes: {g: {gate: {mode: input, collect: {word: string}}}}}}}}
  want: {questions: &three [{path: "m[0].g"}, {path: "m[1].g"}, {path: "m[2].g"}]}
  then:
    - {answers: [{values: {word: whose}}], want: {refused: ~., questions: *three}}
    - {answers: [{path: "m[1].g", values: {word: b}}], want: {questions: [{path: "m[0].g"}, {path: "m[2].g"}]}}
    - {answers: [{path: "m[2].g", values: {word: c}}, {path: "m[0].g", values: {word: a}}], want: {status: succeeded, nodes: {m: {outputs: {said: [a, b, c]}}}}}

- name: parallel calls cannot together pass the cap
  graph: &eight
    constraints: {max_parallel_nodes: 8, max_cost_usd: 100}
    nodes: {a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}, h: {}}
  script: {agents: {a: &thirty [{seconds: 1, usage: {cost_usd: 30}}], b: *thirty, c: *thirty, d: *thirty, e: *thirty, f: *thirty, g: *thirty, h: *thirty}}
  want: {status: failed, codes: [RT061], record: {usage: {cost_usd: 90}}}

- name: an output that looks like shell stays text
  graph:
    nodes:
      a: {outputs: {t: text}}
      b: {depends_on: [a], inputs: {t: {template: "${{ nodes.a.outputs.t }}"}}, outputs: {t: text}, x-agsrun-handler: {command: cat}, success: {criteria: [{run: "true"}]}}
      c: {depends_on: [b], inputs: {t: nodes.b.outputs.t}}
  script: {agents: {a: [{outputs: {t: &sly "it's \"so\" `touch x` $(touch x) ${{ 1 }} \\n\n"}}]}}
  want: {status: succeeded, nodes: {c: {inputs: {t: *sly}}}, files: {x: null}}
