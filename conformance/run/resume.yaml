- name: suspended-run-goes-on-once-answered
  rules: [RESUME-1, RESUME-3, HUMAN-12]
  graph: &gated {nodes: {a: {outputs: {n: integer}}, g: {depends_on: [a], gate: {mode: approve}}, b: {depends_on: [g], inputs: {n: nodes.a.outputs.n}}}}
  script: &one {agents: {a: [{outputs: {n: 1}}]}}
  want: &waits {status: awaiting_human}
  then: &goes-on
    - script: &approve {humans: {g: [{outcome: approved}]}}
      want: {status: succeeded, calls: [b], agents: {b: [{inputs: {n: 1}}]}}

- name: continuous-checkpointing-resumes-too
  rules: [RESUME-1]
  graph: *gated
  with: {policy: {checkpointing: continuous}}
  script: *one
  want: *waits
  then: *goes-on

- name: unanswered-run-is-suspended-again
  rules: [RESUME-1, HUMAN-12]
  graph: *gated
  script: *one
  want: *waits
  then: [{want: {status: awaiting_human, calls: [], states: {a: succeeded, g: awaiting_human}}}]

- name: rejection-arrives-at-a-resume
  rules: [RESUME-1, GATE-3]
  graph: *gated
  script: *one
  want: *waits
  then: [{script: &reject {humans: {g: [{outcome: rejected}]}}, want: {states: {g: failed, b: skipped}, calls: []}}]

- name: run-is-suspended-twice
  rules: [RESUME-1, RESUME-3]
  graph: {nodes: {g: {gate: {mode: approve}}, a: {depends_on: [g]}, h: {depends_on: [a], gate: {mode: approve}}, b: {depends_on: [h]}}}
  want: *waits
  then:
    - {script: *approve, want: {status: awaiting_human, calls: [a]}}
    - {script: {humans: {h: [{outcome: approved}]}}, want: {status: succeeded, calls: [b]}}

- name: run-is-suspended-inside-a-child
  rules: [RESUME-1, RESUME-3]
  graph: {nodes: {s: {subgraph: {inline: *gated}}}}
  script: *one
  want: *waits
  then: [{script: *approve, want: {status: succeeded, agents: {s.b: [{inputs: {n: 1}}]}, calls: [s.b]}}]

- name: params-are-kept
  rules: [RESUME-1]
  params: {p: given}
  graph: {params: {p: string}, nodes: {g: {gate: {mode: approve}}, b: {depends_on: [g], inputs: {p: params.p}}}}
  want: *waits
  then: [{script: *approve, want: {agents: {b: [{inputs: {p: given}}]}}}]

- name: crashed-run-goes-on
  rules: [RESUME-2, RESUME-3]
  graph: &chain {nodes: {a: {outputs: {n: integer}}, b: {depends_on: [a]}, c: {depends_on: [b], inputs: {n: nodes.a.outputs.n}}}}
  script: *one
  stop: &crash {at: b, how: interrupt}
  want: &cut-off {status: interrupted}
  then: [{want: {status: succeeded, calls: [b, c], agents: {c: [{inputs: {n: 1}}]}}}]

- name: run-crashes-twice
  rules: [RESUME-2, RESUME-3]
  graph: *chain
  script: *one
  stop: *crash
  want: *cut-off
  then:
    - {stop: {at: c, how: interrupt}, want: *cut-off}
    - want: {status: succeeded, calls: [c]}

- name: failed-and-skipped-nodes-keep-their-state
  rules: [RESUME-3]
  graph: &mixed {nodes: {bad: {}, ok: {}, next: {depends_on: [bad]}, g: {depends_on: [ok], gate: {mode: approve}}}}
  script: &bad {agents: {bad: [{fail: model_error}]}}
  want: {status: awaiting_human, states: {bad: failed}}
  then: [{script: *approve, want: {calls: [], states: {bad: failed, next: skipped, g: succeeded}}}]

