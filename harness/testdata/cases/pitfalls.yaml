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
