- name: body-runs-for-each-element
  rules: [MAP-1]
  graph:
    nodes:
      a: {outputs: {names: array}}
      m: {depends_on: [a], map: {over: nodes.a.outputs.names, as: name, max_items: 5, body: {nodes: {w: {inputs: {name: name, at: index}}}}}}
  script: {agents: {a: [{outputs: {names: [oak, elm]}}]}}
  want: {status: succeeded, calls: {$len: 3}, agents: {"m[0].w": [{inputs: {name: oak, at: 0}}], "m[1].w": [{inputs: {name: elm, at: 1}}]}}

- name: index-as-renames-the-position
  rules: [MAP-1]
  graph: {nodes: {m: {map: {over: "['a', 'b']", as: it, index_as: place, max_items: 2, body: {nodes: {w: {inputs: {at: place}}}}}}}}
  want: {agents: {"m[1].w": [{inputs: {at: 1}}]}}

- name: element-can-be-an-object
  rules: [MAP-1]
  graph: {context: {jobs: [{name: lint}]}, nodes: {m: {map: {over: context.jobs, as: job, max_items: 1, body: {nodes: {w: {inputs: {name: job.name}}}}}}}}
  want: {agents: {"m[0].w": [{inputs: {name: lint}}]}}

- name: equal-and-empty-elements-each-get-an-item
  rules: [MAP-1]
  graph: {nodes: {m: {map: {over: "[0, 0, null, false]", as: it, max_items: 4, body: {nodes: {w: {inputs: {v: "[it]"}}}}}}}}
  want: {calls: {$len: 4}, agents: {"m[1].w": [{inputs: {v: [0]}}], "m[3].w": [{inputs: {v: [false]}}]}}

- name: body-can-be-named
  rules: [MAP-1]
  graph: {subgraphs: {step: &work {nodes: {w: {}}}}, nodes: {m: {map: {over: "[1, 2]", as: it, max_items: 2, use: step}}}}
  want: {status: succeeded, calls: {$set: ["m[0].w", "m[1].w"]}}

- name: each-item-reads-its-own-nodes
  rules: [MAP-1, MAP-5]
  graph:
    constraints: &wide {max_parallel_nodes: 9}
    nodes:
      m: {map: {over: "[1, 2]", as: it, max_items: 2, max_parallel: 2, body: {nodes: {a: {outputs: {n: integer}}, b: {depends_on: [a], inputs: {n: nodes.a.outputs.n}}}}}}
  script: {agents: {"m[0].a": [{outputs: {n: 10}, seconds: 0.3}], "m[1].a": [{outputs: {n: 20}}]}}
  want: {agents: {"m[0].b": [{inputs: {n: 10}}], "m[1].b": [{inputs: {n: 20}}]}}

- name: over-an-object
  rules: [MAP-2]
  graph: &loose {nodes: {a: {outputs: {v: {required: false}}}, m: {depends_on: [a], map: {over: nodes.a.outputs.v, as: it, max_items: 9, body: *work}}}}
  script: {agents: {a: [{outputs: {v: {k: 1}}}]}}
  want: &no-array {status: {$not: succeeded}, codes: {$has: [RT025]}, calls: [a]}

- name: over-a-string
  rules: [MAP-2]
  graph: *loose
  script: {agents: {a: [{outputs: {v: abc}}]}}
  want: *no-array

- name: over-nothing
  rules: [MAP-2]
  graph: *loose
  want: *no-array

- name: rt025-fails-the-map-alone
  rules: [MAP-12, RETRY-14]
  graph: {context: {n: 3}, nodes: {m: {map: {over: context.n, as: it, max_items: 9, body: *work}}, other: {}}}
  want: &invalid {calls: [other], entries: {m: {status: failed, attempts: [{x-agsrun-class: validation_error}]}}}

- name: as-many-as-max-items
  rules: [MAP-3]
  graph: &three {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, body: *work}}}}
  want: &all-three {status: succeeded, calls: {$len: 3}, codes: {$lacks: [RT026]}}

