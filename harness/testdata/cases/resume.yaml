- name: an interrupted node runs again without using a retry, and a finished one never does
  graph: &deep
    nodes: {first: {}, s: {depends_on: [first], subgraph: {inline: {nodes: {l: {loop: {mode: repeat, max_iterations: 3, body: {nodes: {a: {}, b: {depends_on: [a]}}}}}}}}}}
  script: {agents: {a: [{usage: {cost_usd: 1}}], "s.l[1].b": [{seconds: 50, usage: {cost_usd: 0.5}}]}}
  interrupt_after: 5
  want: {interrupted: true, status: running}
  then:
    - script: {agents: {a: [{usage: {cost_usd: 1}}]}}
      want: {status: succeeded, calls: ["s.l[1].b", "s.l[2].a", "s.l[2].b"], record: {usage: {cost_usd: 3.5}}}

- name: retries that were used stay used
  graph: {nodes: {a: {failure: {retry: {max_attempts: 3, backoff: fixed, initial_delay_seconds: 10, jitter: false}}}}}
  script: {agents: {a: [{fail: transient}]}}
  interrupt_after: 15
  want: {interrupted: true, calls: [a, a]}
  then: [{want: {status: failed, calls: [a], nodes: {a: {starts: [0, 10, 20]}}}}]

- name: time worked survives, and time between processes does not count
  graph: {nodes: {a: {constraints: {max_wall_clock_seconds: 10}}}}
  script: {agents: {a: [{seconds: 8}]}}
  interrupt_after: 6
  want: {interrupted: true}
  then: [{wait: 100, want: {nodes: {a: {class: timeout}}, times: {a: [0, 110]}}}]

- name: the operator's cap and the spend survive
  options: {max_cost_usd: 1}
  graph: {nodes: {a: {}, g: {depends_on: [a], gate: {mode: approve}}, b: {depends_on: [g]}}}
  script: {agents: {a: &dear [{usage: {cost_usd: 0.6}}], b: *dear}}
  want: {status: awaiting_human}
  then: [{answers: [{path: g}], want: {codes: [RT061], record: {usage: {cost_usd: 0.6}}}}]

- name: an approval given before the start is not asked for again
  graph: {nodes: {a: {human: [{at: before_start, mode: approve}]}}}
  script: {agents: {a: [{seconds: 9}]}, humans: {a: [{outcome: approved}]}}
  interrupt_after: 5
  want: {interrupted: true}
  then: [{want: {status: succeeded, nodes: {a: {people: [before_start approved]}}}}]

- name: resume_incomplete leaves a failed run as it is
  graph: &failing {nodes: {ok: {}, bad: {}, next: {depends_on: [bad]}, unwanted: {depends_on: [ok], when: "false"}}}
  script: &bad {agents: {bad: [{fail: model_error, usage: {cost_usd: 1}}]}}
  want: {status: failed}
  then: [{script: &mended {agents: {}}, want: {status: failed, calls: []}}]

- name: resume_failed resets failures and the skips that they caused
  graph: *failing
  with: {policy: {resume: resume_failed}}
  script: *bad
  want: {states: {next: skipped}}
  then: [{script: *mended, want: {status: succeeded, calls: [bad, next], states: {unwanted: skipped}, record: {usage: {cost_usd: 1}}}}]

- name: resume_failed resets blocked and cancelled nodes
  graph: {policy: {resume: resume_failed}, nodes: {a: {}, b: {depends_on: [a], intelligence: {tier: frontier}}}}
  script: {tiers: [standard]}
  want: {states: {b: blocked}}
  then: [{script: *mended, want: {status: succeeded, calls: [a, b]}}]

- name: resume_failed goes on after a halt
  graph: *failing
  with: {policy: {resume: resume_failed, on_node_failure: halt}}
  script: *bad
  want: {states: {next: cancelled}}
  then: [{script: *mended, want: {status: succeeded, calls: [bad, next]}}]

