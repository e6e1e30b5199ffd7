- name: single-node
  rules: [PLAN-1, PLAN-3, PLAN-4]
  graph:
    nodes: {a: {}}
  want: {order: [a], reachable: [a], edges: []}

- name: dependencies-become-edges
  rules: [PLAN-1]
  graph:
    nodes:
      a: {}
      b: {}
      c: {depends_on: [a, b]}
  want: {edges: {$set: [a>c, b>c]}}

- name: both-spellings-together
  rules: [PLAN-1]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a]}
      c: {}
    edges: [{from: b, to: c}]
  want: {edges: {$set: [a>b, b>c]}}

- name: kinds-are-kept
  rules: [PLAN-1]
  graph:
    nodes:
      a: {}
      b: {}
      c: {}
    edges: [{from: a, to: b, kind: conditional, when: "true"}, {from: a, to: c, kind: on_failure}]
  want: {edges: {$set: [a>b conditional, a>c on_failure]}}

- name: reads-add-no-edge
  rules: [PLAN-1]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b: {depends_on: [a]}
      c: {depends_on: [b], inputs: {x: nodes.a.outputs.notes}}
  want: {edges: {$set: [a>b, b>c]}}

- name: calls-add-no-edge
  rules: [PLAN-1]
  graph:
    nodes:
      a: {failure: {compensation: undo}}
      undo: {}
  want: {edges: []}

- name: shortcut-is-kept
  rules: [PLAN-1]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a]}
      c: {depends_on: [a, b]}
  want: {edges: {$set: [a>b, b>c, a>c]}}

- name: dependency-and-edge-are-one
  rules: [PLAN-2]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a]}
    edges: [{from: a, to: b}]
  want: {edges: [a>b]}

- name: labels-and-a-stated-kind-make-no-difference
  rules: [PLAN-2]
  graph:
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b, label: one}, {from: a, to: b, kind: sequence, label: two}]
  want: {edges: [a>b]}

- name: different-kinds-both-stay
  rules: [PLAN-2]
  graph:
    nodes:
      a: {}
      b: {join: any}
    edges: [{from: a, to: b}, {from: a, to: b, kind: on_failure}]
  want: {edges: {$set: [a>b, a>b on_failure]}}

- name: different-guards-both-stay
  rules: [PLAN-2]
  graph:
    nodes:
      a: {}
      b: {join: any}
    edges:
      - {from: a, to: b, kind: conditional, when: "true"}
      - {from: a, to: b, kind: conditional, when: "false"}
      - {from: a, to: b, kind: conditional, when: "true"}
  want: {edges: [a>b conditional, a>b conditional]}

- name: container-is-one-node
  rules: [PLAN-5]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {c: {}, d: {depends_on: [c]}}}}}
      b: {depends_on: [a]}
  want: {order: [a, b], reachable: {$set: [a, b]}, edges: [a>b]}
