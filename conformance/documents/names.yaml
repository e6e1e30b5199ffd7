- name: undeclared-context-entry
  rules: [NAME-3]
  graph:
    context: {tone: plain}
    nodes:
      a: {inputs: {x: context.style}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: undeclared-attachment
  rules: [NAME-3]
  graph:
    attachments: [{name: guide, inline: Be brief.}]
    nodes:
      a: {inputs: {x: attachments.manual}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: param-in-another-case
  rules: [NAME-3]
  graph:
    params: {topic: string}
    nodes:
      a: {inputs: {x: params.Topic}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: context-entry-read-as-a-param
  rules: [NAME-3]
  graph:
    context: {tone: plain}
    nodes:
      a: {inputs: {x: params.tone}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: variable-that-another-node-lists
  rules: [NAME-3]
  graph:
    nodes:
      a: {requirements: {environment: [REGION]}}
      b: {depends_on: [a], inputs: {x: env.REGION}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: undeclared-name-behind-default
  rules: [NAME-3]
  graph:
    nodes:
      a: {inputs: {x: "default(params.topic, 'none')"}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: declared-names
  rules: [NAME-3]
  graph:
    params: {topic: {type: string, required: false}}
    context: {team: {lead: docs}}
    attachments: [{name: guide, inline: Be brief.}]
    nodes:
      a: {inputs: {x: "[params.topic, context.team.lead, attachments.guide]"}}
  want: {valid: true}

- name: secret-that-the-node-is-given
  rules: [NAME-5]
  graph:
    secrets: [{name: token}]
    nodes:
      a: {requirements: {secrets: [token]}, inputs: {x: secrets.token}}
  want: {valid: false, errors: {$has: [AG205]}}

- name: undeclared-secret
  rules: [NAME-5]
  graph:
    nodes:
      a: {when: len(secrets.token) > 0}
  want: {valid: false, errors: {$has: [AG205]}}

- name: secret-in-a-graph-output
  rules: [NAME-5]
  graph:
    secrets: [{name: token}]
    outputs: {token: secrets.token}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG205]}}

- name: secrets-as-a-key-or-in-a-string
  rules: [NAME-5]
  graph:
    context: {vault: {secrets: 3}}
    nodes:
      a: {inputs: {x: "[context.vault.secrets, 'secrets.token']"}}
  want: {valid: true}

- name: output-of-another-node
  rules: [NAME-6]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b: {depends_on: [a], outputs: {size: integer}}
      c: {depends_on: [b], inputs: {x: nodes.b.outputs.notes}}
  want: {valid: false, errors: {$has: [AG206]}}

- name: input-read-as-an-output
  rules: [NAME-6]
  graph:
    nodes:
      a: {inputs: {size: {value: 1}}}
    outputs: {size: nodes.a.outputs.size}
  want: {valid: false, errors: {$has: [AG206]}}

- name: own-undeclared-output
  rules: [NAME-6]
  graph:
    nodes:
      a: {success: {criteria: [{expr: self.outputs.done}]}}
  want: {valid: false, errors: {$has: [AG206]}}

- name: task-has-no-decision-output
  rules: [NAME-6, NAME-9]
  graph:
    nodes:
      a: {}
    outputs: {choice: nodes.a.outputs.decision}
  want: {valid: false, errors: {$has: [AG206]}}

- name: keys-below-an-output-are-free
  rules: [NAME-6]
  graph:
    nodes:
      a: {outputs: {report: object}}
    outputs: {size: nodes.a.outputs.report.summary.size}
  want: {valid: true}

- name: decision-output
  rules: [NAME-9]
  graph:
    nodes:
      a: {decision: {branches: [go]}}
    outputs: {one: nodes.a.outputs.decision, two: nodes.a.decision}
  want: {valid: true}

- name: routing-gate-output
  rules: [NAME-9]
  graph:
    nodes:
      a: {gate: {mode: approve, on_reject: route}}
    outputs: {choice: nodes.a.outputs.decision}
  want: {valid: true}

- name: collected-outputs
  rules: [NAME-9, NAME-10]
  graph:
    subgraphs: {f: {nodes: {z: {outputs: {notes: text}}}}}
    nodes:
      a: {gate: {mode: input, collect: {ticket: {type: string}}}}
      b: {loop: {mode: repeat, max_iterations: 2, use: f, collect: {last: nodes.z.outputs.notes}}}
      c: {map: {over: "[1]", as: one, max_items: 1, use: f, collect: {each: nodes.z.outputs.notes}}}
    outputs: {all: "[nodes.a.outputs.ticket, nodes.b.outputs.last, nodes.c.outputs.each]"}
  want: {valid: true}

- name: body-output-that-is-not-collected
  rules: [NAME-6, NAME-9]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {b: {outputs: {notes: text}}}}}}
    outputs: {notes: nodes.a.outputs.notes}
  want: {valid: false, errors: {$has: [AG206]}}