- name: resume_failed runs no finished node again, at any depth
  graph: *deep
  with: {policy: {resume: resume_failed}}
  script: {agents: {"s.l[1].b": [{fail: model_error}]}}
  want: {status: failed}
  then: [{script: *mended, want: {status: succeeded, calls: ["s.l[1].b", "s.l[2].a", "s.l[2].b"]}}]

- name: resume_failed runs only the items that did not succeed
  graph: {policy: {resume: resume_failed}, nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, collect: {got: it}, body: {nodes: {w: {}}}}}}}
  script: {agents: {"m[1].w": [{fail: model_error}]}}
  want: {status: failed}
  then: [{script: *mended, want: {status: succeeded, calls: ["m[1].w", "m[2].w"], nodes: {m: {outputs: {got: [1, 2, 3]}}}}}]

- name: resume_failed asks a rejected gate again
  graph: {policy: {resume: resume_failed}, nodes: {g: {gate: {mode: approve}}}}
  want: {status: awaiting_human}
  then:
    - {answers: [{path: g, reject: true}], want: {status: failed}}
    - want: {status: awaiting_human}

- name: resume_failed does not build on work that was compensated
  graph: {policy: {resume: resume_failed}, nodes: {make: {failure: {compensation: undo}}, bad: {depends_on: [make]}, undo: {}}}
  script: *bad
  want: {calls: [make, bad, undo]}
  then: [{script: *mended, want: {calls: [make, bad]}}]

- name: restart throws the state away
  graph: {policy: {resume: restart}, nodes: {a: {}, b: {depends_on: [a]}}}
  script: {agents: {b: [{seconds: 9}]}}
  interrupt_after: 5
  want: {interrupted: true}
  then: [{want: {status: succeeded, calls: [a, b]}}]

- name: continuous checkpointing resumes too
  graph: &gated {nodes: {a: {outputs: {n: integer}}, g: {depends_on: [a], gate: {mode: approve}}, b: {depends_on: [g], inputs: {n: nodes.a.outputs.n}}}}
  with: {policy: {checkpointing: continuous}}
  script: &one {agents: {a: [{outputs: {n: 1}, usage: {cost_usd: 1}}]}}
  want: {status: awaiting_human}
  then: [{answers: [{path: g}], want: {status: succeeded, calls: [b]}}]

- name: a changed graph is RT053, unless forced
  graph: *gated
  script: *one
  want: {status: awaiting_human}
  then:
    - graph: {nodes: {added: {}, a: {outputs: {n: integer}}, g: {depends_on: [a], gate: {mode: approve}}, b: {depends_on: [g], inputs: {n: nodes.a.outputs.n + 1}}}}
      answers: [{path: g}]
      want: {refused: {code: RT053}, calls: []}
    - {force: true, want: {status: succeeded, calls: [added, b], nodes: {b: {inputs: {n: 2}}}}}
    - want: {status: succeeded, calls: []}

- name: a forced resume may drop the node that waits
  graph: *gated
  script: *one
  want: {status: awaiting_human}
  then: [{graph: {nodes: {a: {outputs: {n: integer}}, b: {depends_on: [a]}}}, force: true, want: {status: succeeded, calls: [b], questions: []}}]

- name: RT053 covers child documents
  files: {child.yaml: *gated}
  graph: {nodes: {s: {subgraph: {ref: {uri: child.yaml}}}}}
  script: *one
  want: {status: awaiting_human}
  then: [{files: {child.yaml: {nodes: {z: {}}}}, want: {refused: {code: RT053, why: ~child.yaml}}}]

- name: a reordered graph has the same digest, and keeps its first order
  graph: {entrypoints: [g], nodes: {g: {gate: {mode: approve}}, a: &after {depends_on: [g]}, b: *after}}
  want: {status: awaiting_human}
  then: [{graph: {entrypoints: [g], nodes: {b: *after, a: *after, g: {gate: {mode: approve}}}}, answers: [{path: g}], want: {calls: [a, b]}}]

- name: cancel ends a suspended run, and compensates
  graph: &undoable {nodes: {a: {failure: {compensation: undo}}, g: {depends_on: [a], gate: {mode: approve}}, b: {depends_on: [g]}, undo: {}}}
  want: {status: awaiting_human}
  then:
    - {cancel: true, want: {status: cancelled, calls: [undo], questions: [], states: {g: cancelled, b: cancelled}}}
    - {answers: [{path: g}], want: {refused: ~.}}
    - want: {status: cancelled, calls: []}

