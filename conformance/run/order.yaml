- name: every-entrypoint-runs
  rules: [ORDER-1]
  graph: {nodes: {a: {}, b: {}, c: {}}}
  want: {status: succeeded, calls: {$set: [a, b, c]}}

- name: node-without-edges-never-runs
  rules: [ORDER-2]
  graph: {entrypoints: [a], nodes: {island: {}, a: {}}}
  want: {calls: [a]}

- name: dependent-of-an-unreachable-node-never-runs
  rules: [ORDER-2]
  graph: &island {entrypoints: [a], nodes: {a: {}, island: {}, both: {depends_on: [a, island]}}}
  want: {calls: [a]}

- name: unreachable-node-ends-skipped
  rules: [ORDER-16]
  graph: *island
  want: {status: succeeded, states: {a: succeeded, island: skipped, both: skipped}}

- name: edges-of-an-unreachable-node-are-inactive
  rules: [ORDER-16]
  level: 3
  graph: *island
  want: {record: {edges_taken: {$set: [{from: a, active: true}, {from: island, active: false}]}}}

- name: chain-declared-backwards
  rules: [ORDER-3]
  graph: {nodes: {c: {depends_on: [b]}, b: {depends_on: [a]}, a: {}}}
  want: {calls: [a, b, c]}

- name: ties-go-by-declaration-not-by-name
  rules: [ORDER-3]
  graph: {nodes: {pear: {}, apple: {}, quince: {}}}
  want: {calls: [pear, apple, quince]}

- name: ties-go-by-declaration-in-json
  rules: [ORDER-3]
  format: json
  graph: {nodes: {pear: {}, apple: {}, quince: {}}}
  want: {calls: [pear, apple, quince]}

- name: ties-go-by-declaration-when-ids-are-numbers
  rules: [ORDER-3]
  note: The objects of some languages put keys that look like integers in numeric order.
  format: json
  graph: {entrypoints: ["20", "3"], nodes: {"20": {}, "3": {}}}
  want: {calls: ["20", "3"]}

- name: list-of-entrypoints-does-not-set-the-order
  rules: [ORDER-3]
  graph: {entrypoints: [a, z], nodes: {z: {}, a: {}}}
  want: {calls: [z, a]}

- name: list-of-edges-does-not-set-the-order
  rules: [ORDER-3]
  graph: {nodes: {root: {}, z: {}, a: {}}, edges: [{from: root, to: a}, {from: root, to: z}]}
  want: {calls: [root, z, a]}

- name: dependent-declared-early-goes-before-an-entrypoint
  rules: [ORDER-9]
  graph: {nodes: {early: {depends_on: [b]}, b: {}, a: {}, late: {depends_on: [b]}}}
  want: {calls: [b, early, a, late]}

- name: node-declared-first-does-not-pull-its-predecessor-forward
  rules: [ORDER-9]
  graph: {nodes: {last: {depends_on: [b]}, a: {}, b: {}}}
  want: {calls: [a, b, last]}

- name: order-is-fixed-before-the-run
  rules: [ORDER-9]
  level: 2
  note: The join is ready after a and is declared before b, but is placed after all of its predecessors.
  graph: {nodes: {a: {}, j: {depends_on: [a, b], join: any}, b: {}}}
  want: {calls: [a, b, j]}

- name: body-runs-in-its-containers-place
  rules: [ORDER-9, ORDER-11]
  graph: {nodes: {a: {}, s: {subgraph: {inline: {nodes: {v: {}, w: {}, x: {}}}}}, b: {}}}
  want: {status: succeeded, calls: [a, s.v, s.w, s.x, b]}

- name: one-node-at-a-time-by-default
  rules: [ORDER-4]
  graph: &three {nodes: {a: {}, b: {}, c: {}}}
  script: &slow {agents: {a: &brief [{seconds: 0.3}], b: *brief, c: *brief}}
  want: {status: succeeded, peak: 1}

