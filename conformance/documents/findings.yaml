- name: pointer-to-a-list-item
  rules: [FIND-1]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a, c]}
  with: &quiet {requires_conformance: 3, constraints: {max_cost_usd: 1}}
  want: {valid: false, findings: [{code: AG114, pointer: /nodes/b/depends_on/1}]}

- name: pointer-to-the-object-that-lacks-a-field
  rules: [FIND-1]
  graph:
    nodes:
      a: {title: $omit, description: $omit}
  with: *quiet
  want: {valid: false, findings: [{code: AG001, pointer: /nodes/a}]}

- name: pointer-to-a-repeated-item
  rules: [FIND-1]
  graph:
    labels: [docs, web, docs]
    nodes: {a: {}}
  with: *quiet
  want: {valid: false, findings: [{code: AG001, pointer: /labels/2}]}

- name: pointer-to-a-malformed-name
  rules: [FIND-1]
  graph:
    params: {word-count: integer}
    nodes: {a: {}}
  with: *quiet
  want: {valid: false, findings: [{code: AG001, pointer: /params/word-count}]}

- name: pointer-is-escaped
  rules: [FIND-1]
  graph:
    nodes:
      a: {in/out~: 1}
  with: *quiet
  want: {valid: false, findings: [{code: AG003, pointer: /nodes/a/in~1out~0}]}

- name: pointer-into-a-named-fragment
  rules: [FIND-1, NAME-3]
  graph:
    subgraphs: {f: {nodes: {b: {inputs: {x: params.size}}}}}
    nodes:
      a: {subgraph: {use: f}}
  with: *quiet
  want: {valid: false, findings: [{code: AG203, pointer: /subgraphs/f/nodes/b/inputs/x/from}]}

- name: pointer-to-the-edge-that-closes-a-cycle
  rules: [FIND-1, FIND-4]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a]}
      c: {depends_on: [b]}
    edges: [{from: c, to: b}]
  with: *quiet
  want: {valid: false, findings: [{code: AG111, pointer: /edges/0/to}]}

- name: pointer-to-a-repeated-key
  rules: [FIND-1, FIND-2]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {links: [{}, {url: one, url: two}]}
  want: {valid: false, findings: [{code: AG005, pointer: /metadata/links/1/url, line: 8, column: 35}]}

- name: place-of-a-repeated-key-in-json
  rules: [FIND-1, FIND-2]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "metadata": {"links": [{}, {"url": 1, "url": 2}]}}
  want: {valid: false, findings: [{code: AG005, pointer: /metadata/links/1/url, line: 3, column: 40}]}

- name: place-of-a-wrong-value
  rules: [FIND-2]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    policy:
      resume: sometimes
  want: {valid: false, findings: [{code: AG004, line: 9, column: 11}]}

- name: place-of-an-unknown-field
  rules: [FIND-2]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    owner: docs
  want: {valid: false, findings: [{code: AG003, line: 8, column: 1}]}

- name: place-after-windows-line-ends
  rules: [FIND-2]
  graph: "ags_version: \"1.0\"\r\nkind: AgenticGraph\r\nid: g\r\ntitle: T\r\nobjective: O\r\nentrypoints: [a]\r\nnodes: {a: {title: T, description: D}}\r\npolicy:\r\n  resume: sometimes\r\n"
  want: {valid: false, findings: [{code: AG004, line: 9, column: 11}]}

- name: place-behind-an-anchor
  rules: [FIND-2]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    policy:
      resume: &when sometimes
  want: {valid: false, findings: [{code: AG004, line: 9, column: 17}]}

- name: column-counts-characters
  rules: [FIND-2]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    labels: [é🚀é, 7]
  want: {valid: false, findings: [{code: AG001, line: 8, column: 15}]}

- name: place-in-json
  rules: [FIND-2]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "labels": ["é🚀", 7]}
  want: {valid: false, findings: [{code: AG001, line: 3, column: 19}]}

- name: place-of-a-trailing-comma
  rules: [FIND-2]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "labels": ["one",]}
  want: {valid: false, findings: [{code: AG001, line: 3, column: 18}]}

- name: place-of-a-missing-comma
  rules: [FIND-2]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "labels": ["one" "two"]}
  want: {valid: false, findings: [{code: AG001, line: 3, column: 19}]}

- name: place-of-a-second-document
  rules: [FIND-2, READ-11]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    ---
    title: Another
  want: {valid: false, findings: [{code: AG001, line: 8, column: 1}]}

- name: line-of-a-yaml-syntax-error
  rules: [FIND-2]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    labels: [one]
    description: note: this needs quotes
    version: 1.0.0
  want: {valid: false, findings: [{code: AG001, line: 9}]}

