- name: reaching a limit exactly does not pass it
  graph: &three
    nodes: {a: {outputs: {n: integer}}, b: {}, c: {}}
    outputs: {n: nodes.a.outputs.n}
  with: {constraints: {max_node_executions: 3, max_total_tokens: 45, max_cost_usd: 0.3}}
  script: &spend {agents: {a: &each [{outputs: {n: 1}, seconds: 2, usage: {input_tokens: 10, output_tokens: 5, cost_usd: 0.1}}], b: *each, c: *each}}
  want: {status: succeeded, codes: [], record: {usage: {input_tokens: 30, output_tokens: 15, total_tokens: 45, cost_usd: 0.3, node_executions: 3}}}

- name: max_node_executions
  graph: *three
  with: {constraints: {max_node_executions: 2}}
  script: *spend
  want: {status: partial, codes: [RT061], calls: [a, b], states: {b: succeeded, c: cancelled}, record: {usage: {node_executions: 2}}}

- name: the run's max_total_tokens
  graph: *three
  with: {constraints: {max_total_tokens: 35}}
  script: *spend
  want: {status: partial, codes: [RT061], record: {usage: {total_tokens: 30}}}

- name: the run's max_cost_usd, with no output bound
  graph: *three
  with: {constraints: {max_cost_usd: 0.05}}
  script: *spend
  want: {status: failed, codes: ~RT061, calls: [a], record: {usage: {cost_usd: 0}}}

- name: the operator's cap holds below the graph's
  graph: *three
  with: {constraints: {max_cost_usd: 9}}
  options: {max_cost_usd: 0.15}
  script: *spend
  want: {status: partial, codes: [RT061], record: {usage: {cost_usd: 0.1}}}

- name: the run's max_wall_clock_seconds stops work at once
  graph: *three
  with: {constraints: {max_wall_clock_seconds: 3}}
  script: *spend
  want: {status: partial, codes: [RT061], states: {b: cancelled, c: cancelled}, times: {b: [2, 3]}}

- name: the run's deadline
  graph: *three
  with: {constraints: {deadline: "2000-01-01T01:00:03+01:00"}}
  script: *spend
  want: {status: partial, codes: [RT061], times: {b: [2, 3]}}

- name: a deadline that has passed starts nothing
  graph: *three
  with: {constraints: {deadline: "1999-01-01T00:00:00Z"}}
  want: {status: failed, codes: ~RT061, calls: []}

- name: under isolate a running node may finish after a limit is passed
  graph: &overlap {constraints: {max_parallel_nodes: 2, max_node_executions: 2}, nodes: {slow: {}, a: {}, b: {depends_on: [a]}}}
  script: &overlapScript {agents: {slow: [{seconds: 9}], a: [{seconds: 1}]}}
  want: {codes: [RT061], states: {slow: succeeded, b: cancelled}}

- name: under halt a running node is cancelled when a limit is passed
  graph: *overlap
  with: {policy: {on_node_failure: halt}}
  script: *overlapScript
  want: {codes: [RT061], states: {slow: cancelled, b: cancelled}}

- name: a limit outranks a person who is awaited
  graph: {constraints: {max_node_executions: 2}, nodes: {g: {gate: {mode: approve}}, a: {}, b: {}}}
  want: {status: failed, codes: [RT061], questions: [], states: {g: cancelled}}

- name: executions are attempts of tasks, decisions and gates
  graph:
    nodes:
      a: {failure: {retry: {max_attempts: 2}}}
      d: {decision: {evaluator: expression, branches: [{label: x, when: "true"}]}}
      g: {gate: {mode: notify}}
      never: {when: "false"}
      l: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {s: {subgraph: {inline: {nodes: {w: {}}}}}}}}}
  script: {agents: {a: [{fail: transient}, {}]}}
  want: {record: {usage: {node_executions: 6}}}

- name: a worst case above the limit is no refusal
  graph: {constraints: {max_node_executions: 1}, nodes: {a: {failure: {retry: {max_attempts: 9}}}}}
  want: {status: succeeded}

