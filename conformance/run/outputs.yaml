- name: output-that-fits-its-schema
  rules: [DATA-3]
  graph: &small {nodes: {a: {outputs: {count: {type: integer, schema: {maximum: 9}}}}}}
  script: {agents: {a: [{outputs: {count: 9}}]}}
  want: {nodes: {a: {status: succeeded, outputs: {count: 9}}}, codes: {$lacks: [RT031, RT032, RT033]}}

- name: output-that-breaks-its-schema-is-rt032
  rules: [DATA-3]
  graph: *small
  script: {agents: {a: [{outputs: {count: 10}}]}}
  want: {states: {a: failed}, codes: {$has: [RT032], $lacks: [RT031]}}

- name: schema-reaches-nested-values
  rules: [DATA-3]
  graph: {nodes: {a: {outputs: {found: {type: array, schema: {items: {required: [line]}}}}}}}
  script: {agents: {a: [{outputs: {found: [{line: 4}, {column: 2}]}}]}}
  want: {states: {a: failed}, codes: {$has: [RT032]}}

- name: missing-output-is-rt033
  rules: [DATA-4]
  graph: *small
  want: {calls: [a], states: {a: failed}, codes: {$has: [RT033]}}

- name: every-required-output-is-needed
  rules: [DATA-4]
  graph: {nodes: {a: {outputs: {count: integer, note: string}}}}
  script: {agents: {a: [{outputs: {count: 1}}]}}
  want: {states: {a: failed}, codes: {$has: [RT033]}}

- name: example-does-not-stand-in-for-an-output
  rules: [DATA-4]
  graph: {nodes: {a: {outputs: {count: {type: integer, example: 3}}}}}
  want: {states: {a: failed}, codes: {$has: [RT033]}}

- name: optional-output-may-be-missing
  rules: [DATA-4]
  graph: &optional {nodes: {a: {outputs: {note: {type: string, required: false}}}}}
  want: {status: succeeded, codes: {$lacks: [RT033]}}

