- name: dangling-dependency-stops-every-node
  rules: [LEVEL-1]
  graph: {nodes: {a: {}, b: {depends_on: [a, ghost]}}}
  want: {status: refused, codes: {$has: [AG114]}, calls: []}

- name: cycle-stops-the-nodes-outside-it
  rules: [LEVEL-1]
  graph: {nodes: {a: {}, b: {depends_on: [a, c]}, c: {depends_on: [b]}}}
  want: {status: refused, codes: {$has: [AG111]}, calls: []}

- name: schema-error-stops-every-node
  rules: [LEVEL-1]
  graph: {nodes: {a: {}, b: {depends_on: [a], description: $omit}}}
  want: {status: refused, codes: {$has: [AG001]}, calls: []}

- name: data-flow-error-stops-every-node
  rules: [LEVEL-1, LEVEL-6]
  graph: {nodes: {a: {outputs: {n: integer}}, b: {inputs: {n: nodes.a.outputs.n}}}}
  want: {status: refused, codes: {$has: [AG201]}, calls: []}

- name: warnings-do-not-stop-a-run
  rules: [LEVEL-2]
  note: The graph draws AG901, AG904 and AG908.
  graph: {nodes: {a: {outputs: {unread: integer}}, b: {depends_on: [a]}}, edges: [{from: a, to: b}]}
  script: {agents: {a: [{outputs: {unread: 1}}]}}
  want: {status: succeeded, calls: [a, b]}

- name: unknown-field-under-warn
  rules: [LEVEL-13]
  graph: {policy: {on_unknown_field: warn}, nodes: {a: {colour: red}}}
  want: {status: succeeded, calls: [a]}

- name: unknown-field-by-default
  rules: [LEVEL-1]
  graph: {nodes: {a: {colour: red}}}
  want: {status: refused, calls: []}

- name: annotations-change-nothing
  rules: [LEVEL-12]
  graph:
    metadata: {entrypoints: [b]}
    x-example-skip: [a]
    nodes:
      a: {estimate: {effort: xl, cost_usd: 900}, metadata: {when: "false"}}
      b: {estimate: {effort: xs, cost_usd: 0}, x-example-priority: 9}
  want: {status: succeeded, calls: [a, b]}

- name: no-declared-level
  rules: [LEVEL-4]
  graph: {requires_conformance: $omit, nodes: {a: {}}}
  want: &ran {status: succeeded, calls: [a]}

- {name: declared-level-0-runs, rules: [LEVEL-4], graph: {requires_conformance: 0, nodes: {a: {}}}, want: *ran}
- {name: declared-level-2-runs-at-2, rules: [LEVEL-4], level: 2, graph: {requires_conformance: 2, nodes: {a: {}}}, want: *ran}
- {name: declared-level-3-runs-at-3, rules: [LEVEL-4], level: 3, graph: {requires_conformance: 3, nodes: {a: {}}}, want: *ran}

- name: declared-level-2-is-refused-at-1
  rules: [LEVEL-3]
  max_level: 1
  graph: {requires_conformance: 2, nodes: {a: {}}}
  want: &above {status: refused, codes: {$has: [AG303]}, calls: []}

- {name: declared-level-3-is-refused-below-3, rules: [LEVEL-3], max_level: 2, graph: {requires_conformance: 3, nodes: {a: {}}}, want: *above}
- {name: level-0-runs-nothing, rules: [LEVEL-18], max_level: 0, graph: {requires_conformance: 0, nodes: {a: {}}}, want: *above}

- name: refusal-of-a-declared-level-names-the-feature
  rules: [LEVEL-3, LEVEL-9]
  max_level: 2
  graph: {requires_conformance: 3, nodes: {a: &loop {loop: {mode: repeat, max_iterations: 1, body: &body {nodes: {w: {}}}}}}}
  want: {status: refused, codes: {$has: [AG303]}, calls: [], message: {$match: "(?i)loop"}}

- name: all-of-level-1
  rules: [LEVEL-5]
  files: {notes.txt: Some notes.}
  graph:
    context: {size: 2}
    nodes:
      a:
        intelligence: {tier: minimal}
        requirements: {permissions: ["shell:exec:true"]}
        inputs: {size: {}, depth: {value: 3}}
        outputs: {n: integer}
        human: [{at: before_start, mode: approve}, {at: after_outputs, mode: approve}]
        success: {criteria: [{run: "true"}, {path: notes.txt}, {output: n}, {prompt: Is it good}]}
        failure: {retry: {max_attempts: 2, backoff: none}, on_exhausted: skip}
      g: {gate: {mode: approve}}
      b: {depends_on: [g], join: all, inputs: {n: nodes.a.outputs.n}}
    edges: [{from: a, to: g, kind: sequence}]
  script: {agents: {a: [{fail: transient}, {outputs: {n: 1}}]}, humans: {a: [&yes {outcome: approved}, *yes, *yes, *yes], g: [*yes]}}
  want: {status: succeeded, calls: [a, a, b]}

