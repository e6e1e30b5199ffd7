- name: every-block
  rules: [MERGE-1]
  graph:
    defaults:
      intelligence: {tier: minimal}
      requirements: {tools: [search]}
      constraints: {max_agent_steps: 5}
      failure: {retry: {max_attempts: 2}}
      human: [{at: before_start, mode: notify}]
      join: all
    nodes: {a: {}}
  want: {valid: true}

- name: no-join-count
  rules: [MERGE-1, SHAPE-7]
  graph:
    defaults: {join_count: 1}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: no-success
  rules: [MERGE-1, SHAPE-7]
  graph:
    defaults: {success: {criteria: [{id: tests, kind: command, description: D, run: "true"}]}}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: wrong-value-in-a-default
  rules: [MERGE-1, SHAPE-3]
  graph:
    defaults: {failure: {retry: {max_attempts: 0}}}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: own-block-needs-its-tier
  rules: [MERGE-1, SHAPE-2]
  note: Layer 1 sees the document as it is written.
  graph:
    defaults: {intelligence: {tier: standard}}
    nodes:
      a: {intelligence: {hints: [creative]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: inherited-join-is-counted
  rules: [MERGE-2]
  graph:
    defaults: {join: n_of}
    nodes:
      a: {join: all}
      b: {depends_on: [a], join_count: 2}
  want: {valid: false, errors: [AG116]}

- name: inherited-fallback-is-checked-for-each-node
  rules: [MERGE-2]
  graph:
    defaults: {failure: {fallback: [{strategy: degrade_outputs, outputs: [notes]}]}}
    nodes:
      a: {outputs: {notes: text}}
      b: {failure: {on_exhausted: skip}}
  want: {valid: false, errors: [AG153]}

- name: own-list-replaces-the-inherited-one
  rules: [MERGE-2]
  graph:
    defaults: {failure: {fallback: [{strategy: degrade_outputs, outputs: [notes]}]}}
    nodes:
      a: {outputs: {notes: text}}
      b: {failure: {fallback: []}}
  want: {valid: true}

- name: compensation-inherits-a-compensation
  rules: [MERGE-2]
  graph:
    defaults: {failure: {compensation: undo}}
    entrypoints: [a]
    nodes:
      a: {}
      undo: {}
  want: {valid: false, errors: [AG152]}

- name: inherited-variable-is-readable
  rules: [MERGE-2, NAME-3]
  graph:
    defaults: {requirements: {environment: [REGION]}}
    nodes:
      a: {requirements: {tools: [search]}, inputs: {x: env.REGION}}
  want: {valid: true}

- name: own-variables-replace-the-inherited-ones
  rules: [MERGE-2, NAME-3]
  graph:
    defaults: {requirements: {environment: [REGION]}}
    nodes:
      a: {requirements: {environment: [ZONE]}, inputs: {x: env.REGION}}
  want: {valid: false, errors: [AG203]}

- name: seed-is-inherited-beside-own-determinism
  rules: [MERGE-2]
  graph:
    defaults: {constraints: {seed: 7}}
    nodes:
      a: {constraints: {determinism: strict}}
  want: {valid: true, warnings: {$lacks: [AG907]}}

- name: rationale-is-inherited-beside-own-tier
  rules: [MERGE-2]
  graph:
    defaults: {intelligence: {tier: advanced, rationale: All of it is subtle.}}
    nodes:
      a: {intelligence: {tier: frontier}}
  want: {valid: true, warnings: {$lacks: [AG905]}}

- name: graph-defaults-do-not-reach-a-body
  rules: [MERGE-2]
  graph:
    defaults: {constraints: {seed: 7}}
    nodes:
      a: {subgraph: {inline: {nodes: {b: {constraints: {determinism: strict}}}}}}
  want: {valid: true, warnings: {$has: [AG907]}}

- name: fragment-defaults-reach-its-nodes
  rules: [MERGE-2]
  graph:
    nodes:
      a: {subgraph: {inline: {defaults: {constraints: {seed: 7}}, nodes: {b: {constraints: {determinism: strict}}}}}}
  want: {valid: true, warnings: {$lacks: [AG907]}}

- name: gate-takes-no-default-tier
  rules: [MERGE-3]
  graph:
    defaults: {intelligence: {tier: frontier}}
    nodes:
      a: {gate: {mode: approve}}
  with: &quiet {requires_conformance: 3, constraints: {max_cost_usd: 1}}
  want: {valid: true, findings: []}

- name: gate-takes-the-other-defaults
  rules: [MERGE-3, MERGE-2]
  graph:
    defaults: {constraints: {determinism: strict}}
    nodes:
      a: {gate: {mode: approve}}
  want: {valid: true, warnings: {$has: [AG907]}}

- name: lower-own-tier-drops-the-inherited-level
  rules: [MERGE-4]
  graph:
    defaults: {intelligence: {tier: advanced, level: 3}}
    nodes:
      a: {intelligence: {tier: minimal}}
  with: *quiet
  want: {valid: true, findings: []}

- name: inherited-n-of-with-a-count
  rules: [MERGE-5]
  graph:
    defaults: {join: n_of}
    nodes:
      a: {join: all}
      b: {depends_on: [a], join_count: 1}
  want: {valid: true}

- name: uninherited-expression-must-parse
  rules: [MERGE-6]
  graph:
    defaults: {human: [{at: before_start, mode: notify, when: "1 <"}]}
    nodes:
      a: {human: []}
  want: {valid: false, errors: [AG204]}

- name: uninherited-names-are-not-checked
  rules: [MERGE-6]
  graph:
    defaults: {human: [{at: after_outputs, mode: notify, prompt: "${{ self.outputs.notes }}"}]}
    nodes:
      a: {outputs: {notes: text}}
      b: {human: []}
  want: {valid: true}

- name: inherited-names-are-checked-for-each-node
  rules: [MERGE-6]
  graph:
    defaults: {human: [{at: after_outputs, mode: notify, prompt: "${{ self.outputs.notes }}"}]}
    nodes:
      a: {outputs: {notes: text}}
      b: {}
  want: {valid: false, errors: [AG206]}
