- name: the delays of each backoff
  graph:
    constraints: {max_parallel_nodes: 4}
    nodes:
      a: {failure: {retry: {max_attempts: 3, backoff: none}}}
      b: {failure: {retry: {max_attempts: 3, backoff: fixed, initial_delay_seconds: 3, jitter: false}}}
      c: {failure: {retry: {max_attempts: 5, backoff: linear, initial_delay_seconds: 3, max_delay_seconds: 10, jitter: false}}}
      d: {failure: {retry: {max_attempts: 8, jitter: false}}}
  script: &flaky {agents: {a: &always [{fail: transient}], b: *always, c: *always, d: *always}}
  want: {nodes: {a: {starts: [0, 0, 0]}, b: {starts: [0, 3, 6]}, c: {starts: [0, 3, 9, 18, 28]}, d: {starts: [0, 2, 6, 14, 30, 62, 122, 182]}}}

- name: a long run of doublings stays at the cap
  graph: {nodes: {a: {failure: {retry: {max_attempts: 70, max_delay_seconds: 1, jitter: false}}}}}
  script: *flaky
  want: {times: {a: [0, 69]}}

- name: feedback
  graph:
    nodes:
      a: {success: &words {criteria: [{run: "expr 40 + 2; false", description: Sums add up.}, {expr: "true", description: All is well.}]}, failure: {retry: {max_attempts: 2}}}
      b: {success: *words, failure: {retry: {max_attempts: 2, feedback: none}}}
      c: {success: *words, failure: {retry: {max_attempts: 2, feedback: failure_summary}}}
      d: {success: *words, failure: {retry: {max_attempts: 2, feedback: full_transcript}}}
  want:
    prompts: {a: ["!~42", ~Sums add up.*42], b: ["!~42", "!~42"], d: ["!~transcript of", ~transcript of attempt 1]}
    nodes:
      a: {attempts: [{x-agsrun-feedback: null}, {x-agsrun-feedback: "!~All is well"}]}
      b: {attempts: [{attempt: 1}, {x-agsrun-feedback: null}]}
      c: {attempts: [{attempt: 1}, {x-agsrun-feedback: ~.}]}

- name: a degraded node in a body holds the run to partial
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 1, body: {nodes: {a: {failure: {on_exhausted: succeed_degraded}}}}}}}}
  script: *flaky
  want: {status: partial, record: {diagnostics: [{code: RT042, severity: warning, node_id: a, x-agsrun-scope-path: "l[0].a"}]}}

- name: human_takeover supplies the outputs
  graph: {nodes: {a: {outputs: {n: integer}, failure: {fallback: [{strategy: human_takeover}, {strategy: skip}]}}}}
  want: {status: awaiting_human, questions: [{stage: human_takeover, fields: [{name: n, type: integer, required: true}]}]}
  then:
    - {answers: [{path: a}], want: {refused: ~n, status: awaiting_human}}
    - {answers: [{path: a, values: {n: 4}}], want: {status: succeeded, nodes: {a: {outputs: {n: 4}, fallback_used: ~human_takeover}}}}

- name: escalation notifies once, then on_exhausted applies
  graph:
    nodes:
      a:
        inputs: {x: {value: the input}}
        success: {criteria: [{expr: "false", description: It balances.}]}
        failure: {retry: {max_attempts: 2}, escalation: {to: human, roles: [lead], channel: pager, message: "${{ nodes.a.attempts }} tries"}, on_exhausted: skip}
  want: {status: succeeded, nodes: {a: {status: skipped, escalated: true}}, sent: [{stage: escalation, prompt: 2 tries, roles: [lead], channel: pager, shown: ~It balances}]}
  then: [{want: {sent: [{shown: "!~the input"}]}}]

- name: include says what is sent along
  graph:
    nodes:
      a:
        inputs: {x: {value: the input}}
        outputs: {t: text}
        success: {criteria: [{expr: "false", description: It balances.}]}
        failure: {escalation: {to: supervisor, include: [inputs, outputs, transcript]}}
      b: {failure: {escalation: {to: external}}}
  script: {agents: {a: [{outputs: {t: the output}}], b: *always}}
  want: {status: failed, sent: ~the input.*the output.*transcript of attempt 1, nodes: {b: {escalated: true}}}

- name: on_exhausted escalate waits for a person, who supplies what is missing
  graph: {nodes: {a: {outputs: {n: integer, m: integer}, failure: {escalation: {to: human, roles: [lead]}, on_exhausted: escalate}}}}
  script: {agents: {a: [{outputs: {n: 1}}]}}
  want: {status: awaiting_human, questions: [{stage: escalation, roles: [lead]}]}
  then: [{answers: [{path: a, values: {m: 2}}], want: {status: succeeded, nodes: {a: {outputs: {n: 1, m: 2}, escalated: true}}}}]

- name: a node that is out of time still has its fallback
  graph: {nodes: {a: {constraints: {max_wall_clock_seconds: 2}, failure: {timeout_action: retry, retry: {max_attempts: 2, retry_on: [any]}, fallback: [{strategy: alternate_node, node: spare}]}}, spare: {}}}
  script: {agents: {a: [{seconds: 9}], spare: [{seconds: 5}]}}
  want: {status: succeeded, nodes: {a: {tries: [timeout]}}, times: {spare: [2, 7]}}