- name: cancel stops a live run
  graph: *undoable
  script: {agents: {b: [{seconds: 100}]}, humans: {g: [{outcome: approved}]}}
  cancel_after: 3
  want: {status: cancelled, states: {b: cancelled, undo: succeeded}, times: {b: [0, '~^[34]\b']}}

- name: cancel does not run an interrupted node again
  graph: *undoable
  script: {agents: {b: [{seconds: 100}]}, humans: {g: [{outcome: approved}]}}
  interrupt_after: 3
  want: {interrupted: true}
  then: [{cancel: true, want: {status: cancelled, calls: [undo]}}]

- name: a fork goes on from a node, with edited outputs
  graph: *gated
  script: {agents: {a: [{outputs: {n: 1}}]}, humans: {g: [{outcome: approved}]}}
  want: {status: succeeded}
  then:
    - {fork: {from: b, outputs: {a: {n: five}}}, want: {refused: ~integer, calls: []}}
    - {fork: {from: nowhere}, want: {refused: ~nowhere}}
    - {fork: {id: second, from: b, outputs: {a: {n: "5"}}}, want: {status: succeeded, calls: [b], nodes: {b: {inputs: {n: 5}}}, record: {run_id: second, x-agsrun-forked-from: run}}}

- name: a fork can start inside a loop, and says which files are not rewound
  graph:
    nodes: {l: {loop: {mode: repeat, max_iterations: 3, body: {nodes: {w: {requirements: {tools: [file_write], permissions: ["fs:write:**"], workspace: read_write}}}}}}}
  script: {agents: {"l[0].w": [{files: {early: x}}], "l[2].w": [{files: {late: x}}]}}
  want: {status: succeeded}
  then: [{fork: {from: "l[1].w"}, want: {status: succeeded, calls: ["l[1].w", "l[2].w"], events: {run_forked: [{files: [late]}]}}}]

- name: an edited decision takes the other branch
  graph:
    nodes: {d: {decision: {branches: [left, right]}}, l: {}, r: {}}
    edges: [{from: d, to: l, kind: conditional, when: nodes.d.decision == "left"}, {from: d, to: r, kind: conditional, when: nodes.d.decision == "right"}]
  script: {agents: {d: [{outputs: {decision: left}}]}}
  want: {calls: [d, l]}
  then: [{fork: {from: l, outputs: {d: {decision: right}}}, want: {calls: [r], states: {l: skipped}}}]

- name: work that died after its approval is asked about again
  graph: {nodes: {a: {human: [{at: before_side_effects, mode: approve}], requirements: {tools: [file_write], permissions: ["fs:write:**"], workspace: read_write}}}}
  script: {agents: {a: [{files: {f: x}}]}, humans: {a: [{outcome: approved}]}}
  linger: 9
  interrupt_after: 5
  want: {interrupted: true, files: {f: x}}
  then: [{want: {status: awaiting_human, questions: [{ordinal: 2, prompt: ~may have}]}}]

- name: resume_failed leaves an on_failure target that has run
  graph: {policy: {resume: resume_failed}, nodes: {a: {}, rescue: {}, next: {depends_on: [a]}}, edges: [{from: a, to: rescue, kind: on_failure}]}
  script: {agents: {a: [{fail: model_error}]}}
  want: {calls: [a, rescue]}
  then: [{script: {agents: {}}, want: {status: succeeded, calls: [a, next], states: {rescue: succeeded}, edges: {a>next: true}}}]

- name: resume_failed keeps a node's spend, and gives it its retries again
  graph: {policy: {resume: resume_failed}, nodes: {a: {constraints: {max_cost_usd: 3}, failure: {retry: {max_attempts: 2}}}}}
  script: {agents: {a: [{fail: transient, usage: {cost_usd: 1}}]}}
  want: {calls: [a, a]}
  then: [{want: {record: {usage: {cost_usd: 3}}, nodes: {a: {class: budget_exceeded}}}}]

