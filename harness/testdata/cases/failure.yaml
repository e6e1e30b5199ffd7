- name: there is one attempt by default
  graph: {nodes: {a: {}}}
  script: &flaky {agents: {a: &always [{fail: transient}], b: *always, c: *always, d: *always}}
  want: {status: failed, nodes: {a: {tries: [transient], class: transient}}}

- name: the classes that are retried by default
  graph:
    defaults: {failure: {retry: {max_attempts: 9}}}
    nodes: {a: {success: {criteria: [{expr: "false"}]}}, b: {outputs: {n: integer}}, c: {}}
  script: {agents: {a: [{fail: transient}, {fail: tool_error}, {}, {fail: model_error}], c: [{fail: timeout}]}}
  want: {nodes: {a: {tries: [transient, tool_error, criteria_failed, model_error]}, b: {tries: [output_missing]}, c: {tries: [timeout]}}}

- name: retry_on replaces the default classes
  graph: {nodes: {a: {failure: {retry: {max_attempts: 9, retry_on: [model_error]}}}, b: {failure: {retry: {max_attempts: 3, retry_on: [any]}}}, c: {failure: {retry: {max_attempts: 3, retry_on: []}}}}}
  script: {agents: {a: [{fail: model_error}, {fail: transient}], b: [{fail: permission_denied}, {fail: budget_exceeded}, {}], c: *always}}
  want: {nodes: {a: {tries: [model_error, transient]}, b: {status: succeeded}, c: {tries: [transient]}}}

- name: the delays of each backoff
  graph:
    constraints: {max_parallel_nodes: 4}
    nodes:
      a: {failure: {retry: {max_attempts: 3, backoff: none}}}
      b: {failure: {retry: {max_attempts: 3, backoff: fixed, initial_delay_seconds: 3, jitter: false}}}
      c: {failure: {retry: {max_attempts: 5, backoff: linear, initial_delay_seconds: 3, max_delay_seconds: 10, jitter: false}}}
      d: {failure: {retry: {max_attempts: 8, jitter: false}}}
  script: *flaky
  want: {nodes: {a: {starts: [0, 0, 0]}, b: {starts: [0, 3, 6]}, c: {starts: [0, 3, 9, 18, 28]}, d: {starts: [0, 2, 6, 14, 30, 62, 122, 182]}}}

- name: jitter draws from zero to the delay
  graph: {nodes: {a: {failure: {retry: {max_attempts: 11, backoff: fixed, initial_delay_seconds: 1}}}}}
  script: *flaky
  want: {times: {a: [0, '~^\d(\.\d+)?$']}}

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

- name: a retry inherits no outputs
  graph: {nodes: {a: {outputs: {n: {required: false}}, success: {criteria: [{expr: self.attempt == 2}]}, failure: {retry: {max_attempts: 2}}}}}
  script: {agents: {a: [{outputs: {n: 1}}, {}]}}
  want: {status: succeeded, nodes: {a: {outputs: {}}}}

- name: on_exhausted skip absorbs the failure, and the skip spreads
  graph: {nodes: {a: {failure: {on_exhausted: skip}}, next: {depends_on: [a]}, rescue: {}}, edges: [{from: a, to: rescue, kind: on_failure}]}
  script: *flaky
  want: {status: succeeded, states: {a: skipped, next: skipped, rescue: skipped}}

- name: succeed_degraded keeps what outputs there are, with RT042
  graph: {nodes: {a: {outputs: {n: integer, m: integer}, failure: {on_exhausted: succeed_degraded}}, next: {depends_on: [a], inputs: {n: nodes.a.outputs.n}}}}
  script: {agents: {a: [{outputs: {n: 1}}]}}
  want: {status: partial, states: {a: succeeded, next: succeeded}, codes: ~RT042, nodes: {next: {inputs: {n: 1}}}}

- name: succeed_degraded hands on no ill-typed output
  graph: {nodes: {a: {outputs: {n: integer}, failure: {on_exhausted: succeed_degraded}}}}
  script: {agents: {a: [{outputs: {n: text}}]}}
  want: {status: partial, nodes: {a: {outputs: {}}}}

- name: a degraded node in a body holds the run to partial
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 1, body: {nodes: {a: {failure: {on_exhausted: succeed_degraded}}}}}}}}
  script: *flaky
  want: {status: partial, record: {diagnostics: [{code: RT042, severity: warning, node_id: a, x-agsrun-scope-path: "l[0].a"}]}}

