- name: order takes the first declared of the nodes whose predecessors are placed
  graph: {nodes: {late: {depends_on: [b]}, b: {}, a: {}, early: {depends_on: [b]}}}
  want: {status: succeeded, order: [b, late, a, early], codes: []}

- name: the list of entrypoints does not set the order
  graph: {entrypoints: [a, z], nodes: {z: {}, a: {}}}
  want: {order: [z, a], record: {nodes: [{node_id: z}, {node_id: a}]}}

- name: one node runs at a time by default
  graph: {nodes: {a: {}, b: {}}}
  script: {agents: {a: [{seconds: 2}], b: [{seconds: 3}]}}
  want: {times: {a: [0, 2], b: [2, 5]}, record: {usage: {wall_clock_seconds: 5, node_executions: 2}}}

- name: there are no waves
  graph: {constraints: {max_parallel_nodes: 2}, nodes: {slow: {}, a: {}, b: {depends_on: [a]}, c: {}}}
  script: {agents: {slow: [{seconds: 10}], a: [{seconds: 1}], b: [{seconds: 1}], c: [{seconds: 1}]}}
  want: {times: {slow: [0, 10], a: [0, 1], b: [1, 2], c: [2, 3]}}

- name: a group never overlaps, and holds no other node up
  graph:
    constraints: {max_parallel_nodes: 2}
    nodes: {a: &db {constraints: {concurrency_group: db}}, b: *db, c: {}}
  script: {agents: {a: [{seconds: 3}], b: [{seconds: 1}], c: [{seconds: 1}]}}
  want: {times: {a: [0, 3], b: [3, 4], c: [0, 1]}}

- name: a group spans scopes
  graph:
    constraints: {max_parallel_nodes: 4}
    nodes:
      m: {map: {over: "[1, 2]", as: it, max_items: 2, max_parallel: 2, body: {nodes: {w: *db}}}}
      s: {subgraph: {inline: {nodes: {w: *db}}}}
  script: {agents: {w: [{seconds: 2}]}}
  want: {status: succeeded, record: {usage: {wall_clock_seconds: 6}}}

- name: descendants enter their container's group, and others wait for it
  graph:
    constraints: {max_parallel_nodes: 4}
    nodes:
      s: {constraints: {concurrency_group: db}, subgraph: {inline: {nodes: {v: *db, w: *db}}}}
      other: *db
  script: {agents: {v: [{seconds: 1}], w: [{seconds: 1}], other: [{seconds: 1}]}}
  want: {times: {s.v: [0, 1], s.w: [1, 2], other: [2, 3]}}

- name: containers that hold each other's groups still end
  graph:
    constraints: {max_parallel_nodes: 4}
    nodes:
      s: {constraints: {concurrency_group: db}, subgraph: {inline: {nodes: {w: {constraints: {concurrency_group: net}}}}}}
      t: {constraints: {concurrency_group: net}, subgraph: {inline: {nodes: {w: *db}}}}
  script: {agents: {w: [{seconds: 1}]}}
  want: {status: succeeded}

- name: slots are one pool, of which containers take none
  graph:
    constraints: {max_parallel_nodes: 2}
    nodes:
      m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, max_parallel: 3, body: {nodes: {s: {subgraph: {inline: {nodes: {w: {}}}}}}}}}
  script: {agents: {w: [{seconds: 2}]}}
  want: {times: {"m[0].s.w": [0, 2], "m[1].s.w": [0, 2], "m[2].s.w": [2, 4]}}

- name: a node that waits for a person holds no slot
  graph: {nodes: {g: {gate: {mode: approve}}, a: {human: [{at: after_outputs, mode: approve}]}, b: {}}}
  want: {status: awaiting_human, states: {g: awaiting_human, a: awaiting_human, b: succeeded}}

- name: an answered node waits for a slot before it works
  graph: {nodes: {a: {human: [{at: before_start, mode: approve}]}, b: {}}}
  script: {agents: {a: [{seconds: 1}], b: [{seconds: 10}]}}
  answers: [{path: a, after: 2}]
  want: {status: succeeded, nodes: {a: {starts: [10]}}}

- name: a node in backoff keeps its slot
  graph: {nodes: {a: {failure: {retry: {max_attempts: 2, jitter: false}}}, b: {}}}
  script: {agents: {a: [{fail: transient}, {}]}}
  want: {calls: [a, a, b], times: {b: [2, 2]}}

