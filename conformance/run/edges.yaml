- name: depends-on
  rules: [EDGE-1]
  graph: {nodes: {b: {depends_on: [a]}, a: {}}}
  want: &inTurn {status: succeeded, trace: [call a, return a, call b, return b]}

- {name: edge-of-no-kind, rules: [EDGE-1], graph: {nodes: {b: {}, a: {}}, edges: [{from: a, to: b}]}, want: *inTurn}
- {name: sequence-edge, rules: [EDGE-1], graph: {nodes: {b: {}, a: {}}, edges: [{from: a, to: b, kind: sequence}]}, want: *inTurn}

- name: equal-edges-start-their-target-once
  rules: [EDGE-6]
  graph: &repeated {nodes: {a: {}, b: {depends_on: [a]}}, edges: [{from: a, to: b}, {from: a, to: b, kind: sequence, label: again}]}
  want: *inTurn

- name: equal-edges-are-recorded-once
  rules: [EDGE-6]
  level: 3
  graph: *repeated
  want: {record: {edges_taken: [{from: a, to: b, kind: sequence, active: true}]}}

- name: carries-moves-no-data
  rules: [EDGE-8]
  graph:
    nodes: {a: {outputs: {n: integer}}, b: {inputs: {n: {required: false, default: 7}}}}
    edges: [{from: a, to: b, carries: [n], label: count, description: The count.}]
  script: {agents: {a: [{outputs: {n: 1}}]}}
  want: {agents: {b: [{inputs: {n: 7}}]}}

- name: carries-limits-no-read
  rules: [EDGE-8]
  graph: {nodes: {a: {outputs: {n: integer, m: integer}}, b: {inputs: {m: nodes.a.outputs.m}}}, edges: [{from: a, to: b, carries: [n]}]}
  script: {agents: {a: [{outputs: {n: 1, m: 2}}]}}
  want: {agents: {b: [{inputs: {m: 2}}]}}

- name: failure-skips-the-dependent
  rules: [EDGE-2]
  graph: {nodes: {a: {}, b: {depends_on: [a]}}}
  script: &fails {agents: {a: [{fail: model_error}]}}
  want: {calls: [a], states: {a: failed, b: skipped}}

- name: skips-spread-down-a-chain
  rules: [EDGE-3]
  graph: {nodes: {a: {}, b: {depends_on: [a]}, c: {depends_on: [b]}, d: {depends_on: [c]}}}
  script: *fails
  want: {calls: [a], states: {b: skipped, c: skipped, d: skipped}}

- name: failure-spares-other-branches
  rules: [EDGE-10]
  graph: &branches {nodes: {a: {}, next: {depends_on: [a]}, b: {}, c: {depends_on: [b]}}}
  script: *fails
  want: &isolated {states: {a: failed, next: skipped, b: succeeded, c: succeeded}}

- {name: isolate-written-out, rules: [EDGE-10], level: 2, graph: *branches, with: {policy: {on_node_failure: isolate}}, script: *fails, want: *isolated}

- name: each-kind-after-success
  rules: [EDGE-1, EDGE-4, EDGE-5]
  graph: &kinds
    nodes: {a: {}, plain: {}, open: {}, shut: {}, rescue: {}, willing: {}, picky: {}}
    edges:
      - {from: a, to: plain}
      - {from: a, to: open, kind: conditional, when: "true"}
      - {from: a, to: shut, kind: conditional, when: "false"}
      - {from: a, to: rescue, kind: on_failure}
      - {from: a, to: willing, kind: on_failure, when: "true"}
      - {from: a, to: picky, kind: on_failure, when: "false"}
  want: {status: succeeded, calls: [a, plain, open], states: {shut: skipped, rescue: skipped, willing: skipped, picky: skipped}}

- name: each-kind-after-failure
  rules: [EDGE-2, EDGE-5]
  graph: *kinds
  script: *fails
  want: {calls: [a, rescue, willing], states: {plain: skipped, open: skipped, shut: skipped, picky: skipped}}

- name: each-kind-after-a-skip
  rules: [EDGE-3]
  level: 2
  graph: *kinds
  with: {nodes: {a: {failure: {on_exhausted: skip}}, plain: {}, open: {}, shut: {}, rescue: {}, willing: {}, picky: {}}}
  script: *fails
  want: {calls: [a], states: {plain: skipped, open: skipped, rescue: skipped, willing: skipped}}

- name: guards-recorded-after-success
  rules: [EDGE-18]
  level: 3
  graph: *kinds
  want:
    record:
      edges_taken:
        $set:
          - {to: plain, kind: sequence, active: true, when_result: null}
          - {to: open, kind: conditional, active: true, when_result: true}
          - {to: shut, kind: conditional, active: false, when_result: false}
          - {to: rescue, kind: on_failure, active: false, when_result: null}
          - {to: willing, active: false, when_result: null}
          - {to: picky, active: false, when_result: null}

