- name: one-attempt-by-default
  rules: [RETRY-1]
  graph: {nodes: {a: {failure: {retry: {backoff: none}}}}}
  script: &always {agents: {a: [{fail: transient}]}}
  want: &once {calls: [a], states: {a: failed}}

- name: max-attempts-counts-the-first
  rules: [RETRY-1]
  graph: &three {nodes: {a: {failure: &thrice {retry: {max_attempts: 3, backoff: none}}}}}
  script: *always
  want: {calls: [a, a, a], states: {a: failed}}

- name: last-attempt-can-succeed
  rules: [RETRY-1, STATUS-2]
  graph: *three
  script: {agents: {a: [{fail: transient}, {fail: transient}, {}]}}
  want: {status: succeeded, calls: [a, a, a]}

- name: success-ends-the-attempts
  rules: [RETRY-1, RETRY-3]
  graph: *three
  script: {agents: {a: [{fail: transient}, {}]}}
  want: &recovered {calls: [a, a], states: {a: succeeded}}

- name: each-node-has-its-own-attempts
  rules: [RETRY-1]
  graph: {nodes: {a: {failure: *thrice}, b: {depends_on: [a], failure: *thrice}}}
  script: {agents: {a: &third [{fail: transient}, {fail: transient}, {}], b: *third}}
  want: {status: succeeded, calls: [a, a, a, b, b, b]}

- {name: tool-error-is-retried-by-default, rules: [RETRY-3], graph: *three, script: {agents: {a: [{fail: tool_error}, {}]}}, want: *recovered}
- {name: model-error-is-not-retried-by-default, rules: [RETRY-3], graph: *three, script: {agents: {a: [{fail: model_error}]}}, want: *once}
- {name: timeout-is-not-retried-by-default, rules: [RETRY-3], graph: *three, script: {agents: {a: [{fail: timeout}]}}, want: *once}
- {name: budget-exceeded-is-not-retried-by-default, rules: [RETRY-3], graph: *three, script: {agents: {a: [{fail: budget_exceeded}]}}, want: *once}

- name: permission-denied-is-not-retried-by-default
  rules: [RETRY-3]
  graph: *three
  script: {agents: {a: [{fail: permission_denied}]}}
  want: {calls: [a], states: {a: {$any_of: [failed, blocked]}}}

- name: failed-criteria-are-retried-by-default
  rules: [RETRY-3, RETRY-4]
  graph: &checked {nodes: {a: {outputs: &word {word: string}, success: &filled {criteria: [{output: word}]}, failure: *thrice}}}
  script: &blank {agents: {a: [{outputs: {word: ""}}, &good {outputs: {word: box}}]}}
  want: *recovered

- {name: missing-output-is-not-retried-by-default, rules: [RETRY-3, RETRY-4], graph: *checked, script: &missing {agents: {a: [{}, *good]}}, want: *once}
- {name: ill-typed-output-is-not-retried-by-default, rules: [RETRY-3, RETRY-4], graph: *checked, script: &illTyped {agents: {a: [{outputs: {word: 7}}, *good]}}, want: *once}

- name: retry-on-output-missing
  rules: [RETRY-2, RETRY-4]
  graph: {nodes: {a: {outputs: *word, success: *filled, failure: {retry: {max_attempts: 3, backoff: none, retry_on: [output_missing]}}}}}
  script: *missing
  want: *recovered

- name: retry-on-validation-error
  rules: [RETRY-2, RETRY-4]
  graph: &onMisfit {nodes: {a: {outputs: *word, success: *filled, failure: {retry: {max_attempts: 3, backoff: none, retry_on: [validation_error]}}}}}
  script: *illTyped
  want: *recovered

- {name: retry-on-replaces-the-default-classes, rules: [RETRY-2], graph: *onMisfit, script: *blank, want: *once}

- name: each-attempt-is-judged-by-its-own-class
  rules: [RETRY-2]
  graph: {nodes: {a: {failure: {retry: {max_attempts: 5, backoff: none, retry_on: [model_error, tool_error]}}}}}
  script: {agents: {a: [{fail: model_error}, {fail: tool_error}, {fail: transient}, {}]}}
  want: {calls: [a, a, a], states: {a: failed}}

