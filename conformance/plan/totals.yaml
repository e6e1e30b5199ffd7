- name: each-leaf-counts-once
  rules: [PLAN-7]
  graph:
    nodes:
      a: {}
      b: {gate: {mode: approve}}
      c: {decision: {branches: [go]}}
  want: {worst_case_executions: 3}

- name: attempts-add-up
  rules: [PLAN-7]
  graph:
    defaults: {failure: {retry: {max_attempts: 3}}}
    nodes:
      a: {}
      b: {failure: {retry: {max_attempts: 4}}}
  want: {worst_case_executions: 7}

- name: subgraph-counts-only-its-body
  rules: [PLAN-7]
  graph:
    subgraphs: {f: {nodes: {c: {}, d: {}}}}
    nodes:
      a: {subgraph: {use: f}}
      b: {subgraph: {use: f}}
  want: {worst_case_executions: 4}

- name: nesting-multiplies
  rules: [PLAN-7]
  note: 2 attempts of 3 iterations of 5 items of 7 attempts.
  graph:
    subgraphs:
      item: {nodes: {c: {failure: {retry: {max_attempts: 7}}}}}
      round: {nodes: {b: {map: {over: "[1]", as: one, max_items: 5, use: item}}}}
    nodes:
      a: {failure: {retry: {max_attempts: 2}}, loop: {mode: repeat, max_iterations: 3, use: round}}
  want: {worst_case_executions: 210}

- name: child-document-counts
  rules: [PLAN-7, PLAN-9, PLAN-11]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: child.agraph.yaml}}}
  files:
    child.agraph.yaml: {nodes: {b: {estimate: {cost_usd: 0.25}}, c: {}}}
  want: {worst_case_executions: 2, estimated_cost_usd: 0.25, tiers: {$is: {standard: 2}}}

- name: worst-case-stops-growing
  rules: [PLAN-7]
  graph:
    nodes:
      a: {failure: {retry: {max_attempts: 9000000000000000}}}
      b: {failure: {retry: {max_attempts: 9000000000000000}}}
  want: {worst_case_executions: 9007199254740991}

- name: unreachable-node-counts-nothing
  rules: [PLAN-8]
  graph:
    entrypoints: [a]
    nodes:
      a: {}
      b: {failure: {compensation: undo}}
      undo: {}
  want: {worst_case_executions: 1}

- name: node-on-call-counts-once-per-caller
  rules: [PLAN-8]
  note: The callers take 3 and 1, and each may call undo, which takes 3.
  graph:
    nodes:
      a: {failure: {compensation: undo, retry: {max_attempts: 3}}}
      b: {failure: {compensation: undo}}
      undo: {failure: {retry: {max_attempts: 3}}}
  want: {worst_case_executions: 10}

- name: calls-pass-down-a-chain
  rules: [PLAN-8]
  graph:
    nodes:
      last: {}
      spare: {failure: {escalation: {to: node, node: last}}}
      a: {failure: {escalation: {to: node, node: spare}}}
      b: {failure: {escalation: {to: node, node: spare}}}
  want: {worst_case_executions: 6}

- name: reachable-node-that-is-also-called
  rules: [PLAN-8]
  graph:
    entrypoints: [a, b]
    nodes:
      a: {failure: {fallback: [{strategy: alternate_node, node: b}]}}
      b: {}
  want: {worst_case_executions: 3}

- name: circle-of-calls-counts-one-round
  rules: [PLAN-8]
  graph:
    nodes:
      a: {failure: {escalation: {to: node, node: b}}}
      b: {failure: {escalation: {to: node, node: c}}}
      c: {failure: {escalation: {to: node, node: b}}}
  want: {worst_case_executions: 3}

- name: estimates-add-up
  rules: [PLAN-9]
  graph:
    nodes:
      a: {estimate: {cost_usd: 0.1}, failure: {retry: {max_attempts: 5}}}
      b: {estimate: {cost_usd: 0.2}}
      c: {estimate: {effort: xl}}
  want: {estimated_cost_usd: 0.3}

- name: container-counts-one-pass
  rules: [PLAN-9]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 4, body: {nodes: {b: {estimate: {cost_usd: 1.5}}}}}}
  want: {estimated_cost_usd: 1.5}

- name: containers-own-estimate-wins
  rules: [PLAN-9]
  graph:
    nodes:
      a: {estimate: {cost_usd: 4}, loop: {mode: repeat, max_iterations: 4, body: {nodes: {b: {estimate: {cost_usd: 1.5}}}}}}
  want: {estimated_cost_usd: 4}

- name: tiers-of-nodes-that-call-a-model
  rules: [PLAN-11]
  graph:
    nodes:
      a: {}
      b: {intelligence: {tier: advanced}}
      c: {intelligence: {tier: advanced}, decision: {branches: [go]}}
      d: {intelligence: {tier: minimal}, decision: {evaluator: expression, branches: [{label: go, when: "true"}]}}
      e: {gate: {mode: approve}}
  want: {tiers: {$is: {standard: 1, advanced: 2}}}

- name: tiers-follow-defaults-but-not-into-a-body
  rules: [PLAN-11, MERGE-2]
  graph:
    defaults: {intelligence: {tier: minimal}}
    subgraphs: {f: {nodes: {d: {}}}}
    nodes:
      a: {}
      b: {subgraph: {use: f}}
      c: {loop: {mode: repeat, max_iterations: 3, use: f}}
  want: {tiers: {$is: {minimal: 1, standard: 1}}}
