- name: input-is-not-recorded
  rules: [REDACT-1]
  note: The value is put together at run time, since a record may quote the document.
  graph: {context: {n: 2}, nodes: {a: {inputs: {key: {template: "hunter${{ context.n }}", redact: true}}}}}
  want: &hidden {status: succeeded, record: &clean {$not: null, $lacks: [hunter2]}}

- name: agent-gets-the-real-input
  rules: [REDACT-4]
  graph: &login {nodes: {a: {inputs: {key: {value: hunter2, redact: true}, user: {value: deploy-bot}}}}}
  want: {agents: {a: [{inputs: {key: hunter2}}]}}

- name: only-the-marked-input-reads-redacted
  rules: [REDACT-6]
  graph: *login
  want: {entries: {a: {inputs: {key: "[redacted]", user: deploy-bot}}}, record: *clean}

- name: output-is-not-recorded
  rules: [REDACT-2]
  graph: &mint {nodes: {a: &minting {outputs: {key: {type: string, redact: true}}}}}
  script: &minted {agents: {a: [{outputs: {key: hunter2}}]}}
  want: *hidden

- name: later-node-gets-the-real-output
  rules: [REDACT-4]
  graph: {nodes: {a: *minting, b: {depends_on: [a], inputs: {key: {from: nodes.a.outputs.key, redact: true}}}}}
  script: *minted
  want: {agents: {b: [{inputs: {key: hunter2}}]}}

- name: criteria-see-the-real-output
  rules: [REDACT-4, CRIT-13]
  graph: {nodes: {a: {outputs: {key: {type: string, redact: true}}, success: {criteria: [{expr: self.outputs.key == "hunter2"}]}}}}
  script: *minted
  want: {status: succeeded}

- name: output-is-not-recorded-as-another-input
  rules: [REDACT-2]
  graph: {nodes: {a: *minting, b: {depends_on: [a], inputs: {key: nodes.a.outputs.key}}}}
  script: *minted
  want: *hidden

- name: output-is-not-recorded-as-a-graph-output
  rules: [REDACT-2]
  graph: *mint
  with: {outputs: {key: nodes.a.outputs.key}}
  script: *minted
  want: *hidden

- name: output-of-the-wrong-type-is-not-quoted
  rules: [REDACT-2, DATA-2]
  graph: &counted {nodes: {a: {outputs: {key: {type: integer, redact: true}}}}}
  script: *minted
  want: {codes: {$has: [RT031]}, record: *clean}

- name: output-outside-its-schema-is-not-quoted
  rules: [REDACT-2, DATA-3]
  graph: {nodes: {a: {outputs: {key: {type: string, redact: true, schema: {enum: [x]}}}}}}
  script: *minted
  want: {codes: {$has: [RT032]}, record: *clean}

- name: value-from-a-person-is-not-recorded
  rules: [REDACT-2, GATE-7]
  graph: {nodes: {g: {outputs: {key: {type: string, redact: true}}, gate: {mode: input, collect: {key: string}}}}}
  script: {humans: {g: [{outcome: provided, values: {key: hunter2}}]}}
  want: *hidden

- name: secret-is-not-recorded-as-evidence
  rules: [REDACT-3]
  graph:
    secrets: &token [{name: token}]
    nodes: {a: {requirements: {secrets: [token], permissions: ["shell:exec:*"]}, success: {criteria: [{run: "sh -c 'echo $token'"}]}}}
  script: &secret {secrets: {token: hunter2}}
  want: *hidden

- name: secret-that-an-agent-repeats-is-not-recorded
  rules: [REDACT-3]
  graph: &leaky
    secrets: *token
    nodes: {a: {requirements: {secrets: [token]}, outputs: {said: text}}, b: {depends_on: [a], inputs: {said: nodes.a.outputs.said}}}
  script: &leak {secrets: {token: hunter2}, agents: {a: [{outputs: {said: I used hunter2 to log in}}]}}
  want: *hidden

- name: secret-does-not-reach-the-next-model
  rules: [REDACT-9]
  graph: *leaky
  script: *leak
  want: {agents: {b: [{inputs: {said: "I used [redacted] to log in"}, prompt: {$lacks: [hunter2]}}]}}

- name: secret-does-not-reach-a-retry
  rules: [REDACT-9]
  graph:
    secrets: *token
    nodes: {a: {requirements: {secrets: [token]}, success: {criteria: [{run: echo "bad key $token"; false}]}, failure: {retry: {max_attempts: 2, backoff: none}}}}
  script: *secret
  want: {agents: {a: [{prompt: {$lacks: [hunter2]}}, {prompt: {$has: ["bad key [redacted]"], $lacks: [hunter2]}}]}}

- name: hidden-inside-other-text
  rules: [REDACT-6]
  graph: {nodes: {a: *minting, b: {depends_on: [a], inputs: {line: {template: "key=${{ nodes.a.outputs.key }};"}}, outputs: {echo: text}}}}
  script: {agents: {a: [{outputs: {key: hunter2}}], b: [{outputs: {echo: got hunter2 twice hunter2}}]}}
  want: {entries: {b: {inputs: {line: "key=[redacted];"}, outputs: {echo: "got [redacted] twice [redacted]"}}}, agents: {b: [{inputs: {line: key=hunter2;}}]}}