- name: decision-is-not-taken-again
  rules: [RESUME-3, EDGE-4]
  graph:
    nodes: {d: {decision: {branches: [left, right]}}, b: {}, other: {}}
    edges: [{from: d, to: b, kind: conditional, when: nodes.d.outputs.decision == "left"}, {from: d, to: other, kind: conditional, when: nodes.d.outputs.decision == "right"}]
  script: {agents: {d: [{outputs: {decision: left}}]}}
  stop: *crash
  want: *cut-off
  then: [{script: {agents: {d: [{outputs: {decision: right}}]}}, want: {calls: [b], states: {other: skipped}}}]

- name: work-from-before-the-crash-is-compensated
  rules: [RESUME-2, UNDO-1]
  graph: &undoable {policy: {on_node_failure: halt}, nodes: {a: {failure: {compensation: undo}}, b: {depends_on: [a]}, undo: {}}}
  stop: *crash
  want: {status: interrupted, calls: [a, b]}
  then: [{script: &b-fails {agents: {b: [{fail: model_error}]}}, want: {status: failed, calls: [b, undo]}}]

- name: resume-failed-runs-a-failed-node-again
  rules: [RESUME-4]
  graph: *mixed
  with: &again {policy: {resume: resume_failed}}
  script: *bad
  want: *waits
  then: [{script: *approve, want: {calls: {$has: [bad], $lacks: [ok]}, states: {bad: succeeded}}}]

- name: restart-runs-everything-again
  rules: [RESUME-5]
  graph: *chain
  with: &restart {policy: {resume: restart}}
  script: *one
  stop: *crash
  want: *cut-off
  then: [{script: {agents: {a: [{outputs: {n: 2}}]}}, want: {status: succeeded, calls: [a, b, c], agents: {c: [{inputs: {n: 2}}]}}}]

- name: restart-drops-the-answers
  rules: [RESUME-5]
  graph: *gated
  with: *restart
  script: {agents: {a: [{outputs: {n: 1}}]}, humans: {g: [{outcome: approved}]}}
  stop: *crash
  want: *cut-off
  then: [{script: *one, want: {status: awaiting_human, calls: [a]}}]

- name: changed-document-is-refused
  rules: [RESUME-6]
  graph: *gated
  script: *one
  want: *waits
  then: [{with: &retitled {title: Another title}, script: *approve, want: &changed {status: {$not: succeeded}, codes: {$has: [RT053]}, calls: []}}]

- name: changed-document-can-be-forced
  rules: [RESUME-6]
  graph: *gated
  script: *one
  want: *waits
  then: [{with: *retitled, force: true, script: *approve, want: {status: succeeded}}]

- name: document-written-another-way-is-unchanged
  rules: [RESUME-6]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: ask
    title: Ask
    objective: Get a yes.
    entrypoints: [g]
    nodes: {g: {type: gate, title: Ask, description: Get a yes., gate: {mode: approve}}}
  want: *waits
  then:
    - graph: |
        # The same data.
        nodes:
          g: {gate: {mode: "approve"}, description: Get a yes., title: Ask, type: gate}
        entrypoints: ["g"]
        objective: Get a yes.
        title: Ask
        id: ask
        kind: AgenticGraph
        ags_version: '1.0'
      script: *approve
      want: {status: succeeded, codes: {$lacks: [RT053]}}

- name: interrupted-attempt-uses-no-retry
  rules: [RESUME-7]
  graph: {nodes: {b: {failure: {retry: {max_attempts: 2, backoff: none}}}}}
  script: {agents: {b: [{fail: transient}, {}]}}
  stop: *crash
  want: *cut-off
  then: [{want: {calls: [b, b], entries: {b: {attempts: [{attempt: 1, status: failed}, {attempt: 2, status: succeeded}]}}}}]

- name: used-retries-stay-used
  rules: [RESUME-7]
  note: The second attempt waits for a person, and is the last that is allowed.
  graph: {nodes: {b: {human: [{at: after_outputs, mode: approve}], failure: {retry: {max_attempts: 2, backoff: none}}}}}
  script: {agents: {b: [{fail: transient}, {}]}}
  want: {status: awaiting_human, calls: [b, b]}
  then: [{script: {humans: {b: [{outcome: rejected}]}}, want: {states: {b: failed}, calls: []}}]