- name: optional-output-is-checked-when-given
  rules: [DATA-2]
  graph: *optional
  script: {agents: {a: [{outputs: {note: 2}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: zero-and-false-are-produced
  rules: [DATA-4]
  graph: {nodes: {a: {outputs: {count: integer, found: boolean}}}}
  script: {agents: {a: [{outputs: {count: 0, found: false}}]}}
  want: {nodes: {a: {status: succeeded, outputs: {count: 0, found: false}}}}

- name: wrong-type-is-a-validation-error
  rules: [DATA-2]
  graph: &retried
    nodes:
      a:
        outputs: {count: {type: integer, schema: {maximum: 9}}}
        failure: {retry: {max_attempts: 2, backoff: none, retry_on: [validation_error]}}
  script: {agents: {a: [{outputs: {count: many}}, {outputs: {count: 1}}]}}
  want: {calls: [a, a], states: {a: succeeded}}

- name: broken-schema-is-a-validation-error
  rules: [DATA-3]
  graph: *retried
  script: {agents: {a: [{outputs: {count: 10}}, {outputs: {count: 1}}]}}
  want: {calls: [a, a], states: {a: succeeded}}

- name: missing-output-is-of-class-output-missing
  rules: [DATA-4]
  graph:
    nodes:
      a:
        outputs: {count: integer}
        failure: {retry: {max_attempts: 2, backoff: none, retry_on: [output_missing]}}
  script: {agents: {a: [{}, {outputs: {count: 1}}]}}
  want: {calls: [a, a], states: {a: succeeded}}

- name: null-output-is-missing
  rules: [DATA-15]
  graph: *small
  script: {agents: {a: [{outputs: {count: null}}]}}
  want: {states: {a: failed}, codes: [RT033]}

- name: null-will-do-for-an-optional-output
  rules: [DATA-15]
  graph: *optional
  script: {agents: {a: [{outputs: {note: null}}]}}
  want: {status: succeeded, codes: []}

- name: empty-values-are-produced
  rules: [DATA-15]
  graph: {nodes: {a: {outputs: {s: string, l: array, o: object}}}}
  script: {agents: {a: [{outputs: &empty {s: "", l: [], o: {}}}]}}
  want: {nodes: {a: {status: succeeded, outputs: {$is: *empty}}}}

- name: undeclared-output-is-dropped
  rules: [DATA-19]
  graph: *small
  script: {agents: {a: [{outputs: {count: 1, stray: 2, decision: left}}]}}
  want: {nodes: {a: {status: succeeded, outputs: {$is: {count: 1}}}}}

- name: graph-outputs-take-their-values
  rules: [DATA-12]
  graph:
    params: {size: integer}
    nodes: {a: {outputs: {count: integer}}, b: {depends_on: [a], outputs: {count: integer}}}
    outputs: {first: nodes.a.outputs.count, last: nodes.b.outputs.count, asked: params.size}
  params: {size: 7}
  script: {agents: {a: [{outputs: {count: 0}}], b: [{outputs: {count: 2}}]}}
  want: {status: succeeded, outputs: {first: 0, last: 2, asked: 7}}

- name: unbound-graph-output-is-rt041
  rules: [DATA-13]
  graph: *optional
  with: {outputs: {note: {type: string, from: nodes.a.outputs.note}}}
  want: {codes: {$has: [RT041]}}

- name: optional-graph-output-may-be-unbound
  rules: [DATA-13]
  graph: *optional
  with: {outputs: {note: {type: string, from: nodes.a.outputs.note, required: false}}}
  want: {status: succeeded, codes: {$lacks: [RT041]}}

- name: ill-typed-graph-output-stays-unbound
  rules: [DATA-18]
  graph: *small
  with: {outputs: {word: {type: string, from: nodes.a.outputs.count}, count: nodes.a.outputs.count}}
  script: {agents: {a: [{outputs: {count: 1}}]}}
  want: {status: partial, codes: [RT031, RT041], outputs: {$is: {count: 1}}}

- name: graph-output-that-breaks-its-schema-stays-unbound
  rules: [DATA-18]
  graph: *small
  with: {outputs: {count: {from: nodes.a.outputs.count, schema: {minimum: 2}, required: false}}}
  script: {agents: {a: [{outputs: {count: 1}}]}}
  want: {status: succeeded, codes: [RT032], outputs: {}}

- name: on-failure-target-reads-a-failed-node
  rules: [DATA-22]
  graph:
    nodes:
      a: &rejected {outputs: {count: integer}, success: {criteria: [{expr: "false"}]}}
      rescue: {inputs: &read {count: {from: nodes.a.outputs.count, default: -1}}}
    edges: [{from: a, to: rescue, kind: on_failure, when: nodes.a.outputs.count == 3}]
  script: &three {agents: {a: [{outputs: {count: 3}}]}}
  want: {agents: {rescue: [{inputs: {count: 3}}]}}

- name: node-after-the-on-failure-target-does-not
  rules: [DATA-22]
  graph:
    nodes: {a: *rejected, rescue: {}, later: {depends_on: [rescue], inputs: *read}}
    edges: [{from: a, to: rescue, kind: on_failure}]
  script: *three
  want: {agents: {later: [{inputs: {count: -1}}]}}

- name: on-failure-target-of-another-node-does-not
  rules: [DATA-22]
  graph:
    nodes: {a: *rejected, b: *rejected, rescue: {inputs: *read}}
    edges: [{from: a, to: b, kind: on_failure}, {from: b, to: rescue, kind: on_failure}]
  script: *three
  want: {agents: {rescue: [{inputs: {count: -1}}]}}

- name: dependent-under-continue-does-not-read-a-failed-node
  rules: [DATA-22]
  graph:
    policy: {on_node_failure: continue}
    nodes: {a: *rejected, next: {depends_on: [a], inputs: *read}}
  script: *three
  want: {agents: {next: [{inputs: {count: -1}}]}}

- name: graph-output-does-not-read-a-failed-node
  rules: [DATA-22]
  graph: {nodes: {a: *rejected}, outputs: {count: nodes.a.outputs.count}}
  script: *three
  want: {status: failed, outputs: {}}

- name: alternate-reads-the-node-that-calls-it
  rules: [DATA-22]
  graph:
    nodes:
      a:
        outputs: {count: integer}
        success: {criteria: [{expr: self.outputs.count > 3}]}
        failure: {fallback: [{strategy: alternate_node, node: spare}]}
      spare: {inputs: *read, outputs: {count: integer}}
  script: {agents: {a: [{outputs: {count: 3}}], spare: [{outputs: {count: 4}}]}}
  want: {agents: {spare: [{inputs: {count: 3}}]}}

- name: node-skipped-after-its-work-reads-as-null
  rules: [DATA-22]
  graph:
    nodes:
      a: {outputs: {count: integer}, success: {criteria: [{expr: "false"}]}, failure: {on_exhausted: skip}}
      b: {}
      next: {depends_on: [a, b], join: any, inputs: *read}
  script: *three
  want: {calls: [a, b, next], agents: {next: [{inputs: {count: -1}}]}}
