- name: output-reaches-the-next-node
  rules: [DATA-5, DATA-6]
  graph:
    nodes:
      a: {outputs: {found: object}}
      b: {depends_on: [a], inputs: {found: nodes.a.outputs.found}}
  script: {agents: {a: [{outputs: {found: {lines: [4, 30], file: a.go}}}]}}
  want: {agents: {b: [{inputs: {found: {$is: {lines: [4, 30], file: a.go}}}}]}}

- name: output-reaches-a-node-with-no-edge-from-it
  rules: [DATA-5]
  graph:
    nodes:
      a: {outputs: {count: integer}}
      b: {depends_on: [a], outputs: {count: integer}}
      c: {depends_on: [b], inputs: {first: nodes.a.outputs.count, second: nodes.b.outputs.count}}
  script: {agents: {a: [{outputs: {count: 1}}], b: [{outputs: {count: 2}}]}}
  want: {agents: {c: [{inputs: {first: 1, second: 2}}]}}

- name: value-is-a-literal
  rules: [DATA-6]
  graph:
    context: {size: 7}
    nodes: {a: {inputs: {name: {value: context.size}, hole: {value: "${{ context.size }}"}}}}
  want: {agents: {a: [{inputs: {name: context.size, hole: "${{ context.size }}"}}]}}

- name: value-may-be-false-or-zero
  rules: [DATA-6]
  graph: {nodes: {a: {inputs: {loud: {type: boolean, value: false}, size: {type: integer, value: 0}}}}}
  want: {agents: {a: [{inputs: {loud: false, size: 0}}]}}

- name: source-beats-a-param-of-the-same-name
  rules: [DATA-6]
  graph:
    params: {size: integer, other: integer}
    context: {spare: 2}
    nodes: {a: {inputs: {size: {value: 1}, other: context.spare}}}
  params: {size: 8, other: 9}
  want: {agents: {a: [{inputs: {size: 1, other: 2}}]}}

- name: template-is-rendered
  rules: [DATA-7]
  graph:
    context: {size: 7, tags: [ui, db]}
    nodes: {a: {inputs: {line: {type: string, template: "${{ context.size + 1 }} of ${{ context.tags }}"}}}}
  want: {agents: {a: [{inputs: {line: '8 of ["ui","db"]'}}]}}

- name: template-of-one-hole-gives-text
  rules: [DATA-7]
  graph: {context: {size: 7}, nodes: {a: {inputs: {line: {template: "${{ context.size }}"}}}}}
  want: {agents: {a: [{inputs: {line: "7"}}]}}

- name: no-source-takes-the-param
  rules: [DATA-8]
  graph: &implicit {params: {tone: string}, nodes: {a: {inputs: {tone: {type: string}}}}}
  params: {tone: warm}
  want: {agents: {a: [{inputs: {tone: warm}}]}}

- name: no-source-takes-the-context-entry
  rules: [DATA-8]
  graph: {context: {tone: dry}, nodes: {a: {inputs: {tone: {type: string}}}}}
  want: {agents: {a: [{inputs: {tone: dry}}]}}

- name: param-comes-before-context
  rules: [DATA-8]
  graph: *implicit
  with: {context: {tone: dry}}
  params: {tone: warm}
  want: {agents: {a: [{inputs: {tone: warm}}]}}

- name: param-with-no-value-gives-way-to-context
  rules: [DATA-8, DATA-15]
  graph: *implicit
  with: {params: {tone: {type: string, required: false}}, context: {tone: dry}}
  want: {agents: {a: [{inputs: {tone: dry}}]}}

- name: no-source-does-not-take-an-earlier-output
  rules: [DATA-8]
  graph:
    nodes:
      a: {outputs: {tone: string}}
      b: {depends_on: [a], inputs: {tone: {type: string, required: false}}}
  script: {agents: {a: [{outputs: {tone: warm}}]}}
  want: {agents: {b: [{inputs: {$any_of: [null, {tone: null}]}}]}}

- name: absent-optional-input-takes-its-default
  rules: [DATA-9]
  graph: &optional {nodes: {a: {inputs: {size: {type: integer, required: false, default: 3}}}}}
  want: {status: succeeded, agents: {a: [{inputs: {size: 3}}]}}

