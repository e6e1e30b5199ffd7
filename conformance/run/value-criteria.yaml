- name: artifact-that-is-present
  rules: [CRIT-10]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v}]}}}}
  script: {agents: {a: [{outputs: {v: Seven geese.}}]}}
  want: {states: {a: succeeded}}

- name: artifact-that-was-not-produced
  rules: [CRIT-10]
  graph: {nodes: {a: {outputs: {v: {type: text, required: false}}, success: {criteria: [{output: v}]}}}}
  want: {calls: [a], states: {a: failed}}

- name: empty-text-is-not-present
  rules: [CRIT-10]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v}]}}}}
  script: {agents: {a: [{outputs: {v: ""}}]}}
  want: {calls: [a], states: {a: failed}}

- name: empty-array-is-not-present
  rules: [CRIT-10]
  graph: {nodes: {a: {outputs: {v: array}, success: {criteria: [{output: v}]}}}}
  script: {agents: {a: [{outputs: {v: []}}]}}
  want: {calls: [a], states: {a: failed}}

- name: empty-object-is-not-present
  rules: [CRIT-19]
  graph: {nodes: {a: {outputs: {v: object}, success: {criteria: [{output: v}]}}}}
  script: {agents: {a: [{outputs: {v: {}}}]}}
  want: {calls: [a], states: {a: failed}}

- name: zero-is-present
  rules: [CRIT-19]
  graph: {nodes: {a: {outputs: {v: integer}, success: {criteria: [{output: v}]}}}}
  script: {agents: {a: [{outputs: {v: 0}}]}}
  want: {states: {a: succeeded}}

- name: false-is-present
  rules: [CRIT-19]
  graph: {nodes: {a: {outputs: {v: boolean}, success: {criteria: [{output: v}]}}}}
  script: {agents: {a: [{outputs: {v: false}}]}}
  want: {states: {a: succeeded}}

- name: output-fits-the-schema
  rules: [CRIT-11]
  graph: {nodes: {a: {outputs: {v: object}, success: {criteria: [{output: v, schema: {required: [name]}}]}}}}
  script: {agents: {a: [{outputs: {v: {name: pear}}}]}}
  want: {states: {a: succeeded}}

- name: output-does-not-fit-the-schema
  rules: [CRIT-11]
  graph: {nodes: {a: {outputs: {v: object}, success: {criteria: [{output: v, schema: {required: [name]}}]}}}}
  script: {agents: {a: [{outputs: {v: {size: 7}}}]}}
  want: {calls: [a], states: {a: failed}}

- name: schema-follows-its-own-refs
  rules: [CRIT-11]
  graph: {nodes: {a: {outputs: {v: object}, success: {criteria: [{output: v, schema: {$ref: "#/$defs/named", $defs: {named: {required: [name]}}}}]}}}}
  script: {agents: {a: [{outputs: {v: {size: 7}}}]}}
  want: {calls: [a], states: {a: failed}}

- name: output-fits-the-schema-in-a-file
  rules: [CRIT-11]
  graph: {nodes: {a: {outputs: {v: object}, success: {criteria: [{output: v, schema_ref: shape.json}]}}}}
  files: {shape.json: '{"required": ["name"]}'}
  script: {agents: {a: [{outputs: {v: {name: pear}}}]}}
  want: {states: {a: succeeded}}

- name: output-does-not-fit-the-schema-in-a-file
  rules: [CRIT-11]
  graph: {nodes: {a: {outputs: {v: object}, success: {criteria: [{output: v, schema_ref: shape.json}]}}}}
  files: {shape.json: '{"required": ["name"]}'}
  script: {agents: {a: [{outputs: {v: {size: 7}}}]}}
  want: {calls: [a], states: {a: failed}}

- name: inline-schema-must-fit-beside-a-file
  rules: [CRIT-26]
  graph: {nodes: {a: {outputs: {v: object}, success: {criteria: [{output: v, schema_ref: shape.json, schema: {required: [size]}}]}}}}
  files: {shape.json: '{"required": ["name"]}'}
  script: {agents: {a: [{outputs: {v: {name: pear}}}]}}
  want: {calls: [a], states: {a: failed}}

- name: file-must-fit-beside-an-inline-schema
  rules: [CRIT-26]
  graph: {nodes: {a: {outputs: {v: object}, success: {criteria: [{output: v, schema_ref: shape.json, schema: {required: [size]}}]}}}}
  files: {shape.json: '{"required": ["name"]}'}
  script: {agents: {a: [{outputs: {v: {size: 7}}}]}}
  want: {calls: [a], states: {a: failed}}

- name: absent-output-fits-no-schema
  rules: [CRIT-26]
  graph: {nodes: {a: {outputs: {v: {type: object, required: false}}, success: {criteria: [{output: v, schema: {required: [name]}}]}}}}
  want: {calls: [a], states: {a: failed}}

- name: schema-ref-resolves-against-its-document
  rules: [CRIT-21]
  level: 3
  files:
    shape.json: '{"required": ["size"]}'
    lib/shape.json: '{"required": ["name"]}'
    lib/child.yaml: {nodes: {work: {outputs: {v: object}, success: {criteria: [{output: v, schema_ref: shape.json}]}}}}
  graph: {nodes: {a: {subgraph: {ref: {uri: lib/child.yaml}}}}}
  script: {agents: {work: [{outputs: {v: {name: pear}}}]}}
  want: {status: succeeded, calls: [a.work]}