- name: all-of-level-2
  rules: [LEVEL-6]
  graph: &standard
    nodes:
      a:
        outputs: {word: string}
        success: {criteria: [{expr: len(self.outputs.word) == 3}, {output: word, pattern: x}, {output: word, schema: {type: string}}]}
        failure: {fallback: [{strategy: skip}], escalation: {to: human}}
        human:
          - {at: before_side_effects, mode: notify}
          - {at: on_criteria_failure, mode: notify}
          - {at: on_failure, mode: notify}
          - {at: on_escalation, mode: notify}
      d: {join: n_of, join_count: 1, decision: {branches: [left, right]}}
      b: {depends_on: [d], join: any, when: "true"}
    edges: [{from: a, to: d, kind: conditional, when: "true"}, {from: a, to: d, kind: on_failure}]
  script: {agents: {a: [{outputs: {word: box}}], d: [{outputs: {decision: left}}]}}
  want: {status: succeeded, calls: [a, d, b]}

- name: all-of-level-3
  rules: [LEVEL-7]
  graph: &full
    nodes:
      l: *loop
      m: &map {map: {over: "[1]", as: it, max_items: 1, body: *body}}
      s: &subgraph {subgraph: {inline: *body}}
      a: {success: {criteria: [{rubric: It is good.}, {check: verdict, params: {pass: true}}]}, failure: {compensation: undo}}
      undo: {}
  script: {judges: {a/c1: [1]}}
  want: {status: succeeded, calls: {$set: ["l[0].w", "m[0].w", s.w, a]}, record: {harness: {conformance_level: 3}}}

- name: features-are-listed-in-the-record
  rules: [LEVEL-11]
  graph: {nodes: {a: {}}}
  want: {record: {harness: {supported_features: {$len: {$min: 1}}}}}

- name: level-1-may-run-parallel-nodes-in-turn
  rules: [LEVEL-10]
  graph: &wide {constraints: {max_parallel_nodes: 2}, nodes: {a: {}, b: {}}}
  want: {status: succeeded, calls: {$set: [a, b]}}

- name: level-1-runs-parallel-nodes-in-turn
  rules: [LEVEL-17]
  max_level: 1
  graph: *wide
  script: {agents: {a: [{seconds: 0.3}]}}
  want: {trace: [call a, return a, call b, return b]}

# Each of these graphs declares level 1, and uses one feature above it.

- name: level-1-refuses-a-decision
  rules: &refusal [LEVEL-8, LEVEL-9]
  max_level: 1
  graph: {nodes: {a: {}, b: {depends_on: [a], decision: {branches: [left, right]}}}}
  want: {status: refused, calls: [], message: {$match: "(?i)decision"}}

- name: level-1-refuses-a-conditional-edge
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: {}, b: {}}, edges: [{from: a, to: b, kind: conditional, when: "true"}]}
  want: {status: refused, calls: [], message: {$match: "(?i)conditional"}}

- name: level-1-refuses-an-on-failure-edge
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: {}, b: {}}, edges: [{from: a, to: b, kind: on_failure}]}
  want: {status: refused, calls: [], message: {$match: "(?i)on.failure"}}

- name: level-1-refuses-when
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: {}, b: {depends_on: [a], when: "true"}}}
  want: {status: refused, calls: [], message: {$match: "(?i)when|guard"}}

- name: level-1-refuses-join-any
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: {}, b: {depends_on: [a], join: any}}}
  want: &noJoin {status: refused, calls: [], message: {$match: "(?i)join|any"}}

- name: level-1-refuses-an-inherited-join
  rules: *refusal
  max_level: 1
  graph: {defaults: {join: any}, nodes: {a: {}, b: {depends_on: [a]}}}
  want: *noJoin

- name: level-1-refuses-join-n-of
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: {}, b: {depends_on: [a], join: n_of, join_count: 1}}}
  want: {status: refused, calls: [], message: {$match: "(?i)join|n.of"}}

- name: level-1-refuses-an-expression-criterion
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: {success: {criteria: [{expr: "true"}]}}}}
  want: &noExpression {status: refused, calls: [], message: {$match: "(?i)expression"}}

- name: level-1-refuses-an-expression-criterion-of-the-graph
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: {}}, success: {criteria: [{expr: "true"}]}}
  want: *noExpression