- name: an unreachable node is skipped, and its edges are inactive
  graph: {entrypoints: [a], nodes: {a: {}, island: {}, both: {depends_on: [a, island]}, either: {depends_on: [a, island], join: any}}}
  want: {status: succeeded, states: {island: skipped, both: skipped, either: succeeded}, edges: {island>both: false}}

- name: when on an entrypoint is evaluated, and the skip spreads
  graph: {params: {go: boolean}, nodes: {a: {when: params.go}, b: {depends_on: [a]}, c: {depends_on: [b]}}}
  params: {go: false}
  want: {status: succeeded, calls: [], states: {a: skipped, b: skipped, c: skipped}, nodes: {a: {skip_reason: ~params.go}}}

- name: edges from a node that succeeded
  graph: &edges
    nodes: {a: {}, seq: {}, open: {}, shut: {}, rescue: {}, picky: {}}
    edges:
      - {from: a, to: seq}
      - {from: a, to: open, kind: conditional, when: "true"}
      - {from: a, to: shut, kind: conditional, when: "false"}
      - {from: a, to: rescue, kind: on_failure}
      - {from: a, to: picky, kind: on_failure, when: "nodes.a.attempts > 1"}
  want:
    status: succeeded
    order: [a, seq, open]
    record:
      edges_taken:
        - {to: seq, kind: sequence, active: true, when_result: null}
        - {to: open, kind: conditional, active: true, when_result: true}
        - {to: shut, active: false, when_result: false}
        - {to: rescue, kind: on_failure, active: false}
        - {to: picky, active: false}

- name: edges from a node that failed, whose failure they do not absorb
  graph: *edges
  script: {agents: {a: [{fail: model_error}]}}
  want: {status: failed, order: [a, rescue], edges: {a>seq: false, a>open: false, a>rescue: true, a>picky: false}}

- name: edges from a node that was skipped
  graph:
    nodes: {a: {when: "false"}, open: {}, rescue: {}}
    edges: [{from: a, to: open, kind: conditional, when: "true"}, {from: a, to: rescue, kind: on_failure}]
  want: {status: succeeded, order: []}

- name: joins count edges, not nodes, and equal edges once
  graph:
    nodes: {a: {}, two: {join: n_of, join_count: 2}, never: {}, once: {depends_on: [a]}}
    edges:
      - {from: a, to: two}
      - {from: a, to: two, kind: conditional, when: "true"}
      - {from: a, to: never}
      - {from: a, to: never, kind: on_failure}
      - {from: a, to: once}
  want: {order: [a, two, once], states: {never: skipped}}

- name: n_of starts at its count, and reads null from what has not finished
  graph: &quorum
    constraints: {max_parallel_nodes: 4}
    nodes:
      a: {}
      b: {}
      c: {outputs: {n: integer}}
      j: {depends_on: [a, b, c], join: n_of, join_count: 2, inputs: {n: {from: nodes.c.outputs.n, required: false, default: -1}}}
  script: {agents: {a: [{seconds: 1}], b: [{seconds: 2}], c: [{seconds: 5, outputs: {n: 1}}]}}
  want: {status: succeeded, times: {j: [2, 2]}, nodes: {j: {inputs: {n: -1}, tries: [succeeded]}}, edges: {c>j: true}}

- name: n_of is skipped as soon as its count is out of reach
  graph: *quorum
  script: {agents: {a: [{seconds: 1, fail: model_error}], b: [{seconds: 2, fail: model_error}], c: [{seconds: 5, outputs: {n: 1}}]}}
  want: {states: {j: skipped, c: succeeded}, nodes: {j: {finished_at: "2000-01-01T00:00:02Z"}}}

- name: outputs that still await their criteria read as null
  graph:
    nodes:
      a: {outputs: {n: integer}, success: {criteria: [{prompt: Good}]}}
      b: {}
      j: {depends_on: [a, b], join: any, inputs: {n: {from: nodes.a.outputs.n, default: -1}}}
  script: {agents: {a: [{outputs: {n: 1}}]}}
  want: {status: awaiting_human, nodes: {j: {inputs: {n: -1}}}}

