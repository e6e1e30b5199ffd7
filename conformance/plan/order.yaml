- name: chain-declared-backwards
  rules: [PLAN-3]
  graph:
    nodes:
      a: {depends_on: [b]}
      b: {depends_on: [c]}
      c: {}
  want: {order: [c, b, a]}

- name: diamond
  rules: [PLAN-3]
  graph:
    nodes:
      d: {depends_on: [b, c]}
      b: {depends_on: [a]}
      c: {depends_on: [a]}
      a: {}
  want: {order: {$any_of: [[a, b, c, d], [a, c, b, d]]}}

- name: join-comes-after-the-longer-arm
  rules: [PLAN-3]
  graph:
    nodes:
      a: {}
      d: {depends_on: [a, c], join: any}
      b: {depends_on: [a]}
      c: {depends_on: [b]}
  want: {order: [a, b, c, d]}

- name: edges-of-every-kind-order
  rules: [PLAN-3]
  graph:
    nodes:
      a: {}
      b: {}
      c: {}
    edges: [{from: c, to: b, kind: on_failure}, {from: b, to: a, kind: conditional, when: "true"}]
  want: {order: [c, b, a]}

- name: reachable-from-each-entrypoint
  rules: [PLAN-4]
  graph:
    nodes:
      a: {}
      b: {}
      c: {depends_on: [a]}
      d: {depends_on: [b]}
  want: {reachable: {$set: [a, b, c, d]}}

- name: reachable-by-edges-of-every-kind
  rules: [PLAN-4]
  graph:
    nodes:
      a: {}
      b: {}
      c: {}
    edges: [{from: a, to: b, kind: on_failure}, {from: b, to: c, kind: conditional, when: "false"}]
  want: {reachable: {$set: [a, b, c]}}

- name: stranded-chain-is-unreachable
  rules: [PLAN-4]
  graph:
    entrypoints: [a]
    nodes:
      a: {}
      b: {}
      c: {depends_on: [b]}
  want: {reachable: [a]}

- name: reach-does-not-run-backwards
  rules: [PLAN-4]
  graph:
    entrypoints: [a]
    nodes:
      a: {}
      b: {}
      c: {depends_on: [a, b], join: any}
  want: {reachable: {$set: [a, c]}}

- name: ties-go-by-declaration
  rules: [PLAN-6]
  graph:
    entrypoints: [a, z, m]
    nodes:
      m: {}
      z: {}
      a: {}
  want: {order: [m, z, a]}

- name: ties-go-by-declaration-in-json
  rules: [PLAN-6]
  format: json
  graph:
    nodes:
      m: {}
      "10": {}
      "9": {}
      a: {}
  want: {order: [m, "10", "9", a]}

- name: earlier-node-goes-as-soon-as-it-can
  rules: [PLAN-6]
  note: Taken in waves, c would come before b.
  graph:
    nodes:
      a: {}
      b: {depends_on: [a]}
      c: {}
  want: {order: [a, b, c]}

- name: branch-is-not-followed-to-its-end
  rules: [PLAN-6]
  note: Taken depth first, c would come before b.
  graph:
    nodes:
      a: {}
      b: {}
      c: {depends_on: [a]}
  want: {order: [a, b, c]}

- name: waiting-node-does-not-pull-its-source-forward
  rules: [PLAN-6]
  graph:
    nodes:
      a: {depends_on: [c]}
      b: {}
      c: {}
      d: {}
  want: {order: [b, c, a, d]}

- name: order-of-edges-breaks-no-tie
  rules: [PLAN-6]
  graph:
    nodes:
      a: {}
      b: {}
      c: {}
      d: {}
      e: {}
      f: {}
    edges: [{from: a, to: f}, {from: a, to: c}, {from: a, to: e}, {from: a, to: b}, {from: a, to: d}]
  want: {order: [a, b, c, d, e, f]}

- name: unreachable-nodes-have-a-place
  rules: [PLAN-6]
  graph:
    entrypoints: [a]
    nodes:
      b: {}
      a: {failure: {compensation: undo}}
      undo: {}
  want: {order: [b, a, undo], reachable: [a]}
