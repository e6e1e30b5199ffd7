- name: a failure leaves the run partial when a required output is bound
  graph: {nodes: {a: {outputs: {n: integer}}, bad: {}}, outputs: {n: nodes.a.outputs.n}, success: {criteria: [{expr: "false"}]}}
  script: {agents: {a: [{outputs: {n: 1}}], bad: [{fail: model_error}]}}
  want: {status: partial, outputs: {n: 1}, reason: ~bad, record: {graph_success: null}}

- name: graph success sees outputs, nodes and files
  graph:
    nodes: {a: {outputs: {n: integer}}}
    outputs: {total: nodes.a.outputs.n + 1}
    success: {criteria: [{expr: "outputs.total == 2 && succeeded('a')"}, {output: total}, {run: echo ok > made}, {path: made}, {rubric: Good}]}
  script: {agents: {a: [{outputs: {n: 1}}]}, judges: {"@graph/c5": [1]}}
  want: {status: succeeded, record: {graph_success: {passed: true, results: '!~"passed":false'}}}

- name: a graph's human criterion waits at its own path
  graph: {nodes: {a: {}}, success: {criteria: [{prompt: Happy}]}}
  want: {status: awaiting_human, questions: [{path: "@graph", stage: criterion}]}
  then: [{answers: [{path: "@graph", reject: true, note: Not yet}], want: {status: failed, record: {graph_success: {results: [{evidence: ~Not yet}]}}}}]

- name: the record names the graph and the harness
  graph: {id: team/design, nodes: {a: {}}}
  want: {record: {run_id: run, graph_id: team/design, graph_digest: ~^sha256-, harness: {conformance_level: 3, supported_features: ~x-agsrun-handler}}}

- name: a dry run calls, asks and writes nothing
  dry_run: true
  options: {no_commands: true}
  graph:
    nodes:
      a: {outputs: {list: array, doc: {type: text, path_hint: doc.md}}, success: {criteria: [{run: touch ran}, {rubric: Good}]}}
      h: {x-agsrun-handler: {command: touch ran}}
      g: {depends_on: [a], gate: {mode: input, collect: {n: integer}}}
      m: {depends_on: [a], map: {over: nodes.a.outputs.list, as: it, max_items: 2, body: {nodes: {w: {}}}}}
      d: {decision: {branches: [x, z]}}
    outputs: {n: nodes.g.outputs.n}
  want: {status: succeeded, calls: [], sent: [], files: {ran: null, doc.md: null}, record: {x-agsrun-dry-run: true}}

- name: without record_run the run is reported, and not kept
  graph: {policy: {record_run: false}, nodes: {g: {gate: {mode: approve}}}}
  want: {stored: [awaiting_human]}
  then: [{answers: [{path: g}], want: {status: succeeded, stored: []}}]

- name: a dry run ends its loops and retries
  dry_run: true
  graph:
    nodes:
      a: {outputs: {s: {type: string, schema: {pattern: "^x+$"}}, o: {type: object, schema: {required: [k]}}}}
      l: {depends_on: [a], inputs: {k: nodes.a.outputs.o.k}, loop: {mode: until, condition: nodes.w.outputs.n > 99, max_iterations: 3, body: {nodes: {w: {outputs: {n: integer}}}}}}
      z: {depends_on: [l]}
  want: {status: succeeded, calls: []}