- name: missing-schema-ref-is-refused
  rules: [CRIT-21]
  graph: {nodes: {a: {outputs: {v: object}, success: {criteria: [{output: v, schema_ref: gone.json}]}}}}
  want: {status: refused, message: {$has: [gone.json]}, calls: []}

- name: pattern-that-matches
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: "v[0-9]+"}]}}}}
  script: {agents: {a: [{outputs: {v: v12}}]}}
  want: {states: {a: succeeded}}

- name: pattern-that-does-not-match
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: "v[0-9]+"}]}}}}
  script: {agents: {a: [{outputs: {v: none}}]}}
  want: {calls: [a], states: {a: failed}}

- name: negate-fails-a-match
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: TODO, negate: true}]}}}}
  script: {agents: {a: [{outputs: {v: TODO}}]}}
  want: {calls: [a], states: {a: failed}}

- name: negate-passes-where-there-is-none
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: TODO, negate: true}]}}}}
  script: {agents: {a: [{outputs: {v: done}}]}}
  want: {states: {a: succeeded}}

- name: pattern-minds-case
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: pear}]}}}}
  script: {agents: {a: [{outputs: {v: PEAR}}]}}
  want: {calls: [a], states: {a: failed}}

- name: flag-i-ignores-case
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: pear, flags: i}]}}}}
  script: {agents: {a: [{outputs: {v: PEAR}}]}}
  want: {states: {a: succeeded}}

- name: caret-is-the-start-of-the-text
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: ^Two}]}}}}
  script: {agents: {a: [{outputs: {v: "One\nTwo"}}]}}
  want: {calls: [a], states: {a: failed}}

- name: flag-m-anchors-at-each-line
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: 'One$\n^Two', flags: m}]}}}}
  script: {agents: {a: [{outputs: {v: "One\nTwo"}}]}}
  want: {states: {a: succeeded}}

- name: dot-stops-at-a-line-break
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: One.Two}]}}}}
  script: {agents: {a: [{outputs: {v: "One\nTwo"}}]}}
  want: {calls: [a], states: {a: failed}}

- name: flag-s-lets-dot-cross-lines
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: One.Two, flags: s}]}}}}
  script: {agents: {a: [{outputs: {v: "One\nTwo"}}]}}
  want: {states: {a: succeeded}}

- name: flag-x-ignores-spaces-and-comments
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: "pe ar # a fruit", flags: x}]}}}}
  script: {agents: {a: [{outputs: {v: pear}}]}}
  want: {states: {a: succeeded}}

- name: flags-combine
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: one.two, flags: si}]}}}}
  script: {agents: {a: [{outputs: {v: "One\nTwo"}}]}}
  want: {states: {a: succeeded}}

- name: target-is-an-expression
  rules: [CRIT-12]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{target: upper(self.outputs.v), pattern: PEAR}]}}}}
  script: {agents: {a: [{outputs: {v: pear}}]}}
  want: {states: {a: succeeded}}

- name: pattern-matches-anywhere
  rules: [CRIT-12, CRIT-23]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, pattern: Tw}]}}}}
  script: {agents: {a: [{outputs: {v: "One\nTwo"}}]}}
  want: {states: {a: succeeded}}

- name: target-comes-before-output
  rules: [CRIT-25]
  graph: {nodes: {a: {outputs: {v: text}, success: {criteria: [{output: v, target: upper(self.outputs.v), pattern: PEAR}]}}}}
  script: {agents: {a: [{outputs: {v: pear}}]}}
  want: {states: {a: succeeded}}

- name: object-is-matched-as-canonical-json
  rules: [CRIT-25]
  graph: {nodes: {a: {outputs: {v: object}, success: {criteria: [{output: v, pattern: '^\{"a":1,"b":true\}$'}]}}}}
  script: {agents: {a: [{outputs: {v: {b: true, a: 1}}}]}}
  want: {states: {a: succeeded}}

- name: absent-output-is-matched-as-empty-text
  rules: [CRIT-25]
  graph: {nodes: {a: {outputs: {v: {type: text, required: false}}, success: {criteria: [{output: v, pattern: ^$}]}}}}
  want: {states: {a: succeeded}}

- name: expression-that-is-true
  rules: [CRIT-13]
  graph: {nodes: {a: {outputs: {v: integer}, success: {criteria: [{expr: self.outputs.v >= 85}]}}}}
  script: {agents: {a: [{outputs: {v: 85}}]}}
  want: {states: {a: succeeded}}

- name: expression-that-is-false
  rules: [CRIT-13]
  graph: {nodes: {a: {outputs: {v: integer}, success: {criteria: [{expr: self.outputs.v >= 85}]}}}}
  script: {agents: {a: [{outputs: {v: 84}}]}}
  want: {calls: [a], states: {a: failed}}

- name: expression-that-is-not-boolean-is-an-error
  rules: [CRIT-13, EVAL-1]
  note: Had the criterion passed or merely failed, the run would succeed.
  graph: {nodes: {a: {outputs: {v: any}, success: {mode: any, criteria: [{expr: self.outputs.v}, {expr: "true"}]}}}}
  script: {agents: {a: [{outputs: {v: 1}}]}}
  want: {status: failed}