- name: one-more-than-max-items
  rules: [MAP-3]
  graph: {nodes: {m: &too-many {map: {over: "[1, 2, 3]", as: it, max_items: 2, body: *work}}}}
  want: {states: {m: failed}, codes: {$has: [RT026]}, calls: {$lacks: ["m[2].w"]}}

- name: rt026-fails-the-map-before-any-item
  rules: [MAP-12, RETRY-14]
  graph: {nodes: {m: *too-many, other: {}}}
  want: *invalid

- name: truncate-keeps-the-first-items
  rules: [MAP-4]
  graph: {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 2, on_over_limit: truncate, collect: {got: it}, body: *work}}}}
  want: {status: succeeded, warnings: {$has: [RT026]}, calls: {$len: 2}, nodes: {m: {outputs: {got: [1, 2]}}}}

- name: truncate-is-silent-within-the-limit
  rules: [MAP-4]
  graph: {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, on_over_limit: truncate, body: *work}}}}
  want: *all-three

- name: one-item-at-a-time-by-default
  rules: [MAP-5]
  graph: *three
  with: {constraints: *wide}
  script: &slow {agents: {w: [{seconds: 0.3}]}}
  want: {status: succeeded, peak: 1}

- name: max-parallel-items-at-a-time
  rules: [MAP-5]
  graph: &in-pairs {constraints: *wide, nodes: {m: {map: {over: "[1, 2, 3, 4]", as: it, max_items: 4, max_parallel: 2, body: *work}}}}
  script: *slow
  want: {status: succeeded, peak: {$max: 2}}

- {name: items-use-the-room-that-they-have, rules: [MAP-16], graph: *in-pairs, script: *slow, want: {peak: 2}}

- name: max-parallel-nodes-caps-the-items
  rules: [MAP-5]
  graph: {constraints: {max_parallel_nodes: 2}, nodes: {m: {map: {over: "[1, 2, 3, 4]", as: it, max_items: 4, max_parallel: 4, body: *work}}}}
  script: *slow
  want: {status: succeeded, peak: {$max: 2}}

- name: results-keep-the-order-of-the-input
  rules: [MAP-6]
  graph:
    constraints: *wide
    nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, max_parallel: 3, collect: {got: nodes.w.outputs.v}, body: &give {nodes: {w: {outputs: {v: any}}}}}}}
  script: {agents: {"m[0].w": [{outputs: {v: a}, seconds: 0.6}], "m[1].w": [{outputs: {v: b}}], "m[2].w": [{outputs: {v: c}, seconds: 0.3}]}}
  want: {nodes: {m: {outputs: {got: [a, b, c]}}}}

- name: each-collect-entry-is-its-own-array
  rules: [MAP-6]
  graph: {nodes: {m: {map: {over: "['a', 'b']", as: it, max_items: 2, collect: {names: upper(it), places: index}, body: *work}}}}
  want: {nodes: {m: {outputs: {names: [A, B], places: [0, 1]}}}}

- name: collected-arrays-are-not-flattened
  rules: [MAP-6]
  graph: {nodes: {m: {map: {over: "[1, 2]", as: it, max_items: 2, collect: {got: nodes.w.outputs.v}, body: *give}}}}
  script: {agents: {w: [{outputs: {v: [x, y]}}]}}
  want: {nodes: {m: {outputs: {got: [[x, y], [x, y]]}}}}

- name: fail-fast-starts-no-further-item
  rules: [MAP-7]
  graph: *three
  script: &all-fail {agents: {w: [{fail: model_error}]}}
  want: {states: {m: failed}, calls: {$len: 1}}