- name: no ladder turns a passed limit into success
  graph: {constraints: {max_node_executions: 2}, nodes: {a: {failure: {retry: {max_attempts: 9}, on_exhausted: skip}}}}
  script: {agents: {a: [{fail: transient}]}}
  want: {status: failed, codes: [RT061], calls: [a, a]}

- name: a node's tokens and cost are summed over its attempts
  graph:
    defaults: {failure: {retry: {max_attempts: 9}}}
    nodes:
      input: {constraints: {max_input_tokens: 25}}
      output: {constraints: {max_output_tokens: 10}}
      total: {constraints: {max_total_tokens: 30}}
      cost: {constraints: {max_cost_usd: 0.2}}
  script: {agents: {input: &costly [{fail: transient, usage: {input_tokens: 10, output_tokens: 5, cost_usd: 0.1}}], output: *costly, total: *costly, cost: *costly}}
  want:
    codes: []
    nodes: {input: &third {tries: [transient, transient, budget_exceeded], usage: {total_tokens: 30}}, output: *third, total: *third, cost: *third}

- name: a reply is cut to the tokens that are left, and the node climbs its ladder
  graph: {nodes: {a: {constraints: {max_output_tokens: 4000}, failure: {fallback: [{strategy: skip}]}}}}
  script: {agents: {a: [{usage: {output_tokens: 9000}}]}}
  want: {status: succeeded, nodes: {a: {status: skipped, attempts: [{status: budget_exceeded}], usage: {output_tokens: 4000}}}}

- name: tool calls and steps are counted per attempt
  graph:
    defaults: {requirements: {tools: [file_write], permissions: ["fs:write:**"], workspace: read_write}, failure: {retry: {max_attempts: 2}}}
    nodes: {a: {constraints: {max_tool_calls: 1, max_agent_steps: 1}}, b: {constraints: {max_tool_calls: 1}}, c: {constraints: {max_tool_calls: 0}}}
  script:
    agents:
      a: [{files: {a: x}, usage: {input_tokens: 1}, fail: transient}, {files: {a: x}, usage: {input_tokens: 1}}]
      b: [{files: {b1: x, b2: x}}]
      c: [{files: {c: x}}]
  want:
    nodes: {a: {status: succeeded, usage: {tool_calls: 2}}, b: {tries: [budget_exceeded]}, c: {tries: [budget_exceeded]}}
    files: {b1: x, b2: null, c: null}

- name: a node's time is summed over its attempts
  graph: {nodes: {a: {constraints: {max_wall_clock_seconds: 5}, failure: {retry: {max_attempts: 9, backoff: none, retry_on: [any]}}}}}
  script: {agents: {a: [{seconds: 3, fail: transient}]}}
  want: {codes: [], times: {a: [0, 5]}, nodes: {a: {tries: [transient, timeout], attempts: [{status: failed}, {status: timeout}]}}}

- name: a node's deadline
  graph: {nodes: {a: &due {constraints: {deadline: "2000-01-01T00:00:04Z"}}, b: *due}}
  script: {agents: {a: [{seconds: 9}]}}
  want: {calls: [a], times: {a: [0, 4]}, nodes: {a: {class: timeout}, b: {class: timeout}}}

- name: waiting for a slot is not the node's time
  graph: {nodes: {a: {}, b: {constraints: {max_wall_clock_seconds: 2}}}}
  script: {agents: {a: [{seconds: 9}], b: [{seconds: 1}]}}
  want: {status: succeeded}

- name: time suspended counts against no wall clock
  graph:
    constraints: {max_wall_clock_seconds: 5}
    nodes: {s: {constraints: {max_wall_clock_seconds: 5}, subgraph: {inline: {nodes: {a: {constraints: {max_wall_clock_seconds: 5}, human: [{at: after_outputs, mode: approve}]}, b: {depends_on: [a]}}}}}}
  script: {agents: {a: [{seconds: 2}], b: [{seconds: 2}]}}
  want: {status: awaiting_human}
  then: [{wait: 1000, answers: [{path: s.a}], want: {status: succeeded, record: {usage: {wall_clock_seconds: 4}}}}]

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

