- name: a redacted value is hidden wherever it flows
  hidden: [hunter2]
  graph:
    nodes:
      a: {outputs: {key: {type: string, redact: true}}}
      b:
        depends_on: [a]
        inputs: {line: {template: "key=${{ nodes.a.outputs.key }}"}}
        outputs: {echo: string}
        success: {criteria: [{output: echo, pattern: "hun.*"}]}
      g: {depends_on: [b], gate: {mode: approve, prompt: "Use ${{ nodes.a.outputs.key }}?", present: [nodes.b.outputs.echo]}}
    outputs: {key: nodes.a.outputs.key}
  script: {agents: {a: [{outputs: {key: hunter2}}], b: [{outputs: {echo: got hunter2}}]}}
  want:
    nodes: {a: {outputs: {key: "[redacted]"}}, b: {inputs: {line: "key=[redacted]"}}}
    questions: [{prompt: "Use [redacted]?"}]
    prompts: {b: [~key=hunter2]}
  then:
    - answers: [{path: g, note: hunter2 is fine}]
      want: {status: succeeded, outputs: {key: hunter2}, record: {outputs: {key: "[redacted]"}}}

- name: a redacted input is hidden at its source, before its node has run
  hidden: [hunter2, "90210417"]
  graph:
    params: {key: string}
    context: {pin: 90210417}
    nodes: {g: {gate: {mode: approve}}, a: {depends_on: [g], inputs: {key: {redact: true}, pin: {redact: true}}}}
  params: {key: hunter2}
  want: {status: awaiting_human}
  then: [{answers: [{path: g}], want: {nodes: {a: {inputs: {key: "[redacted]", pin: "[redacted]"}}}}}]

- name: a redacted output is hidden when it is refused
  hidden: [hunter2]
  graph: {nodes: {a: {outputs: {key: {type: integer, redact: true}}}, b: {outputs: {key: {type: string, redact: true, schema: {enum: [x]}}}}}}
  script: {agents: {a: [{outputs: {key: hunter2a}}], b: [{outputs: {key: hunter2b}}]}}
  want: {codes: [RT031, RT032]}

- name: a long redacted value is hidden when a message clips it
  hidden: [hunter2]
  graph: {nodes: {a: {outputs: {key: {type: integer, redact: true}}}}}
  script: {agents: {a: [{outputs: {key: hunter2-0123456789-0123456789-0123456789-0123456789-0123456789-0123456789-0123456789-0123456789-0123456789-0123456789}}]}}
  want: {codes: [RT031]}

- name: parts of a redacted object are hidden, in a child record too
  hidden: [hunter2]
  graph:
    nodes:
      a: {outputs: {login: {type: object, redact: true}}}
      s: {depends_on: [a], subgraph: {params: {p: nodes.a.outputs.login.password}, inline: {params: {p: string}, nodes: {w: {inputs: {p: {}}}}}}}
  script: {agents: {a: [{outputs: {login: {password: 'hunter2"<é>'}}}]}}
  want: {nodes: {s.w: {inputs: {p: "[redacted]"}}}}

- name: a secret reaches only the node that asks, and no record
  hidden: [s3cr3t-value]
  graph:
    secrets: [{name: token}]
    nodes:
      a: {requirements: {secrets: [token]}, outputs: {v: text}, x-agsrun-handler: {command: 'printf "is $token"', stdout: v}, success: {criteria: [{run: 'echo $token; test ${#token} = 12'}]}}
      b: {outputs: {v: text}, x-agsrun-handler: {command: 'printf "is $token"', stdout: v}}
  script: {secrets: {token: s3cr3t-value}}
  want: {status: succeeded, nodes: {a: {outputs: {v: "is [redacted]"}}, b: {outputs: {v: "~^is ?$"}}}}

- name: a redacted value is hidden in a redacted output's failed attempt
  hidden: [hunter2]
  graph: {nodes: {a: {outputs: {key: {type: string, redact: true}}, success: {criteria: [{expr: self.outputs.key == "x"}]}, failure: {retry: {max_attempts: 2}, escalation: {to: human, include: [outputs, failed_criteria]}}}}}
  script: {agents: {a: [{outputs: {key: "hunter2\n\"a\"\tand then a good deal more text, so that any message which quotes it has to cut it short somewhere along the way, as they do"}}, {outputs: {key: hunter2-b}}]}}
  want: {status: failed}

- name: a redacted value is hidden when a pattern matches part of it
  hidden: [hunter2]
  graph: {nodes: {a: {outputs: {key: {type: string, redact: true}}, success: {criteria: [{output: key, pattern: '^\w+'}]}}}}
  script: {agents: {a: [{outputs: {key: hunter2-and-more}}]}}
  want: {status: succeeded}

- name: a value that a person gives for a redacted output is hidden
  hidden: [hunter2]
  graph: {nodes: {g: {outputs: {key: {type: string, redact: true}}, gate: {mode: input, collect: {key: string}}}}}
  script: {humans: {g: [{outcome: provided, values: {key: hunter2}}]}}
  want: {status: succeeded}

- name: a value bound for a redacted input is hidden where it is made
  hidden: [hunter2]
  graph: {nodes: {a: {outputs: {key: string}}, b: {depends_on: [a], inputs: {key: {from: nodes.a.outputs.key, redact: true}}}}}
  script: {agents: {a: [{outputs: {key: hunter2}}]}}
  want: {status: succeeded}

- name: a redacted value from the environment is hidden
  hidden: [hunter2]
  env: {PASSWORD: hunter2}
  graph: {nodes: {a: {requirements: {environment: [PASSWORD]}, inputs: {key: {from: env.PASSWORD, redact: true}}, success: {criteria: [{run: echo $PASSWORD}]}}}}
  want: {status: succeeded}

- name: a long secret is hidden where evidence is cut
  hidden: [s3cr3t]
  graph: {secrets: [{name: token}], nodes: {a: {requirements: {secrets: [token]}, success: {criteria: [{run: 'for i in $(seq 900); do echo $token; done'}]}}}}
  script: {secrets: {token: s3cr3t-s3cr3t-s3cr3t-s3cr3t-s3cr3t-s3cr3t-s3cr3t-s3cr3t-s3cr3t-s3cr3t-end}}
  want: {status: succeeded}
