- name: missing-child
  rules: [LINT-1, LINT-2, LINK-30]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: missing.agraph.yaml}}}
  with: &quiet {requires_conformance: 3, constraints: {max_cost_usd: 1}}
  want: {valid: true, findings: [{code: LN001, severity: info, pointer: /nodes/a/subgraph/ref/uri}]}

- name: folder-as-a-child
  rules: [LINT-2]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: parts}}}
  files:
    parts/notes.txt: "none"
  want: {valid: true, findings: {$has: [{code: LN001, severity: info}]}}

- name: worst-case-above-the-limit
  rules: [LINT-3]
  graph:
    constraints: {max_node_executions: 2}
    nodes:
      a: {failure: {retry: {max_attempts: 3}}}
  want: {valid: true, findings: {$has: [{code: LN002, severity: info}]}}

- name: worst-case-at-the-limit
  rules: [LINT-3]
  graph:
    constraints: {max_node_executions: 3}
    nodes:
      a: {failure: {retry: {max_attempts: 3}}}
  want: {valid: true, findings: {$lacks: [{code: LN002}]}}

- name: nesting-above-the-limit
  rules: [LINT-3]
  graph:
    constraints: {max_subgraph_depth: 1}
    nodes:
      a: {subgraph: {inline: {nodes: {b: {subgraph: {inline: {nodes: {c: {}}}}}}}}}
      d: {subgraph: {inline: {nodes: {e: {}}}}}
  want: {valid: true, findings: {$has: [{code: LN002, severity: info}]}}

- name: nesting-at-the-limit
  rules: [LINT-3]
  graph:
    constraints: {max_subgraph_depth: 2}
    nodes:
      a: {subgraph: {inline: {nodes: {b: {subgraph: {inline: {nodes: {c: {}}}}}}}}}
  want: {valid: true, findings: {$lacks: [{code: LN002}]}}

- name: nesting-above-the-default-limit
  rules: [LINT-3]
  graph:
    subgraphs: &five_deep
      f1: {nodes: {a: {subgraph: {use: f2}}}}
      f2: {nodes: {a: {subgraph: {use: f3}}}}
      f3: {nodes: {a: {subgraph: {use: f4}}}}
      f4: {nodes: {a: {subgraph: {use: f5}}}}
      f5: {nodes: {a: {}}}
    nodes:
      a: {subgraph: {inline: {nodes: {a: {subgraph: {use: f1}}}}}}
  want: {valid: true, findings: {$has: [{code: LN002, severity: info}]}}

- name: nesting-at-the-default-limit
  rules: [LINT-3]
  graph:
    subgraphs: *five_deep
    nodes:
      a: {subgraph: {use: f1}}
  want: {valid: true, findings: {$lacks: [{code: LN002}]}}

- name: write-permission-in-a-read-only-workspace
  rules: [LINT-4]
  graph:
    nodes:
      a: {requirements: {permissions: ["fs:write:**"]}}
  want: {valid: true, findings: {$has: [{code: LN003, severity: info}]}}

- name: write-permission-in-a-writable-workspace
  rules: [LINT-4]
  graph:
    nodes:
      a: {requirements: {permissions: ["fs:write:**"], workspace: read_write}}
  want: {valid: true, findings: {$lacks: [{code: LN003}]}}

- name: write-permission-that-a-gate-inherits
  rules: [LINT-4, ADVICE-11]
  graph:
    defaults: {requirements: {permissions: ["fs:write:**"]}}
    nodes:
      a: {gate: {mode: approve}}
  want: {valid: true, findings: {$lacks: [{code: LN003}]}}

- name: join-of-two-branches
  rules: [LINT-5]
  graph:
    nodes:
      a: {decision: {branches: [go, stop]}}
      b: {}
      c: {}
      d: {depends_on: [b, c], join: all}
      e: {depends_on: [d]}
    edges: &two_branches
      - {from: a, to: b, kind: conditional, when: nodes.a.outputs.decision == 'go'}
      - {from: a, to: c, kind: conditional, when: nodes.a.decision == "stop"}
  with: *quiet
  want: {valid: true, findings: [{code: LN004, severity: info, pointer: /nodes/d}]}

- name: any-join-of-two-branches
  rules: [LINT-5]
  graph:
    nodes:
      a: {decision: {branches: [go, stop]}}
      b: {}
      c: {}
      d: {depends_on: [b, c], join: any}
    edges: *two_branches
  want: {valid: true, findings: {$lacks: [{code: LN004}]}}

