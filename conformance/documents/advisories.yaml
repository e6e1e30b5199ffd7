- name: advisories-leave-a-document-valid
  rules: [ADVICE-1]
  graph:
    entrypoints: [a]
    nodes:
      a: {outputs: {notes: text}, requirements: {workspace: read_write}, intelligence: {tier: frontier}}
      b: {depends_on: [a], constraints: {determinism: strict}, success: {criteria: [{prompt: Is it kind}]}}
      c: {}
    edges: [{from: a, to: b}]
  want: {valid: true}

- name: dependency-beside-a-failure-edge
  rules: [ADVICE-2]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a], join: any}
    edges: [{from: a, to: b, kind: on_failure}]
  want: {valid: true, warnings: {$has: [AG901]}}

- name: dependency-and-edge-on-different-pairs
  rules: [ADVICE-2]
  graph:
    nodes:
      a: {}
      b: {}
      c: {depends_on: [a]}
    edges: [{from: b, to: c}]
  want: {valid: true, warnings: {$lacks: [AG901]}}

- name: edge-written-twice
  rules: [ADVICE-2, PLAN-2]
  graph:
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b}, {from: a, to: b}]
  want: {valid: true, warnings: {$lacks: [AG901]}}

- name: write-permission-without-success
  rules: [ADVICE-3]
  graph:
    nodes:
      a: {requirements: {permissions: ["fs:read:**", "fs:write:docs/**"]}}
  want: {valid: true, warnings: {$has: [AG902]}}

- name: write-with-success
  rules: [ADVICE-3]
  graph:
    nodes:
      a: {requirements: {workspace: read_write, permissions: ["fs:write:**"]}, success: {criteria: [{run: "true"}]}}
  want: {valid: true, warnings: {$lacks: [AG902]}}

- name: read-without-success
  rules: [ADVICE-3]
  graph:
    nodes:
      a: {requirements: {workspace: read_only, permissions: ["fs:read:**"]}}
  want: {valid: true, warnings: {$lacks: [AG902]}}

- name: each-permission-that-changes-things
  rules: [ADVICE-11]
  graph:
    nodes:
      a: {requirements: {permissions: ["fs:delete:tmp/**"]}}
      b: {requirements: {permissions: ["git:commit"]}}
      c: {requirements: {permissions: ["git:push"]}}
      d: {requirements: {permissions: ["shell:exec:make"]}}
      e: {requirements: {permissions: ["git:read", "net:fetch:https://graphs.example"]}}
  with: &quiet {requires_conformance: 3, constraints: {max_cost_usd: 1}}
  want:
    valid: true
    findings:
      - {code: AG902, pointer: /nodes/a}
      - {code: AG902, pointer: /nodes/b}
      - {code: AG902, pointer: /nodes/c}
      - {code: AG902, pointer: /nodes/d}

- name: inherited-write-counts-where-work-is-done
  rules: [ADVICE-11]
  graph:
    defaults: {requirements: {workspace: read_write}}
    nodes:
      a: {}
      b: {decision: {branches: [go]}}
      c: {decision: {evaluator: expression, branches: [{label: go, when: "true"}]}}
      d: {gate: {mode: approve}}
      e: {subgraph: {inline: {nodes: {z: {}}}}}
  with: *quiet
  want: {valid: true, findings: [{code: AG902, pointer: /nodes/a}, {code: AG902, pointer: /nodes/b}]}

- name: own-write-counts-on-any-node
  rules: [ADVICE-11]
  graph:
    nodes:
      a: {gate: {mode: approve}, requirements: {workspace: read_write}}
  want: {valid: true, warnings: {$has: [AG902]}}

- name: unreachable-node-in-a-body
  rules: [ADVICE-4]
  graph:
    nodes:
      a: {subgraph: {inline: {entrypoints: [b], nodes: {b: {}, c: {}}}}}
  want: {valid: true, warnings: {$has: [AG903]}}

- name: unreachable-node-with-an-outgoing-edge
  rules: [ADVICE-4]
  graph:
    entrypoints: [a]
    nodes:
      a: {}
      b: {}
      c: {depends_on: [a, b]}
  want: {valid: true, warnings: {$has: [AG903]}}

- name: reached-only-by-a-failure-edge
  rules: [ADVICE-4]
  graph:
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b, kind: on_failure}]
  want: {valid: true, warnings: {$lacks: [AG903]}}

- name: only-the-head-of-a-chain
  rules: [ADVICE-12]
  graph:
    entrypoints: [a]
    nodes:
      a: {}
      d: {depends_on: [c]}
      c: {depends_on: [b]}
      b: {}
  with: *quiet
  want: {valid: true, findings: [{code: AG903, pointer: /nodes/b}]}

