- name: diamond
  rules: [JOIN-1, JOIN-7]
  graph: &diamond {nodes: {meet: {depends_on: [left, right]}, top: {}, left: {depends_on: [top]}, right: {depends_on: [top]}}}
  want: {status: succeeded, calls: [top, left, right, meet]}

- name: all-waits-for-the-longer-branch
  rules: [JOIN-1, JOIN-7]
  graph: {nodes: {a: {}, meet: {depends_on: [a, d], join: all}, b: {depends_on: [a]}, c: {depends_on: [b]}, d: {depends_on: [c]}}}
  want: {calls: [a, b, c, d, meet]}

- name: all-counts-edges-and-depends-on-together
  rules: [JOIN-1]
  graph: {nodes: {a: {}, meet: {depends_on: [a]}, b: {}}, edges: [{from: b, to: meet}]}
  want: {calls: [a, b, meet]}

- name: all-is-skipped-when-the-first-branch-fails
  rules: [JOIN-2]
  graph: *diamond
  script: {agents: {left: &fails [{fail: model_error}]}}
  want: {states: {right: succeeded, meet: skipped}}

- name: all-is-skipped-when-the-last-branch-fails
  rules: [JOIN-2]
  graph: *diamond
  script: {agents: {right: *fails}}
  want: {states: {left: succeeded, meet: skipped}}

- name: all-waits-for-the-slower-branch
  rules: [JOIN-1]
  level: 2
  graph: *diamond
  with: {constraints: {max_parallel_nodes: 3}}
  script: {agents: {left: [{seconds: 0.3}]}}
  want: {trace: {$in_order: [return left, call meet]}}

- name: all-after-exclusive-branches-is-skipped
  rules: [JOIN-2]
  level: 2
  graph: &exclusive
    nodes: {d: {decision: {branches: [left, right]}}, west: {}, east: {}, meet: {depends_on: [west, east]}}
    edges:
      - {from: d, to: west, kind: conditional, when: nodes.d.outputs.decision == "left"}
      - {from: d, to: east, kind: conditional, when: nodes.d.outputs.decision == "right"}
  script: &left {agents: {d: [{outputs: {decision: left}}]}}
  want: {status: succeeded, calls: [d, west], states: {meet: skipped}}

- name: skipped-join-names-the-branch-not-taken
  rules: [JOIN-2, EDGE-17]
  graph: *exclusive
  script: *left
  want: {entries: {meet: {skip_reason: {$has: [east], $lacks: [west]}}}}

- name: any-after-exclusive-branches-runs
  rules: [JOIN-3]
  graph: *exclusive
  with: {nodes: {d: {decision: {branches: [left, right]}}, west: {}, east: {}, meet: {depends_on: [west, east], join: any}}}
  script: *left
  want: {status: succeeded, calls: [d, west, meet]}

- name: any-outlives-an-early-failure
  rules: [JOIN-3, JOIN-4]
  graph: &either {nodes: {a: {}, b: {}, j: {depends_on: [a, b], join: any}}}
  script: {agents: {a: *fails}}
  want: {calls: [a, b, j]}

- name: any-outlives-a-late-failure
  rules: [JOIN-3, JOIN-4]
  graph: *either
  script: {agents: {b: *fails}}
  want: {states: {b: failed, j: succeeded}}

- name: any-is-skipped-when-every-edge-is-inactive
  rules: [JOIN-4]
  graph: *either
  script: {agents: {a: *fails, b: *fails}}
  want: {calls: [a, b], states: {j: skipped}}

- name: any-passes-over-an-unreachable-predecessor
  rules: [JOIN-3]
  graph: *either
  with: {entrypoints: [b]}
  want: {calls: [b, j]}

- name: any-starts-on-the-short-branch
  rules: [JOIN-3, JOIN-7]
  graph: &uneven
    constraints: {max_parallel_nodes: 3}
    nodes: {short: {}, long1: {}, long2: {depends_on: [long1]}, meet: {depends_on: [short, long2], join: any}, last: {depends_on: [meet]}}
  script: &longIsSlow {agents: {long2: [{seconds: 0.5}]}}
  want: {status: succeeded, trace: {$in_order: [call meet, return long2]}, calls: &once {$set: [short, long1, long2, meet, last]}}

- name: any-starts-on-the-long-branch
  rules: [JOIN-3, JOIN-7, ORDER-10]
  graph: *uneven
  script: {agents: {short: [{seconds: 0.5}]}}
  want: {status: succeeded, trace: {$in_order: [call meet, return short]}, calls: *once}

- name: edge-that-arrives-during-the-work-starts-nothing
  rules: [JOIN-7]
  level: 2
  graph: *uneven
  script: {agents: {long2: [{seconds: 0.3}], meet: [{seconds: 0.6}]}}
  want: {status: succeeded, calls: *once}

