- name: block-on-a-node-without-a-type
  rules: [LINK-1]
  graph:
    nodes:
      a: {type: $omit, decision: {branches: [go]}}
  want: {valid: false, errors: {$has: [{$any_of: [AG101, AG001]}]}}

- name: second-block-beside-the-right-one
  rules: [LINK-1]
  graph:
    nodes:
      a: {type: gate, gate: {mode: approve}, decision: {branches: [go]}}
  want: {valid: false, errors: {$has: [{$any_of: [AG101, AG001]}]}}

- name: map-block-on-a-loop
  rules: [LINK-1]
  graph:
    nodes:
      a: {type: loop, map: {over: "[1]", as: one, max_items: 1, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [{$any_of: [AG101, AG001]}]}}

- name: wrong-block-has-its-own-code
  rules: [SHAPE-14]
  graph:
    nodes:
      a: {type: loop, subgraph: {inline: {nodes: {b: {}}}}}
  want: {valid: false, errors: [AG101]}

- name: second-block-has-its-own-code
  rules: [SHAPE-14]
  graph:
    nodes:
      a: {type: gate, gate: {mode: approve}, decision: {branches: [go]}}
  want: {valid: false, errors: [AG101]}

- name: intelligence-on-a-notifying-gate
  rules: [LINK-2]
  graph:
    nodes:
      a: {gate: {mode: notify}, intelligence: {tier: standard}}
  want: {valid: false, errors: {$has: [{$any_of: [AG102, AG001]}]}}

- name: intelligence-on-other-types
  rules: [LINK-2]
  graph:
    nodes:
      a: {decision: {branches: [go]}, intelligence: {tier: standard}}
      b: {subgraph: {inline: {nodes: {c: {}}}}, intelligence: {tier: standard}}
  want: {valid: true}

- name: gate-intelligence-has-its-own-code
  rules: [SHAPE-14]
  graph:
    nodes:
      a: {gate: {mode: notify}, intelligence: {tier: standard}}
  want: {valid: false, errors: [AG102]}

- name: input-with-from-and-template
  rules: [LINK-4]
  graph:
    nodes:
      a: {inputs: {x: {from: graph.title, template: Some words.}}}
  want: {valid: false, errors: {$has: [{$any_of: [AG104, AG001]}]}}

- name: input-with-template-and-value
  rules: [LINK-4]
  graph:
    nodes:
      a: {inputs: {x: {template: Some words., value: 1}}}
  want: {valid: false, errors: {$has: [{$any_of: [AG104, AG001]}]}}