- name: nothing-that-ended-runs-again-at-any-depth
  rules: [RESUME-7]
  graph: &deep {nodes: {first: {}, s: {depends_on: [first], subgraph: {inline: {nodes: {l: {loop: {mode: repeat, max_iterations: 3, body: {nodes: {a: {}, b: {depends_on: [a]}}}}}}}}}}}
  stop: {at: "s.l[1].b", how: interrupt}
  want: *cut-off
  then: [{want: &the-rest {status: succeeded, calls: ["s.l[1].b", "s.l[2].a", "s.l[2].b"]}}]

- name: map-keeps-its-finished-items
  rules: [RESUME-7]
  graph: &mapped {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, collect: {got: it}, body: {nodes: {w: {}}}}}}}
  stop: {at: "m[1].w", how: interrupt}
  want: *cut-off
  then: [{want: &other-items {status: succeeded, calls: ["m[1].w", "m[2].w"], nodes: {m: {outputs: {got: [1, 2, 3]}}}}}]

- name: concurrency-group-is-still-held
  rules: [RESUME-7, ORDER-14]
  graph:
    constraints: {max_parallel_nodes: 2}
    defaults: {constraints: {concurrency_group: repo}}
    nodes: {b: {}, c: {}}
  stop: *crash
  want: *cut-off
  then: [{script: {agents: {b: [{seconds: 0.3}], c: [{seconds: 0.3}]}}, want: {calls: [b, c], peak: 1}}]

- name: interrupted-compensation-goes-on
  rules: [RESUME-7, UNDO-5]
  graph: *undoable
  with: {policy: {resume: resume_failed}}
  script: *b-fails
  stop: {at: undo, how: interrupt}
  want: *cut-off
  then: [{script: &mended {agents: {}}, want: {status: failed, calls: [undo]}}]

- name: approval-before-the-crash-stands
  rules: [RESUME-8]
  graph: {nodes: {b: {human: [{at: before_start, mode: approve}]}}}
  script: {humans: {b: [{outcome: approved}]}}
  stop: *crash
  want: *cut-off
  then: [{want: {status: succeeded, calls: [b], questions: {}}}]

- name: outputs-under-review-are-not-made-again
  rules: [RESUME-8]
  graph: {nodes: {a: {outputs: {n: integer}, human: [{at: after_outputs, mode: approve}]}}}
  script: *one
  want: *waits
  then: [{script: {humans: {a: [{outcome: approved}]}}, want: {calls: [], nodes: {a: {status: succeeded, outputs: {n: 1}}}}}]

- name: criteria-go-on-from-the-one-that-waited
  rules: [RESUME-8]
  graph: {nodes: {b: {success: {criteria: [{rubric: Is it clear}, {prompt: Good enough}, {rubric: Is it short}]}}}}
  script: {judges: &pass {b/c1: [1], b/c3: [1]}}
  want: *waits
  then: [{script: {judges: *pass, humans: {b: [{outcome: approved}]}}, want: {status: succeeded, trace: {$has: [judge b/c3], $lacks: [judge b/c1, call b]}}}]

- name: child-success-waits-and-goes-on
  rules: [RESUME-8]
  graph: {nodes: {s: {subgraph: {inline: {nodes: {w: {}}, success: {criteria: [{prompt: Good enough}]}}}}}}
  want: {status: awaiting_human, children: [{status: awaiting_human}]}
  then: [{script: {humans: {s.@graph: [{outcome: approved}]}}, want: {status: succeeded, calls: []}}]

- name: held-write-is-made-without-paying-again
  rules: [RESUME-8, HUMAN-18]
  graph: &guarded
    nodes: {b: {human: [{at: before_side_effects, mode: approve}], requirements: {tools: [file_write], permissions: ["fs:write:**"], workspace: read_write}}}
  script: &write {agents: &writing {b: [{files: {note.txt: done}, usage: {cost_usd: 0.5}}]}}
  want: {status: awaiting_human, files: {note.txt: null}}
  then:
    - script: &allowed {agents: *writing, humans: {b: [{outcome: approved}]}}
      want: {status: succeeded, files: {note.txt: done}, record: {usage: {cost_usd: 0.5, node_executions: 1}}}

