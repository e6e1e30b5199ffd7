- name: compensation undoes in reverse order of completion, best effort
  graph: &undo
    constraints: {max_parallel_nodes: 2}
    nodes:
      a: {outputs: {id: string}, failure: {compensation: undo_a}}
      b: {failure: {compensation: undo_b}}
      c: {depends_on: [a, b], failure: {compensation: undo_c}}
      undo_a: {inputs: {id: nodes.a.outputs.id}}
      undo_b: {}
      undo_c: {}
  script: {agents: {a: [{seconds: 2, outputs: {id: x}}], b: [{seconds: 1}], c: [{fail: transient}], undo_a: [{seconds: 1, fail: tool_error}]}}
  want: {status: failed, times: {undo_a: [2, 3], undo_b: [3, 3]}, nodes: {undo_a: {status: failed, inputs: {id: x}}, undo_b: {status: succeeded}, undo_c: {status: skipped}}}

- name: a partial run is not compensated
  graph: *undo
  with: {outputs: {id: nodes.a.outputs.id}}
  script: {agents: {a: [{outputs: {id: x}}], c: [{fail: transient}]}}
  want: {status: partial, states: {undo_a: skipped, undo_b: skipped}}

- name: a run whose graph success fails is compensated
  graph: *undo
  with: {success: {criteria: [{expr: "false"}]}}
  script: {agents: {a: [{outputs: {id: x}}]}}
  want: {status: failed, states: {undo_a: succeeded, undo_c: succeeded}}

- name: compensation covers nested scopes
  graph:
    subgraphs: {step: {nodes: {w: {failure: {compensation: undo}}, undo: {}}}}
    nodes: {l: {loop: {mode: repeat, max_iterations: 2, use: step}}, s: {subgraph: {use: step}}, a: {}}
  script: {agents: {a: [{fail: transient}]}}
  want: {status: failed, calls: ["l[0].w", "l[1].w", s.w, a, s.undo, "l[1].undo", "l[0].undo"], states: {s.undo: succeeded, l: succeeded}}

- name: a compensation that waits for a person goes on at resume
  graph: {nodes: {w: {failure: {compensation: undo}}, a: {}, undo: {human: [{at: before_start, mode: approve}]}}}
  script: {agents: {a: [{fail: transient}]}}
  want: {questions: [{path: undo}]}
  then: [{answers: [{path: undo}], want: {status: failed, calls: [undo]}}]

- name: a run that passed its limit of executions is still compensated
  graph: {constraints: {max_node_executions: 1}, nodes: {a: {failure: {compensation: undo}}, b: {}, undo: {}}}
  want: {status: failed, codes: [RT061], calls: [a, undo]}

- name: a run that ran out of time is still compensated
  graph: {constraints: {max_wall_clock_seconds: 2}, nodes: {a: {failure: {compensation: undo}}, b: {}, undo: {}}}
  script: {agents: {b: [{seconds: 9}], undo: [{seconds: 1}]}}
  want: {status: failed, states: {undo: succeeded}}

- name: a fatal error is compensated
  graph: {context: {n: 1}, nodes: {a: {failure: {compensation: undo}}, b: {depends_on: [a], when: context.n}, undo: {}}}
  want: {status: failed, calls: [a, undo]}

- name: a failed child is not compensated when its run succeeds
  graph: {nodes: {s: {failure: {on_exhausted: skip}, subgraph: {inline: {nodes: {a: {failure: {compensation: undo}}, b: {outputs: {n: integer}}, undo: {}}}}}}}
  want: {status: succeeded, states: {s.undo: skipped}}

- name: a compensation that two nodes share runs once
  graph: {nodes: {a: {failure: {compensation: undo}}, b: {failure: {compensation: undo}}, c: {outputs: {n: integer}}, undo: {}}}
  want: {status: failed, calls: [a, b, c, undo]}

- name: work of a container's earlier attempt is compensated too
  graph:
    nodes: {s: {failure: {retry: {max_attempts: 2}}, subgraph: {inline: {nodes: {a: {failure: {compensation: undo}}, b: {}, undo: {}}}}}}
  script: {agents: {b: [{fail: transient}]}}
  want: {status: failed, calls: [s.a, s.b, s.a, s.b, s.undo, s.undo]}

- name: a halted run is compensated too
  graph: {policy: {on_node_failure: halt}, nodes: {a: {failure: {compensation: undo_a}}, b: {failure: {compensation: undo_b}}, undo_a: {}, undo_b: {}}}
  script: {agents: {b: [{fail: transient}]}}
  want: {status: failed, states: {undo_a: succeeded, undo_b: skipped}}
