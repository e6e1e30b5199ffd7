- name: halted-run-is-compensated
  rules: [UNDO-1]
  graph: &undoable
    policy: &halt {on_node_failure: halt}
    nodes: {a: {failure: {compensation: undo}}, b: {depends_on: [a]}, undo: {}}
  script: &broken {agents: {b: [{fail: model_error}]}}
  want: &undone {status: failed, calls: [a, b, undo]}

- name: cancelled-run-is-compensated
  rules: [UNDO-1, STATUS-6]
  graph: *undoable
  stop: {at: b, how: cancel}
  want: {status: cancelled, calls: [a, b, undo]}

- name: failed-graph-success-is-compensated
  rules: [UNDO-1, STATUS-4]
  graph: *undoable
  with: {success: {criteria: [{expr: "false"}]}}
  want: *undone

- name: fatal-error-is-compensated
  rules: [UNDO-1, EVAL-1]
  graph: {context: {n: 0}, nodes: {a: {failure: {compensation: undo}}, b: {depends_on: [a], when: 1 / context.n > 0}, undo: {}}}
  want: {status: failed, calls: [a, undo]}

- name: run-that-failed-without-a-halt-is-compensated
  rules: [UNDO-1, STATUS-8]
  graph: *undoable
  with: {policy: {on_node_failure: isolate}}
  script: *broken
  want: *undone

- name: succeeded-run-is-not-compensated
  rules: [UNDO-2]
  graph: *undoable
  want: {status: succeeded, calls: [a, b]}

- name: partial-run-is-not-compensated
  rules: [UNDO-2, STATUS-3]
  graph: {nodes: {a: {failure: {compensation: undo}}, b: {outputs: {v: {required: false}}}, undo: {}}, outputs: {v: nodes.b.outputs.v}}
  want: {status: partial, calls: [a, b]}

- name: suspended-run-is-not-compensated
  rules: [UNDO-2, HUMAN-12]
  graph: {nodes: {a: {failure: {compensation: undo}}, g: {depends_on: [a], gate: {mode: approve}}, undo: {}}}
  want: {status: awaiting_human, calls: [a]}

- name: failed-node-is-not-compensated
  rules: [UNDO-2]
  graph: *undoable
  script: {agents: {a: [{fail: model_error}]}}
  want: {status: failed, calls: [a]}

- name: cancelled-node-is-not-compensated
  rules: [UNDO-2, STATUS-6]
  graph: *undoable
  stop: {at: a, how: cancel}
  want: {status: cancelled, calls: [a]}

- name: skipped-node-is-not-compensated
  rules: [UNDO-2]
  graph: {policy: *halt, nodes: {a: {failure: {on_exhausted: skip, compensation: undo}}, b: {}, undo: {}}}
  script: {agents: {a: [{fail: model_error}], b: [{fail: model_error}]}}
  want: {status: failed, calls: [a, b]}

- name: newest-is-undone-first
  rules: [UNDO-3]
  graph: &both
    policy: *halt
    nodes: {x: {failure: {compensation: undo_x}}, y: {failure: {compensation: undo_y}}, b: {depends_on: [x, y]}, undo_x: {}, undo_y: {}}
  script: *broken
  want: {calls: [x, y, b, undo_y, undo_x]}

- name: order-is-that-of-ending-and-not-of-starting
  rules: [UNDO-3]
  graph: *both
  with: &wide {constraints: {max_parallel_nodes: 2}}
  script: {agents: {x: [{seconds: 0.6}], y: [{seconds: 0.3}], b: [{fail: model_error}]}}
  want: {calls: {$in_order: [b, undo_x, undo_y]}}

- name: compensations-never-overlap
  rules: [UNDO-5]
  graph: *both
  with: *wide
  script: {agents: {x: [{seconds: 0.3}], b: [{fail: model_error}], undo_x: [{seconds: 0.3}]}}
  want: {trace: {$in_order: [return undo_x, call undo_y]}}

- name: failed-compensation-does-not-stop-the-rest
  rules: [UNDO-5]
  graph: *both
  script: {agents: {b: [{fail: model_error}], undo_y: [{fail: model_error}]}}
  want: {states: {undo_y: failed, undo_x: succeeded}}

- name: failed-compensation-does-not-change-the-status
  rules: [UNDO-5]
  graph: *undoable
  stop: {at: b, how: cancel}
  script: {agents: {undo: [{fail: model_error}]}}
  want: {status: cancelled, states: {undo: failed}}