- name: each-head-of-a-chain
  rules: [ADVICE-12]
  graph:
    entrypoints: [a]
    nodes:
      a: {}
      b: {}
      c: {}
      d: {depends_on: [b, c]}
  with: *quiet
  want: {valid: true, findings: [{code: AG903, pointer: /nodes/b}, {code: AG903, pointer: /nodes/c}]}

- name: nodes-on-call-are-not-unreachable
  rules: [ADVICE-12]
  graph:
    nodes:
      a: {failure: {fallback: [{strategy: alternate_node, node: spare}], escalation: {to: node, node: helper}, compensation: undo}}
      spare: {}
      helper: {}
      undo: {}
  with: *quiet
  want: {valid: true, findings: []}

- name: node-that-only-calls-itself
  rules: [ADVICE-12]
  graph:
    entrypoints: [a]
    nodes:
      a: {}
      b: {failure: {escalation: {to: node, node: b}}}
  with: *quiet
  want: {valid: true, findings: [{code: AG903, pointer: /nodes/b}]}

- name: node-behind-one-on-call
  rules: [ADVICE-12]
  graph:
    nodes:
      a: {failure: {compensation: undo}}
      undo: {}
      b: {depends_on: [undo]}
  with: *quiet
  want: {valid: true, findings: [{code: AG903, pointer: /nodes/b}]}

- name: one-of-two-outputs-is-unread
  rules: [ADVICE-5]
  graph:
    nodes:
      a: {outputs: {notes: text, size: integer}}
    outputs: {notes: nodes.a.outputs.notes}
  want: {valid: true, warnings: {$has: [AG904]}}

- name: same-name-is-read-from-another-node
  rules: [ADVICE-5]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b: {outputs: {notes: text}}
    outputs: {notes: nodes.a.outputs.notes}
  want: {valid: true, warnings: {$has: [AG904]}}

- name: unread-output-in-a-body
  rules: [ADVICE-5]
  graph:
    nodes:
      a: {subgraph: {inline: {nodes: {b: {outputs: {notes: text}}}}}}
  want: {valid: true, warnings: {$has: [AG904]}}

- name: read-by-a-node-a-graph-output-and-a-criterion
  rules: [ADVICE-5]
  graph:
    nodes:
      a: {outputs: {notes: text, size: integer, done: boolean}, success: {criteria: [{expr: self.outputs.done}]}}
      b: {depends_on: [a], instructions: "Use ${{ nodes.a.outputs.notes }}."}
    outputs: {size: nodes.a.outputs.size}
  want: {valid: true, warnings: {$lacks: [AG904]}}

- name: read-by-carry
  rules: [ADVICE-13]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, carry: {notes: earlier}, body: {params: {earlier: {default: none}}, nodes: {b: {outputs: {notes: text}}}}}}
  want: {valid: true, warnings: {$lacks: [AG904]}}

- name: read-by-a-call
  rules: [ADVICE-13]
  graph:
    nodes:
      a: {outputs: {notes: text, size: integer}}
    outputs: {notes: "output('a', 'notes')"}
  with: *quiet
  want: {valid: true, findings: [{code: AG904, pointer: /nodes/a/outputs/size}]}

- name: read-as-a-whole
  rules: [ADVICE-13]
  graph:
    nodes:
      a: {outputs: {notes: text, size: integer}}
    outputs: {all: nodes.a.outputs}
  want: {valid: true, warnings: {$lacks: [AG904]}}

- name: status-is-no-read-of-outputs
  rules: [ADVICE-5]
  graph:
    nodes:
      a: {outputs: {notes: text}}
    outputs: {state: nodes.a.status}
  want: {valid: true, warnings: {$has: [AG904]}}

- name: alternate-is-read-for-what-it-stands-in-for
  rules: [ADVICE-13]
  graph:
    nodes:
      a: {outputs: {notes: text}, failure: {fallback: [{strategy: alternate_node, node: b}]}}
      b: {outputs: {notes: text, size: integer}}
    outputs: {notes: nodes.a.outputs.notes}
  with: *quiet
  want: {valid: true, findings: [{code: AG904, pointer: /nodes/b/outputs/size}]}

- name: collected-output-need-not-be-read
  rules: [ADVICE-13]
  graph:
    nodes:
      a: {gate: {mode: input, collect: {ticket: {type: string}}}, outputs: {ticket: string}}
  want: {valid: true, warnings: {$lacks: [AG904]}}

- name: frontier-with-a-rationale
  rules: [ADVICE-6]
  graph:
    nodes:
      a: {intelligence: {tier: frontier, rationale: The proof is subtle.}}
  want: {valid: true, warnings: {$lacks: [AG905]}}