- name: any-retries-every-class
  rules: [RETRY-2]
  graph: &onAny {nodes: {a: {outputs: *word, success: *filled, failure: {retry: {max_attempts: 5, backoff: none, retry_on: [any]}}}}}
  script: {agents: {a: [{fail: model_error}, {}, {outputs: {word: 7}}, {fail: transient}, *good]}}
  want: {status: succeeded, calls: [a, a, a, a, a]}

- name: any-retries-denials-limits-and-timeouts
  rules: [RETRY-2, FAIL-12]
  graph: *onAny
  script: {agents: {a: [{fail: permission_denied}, {fail: budget_exceeded}, {fail: timeout}, *good]}}
  want: {status: succeeded, calls: [a, a, a, a]}

- {name: empty-retry-on, rules: [RETRY-13], graph: {nodes: {a: {failure: {retry: {max_attempts: 3, backoff: none, retry_on: []}}}}}, script: *always, want: *once}

- name: missing-input-is-not-retried
  rules: [RETRY-12]
  graph: {nodes: {a: {inputs: {absent: {}}, failure: {retry: {max_attempts: 3, backoff: none, retry_on: [any]}, on_exhausted: skip}}}}
  want: {status: succeeded, calls: [], codes: [RT033], states: {a: skipped}}

- name: retry-gets-the-same-brief
  rules: [RETRY-6]
  graph: {nodes: {a: {description: Count the swans., intelligence: {tier: frontier}, inputs: {lake: {value: north}}, failure: *thrice}}}
  script: {agents: {a: [{fail: transient}, {}]}}
  want: {agents: {a: [&brief {tier: frontier, inputs: {lake: north}, prompt: {$has: [Count the swans.]}}, *brief]}}

- name: dependent-gets-the-last-attempts-outputs
  rules: [RETRY-8]
  graph: {nodes: {a: {outputs: {word: string}, success: {criteria: [{output: word}]}, failure: *thrice}, b: {depends_on: [a], inputs: {word: nodes.a.outputs.word}}}}
  script: *blank
  want: {calls: [a, a, b], agents: {b: [{inputs: {word: box}}]}}

- name: failed-attempt-opens-no-on-failure-edge
  rules: [RETRY-8, EDGE-5]
  graph: {nodes: {a: {failure: *thrice}, rescue: {}}, edges: [{from: a, to: rescue, kind: on_failure}]}
  script: {agents: {a: *third}}
  want: {status: succeeded, states: {rescue: skipped}}

- name: retry-inherits-no-outputs
  rules: [RETRY-11]
  graph: {nodes: {a: {outputs: {word: string, extra: {required: false}}, success: {criteria: [{output: word}]}, failure: *thrice}}}
  script: {agents: {a: [{outputs: {word: "", extra: 1}}, *good]}}
  want: {nodes: {a: {status: succeeded, outputs: {word: box, extra: null}}}}

# The evidence is the result of a sum, so that it cannot reach a prompt as part of the command's text.

- name: feedback-holds-each-failed-criterion-and-its-evidence
  rules: [RETRY-7]
  graph: &sums
    nodes:
      a:
        requirements: &shell {permissions: ["shell:exec:*"]}
        failure: {retry: {max_attempts: 2, backoff: none}}
        success: &summed
          criteria:
            - {run: expr 700000 + 1234, expect_exit_code: 9, description: The books balance.}
            - {run: expr 800000 + 1234, description: The till is counted.}
  want: {agents: {a: [&untold {prompt: {$lacks: ["701234"]}}, {prompt: {$has: [The books balance., "701234"]}}]}}

- name: no-feedback
  rules: [RETRY-7]
  graph: {nodes: {a: {requirements: *shell, success: *summed, failure: {retry: {max_attempts: 2, backoff: none, feedback: none}}}}}
  want: {agents: {a: [*untold, *untold]}}

- name: feedback-holds-the-class-but-no-passed-criterion
  rules: [RETRY-10]
  graph: *sums
  want: {agents: {a: [{prompt: {$lacks: [criteria_failed]}}, {prompt: {$has: [criteria_failed], $lacks: ["801234"]}}]}}

- name: failure-summary-holds-no-evidence
  rules: [RETRY-10]
  graph: {nodes: {a: {requirements: *shell, success: *summed, failure: {retry: {max_attempts: 2, backoff: none, feedback: failure_summary}}}}}
  want: {agents: {a: [*untold, {prompt: {$has: [criteria_failed], $lacks: ["701234"]}}]}}