- name: every-fixed-member
  rules: [NAME-14]
  graph:
    version: 1.0.0
    nodes:
      a: {}
      b:
        depends_on: [a]
        inputs: {size: {value: 1}}
        outputs: {done: boolean}
        success:
          criteria:
            - {expr: "len([graph.id, graph.title, graph.objective, graph.version, graph.description]) > 0"}
            - {expr: "len([nodes.a.status, nodes.a.attempts, nodes.a.duration_seconds, nodes.a.outputs]) > 0"}
            - {expr: "len([self.id, self.attempt, self.inputs.size, self.outputs.done, nodes.self.outputs.done, nodes.self.id]) > 0"}
  want: {valid: true}

- name: root-names-on-their-own
  rules: [NAME-14]
  graph:
    nodes:
      a: {inputs: {x: "[graph, params, context, attachments, env, self.inputs]"}}
  want: {valid: true}

- name: unknown-root
  rules: [NAME-14]
  graph:
    params: {topic: string}
    nodes:
      a: {inputs: {x: topic}}
  want: {valid: false, errors: [AG203]}

- name: unknown-node
  rules: [NAME-14]
  graph:
    nodes:
      a: {inputs: {x: nodes.b.outputs.notes}}
  want: {valid: false, errors: [AG203]}

- name: unknown-node-in-a-call
  rules: [NAME-14]
  graph:
    nodes:
      a: {when: succeeded('b')}
  want: {valid: false, errors: [AG203]}

- name: unknown-member-of-graph
  rules: [NAME-14]
  graph:
    nodes:
      a: {inputs: {x: graph.owner}}
  want: {valid: false, errors: [AG203]}

- name: unknown-member-of-self
  rules: [NAME-14]
  graph:
    nodes:
      a: {inputs: {x: self.title}}
  want: {valid: false, errors: [AG203]}

- name: unknown-member-of-a-node
  rules: [NAME-14]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a], inputs: {x: nodes.a.inputs}}
  want: {valid: false, errors: [AG203]}

- name: unknown-member-of-loop
  rules: [NAME-14]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {b: {inputs: {x: loop.count}}}}}}
  want: {valid: false, errors: [AG203]}

- name: unknown-input-of-self
  rules: [NAME-14]
  graph:
    nodes:
      a: {inputs: {size: {value: 1}}, instructions: "Use ${{ self.inputs.width }}."}
  want: {valid: false, errors: [AG203]}

- name: unknown-graph-output
  rules: [NAME-14]
  graph:
    outputs: {name: graph.title}
    success: {criteria: [{expr: outputs.done}]}
    nodes: {a: {}}
  want: {valid: false, errors: [AG203]}

- name: outputs-inside-a-node
  rules: [NAME-14]
  graph:
    outputs: {name: graph.title}
    nodes:
      a: {inputs: {x: outputs.name}}
  want: {valid: false, errors: [AG203]}