- name: join-of-one-branch-twice
  rules: [LINT-5]
  graph:
    nodes:
      a: {decision: {branches: [go, stop]}}
      b: {}
      c: {}
      d: {depends_on: [b]}
      e: {depends_on: [b, d]}
    edges: *two_branches
  want: {valid: true, findings: {$lacks: [{code: LN004}]}}

- name: join-of-branches-of-two-decisions
  rules: [LINT-5]
  graph:
    nodes:
      a: {decision: {branches: [go, stop]}}
      b: {decision: {branches: [go, stop]}}
      c: {}
    edges:
      - {from: a, to: c, kind: conditional, when: nodes.a.decision == 'go'}
      - {from: b, to: c, kind: conditional, when: nodes.b.decision == 'stop'}
  want: {valid: true, findings: {$lacks: [{code: LN004}]}}

- name: two-branches-with-another-decision-between
  rules: [LINT-5]
  graph:
    nodes:
      a: {decision: {branches: [go, stop]}}
      b: {decision: {branches: [go, stop]}}
      c: {}
    edges:
      - {from: a, to: c, kind: conditional, when: nodes.a.decision == 'go'}
      - {from: b, to: c, kind: conditional, when: nodes.b.decision == 'go'}
      - {from: a, to: c, kind: conditional, when: nodes.a.decision == 'stop'}
  want: {valid: true, findings: {$has: [{code: LN004, severity: info}]}}

- name: feature-above-the-default-level
  rules: [LINT-6]
  graph:
    requires_conformance: $omit
    nodes:
      a: {when: "true"}
  want: {valid: true, findings: {$has: [{code: LN005, severity: info}]}}

- name: feature-above-the-declared-level
  rules: [LINT-6]
  graph:
    requires_conformance: 2
    nodes:
      a: {subgraph: {inline: {nodes: {b: {}}}}}
  want: {valid: true, findings: {$has: [{code: LN005, severity: info}]}}

- name: feature-at-the-declared-level
  rules: [LINT-6]
  graph:
    requires_conformance: 2
    nodes:
      a: {when: "true"}
  want: {valid: true, findings: {$lacks: [{code: LN005}]}}

- name: plain-task-at-the-default-level
  rules: [LINT-6]
  graph:
    requires_conformance: $omit
    nodes: {a: {}}
  want: {valid: true, findings: {$lacks: [{code: LN005}]}}

- name: repeated-names
  rules: [LINT-7]
  graph:
    secrets: [{name: token}, {name: token}]
    attachments: [{name: guide, inline: Be brief.}, {name: guide, inline: Be kind.}]
    nodes:
      a: {success: {criteria: [{id: tests, run: "true"}, {id: tests, run: "false"}]}}
  with: *quiet
  want:
    valid: true
    findings:
      - {code: LN006, severity: info}
      - {code: LN006, severity: info}
      - {code: LN006, severity: info}

- name: one-criterion-id-in-two-blocks
  rules: [LINT-7]
  graph:
    nodes:
      a: {success: {criteria: [{id: tests, run: "true"}]}}
      b: {success: {criteria: [{id: tests, run: "true"}]}}
  want: {valid: true, findings: {$lacks: [{code: LN006}]}}

- name: undeclared-secret
  rules: [LINT-8]
  graph:
    secrets: [{name: token}]
    nodes:
      a: {requirements: {secrets: [token, key]}}
  with: *quiet
  want: {valid: true, findings: [{code: LN007, severity: info, pointer: /nodes/a/requirements/secrets/1}]}

- name: element-named-like-a-root
  rules: [LINT-9]
  graph:
    nodes:
      a: {map: {over: "[1]", as: params, max_items: 1, body: {nodes: {b: {}}}}}
  with: *quiet
  want: {valid: true, findings: [{code: LN008, severity: info, pointer: /nodes/a/map/as}]}

- name: index-named-like-a-root
  rules: [LINT-9]
  graph:
    nodes:
      a: {map: {over: "[1]", as: page, index_as: loop, max_items: 1, body: {nodes: {b: {}}}}}
  with: *quiet
  want: {valid: true, findings: [{code: LN008, severity: info, pointer: /nodes/a/map/index_as}]}

- name: element-named-like-the-index
  rules: [LINT-9]
  graph:
    nodes:
      a: {map: {over: "[1]", as: index, max_items: 1, body: {nodes: {b: {}}}}}
  with: *quiet
  want: {valid: true, findings: [{code: LN008, severity: info, pointer: /nodes/a/map/as}]}

