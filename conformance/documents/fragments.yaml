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

- name: containers-nest-a-hundred-deep
  rules: [READ-18]
  graph: &hundred
    nodes: {a: {subgraph: {use: f1}}}
    subgraphs: {
      f1: {nodes: {a: {subgraph: {use: f2}}}}, f2: {nodes: {a: {subgraph: {use: f3}}}}, f3: {nodes: {a: {subgraph: {use: f4}}}},
      f4: {nodes: {a: {subgraph: {use: f5}}}}, f5: {nodes: {a: {subgraph: {use: f6}}}}, f6: {nodes: {a: {subgraph: {use: f7}}}},
      f7: {nodes: {a: {subgraph: {use: f8}}}}, f8: {nodes: {a: {subgraph: {use: f9}}}}, f9: {nodes: {a: {subgraph: {use: f10}}}},
      f10: {nodes: {a: {subgraph: {use: f11}}}}, f11: {nodes: {a: {subgraph: {use: f12}}}}, f12: {nodes: {a: {subgraph: {use: f13}}}},
      f13: {nodes: {a: {subgraph: {use: f14}}}}, f14: {nodes: {a: {subgraph: {use: f15}}}}, f15: {nodes: {a: {subgraph: {use: f16}}}},
      f16: {nodes: {a: {subgraph: {use: f17}}}}, f17: {nodes: {a: {subgraph: {use: f18}}}}, f18: {nodes: {a: {subgraph: {use: f19}}}},
      f19: {nodes: {a: {subgraph: {use: f20}}}}, f20: {nodes: {a: {subgraph: {use: f21}}}}, f21: {nodes: {a: {subgraph: {use: f22}}}},
      f22: {nodes: {a: {subgraph: {use: f23}}}}, f23: {nodes: {a: {subgraph: {use: f24}}}}, f24: {nodes: {a: {subgraph: {use: f25}}}},
      f25: {nodes: {a: {subgraph: {use: f26}}}}, f26: {nodes: {a: {subgraph: {use: f27}}}}, f27: {nodes: {a: {subgraph: {use: f28}}}},
      f28: {nodes: {a: {subgraph: {use: f29}}}}, f29: {nodes: {a: {subgraph: {use: f30}}}}, f30: {nodes: {a: {subgraph: {use: f31}}}},
      f31: {nodes: {a: {subgraph: {use: f32}}}}, f32: {nodes: {a: {subgraph: {use: f33}}}}, f33: {nodes: {a: {subgraph: {use: f34}}}},
      f34: {nodes: {a: {subgraph: {use: f35}}}}, f35: {nodes: {a: {subgraph: {use: f36}}}}, f36: {nodes: {a: {subgraph: {use: f37}}}},
      f37: {nodes: {a: {subgraph: {use: f38}}}}, f38: {nodes: {a: {subgraph: {use: f39}}}}, f39: {nodes: {a: {subgraph: {use: f40}}}},
      f40: {nodes: {a: {subgraph: {use: f41}}}}, f41: {nodes: {a: {subgraph: {use: f42}}}}, f42: {nodes: {a: {subgraph: {use: f43}}}},
      f43: {nodes: {a: {subgraph: {use: f44}}}}, f44: {nodes: {a: {subgraph: {use: f45}}}}, f45: {nodes: {a: {subgraph: {use: f46}}}},
      f46: {nodes: {a: {subgraph: {use: f47}}}}, f47: {nodes: {a: {subgraph: {use: f48}}}}, f48: {nodes: {a: {subgraph: {use: f49}}}},
      f49: {nodes: {a: {subgraph: {use: f50}}}}, f50: {nodes: {a: {subgraph: {use: f51}}}}, f51: {nodes: {a: {subgraph: {use: f52}}}},
      f52: {nodes: {a: {subgraph: {use: f53}}}}, f53: {nodes: {a: {subgraph: {use: f54}}}}, f54: {nodes: {a: {subgraph: {use: f55}}}},
      f55: {nodes: {a: {subgraph: {use: f56}}}}, f56: {nodes: {a: {subgraph: {use: f57}}}}, f57: {nodes: {a: {subgraph: {use: f58}}}},
      f58: {nodes: {a: {subgraph: {use: f59}}}}, f59: {nodes: {a: {subgraph: {use: f60}}}}, f60: {nodes: {a: {subgraph: {use: f61}}}},
      f61: {nodes: {a: {subgraph: {use: f62}}}}, f62: {nodes: {a: {subgraph: {use: f63}}}}, f63: {nodes: {a: {subgraph: {use: f64}}}},
      f64: {nodes: {a: {subgraph: {use: f65}}}}, f65: {nodes: {a: {subgraph: {use: f66}}}}, f66: {nodes: {a: {subgraph: {use: f67}}}},
      f67: {nodes: {a: {subgraph: {use: f68}}}}, f68: {nodes: {a: {subgraph: {use: f69}}}}, f69: {nodes: {a: {subgraph: {use: f70}}}},
      f70: {nodes: {a: {subgraph: {use: f71}}}}, f71: {nodes: {a: {subgraph: {use: f72}}}}, f72: {nodes: {a: {subgraph: {use: f73}}}},
      f73: {nodes: {a: {subgraph: {use: f74}}}}, f74: {nodes: {a: {subgraph: {use: f75}}}}, f75: {nodes: {a: {subgraph: {use: f76}}}},
      f76: {nodes: {a: {subgraph: {use: f77}}}}, f77: {nodes: {a: {subgraph: {use: f78}}}}, f78: {nodes: {a: {subgraph: {use: f79}}}},
      f79: {nodes: {a: {subgraph: {use: f80}}}}, f80: {nodes: {a: {subgraph: {use: f81}}}}, f81: {nodes: {a: {subgraph: {use: f82}}}},
      f82: {nodes: {a: {subgraph: {use: f83}}}}, f83: {nodes: {a: {subgraph: {use: f84}}}}, f84: {nodes: {a: {subgraph: {use: f85}}}},
      f85: {nodes: {a: {subgraph: {use: f86}}}}, f86: {nodes: {a: {subgraph: {use: f87}}}}, f87: {nodes: {a: {subgraph: {use: f88}}}},
      f88: {nodes: {a: {subgraph: {use: f89}}}}, f89: {nodes: {a: {subgraph: {use: f90}}}}, f90: {nodes: {a: {subgraph: {use: f91}}}},
      f91: {nodes: {a: {subgraph: {use: f92}}}}, f92: {nodes: {a: {subgraph: {use: f93}}}}, f93: {nodes: {a: {subgraph: {use: f94}}}},
      f94: {nodes: {a: {subgraph: {use: f95}}}}, f95: {nodes: {a: {subgraph: {use: f96}}}}, f96: {nodes: {a: {subgraph: {use: f97}}}},
      f97: {nodes: {a: {subgraph: {use: f98}}}}, f98: {nodes: {a: {subgraph: {use: f99}}}}, f99: {nodes: {a: {subgraph: {use: f100}}}},
      f100: {nodes: {a: {}}}}
  want: {valid: true}

- name: containers-nest-one-deeper
  rules: [READ-18]
  graph: *hundred
  with: {nodes: {a: {subgraph: &one-more {inline: {nodes: {a: {subgraph: {use: f1}}}}}}}}
  want: {valid: false, errors: [AG001]}

- name: fragment-is-too-deep-at-its-second-use
  rules: [READ-18]
  graph: *hundred
  with: {nodes: {a: {subgraph: {use: f1}}, b: {subgraph: *one-more}}}
  want: {valid: false, errors: [AG001]}