- name: an alternate runs with its own inputs, and gives its outputs by name
  graph: &alternate
    nodes:
      a: {outputs: {n: integer}, failure: {retry: {max_attempts: 2}, fallback: [{strategy: alternate_node, node: spare}, {strategy: skip}]}}
      next: {depends_on: [a], inputs: {n: nodes.a.outputs.n}}
      spare: {inputs: {tries: nodes.a.attempts}, outputs: {n: any, more: {required: false}}}
  script: {agents: {a: *always, spare: [{outputs: {n: 5, more: 1}}]}}
  want:
    status: succeeded
    calls: [a, a, spare, next]
    nodes: {a: {fallback_used: ~alternate_node, outputs: {n: 5, more: null}}, spare: {inputs: {tries: 2}}, next: {inputs: {n: 5}}}

- name: an alternate that is never called is skipped
  graph: *alternate
  script: {agents: {a: [{outputs: {n: 1}}]}}
  want: {status: succeeded, states: {spare: skipped}}

- name: an alternate that fails passes to the next step, and does not fail the run
  graph: *alternate
  script: {agents: {a: [{fail: model_error}]}}
  want: {status: succeeded, calls: [a, spare], states: {a: skipped, spare: failed}}

- name: an alternate's outputs must fit the owner's types
  graph: *alternate
  script: {agents: {a: *always, spare: [{outputs: {n: text}}]}}
  want: {states: {a: skipped}}

- name: an alternate may share its owner's group
  graph:
    defaults: {constraints: {concurrency_group: db}}
    nodes: {a: {failure: {fallback: [{strategy: alternate_node, node: spare}]}}, spare: {}}
  script: *flaky
  want: {status: succeeded}

- name: an alternate of two owners runs once
  graph: {nodes: {a: &spared {failure: {fallback: [{strategy: alternate_node, node: spare}]}}, b: *spared, spare: {}}}
  script: *flaky
  want: {status: succeeded, nodes: {spare: {tries: [succeeded]}}}

- name: alternates that call each other end
  graph: {entrypoints: [a], nodes: {a: {failure: {fallback: [{strategy: alternate_node, node: b}]}}, b: {failure: {fallback: [{strategy: alternate_node, node: a}]}}}}
  script: *flaky
  want: {status: failed, calls: [a, b]}

- name: an alternate runs outside joins, so its own edges start nothing
  graph: {nodes: {a: *spared, spare: {}, tidy: {depends_on: [spare]}}}
  script: *flaky
  want: {status: succeeded, states: {spare: succeeded, tidy: skipped}}

- name: a target that edges also reach runs by those edges
  graph: {nodes: {a: *spared, spare: {depends_on: [a]}}}
  want: {status: succeeded, calls: [a, spare]}

- name: a target that edges also reach can be called first
  graph: {nodes: {a: *spared, spare: {depends_on: [a]}}}
  script: *flaky
  want: {status: succeeded, calls: [a, spare]}

- name: a step whose guard is false is passed over
  graph:
    nodes: {a: {failure: {fallback: [{strategy: human_takeover, when: nodes.a.attempts > 1}, {strategy: skip, when: nodes.a.attempts == 1}], escalation: {to: human}}}}
  script: *flaky
  want: {status: succeeded, nodes: {a: {status: skipped, fallback_used: ~skip, escalated: null}}}

- name: degrade_outputs needs the listed outputs, and is no degradation of the run
  graph: &degrade {nodes: {a: {outputs: {n: integer, m: integer}, failure: {fallback: [{strategy: degrade_outputs, outputs: [n]}]}}}}
  script: {agents: {a: [{outputs: {n: 1}}]}}
  want: {status: succeeded, nodes: {a: {outputs: {n: 1}, fallback_used: ~degrade_outputs}}}

- name: degrade_outputs fails without the listed outputs
  graph: *degrade
  script: {agents: {a: [{outputs: {m: 1}}]}}
  want: {status: failed, nodes: {a: {fallback_used: null}}}

- name: relax_criteria reuses the results taken
  graph:
    nodes:
      a: {success: &two {criteria: [{run: echo ran >> $F; false}, {expr: "false"}]}, requirements: {environment: [F]}, failure: {fallback: [{strategy: relax_criteria, criteria: [c1, c2]}]}}
      b: {success: {criteria: [{expr: "false"}, {expr: "false"}]}, failure: {fallback: [{strategy: relax_criteria, criteria: [c1]}]}}
      c: {success: {criteria: [{expr: "true"}]}, failure: {fallback: [{strategy: relax_criteria, criteria: [c1]}]}}
  env: {F: log}
  script: {agents: {c: *always}}
  want: {states: {a: succeeded, b: failed, c: failed}, files: {log: "ran\n"}}

- name: relax_criteria gives the same verdict under cheapest_first
  graph:
    nodes:
      a: &relaxed {success: {evaluation_order: cheapest_first, criteria: [{expr: "false"}, {rubric: Good}]}, failure: {fallback: [{strategy: relax_criteria, criteria: [c1]}]}}
      b: *relaxed
  script: {judges: {a/c2: [1], b/c2: [0]}}
  want: {states: {a: succeeded, b: failed}}

