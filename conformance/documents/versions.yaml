- name: earlier-major
  rules: [SHAPE-10]
  graph:
    ags_version: "0.9"
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [{$any_of: [AG002, AG001]}]}}

- name: next-minor
  rules: [SHAPE-10]
  graph:
    ags_version: "1.1"
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG002]}}

- name: minor-ten-is-not-minor-zero
  rules: [SHAPE-10]
  graph:
    ags_version: "1.10"
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG002]}}

- name: patch-number
  rules: [SHAPE-4, SHAPE-10]
  graph:
    ags_version: "1.0.1"
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [{$any_of: [AG002, AG001]}]}}

- name: missing
  rules: [SHAPE-2]
  graph:
    ags_version: $omit
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [{$any_of: [AG002, AG001]}]}}

- name: number-in-json
  rules: [SHAPE-3]
  format: json
  graph:
    ags_version: 1
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [{$any_of: [AG002, AG001]}]}}

- name: authors-version-is-another-matter
  rules: [SHAPE-10]
  graph:
    version: 7.2.0
    nodes: {a: {}}
  want: {valid: true}

- name: later-minor-under-warn
  rules: [SHAPE-10]
  note: Since 1.0.1, a reader may not claim a later version by passing over what it does not know.
  graph:
    ags_version: "1.1"
    policy: {on_unknown_field: warn}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG002]}}

- name: later-major-has-its-own-code
  rules: [SHAPE-14]
  graph:
    ags_version: "2.0"
    nodes: {a: {}}
  want: {valid: false, errors: [AG002]}

- name: malformed-version-has-its-own-code
  rules: [SHAPE-16]
  graph:
    ags_version: "1.0.1"
    nodes: {a: {}}
  want: {valid: false, errors: [AG002]}

- name: missing-version-breaks-the-schema
  rules: [SHAPE-14]
  graph:
    ags_version: $omit
    nodes: {a: {}}
  want: {valid: false, errors: [AG001]}

- name: unquoted-version
  rules: [SHAPE-16]
  graph: |
    ags_version: 1.0
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
  want: {valid: false, errors: [AG001]}

- name: nothing-else-is-said-of-another-version
  rules: [SHAPE-17]
  graph:
    ags_version: "1.4"
    schedule: daily
    nodes:
      a: {}
      b: {depends_on: [c]}
  with: &quiet {requires_conformance: 3, constraints: {max_cost_usd: 1}}
  want: {valid: false, findings: [{code: AG002, pointer: /ags_version}]}