- name: self-in-a-graph-output
  rules: [NAME-14]
  graph:
    outputs: {name: self.id}
    nodes: {a: {}}
  want: {valid: false, errors: [AG203]}

- name: nodes-self-in-a-graph-output
  rules: [NAME-14]
  graph:
    outputs: {state: nodes.self.status}
    nodes: {a: {}}
  want: {valid: false, errors: [AG203]}

- name: env-in-a-graph-output
  rules: [NAME-14]
  graph:
    nodes:
      a: {requirements: {environment: [REGION]}}
    outputs: {region: env.REGION}
  want: {valid: false, errors: [AG203]}

- name: decision-member-of-a-task
  rules: [NAME-16]
  graph:
    nodes:
      a: {}
    outputs: {choice: nodes.a.decision}
  want: {valid: false, errors: [AG206]}

- name: undeclared-output-in-a-call
  rules: [NAME-6, NAME-12]
  graph:
    nodes:
      a: {}
    outputs: {notes: "output('a', 'notes')"}
  want: {valid: false, errors: [AG206]}

- name: graph-criterion-names-a-graph-output
  rules: [NAME-16]
  graph:
    outputs: {name: graph.title}
    success: {criteria: [{kind: artifact_present, output: name}]}
    nodes: {a: {}}
  want: {valid: true}

- name: graph-criterion-names-a-node-output
  rules: [NAME-16]
  graph:
    nodes:
      a: {outputs: {notes: text}}
    success: {criteria: [{kind: artifact_present, output: notes}]}
  want: {valid: false, errors: [AG206]}

- name: checkpoint-values-join-inputs-and-outputs
  rules: [NAME-23]
  graph:
    nodes:
      a:
        instructions: "Use ${{ self.inputs.early }}."
        human:
          - {at: before_start, mode: input, collect: {early: {type: string}}}
          - {at: after_outputs, mode: input, collect: {late: {type: string}}}
    outputs: {late: nodes.a.outputs.late}
  want: {valid: true}

- name: value-collected-before-the-start-is-no-output
  rules: [NAME-23]
  graph:
    nodes:
      a: {human: [{at: before_start, mode: input, collect: {early: {type: string}}}]}
    outputs: {early: nodes.a.outputs.early}
  want: {valid: false, errors: [AG206]}

- name: value-collected-later-is-no-input
  rules: [NAME-23]
  graph:
    nodes:
      a: {instructions: "Use ${{ self.inputs.late }}.", human: [{at: after_outputs, mode: input, collect: {late: {type: string}}}]}
  want: {valid: false, errors: [AG203]}

- name: hyphenated-id-is-one-finding
  rules: [NAME-24]
  graph:
    nodes:
      run-tests: {outputs: {log: text}}
    outputs: {log: nodes.run-tests.outputs.log}
  with: &quiet {requires_conformance: 3, constraints: {max_cost_usd: 1}}
  want: {valid: false, findings: [{code: AG203}]}

- name: subtraction-after-a-node-is-no-hyphen
  rules: [NAME-24]
  graph:
    nodes:
      a: {outputs: {size: integer}}
    outputs: {less: nodes.a.outputs.size-1}
  want: {valid: true}

- name: guard-has-the-self-and-env-of-its-source
  rules: [NAME-25]
  graph:
    nodes:
      a: {outputs: {done: boolean}, requirements: {environment: [REGION]}}
      b: {}
    edges: [{from: a, to: b, kind: conditional, when: self.outputs.done && env.REGION == 'north'}]
  want: {valid: true}

- name: guard-lacks-the-env-of-its-target
  rules: [NAME-25]
  graph:
    nodes:
      a: {}
      b: {requirements: {environment: [REGION]}}
    edges: [{from: a, to: b, kind: conditional, when: env.REGION == 'north'}]
  want: {valid: false, errors: [AG203]}