- name: guards-recorded-after-failure
  rules: [EDGE-18]
  level: 3
  graph: *kinds
  script: *fails
  want:
    record:
      edges_taken:
        $has:
          - {to: open, active: false, when_result: null}
          - {to: rescue, active: true, when_result: null}
          - {to: willing, active: true, when_result: true}
          - {to: picky, active: false, when_result: false}

- name: every-true-guard-opens-its-edge
  rules: [EDGE-4]
  graph: &scored
    nodes: {a: {outputs: {n: integer}}, some: {}, many: {}, heaps: {}}
    edges:
      - {from: a, to: some, kind: conditional, when: nodes.a.outputs.n > 0}
      - {from: a, to: many, kind: conditional, when: nodes.a.outputs.n > 4}
      - {from: a, to: heaps, kind: conditional, when: nodes.a.outputs.n > 5}
  script: {agents: {a: [{outputs: {n: 5}}]}}
  want: {status: succeeded, calls: [a, some, many]}

- name: no-true-guard-is-no-failure
  rules: [EDGE-4, STATUS-1]
  graph: *scored
  script: {agents: {a: [{outputs: {n: 0}}]}}
  want: {status: succeeded, calls: [a]}

- name: guard-of-a-failed-source-is-not-evaluated
  rules: [EDGE-18]
  graph: *scored
  script: *fails
  want: {codes: [], states: {some: skipped}}

- name: on-failure-edge-from-a-blocked-node
  rules: [EDGE-2, EDGE-5, NEED-17]
  graph: &blocked
    nodes: {a: {requirements: {tools: [telescope]}}, next: {depends_on: [a]}, rescue: {}}
    edges: [{from: a, to: rescue, kind: on_failure}]
  want: {calls: [rescue], states: {a: blocked, next: skipped}}

- name: two-kinds-on-one-pair-after-success
  rules: [EDGE-7]
  graph: &always {nodes: {a: {}, tidy: {join: any}}, edges: [{from: a, to: tidy}, {from: a, to: tidy, kind: on_failure}]}
  want: {calls: [a, tidy]}

- {name: two-kinds-on-one-pair-after-failure, rules: [EDGE-7], graph: *always, script: *fails, want: {calls: [a, tidy]}}

- name: two-guards-on-one-pair-must-both-hold
  rules: [EDGE-7]
  graph: {nodes: {a: {}, b: {}}, edges: [{from: a, to: b, kind: conditional, when: "true"}, {from: a, to: b, kind: conditional, when: "false"}]}
  want: {states: {b: skipped}}

- name: true-when-runs-the-node
  rules: [EDGE-9]
  graph: &guarded {nodes: {a: {outputs: {go: boolean}}, b: {depends_on: [a], when: nodes.a.outputs.go}, c: {depends_on: [b]}}}
  script: {agents: {a: [{outputs: {go: true}}]}}
  want: {calls: [a, b, c]}

- name: false-when-skips-the-node-and-its-dependent
  rules: [EDGE-9, EDGE-3]
  graph: *guarded
  script: &noGo {agents: {a: [{outputs: {go: false}}]}}
  want: {status: succeeded, calls: [a], states: {b: skipped, c: skipped}}

- name: when-is-not-evaluated-if-the-join-is-defeated
  rules: [EDGE-9]
  graph: {nodes: {a: {outputs: {n: integer}}, b: {depends_on: [a], when: nodes.a.outputs.n > 1}, c: {}}}
  script: *fails
  want: {states: {b: skipped, c: succeeded}}

- name: false-when-comes-before-inputs
  rules: [EDGE-9]
  graph: {nodes: {a: {}, b: {depends_on: [a], when: "false", inputs: {absent: {}}}}}
  want: {status: succeeded, states: {b: skipped}}

- name: when-is-not-evaluated-again-for-a-late-edge
  rules: [EDGE-9, ORDER-10]
  graph:
    constraints: {max_parallel_nodes: 2}
    nodes: {quick: {}, slow: {}, j: {depends_on: [quick, slow], join: any, when: "succeeded('slow')"}}
  script: {agents: {slow: [{seconds: 0.3}]}}
  want: {states: {slow: succeeded, j: skipped}}

- name: when-on-an-entrypoint
  rules: [EDGE-13]
  graph: {nodes: {a: {when: "false"}, b: {when: "true"}}}
  want: {status: succeeded, calls: [b], states: {a: skipped}}

- name: halt-ends-the-run
  rules: [EDGE-11]
  graph: *branches
  with: &halt {policy: {on_node_failure: halt}}
  script: *fails
  want: {status: failed, calls: [a]}

- name: halt-fails-a-run-whose-outputs-are-bound
  rules: [EDGE-11]
  graph: {nodes: {done: {outputs: {n: integer}}, a: {depends_on: [done]}}, outputs: {n: nodes.done.outputs.n}}
  with: *halt
  script: {agents: {done: [{outputs: {n: 1}}], a: [{fail: model_error}]}}
  want: {status: failed}

- name: halt-ignores-a-failure-that-is-absorbed
  rules: [EDGE-11]
  graph: {nodes: {a: {failure: {retry: {max_attempts: 2, backoff: none}, on_exhausted: skip}}, b: {}}}
  with: *halt
  script: {agents: {a: [{fail: transient}]}}
  want: {status: succeeded, calls: {$set: [a, a, b]}}

