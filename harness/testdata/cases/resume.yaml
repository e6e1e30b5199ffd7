- name: an interrupted node runs again without using a retry, and a finished one never does
  graph:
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
  graph: {nodes: {a: {outputs: {n: integer}}, g: {depends_on: [a], gate: {mode: approve}}, b: {depends_on: [g], inputs: {n: nodes.a.outputs.n}}}}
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

- name: without checkpointing an interrupt cancels
  graph: {policy: {checkpointing: none}, nodes: {a: {failure: {compensation: undo}}, b: {}, undo: {}}}
  script: {agents: {b: [{seconds: 9}]}}
  interrupt_after: 2
  want: {status: cancelled, states: {undo: succeeded}}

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