- name: approved-work-that-was-cut-off-is-asked-about-again
  rules: [RESUME-9]
  graph: *guarded
  script: *write
  want: *waits
  then:
    - {script: *allowed, stop: *crash, want: *cut-off}
    - want: {status: awaiting_human, questions: {b: [{$has: [may have acted]}]}, files: {note.txt: null}}

- name: spend-survives
  rules: [RESUME-10]
  graph: *gated
  with: {constraints: {max_cost_usd: 1}}
  script: &dear {agents: {a: [{outputs: {n: 1}, usage: {cost_usd: 0.75}}]}}
  want: *waits
  then: [{script: {agents: {b: [{usage: {cost_usd: 0.5}}]}, humans: {g: [{outcome: approved}]}}, want: {codes: {$has: [RT061]}, record: {usage: {cost_usd: 0.75}}}}]

- name: executions-survive
  rules: [RESUME-10]
  graph: *chain
  with: {constraints: {max_node_executions: 2}}
  script: *one
  stop: *crash
  want: *cut-off
  then: [{want: {calls: [b], states: {b: succeeded, c: cancelled}}}]

- name: time-worked-survives-and-time-between-does-not-count
  rules: [RESUME-10, BUDGET-17]
  graph: *chain
  with: {constraints: {max_wall_clock_seconds: 1.2}}
  script: {agents: {a: [{outputs: {n: 1}, seconds: 0.6}], b: [{seconds: 0.3}], c: [{seconds: 0.6}]}}
  stop: *crash
  want: *cut-off
  then: [{wait: 1, want: {states: {b: succeeded, c: cancelled}}}]

- name: spend-survives-a-restart
  rules: [RESUME-10]
  graph: *chain
  with: *restart
  script: *dear
  stop: *crash
  want: *cut-off
  then: [{want: {status: succeeded, record: {usage: {cost_usd: 1.5}}}}]

- name: reset-node-keeps-its-spend-and-regains-its-retries
  rules: [RESUME-10, RESUME-11]
  graph: {nodes: {a: {constraints: {max_cost_usd: 3}, failure: {retry: {max_attempts: 2, backoff: none}}}}}
  with: *again
  script: {agents: {a: [{fail: transient, usage: {cost_usd: 1}}]}}
  want: {calls: [a, a]}
  then: [{want: {calls: [a, a], record: {usage: {cost_usd: 3}}}}]

- name: spend-of-a-dropped-node-survives
  rules: [RESUME-10, RESUME-14]
  graph: *gated
  script: *dear
  want: *waits
  then: [{graph: {nodes: {z: {}}}, force: true, want: {status: succeeded, record: {usage: {cost_usd: 0.75}}}}]

- name: resume-failed-resets-the-skips-that-a-failure-caused
  rules: [RESUME-11]
  graph: &failing {nodes: {ok: {}, bad: {}, next: {depends_on: [bad]}, last: {depends_on: [next]}, unwanted: {depends_on: [ok], when: "false"}}}
  with: *again
  script: *bad
  want: &fails {status: failed}
  then: [{script: *mended, want: &finishes {status: succeeded, calls: [bad, next, last], states: {unwanted: skipped}}}]

- name: resume-failed-goes-on-after-a-halt
  rules: [RESUME-11]
  graph: *failing
  with: {policy: {resume: resume_failed, on_node_failure: halt}}
  script: *bad
  want: {states: {next: cancelled}}
  then: [{script: *mended, want: *finishes}]

- name: resume-failed-goes-on-after-a-cancel
  rules: [RESUME-11]
  graph: *chain
  with: *again
  script: *one
  stop: {at: b, how: cancel}
  want: {status: cancelled}
  then: [{want: {status: succeeded, calls: [b, c]}}]

- name: resume-failed-resets-a-blocked-node
  rules: [RESUME-11]
  graph: {nodes: {a: {}, b: &demanding {depends_on: [a], intelligence: {tier: advanced}}}}
  with: *again
  script: {tiers: [standard]}
  want: {states: {b: blocked}}
  then: [{script: *mended, want: {status: succeeded, calls: [a, b]}}]

- name: resume-failed-keeps-finished-iterations
  rules: [RESUME-11]
  graph: *deep
  with: *again
  script: {agents: {"s.l[1].b": [{fail: model_error}]}}
  want: *fails
  then: [{script: *mended, want: *the-rest}]