- name: human_takeover supplies the outputs
  graph: &takeover {nodes: {a: {outputs: {n: integer}, failure: {fallback: [{strategy: human_takeover}, {strategy: skip}]}}}}
  want: {status: awaiting_human, questions: [{stage: human_takeover, fields: [{name: n, type: integer, required: true}]}]}
  then:
    - {answers: [{path: a}], want: {refused: ~n, status: awaiting_human}}
    - {answers: [{path: a, values: {n: 4}}], want: {status: succeeded, nodes: {a: {outputs: {n: 4}, fallback_used: ~human_takeover}}}}

- name: a takeover that is declined passes to the next step
  graph: *takeover
  script: {humans: {a: [{outcome: rejected}]}}
  want: {states: {a: skipped}}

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

- name: escalation to a node runs it, and absorbs nothing
  graph:
    nodes:
      a: {outputs: {n: integer}, success: {criteria: [{expr: "false"}]}, failure: {escalation: {to: node, node: page}}}
      page: {inputs: {n: nodes.a.outputs.n}}
  script: {agents: {a: [{outputs: {n: 2}}]}}
  want: {status: failed, nodes: {a: {status: failed, escalated: true}, page: {status: succeeded, inputs: {n: 2}}}}

- name: a failed escalation node does not fail the run
  graph: {nodes: {a: {failure: {escalation: {to: node, node: b}, on_exhausted: skip}}, b: {}}}
  script: *flaky
  want: {status: succeeded, states: {a: skipped, b: failed}}

- name: on_exhausted escalate waits for a person, who supplies what is missing
  graph: &escalate {nodes: {a: {outputs: {n: integer, m: integer}, failure: {escalation: {to: human, roles: [lead]}, on_exhausted: escalate}}}}
  script: {agents: {a: [{outputs: {n: 1}}]}}
  want: {status: awaiting_human, questions: [{stage: escalation, roles: [lead]}]}
  then: [{answers: [{path: a, values: {m: 2}}], want: {status: succeeded, nodes: {a: {outputs: {n: 1, m: 2}, escalated: true}}}}]

- name: on_exhausted escalate fails a node that the person rejects
  graph: *escalate
  script: {humans: {a: [{outcome: rejected}]}}
  want: {status: failed, states: {a: failed}}

- name: timeout_action
  graph:
    nodes:
      a: {failure: {timeout_action: fail, fallback: [{strategy: skip}]}}
      b: {failure: {timeout_action: retry, retry: {max_attempts: 2, retry_on: [transient]}}}
      c: {failure: {timeout_action: escalate, retry: &any {max_attempts: 2, retry_on: [any]}, fallback: [{strategy: skip}], escalation: {to: human}}}
      d: {failure: {timeout_action: partial, retry: *any}}
  script: {agents: {a: &late [{fail: timeout}], b: *late, c: *late, d: *late}}
  want:
    codes: [RT042]
    nodes: {a: {status: skipped}, b: {tries: [timeout, timeout]}, c: {status: failed, tries: [timeout], escalated: true}, d: {status: succeeded, tries: [timeout]}}

- name: timeout_action concerns timeouts only
  graph: {nodes: {a: {failure: {timeout_action: partial}}}}
  script: *flaky
  want: {status: failed}

- name: a node that is out of time still has its fallback
  graph: {nodes: {a: {constraints: {max_wall_clock_seconds: 2}, failure: {timeout_action: retry, retry: *any, fallback: [{strategy: alternate_node, node: spare}]}}, spare: {}}}
  script: {agents: {a: [{seconds: 9}], spare: [{seconds: 5}]}}
  want: {status: succeeded, nodes: {a: {tries: [timeout]}}, times: {spare: [2, 7]}}

- name: a missing input goes to fallback without retry
  graph: {nodes: {a: {inputs: {x: "null"}, failure: {retry: {max_attempts: 3, retry_on: [any]}, fallback: [{strategy: skip}]}}}}
  want: {status: succeeded, calls: [], states: {a: skipped}}

- name: an alternate that cannot be served fails the run before anything is spent
  graph: {nodes: {a: {failure: {fallback: [{strategy: alternate_node, node: spare}]}}, spare: {requirements: {tools: [telescope]}}}}
  want: {status: failed, calls: [], codes: [RT012]}

- name: a failed alternate does not halt the run
  graph: {policy: {on_node_failure: halt}, nodes: {a: {failure: {fallback: [{strategy: alternate_node, node: spare}, {strategy: skip}]}}, spare: {}, b: {}}}
  script: {agents: {a: [{fail: model_error}], spare: [{fail: model_error}]}}
  want: {status: succeeded, states: {b: succeeded}}