- name: place-within-a-plain-expression
  rules: [FIND-2, NAME-3]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    constraints: {max_cost_usd: 1}
    outputs:
      x: {type: any, description: D, from: params.size}
  want: {valid: false, findings: [{code: AG203, line: 10, column: 47}]}

- name: place-within-a-quoted-expression
  rules: [FIND-2, NAME-3]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    constraints: {max_cost_usd: 1}
    requires_conformance: 2
    outputs:
      x:
        {type: any, description: D,
         from: "\"é\" + params.size"}
  want: {valid: false, findings: [{code: AG203, line: 13, column: 28}]}

- name: place-within-a-block-template
  rules: [FIND-2, NAME-3]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    constraints: {max_cost_usd: 1}
    nodes:
      a:
        title: T
        description: D
        instructions: |
          Write the notes.
          Keep to ${{ params.size }} words.
  want: {valid: false, findings: [{code: AG203, line: 14, column: 26}]}

- name: order-of-places-across-layers
  rules: [FIND-3]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes:
      a: {title: T, description: D}
      self: {title: T, description: D, depends_on: [a]}
      b: {title: T, description: D, depends_on: [a], estimate: {effort: vast}}
      c: {title: T, description: D, depends_on: [d]}
  want:
    valid: false
    findings:
      - {code: AG117, line: 9}
      - {code: AG004, line: 10}
      - {code: AG114, line: 11}

- name: mistake-in-a-default-is-reported-once
  rules: [FIND-4]
  graph:
    defaults: {constraints: {determinism: strict}}
    nodes:
      a: {}
      b: {}
  with: *quiet
  want: {valid: true, findings: [{code: AG907, pointer: /defaults/constraints/determinism}]}

- name: mistake-in-an-anchor-is-reported-once
  rules: [FIND-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes:
      a: {title: T, description: D, intelligence: &tier {tier: genius}}
      b: {title: T, description: D, depends_on: [a], intelligence: *tier}
  want: {valid: false, findings: [{code: AG004, line: 8}]}

- name: mistake-in-a-fragment-is-reported-once
  rules: [FIND-4, NAME-3]
  graph:
    subgraphs: {f: {nodes: {c: {inputs: {x: params.size}}}}}
    nodes:
      a: {subgraph: {use: f}}
      b: {subgraph: {use: f}}
  with: *quiet
  want: {valid: false, findings: [{code: AG203}]}

- name: misspelt-field-is-not-also-missing
  rules: [FIND-4]
  graph:
    nodes:
      a: {title: $omit, titel: T}
  with: *quiet
  want: {valid: false, findings: [{code: AG003, pointer: /nodes/a/titel}]}

- name: field-by-another-name-is-not-also-missing
  rules: [FIND-4]
  graph:
    nodes:
      a: {success: {criteria: [{kind: command, command: "true"}]}}
  with: *quiet
  want: {valid: false, findings: [{code: AG003}]}

- name: misspelt-choice-of-fields-is-not-also-missing
  rules: [FIND-4]
  graph:
    attachments: [{name: guide, inlin: Be brief.}]
    nodes: {a: {}}
  with: *quiet
  want: {valid: false, findings: [{code: AG003}]}

- name: field-a-level-too-high-is-not-also-missing
  rules: [FIND-4]
  graph:
    nodes:
      a: {max_iterations: 2, loop: {mode: repeat, body: {nodes: {b: {}}}}}
  with: *quiet
  want: {valid: false, findings: [{code: AG003, pointer: /nodes/a/max_iterations}]}

- name: field-a-level-too-low-is-not-also-missing
  rules: [FIND-4]
  graph:
    nodes:
      a: {title: $omit, gate: {mode: approve, title: T}}
  with: *quiet
  want: {valid: false, findings: [{code: AG003, pointer: /nodes/a/gate/title}]}

- name: misspelt-type-is-not-also-a-wrong-block
  rules: [FIND-4]
  graph:
    nodes:
      a: {type: gait, gate: {mode: approve}}
  with: *quiet
  want: {valid: false, findings: [{code: AG004, pointer: /nodes/a/type}]}

- name: misspelt-kind-is-not-also-a-wrong-guard
  rules: [FIND-4]
  graph:
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b, knid: conditional, when: "true", kind: $omit}]
  with: *quiet
  want: {valid: false, findings: [{code: AG003, pointer: /edges/0/knid}]}

- name: misspelt-seed-is-not-also-missing
  rules: [FIND-4]
  graph:
    nodes:
      a: {constraints: {determinism: strict, sead: 7}}
  with: *quiet
  want: {valid: false, findings: [{code: AG003}]}