- name: resume-failed-keeps-finished-items
  rules: [RESUME-11]
  graph: *mapped
  with: *again
  script: {agents: {"m[1].w": [{fail: model_error}]}}
  want: *fails
  then: [{script: *mended, want: *other-items}]

- name: resume-failed-reaches-into-a-suspended-child
  rules: [RESUME-11]
  graph: {nodes: {s: {subgraph: {inline: *mixed}}}}
  with: *again
  script: *bad
  want: *waits
  then: [{script: *approve, want: {status: succeeded, calls: [s.bad, s.next]}}]

- name: resume-failed-asks-a-rejected-gate-again
  rules: [RESUME-11]
  graph: &ask {nodes: {g: {gate: {mode: approve}}}}
  with: *again
  script: *reject
  want: *fails
  then: [{want: {status: awaiting_human, questions: {g: {$len: 1}}}}]

- name: resume-failed-redoes-what-was-compensated
  rules: [RESUME-11]
  graph: {nodes: {ok: {}, make: {failure: {compensation: undo}}, use: {depends_on: [make]}, bad: {depends_on: [use]}, undo: {}}}
  with: *again
  script: *bad
  want: {calls: [ok, make, use, bad, undo]}
  then: [{script: *mended, want: {status: succeeded, calls: [make, use, bad]}}]

- name: resume-failed-leaves-an-on-failure-target-that-ran
  rules: [RESUME-11]
  graph: {nodes: {bad: {}, rescue: {}, next: {depends_on: [bad]}}, edges: [{from: bad, to: rescue, kind: on_failure}]}
  with: *again
  script: *bad
  want: {calls: [bad, rescue]}
  then: [{script: *mended, want: {status: succeeded, calls: [bad, next], states: {rescue: succeeded}}}]

- name: resume-failed-evaluates-graph-success-again
  rules: [RESUME-11]
  graph: {policy: {resume: resume_failed}, nodes: {a: {}}, success: {criteria: [{path: report.md}]}}
  want: *fails
  then: [{files: {report.md: Done.}, want: {status: succeeded, calls: []}}]

- name: failed-run-stays-as-it-is
  rules: [RESUME-12]
  graph: *failing
  script: *bad
  want: *fails
  then: [{script: *mended, want: {status: failed, calls: []}}]

- name: cancelled-run-stays-as-it-is
  rules: [RESUME-12]
  graph: *chain
  script: *one
  stop: {at: b, how: cancel}
  want: {status: cancelled}
  then: [{want: {status: cancelled, calls: []}}]

- name: succeeded-run-is-not-restarted
  rules: [RESUME-12]
  graph: *failing
  with: *restart
  want: {status: succeeded}
  then: [{want: {status: succeeded, calls: []}}]

- name: failed-run-is-restarted
  rules: [RESUME-12, RESUME-5]
  graph: *failing
  with: *restart
  script: *bad
  want: *fails
  then: [{script: *mended, want: {status: succeeded, calls: [ok, bad, next, last]}}]

- name: changed-child-is-refused
  rules: [RESUME-13]
  files: {child.yaml: *ask}
  graph: {nodes: {s: {subgraph: {ref: {uri: ./child.yaml}}}}}
  want: *waits
  then: [{files: {child.yaml: {nodes: {z: {}}}}, want: {status: refused, codes: {$has: [RT053]}, message: {$has: [child.yaml]}, calls: []}}]

- name: refused-resume-changes-nothing
  rules: [RESUME-13]
  graph: *gated
  script: *one
  want: *waits
  then:
    - {graph: {nodes: {z: {}}}, want: *changed}
    - {graph: *gated, script: *approve, want: {status: succeeded, calls: [b]}}

- name: reordered-document-keeps-its-first-order
  rules: [RESUME-13]
  graph: {nodes: {g: {gate: {mode: approve}}, a: &after {depends_on: [g]}, b: *after}}
  want: *waits
  then: [{graph: {nodes: {b: *after, a: *after, g: {gate: {mode: approve}}}}, script: *approve, want: {calls: [a, b]}}]