- name: covers-iterations-items-and-children
  rules: [UNDO-6]
  graph:
    subgraphs: {step: {nodes: {w: {failure: {compensation: undo}}, undo: {}}}}
    nodes:
      l: {loop: {mode: repeat, max_iterations: 2, use: step}}
      m: {map: {over: "[1]", as: it, max_items: 1, use: step}}
      s: {subgraph: {use: step}}
      b: {}
  script: *broken
  want: {calls: ["l[0].w", "l[1].w", "m[0].w", s.w, b, s.undo, "m[0].undo", "l[1].undo", "l[0].undo"], states: {l: succeeded}}

- name: container-is-undone-before-its-body
  rules: [UNDO-6, UNDO-3]
  graph: {nodes: {s: {failure: {compensation: undo}, subgraph: {inline: {nodes: {w: {failure: {compensation: undo}}, undo: {}}}}}, b: {}, undo: {}}}
  script: *broken
  want: {calls: [s.w, b, undo, s.undo]}

- name: covers-earlier-attempts-of-a-container
  rules: [UNDO-6]
  graph:
    nodes: {s: {failure: {retry: {max_attempts: 2, retry_on: [any], backoff: none}}, subgraph: &failing {inline: {nodes: {a: {failure: {compensation: undo}}, b: {}, undo: {}}}}}}
  script: *broken
  want: {calls: [s.a, s.b, s.a, s.b, s.undo, s.undo]}

- name: absorbed-child-failure-is-not-compensated
  rules: [UNDO-6]
  graph: {nodes: {s: {failure: {on_exhausted: skip}, subgraph: *failing}}}
  script: *broken
  want: {status: succeeded, calls: [s.a, s.b]}

- name: compensation-reads-its-owner
  rules: [UNDO-7]
  graph: {nodes: {a: {outputs: {id: string}, failure: {compensation: undo}}, b: {}, undo: {inputs: {id: nodes.a.outputs.id}}}}
  script: {agents: {a: [{outputs: {id: vm-7}}], b: [{fail: model_error}]}}
  want: {agents: {undo: [{inputs: {id: vm-7}}]}}

- name: compensation-has-its-own-ladder
  rules: [UNDO-7]
  graph:
    policy: *halt
    nodes:
      a: {failure: {compensation: undo}}
      b: {}
      undo: {failure: {retry: {max_attempts: 2, backoff: none}, fallback: [{strategy: alternate_node, node: spare}]}}
      spare: {}
  script: {agents: {b: [{fail: model_error}], undo: [{fail: transient}]}}
  want: {calls: [a, b, undo, undo, spare], states: {undo: succeeded}}

- name: compensation-waits-for-a-person
  rules: [UNDO-7, RESUME-1]
  graph: {nodes: {a: {failure: {compensation: undo}}, b: {}, undo: {human: [{at: before_start, mode: approve}]}}}
  script: *broken
  want: {status: awaiting_human, calls: [a, b]}
  then: [{script: {humans: {undo: [{outcome: approved}]}}, want: {status: failed, calls: [undo]}}]

- name: shared-compensation-runs-once
  rules: [UNDO-7]
  graph: {nodes: {x: {failure: {compensation: undo}}, y: {failure: {compensation: undo}}, b: {}, undo: {}}}
  script: *broken
  want: {calls: [x, y, b, undo]}

- name: uncalled-compensation-ends-skipped
  rules: [UNDO-7]
  graph: *both
  script: {agents: {y: [{fail: model_error}]}}
  want: {states: {undo_x: succeeded, undo_y: skipped}}

- name: runs-past-the-limit-on-executions
  rules: [UNDO-8]
  graph: *undoable
  with: {constraints: {max_node_executions: 1}}
  want: {status: failed, calls: [a, undo]}

- name: container-runs-past-the-limit-on-executions
  rules: [UNDO-8]
  graph: {constraints: {max_node_executions: 1}, nodes: {a: {failure: {compensation: undo}}, b: {}, undo: {subgraph: {inline: {nodes: {w: {}}}}}}}
  want: {calls: [a, undo.w], states: {undo: succeeded}}

- name: runs-past-the-limit-on-time
  rules: [UNDO-8]
  graph: *undoable
  with: {constraints: {max_wall_clock_seconds: 0.5}}
  script: {agents: {b: [{seconds: 1}], undo: [{seconds: 0.3}]}}
  want: {status: failed, states: {undo: succeeded}}

- name: does-not-spend-past-the-limit-on-cost
  rules: [UNDO-8]
  graph: *undoable
  with: {constraints: {max_cost_usd: 1}}
  script: {agents: {a: [{usage: {cost_usd: 0.75}}], b: [{fail: model_error}], undo: [{usage: {cost_usd: 0.5}}]}}
  want: {status: failed, states: {undo: {$any_of: [failed, cancelled]}}, record: {usage: {cost_usd: 0.75}}}
