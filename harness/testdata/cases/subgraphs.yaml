- name: a child has its own record, and its outputs are copied over
  graph:
    context: {n: 2}
    nodes: {s: {subgraph: {params: {n: context.n + 1}, inline: &double {params: {n: {type: integer, default: 1}}, nodes: {w: {}}, outputs: {twice: params.n * 2}}}}}
    outputs: {twice: nodes.s.outputs.twice}
  script: {agents: {s.w: [{usage: {input_tokens: 7}}]}}
  want:
    outputs: {twice: 6}
    record:
      usage: {input_tokens: 7}
      nodes: [{node_id: s, child_run_id: ~., usage: {input_tokens: 7}}]
      x-agsrun-children: [{status: succeeded, params: {n: 3}, outputs: {twice: 6}, usage: {input_tokens: 7}, nodes: [{node_id: w, scope_path: s.w}]}]

- name: outputs_from picks and renames
  graph: {subgraphs: {double: *double}, nodes: {s: {subgraph: {use: double, outputs_from: {more: outputs.twice + 1, state: nodes.w.status}}}}}
  want: {nodes: {s: {outputs: {more: 3, state: succeeded, twice: null}}}}

- name: a child is sealed
  params: {p: outer}
  files: &peek {child.yaml: {params: {p: {required: false}}, context: {own: child, given: child}, nodes: {w: {inputs: {p: &maybe {required: false}, k: *maybe, own: *maybe, given: *maybe, id: graph.id}}}}}
  graph:
    params: {p: string}
    context: {k: parent, own: parent}
    nodes:
      s: {inputs: {p: {}}, subgraph: {ref: {uri: child.yaml}, context: {given: caller}}}
      heir: {subgraph: {ref: {uri: child.yaml}, inherit_context: true}}
      i: {subgraph: {inline: {nodes: {w: {inputs: {p: *maybe, k: *maybe, id: graph.id}}}}}}
  want:
    nodes:
      s.w: {inputs: {p: null, k: null, own: child, given: caller, id: child}}
      heir.w: {inputs: {p: null, k: parent, own: child}}
      i.w: {inputs: {p: null, k: null, id: main}}

- name: a child's params are checked
  graph: {context: {s: text}, nodes: {s: {subgraph: {params: {n: context.s}, inline: *double}}}}
  want: {status: failed, calls: [], states: {s: failed}}

- name: a failed child fails its node
  graph: {nodes: {s: {subgraph: {inline: {nodes: {w: {}}, success: {criteria: [{expr: "false"}]}}}}}}
  want: {status: failed, states: {s: failed, s.w: succeeded}, record: {x-agsrun-children: [{status: failed, graph_success: {passed: false}}]}}

- name: a partial child lets its node succeed, and holds the parent to partial
  graph: {nodes: {s: {outputs: {a: integer}, subgraph: {inline: &half {nodes: {w: {}}, outputs: {a: "1", b: "null"}}}}, next: {depends_on: [s]}}}
  want: {status: partial, states: {s: succeeded, next: succeeded}, record: {x-agsrun-children: [{status: partial}]}}

- name: a partial child fails a node whose required outputs are unbound
  graph: {nodes: {s: {outputs: {b: integer}, subgraph: {inline: *half}}}}
  want: {status: failed, nodes: {s: {status: failed, class: output_missing}}}

- name: a ref child follows its own policy, and a fragment its document's
  files: {child.yaml: {policy: {on_node_failure: halt}, nodes: &two {bad: {outputs: {n: integer}}, next: {depends_on: [bad]}}}}
  graph: {policy: {on_node_failure: continue}, nodes: {r: {subgraph: {ref: {uri: child.yaml}}}, i: {subgraph: {inline: {nodes: *two}}}}}
  want: {states: {r.next: cancelled, i.next: succeeded}}

- name: a ref child follows its own policy on expression errors
  files: {child.yaml: {policy: {on_expression_error: "false"}, context: {n: 1}, nodes: {w: {when: context.n}}}}
  graph: {nodes: {r: {subgraph: {ref: {uri: child.yaml}}}}}
  want: {status: succeeded, codes: [RT062], states: {r.w: skipped}}

- name: a ref resolves against the document that has it
  files:
    leaf.yaml: {nodes: {wrong: {}}}
    my lib/leaf.yaml: {nodes: {right: {}}}
    my lib/child.yaml: {nodes: {t: {subgraph: {ref: {uri: ./leaf.yaml}}}}}
  graph: {nodes: {s: {subgraph: {ref: {uri: my lib/child.yaml}}}}}
  want: {calls: [s.t.right], record: {x-agsrun-children: [{graph_id: child, x-agsrun-children: [{graph_id: leaf}]}]}}