- name: a limit that a forced resume raises lets the run go on
  graph: {policy: {resume: resume_failed}, constraints: {max_node_executions: 1}, nodes: {a: {}, b: {}}}
  want: {codes: [RT061]}
  then:
    - want: {status: failed, calls: []}
    - {with: {constraints: {max_node_executions: 2}}, force: true, want: {status: succeeded, calls: [b]}}

- name: a forced resume that changes a node's type does not break
  graph: {nodes: {a: {}, g: {depends_on: [a], gate: {mode: approve}}}}
  want: {status: awaiting_human}
  then: [{graph: {nodes: {a: {}, g: {depends_on: [a], loop: {mode: repeat, max_iterations: 1, body: {nodes: {w: {}}}}}}}, force: true, want: {status: succeeded, calls: ["g[0].w"]}}]

- name: a resume checks tiers again before it spends
  graph: {nodes: {g: {gate: {mode: approve}}, a: {depends_on: [g]}, b: {depends_on: [a], intelligence: {tier: frontier}}}}
  want: {status: awaiting_human}
  then: [{script: {tiers: [standard]}, answers: [{path: g}], want: {refused: {why: ~RT011}, calls: []}}]

- name: without checkpointing an interrupt cancels
  graph: {policy: {checkpointing: none}, nodes: {a: {failure: {compensation: undo}}, b: {}, undo: {}}}
  script: {agents: {b: [{seconds: 9}]}}
  interrupt_after: 2
  want: {status: cancelled, states: {undo: succeeded}}

- name: criteria go on from the one that waited
  graph: {nodes: {a: {success: {criteria: [{run: echo ran >> log}, {prompt: Good}, {rubric: Good}]}}}}
  script: {judges: {a/c3: [1]}}
  want: {status: awaiting_human}
  then: [{answers: [{path: a}], want: {status: succeeded, calls: [a/c3], files: {log: "ran\n"}}}]

- name: a fork edits an output inside a finished child
  graph: {nodes: {s: {subgraph: {inline: {nodes: {a: {outputs: {n: integer}}, b: {depends_on: [a]}}, outputs: {n: nodes.a.outputs.n}}}}, z: {depends_on: [s], inputs: {n: nodes.s.outputs.n}}}}
  script: {agents: {a: [{outputs: {n: 1}}]}}
  want: {status: succeeded}
  then: [{fork: {from: s.b, outputs: {s.a: {n: 2}}}, want: {calls: [s.b, z], nodes: {z: {inputs: {n: 2}}}}}]

- name: a fork from a failed node tries it again
  graph: {nodes: {a: {}, b: {depends_on: [a]}, c: {depends_on: [b]}}}
  script: {agents: {b: [{fail: model_error}]}}
  want: {status: failed}
  then: [{script: {agents: {}}, fork: {from: b}, want: {status: succeeded, calls: [b, c], stored: "~failed"}}]

- name: a forced resume checks params again
  graph: {nodes: {g: {gate: {mode: approve}}}}
  want: {status: awaiting_human}
  then: [{with: {params: {p: string}}, force: true, want: {refused: {code: AG301}}}]

- name: what a dropped node spent still counts after a forced resume
  graph: {nodes: {a: {}, g: {gate: {mode: approve}}}}
  script: {agents: {a: [{usage: {cost_usd: 2}}], b: [{usage: {cost_usd: 1}}]}}
  want: {status: awaiting_human}
  then: [{graph: {nodes: {b: {}}}, force: true, want: {status: succeeded, record: {usage: {cost_usd: 3}}}}]

- name: a gate that a forced resume puts before a ready node holds it back
  graph: {nodes: {a: {}, b: {}}}
  script: {agents: {a: [{seconds: 10}]}}
  interrupt_after: 5
  want: {interrupted: true, states: {b: ready}}
  then: [{graph: {nodes: {a: {}, g: {gate: {mode: approve}}, b: {depends_on: [g]}}}, force: true, want: {status: awaiting_human, calls: [a]}}]