- name: wrong-block-is-not-also-a-missing-one
  rules: [FIND-4]
  graph:
    nodes:
      a: {type: decision, gate: {mode: approve}}
  with: *quiet
  want: {valid: false, findings: [{code: AG101, pointer: /nodes/a/gate}]}

- name: level-out-of-range-is-not-also-a-mismatch
  rules: [FIND-4]
  graph:
    nodes:
      a: {intelligence: {tier: minimal, level: 5}}
  with: *quiet
  want: {valid: false, findings: [{code: AG001}]}

- name: unknown-tier-is-not-also-too-low
  rules: [FIND-4]
  graph:
    nodes:
      a: {intelligence: {tier: advanced, escalate_to: genius}}
  with: *quiet
  want: {valid: false, findings: [{code: AG004}]}

- name: repeated-label-is-not-also-a-wrong-default
  rules: [FIND-4]
  graph:
    nodes:
      a: {decision: {branches: [go, go], default_branch: stop}}
  with: *quiet
  want: {valid: false, findings: [{code: AG124}]}

- name: cycle-through-an-entrypoint-is-only-a-cycle
  rules: [FIND-4]
  graph:
    entrypoints: [a]
    nodes:
      a: {depends_on: [b]}
      b: {depends_on: [a]}
  with: *quiet
  want: {valid: false, findings: [{code: AG111}]}

- name: two-cycles-are-two-mistakes
  rules: [FIND-4]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a, b]}
      c: {depends_on: [a, d]}
      d: {depends_on: [c]}
  with: *quiet
  want: {valid: false, findings: [{code: AG111}, {code: AG111}]}

- name: one-missing-edge-with-two-readers
  rules: [FIND-4, NAME-1]
  graph:
    nodes:
      a: {}
      c: {depends_on: [b], when: succeeded('a')}
      b: {when: succeeded('a')}
  with: *quiet
  want: {valid: false, findings: [{code: AG201, pointer: /nodes/b/when}]}

- name: two-missing-edges-are-two-mistakes
  rules: [FIND-4, NAME-1]
  graph:
    nodes:
      a: {}
      b: {when: succeeded('a')}
      c: {when: succeeded('a')}
  with: *quiet
  want: {valid: false, findings: [{code: AG201, pointer: /nodes/b/when}, {code: AG201, pointer: /nodes/c/when}]}

- name: missing-edge-is-not-also-unreachable
  rules: [FIND-4, NAME-1]
  graph:
    entrypoints: [a]
    nodes:
      a: {}
      b: {when: succeeded('a')}
  with: *quiet
  want: {valid: false, findings: [{code: AG201}]}

- name: previous-outside-a-loop-is-one-mistake
  rules: [FIND-4, NAME-14]
  graph:
    nodes:
      a: {inputs: {x: loop.previous.notes}}
  with: *quiet
  want: {valid: false, findings: [{code: AG203}]}

- name: other-nodes-are-still-checked
  rules: [FIND-5]
  graph:
    nodes:
      a: {inputs: {x: {value: 1, redact: 7}}}
      b: {decision: {branches: [go], default_branch: stop}}
  want: {valid: false, errors: [AG001, AG123]}

- name: broken-node-is-left-out
  rules: [FIND-5]
  graph:
    nodes:
      a: {decision: {branches: [go], default_branch: stop, question: 7}}
  with: *quiet
  want: {valid: false, findings: [{code: AG001}]}

- name: fault-in-a-title-hides-nothing
  rules: [FIND-5]
  graph:
    nodes:
      a: {title: "", decision: {branches: [go], default_branch: stop}}
  want: {valid: false, errors: [AG001, AG123]}

- name: fault-in-an-estimate-hides-nothing
  rules: [FIND-5]
  graph:
    nodes:
      a: {estimate: {effort: vast}, decision: {branches: [go], default_branch: stop}}
  want: {valid: false, errors: [AG004, AG123]}

- name: fault-in-the-policy-hides-nothing
  rules: [FIND-5]
  graph:
    policy: {resume: sometimes}
    nodes:
      self: {}
  want: {valid: false, errors: [AG004, AG117]}

- name: fault-in-a-default-tier-hides-nothing
  rules: [FIND-5]
  graph:
    defaults: {intelligence: {tier: genius}}
    nodes:
      self: {}
  want: {valid: false, errors: [AG004, AG117]}

- name: fault-in-a-body-node-leaves-its-neighbours-checked
  rules: [FIND-5]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {b: {join: most}, c: {depends_on: [d]}}}}}
  want: {valid: false, errors: [AG004, AG114]}