- name: element-called-item
  rules: [LINT-9]
  graph:
    nodes:
      a: {map: {over: "[1]", as: item, max_items: 1, body: {nodes: {b: {}}}}}
  with: *quiet
  want: {valid: true, findings: []}

- name: param-that-the-child-lacks
  rules: [LINT-10]
  graph:
    nodes:
      a: {subgraph: {params: {size: "1"}, inline: {params: {width: number}, nodes: {b: {}}}}}
  with: *quiet
  want: {valid: true, findings: [{code: LN009, severity: info, pointer: /nodes/a/subgraph/params/size}]}

- name: required-param-is-not-passed
  rules: [LINT-10]
  graph:
    nodes:
      a: {subgraph: {inline: {params: {size: number}, nodes: {b: {}}}}}
  want: {valid: true, findings: {$has: [{code: LN009, severity: info}]}}

- name: params-that-need-no-more
  rules: [LINT-10]
  graph:
    nodes:
      a: {subgraph: {params: {size: "1"}, inline: {params: {size: number, tone: {default: plain}, note: {required: false}}, nodes: {b: {}}}}}
  with: *quiet
  want: {valid: true, findings: []}

- name: loop-passes-no-params
  rules: [LINT-10]
  graph:
    nodes:
      a: {inputs: {size: {value: 1}}, loop: {mode: repeat, max_iterations: 2, body: {params: {size: number}, nodes: {b: {}}}}}
  want: {valid: true, findings: {$lacks: [{code: LN009}]}}

- name: two-branches-with-seven-decisions-between
  rules: [LINT-5]
  graph:
    nodes: {a: &fork {decision: {branches: [go, stop]}}, d1: *fork, d2: *fork, d3: *fork, d4: *fork, d5: *fork, d6: *fork, d7: *fork, z: {}}
    edges:
      - {from: a, to: z, kind: conditional, when: nodes.a.decision == 'go'}
      - {from: d1, to: z, kind: conditional, when: nodes.d1.decision == 'go'}
      - {from: d2, to: z, kind: conditional, when: nodes.d2.decision == 'go'}
      - {from: d3, to: z, kind: conditional, when: nodes.d3.decision == 'go'}
      - {from: d4, to: z, kind: conditional, when: nodes.d4.decision == 'go'}
      - {from: d5, to: z, kind: conditional, when: nodes.d5.decision == 'go'}
      - {from: d6, to: z, kind: conditional, when: nodes.d6.decision == 'go'}
      - {from: d7, to: z, kind: conditional, when: nodes.d7.decision == 'go'}
      - {from: a, to: z, kind: conditional, when: nodes.a.decision == 'stop'}
  with: *quiet
  want: {valid: true, findings: [{code: LN004, pointer: /nodes/z}]}

- name: input-from-one-of-two-branches
  rules: [LINT-11]
  graph:
    nodes:
      a: {decision: {branches: [go, stop]}}
      b: {outputs: {o: text}}
      c: {}
      d: {depends_on: [b, c], join: any, inputs: {i: nodes.b.outputs.o}}
    edges: *two_branches
  with: *quiet
  want: {valid: true, findings: [{code: LN010, severity: info, pointer: /nodes/d/inputs/i/from}]}

- name: label-that-the-decision-lacks
  rules: [LINT-12]
  graph:
    nodes:
      a: {decision: {branches: [go, stop]}}
      b: {depends_on: [a], when: nodes.a.decision == 'halt'}
  with: *quiet
  want: {valid: true, findings: [{code: LN011, severity: info, pointer: /nodes/b/when}]}

- name: input-of-another-type
  rules: [LINT-13]
  graph:
    nodes:
      a: {outputs: {o: text}}
      b: {depends_on: [a], inputs: {i: {type: array, from: nodes.a.outputs.o}}}
  with: *quiet
  want: {valid: true, findings: [{code: LN012, severity: info, pointer: /nodes/b/inputs/i/from}]}

- name: parallel-writers-of-one-file
  rules: [LINT-14]
  graph:
    constraints: {max_parallel_nodes: 2}
    nodes:
      a: &writer {requirements: {workspace: read_write, permissions: ["fs:write:notes.md"]}}
      b: *writer
  want: {valid: true, findings: {$has: [{code: LN013, severity: info}]}}

- name: executor-of-another-harness
  rules: [LINT-15]
  graph:
    nodes:
      a: {x-acme-executor: {kind: queue}}
  with: *quiet
  want: {valid: true, findings: [{code: LN014, severity: info, pointer: /nodes/a/x-acme-executor}]}