- name: full-transcript-holds-the-evidence-too
  rules: [RETRY-10]
  graph: {nodes: {a: {requirements: *shell, success: *summed, failure: {retry: {max_attempts: 2, backoff: none, feedback: full_transcript}}}}}
  want: {agents: {a: [*untold, {prompt: {$has: [criteria_failed, "701234"]}}]}}

- name: feedback-is-about-the-last-attempt-alone
  rules: [RETRY-10]
  graph: *three
  script: {agents: {a: [{fail: tool_error}, {fail: transient}, {}]}}
  want: {agents: {a: [{prompt: {$lacks: [tool_error]}}, {prompt: {$has: [tool_error]}}, {prompt: {$has: [transient], $lacks: [tool_error]}}]}}

- name: attempts-record-their-classes
  rules: [RETRY-14]
  graph: {nodes: {a: {outputs: *word, success: *filled, failure: {retry: {max_attempts: 6, backoff: none, retry_on: [any]}}}}}
  script: {agents: {a: [{fail: timeout}, {fail: budget_exceeded}, {outputs: {word: ""}}, {fail: transient}, {}, *good]}}
  want:
    entries:
      a:
        attempts:
          - {attempt: 1, status: timeout, x-agsrun-class: timeout}
          - {attempt: 2, status: budget_exceeded, x-agsrun-class: budget_exceeded}
          - {attempt: 3, status: criteria_failed, x-agsrun-class: criteria_failed}
          - {attempt: 4, status: failed, x-agsrun-class: transient}
          - {attempt: 5, status: failed, x-agsrun-class: output_missing}
          - {attempt: 6, status: succeeded, x-agsrun-class: null}

# A run's time is here the sum of its delays, with a margin for the harness's own work.

- name: no-backoff
  rules: [RETRY-9]
  graph: {nodes: {a: {failure: {retry: {max_attempts: 4, backoff: none, initial_delay_seconds: 0.3, jitter: false}}}}}
  script: *always
  want: {record: {usage: {wall_clock_seconds: {$max: 0.29}}}}

- name: fixed-backoff
  rules: [RETRY-9]
  graph: {nodes: {a: {failure: {retry: {max_attempts: 4, backoff: fixed, initial_delay_seconds: 0.3, jitter: false}}}}}
  script: *always
  want: {record: {usage: {wall_clock_seconds: {$min: 0.89, $max: 1.19}}}}

- name: linear-backoff
  rules: [RETRY-9]
  graph: {nodes: {a: {failure: {retry: {max_attempts: 4, backoff: linear, initial_delay_seconds: 0.3, jitter: false}}}}}
  script: *always
  want: {record: {usage: {wall_clock_seconds: {$min: 1.79, $max: 2.08}}}}

- name: exponential-backoff-by-default
  rules: [RETRY-9]
  graph: {nodes: {a: {failure: {retry: {max_attempts: 4, initial_delay_seconds: 0.3, jitter: false}}}}}
  script: *always
  want: {record: {usage: {wall_clock_seconds: {$min: 2.09, $max: 2.39}}}}

- name: first-delay-is-two-seconds-by-default
  rules: [RETRY-9]
  graph: {nodes: {a: {failure: {retry: {max_attempts: 2, jitter: false}}}}}
  script: *always
  want: {record: {usage: {wall_clock_seconds: {$min: 1.99, $max: 2.29}}}}

- name: delay-is-capped
  rules: [RETRY-9]
  graph: {nodes: {a: {failure: {retry: {max_attempts: 4, initial_delay_seconds: 0.3, max_delay_seconds: 0.5, jitter: false}}}}}
  script: *always
  want: {record: {usage: {wall_clock_seconds: {$min: 1.29, $max: 1.49}}}}

- name: jitter-shortens-delays-by-default
  rules: [RETRY-9]
  note: Twenty draws of up to 0.1 s miss these bounds less than once in a billion runs.
  graph: {nodes: {a: {failure: {retry: {max_attempts: 21, backoff: fixed, initial_delay_seconds: 0.1}}}}}
  script: *always
  want: {record: {usage: {wall_clock_seconds: {$min: 0.1, $max: 1.9}}}}
