- name: inline-child-runs-as-one-unit
  rules: [CHILD-1]
  graph: {nodes: {a: {}, s: {depends_on: [a], subgraph: {inline: &pair {nodes: {v: {}, w: {depends_on: [v]}}}}}, z: {depends_on: [s]}}}
  want: {status: succeeded, calls: [a, s.v, s.w, z]}

- name: fragment-runs-once-for-each-use
  rules: [CHILD-1]
  graph: {subgraphs: {pair: *pair}, nodes: {s: {subgraph: {use: pair}}, t: {depends_on: [s], subgraph: {use: pair}}}}
  want: {status: succeeded, calls: [s.v, s.w, t.v, t.w]}

- name: ref-runs-another-document
  rules: [CHILD-1]
  files: &child {child.yaml: {nodes: {w: {}}}}
  graph: &caller {nodes: {s: {subgraph: {ref: {uri: ./child.yaml}}}}}
  want: &ran {status: succeeded, calls: [s.w]}

- name: ref-can-be-json
  rules: [CHILD-1]
  files:
    child.json: >-
      {"ags_version": "1.0", "kind": "AgenticGraph", "id": "child", "title": "Child", "objective": "Do the work.",
      "entrypoints": ["w"], "nodes": {"w": {"title": "Work", "description": "Do the work."}}}
  graph: {nodes: {s: {subgraph: {ref: {uri: ./child.json}}}}}
  want: *ran

- name: child-node-may-share-an-id-with-the-parent
  rules: [CHILD-1, CHILD-4]
  graph:
    nodes: {w: {outputs: {n: integer}}, s: {depends_on: [w], subgraph: {inline: {nodes: {w: {outputs: {n: integer}}}, outputs: {n: nodes.w.outputs.n}}, outputs_from: {n: outputs.n}}}}
    outputs: {outer: nodes.w.outputs.n, inner: nodes.s.outputs.n}
  script: {agents: {w: [{outputs: {n: 1}}], s.w: [{outputs: {n: 2}}]}}
  want: {outputs: {outer: 1, inner: 2}}

- name: params-are-evaluated-in-the-parent
  rules: [CHILD-2]
  graph:
    subgraphs: &echo {echo: {params: {n: {type: integer, default: 7}}, nodes: {w: {inputs: {n: params.n}}}}}
    nodes: {a: {outputs: {n: integer}}, s: {depends_on: [a], subgraph: {use: echo, params: {n: nodes.a.outputs.n + 1}}}}
  script: {agents: {a: [{outputs: {n: 2}}]}}
  want: {agents: {s.w: [{inputs: {n: 3}}]}}

- name: parent-param-does-not-leak-in
  rules: [CHILD-2, CHILD-3]
  params: {n: 1}
  graph: {params: {n: integer}, subgraphs: *echo, nodes: {s: {subgraph: {use: echo}}}}
  want: &seven {agents: {s.w: [{inputs: {n: 7}}]}}

- name: node-input-does-not-leak-in
  rules: [CHILD-3]
  graph: {subgraphs: *echo, nodes: {s: {inputs: {n: {value: 1}}, subgraph: {use: echo}}}}
  want: *seven

- name: param-outside-its-enum
  rules: [CHILD-2]
  graph: {context: {size: m}, nodes: {s: {subgraph: {params: {size: context.size}, inline: {params: {size: {type: string, enum: [s, l]}}, nodes: {w: {}}}}}}}
  want: &not-run {status: {$not: succeeded}, calls: []}

- name: required-param-is-not-bound
  rules: [CHILD-2]
  files: {child.yaml: {params: {n: integer}, nodes: {w: {}}}}
  graph: *caller
  want: *not-run

- name: child-sees-its-own-context-and-not-the-parent
  rules: [CHILD-3]
  files: &peek {child.yaml: {context: {own: child}, nodes: {w: {inputs: {own: &maybe {required: false}, outer: *maybe, given: *maybe}}}}}
  graph: *caller
  with: {context: {outer: parent}}
  want: {agents: {s.w: [{inputs: {own: child, outer: null}}]}}

