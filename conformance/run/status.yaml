- name: all-is-well
  rules: [STATUS-1]
  graph: &pair {nodes: {a: {outputs: {n: integer}}, b: {}}, outputs: {n: nodes.a.outputs.n}}
  script: &counted {agents: {a: &one [{outputs: {n: 1}}]}}
  want: {status: succeeded, outputs: {n: 1}}

- name: skipped-node-does-not-count
  rules: [STATUS-1, STATUS-2]
  graph: *pair
  with: {nodes: {a: &counter {outputs: {n: integer}}, b: {failure: &skipping {on_exhausted: skip}}}}
  script: &mixed {agents: {a: *one, b: &fails [{fail: model_error}]}}
  want: {status: succeeded, states: {b: skipped}}

- name: failed-node-and-no-outputs
  rules: [STATUS-2]
  graph: &bare {nodes: {a: {}, b: {}}}
  script: {agents: {b: *fails}}
  want: &unsuccessful {status: {$any_of: [failed, partial]}}

- {name: failed-node-and-bound-outputs, rules: [STATUS-2], graph: *pair, script: *mixed, want: *unsuccessful}

- name: failed-node-under-continue
  rules: [STATUS-2]
  level: 2
  graph: *pair
  with: {policy: {on_node_failure: continue}}
  script: *mixed
  want: *unsuccessful

- name: failure-beside-a-bound-output-is-partial
  rules: [STATUS-8]
  graph: *pair
  script: *mixed
  want: {status: partial, outputs: {n: 1}}

- name: failure-with-no-output-bound-is-failed
  rules: [STATUS-7, STATUS-8]
  graph: *pair
  script: {agents: {a: *fails}}
  want: {status: failed, codes: [RT041]}

- {name: failure-with-no-output-declared-is-failed, rules: [STATUS-8], graph: *bare, script: {agents: {b: *fails}}, want: {status: failed}}

- name: one-bound-output-of-two-is-enough-for-partial
  rules: [STATUS-8]
  graph: &two {nodes: {a: {outputs: {n: integer}}, b: {outputs: {m: integer}}}, outputs: {n: nodes.a.outputs.n, m: nodes.b.outputs.m}}
  script: *mixed
  want: {status: partial, outputs: {n: 1, m: null}}

- name: optional-output-does-not-soften-a-failure
  rules: [STATUS-8]
  graph: *pair
  with: &optional {outputs: {n: {from: nodes.a.outputs.n, required: false}}}
  script: *mixed
  want: {status: failed, outputs: {n: 1}}

- name: output-of-a-skipped-node-is-unbound
  rules: [STATUS-3]
  graph: *two
  with: {nodes: {a: *counter, b: {outputs: {m: integer}, failure: *skipping}}}
  script: *mixed
  want: {status: partial, outputs: {n: 1, m: null}, codes: {$has: [RT041]}}

- name: unbound-optional-output-is-no-fault
  rules: [STATUS-1]
  graph: {nodes: {a: &unsure {outputs: {n: {type: integer, required: false}}}}}
  with: *optional
  want: {status: succeeded, outputs: {n: null}, codes: {$lacks: [RT041]}}

- name: graph-success-passes
  rules: [STATUS-1, STATUS-4]
  graph: *pair
  with: &checked {success: {criteria: [{expr: "outputs.n == 1 && succeeded('b')"}]}}
  script: *counted
  want: {status: succeeded}

- name: graph-success-fails
  rules: [STATUS-4]
  graph: *pair
  with: *checked
  script: {agents: {a: [{outputs: {n: 2}}]}}
  want: {status: failed, states: {a: succeeded, b: succeeded}}

- name: graph-success-comes-after-the-slowest-node
  rules: [STATUS-4]
  graph: *pair
  with: {constraints: {max_parallel_nodes: 3}, success: {criteria: [{expr: "succeeded('b')"}]}}
  script: {agents: {a: *one, b: [{seconds: 0.3}]}}
  want: {status: succeeded}

- name: degraded-node-makes-the-run-partial
  rules: [STATUS-5]
  graph: *pair
  with: {nodes: &degrading {a: *counter, b: {failure: {on_exhausted: succeed_degraded}}}}
  script: *mixed
  want: {status: partial, outputs: {n: 1}}

- name: graph-success-does-not-lift-a-degraded-run
  rules: [STATUS-4, STATUS-5]
  graph: *pair
  with: {nodes: *degrading, success: {criteria: [{expr: "true"}]}}
  script: *mixed
  want: {status: partial}