- name: hidden-in-params-and-context-before-its-node-runs
  rules: [REDACT-6]
  params: {key: hunter2}
  graph:
    params: {key: string}
    context: {pin: 90210417, site: north}
    nodes: {g: {gate: {mode: approve}}, a: {depends_on: [g], inputs: {key: {redact: true}, pin: {from: context.pin, redact: true}}}}
  want: {status: awaiting_human, record: {params: {key: "[redacted]"}, context: {pin: "[redacted]", site: north}}}

- name: hidden-in-the-output-that-it-came-from
  rules: [REDACT-6]
  graph: {nodes: {a: {outputs: {key: string}}, b: {depends_on: [a], inputs: {key: {from: nodes.a.outputs.key, redact: true}}}}}
  script: *minted
  want: *hidden

- name: hidden-when-it-came-from-the-environment
  rules: [REDACT-6]
  env: {PASSWORD: hunter2}
  graph: {nodes: {a: {requirements: {environment: [PASSWORD]}, inputs: {key: {from: env.PASSWORD, redact: true}}, success: {criteria: [{run: echo "saw $PASSWORD"}]}}}}
  want: {record: *clean, entries: {a: {attempts: [{success: {results: [{evidence: {$has: ["saw [redacted]"]}}]}}]}}}

- name: hidden-in-a-note
  rules: [REDACT-6]
  graph: &shown {nodes: {a: *minting, g: {depends_on: [a], gate: {mode: approve, prompt: "Use ${{ nodes.a.outputs.key }} now", present: [nodes.a.outputs.key]}}}}
  script: &noted {agents: {a: [{outputs: {key: hunter2}}]}, humans: {g: [{outcome: rejected, note: hunter2 is weak}]}}
  want: {record: *clean, entries: {g: {human_events: [{note: "[redacted] is weak"}]}}}

- name: hidden-in-a-child-record
  rules: [REDACT-6]
  graph: {nodes: {a: *minting, s: {depends_on: [a], subgraph: {params: {p: nodes.a.outputs.key}, inline: {params: {p: string}, nodes: {w: {inputs: {p: {}}}}}}}}}
  script: *minted
  want: {children: [*clean], entries: {s.w: {inputs: {p: "[redacted]"}}}}

- name: hidden-in-the-parent-record
  rules: [REDACT-6]
  graph: {nodes: {m: {map: {over: "[1]", as: it, max_items: 1, collect: {keys: nodes.a.outputs.key}, body: {nodes: {a: *minting}}}}}}
  script: *minted
  want: {entries: {m: {outputs: {keys: ["[redacted]"]}}}}

- name: hidden-for-every-attempt
  rules: [REDACT-6]
  graph: &unlucky
    nodes:
      a:
        outputs: {key: {type: string, redact: true}}
        success: {criteria: [{expr: self.outputs.key == "x"}]}
        failure: {retry: {max_attempts: 2, backoff: none}, escalation: {to: human, include: [outputs, failed_criteria]}}
  script: &two-keys {agents: {a: [{outputs: {key: first-hunter2}}, {outputs: {key: second-hunter2}}]}}
  want: {calls: [a, a], record: *clean}

- name: hidden-in-a-question
  rules: [REDACT-7]
  graph: *shown
  script: *noted
  want: {questions: {g: [{$has: ["Use [redacted] now"], $lacks: [hunter2]}]}}

- name: hidden-at-a-checkpoint
  rules: [REDACT-7]
  graph: *login
  with: {defaults: {human: [{at: before_start, mode: review}]}}
  script: {humans: {a: [{outcome: approved}]}}
  want: {questions: {a: [{$has: [deploy-bot], $lacks: [hunter2]}]}, agents: {a: [{inputs: {key: hunter2}}]}}

- name: hidden-in-an-escalation
  rules: [REDACT-7, FAIL-6]
  graph: *unlucky
  script: *two-keys
  want: {notices: {a: [{$has: ["[redacted]"], $lacks: [hunter2]}]}}

- name: parts-of-an-object-are-hidden
  rules: [REDACT-8]
  graph:
    nodes:
      a: {outputs: {login: {type: object, redact: true}}}
      b: {depends_on: [a], inputs: {word: nodes.a.outputs.login.word, pins: nodes.a.outputs.login.pins, other: {value: 4712}}}
  script: {agents: {a: [{outputs: {login: {word: hunter2, pins: [4711]}}}]}}
  want: {entries: {a: {outputs: {login: "[redacted]"}}, b: {inputs: {word: "[redacted]", pins: ["[redacted]"], other: 4712}}}}