- name: forced-resume-matches-nodes-by-path
  rules: [RESUME-14]
  graph: *gated
  script: *one
  want: *waits
  then:
    - graph: {nodes: {added: {}, a: {outputs: {n: integer}}, g: {depends_on: [a], gate: {mode: approve}}, b: {depends_on: [g], inputs: {n: nodes.a.outputs.n + 1}}}}
      force: true
      want: {status: awaiting_human, calls: [added]}
    - {script: *approve, want: {status: succeeded, calls: [b], agents: {b: [{inputs: {n: 2}}]}}}

- name: forced-resume-drops-the-node-that-waits
  rules: [RESUME-14]
  graph: *gated
  script: *one
  want: *waits
  then: [{graph: {nodes: {a: {outputs: {n: integer}}, b: {depends_on: [a]}}}, force: true, want: {status: succeeded, calls: [b], states: {g: null}}}]

- name: forced-resume-runs-a-node-of-a-new-type
  rules: [RESUME-14]
  graph: *ask
  want: *waits
  then: [{graph: {nodes: {g: {loop: {mode: repeat, max_iterations: 1, body: {nodes: {w: {}}}}}}}, force: true, want: {status: succeeded, calls: ["g[0].w"]}}]

- name: forced-resume-holds-a-ready-node-behind-a-new-gate
  rules: [RESUME-14]
  graph: {nodes: {b: {}, c: {}}}
  stop: *crash
  want: *cut-off
  then: [{graph: {nodes: {b: {}, g: {gate: {mode: approve}}, c: {depends_on: [g]}}}, force: true, want: {status: awaiting_human, calls: [b]}}]

- name: forced-resume-raises-a-limit
  rules: [RESUME-14, RESUME-11]
  graph: {policy: {resume: resume_failed}, constraints: {max_node_executions: 1}, nodes: {a: {}, b: {}}}
  want: {codes: {$has: [RT061]}}
  then:
    - want: {status: failed, calls: []}
    - {with: {constraints: {max_node_executions: 2}}, force: true, want: {status: succeeded, calls: [b]}}

- name: forced-resume-checks-the-params-again
  rules: [RESUME-15]
  graph: *ask
  want: *waits
  then: [{with: {params: {p: string}}, force: true, want: {status: refused, codes: {$has: [AG301]}}}]

- name: resume-checks-tiers-before-it-spends
  rules: [RESUME-15]
  graph: {nodes: {g: {gate: {mode: approve}}, a: {depends_on: [g]}, b: *demanding}}
  want: *waits
  then:
    - {script: {tiers: [standard], humans: {g: [{outcome: approved}]}}, want: {status: refused, message: {$has: [RT011]}, calls: []}}
    - {script: *approve, want: {status: succeeded, calls: [a, b]}}

- name: resume-does-not-check-a-node-that-has-ended
  rules: [RESUME-15]
  graph: {nodes: {a: {}, b: *demanding, g: {depends_on: [b], gate: {mode: approve}}}}
  want: *waits
  then: [{script: {tiers: [standard], humans: {g: [{outcome: approved}]}}, want: {status: succeeded}}]

- name: no-checkpointing-means-no-resume
  rules: [RESUME-16]
  graph: *failing
  with: {policy: {checkpointing: none, resume: resume_failed}}
  script: *bad
  want: *fails
  then: [{script: *mended, want: {status: refused, calls: []}}]

- name: resume-failed-mends-a-partial-run-that-had-nothing-undone
  rules: [RESUME-11]
  graph: {nodes: {a: {outputs: {n: integer}, failure: {compensation: undo}}, bad: {}, undo: {}}, outputs: {n: nodes.a.outputs.n}}
  with: *again
  script: {agents: {a: [{outputs: {n: 1}}], bad: [{fail: model_error}]}}
  want: {status: partial, calls: [a, bad]}
  then: [{script: *mended, want: {status: succeeded, calls: [bad]}}]

- name: resume-failed-redoes-every-iteration-of-a-compensated-loop
  rules: [RESUME-11]
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {a: {failure: {compensation: undo}}, undo: {}}}}}}}
  with: *again
  script: {agents: {"l[1].a": [{fail: model_error}]}}
  want: {calls: ["l[0].a", "l[1].a", "l[0].undo"]}
  then: [{script: *mended, want: {status: succeeded, calls: ["l[0].a", "l[1].a"]}}]