- name: inline-child-does-not-see-the-parent-context
  rules: [CHILD-3]
  graph: {context: {outer: parent}, nodes: {s: {subgraph: {inline: {nodes: {w: {inputs: {outer: *maybe, mark: {value: 1}}}}}}}}}
  want: {agents: {s.w: [{inputs: {outer: null}}]}}

- name: subgraph-context-is-added
  rules: [CHILD-3]
  files: *peek
  graph: {nodes: {s: {subgraph: {ref: {uri: ./child.yaml}, context: {given: caller}}}}}
  want: {agents: {s.w: [{inputs: {own: child, given: caller}}]}}

- name: inherit-context-shows-the-parent
  rules: [CHILD-3]
  files: *peek
  graph: {context: {outer: parent}, nodes: {s: {subgraph: {ref: {uri: ./child.yaml}, inherit_context: true}}}}
  want: {agents: {s.w: [{inputs: {own: child, outer: parent}}]}}

- name: subgraph-context-does-not-leak-out
  rules: [CHILD-3, SCOPE-2]
  graph:
    context: {k: parent}
    nodes: {s: {subgraph: {inline: {nodes: {w: {}}}, inherit_context: true, context: {k: caller}}}, z: {depends_on: [s], inputs: {k: context.k}}}
  want: {agents: {z: [{inputs: {k: parent}}]}}

- name: more-particular-context-wins
  rules: [CHILD-16]
  files: {child.yaml: {context: {own: child, given: child}, nodes: {w: {inputs: {own: context.own, given: context.given}}}}}
  graph: {context: {own: parent, given: parent}, nodes: {s: {subgraph: {ref: {uri: ./child.yaml}, inherit_context: true, context: {given: caller}}}}}
  want: {agents: {s.w: [{inputs: {own: child, given: caller}}]}}

- name: outputs-are-copied-without-outputs-from
  rules: [CHILD-4]
  graph: {nodes: {s: {outputs: {n: integer, m: integer}, subgraph: {inline: &giving {nodes: {w: {outputs: {n: integer}}}, outputs: {n: nodes.w.outputs.n, m: nodes.w.outputs.n * 2}}}}}}
  script: &four {agents: {w: [{outputs: {n: 4}}]}}
  want: {nodes: {s: {status: succeeded, outputs: {n: 4, m: 8}}}}

- name: outputs-from-picks-and-renames
  rules: [CHILD-4]
  graph: {nodes: {s: {subgraph: {inline: *giving, outputs_from: {more: outputs.m + 1}}}}}
  script: *four
  want: {nodes: {s: {outputs: {more: 9, n: null, m: null}}}}

- name: outputs-from-reads-the-child-nodes
  rules: [CHILD-4]
  graph: {nodes: {s: {subgraph: {inline: *giving, outputs_from: {raw: nodes.w.outputs.n}}}}}
  script: *four
  want: {nodes: {s: {outputs: {raw: 4}}}}

- name: integrity-matches
  rules: [CHILD-5]
  files: *child
  graph: {nodes: {s: {subgraph: {ref: {uri: ./child.yaml, integrity: digest-of-child.yaml}}}}}
  want: *ran

- name: integrity-differs
  rules: [CHILD-5]
  files: &two-files {child.yaml: {nodes: {w: {}}}, other.yaml: {nodes: {v: {}}}}
  graph: {nodes: {s: {subgraph: &tampered {ref: {uri: ./child.yaml, integrity: digest-of-other.yaml}}}}}
  want: {status: {$not: succeeded}, codes: {$has: [RT051]}, calls: []}

- name: expected-id-matches
  rules: [CHILD-6]
  files: &named {child.yaml: {id: tools/lint, nodes: {w: {}}}}
  graph: {nodes: {s: {subgraph: {ref: {uri: ./child.yaml, expected_id: tools/lint}}}}}
  want: *ran