- name: hidden-as-the-key-of-an-object
  rules: [REDACT-6]
  graph: &echoed {nodes: {a: *minting, b: {depends_on: [a], outputs: {echo: any}}}}
  script: {agents: {a: [{outputs: {key: hunter2}}], b: [{outputs: {echo: {hunter2: valid}}}]}}
  want: *hidden

- name: hidden-when-quoted-as-json
  rules: [REDACT-8]
  graph: {nodes: {a: *minting, b: {depends_on: [a], inputs: {list: {template: "${{ [nodes.a.outputs.key] }}"}}}}}
  script: {agents: {a: [{outputs: {key: "hunter2\n\"é\""}}]}}
  want: {entries: {b: {inputs: {list: '["[redacted]"]'}}}}

- name: hidden-when-trimmed
  rules: [REDACT-8]
  graph: *echoed
  script: {agents: {a: [{outputs: {key: "hunter2\n"}}], b: [{outputs: {echo: is hunter2.}}]}}
  want: {entries: {b: {outputs: {echo: "is [redacted]."}}}}

- name: longer-of-two-values-is-hidden-whole
  rules: [REDACT-8]
  graph: {nodes: {a: {inputs: {short: {value: hunter2, redact: true}, long: {value: hunter2-extra, redact: true}}, outputs: {echo: text}}}}
  script: {agents: {a: [{outputs: {echo: is hunter2-extra.}}]}}
  want: {entries: {a: {outputs: {echo: "is [redacted]."}}}}

- name: hidden-when-a-message-cuts-it-short
  rules: [REDACT-8]
  graph: *counted
  script: {agents: {a: [{outputs: {key: hunter2-0123456789-0123456789-0123456789-0123456789-0123456789-0123456789-0123456789-0123456789-0123456789-0123456789}}]}}
  want: {codes: {$has: [RT031]}, record: *clean}

- name: hidden-when-a-pattern-matches-part-of-it
  rules: [REDACT-8]
  graph: {nodes: {a: {outputs: {key: {type: string, redact: true}}, success: {criteria: [{output: key, pattern: '^\w+'}]}}}}
  script: {agents: {a: [{outputs: {key: hunter2-and-more}}]}}
  want: *hidden

- name: hidden-where-evidence-is-cut
  rules: [REDACT-8]
  graph:
    secrets: *token
    nodes: {a: {requirements: {secrets: [token]}, success: {criteria: [{run: 'i=0; while [ $i -lt 900 ]; do echo $token; i=$((i+1)); done'}]}}}
  script: {secrets: {token: hunter2-hunter2-hunter2-hunter2-hunter2-hunter2-hunter2-hunter2-hunter2-end}}
  want: *hidden

- name: two-bytes-are-hidden-only-alone
  rules: [REDACT-8]
  graph: *echoed
  script: {agents: {a: [{outputs: {key: ab}}], b: [{outputs: {echo: [ab, table]}}]}}
  want: {entries: {b: {outputs: {echo: ["[redacted]", table]}}}}

- name: three-bytes-are-hidden-anywhere
  rules: [REDACT-8]
  graph: *echoed
  script: {agents: {a: [{outputs: {key: abl}}], b: [{outputs: {echo: table}}]}}
  want: {entries: {b: {outputs: {echo: "t[redacted]e"}}}}

- name: marked-boolean-is-hidden
  rules: [REDACT-6]
  graph: {nodes: {a: {inputs: {admin: {value: true, redact: true}}, outputs: {found: {type: boolean, redact: true}}}}}
  script: {agents: {a: [{outputs: {found: false}}]}}
  want: {entries: {a: {inputs: {admin: "[redacted]"}, outputs: {found: "[redacted]"}}}}

- name: value-survives-a-resume-and-stays-hidden
  rules: [REDACT-10]
  graph: {nodes: {a: *minting, g: {depends_on: [a], gate: {mode: approve}}, b: {depends_on: [g], inputs: {key: nodes.a.outputs.key}}}}
  script: *minted
  want: {status: awaiting_human}
  then: [{script: {humans: &approve {g: [{outcome: approved}]}}, want: {agents: {b: [{inputs: {key: hunter2}}]}, record: *clean}}]

- name: secret-is-supplied-anew-at-a-resume
  rules: [REDACT-10]
  graph:
    secrets: *token
    nodes: {g: {gate: {mode: approve}}, a: {depends_on: [g], requirements: {secrets: [token]}, success: {criteria: [{run: echo "$token"; test "$token" != first-key}]}}}
  script: {secrets: {token: first-key}}
  want: {status: awaiting_human}
  then: [{script: {secrets: {token: hunter2}, humans: *approve}, want: *hidden}]

- name: hidden-in-a-param-that-a-body-will-read
  rules: [REDACT-6]
  params: {key: hunter2}
  graph:
    params: {key: string}
    nodes:
      g: {gate: {mode: approve}}
      a: {depends_on: [g], loop: {mode: repeat, max_iterations: 1, body: {nodes: {b: {inputs: {key: {from: params.key, redact: true}}}}}}}
  want: {status: awaiting_human, record: {params: {key: "[redacted]"}}}