- name: integrity and expected_id that match
  files: &child {child.yaml: {nodes: {w: {}}}}
  graph: {nodes: {s: {subgraph: {ref: {uri: child.yaml, integrity: digest-of-child.yaml, expected_id: child}}}}}
  want: {status: succeeded}

- name: another digest is RT051
  files: {child.yaml: {nodes: {w: {}}}, other.yaml: {nodes: {w: {}}}}
  graph: {nodes: {a: {}, s: {depends_on: [a], subgraph: {ref: {uri: child.yaml, integrity: digest-of-other.yaml}}}}}
  want: {status: failed, codes: [RT051], calls: [], states: {s: failed}}

- name: another id is RT052
  files: *child
  graph: {nodes: {a: {}, s: {depends_on: [a], subgraph: {ref: {uri: child.yaml, expected_id: other}}}}}
  want: {status: failed, codes: [RT052], calls: [], states: {s: failed}}

- name: a missing ref is refused at the start
  graph: {nodes: {a: {}, s: {depends_on: [a], subgraph: {ref: {uri: gone.yaml}}}}}
  want: {refused: {why: ~gone.yaml}, calls: []}

- name: a child's graph criteria have the path of its node
  graph: {nodes: {s: {subgraph: {inline: {nodes: {w: {}}, success: {criteria: [{prompt: Good}]}}}}}}
  want: {questions: [{path: s.@graph}], record: {x-agsrun-children: [{status: awaiting_human}]}}
  then: [{answers: [{path: s.@graph}], want: {status: succeeded, calls: []}}]

- name: a child's own max_parallel_nodes holds
  files: {child.yaml: {constraints: {max_parallel_nodes: 1}, nodes: {v: {}, w: {}}}}
  graph: {constraints: {max_parallel_nodes: 4}, nodes: {s: {subgraph: {ref: {uri: child.yaml}}}}}
  script: {agents: {v: [{seconds: 1}], w: [{seconds: 1}]}}
  want: {times: {s: [0, 2]}}

- name: a child's secrets, attachments and fragments are its own
  files:
    child.yaml:
      secrets: [{name: token}]
      attachments: [{name: note, inline: the child's}]
      subgraphs: {step: {nodes: {w: {inputs: {v: attachments.note}, requirements: {secrets: [token]}, success: {criteria: [{run: 'test "$token"'}]}}}}}
      nodes: {l: {loop: {mode: repeat, max_iterations: 1, use: step}}}
  graph: {attachments: [{name: note, inline: the parent's}], subgraphs: {step: {nodes: {wrong: {}}}}, nodes: {s: {subgraph: {ref: {uri: child.yaml}}}}}
  script: {secrets: {token: some-value}}
  want: {status: succeeded, nodes: {"s.l[0].w": {inputs: {v: the child's}}}}

- name: a child that is partial through a failed node lets its node succeed
  graph: {nodes: {s: {subgraph: {inline: {nodes: {w: {outputs: {n: integer}}}, outputs: {v: "1"}}}}}}
  want: {status: partial, nodes: {s: {status: succeeded, outputs: {v: 1}}}}

- name: a child's max_subgraph_depth counts from the child
  files: {child.yaml: {constraints: {max_subgraph_depth: 1}, nodes: {l: {loop: {mode: repeat, max_iterations: 1, body: {nodes: {w: {}}}}}}}}
  graph: {nodes: {s: {subgraph: {ref: {uri: child.yaml}}}}}
  want: {status: succeeded}

- name: a child with no limit of its own shares the run's slots
  files: {child.yaml: {nodes: {v: {}, w: {}}}}
  graph: {constraints: {max_parallel_nodes: 4}, nodes: {s: {subgraph: {ref: {uri: child.yaml}}}}}
  script: {agents: {v: [{seconds: 1}], w: [{seconds: 1}]}}
  want: {times: {s: [0, 1]}}

- name: a child's own wall clock starts with it
  files: {child.yaml: {constraints: {max_wall_clock_seconds: 3}, nodes: {w: {}}}}
  graph: {nodes: {a: {}, s: {depends_on: [a], subgraph: {ref: {uri: child.yaml}}}}}
  script: {agents: {a: [{seconds: 10}], w: [{seconds: 9}]}}
  want: {codes: [RT061], times: {s: [10, 13]}}

- name: a child without checkpointing cannot wait
  files: {child.yaml: {policy: {checkpointing: none}, nodes: {g: {gate: {mode: approve}}}}}
  graph: {nodes: {s: {subgraph: {ref: {uri: child.yaml}}}}}
  want: {status: failed, codes: [RT015]}