- name: fail-fast-cancels-an-item-under-way
  rules: [MAP-7, MAP-16]
  graph: {constraints: *wide, nodes: {m: {map: {over: "[1, 2]", as: it, max_items: 2, max_parallel: 2, body: {nodes: {w: {}, next: {depends_on: [w]}}}}}}}
  script: {agents: {"m[0].w": [{seconds: 1}], "m[1].w": [{seconds: 0.3, fail: model_error}]}}
  want: {states: {m: failed, "m[0].w": cancelled}, calls: {$set: ["m[0].w", "m[1].w"]}}

- name: continue-collects-null-for-a-failed-item
  rules: [MAP-8, MAP-6]
  graph: &tolerant {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, on_item_failure: continue, collect: {got: it}, body: {nodes: {w: {}, other: {}}}}}}}
  script: &middle {agents: {"m[1].w": [{fail: model_error}]}}
  want: {nodes: {m: {status: succeeded, outputs: {got: [1, null, 3]}}}}

- name: tolerated-failure-leaves-the-run-succeeded
  rules: [MAP-13]
  graph: *tolerant
  script: *all-fail
  want: {status: succeeded, nodes: {m: {outputs: {got: [null, null, null]}}}}

- name: halt-does-not-reach-a-tolerated-item
  rules: [MAP-13]
  graph: *tolerant
  with: &halt {policy: {on_node_failure: halt}}
  script: *middle
  want: {status: succeeded, states: {"m[1].other": succeeded}}

- name: halt-reaches-an-item-under-fail-fast
  rules: [MAP-13, EDGE-15]
  graph: {nodes: {m: {map: {over: "[1, 2]", as: it, max_items: 2, on_item_failure: fail_fast, body: {nodes: {w: {}, other: {}}}}}}}
  with: *halt
  script: *middle
  want: {status: failed, states: {"m[1].other": cancelled}}

- name: threshold-is-just-met
  rules: [MAP-9, MAP-6]
  graph: &quorum {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, on_item_failure: threshold, min_successes: 2, collect: {got: it}, body: *work}}}}
  script: *middle
  want: {nodes: {m: {status: succeeded, outputs: {got: [1, null, 3]}}}}

- name: threshold-is-just-missed
  rules: [MAP-9]
  graph: *quorum
  script: &first-two {agents: {"m[0].w": [{fail: model_error}], "m[1].w": [{fail: model_error}]}}
  want: {states: {m: failed}}

- name: threshold-of-zero
  rules: [MAP-9]
  graph: {nodes: {m: {map: {over: "[1, 2]", as: it, max_items: 2, on_item_failure: threshold, min_successes: 0, body: *work}}}}
  script: *first-two
  want: {states: {m: succeeded}}

- name: threshold-over-too-few-items
  rules: [MAP-9]
  graph: {nodes: {m: {map: {over: "[1]", as: it, max_items: 3, on_item_failure: threshold, min_successes: 2, body: *work}}}}
  want: {states: {m: failed}}

- name: threshold-runs-on-when-it-cannot-be-met
  rules: [MAP-11]
  graph: *quorum
  script: *first-two
  want: {calls: {$len: 3}, entries: {m: {attempts: [{status: criteria_failed}]}}}

- name: threshold-runs-on-when-it-is-met
  rules: [MAP-11]
  graph: *quorum
  want: *all-three

- name: empty-array-gives-empty-arrays
  rules: [MAP-10]
  graph: {nodes: {m: {map: {over: "[]", as: it, max_items: 2, collect: {got: it}, body: *work}}}, outputs: {got: {type: array, from: nodes.m.outputs.got}}}
  want: {status: succeeded, calls: [], outputs: {got: {$is: []}}}

- name: empty-array-meets-any-threshold
  rules: [MAP-10]
  graph: {nodes: {m: {map: {over: "[]", as: it, max_items: 3, on_item_failure: threshold, min_successes: 2, body: *work}}}}
  want: {status: succeeded}

- name: one-slot-finishes-an-item-before-the-next
  rules: [MAP-14]
  graph: {nodes: {m: {map: {over: "[1, 2]", as: it, max_items: 2, max_parallel: 2, body: {nodes: {a: {}, b: {depends_on: [a]}}}}}, z: {}}}
  want: {calls: ["m[0].a", "m[0].b", "m[1].a", "m[1].b", z]}

