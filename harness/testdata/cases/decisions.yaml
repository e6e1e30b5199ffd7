- name: an undeclared label with a default_branch is RT022
  graph: {nodes: {d: {decision: {branches: [big, small], default_branch: big}}}}
  script: &huge {agents: {d: [{outputs: {decision: huge}}]}}
  want: {status: succeeded, nodes: {d: {decision: big}}, record: {diagnostics: [{code: RT022, severity: warning, node_id: d, message: ~huge}]}}

- name: a person who takes a decision over picks among its labels
  graph: {nodes: {d: {decision: {branches: [big, small]}, failure: {fallback: [{strategy: human_takeover}]}}}}
  script: *huge
  want: {status: awaiting_human}
  then:
    - {answers: [{path: d, values: {decision: huge}}], want: {refused: ~small}}
    - {answers: [{path: d, values: {decision: big}}], want: {nodes: {d: {status: succeeded, decision: big}}}}
