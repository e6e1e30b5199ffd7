- name: the operator's cap holds below the graph's
  graph: &three
    nodes: {a: {outputs: {n: integer}}, b: {}, c: {}}
    outputs: {n: nodes.a.outputs.n}
  with: {constraints: {max_cost_usd: 9}}
  options: {max_cost_usd: 0.15}
  script: &spend {agents: {a: &each [{outputs: {n: 1}, seconds: 2, usage: {cost_usd: 0.1}}], b: *each, c: *each}}
  want: {status: partial, codes: [RT061], record: {usage: {cost_usd: 0.1}}}

- name: the run's deadline
  graph: *three
  with: {constraints: {deadline: "2000-01-01T01:00:03+01:00"}}
  script: *spend
  want: {status: partial, codes: [RT061], times: {b: [2, 3]}}

- name: a node's deadline
  graph: {nodes: {a: &due {constraints: {deadline: "2000-01-01T00:00:04Z"}}, b: *due}}
  script: {agents: {a: [{seconds: 9}]}}
  want: {calls: [a], times: {a: [0, 4]}, nodes: {a: {class: timeout}, b: {class: timeout}}}

- name: time spent waiting in a live run is not the container's either
  graph:
    nodes: {s: {constraints: {max_wall_clock_seconds: 5}, subgraph: {inline: {nodes: {g: {gate: {mode: approve}}}}}}, busy: {depends_on: [x]}, x: {}}
  script: {agents: {busy: [{seconds: 30}]}}
  answers: [{path: s.g, after: 20}]
  want: {status: succeeded}

- name: time suspended counts against a deadline
  graph: {constraints: {deadline: "2000-01-01T00:01:00Z"}, nodes: {g: {gate: {mode: approve}}, a: {depends_on: [g]}}}
  want: {status: awaiting_human}
  then: [{wait: 100, answers: [{path: g}], want: {status: failed, codes: [RT061], calls: []}}]

- name: tokens are charged at the model's price
  options: {models: [{tier: standard, name: m, price: {input: 2, output: 8}}]}
  graph: {nodes: {a: {}}}
  script: {agents: {a: [{usage: {input_tokens: 1000, output_tokens: 500}}]}}
  want: {record: {usage: {cost_usd: 0.006}}}

- name: a cost limit on a model with no price is refused
  options: {models: [{tier: standard, name: m}]}
  graph: {constraints: {max_cost_usd: 1}, nodes: {a: {}}}
  want: {refused: {why: ~price}, calls: []}