- name: expected-id-differs
  rules: [CHILD-6]
  files: *named
  graph: {nodes: {s: {subgraph: &mistaken {ref: {uri: ./child.yaml, expected_id: tools/format}}}}}
  want: {status: {$not: succeeded}, codes: {$has: [RT052]}, calls: []}

- name: integrity-is-checked-before-any-node
  rules: [CHILD-14]
  files: *two-files
  graph: {nodes: {a: {}, s: {depends_on: [a], subgraph: *tampered}}}
  want: &failed-early {status: failed, states: {s: failed}, calls: []}

- name: expected-id-is-checked-before-any-node
  rules: [CHILD-14]
  files: *named
  graph: {nodes: {a: {}, s: {depends_on: [a], subgraph: *mistaken}}}
  want: *failed-early

- name: invalid-child-does-not-run
  rules: [CHILD-7]
  files: &invalid {child.yaml: {nodes: {w: {}, v: {depends_on: [nowhere]}}}}
  graph: *caller
  want: *not-run

- name: invalid-child-refuses-the-run
  rules: [CHILD-13]
  files: *invalid
  graph: &late {nodes: {a: {}, s: {depends_on: [a], subgraph: {ref: {uri: ./child.yaml}}}}}
  want: {status: refused, calls: []}

- name: unreadable-ref-refuses-the-run
  rules: [CHILD-13]
  graph: *late
  want: {status: refused, message: {$has: [child.yaml]}, calls: []}

- name: ref-resolves-against-its-own-document
  rules: [CHILD-12]
  files:
    leaf.yaml: {nodes: {wrong: {}}}
    my lib/leaf.yaml: {nodes: {right: {}}}
    my lib/child.yaml: {nodes: {t: {subgraph: {ref: {uri: ./leaf.yaml}}}}}
  graph: {nodes: {s: {subgraph: {ref: {uri: my lib/child.yaml}}}}}
  want: {calls: [s.t.right]}

- name: child-has-a-record-of-its-own
  rules: [CHILD-8]
  files: *named
  graph: *caller
  want: {record: {parent_run_id: null}, children: [{graph_id: tools/lint, status: succeeded, parent_run_id: {$match: .}, nodes: [{node_id: w}]}]}

- name: grandchild-has-a-record-too
  rules: [CHILD-8]
  files: {leaf.yaml: {id: leaf, nodes: {w: {}}}, child.yaml: {id: middle, nodes: {t: {subgraph: {ref: {uri: ./leaf.yaml}}}}}}
  graph: *caller
  want: {children: {$set: [{graph_id: middle}, {graph_id: leaf, parent_run_id: {$match: .}}]}}

- name: failed-child-fails-its-node
  rules: [CHILD-10]
  graph: {nodes: {s: {subgraph: {inline: {nodes: {w: {}}}}}, z: {depends_on: [s]}}}
  script: &broken {agents: {w: [{fail: model_error}]}}
  want: {status: failed, states: {s: failed, z: skipped}, children: [{status: failed}]}

- name: child-success-block-fails-its-node
  rules: [CHILD-10]
  graph: {nodes: {s: {subgraph: {inline: {nodes: {w: {}}, success: {criteria: [{expr: "false"}]}}}}}}
  want: {states: {s: failed, s.w: succeeded}, children: [{status: failed, graph_success: {passed: false}}]}

- name: partial-child-holds-the-parent-to-partial
  rules: [CHILD-10]
  graph: {nodes: {s: {outputs: {a: integer}, subgraph: {inline: &half {nodes: {w: {}}, outputs: {a: "1", b: "null"}}}}, z: {depends_on: [s]}}}
  want: {status: partial, states: {s: succeeded, z: succeeded}, children: [{status: partial, diagnostics: {$has: [{code: RT041}]}}]}

