- name: level-1-features
  rules: [PLAN-10]
  graph:
    requires_conformance: 3
    constraints: {max_cost_usd: 1, max_parallel_nodes: 2}
    policy: {on_node_failure: halt}
    nodes:
      a:
        outputs: {notes: text}
        failure: {retry: {max_attempts: 2}, fallback: []}
        human: [{at: before_start, mode: approve}, {at: after_outputs, mode: review}]
        success: {criteria: [{run: "true"}, {path: notes.md}, {output: notes}, {prompt: Is it kind}]}
      b: {depends_on: [a], join: all, gate: {mode: approve, prompt: "Ship ${{ nodes.a.outputs.notes }}"}}
  want: {level: 1}

- name: never-below-1
  rules: [PLAN-10]
  graph:
    requires_conformance: 0
    nodes: {a: {}}
  want: {level: 1}

- name: operator
  rules: [PLAN-10]
  graph:
    nodes:
      a: {inputs: {x: 1 + 1}}
  want: {level: 2}

- name: function-in-a-template
  rules: [PLAN-10]
  graph:
    nodes:
      a: {instructions: "Write ${{ upper(graph.title) }}."}
  want: {level: 2}

- name: node-guard
  rules: [PLAN-10]
  graph:
    nodes:
      a: {when: "true"}
  want: {level: 2}

- name: decision
  rules: [PLAN-10]
  graph:
    nodes:
      a: {decision: {branches: [go]}}
  want: {level: 2}

- name: failure-edge
  rules: [PLAN-10]
  graph:
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b, kind: on_failure}]
  want: {level: 2}

- name: inherited-join
  rules: [PLAN-10]
  graph:
    defaults: {join: any}
    nodes:
      a: {}
      b: {depends_on: [a]}
  want: {level: 2}

- name: fallback
  rules: [PLAN-10]
  graph:
    nodes:
      a: {failure: {fallback: [{strategy: skip}]}}
  want: {level: 2}

- name: escalation
  rules: [PLAN-10]
  graph:
    nodes:
      a: {failure: {escalation: {to: human}}}
  want: {level: 2}

- name: checkpoint-before-side-effects
  rules: [PLAN-10]
  graph:
    nodes:
      a: {human: [{at: before_side_effects, mode: approve}]}
  want: {level: 2}

- name: criterion-of-the-graph
  rules: [PLAN-10]
  graph:
    success: {criteria: [{expr: "true"}]}
    nodes: {a: {}}
  want: {level: 2}

- name: judge
  rules: [PLAN-10]
  graph:
    nodes:
      a: {success: {criteria: [{rubric: Is it clear}]}}
  want: {level: 3}

- name: compensation
  rules: [PLAN-10]
  graph:
    nodes:
      a: {failure: {compensation: undo}}
      undo: {}
  want: {level: 3}

- name: map
  rules: [PLAN-10]
  graph:
    nodes:
      a: {map: {over: "[1]", as: one, max_items: 1, body: {nodes: {b: {}}}}}
      c: {when: "true"}
  want: {level: 3}

- name: unused-fragment-raises-nothing
  rules: [PLAN-10]
  graph:
    subgraphs: {f: {nodes: {b: {when: "true"}}}}
    nodes: {a: {}}
  want: {level: 1}

- {name: negative-number-is-a-literal, rules: [PLAN-10, LEVEL-16], graph: {nodes: {a: {inputs: {x: "[-1, 2]"}}}}, want: {level: 1}}
- {name: two-minus-signs-are-an-operator, rules: [PLAN-10, LEVEL-16], graph: {nodes: {a: {inputs: {x: "--1"}}}}, want: {level: 2}}
- {name: minus-before-a-name-is-an-operator, rules: [PLAN-10, LEVEL-16], graph: {context: {n: 1}, nodes: {a: {inputs: {x: "-context.n"}}}}, want: {level: 2}}
