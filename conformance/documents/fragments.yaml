- name: fragment-uses-itself
  rules: [LINK-16]
  graph:
    subgraphs: {f: {nodes: {b: {subgraph: {use: f}}}}}
    nodes:
      a: {subgraph: {use: f}}
  want: {valid: false, errors: {$has: [AG131]}}

- name: recursion-through-three-fragments
  rules: [LINK-16]
  graph:
    subgraphs:
      f: {nodes: {b: {subgraph: {use: g}}}}
      g: {nodes: {b: {loop: {mode: repeat, max_iterations: 1, use: h}}}}
      h: {nodes: {b: {map: {over: "[1]", as: one, max_items: 1, use: f}}}}
    nodes:
      a: {subgraph: {use: f}}
  want: {valid: false, errors: {$has: [AG131]}}

- name: two-paths-to-one-fragment
  rules: [LINK-16]
  graph:
    subgraphs:
      f: {nodes: {b: {subgraph: {use: g}}, c: {subgraph: {use: h}}}}
      g: {nodes: {b: {subgraph: {use: h}}}}
      h: {nodes: {b: {}}}
    nodes:
      a: {subgraph: {use: f}}
  want: {valid: true}

- name: loop-uses-an-unknown-fragment
  rules: [LINK-17]
  graph:
    subgraphs: {f: {nodes: {b: {}}}}
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, use: g}}
  want: {valid: false, errors: {$has: [AG132]}}

- name: map-uses-a-node-id
  rules: [LINK-17]
  graph:
    nodes:
      a: {}
      b: {map: {over: "[1]", as: one, max_items: 1, use: a}}
  want: {valid: false, errors: {$has: [AG132]}}

- name: fragment-uses-an-unknown-fragment
  rules: [LINK-17]
  graph:
    subgraphs: {f: {nodes: {b: {subgraph: {use: g}}}}}
    nodes:
      a: {subgraph: {use: f}}
  want: {valid: false, errors: {$has: [AG132]}}

- name: inline-body-uses-a-named-fragment
  rules: [LINK-17]
  graph:
    subgraphs: {f: {nodes: {c: {}}}}
    nodes:
      a: {subgraph: {inline: {nodes: {b: {subgraph: {use: f}}}}}}
  want: {valid: true}

- name: named-fragment-starts-at-an-outer-node
  rules: [LINK-18]
  graph:
    subgraphs: {f: {entrypoints: [b, a], nodes: {b: {}}}}
    nodes:
      a: {subgraph: {use: f}}
  want: {valid: false, errors: {$has: [AG133]}}

- name: body-node-shares-an-id-with-its-container
  rules: [LINK-18]
  graph:
    nodes:
      a: {subgraph: {inline: {entrypoints: [a], nodes: {a: {}}}}}
  want: {valid: true}

- name: unused-fragment-is-no-fault
  rules: [LINK-27]
  graph:
    subgraphs: {f: {nodes: {b: {}}}}
    nodes: {a: {}}
  with: &quiet {requires_conformance: 3, constraints: {max_cost_usd: 1}}
  want: {valid: true, findings: []}

- name: unused-fragment-with-a-fault
  rules: [LINK-27]
  graph:
    subgraphs: {f: {nodes: {b: {}, c: {depends_on: [d]}}}}
    nodes: {a: {}}
  want: {valid: false, errors: [AG114]}

- name: unused-fragment-uses-itself
  rules: [LINK-27]
  graph:
    subgraphs: {f: {nodes: {b: {subgraph: {use: f}}}}}
    nodes: {a: {}}
  want: {valid: false, errors: [AG131]}

- name: error-in-a-child-is-reported-at-the-ref
  rules: [LINK-28]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: child.agraph.yaml}}}
  with: *quiet
  files:
    child.agraph.yaml: {nodes: {b: {}, c: {depends_on: [d]}, self: {}}}
  want: {valid: false, findings: [{code: AG114, pointer: /nodes/a/subgraph/ref/uri}]}

- name: warnings-of-a-child-are-its-own
  rules: [LINK-28]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: ./child.agraph.yaml}}}
  with: *quiet
  files:
    child.agraph.yaml: {nodes: {b: {intelligence: {tier: frontier}}}}
  want: {valid: true, findings: []}

- name: child-in-json
  rules: [LINK-28]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: ./child.agraph.json}}}
  files:
    child.agraph.json: '{"kind": "AgenticGraph", "kind": "AgenticGraph"}'
  want: {valid: false, errors: [AG005]}

- name: child-that-is-no-graph
  rules: [LINK-28]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: ./notes.yaml}}}
  files:
    notes.yaml: "shopping: [milk]"
  want: {valid: false, errors: [AG001]}

- name: ref-of-a-child-starts-at-its-folder
  rules: [LINK-28]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: parts/child.agraph.yaml}}}
  files:
    leaf.agraph.yaml: {nodes: {c: {}}}
    parts/leaf.agraph.yaml: {nodes: {self: {}}}
    parts/child.agraph.yaml: {nodes: {b: {subgraph: {ref: {uri: leaf.agraph.yaml}}}}}
  want: {valid: false, errors: [AG117]}

- name: child-cannot-use-its-parents-fragment
  rules: [LINK-28]
  graph:
    subgraphs: {f: {nodes: {c: {}}}}
    nodes:
      a: {subgraph: {ref: {uri: child.agraph.yaml}}}
  files:
    child.agraph.yaml: {nodes: {b: {subgraph: {use: f}}}}
  want: {valid: false, errors: [AG132]}

- name: child-refers-to-itself
  rules: [LINK-29]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: child.agraph.yaml}}}
  files:
    child.agraph.yaml: {nodes: {b: {subgraph: {ref: {uri: ./child.agraph.yaml}}}}}
  want: {valid: false, errors: [AG131]}

- name: children-refer-to-each-other
  rules: [LINK-29]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: one.agraph.yaml}}}
  files:
    one.agraph.yaml: {nodes: {b: {subgraph: {ref: {uri: parts/two.agraph.yaml}}}}}
    parts/two.agraph.yaml: {nodes: {c: {subgraph: {ref: {uri: ../one.agraph.yaml}}}}}
  want: {valid: false, errors: [AG131]}

- name: one-child-twice-is-no-recursion
  rules: [LINK-29]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: child.agraph.yaml}}}
      b: {subgraph: {ref: {uri: ./child.agraph.yaml}}}
  with: *quiet
  files:
    child.agraph.yaml: {nodes: {c: {}}}
  want: {valid: true, findings: []}

- name: pinned-remote-ref-is-not-fetched
  rules: [LINK-30]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: "https://graphs.example/a.agraph.yaml", integrity: sha256-AAAA}}}
  with: *quiet
  want: {valid: true, findings: []}

- name: integrity-and-id-are-left-to-the-run
  rules: [LINK-30]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: child.agraph.yaml, integrity: sha256-AAAA, expected_id: another}}}
  with: *quiet
  files:
    child.agraph.yaml: {nodes: {b: {}}}
  want: {valid: true, findings: []}
