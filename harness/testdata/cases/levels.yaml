- name: a declared level above the harness's is AG303
  options: {level: 1}
  graph: {requires_conformance: 2, nodes: {a: {}}}
  want: {refused: {code: AG303}, calls: []}

- name: level 0 runs nothing
  options: {level: 0}
  graph: {requires_conformance: 0, nodes: {a: {}}}
  want: {refused: {code: AG303}, calls: []}

- name: level 1 runs all that it has, and enforces constraints and policy
  options: {level: 1}
  graph:
    constraints: {max_parallel_nodes: 2, max_node_executions: 3}
    policy: {on_node_failure: halt}
    context: {k: v}
    nodes:
      a:
        inputs: {t: {template: "${{ context.k }} ${{ 1 }}"}, r: context.k}
        outputs: {n: integer}
        human: [{at: before_start, mode: notify}, {at: after_outputs, mode: notify}]
        success: {criteria: [{run: "true"}, {path: main.yaml}, {output: n}, {prompt: Good}]}
        failure: {retry: {max_attempts: 2}, on_exhausted: skip}
      g: {depends_on: [a], gate: {mode: notify}}
      b: {depends_on: [g]}
  script: {agents: {a: [{fail: transient}, {outputs: {n: 1}}]}, humans: {a: [{outcome: approved}]}}
  want: {codes: [RT061], states: {a: succeeded, g: succeeded, b: cancelled}, record: {harness: {conformance_level: 1, supported_features: "!~loop|decision"}}}

- {name: level 1 refuses a decision, options: &one {level: 1}, graph: {nodes: {a: {decision: {branches: [x]}}}}, want: {refused: {code: AG303, why: ~decision}}}
- {name: level 1 refuses when, options: *one, graph: {nodes: {a: {when: "true"}}}, want: {refused: {code: AG303, why: ~when}}}
- {name: level 1 refuses an operator, options: *one, graph: {nodes: {a: {inputs: {x: 1 + 1}}}}, want: &above {refused: {code: AG303}, calls: []}}
- {name: level 1 refuses a function in a template, options: *one, graph: {nodes: {a: {instructions: "${{ len('a') }}"}}}, want: *above}
- {name: level 1 refuses a default join, options: *one, graph: {defaults: {join: any}, nodes: {a: {}, b: {depends_on: [a]}}}, want: *above}
- {name: level 1 refuses a graph's expression criterion, options: *one, graph: {nodes: {a: {}}, success: {criteria: [{expr: "true"}]}}, want: *above}

- name: level 1 lists every feature of level 2
  options: *one
  graph: &standard
    nodes:
      a:
        outputs: {t: text}
        success: {criteria: [{output: t, pattern: x}, {output: t, schema: {}}]}
        failure: {fallback: [{strategy: skip}], escalation: {to: human}}
        human: [{at: before_side_effects, mode: approve}]
      b: {join: n_of, join_count: 1}
    edges: [{from: a, to: b, kind: conditional, when: "true"}, {from: a, to: b, kind: on_failure}]
  want: {refused: {code: AG303, why: "~(.*?(regex|json_schema|fallback|escalation|before_side_effects|n_of|conditional|on_failure)){8}"}}

- {name: level 2 runs its features, options: &two {level: 2}, graph: *standard, want: {status: succeeded}}
- {name: level 2 refuses a loop, options: *two, graph: {nodes: {a: {loop: {mode: repeat, max_iterations: 1, body: &body {nodes: {w: {}}}}}}}, want: {refused: {code: AG303, why: ~loop}}}
- {name: level 2 refuses a map, options: *two, graph: {nodes: {a: {map: {over: "[]", as: it, max_items: 1, body: *body}}}}, want: {refused: {code: AG303, why: ~map}}}
- {name: level 2 refuses a checker, options: *two, graph: {nodes: {a: {success: {criteria: [{check: equals}]}}}}, want: {refused: {code: AG303, why: ~external}}}
- {name: level 2 refuses compensation, options: *two, graph: {nodes: {a: {failure: {compensation: b}}, b: {}}}, want: {refused: {code: AG303, why: ~compensation}}}

- name: features of a child graph are listed too
  options: *two
  files: {child.yaml: {nodes: {w: {success: {criteria: [{rubric: Good}]}}}}}
  graph: {nodes: {s: {subgraph: {ref: {uri: child.yaml}}}}}
  want: {refused: {code: AG303, why: ~llm_judge}}