- name: next-item-starts-as-soon-as-one-ends
  rules: [MAP-14, ORDER-10]
  graph: {constraints: *wide, nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, max_parallel: 2, body: *work}}}}
  script: {agents: {w: [{seconds: 0.3}], "m[0].w": [{seconds: 1}]}}
  want: {returns: ["m[1].w", "m[2].w", "m[0].w"]}

- name: each-item-is-answered-by-its-own-path
  rules: [MAP-15]
  graph:
    nodes:
      m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, max_parallel: 2, collect: {said: nodes.g.outputs.word}, body: {nodes: {g: {gate: {mode: input, collect: {word: string}}}}}}}
  want: {status: awaiting_human, states: {"m[0].g": awaiting_human, "m[1].g": awaiting_human, "m[2].g": null}}
  then:
    - script: {humans: {g: [{outcome: provided, values: {word: usual}}], "m[1].g": [{outcome: provided, values: {word: other}}]}}
      want: {nodes: {m: {outputs: {said: [usual, other, usual]}}}}

- name: fail-fast-cancels-an-item-that-waits
  rules: [MAP-15]
  graph: {nodes: {m: {map: {over: "[1, 2]", as: it, max_items: 2, max_parallel: 2, body: {nodes: {g: {gate: {mode: approve}}}}}}}}
  script: {humans: {"m[1].g": [{outcome: rejected}]}}
  want: {status: failed, states: {"m[0].g": cancelled}}

- name: body-params-take-the-bindings-and-the-inputs
  rules: [LOOP-12]
  graph:
    subgraphs: {step: {params: {it: string, index: integer, p: string}, nodes: {w: {inputs: {v: "[params.it, params.index, params.p]"}}}}}
    nodes: {m: {inputs: {p: {value: given}, it: {value: shadowed}, list: {value: [a, b]}}, map: {over: self.inputs.list, as: it, max_items: 2, use: step}}}
  want: {agents: {"m[1].w": [{inputs: {v: [b, 1, given]}}]}}

- name: inner-map-sees-the-outer-element
  rules: [LOOP-13]
  graph:
    nodes:
      m:
        map:
          {over: "['a', 'b']", as: row, max_items: 2, collect: {grid: nodes.k.outputs.cells},
           body: {nodes: {k: {map: {over: "['x', 'y']", as: column, max_items: 2, collect: {cells: row + column + str(index)}, body: *work}}}}}
  want: {nodes: {m: {outputs: {grid: [[ax0, ay1], [bx0, by1]]}}}}

- name: fragment-success-can-fail-an-item
  rules: [LOOP-19]
  graph:
    nodes:
      m: {map: {over: "[1, 2]", as: it, max_items: 2, on_item_failure: continue, collect: {got: it}, body: {nodes: {w: {}}, outputs: {v: it}, success: {criteria: [{expr: outputs.v > 1}]}}}}
  want: {nodes: {m: {outputs: {got: [null, 2]}}}}

- name: failed-alternate-does-not-fail-its-item
  rules: [LOOP-19]
  graph:
    nodes: {m: {map: {over: "[1]", as: it, max_items: 1, body: {nodes: {w: {failure: {fallback: [{strategy: alternate_node, node: spare}, {strategy: skip}]}}, spare: {}}}}}}
  script: {agents: {w: [{fail: model_error}], spare: [{fail: model_error}]}}
  want: {status: succeeded, states: {"m[0].spare": failed}}

- name: retry-runs-every-item-again
  rules: [LOOP-20]
  graph: *three
  with: {defaults: {failure: {retry: {max_attempts: 2, retry_on: [model_error], backoff: none}}}}
  script: *middle
  want: {calls: ["m[0].w", "m[1].w", "m[0].w", "m[1].w"]}