- name: fault-in-a-fragment-leaves-the-graph-checked
  rules: [FIND-5]
  graph:
    subgraphs: {f: {entrypoints: [], nodes: {b: {depends_on: [c]}}}}
    nodes:
      self: {subgraph: {use: f}}
  want: {valid: false, errors: [AG001, AG117]}

- name: fault-in-an-edge-leaves-the-others-checked
  rules: [FIND-5]
  graph:
    nodes:
      a: {}
    edges: [{from: a, to: b, kind: always}, {from: a, to: c}]
  with: *quiet
  want: {valid: false, findings: [{code: AG004, pointer: /edges/0/kind}, {code: AG113, pointer: /edges/1/to}]}

- name: fault-in-a-graph-output-leaves-the-nodes-checked
  rules: [FIND-5]
  graph:
    nodes:
      self: {}
      a: {outputs: {notes: text}}
    outputs: {notes: {type: text}}
  want: {valid: false, errors: [AG001, AG117], warnings: {$lacks: [AG904]}}

- name: broken-params-hold-up-the-scope
  rules: [FIND-5]
  graph:
    params: {word-count: integer}
    nodes:
      a: {inputs: {x: params.word_count}}
  with: *quiet
  want: {valid: false, findings: [{code: AG001}]}

- name: outputs-of-a-broken-node-are-not-known
  rules: [FIND-5, NAME-6]
  graph:
    nodes:
      a: {outputs: {word-count: integer}}
    outputs: {size: nodes.a.outputs.word_count}
  with: *quiet
  want: {valid: false, findings: [{code: AG001}]}

- name: unknown-dependency-suspends-order
  rules: [FIND-6]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b: {depends_on: [aa], join: n_of, join_count: 1, inputs: {x: nodes.a.outputs.notes}}
  with: *quiet
  want: {valid: false, findings: [{code: AG114}]}

- name: broken-edge-suspends-order
  rules: [FIND-6]
  graph:
    nodes:
      a: {outputs: {done: boolean}}
      b: {}
    edges: [{from: a, to: b, kind: conditional}]
  with: *quiet
  want: {valid: false, findings: [{code: AG001}]}

- name: broken-dependency-list-suspends-order
  rules: [FIND-6]
  graph:
    entrypoints: [a]
    nodes:
      a: {}
      b: {depends_on: a}
  with: *quiet
  want: {valid: false, findings: [{code: AG001}]}

- name: broken-caller-suspends-order
  rules: [FIND-6]
  graph:
    nodes:
      a: {inputs: {x: {value: 1, redact: 7}}, failure: {compensation: undo}}
      undo: {}
  with: *quiet
  want: {valid: false, findings: [{code: AG001}]}

- name: unknown-entrypoint-suspends-order
  rules: [FIND-6]
  graph:
    entrypoints: [aa]
    nodes: {a: {}}
  with: *quiet
  want: {valid: false, findings: [{code: AG115}]}

- name: wrong-entrypoint-suspends-order
  rules: [FIND-6]
  graph:
    entrypoints: [b]
    nodes:
      a: {}
      b: {depends_on: [a]}
  with: *quiet
  want: {valid: false, findings: [{code: AG112}]}

- name: cycle-suspends-order
  rules: [FIND-6]
  graph:
    nodes:
      a: {}
      b: {depends_on: [b], when: succeeded('a')}
  with: *quiet
  want: {valid: false, findings: [{code: AG111}]}

- name: order-is-still-checked-in-other-scopes
  rules: [FIND-6]
  graph:
    nodes:
      a: {subgraph: {inline: {entrypoints: [c], nodes: {c: {}, d: {}}}}}
      b: {depends_on: [aa]}
  want: {valid: false, errors: [AG114], warnings: {$has: [AG903]}}

- name: guard-of-a-dangling-edge-must-still-parse
  rules: [FIND-6, NAME-4]
  graph:
    nodes:
      a: {outputs: {size: integer}}
    edges: [{from: a, to: b, kind: conditional, when: nodes.a.outputs.size <}]
  want: {valid: false, errors: [AG113, AG204], warnings: {$lacks: [AG904]}}

- name: malformed-read-suspends-unread-outputs
  rules: [FIND-6, NAME-4]
  graph:
    nodes:
      a: {outputs: {size: integer}}
    outputs: {size: nodes.a.outputs.size +}
  with: *quiet
  want: {valid: false, findings: [{code: AG204}]}

- name: misspelt-output-suspends-only-its-node
  rules: [FIND-6, NAME-6]
  graph:
    nodes:
      a: {outputs: {size: integer}}
      b: {outputs: {notes: text}}
    outputs: {size: nodes.a.outputs.sise}
  with: *quiet
  want: {valid: false, findings: [{code: AG904, pointer: /nodes/b/outputs/notes}, {code: AG206, pointer: /outputs/size/from}]}

