- name: results keep the order of the input
  graph:
    constraints: {max_parallel_nodes: 9}
    nodes: {m: {map: {over: "['a', 'b', 'c']", as: it, index_as: at, max_items: 3, max_parallel: 2, collect: {got: it + str(at)}, body: &work {nodes: {w: {}}}}}}
  script: {agents: {w: [{seconds: 1}], "m[0].w": [{seconds: 5}]}}
  want: {codes: [], nodes: {m: {items: 3, outputs: {got: [a0, b1, c2]}}}, times: {"m[0].w": [0, 5], "m[1].w": [0, 1], "m[2].w": [1, 2]}}

- name: items run one at a time by default
  graph: {constraints: {max_parallel_nodes: 9}, nodes: {m: {map: {over: "[1, 2]", as: it, max_items: 2, body: *work}}}}
  script: {agents: {w: [{seconds: 1}]}}
  want: {times: {m: [0, 2]}}

- name: with one slot an item ends before the next starts
  graph: {nodes: {m: {map: {over: "[1, 2]", as: it, max_items: 2, max_parallel: 2, body: {nodes: {a: {}, b: {depends_on: [a]}}}}}, z: {}}}
  want: {calls: ["m[0].a", "m[0].b", "m[1].a", "m[1].b", z]}

- name: a map over nothing succeeds with empty arrays
  graph: {nodes: {m: {map: {over: "[]", as: it, max_items: 2, collect: {got: it}, body: *work}}}, outputs: {got: nodes.m.outputs.got}}
  want: {status: succeeded, outputs: {got: '~^\[\]$'}, nodes: {m: {items: 0}}}

- name: over must give an array, or it is RT025
  graph: {context: {o: {k: 1}}, nodes: {m: {map: {over: context.o, as: it, max_items: 2, body: *work}}, n: {map: {over: context.o.gone, as: it, max_items: 2, body: *work}}}}
  want: {codes: [RT025], nodes: {m: &invalid {status: failed, class: validation_error}, n: *invalid}}

- name: too many items is RT026
  graph: {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 2, body: *work}}}}
  want: {codes: [RT026], calls: [], nodes: {m: *invalid}}

- name: truncate drops the extra items, with a warning
  graph: {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 2, on_over_limit: truncate, collect: {got: it}, body: *work}}}}
  want: {status: succeeded, nodes: {m: {items: 2, outputs: {got: [1, 2]}}}, record: {diagnostics: [{code: RT026, severity: warning}]}}

- name: fail_fast cancels the other items
  graph: {constraints: {max_parallel_nodes: 9}, nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, max_parallel: 2, body: *work}}}}
  script: {agents: {w: [{seconds: 50}], "m[1].w": [{seconds: 1, fail: model_error}]}}
  want: {status: failed, times: {m: [0, 1]}, states: {"m[0].w": cancelled, "m[1].w": failed}, prompts: {"m[2].w": null}}

- name: continue absorbs a failed item, which collects null
  graph: &tolerant {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, on_item_failure: continue, collect: {got: it}, body: {nodes: {w: {}, other: {}}}}}}}
  script: &middle {agents: {"m[1].w": [{fail: model_error}]}}
  want: {status: succeeded, nodes: {m: {outputs: {got: [1, null, 3]}}}}

- name: halt does not reach an item that is tolerated
  graph: *tolerant
  with: {policy: {on_node_failure: halt}}
  script: *middle
  want: {status: succeeded, nodes: {m: {outputs: {got: [1, null, 3]}}}}

- name: threshold succeeds at min_successes
  graph: {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, on_item_failure: threshold, min_successes: 2, body: *work}}}}
  script: *middle
  want: {status: succeeded}

- name: threshold runs every item, even when it cannot be met
  graph: {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, on_item_failure: threshold, min_successes: 3, body: *work}}}}
  script: *middle
  want: {status: failed, calls: ["m[0].w", "m[1].w", "m[2].w"]}

- name: a fragment's success can fail an item
  graph: {nodes: {m: {map: {over: "[1, 2]", as: it, max_items: 2, on_item_failure: continue, collect: {got: it}, body: {nodes: {w: {}}, outputs: {v: it}, success: {criteria: [{expr: outputs.v > 1}]}}}}}}
  want: {status: succeeded, nodes: {m: {outputs: {got: [null, 2]}}}}

- name: a failed alternate does not fail its item
  graph:
    nodes: {m: {map: {over: "[1]", as: it, max_items: 1, body: {nodes: {w: {failure: {fallback: [{strategy: alternate_node, node: spare}, {strategy: skip}]}}, spare: {}}}}}}
  script: {agents: {w: [{fail: model_error}], spare: [{fail: model_error}]}}
  want: {status: succeeded}

- name: a body takes its params from the map's inputs
  graph:
    subgraphs: {step: {params: {p: string}, nodes: {w: {inputs: {v: "[params.p, it]"}}}}}
    nodes: {m: {inputs: {p: {value: given}, list: {value: [null, false]}}, map: {over: self.inputs.list, as: it, max_items: 2, use: step}}}
  want: {nodes: {"m[0].w": {inputs: {v: [given, null]}}, "m[1].w": {inputs: {v: [given, false]}}}}

- name: threshold over too few items fails
  graph: {nodes: {m: {map: {over: "[1]", as: it, max_items: 3, on_item_failure: threshold, min_successes: 2, body: {nodes: {w: {}}}}}}}
  want: {status: failed}

- name: threshold over nothing succeeds
  graph: {nodes: {m: {map: {over: "[]", as: it, max_items: 3, on_item_failure: threshold, min_successes: 2, body: {nodes: {w: {}}}}}}}
  want: {status: succeeded}

- name: fail_fast withdraws the questions of other items
  graph: {nodes: {m: {map: {over: "[1, 2]", as: it, max_items: 2, max_parallel: 2, body: {nodes: {g: {gate: {mode: approve}}}}}}}}
  script: {humans: {"m[1].g": [{outcome: rejected}]}}
  want: {status: failed, questions: [], states: {"m[0].g": cancelled}}