- name: advanced-needs-no-rationale
  rules: [ADVICE-6]
  graph:
    nodes:
      a: {intelligence: {tier: advanced, escalate_to: frontier}}
  want: {valid: true, warnings: {$lacks: [AG905]}}

- name: nodes-own-rationale-is-another-thing
  rules: [ADVICE-14]
  graph:
    nodes:
      a: {rationale: It comes first., intelligence: {tier: frontier, rationale: ""}}
  want: {valid: true, warnings: {$has: [AG905]}}

- name: judge-alone
  rules: [ADVICE-7]
  graph:
    nodes:
      a: {success: {criteria: [{rubric: Is it clear}]}}
  want: {valid: true, warnings: {$has: [AG906]}}

- name: person-alone
  rules: [ADVICE-7]
  graph:
    nodes:
      a: {success: {criteria: [{prompt: Is it kind}]}}
  want: {valid: true, warnings: {$has: [AG906]}}

- name: judge-beside-a-command
  rules: [ADVICE-7]
  graph:
    nodes:
      a: {success: {criteria: [{rubric: Is it clear}, {run: "true"}]}}
  want: {valid: true, warnings: {$lacks: [AG906]}}

- name: judge-beside-an-advisory-command
  rules: [ADVICE-14]
  graph:
    nodes:
      a: {success: {criteria: [{rubric: Is it clear}, {run: "true", severity: advisory}]}}
  want: {valid: true, warnings: {$lacks: [AG906]}}

- name: only-opinions-on-the-graph
  rules: [ADVICE-14]
  graph:
    success: {criteria: [{prompt: Is it kind}]}
    nodes: {a: {}}
  want: {valid: true, warnings: {$has: [AG906]}}

- name: strict-with-a-seed
  rules: [ADVICE-8]
  graph:
    nodes:
      a: {constraints: {determinism: strict, seed: 0}}
  want: {valid: true, warnings: {$lacks: [AG907]}}

- name: reproducible-needs-no-seed
  rules: [ADVICE-8]
  graph:
    nodes:
      a: {constraints: {determinism: reproducible}}
  want: {valid: true, warnings: {$lacks: [AG907]}}

- name: other-limits-foretell-no-cost
  rules: [ADVICE-9]
  graph:
    constraints: {max_total_tokens: 1000}
    nodes:
      a: {constraints: {max_cost_usd: 1}}
  want: {valid: true, warnings: {$has: [AG908]}}

- name: cost-limit-alone
  rules: [ADVICE-9]
  graph:
    constraints: {max_cost_usd: 1}
    nodes: {a: {}}
  want: {valid: true, warnings: {$lacks: [AG908]}}

- name: one-estimate-is-enough
  rules: [ADVICE-9]
  graph:
    nodes:
      a: {estimate: {cost_usd: 0.5}}
      b: {}
  want: {valid: true, warnings: {$lacks: [AG908]}}

- name: estimate-in-a-body
  rules: [ADVICE-9]
  graph:
    nodes:
      a: {subgraph: {inline: {nodes: {b: {estimate: {cost_usd: 0.5}}}}}}
  want: {valid: true, warnings: {$lacks: [AG908]}}

- name: empty-estimate
  rules: [ADVICE-14]
  graph:
    nodes:
      a: {estimate: {}}
  want: {valid: true, warnings: {$has: [AG908]}}

- name: pinned-remote-ref
  rules: [ADVICE-10]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: "https://graphs.example/a.agraph.yaml", integrity: sha256-AAAA}}}
  want: {warnings: {$lacks: [AG909]}}

- name: local-ref-needs-no-pin
  rules: [ADVICE-10]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: ./child.agraph.yaml}}}
  files:
    child.agraph.yaml: {nodes: {b: {}}}
  want: {valid: true, warnings: {$lacks: [AG909]}}

- name: any-other-scheme-is-remote
  rules: [ADVICE-15]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: "registry:team/audit"}}}
  with: *quiet
  want: {valid: true, findings: [{code: AG909, pointer: /nodes/a/subgraph/ref/uri}]}

- name: bare-file-name-is-local
  rules: [ADVICE-15]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: child.agraph.yaml}}}
  with: *quiet
  files:
    child.agraph.yaml: {nodes: {b: {}}}
  want: {valid: true, findings: []}

- name: file-scheme-is-local
  rules: [ADVICE-15, LINK-28]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: "file:child.agraph.yaml"}}}
  files:
    child.agraph.yaml: {nodes: {self: {}}}
  want: {valid: false, errors: [AG117], warnings: {$lacks: [AG909]}}