- name: failed-graph-success-outranks-a-degraded-node
  rules: [STATUS-7]
  graph: *pair
  with: {nodes: *degrading, success: {criteria: [{path: absent.txt}]}}
  script: *mixed
  want: {status: failed}

- name: unbound-output-outranks-graph-success
  rules: [STATUS-7, STATUS-11]
  graph: {nodes: {a: *unsure}, outputs: {n: nodes.a.outputs.n}, success: &traced {criteria: [{run: touch ran; false}]}}
  want: {status: partial, codes: [RT041], files: {ran: null}}

- name: graph-success-is-evaluated-when-nothing-outranks-it
  rules: [STATUS-7, STATUS-11]
  graph: {nodes: {a: {}}, success: *traced}
  want: {status: failed, files: {ran: ""}}

- name: failed-node-outranks-graph-success
  rules: [STATUS-7, STATUS-11]
  graph: *pair
  with: {success: *traced}
  script: *mixed
  want: {status: partial, files: {ran: null}}

- name: awaited-person-outranks-a-failed-node
  rules: [STATUS-7]
  graph: &gated {nodes: {b: {}, g: {gate: {mode: approve}}}}
  script: {agents: {b: *fails}}
  want: {status: awaiting_human, states: {b: failed}}

- name: failure-counts-once-the-person-has-answered
  rules: [STATUS-7]
  level: 3
  graph: *gated
  script: {agents: {b: *fails}}
  want: {status: awaiting_human, record: {finished_at: null}}
  then: [{script: {humans: {g: [{outcome: approved}]}}, want: {status: failed, calls: [], states: {g: succeeded}}}]

- name: passed-limit-outranks-an-awaited-person
  rules: [STATUS-7]
  graph: {constraints: {max_node_executions: 2}, nodes: {g: {gate: {mode: approve}}, a: {}, b: {}}}
  want: {status: failed, codes: [RT061]}

- name: on-failure-edge-absorbs-nothing
  rules: [STATUS-9]
  graph: {nodes: {b: {}, rescue: {}}, edges: [{from: b, to: rescue, kind: on_failure}]}
  script: {agents: {b: *fails}}
  want: {status: failed, states: {rescue: succeeded}}

- name: failed-alternate-does-not-count
  rules: [STATUS-10]
  graph: &spared {nodes: {a: {failure: {fallback: [{strategy: alternate_node, node: b}, {strategy: skip}]}}, b: {}, c: {}}}
  script: &bothFail {agents: {a: *fails, b: *fails}}
  want: &unharmed {status: succeeded, states: {a: skipped, b: failed, c: succeeded}}

- {name: failed-alternate-does-not-halt, rules: [STATUS-10], graph: *spared, with: {policy: {on_node_failure: halt}}, script: *bothFail, want: *unharmed}

- name: failed-escalation-node-does-not-count
  rules: [STATUS-10]
  graph: {nodes: {a: {failure: {escalation: {to: node, node: b}, on_exhausted: skip}}, b: {}, c: {}}}
  script: *bothFail
  want: *unharmed

- name: cancel-starts-no-further-node
  rules: [STATUS-6]
  graph: {nodes: {a: {}, b: {}, c: {}}}
  stop: &cancel {at: b, how: cancel}
  want: {status: cancelled, calls: [a, b], states: {a: succeeded}}

- name: cancel-is-not-retried
  rules: [STATUS-6]
  graph: {nodes: {b: {failure: {retry: {max_attempts: 3, backoff: none, retry_on: [any]}, on_exhausted: succeed_degraded}}}}
  stop: *cancel
  want: {status: cancelled, calls: [b]}

- name: cancel-outranks-a-failed-node
  rules: [STATUS-7]
  graph: *bare
  script: {agents: {a: *fails}}
  stop: *cancel
  want: {status: cancelled, states: {a: failed}}

- name: cancelled-run-reports-what-was-finished
  rules: [STATUS-12]
  graph: &three
    nodes: {a: {outputs: {n: integer}}, b: {outputs: {m: integer}}, c: {depends_on: [b]}}
    outputs: {n: nodes.a.outputs.n, m: nodes.b.outputs.m}
  script: *counted
  stop: *cancel
  want: {status: cancelled, outputs: {n: 1, m: null}, codes: [], states: {b: cancelled, c: cancelled}}

- name: halted-run-reports-what-was-finished
  rules: [STATUS-12]
  graph: *three
  with: {policy: {on_node_failure: halt}}
  script: *mixed
  want: {status: failed, outputs: {n: 1, m: null}, codes: [], states: {b: failed, c: cancelled}}