- name: limit-of-one
  rules: [ORDER-4, ORDER-5]
  graph: *three
  with: {constraints: {max_parallel_nodes: 1}}
  script: *slow
  want: {status: succeeded, peak: 1}

- name: limit-of-two
  rules: [ORDER-5, ORDER-8]
  graph: *three
  with: {constraints: {max_parallel_nodes: 2}}
  script: *slow
  want: {status: succeeded, peak: 2}

- name: scarce-slots-go-to-the-first-declared
  rules: [ORDER-3, ORDER-5]
  graph: {constraints: {max_parallel_nodes: 2}, nodes: {c: {}, b: {}, a: {}}}
  script: *slow
  want: {calls: [{$any_of: [c, b]}, {$any_of: [c, b]}, a]}

- name: spare-slots-do-not-hurry-a-dependent
  rules: [ORDER-5, JOIN-1]
  graph: {constraints: {max_parallel_nodes: 4}, nodes: {a: {}, b: {depends_on: [a]}}}
  script: *slow
  want: {trace: [call a, return a, call b, return b]}

- name: no-waves
  rules: [ORDER-10]
  graph: {constraints: {max_parallel_nodes: 2}, nodes: {slow: {}, a: {}, b: {depends_on: [a]}, c: {}}}
  script: {agents: {slow: [{seconds: 1.2}], a: *brief, b: *brief, c: *brief}}
  want: {returns: [a, b, c, slow]}

- name: group-never-overlaps
  rules: [ORDER-6]
  graph: {constraints: {max_parallel_nodes: 3}, nodes: {a: &db {constraints: {concurrency_group: db}}, b: *db, c: *db}}
  script: *slow
  want: {status: succeeded, peak: 1, calls: {$set: [a, b, c]}}

- name: different-groups-overlap
  rules: [ORDER-6, ORDER-8]
  graph: {constraints: {max_parallel_nodes: 2}, nodes: {a: *db, b: &net {constraints: {concurrency_group: net}}}}
  script: *slow
  want: {peak: 2}

- name: group-is-freed-by-a-failure
  rules: [ORDER-6, EDGE-10]
  graph: {constraints: {max_parallel_nodes: 2}, nodes: {a: *db, b: *db}}
  script: {agents: {a: [{seconds: 0.3, fail: model_error}]}}
  want: {peak: 1, states: {a: failed, b: succeeded}}

- name: wait-for-a-group-holds-up-no-other-node
  rules: [ORDER-10]
  graph: {constraints: {max_parallel_nodes: 2}, nodes: {a: *db, b: *db, c: {}}}
  script: {agents: {a: [{seconds: 0.6}], c: *brief}}
  want: {returns: [c, a, b]}

- name: group-is-held-through-a-backoff
  rules: [ORDER-14]
  graph:
    constraints: {max_parallel_nodes: 2}
    nodes:
      a: {constraints: {concurrency_group: db}, failure: &patient {retry: {max_attempts: 2, backoff: fixed, initial_delay_seconds: 0.3, jitter: false}}}
      b: *db
  script: &flaky {agents: {a: [{fail: transient}, {}]}}
  want: {calls: [a, a, b]}

- name: group-is-held-while-a-person-is-awaited
  rules: [ORDER-14]
  graph: &heldUp {nodes: {a: {constraints: {concurrency_group: db}, human: [{at: after_outputs, mode: approve}]}, b: *db}}
  want: {status: awaiting_human, calls: [a]}

- name: group-is-freed-once-the-person-answers
  rules: [ORDER-14]
  level: 3
  graph: *heldUp
  want: {status: awaiting_human}
  then: [{script: {humans: {a: [{outcome: approved}]}}, want: {status: succeeded, calls: [b]}}]

- name: group-is-lent-to-an-alternate
  rules: [ORDER-14]
  graph: {defaults: *db, nodes: {a: {failure: {fallback: [{strategy: alternate_node, node: spare}]}}, spare: {}}}
  script: *flaky
  want: {status: succeeded, calls: [a, spare]}