- name: resume-failed-redoes-a-loop-that-failed-by-itself
  rules: [RESUME-11]
  note: No iteration failed, so to keep them all would only fail the loop again.
  graph: {nodes: {l: {loop: {mode: until, condition: nodes.a.outputs.n == 2, max_iterations: 1, body: {nodes: {a: {outputs: {n: integer}}}}}}}}
  with: *again
  script: *one
  want: *fails
  then: [{script: {agents: {a: [{outputs: {n: 2}}]}}, want: {status: succeeded, calls: ["l[0].a"]}}]

- name: resume-failed-keeps-the-iterations-of-a-cancelled-loop
  rules: [RESUME-11]
  graph: *deep
  with: *again
  stop: {at: "s.l[1].b", how: cancel}
  want: {status: cancelled}
  then: [{want: *the-rest}]

- name: reset-node-numbers-its-attempts-on
  rules: [RESUME-18]
  graph: {nodes: {bad: {}}}
  with: *again
  script: *bad
  want: *fails
  then: [{script: *mended, want: {entries: {bad: {attempts: [{attempt: 1, status: failed}, {attempt: 2, status: succeeded}]}}}}]

- name: reset-node-starts-at-its-own-tier
  rules: [RESUME-18]
  graph: {nodes: {a: {intelligence: {tier: minimal, escalate_to: advanced}, failure: {retry: {max_attempts: 2, backoff: none, escalate_intelligence: true}}}}}
  with: *again
  script: &flaky {agents: {a: [{fail: transient}]}}
  want: &climbs {agents: {a: [{tier: minimal}, {tier: advanced}]}}
  then: [{want: *climbs}]

- name: reset-node-starts-at-its-first-delay
  rules: [RESUME-18]
  note: One delay of 0.3 s before the reset and one after it. A third delay in the series would be 1.2 s.
  graph: {nodes: {a: {failure: {retry: {max_attempts: 2, initial_delay_seconds: 0.3, jitter: false}}}}}
  with: *again
  script: *flaky
  want: *fails
  then: [{want: {calls: [a, a], entries: {a: {usage: {wall_clock_seconds: {$min: 0.6, $max: 1.2}}}}}}]

- name: restart-counts-executions-afresh
  rules: [RESUME-18]
  graph: {constraints: {max_node_executions: 1}, nodes: {bad: {}}}
  with: *restart
  script: *bad
  want: *fails
  then: [{script: *mended, want: {status: succeeded}}]

- name: spend-of-a-dropped-body-survives
  rules: [RESUME-10, RESUME-14]
  graph: {nodes: {s: {subgraph: {inline: *gated}}}}
  script: *dear
  want: *waits
  then: [{graph: {nodes: {z: {}}}, force: true, want: {status: succeeded, record: {usage: {cost_usd: 0.75}}}}]

- name: resume-does-not-check-an-ended-node-of-a-child
  rules: [RESUME-15]
  graph: {nodes: {s: {subgraph: &half-done {inline: {nodes: {a: {}, b: *demanding, g: {depends_on: [b], gate: {mode: approve}}}}}}}}
  want: *waits
  then: [{script: &lesser {tiers: [standard], humans: {g: [{outcome: approved}]}}, want: {status: succeeded}}]

- name: resume-does-not-check-an-ended-node-of-a-child-with-one-attempt
  rules: [RESUME-15]
  graph: {nodes: {s: {subgraph: *half-done, failure: {retry: {max_attempts: 1}}}}}
  want: *waits
  then: [{script: *lesser, want: {status: succeeded}}]

- name: resume-checks-all-of-a-child-that-may-be-retried
  rules: [RESUME-15]
  graph: {nodes: {s: {subgraph: *half-done, failure: {retry: {max_attempts: 2}}}}}
  want: *waits
  then: &unserved [{script: *lesser, want: {status: refused, message: {$has: [RT011]}, calls: []}}]

- name: resume-checks-the-rest-of-a-child
  rules: [RESUME-15]
  graph: {nodes: {s: {subgraph: {inline: {nodes: {g: {gate: {mode: approve}}, a: {depends_on: [g]}, b: *demanding}}}}}}
  want: *waits
  then: *unserved