- name: partial-child-lacks-a-required-output
  rules: [CHILD-10]
  graph: {nodes: {s: {outputs: {b: integer}, subgraph: {inline: *half}}}}
  want: {status: failed, states: {s: failed}, codes: {$has: [RT033]}}

- name: child-is-partial-through-a-failed-node
  rules: [CHILD-10]
  graph: {nodes: {s: {subgraph: {inline: {nodes: {w: {}}, outputs: {v: "1"}}}}}}
  script: *broken
  want: {status: partial, nodes: {s: {status: succeeded, outputs: {v: 1}}}}

- name: ref-child-follows-its-own-failure-policy
  rules: [CHILD-11]
  files: {child.yaml: {nodes: &chain {w: {}, next: {depends_on: [w]}}}}
  graph: *caller
  with: &go-on {policy: {on_node_failure: continue}}
  script: *broken
  want: {states: {s.next: skipped}}

- name: fragment-follows-its-document
  rules: [CHILD-11]
  graph: {nodes: {s: {subgraph: {inline: {nodes: *chain}}}}}
  with: *go-on
  script: *broken
  want: {states: {s.next: succeeded}}

- name: halt-in-a-ref-child-does-not-halt-the-parent
  rules: [CHILD-11]
  files: {child.yaml: {policy: {on_node_failure: halt}, nodes: {w: {}, v: {}}}}
  graph: {nodes: {s: {subgraph: {ref: {uri: ./child.yaml}}}, z: {}}}
  script: *broken
  want: {states: {s.v: cancelled, s: failed, z: succeeded}}

- name: ref-child-follows-its-own-expression-policy
  rules: [CHILD-11]
  files: {child.yaml: {policy: {on_expression_error: "false"}, context: {n: 0}, nodes: {w: {when: 1 / context.n > 0}}}}
  graph: *caller
  want: {status: succeeded, warnings: {$has: [RT062]}, states: {s.w: skipped}}

- name: ref-child-has-its-own-attachments-and-fragments
  rules: [CHILD-11]
  files:
    child.yaml:
      attachments: [{name: note, inline: of the child}]
      subgraphs: {step: {nodes: {w: {inputs: {v: attachments.note}}}}}
      nodes: {l: {loop: {mode: repeat, max_iterations: 1, use: step}}}
  graph: *caller
  with: {attachments: [{name: note, inline: of the parent}], subgraphs: {step: {nodes: {wrong: {}}}}}
  want: {agents: {"s.l[0].w": [{inputs: {v: of the child}}]}}

- name: ref-child-has-its-own-secrets
  rules: [CHILD-11]
  files: {child.yaml: {secrets: [{name: token}], nodes: {w: {requirements: {secrets: [token]}, success: {criteria: [{run: test "$token" = made-up-token}]}}}}}
  graph: *caller
  script: {secrets: {token: made-up-token}}
  want: *ran

- name: ref-child-limits-its-own-parallel-nodes
  rules: [CHILD-17]
  files: {child.yaml: {constraints: {max_parallel_nodes: 2}, nodes: &three {u: {}, v: {}, w: {}}}}
  graph: *caller
  with: &wide {constraints: {max_parallel_nodes: 4}}
  script: &slow {agents: {u: [{seconds: 0.3}], v: [{seconds: 0.3}], w: [{seconds: 0.3}]}}
  want: {status: succeeded, peak: 2}

- name: ref-child-shares-the-parent-slots
  rules: [CHILD-17]
  files: {child.yaml: {nodes: *three}}
  graph: *caller
  with: *wide
  script: *slow
  want: {status: succeeded, peak: 3}

- name: ref-child-cannot-widen-the-parent
  rules: [BUDGET-9]
  files: {child.yaml: {constraints: {max_parallel_nodes: 3}, nodes: *three}}
  graph: *caller
  with: {constraints: {max_parallel_nodes: 2}}
  script: *slow
  want: {status: succeeded, peak: {$max: 2}}
