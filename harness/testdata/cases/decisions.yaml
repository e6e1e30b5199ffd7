- name: an agent picks a label, and edges follow it
  graph: &pick
    context: {thing: bug}
    nodes: {d: {outputs: {why: {required: false}}, decision: {question: "Is the ${{ context.thing }} big", branches: [big, small]}}, plan: {}, fix: {}}
    edges: [{from: d, to: plan, kind: conditional, when: nodes.d.decision == "big"}, {from: d, to: fix, kind: conditional, when: nodes.d.outputs.decision == "small"}]
  script: {agents: {d: [{outputs: {decision: small, why: one line}}]}}
  want: {order: [d, fix], prompts: {d: [~Is the bug big.*About big.*About small]}, nodes: {d: {type: decision, decision: small, outputs: {why: one line}}}}

- name: an undeclared label is criteria_failed
  graph: *pick
  script: &huge {agents: {d: [{outputs: {decision: huge}}]}}
  want: {status: failed, order: [d], nodes: {d: {tries: [criteria_failed], decision: null}}}

- name: an undeclared label with a default_branch is RT022
  graph: {nodes: {d: {decision: {branches: [big, small], default_branch: big}}}}
  script: *huge
  want: {status: succeeded, nodes: {d: {decision: big}}, record: {diagnostics: [{code: RT022, severity: warning, node_id: d, message: ~huge}]}}

- name: an undeclared label is not degraded into a decision
  graph: {nodes: {d: {decision: {branches: [big, small]}, failure: {on_exhausted: succeed_degraded}}}}
  script: *huge
  want: {nodes: {d: {decision: null, outputs: {}}}}

- name: a person who takes a decision over picks among its labels
  graph: {nodes: {d: {decision: {branches: [big, small]}, failure: {fallback: [{strategy: human_takeover}]}}}}
  script: *huge
  want: {status: awaiting_human}
  then:
    - {answers: [{path: d, values: {decision: huge}}], want: {refused: ~small}}
    - {answers: [{path: d, values: {decision: big}}], want: {nodes: {d: {status: succeeded, decision: big}}}}

- name: by expression the first true branch wins, then the default, then nothing
  graph:
    nodes:
      first: {inputs: {n: {value: 2}}, decision: {evaluator: expression, branches: [{label: a, when: self.inputs.n > 2}, {label: b, when: self.inputs.n > 1}, {label: c, when: "true"}]}}
      usual: {decision: {evaluator: expression, branches: &none [{label: a, when: "false"}, {label: b, when: "false"}], default_branch: b}}
      stuck: {decision: {evaluator: expression, branches: *none}}
  want: {calls: [], codes: "!~RT022", nodes: {first: {decision: b}, usual: {decision: b}, stuck: {status: failed}}}

- name: a decision's success is evaluated
  graph: {nodes: {d: {decision: {branches: [big, small]}, success: {criteria: [{expr: self.outputs.decision == "small"}]}, failure: {retry: {max_attempts: 2}}}}}
  script: {agents: {d: [{outputs: {decision: big}}, {outputs: {decision: small}}]}}
  want: {nodes: {d: {tries: [criteria_failed, succeeded], decision: small}}}

- name: a label that is no string is an undeclared label
  graph: {nodes: {d: {decision: {branches: [big, small], default_branch: big}}, e: {decision: {branches: [big, small]}}}}
  script: {agents: {d: [{outputs: {decision: 3}}], e: [{outputs: {decision: 3}}]}}
  want: {nodes: {d: {decision: big}, e: {class: criteria_failed}}}

- name: an alternate decision must give one of the owner's labels
  graph:
    nodes:
      d: {decision: {branches: [big, small]}, failure: {fallback: [{strategy: alternate_node, node: spare}]}}
      spare: {decision: {branches: [big, huge]}}
  script: {agents: {d: [{fail: model_error}], spare: [{outputs: {decision: huge}}]}}
  want: {states: {d: failed}}