- name: default-does-not-replace-zero
  rules: [DATA-8, DATA-9]
  graph: *optional
  with: {context: {size: 0}}
  want: {agents: {a: [{inputs: {size: 0}}]}}

- name: absent-optional-input-needs-no-default
  rules: [DATA-9]
  graph: {nodes: {a: {inputs: {size: {type: integer, required: false}}}}}
  want: {status: succeeded, agents: {a: [{inputs: {$any_of: [null, {size: null}]}}]}}

- name: absent-required-input-is-rt033
  rules: [DATA-10]
  graph: {nodes: {a: {inputs: {size: {type: integer}}}}}
  want: {states: {a: failed}, codes: {$has: [RT033]}, calls: []}

- name: output-that-was-not-produced-is-an-absent-input
  rules: [DATA-10, DATA-15]
  graph:
    nodes:
      a: {outputs: {size: {type: integer, required: false}}}
      b: {depends_on: [a], inputs: {size: nodes.a.outputs.size}}
  want: {states: {a: succeeded, b: failed}, codes: [RT033], calls: [a]}

- name: null-is-an-absent-input
  rules: [DATA-15]
  graph: {nodes: {a: {inputs: {size: "null"}}}}
  want: {status: failed, codes: [RT033], calls: []}

- name: null-input-is-of-class-output-missing
  rules: [DATA-10, DATA-15]
  level: 3
  graph: {nodes: {a: {inputs: {size: "null"}}}}
  want: {entries: {a: {status: failed, x-agsrun-class: output_missing}}}

- name: empty-values-are-present-inputs
  rules: [DATA-15]
  graph: {nodes: {a: {inputs: {text: {value: "", default: x}, list: {value: [], default: [x]}, zero: {from: "0", default: 5}}}}}
  want: {agents: {a: [{inputs: {$is: {text: "", list: [], zero: 0}}}]}}

- name: absent-required-input-takes-its-default
  rules: [DATA-16]
  graph: {context: {deep: {}}, nodes: {a: {inputs: {gap: {from: context.deep.no.such.key, default: filled}}}}}
  want: {status: succeeded, agents: {a: [{inputs: {gap: filled}}]}}

- name: retry-gets-the-same-inputs
  rules: [DATA-11]
  level: 2
  note: The standard does not say what `self.attempt` is before the first attempt. Whatever it is, the retry sees it again.
  graph:
    nodes:
      a:
        inputs: {try: {from: self.attempt, required: false}}
        failure: {retry: {max_attempts: 2, backoff: none}}
  script: {agents: {a: [{fail: transient}, {}]}}
  want:
    agents:
      a:
        $any_of:
          - [{inputs: {try: 1}}, {inputs: {try: 1}}]
          - [{inputs: {try: 0}}, {inputs: {try: 0}}]
          - [&unset {inputs: {$any_of: [null, {try: null}]}}, *unset]

- name: ill-typed-input-is-rt031
  rules: [DATA-17]
  graph: {nodes: {a: {inputs: {size: {type: integer, value: seven}}}}}
  want: {states: {a: failed}, codes: [RT031], calls: []}

- name: input-that-breaks-its-schema-is-rt032
  rules: [DATA-17]
  graph: {nodes: {a: {inputs: {size: {value: 1, schema: {minimum: 2}}}}}}
  want: {states: {a: failed}, codes: [RT032], calls: []}

- name: ill-typed-default-is-rt031
  rules: [DATA-16, DATA-17]
  graph: {nodes: {a: {inputs: {size: {type: integer, default: seven}}}}}
  want: {states: {a: failed}, codes: [RT031], calls: []}

- name: ill-typed-input-is-not-retried
  rules: [DATA-17]
  level: 3
  graph:
    nodes:
      a:
        inputs: {size: {type: integer, value: seven}}
        failure: {retry: {max_attempts: 3, backoff: none, retry_on: [any]}}
  want: {calls: [], entries: {a: {status: failed, x-agsrun-class: validation_error, attempts: []}}}