- name: halt-cancels-on-failure-targets
  rules: [EDGE-14]
  graph: *kinds
  with: *halt
  script: *fails
  want: {status: failed, calls: [a], states: {a: failed, plain: cancelled, rescue: cancelled}}

- {name: halt-on-a-blocked-node, rules: [EDGE-14], graph: *blocked, with: *halt, want: {status: failed, calls: [], states: {a: blocked, rescue: cancelled}}}

- name: halt-cancels-working-and-waiting-nodes
  rules: [EDGE-14]
  graph: {constraints: {max_parallel_nodes: 3}, nodes: {g: {gate: {mode: approve}}, slow: {}, a: {}}}
  with: *halt
  script: {agents: {slow: [{seconds: 2}], a: [{seconds: 0.3, fail: model_error}]}}
  want: {status: failed, states: {g: cancelled, slow: cancelled, a: failed}}

- name: halt-in-a-body-that-its-container-absorbs
  rules: [EDGE-15]
  graph: {nodes: {l: {failure: {on_exhausted: skip}, loop: &loop {mode: repeat, max_iterations: 2, body: {nodes: {a: {}, other: {}}}}}, after: {}}}
  with: *halt
  script: *fails
  want: {status: succeeded, states: {"l[0].other": cancelled, l: skipped, after: succeeded}}

- name: halt-in-a-body-that-fails-its-container
  rules: [EDGE-15]
  graph: {nodes: {l: {loop: *loop}, after: {}}}
  with: *halt
  script: *fails
  want: {status: failed, calls: ["l[0].a"], states: {l: failed, after: cancelled}}

- name: continue-attempts-the-dependent
  rules: [EDGE-12]
  graph: {nodes: {a: {}, b: {}, j: {depends_on: [a, b]}}}
  with: &continue {policy: {on_node_failure: continue}}
  script: *fails
  want: {calls: [a, b, j], states: {a: failed, j: succeeded}}

- name: continue-fails-a-dependent-whose-input-is-missing
  rules: [EDGE-12]
  graph: {nodes: {a: {outputs: {n: integer}}, b: {}, j: {depends_on: [a, b], inputs: {n: nodes.a.outputs.n}}}}
  with: *continue
  script: *fails
  want: {calls: [a, b], states: {j: failed}, codes: {$has: [RT033]}}

- name: continue-does-not-excuse-a-skipped-predecessor
  rules: [EDGE-12]
  graph: {nodes: {a: {}, b: {}, off: {depends_on: [b], when: "false"}, j: {depends_on: [a, off]}}}
  with: *continue
  script: *fails
  want: {states: {j: skipped}}

- name: continue-meets-only-sequence-edges
  rules: [EDGE-16]
  graph: *kinds
  with: *continue
  script: *fails
  want: {calls: [a, plain, rescue, willing]}

- {name: continue-meets-an-edge-from-a-blocked-node, rules: [EDGE-16], graph: *blocked, with: *continue, want: {calls: [next, rescue]}}

- name: continue-records-the-edge-as-inactive
  rules: [EDGE-16]
  level: 3
  graph: {nodes: {a: {}, b: {depends_on: [a]}}}
  with: *continue
  script: *fails
  want: {states: {b: succeeded}, record: {edges_taken: [{active: false}]}}

- name: skip-reason-names-the-guard-and-the-edge
  rules: [EDGE-17]
  graph: *guarded
  script: *noGo
  want: {entries: {a: {skip_reason: null}, b: {skip_reason: {$has: [nodes.a.outputs.go]}}, c: {skip_reason: {$match: '\bb\b.*skipped'}}}}

- name: skip-reason-tells-a-false-guard-from-a-state
  rules: [EDGE-17]
  graph: *kinds
  want: {entries: {shut: {skip_reason: {$has: [guard]}}, rescue: {skip_reason: {$has: [succeeded], $lacks: [guard]}}}}

- name: skip-reason-names-the-policy
  rules: [EDGE-17]
  graph: {nodes: {a: {failure: {on_exhausted: skip}}, b: {failure: {fallback: [{strategy: skip}]}}}}
  script: {agents: {a: [{fail: transient}], b: [{fail: transient}]}}
  want: {entries: {a: {skip_reason: {$has: [on_exhausted]}}, b: {skip_reason: {$has: [fallback]}}}}

- name: skip-reason-names-three-edges-at-most
  rules: [EDGE-17]
  graph: {nodes: {ash: &never {when: "false"}, box: *never, elm: *never, fir: *never, j: {depends_on: [ash, box, elm, fir], join: any}}}
  want: {entries: {j: {skip_reason: {$has: [ash, box, elm], $lacks: [fir]}}}}

- name: skip-reason-says-how-many-edges-were-needed
  rules: [EDGE-17]
  graph: {nodes: {ash: *never, box: *never, elm: {}, j: {depends_on: [ash, box, elm], join: n_of, join_count: 2}}}
  want: {entries: {j: {skip_reason: {$match: '\b2\b'}}}}