- name: resume-checks-a-child-that-has-not-begun
  rules: [RESUME-15]
  graph: {nodes: {g: {gate: {mode: approve}}, s: {depends_on: [g], subgraph: *half-done}}}
  want: *waits
  then: *unserved

- name: resume-failed-checks-a-node-that-failed
  rules: [RESUME-15]
  graph: &exacting {nodes: {a: {}, b: *demanding, g: {depends_on: [a], gate: {mode: approve}}}}
  with: *again
  script: *b-fails
  want: *waits
  then: *unserved

- name: resume-failed-does-not-check-a-node-that-succeeded
  rules: [RESUME-15]
  graph: *exacting
  with: *again
  want: *waits
  then: [{script: *lesser, want: {status: succeeded}}]

- name: resume-failed-checks-a-node-that-was-compensated
  rules: [RESUME-15]
  graph: {nodes: {b: {intelligence: {tier: advanced}, failure: {compensation: undo}}, bad: {depends_on: [b]}, undo: {}}}
  with: *again
  script: *bad
  want: {calls: [b, bad, undo]}
  then: *unserved

- name: restart-checks-a-node-that-succeeded
  rules: [RESUME-15]
  graph: *exacting
  with: *restart
  want: *waits
  then: *unserved

- name: forced-resume-drops-the-criterion-that-waits
  rules: [RESUME-17]
  graph: {nodes: {a: {success: {criteria: [&holds {expr: "true"}, &opinion {prompt: Good enough}]}}}}
  want: *waits
  then: [{graph: {nodes: {a: {success: {criteria: [*holds]}}}}, force: true, script: &agreed {humans: {a: [{outcome: approved}]}}, want: {status: succeeded, calls: []}}]

- name: dropped-criterion-is-not-in-the-feedback
  rules: [RESUME-17]
  graph:
    defaults: &twice {failure: {retry: {max_attempts: 2, backoff: none}}}
    nodes: {a: {success: {criteria: [&kept {path: kept.txt}, {path: dropped.txt}, *opinion]}}}
  want: *waits
  then:
    - graph: {defaults: *twice, nodes: {a: {success: {criteria: [*kept]}}}}
      force: true
      script: *agreed
      want: {agents: {a: [{prompt: {$has: [kept.txt], $lacks: [dropped.txt]}}]}}

- name: forced-resume-gives-a-new-param-its-default
  rules: [RESUME-17]
  params: {old: given}
  graph: {params: {old: &defaulted {type: string, default: usual}}, nodes: {g: {gate: {mode: approve}}}}
  want: *waits
  then:
    - graph: {params: {old: *defaulted, new: *defaulted}, nodes: {g: {gate: {mode: approve}}, b: {inputs: {old: params.old, new: params.new}}}}
      force: true
      want: {agents: {b: [{inputs: {old: given, new: usual}}]}}

- name: forced-resume-skips-a-new-node-of-an-ended-scope
  rules: [RESUME-17]
  graph: {nodes: {s: {subgraph: {inline: {nodes: {a: {}}}}}, g: {depends_on: [s], gate: {mode: approve}}}}
  want: *waits
  then:
    - graph: {nodes: {s: {subgraph: {inline: {nodes: {a: {}, added: {}}}}}, g: {depends_on: [s], gate: {mode: approve}}}}
      force: true
      script: *approve
      want: {status: succeeded, calls: [], states: {s.added: skipped}}

- name: dropped-criterion-does-not-pass-for-another
  rules: [RESUME-17]
  graph: {nodes: {a: {success: {criteria: [*kept, *holds, *opinion]}}}}
  want: *waits
  then: [{graph: {nodes: {a: {success: {criteria: [*kept]}}}}, force: true, script: *agreed, want: {states: {a: failed}}}]

- name: answer-for-a-dropped-criterion-does-not-pass-the-one-in-its-place
  rules: [RESUME-17]
  graph: {nodes: {a: {success: {criteria: [*opinion]}}}}
  want: *waits
  then: [{graph: {nodes: {a: {success: {criteria: [*kept]}}}}, force: true, script: *agreed, want: {states: {a: failed}}}]