- name: null-value-is-a-source
  rules: [LINK-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes:
      a: {title: T, description: D, inputs: {x: {type: any, description: D, from: graph.title, value: null}}}
  want: {valid: false, errors: {$has: [{$any_of: [AG104, AG001]}]}}

- name: default-is-no-source
  rules: [LINK-4]
  graph:
    nodes:
      a: {inputs: {x: {from: graph.title, default: none}}}
  want: {valid: true}

- name: three-sources-have-their-own-code
  rules: [SHAPE-14, FIND-4]
  graph:
    nodes:
      a: {inputs: {x: {from: graph.title, template: Some words., value: 1}}}
  with: &quiet {requires_conformance: 3, constraints: {max_cost_usd: 1}}
  want: {valid: false, findings: [{code: AG104}]}

- name: body-node-called-self
  rules: [LINK-11]
  graph:
    nodes:
      a: {subgraph: {inline: {nodes: {self: {}}}}}
  want: {valid: false, errors: {$has: [AG117]}}

- name: ids-that-only-contain-self
  rules: [LINK-11]
  graph:
    nodes:
      self_check: {}
      myself: {}
  want: {valid: true}

- name: default-branch-needs-a-guard-too
  rules: [LINK-12]
  graph:
    nodes:
      a: {decision: {evaluator: expression, default_branch: stop, branches: [{label: go, when: "true"}, stop]}}
  want: {valid: false, errors: {$has: [AG121]}}

- name: every-branch-guarded
  rules: [LINK-12]
  graph:
    nodes:
      a: {decision: {evaluator: expression, branches: [{label: go, when: "false"}, {label: stop, when: "true"}]}}
  want: {valid: true}

- name: agent-decision-needs-no-guards
  rules: [LINK-12]
  graph:
    nodes:
      a: {decision: {evaluator: agent, branches: [go, stop]}}
  want: {valid: true}

- name: gate-declares-decision
  rules: [LINK-13]
  graph:
    nodes:
      a: {gate: {mode: approve}, outputs: {decision: string}}
  want: {valid: false, errors: {$has: [AG122]}}

- name: decision-declares-another-output
  rules: [LINK-13]
  graph:
    nodes:
      a: {decision: {branches: [go, stop]}, outputs: {reasoning: text}}
  want: {valid: true}

- name: default-branch-in-another-case
  rules: [LINK-14]
  graph:
    nodes:
      a: {decision: {branches: [go, stop], default_branch: Stop}}
  want: {valid: false, errors: {$has: [AG123]}}

- name: default-branch-of-another-decision
  rules: [LINK-14]
  graph:
    nodes:
      a: {decision: {branches: [wait]}}
      b: {decision: {branches: [go, stop], default_branch: wait}}
  want: {valid: false, errors: {$has: [AG123]}}

- name: default-branch-among-the-labels
  rules: [LINK-14]
  graph:
    nodes:
      a: {decision: {branches: [go, stop], default_branch: stop}}
  want: {valid: true}

- name: repeated-label-apart
  rules: [LINK-15]
  graph:
    nodes:
      a: {decision: {branches: [go, stop, go]}}
  want: {valid: false, errors: {$has: [AG124]}}

- name: same-label-in-two-decisions
  rules: [LINK-15]
  graph:
    nodes:
      a: {decision: {branches: [go, Go]}}
      b: {decision: {branches: [go]}}
  want: {valid: true}

- name: each-tier-with-its-level
  rules: [LINK-19]
  graph:
    nodes:
      a: {intelligence: {tier: minimal, level: 1}}
      b: {intelligence: {tier: standard, level: 2}}
      c: {intelligence: {tier: advanced, level: 3}}
      d: {intelligence: {tier: frontier, level: 4}}
  want: {valid: true}

- name: level-one-too-low
  rules: [LINK-19]
  graph:
    nodes:
      a: {intelligence: {tier: standard, level: 1}}
  want: {valid: false, errors: {$has: [AG141]}}

- name: level-one-too-high
  rules: [LINK-19]
  graph:
    nodes:
      a: {intelligence: {tier: advanced, level: 4}}
  want: {valid: false, errors: {$has: [AG141]}}

- name: level-two-on-the-top-tier
  rules: [LINK-19]
  graph:
    nodes:
      a: {intelligence: {tier: frontier, level: 2}}
  want: {valid: false, errors: {$has: [AG141]}}

- name: escalation-to-the-lowest-tier
  rules: [LINK-20]
  graph:
    nodes:
      a: {intelligence: {tier: standard, escalate_to: minimal}}
  want: {valid: false, errors: {$has: [AG142]}}

- name: tiers-are-not-in-alphabetical-order
  rules: [LINK-20]
  graph:
    nodes:
      a: {intelligence: {tier: standard, escalate_to: advanced}}
  want: {valid: true}

- name: judge-level-contradicts-its-tier
  rules: [LINK-25]
  graph:
    nodes:
      a: {success: {criteria: [{rubric: Is it clear, judge_intelligence: {tier: minimal, level: 2}}]}}
  want: {valid: false, errors: [AG141]}

- name: overridden-default-escalates-downwards
  rules: [LINK-25]
  graph:
    defaults: {intelligence: {tier: advanced, escalate_to: minimal}}
    nodes:
      a: {intelligence: {tier: minimal, escalate_to: standard}}
  want: {valid: false, errors: [AG142]}
