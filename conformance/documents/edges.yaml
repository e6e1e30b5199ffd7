- name: guard-on-a-stated-sequence-edge
  rules: [LINK-3]
  graph:
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b, kind: sequence, when: "true"}]
  want: {valid: false, errors: {$has: [{$any_of: [AG103, AG001]}]}}

- name: failure-edge-with-or-without-a-guard
  rules: [LINK-3]
  graph:
    nodes:
      a: {}
      b: {}
      c: {}
    edges: [{from: a, to: b, kind: on_failure}, {from: a, to: c, kind: on_failure, when: "true"}]
  want: {valid: true}

- name: guard-on-a-sequence-edge-has-its-own-code
  rules: [SHAPE-14]
  graph:
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b, when: "true"}]
  want: {valid: false, errors: [AG103]}

- name: cycle-of-explicit-edges
  rules: [LINK-5]
  graph:
    nodes:
      a: {}
      b: {}
      c: {}
      d: {}
    edges: [{from: a, to: b}, {from: b, to: c}, {from: c, to: d}, {from: d, to: b}]
  want: {valid: false, errors: {$has: [AG111]}}

- name: cycle-of-an-edge-and-a-dependency
  rules: [LINK-5]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a]}
      c: {depends_on: [b]}
    edges: [{from: c, to: b}]
  want: {valid: false, errors: {$has: [AG111]}}

- name: cycle-closed-by-a-failure-edge
  rules: [LINK-5]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a]}
      c: {depends_on: [b]}
    edges: [{from: c, to: b, kind: on_failure}]
  want: {valid: false, errors: {$has: [AG111]}}

- name: cycle-closed-by-a-false-guard
  rules: [LINK-5]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a]}
    edges: [{from: b, to: b, kind: conditional, when: "false"}]
  want: {valid: false, errors: {$has: [AG111]}}

- name: cycle-that-no-entrypoint-reaches
  rules: [LINK-5]
  graph:
    nodes:
      a: {}
      b: {depends_on: [c]}
      c: {depends_on: [b]}
  want: {valid: false, errors: {$has: [AG111]}}

- name: cycle-in-a-named-fragment
  rules: [LINK-5]
  graph:
    subgraphs: {f: {nodes: {b: {}, c: {depends_on: [b, c]}}}}
    nodes:
      a: {subgraph: {use: f}}
  want: {valid: false, errors: {$has: [AG111]}}

- name: shortcut-is-no-cycle
  rules: [LINK-5]
  graph:
    nodes:
      c: {depends_on: [a, b]}
      b: {depends_on: [a]}
      a: {}
  want: {valid: true}

- name: opposite-edges-in-two-scopes-are-no-cycle
  rules: [LINK-5]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a], subgraph: {inline: {nodes: {b: {}, a: {depends_on: [b]}}}}}
  want: {valid: true}

- name: failure-edge-into-an-entrypoint
  rules: [LINK-6]
  graph:
    entrypoints: [a, b]
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b, kind: on_failure}]
  want: {valid: false, errors: {$has: [AG112]}}

- name: edge-into-an-entrypoint-of-a-body
  rules: [LINK-6]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, body: {entrypoints: [b, c], nodes: {b: {}, c: {depends_on: [b]}}}}}
  want: {valid: false, errors: {$has: [AG112]}}

- name: edge-from-an-unreachable-node-into-an-entrypoint
  rules: [LINK-6]
  graph:
    entrypoints: [a]
    nodes:
      a: {depends_on: [b]}
      b: {}
  want: {valid: false, errors: {$has: [AG112]}}

- name: several-entrypoints
  rules: [LINK-6, LINK-9]
  graph:
    entrypoints: [b, a]
    nodes:
      a: {}
      b: {}
      c: {depends_on: [a, b]}
  want: {valid: true}

- name: edge-from-nowhere
  rules: [LINK-7]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a]}
    edges: [{from: c, to: b}]
  want: {valid: false, errors: {$has: [AG113]}}

- name: edge-into-a-body
  rules: [LINK-7]
  graph:
    nodes:
      a: {}
      b: {subgraph: {inline: {nodes: {c: {}}}}}
    edges: [{from: a, to: c}]
  want: {valid: false, errors: {$has: [AG113]}}

- name: edge-out-of-a-body
  rules: [LINK-7]
  graph:
    nodes:
      a: {}
      b: {subgraph: {inline: {nodes: {c: {}}, edges: [{from: c, to: a}]}}}
  want: {valid: false, errors: {$has: [AG113]}}

- name: carries-is-not-checked
  rules: [LINK-7]
  graph:
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b, label: next, carries: [anything]}]
  want: {valid: true}

- name: one-unknown-dependency-among-known-ones
  rules: [LINK-8]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a, c]}
  want: {valid: false, errors: {$has: [AG114]}}

- name: dependency-on-an-outer-node
  rules: [LINK-8]
  graph:
    nodes:
      a: {}
      b: {subgraph: {inline: {nodes: {c: {}, d: {depends_on: [c, a]}}}}}
  want: {valid: false, errors: {$has: [AG114]}}

- name: dependency-declared-later
  rules: [LINK-8]
  graph:
    nodes:
      b: {depends_on: [a]}
      a: {}
  want: {valid: true}

- name: one-unknown-entrypoint-among-known-ones
  rules: [LINK-9]
  graph:
    entrypoints: [a, b]
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG115]}}

- name: body-node-as-an-entrypoint-of-the-graph
  rules: [LINK-9]
  graph:
    entrypoints: [a, b]
    nodes:
      a: {subgraph: {inline: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG115]}}

- name: join-count-on-an-entrypoint
  rules: [LINK-10]
  graph:
    nodes:
      a: {join: n_of, join_count: 1}
  want: {valid: false, errors: {$has: [AG116]}}

- name: join-count-counts-a-repeated-edge-once
  rules: [LINK-10]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a], join: n_of, join_count: 2}
    edges: [{from: a, to: b}]
  want: {valid: false, errors: {$has: [AG116]}}

- name: join-count-counts-edges-of-every-kind
  rules: [LINK-10]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a], join: n_of, join_count: 4}
    edges:
      - {from: a, to: b, kind: on_failure}
      - {from: a, to: b, kind: conditional, when: "true"}
      - {from: a, to: b, kind: conditional, when: "false"}
  want: {valid: true}

- name: join-count-below-the-number-of-edges
  rules: [LINK-10]
  graph:
    nodes:
      a: {}
      b: {}
      c: {depends_on: [a, b], join: n_of, join_count: 1}
  want: {valid: true}

- name: join-count-is-idle-under-another-join
  rules: [LINK-10]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a], join: any, join_count: 5}
  want: {valid: true}