- name: group-spans-scopes
  rules: [ORDER-15]
  graph:
    constraints: {max_parallel_nodes: 4}
    nodes:
      m: {map: {over: "[1, 2]", as: it, max_items: 2, max_parallel: 2, body: {nodes: {a: *db}}}}
      s: {subgraph: {inline: {nodes: {b: *db}}}}
  script: *slow
  want: {status: succeeded, peak: 1, calls: {$len: 3}}

- name: descendants-enter-their-containers-group-in-turn
  rules: [ORDER-15]
  graph:
    constraints: {max_parallel_nodes: 4}
    nodes: {s: {constraints: {concurrency_group: db}, subgraph: {inline: {nodes: {a: *db, b: *db}}}}, c: *db}
  script: *slow
  want: {status: succeeded, peak: 1, calls: [s.a, s.b, c]}

- name: crossed-groups-do-not-deadlock
  rules: [ORDER-15]
  graph:
    constraints: {max_parallel_nodes: 4}
    nodes:
      s: {constraints: {concurrency_group: db}, subgraph: {inline: {nodes: {a: *net}}}}
      t: {constraints: {concurrency_group: net}, subgraph: {inline: {nodes: {b: *db}}}}
  script: *slow
  want: {status: succeeded, calls: [s.a, t.b]}

- name: slots-are-one-pool-and-containers-take-none
  rules: [ORDER-11]
  graph:
    constraints: {max_parallel_nodes: 2}
    nodes:
      m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, max_parallel: 3, body: {nodes: {s: {subgraph: {inline: {nodes: {a: {}}}}}}}}}
  script: *slow
  want: {status: succeeded, peak: 2, calls: [{$match: '^m\[[01]'}, {$match: '^m\[[01]'}, "m[2].s.a"]}

- name: waiting-gate-holds-no-slot
  rules: [ORDER-12]
  graph: {nodes: {g: {gate: {mode: approve}}, b: {}}}
  want: {status: awaiting_human, states: {g: awaiting_human, b: succeeded}}

- name: waiting-checkpoint-holds-no-slot
  rules: [ORDER-12]
  graph: {nodes: {a: {human: [{at: after_outputs, mode: approve}]}, b: {}}}
  want: {status: awaiting_human, states: {a: awaiting_human, b: succeeded}}

- name: backoff-keeps-its-slot
  rules: [ORDER-13]
  graph: {nodes: {a: {failure: *patient}, b: {}}}
  script: *flaky
  want: {calls: [a, a, b]}

- name: steps-of-a-task
  rules: [ORDER-7]
  graph: &watched
    params: {topic: {type: string, required: false}}
    nodes:
      a:
        inputs: {topic: params.topic}
        outputs: {n: integer}
        human: [{at: after_outputs, mode: approve, prompt: Look it over}, {at: before_start, mode: approve, prompt: May it begin}]
        success: {criteria: [{prompt: Sign it off}]}
  params: {topic: tides}
  script: {agents: {a: [{outputs: {n: 1}}]}, humans: &willing {a: [&yes {outcome: approved}, *yes, *yes]}}
  want:
    trace: [question a, call a, return a, question a, question a]
    questions: {a: [{$has: [May it begin]}, {$has: [Look it over]}, {$has: [Sign it off]}]}

- name: inputs-come-before-the-first-checkpoint
  rules: [ORDER-7]
  graph: *watched
  script: {humans: *willing}
  want: {states: {a: failed}, trace: {$lacks: [question a, call a]}}

- name: outputs-are-checked-before-a-person-sees-them
  rules: [ORDER-7]
  graph: *watched
  params: {topic: tides}
  script: {agents: {a: [{outputs: {n: many}}]}, humans: *willing}
  want: {states: {a: failed}, questions: {a: [{$has: [May it begin]}]}}

- name: requirements-come-before-the-first-checkpoint
  rules: [ORDER-7]
  graph: {nodes: {a: {requirements: {tools: [telescope]}, human: [{at: before_start, mode: approve}]}}}
  script: {humans: *willing}
  want: {trace: {$lacks: [question a, call a]}}
