- name: the list of entrypoints does not set the order
  graph: {entrypoints: [a, z], nodes: {z: {}, a: {}}}
  want: {order: [z, a], record: {nodes: [{node_id: z}, {node_id: a}]}}

- name: one node runs at a time by default
  graph: {nodes: {a: {}, b: {}}}
  script: {agents: {a: [{seconds: 2}], b: [{seconds: 3}]}}
  want: {times: {a: [0, 2], b: [2, 5]}, record: {usage: {wall_clock_seconds: 5, node_executions: 2}}}

- name: an answered node waits for a slot before it works
  graph: {nodes: {a: {human: [{at: before_start, mode: approve}]}, b: {}}}
  script: {agents: {a: [{seconds: 1}], b: [{seconds: 10}]}}
  answers: [{path: a, after: 2}]
  want: {status: succeeded, nodes: {a: {starts: [10]}}}

- name: halt stops running work and withdraws questions at once
  graph:
    policy: {on_node_failure: halt}
    constraints: {max_parallel_nodes: 3}
    nodes: {done: {outputs: {n: integer}}, g: {gate: {mode: approve}}, slow: {}, bad: {}}
    outputs: {n: nodes.done.outputs.n}
  script: {agents: {done: [{outputs: {n: 1}}], slow: [{seconds: 100}], bad: [{seconds: 2, fail: model_error}]}}
  want: {status: failed, questions: [], states: {g: cancelled, slow: cancelled}, times: {slow: [0, 2]}, nodes: {slow: {attempts: [{status: cancelled}]}}}