- name: misspelt-node-suspends-unread-outputs
  rules: [FIND-6, NAME-14]
  graph:
    nodes:
      a: {outputs: {size: integer}}
    outputs: {size: nodes.aa.outputs.size}
  with: *quiet
  want: {valid: false, findings: [{code: AG203}]}

- name: misspelt-root-suspends-unread-outputs
  rules: [FIND-6, NAME-14]
  graph:
    nodes:
      a: {outputs: {size: integer}}
    outputs: {size: node.a.outputs.size}
  with: *quiet
  want: {valid: false, findings: [{code: AG203}]}

- name: missing-root-suspends-unread-outputs
  rules: [FIND-6, NAME-14]
  graph:
    nodes:
      a: {outputs: {size: integer}}
    outputs: {size: a.outputs.size}
  with: *quiet
  want: {valid: false, findings: [{code: AG203}]}

- name: missing-step-is-still-a-read
  rules: [FIND-6, NAME-14]
  graph:
    nodes:
      a: {outputs: {size: integer}}
    outputs: {size: nodes.a.size}
  with: *quiet
  want: {valid: false, findings: [{code: AG203}]}

- name: undeclared-param-suspends-nothing
  rules: [FIND-6, NAME-3]
  graph:
    nodes:
      a: {outputs: {size: integer}, inputs: {x: params.nodes}}
  want: {valid: false, errors: [AG203], warnings: {$has: [AG904]}}

- name: misspelt-output-of-an-alternate
  rules: [FIND-6]
  graph:
    nodes:
      a: {outputs: {notes: text}, success: {criteria: [{output: notes}]}, failure: {fallback: [{strategy: alternate_node, node: b}]}}
      b: {outputs: {note: text}}
  with: *quiet
  want: {valid: false, findings: [{code: AG151}]}

- name: misspelt-use-suspends-the-fragment
  rules: [FIND-6]
  graph:
    subgraphs: {edit: {nodes: {b: {inputs: {x: page}, outputs: {notes: text}}}}}
    nodes:
      a: {map: {over: "[1]", as: page, max_items: 1, use: edti, collect: {all: nodes.b.outputs.notes}}}
  with: *quiet
  want: {valid: false, findings: [{code: AG132}]}

- name: field-two-levels-too-high-is-not-also-missing
  rules: [FIND-4]
  graph:
    nodes:
      a: {uri: child.yaml, subgraph: {ref: {expected_id: child}}}
  with: *quiet
  want: {valid: false, findings: [{code: AG003, pointer: /nodes/a/uri}]}

- name: unknown-dependency-of-a-broken-node-is-left-out
  rules: [FIND-5]
  graph:
    nodes:
      a: {}
      b: {depends_on: [aa], outputs: {n: whole}}
  with: *quiet
  want: {valid: false, findings: [{code: AG004, pointer: /nodes/b/outputs/n/type}]}

- name: known-dependency-of-a-broken-node-suspends-nothing
  rules: [FIND-5, FIND-6]
  graph:
    entrypoints: [a]
    nodes:
      a: {}
      b: {depends_on: [a], outputs: {n: whole}}
      island: {}
  with: *quiet
  want: {valid: false, findings: [{code: AG004, pointer: /nodes/b/outputs/n/type}, {code: AG903, pointer: /nodes/island}]}

- name: broken-node-has-no-self-to-check
  rules: [FIND-5]
  graph:
    nodes: {a: {outputs: {n: whole}}, b: {}}
    edges: [{from: a, to: b, kind: conditional, when: self.inputs.gone > 0}]
  with: *quiet
  want: {valid: false, findings: [{code: AG004, pointer: /nodes/a/outputs/n/type}]}

- name: items-of-the-wrong-type-are-not-also-repeats
  rules: [FIND-4]
  graph: {labels: [1, 1], nodes: {a: {}}}
  with: *quiet
  want: {valid: false, findings: [{code: AG001, pointer: /labels/0}, {code: AG001, pointer: /labels/1}]}

- name: missing-edge-is-reported-at-the-first-reader-to-run
  rules: [FIND-4, FIND-1]
  graph:
    nodes:
      late: {depends_on: [early], inputs: {x: nodes.a.outputs.notes}}
      early: {inputs: {x: nodes.a.outputs.notes}}
      a: {outputs: {notes: text}}
  with: *quiet
  want: {valid: false, findings: [{code: AG201, pointer: /nodes/early/inputs/x/from}]}