- name: level-1-refuses-a-regex-criterion
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: {outputs: {t: text}, success: {criteria: [{output: t, pattern: x}]}}}}
  want: {status: refused, calls: [], message: {$match: "(?i)regex"}}

- name: level-1-refuses-a-json-schema-criterion
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: {outputs: {t: text}, success: {criteria: [{output: t, schema: {type: string}}]}}}}
  want: {status: refused, calls: [], message: {$match: "(?i)json.schema"}}

- name: level-1-refuses-fallback
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: {failure: {fallback: [{strategy: skip}]}}}}
  want: {status: refused, calls: [], message: {$match: "(?i)fallback"}}

- name: level-1-refuses-escalation
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: {failure: {escalation: {to: human}}}}}
  want: {status: refused, calls: [], message: {$match: "(?i)escalation"}}

- name: level-1-refuses-before-side-effects
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: {human: [{at: before_side_effects, mode: approve}]}}}
  want: {status: refused, calls: [], message: {$match: "(?i)side.effects"}}

- name: level-1-refuses-a-loop
  rules: *refusal
  max_level: 1
  graph: {nodes: {a: *loop}}
  want: {status: refused, calls: [], message: {$match: "(?i)loop"}}

- name: level-1-does-not-ignore-the-graphs-success
  rules: [LEVEL-8, STATUS-1]
  max_level: 1
  note: No level is named for the graph's own criteria, so a harness may evaluate them or refuse them.
  graph: {nodes: {a: {}}, success: {criteria: [{path: absent.txt}]}}
  want: {status: {$any_of: [failed, refused]}}

- name: refusal-lists-every-feature-of-level-2
  rules: [LEVEL-14]
  max_level: 1
  graph: *standard
  want:
    status: refused
    codes: [AG303]
    calls: []
    message:
      $has: [decision, conditional, on_failure, when, any, n_of, expression, regex, json_schema, fallback, escalation,
             before_side_effects, on_criteria_failure, on_escalation, level 2, /nodes/b/when]

- name: refusal-lists-every-feature-of-level-3
  rules: [LEVEL-14]
  max_level: 2
  graph: *full
  want: {status: refused, codes: [AG303], calls: [], message: {$has: [loop, map, subgraph, llm_judge, external, compensation, level 3, /nodes/m]}}

- name: refusal-lists-the-features-of-a-child-document
  rules: [LEVEL-14]
  max_level: 2
  files: {child.yaml: {nodes: {w: {success: {criteria: [{rubric: It is good.}]}}}}}
  graph: {nodes: {s: {subgraph: {ref: {uri: child.yaml}}}}}
  want: {status: refused, codes: [AG303], message: {$has: [llm_judge, child.yaml]}}

- {name: below-3-refuses-a-loop, rules: [LEVEL-14], max_level: 2, graph: {nodes: {a: *loop}}, want: *above}
- {name: below-3-refuses-a-map, rules: [LEVEL-14], max_level: 2, graph: {nodes: {a: *map}}, want: *above}
- {name: below-3-refuses-a-subgraph, rules: [LEVEL-14], max_level: 2, graph: {nodes: {a: *subgraph}}, want: *above}
- {name: below-3-refuses-compensation, rules: [LEVEL-14], max_level: 2, graph: {nodes: {a: {failure: {compensation: b}}, b: {}}}, want: *above}

- {name: level-1-refuses-an-operator, rules: [LEVEL-14, LEVEL-16], max_level: 1, graph: {nodes: {a: {inputs: {n: 1 + 1}}}}, want: *above}
- {name: level-1-refuses-a-function-in-a-template, rules: [LEVEL-14, LEVEL-16], max_level: 1, graph: {nodes: {a: {instructions: "${{ len('a') }}"}}}, want: *above}

- name: references-and-literals-are-level-1
  rules: [LEVEL-16]
  graph: {context: {fruit: plums}, nodes: {a: {inputs: {order: {template: "${{ 6 }} ${{ context.fruit }}"}, ripe: "true"}}}}
  want: {status: succeeded, agents: {a: [{inputs: {order: 6 plums, ripe: true}}]}}

- name: constraints-hold-at-level-1
  rules: [LEVEL-15]
  graph: {constraints: {max_node_executions: 1}, nodes: {a: {}, b: {}}}
  want: {codes: [RT061], calls: [a]}

- name: policy-holds-at-level-1
  rules: [LEVEL-15]
  graph: {policy: {on_node_failure: halt}, nodes: {a: {}, b: {}}}
  script: {agents: {a: [{fail: model_error}]}}
  want: {status: failed, calls: [a]}