- name: edges-that-arrive-together-start-it-once
  rules: [JOIN-7]
  level: 2
  graph: *uneven
  script: {agents: {short: [{seconds: 0.3}], long2: [{seconds: 0.3}]}}
  want: {status: succeeded, calls: *once}

- name: any-runs-once-in-a-sequential-run
  rules: [JOIN-3, JOIN-7]
  graph: *uneven
  with: {constraints: {max_parallel_nodes: 1}}
  want: {status: succeeded, calls: *once}

- name: late-edge-is-recorded
  rules: [JOIN-8]
  graph: *uneven
  script: *longIsSlow
  want: {record: {edges_taken: {$has: [{from: short, to: meet, active: true}, {from: long2, to: meet, active: true}]}}}

- name: n-of-does-not-wait-for-the-rest
  rules: [JOIN-5, JOIN-7]
  graph:
    constraints: {max_parallel_nodes: 4}
    nodes: {a: {}, b: {}, c: {depends_on: [a]}, j: {depends_on: [a, b, c], join: n_of, join_count: 2}}
  script: {agents: {c: [{seconds: 0.5}]}}
  want: {status: succeeded, calls: {$set: [a, b, c, j]}, trace: {$in_order: [call j, return c]}}

- name: n-of-starts-at-its-count
  rules: [JOIN-5, ORDER-10]
  graph: &quorum
    constraints: {max_parallel_nodes: 4}
    nodes: {a: {}, b: {}, c: {}, j: {depends_on: [a, b, c], join: n_of, join_count: 2}}
  script: {agents: {b: [{seconds: 0.3}], c: [{seconds: 0.8}]}}
  want: {status: succeeded, returns: [a, b, j, c]}

- name: n-of-outlives-a-failure-that-it-can-spare
  rules: [JOIN-5, JOIN-6]
  graph: *quorum
  script: {agents: {a: *fails, c: [{seconds: 0.3}]}}
  want: {states: {j: succeeded}, trace: {$in_order: [return c, call j]}}

- name: n-of-is-skipped-one-short-of-its-count
  rules: [JOIN-6]
  graph: *quorum
  script: {agents: {a: *fails, c: *fails}}
  want: {states: {b: succeeded, j: skipped}}

- name: n-of-is-skipped-before-its-last-edge-settles
  rules: [JOIN-6]
  note: The watcher is ready after tick, and runs only if it then finds the join skipped, while c is still at work.
  graph:
    constraints: {max_parallel_nodes: 4}
    nodes:
      a: {}
      c: {}
      tick: {}
      j: {depends_on: [a, c], join: n_of, join_count: 2}
      watcher: {depends_on: [j, tick], join: any, when: "skipped('j')"}
  script: {agents: {a: *fails, tick: [{seconds: 0.3}], c: [{seconds: 0.8}]}}
  want: {states: {j: skipped, watcher: succeeded}}

- name: n-of-counts-edges-not-nodes
  rules: [JOIN-5, EDGE-7]
  graph: {nodes: {a: {}, j: {join: n_of, join_count: 2}}, edges: [{from: a, to: j}, {from: a, to: j, kind: conditional, when: "true"}]}
  want: {calls: [a, j]}

- name: n-of-counts-equal-edges-once
  rules: [JOIN-6, EDGE-6]
  graph: {nodes: {a: {}, b: {}, j: {depends_on: [a, b], join: n_of, join_count: 2}}, edges: [{from: a, to: j}]}
  script: {agents: {b: *fails}}
  want: {states: {j: skipped}}

- name: join-count-means-nothing-under-all
  rules: [JOIN-2]
  level: 2
  graph: {nodes: {a: {}, b: {}, j: {depends_on: [a, b], join: all, join_count: 1}}}
  script: {agents: {b: *fails}}
  want: {states: {j: skipped}}

- name: predecessor-at-work-reads-as-null
  rules: [JOIN-9]
  graph:
    constraints: {max_parallel_nodes: 2}
    nodes: {a: {outputs: {n: integer}}, b: {}, j: &reader {depends_on: [a, b], join: any, inputs: {n: {from: nodes.a.outputs.n, required: false, default: -1}}}}
  script: {agents: {a: [{seconds: 0.3, outputs: {n: 1}}]}}
  want: {status: succeeded, agents: {j: [{inputs: {n: -1}}]}}

- name: outputs-that-await-their-criteria-read-as-null
  rules: [JOIN-9]
  graph: {nodes: {a: {outputs: {n: integer}, success: {criteria: [{prompt: Is it good}]}}, b: {}, j: *reader}}
  script: {agents: {a: [{outputs: {n: 1}}]}}
  want: {status: awaiting_human, agents: {j: [{inputs: {n: -1}}]}}