- name: a container's limits hold for everything inside it
  graph:
    nodes:
      cost: {constraints: {max_cost_usd: 0.25}, loop: &nine {mode: repeat, max_iterations: 9, body: {nodes: {a: {}}}}}
      time: {depends_on: [cost], join: any, constraints: {max_wall_clock_seconds: 5}, loop: *nine}
    policy: {on_node_failure: continue}
  script: *spend
  want: {codes: [], nodes: {cost: {class: budget_exceeded, usage: {cost_usd: 0.2}}, time: {class: timeout}, "time[2].a": {status: cancelled}}}

- name: a child's limits are cut to what its parent has left
  files: {child.yaml: {constraints: {max_cost_usd: 9}, nodes: {b: {}, c: {}}}}
  graph: {constraints: {max_cost_usd: 0.25}, nodes: {a: {}, s: {subgraph: {ref: {uri: ./child.yaml}}}}}
  script: *spend
  want: {status: failed, codes: [RT061], record: {usage: {cost_usd: 0.2}}}

- name: a child's own limit ends the child alone
  files: {child.yaml: {constraints: {max_node_executions: 1}, nodes: {b: {}, c: {}}}}
  graph: {nodes: {s: {subgraph: {ref: {uri: ./child.yaml}}}, a: {}}}
  want: {calls: [s.b, a], states: {s: failed, a: succeeded}, record: {x-agsrun-children: [{status: failed, diagnostics: ~RT061}]}}

- name: nesting may reach max_subgraph_depth
  graph: &nested {nodes: {s: {subgraph: {inline: {nodes: {l: {loop: {mode: repeat, max_iterations: 1, body: {nodes: {w: {}}}}}}}}}}}
  with: {constraints: {max_subgraph_depth: 2}}
  want: {status: succeeded}

- name: nesting past max_subgraph_depth is RT061
  graph: *nested
  with: {constraints: {max_subgraph_depth: 1}}
  want: {status: failed, codes: [RT061], calls: []}

- name: tokens are charged at the model's price
  options: {models: [{tier: standard, name: m, price: {input: 2, output: 8}}]}
  graph: {nodes: {a: {}}}
  script: {agents: {a: [{usage: {input_tokens: 1000, output_tokens: 500}}]}}
  want: {record: {usage: {cost_usd: 0.006}}}

- name: a cost limit on a model with no price is refused
  options: {models: [{tier: standard, name: m}]}
  graph: {constraints: {max_cost_usd: 1}, nodes: {a: {}}}
  want: {refused: {why: ~price}, calls: []}

- name: an item's wait for a slot is not charged to its node
  graph: {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, max_parallel: 3, body: {nodes: {w: {constraints: {max_wall_clock_seconds: 3}}}}}}}}
  script: {agents: {w: [{seconds: 2}]}}
  want: {status: succeeded}

- name: a node's time runs out in a backoff
  graph: {nodes: {a: {constraints: {max_wall_clock_seconds: 3}, failure: {retry: {max_attempts: 2, initial_delay_seconds: 50, jitter: false}}}}}
  script: {agents: {a: [{fail: transient}]}}
  want: {calls: [a], times: {a: [0, 3]}, nodes: {a: {class: timeout}}}

- name: a parallel call that fits once another has settled is made
  graph: {constraints: {max_parallel_nodes: 2, max_total_tokens: 100}, nodes: {a: {}, b: {}}}
  script: {agents: {a: &half [{seconds: 1, usage: {input_tokens: 50}}], b: *half}}
  want: {status: succeeded}

- name: max_agent_steps counts model calls
  turns: 3
  graph: {nodes: {a: {constraints: {max_agent_steps: 3}}, b: {constraints: {max_agent_steps: 2}}}}
  want: {nodes: {a: {status: succeeded}, b: {tries: [budget_exceeded], usage: {input_tokens: 2}}}}