- name: any is skipped when every edge is inactive
  graph: {nodes: {a: {when: "false"}, b: {when: "false"}, j: {depends_on: [a, b], join: any}}}
  want: {states: {j: skipped}}

- name: isolate skips only the dependents of a failure
  graph: &failing
    nodes: {a: {outputs: {n: integer}}, next: {depends_on: [a]}, needy: {depends_on: [a], inputs: {n: nodes.a.outputs.n}}, guarded: {}, rescue: {}, other: {}}
    edges: [{from: a, to: rescue, kind: on_failure}, {from: a, to: guarded, kind: conditional, when: "true"}]
  want: {status: failed, states: {a: failed, next: skipped, needy: skipped, rescue: succeeded, other: succeeded}}

- name: continue meets sequence edges from a failure
  graph: *failing
  with: {policy: {on_node_failure: continue}}
  want: {status: failed, states: {next: succeeded, guarded: skipped, rescue: succeeded}, nodes: {needy: {status: failed, class: output_missing}}}

- name: halt cancels everything, on_failure targets too
  graph: *failing
  with: {policy: {on_node_failure: halt}}
  want: {status: failed, calls: [a], states: {a: failed, next: cancelled, rescue: cancelled, other: cancelled}}

- name: continue does not meet an edge from a skipped node
  graph: {policy: {on_node_failure: continue}, nodes: {a: {when: "false"}, b: {depends_on: [a]}}}
  want: {states: {b: skipped}}

- name: continue meets an edge from a blocked node
  graph:
    policy: {on_node_failure: continue}
    nodes: {a: {requirements: {tools: [telescope]}}, b: {depends_on: [a]}, rescue: {}}
    edges: [{from: a, to: rescue, kind: on_failure}]
  want: {states: {a: blocked, b: succeeded}}

- name: halt stops running work and withdraws questions at once
  graph:
    policy: {on_node_failure: halt}
    constraints: {max_parallel_nodes: 3}
    nodes: {done: {outputs: {n: integer}}, g: {gate: {mode: approve}}, slow: {}, bad: {}}
    outputs: {n: nodes.done.outputs.n}
  script: {agents: {done: [{outputs: {n: 1}}], slow: [{seconds: 100}], bad: [{seconds: 2, fail: model_error}]}}
  want: {status: failed, questions: [], states: {g: cancelled, slow: cancelled}, times: {slow: [0, 2]}, nodes: {slow: {attempts: [{status: cancelled}]}}}

- name: halt in a body spares the run when the container absorbs it
  graph:
    policy: {on_node_failure: halt}
    nodes:
      l: {failure: {on_exhausted: skip}, loop: {mode: repeat, max_iterations: 2, body: {nodes: {bad: {}, other: {}}}}}
      after: {}
  script: {agents: {bad: [{fail: model_error}]}}
  want: {status: succeeded, states: {"l[0].other": cancelled, l: skipped, after: succeeded}}

- name: defaults merge key by key, and stay out of bodies
  graph:
    defaults: {join: any, intelligence: {tier: advanced}, failure: {retry: {max_attempts: 3, backoff: none}, on_exhausted: skip}}
    nodes:
      a: {}
      b: {failure: {retry: {backoff: none}}}
      s: {depends_on: [a, c], subgraph: {inline: {nodes: {w: {}}}}}
      c: {}
      t: {subgraph: {inline: {defaults: {intelligence: {tier: minimal}}, nodes: {w: {}}}}}
  script: {agents: {a: [{fail: transient}], b: [{fail: transient}]}}
  want:
    nodes:
      a: {status: skipped, tiers: [advanced, advanced, advanced]}
      b: {status: skipped, tries: [transient]}
      s.w: {tiers: [standard]}
      t.w: {tiers: [minimal]}

- name: default checkpoints are replaced whole
  graph: {defaults: {human: [{at: before_start, mode: approve}]}, nodes: {a: {}, b: {human: []}}}
  want: {states: {a: awaiting_human, b: succeeded}}

- name: a group is held while its holder waits for a person
  graph: {nodes: {a: {constraints: {concurrency_group: db}, human: [{at: after_outputs, mode: approve}]}, b: {constraints: {concurrency_group: db}}}}
  want: {status: awaiting_human, calls: [a]}
  then: [{answers: [{path: a}], want: {status: succeeded, calls: [b]}}]
