- name: no-policy-fails
  rules: [FAIL-1]
  graph: {nodes: {a: {}}}
  script: &fails {agents: {a: &always [{fail: transient}]}}
  want: {calls: [a], states: {a: failed}}

- {name: on-exhausted-fail, rules: [FAIL-1], graph: {nodes: {a: {failure: {on_exhausted: fail}}}}, script: *fails, want: {states: {a: failed}}}

- name: on-exhausted-skip-after-the-retries
  rules: [FAIL-2, EDGE-3]
  graph: &skipping {nodes: {a: {failure: {retry: &twice {max_attempts: 2, backoff: none}, on_exhausted: skip}}, next: {depends_on: [a]}}}
  script: *fails
  want: {status: succeeded, calls: [a, a], states: {a: skipped, next: skipped}}

- name: on-exhausted-skip-after-a-class-that-is-not-retried
  rules: [FAIL-2]
  graph: *skipping
  script: {agents: {a: [{fail: model_error}]}}
  want: {calls: [a], states: {a: skipped}}

- name: succeed-degraded-hands-on-what-there-is
  rules: [FAIL-3]
  graph: &degrading
    nodes:
      a: {outputs: {n: integer, m: integer}, failure: &degraded {on_exhausted: succeed_degraded}}
      next: {depends_on: [a], inputs: {n: nodes.a.outputs.n}}
  script: &short {agents: {a: &one [{outputs: {n: 1}}]}}
  want: {states: {a: succeeded}, warnings: {$has: [RT042]}, agents: {next: [{inputs: {n: 1}}]}}

- name: succeed-degraded-after-failed-criteria
  rules: [FAIL-3, STATUS-5]
  graph: {nodes: {a: {outputs: {n: integer}, success: {criteria: [{path: absent.txt}]}, failure: *degraded}}, outputs: {n: nodes.a.outputs.n}}
  script: *short
  want: {status: partial, outputs: {n: 1}, warnings: {$has: [RT042]}}

- name: succeed-degraded-with-nothing
  rules: [FAIL-3]
  graph: {nodes: {a: {outputs: {n: integer}, failure: *degraded}, next: {depends_on: [a]}}}
  script: *fails
  want: {states: {a: succeeded, next: succeeded}, warnings: {$has: [RT042]}}

- name: succeed-degraded-is-idle-when-all-is-well
  rules: [FAIL-3, STATUS-1]
  graph: *degrading
  script: {agents: {a: [{outputs: {n: 1, m: 2}}]}}
  want: {status: succeeded, codes: {$lacks: [RT042]}}

- name: succeed-degraded-hands-on-no-misfit
  rules: [FAIL-11]
  graph: *degrading
  script: {agents: {a: [{outputs: {n: 1, m: two}}]}}
  want: {status: partial, nodes: {a: {outputs: {n: 1, m: null}}}}

- name: degraded-node-in-a-loop
  rules: [FAIL-13]
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 2, body: &body {nodes: {a: {failure: *degraded}}}}}}}
  script: {agents: {"l[0].a": *always}}
  want: {status: partial, warnings: [RT042], states: {l: succeeded}}

- name: degraded-node-in-a-map
  rules: [FAIL-13]
  graph: {nodes: {m: {map: {over: "[1, 2]", as: it, max_items: 2, body: *body}}}}
  script: {agents: {"m[1].a": *always}}
  want: {status: partial, states: {m: succeeded}}

- name: escalation-node-runs-after-the-retries
  rules: [FAIL-4, FAIL-5]
  graph: {nodes: {a: {failure: {escalation: {to: node, node: page}, retry: *twice}}, page: {}}}
  script: *fails
  want: {calls: [a, a, page]}

- name: rungs-come-in-order
  rules: [FAIL-4, FALLBACK-8]
  graph: &ladder
    nodes:
      a: {failure: {on_exhausted: skip, escalation: {to: node, node: page}, fallback: [{strategy: alternate_node, node: spare}], retry: *twice}}
      page: {}
      spare: {}
  script: {agents: {a: *always, spare: *always}}
  want: {calls: [a, a, spare, page]}

- name: fallback-that-works-ends-the-climb
  rules: [FAIL-4]
  graph: *ladder
  script: *fails
  want: {calls: [a, a, spare]}

- {name: success-climbs-nothing, rules: [FAIL-4], graph: *ladder, want: {status: succeeded, calls: [a]}}

- name: escalation-node-absorbs-nothing
  rules: [FAIL-8]
  graph:
    nodes:
      a: {outputs: {n: integer}, success: {criteria: [{expr: "false"}]}, failure: {escalation: {to: node, node: page}}}
      page: {inputs: {n: nodes.a.outputs.n}, outputs: {n: integer}}
  script: {agents: {a: *one, page: *one}}
  want: {status: failed, states: {a: failed, page: succeeded}, agents: {page: [{inputs: {n: 1}}]}, notices: {}}

- name: person-is-shown-the-message-and-the-failed-criteria
  rules: [FAIL-6]
  note: The standard lets an escalation be a notice or a question.
  graph: &audit
    context: {shop: Dockside}
    nodes:
      a:
        inputs: &ledger {ledger: {value: the green ledger}}
        outputs: &total {total: text}
        success: &unbalanced {criteria: [{expr: "false", description: The books balance.}]}
        failure: {escalation: {to: human, message: "Trouble at ${{ context.shop }}"}}
  script: &audited {agents: {a: [{outputs: {total: nine crowns}}]}, humans: {a: [&no {outcome: rejected}]}}
  want: {$any_of: [{notices: &usual {a: {$has: [{$has: [Trouble at Dockside, The books balance.]}]}}}, {questions: *usual}]}

- name: person-is-shown-what-include-names
  rules: [FAIL-6]
  graph: &generous {nodes: {a: {inputs: *ledger, outputs: *total, success: *unbalanced, failure: {escalation: {to: human, include: [inputs, outputs]}}}}}
  script: *audited
  want: {$any_of: [{notices: &values {a: {$has: [{$has: [the green ledger, nine crowns]}]}}}, {questions: *values}]}

- name: notice-holds-no-values-by-default
  rules: [FAIL-9]
  graph: *audit
  script: *audited
  want: {notices: {a: [{$has: [criteria_failed], $lacks: [the green ledger, nine crowns]}]}}

- name: include-replaces-the-default
  rules: [FAIL-9]
  graph: *generous
  script: *audited
  want: {notices: {a: [{$lacks: [The books balance.]}]}}

- name: empty-include-sends-the-message-alone
  rules: [FAIL-9]
  graph: {nodes: {a: {inputs: *ledger, outputs: *total, success: *unbalanced, failure: {escalation: {to: human, message: Come quickly, include: []}}}}}
  script: *audited
  want: {notices: {a: [{$has: [Come quickly], $lacks: [The books balance., criteria_failed]}]}}

- name: notice-holds-only-its-own-nodes-diagnostics
  rules: [FAIL-9]
  graph: {nodes: {a: {outputs: {n: string}}, b: {outputs: {n: integer}, failure: {escalation: {to: human}}}}}
  script: *short
  want: {notices: {b: [{$has: [RT033], $lacks: [RT031]}]}}

- name: notice-without-a-message-says-what-failed
  rules: [FAIL-9]
  graph: {nodes: {tally: {outputs: {crowns: integer}, failure: {escalation: {to: human, include: []}}}}}
  want: {notices: {tally: [{$has: [tally, crowns]}]}}

- name: escalation-fires-once-and-on-exhausted-follows
  rules: [FAIL-8]
  graph: &notifying {nodes: {a: {failure: {retry: *twice, escalation: {to: human, message: "${{ nodes.a.attempts }} tries"}, on_exhausted: skip}}}}
  script: *fails
  want: {status: succeeded, states: {a: skipped}, trace: [call a, return a, call a, return a, notice a], notices: {a: [{$has: [2 tries]}]}}

- name: supervisor-and-external-get-a-notice
  rules: [FAIL-8]
  graph: {nodes: {a: {failure: {escalation: {to: supervisor}}}, b: {failure: {escalation: {to: external}}}}}
  script: {agents: {a: *always, b: *always}}
  want: {states: {a: failed, b: failed}, notices: {a: {$len: 1}, b: {$len: 1}}}

- name: escalation-is-recorded
  rules: [FAIL-8]
  level: 3
  graph: *notifying
  script: *fails
  want: {entries: {a: {escalated: true}}, record: {diagnostics: []}}

- name: unknown-channel-still-reaches-a-person
  rules: [FAIL-7]
  graph: &pigeon {nodes: {a: {failure: {escalation: {to: human, channel: pigeon}}}}}
  script: {agents: {a: *always}, humans: {a: [*no]}}
  want: {trace: {$has: [{$any_of: [notice a, question a]}]}}

- name: unknown-channel-draws-a-warning
  rules: [FAIL-7]
  level: 3
  graph: *pigeon
  script: {agents: {a: *always}, humans: {a: [*no]}}
  want: {record: {diagnostics: {$has: [{severity: warning, message: {$has: [pigeon]}}]}}}

- name: on-exhausted-escalate-waits
  rules: [FAIL-10]
  graph: &asking {nodes: {a: {outputs: {n: integer, m: integer}, failure: {on_exhausted: escalate}}}}
  script: *short
  want: {status: awaiting_human, states: {a: awaiting_human}}

- name: person-supplies-what-is-missing
  rules: [FAIL-10]
  graph: *asking
  script: {agents: {a: *one}, humans: {a: [{outcome: provided, values: {m: 2}}]}}
  want: {status: succeeded, nodes: {a: {outputs: {n: 1, m: 2}}}}

- name: person-accepts-the-node-as-it-is
  rules: [FAIL-10]
  graph: {nodes: {a: {outputs: {n: integer}, success: {criteria: [{path: absent.txt}]}, failure: {on_exhausted: escalate}}}}
  script: {agents: {a: *one}, humans: {a: [{outcome: approved}]}}
  want: {status: succeeded, nodes: {a: {outputs: {n: 1}}}}

- name: person-rejects-the-node
  rules: [FAIL-10]
  graph: *asking
  script: {humans: {a: [*no]}}
  want: {states: {a: failed}, questions: {a: {$len: 1}}}

- name: timeout-action-fail-takes-the-ladder
  rules: [FAIL-12]
  graph: {nodes: {a: {failure: {timeout_action: fail, retry: *twice, on_exhausted: skip}}}}
  script: &late {agents: {a: [{fail: timeout}]}}
  want: {calls: [a], states: {a: skipped}}

- name: timeout-action-retry-ignores-retry-on
  rules: [FAIL-12]
  graph: &insistent {nodes: {a: {failure: {timeout_action: retry, retry: *twice}}}}
  script: *late
  want: {calls: [a, a], states: {a: failed}}

- name: timeout-action-escalate-passes-retries-and-fallback
  rules: [FAIL-12]
  level: 2
  graph:
    nodes:
      a: {failure: {timeout_action: escalate, retry: &onAny {max_attempts: 2, backoff: none, retry_on: [any]}, fallback: [{strategy: skip}], escalation: {to: human}}}
  script: *late
  want: {trace: [call a, return a, notice a], states: {a: failed}}

- name: timeout-action-partial-degrades-at-once
  rules: [FAIL-12]
  graph: {nodes: {a: {failure: {timeout_action: partial, retry: *onAny}}}}
  script: *late
  want: {status: partial, calls: [a], warnings: [RT042], states: {a: succeeded}}

- name: timeout-action-concerns-no-other-class
  rules: [FAIL-12]
  graph: *insistent
  script: {agents: {a: [{fail: model_error}]}}
  want: {calls: [a]}

- name: node-out-of-time-still-has-its-fallback
  rules: [FAIL-12]
  level: 2
  graph: {nodes: {a: {constraints: {max_wall_clock_seconds: 0.3}, failure: {fallback: [{strategy: alternate_node, node: spare}]}}, spare: {}}}
  script: {agents: {a: [{seconds: 1.5}], spare: [{seconds: 0.6}]}}
  want: {status: succeeded, calls: [a, spare]}

- name: rejected-gate-is-not-degraded
  rules: [GATE-16]
  graph: &gated {defaults: {failure: *degraded}, nodes: {a: {gate: {mode: approve, timeout_seconds: 60, on_timeout: fail}}, next: {depends_on: [a]}}}
  script: &rejected {agents: {a: *one}, humans: {a: [*no]}}
  want: &stopped {states: {a: failed}, codes: {$lacks: [RT042]}}

- {name: timed-out-gate-is-not-degraded, rules: [GATE-16], graph: *gated, script: &silent {humans: {a: [{outcome: timed_out}]}}, want: *stopped}
- {name: timed-out-gate-is-not-made-partial, rules: [GATE-16], graph: *gated, with: {defaults: {failure: {timeout_action: partial}}}, script: *silent, want: *stopped}
- {name: gate-that-was-never-asked-is-not-degraded, rules: [GATE-16], graph: {nodes: {a: {inputs: {absent: {}}, gate: {mode: approve}, failure: *degraded}}}, want: *stopped}
- {name: rejected-start-is-not-degraded, rules: [HUMAN-20], graph: {nodes: {a: {human: [{at: before_start, mode: approve}], failure: *degraded}}}, script: *rejected, want: *stopped}

- name: rejected-outputs-are-not-degraded
  rules: [HUMAN-20]
  graph: &reviewed {defaults: {failure: *degraded}, nodes: {a: {outputs: {n: integer}, human: [{at: after_outputs, mode: approve}], success: {criteria: [{output: n}]}}}}
  script: *rejected
  want: *stopped

- name: rejected-outputs-are-not-kept-by-degrade-outputs
  rules: [HUMAN-20]
  level: 2
  graph: *reviewed
  with: {defaults: {failure: {fallback: [{strategy: degrade_outputs, outputs: [n]}]}}}
  script: *rejected
  want: *stopped

- name: rejected-outputs-are-not-excused-by-relax-criteria
  rules: [HUMAN-20]
  level: 2
  graph: *reviewed
  with: {defaults: {failure: {fallback: [{strategy: relax_criteria, criteria: [c1]}]}}}
  script: *rejected
  want: *stopped

- name: rejected-gate-may-still-be-skipped
  rules: [FAIL-2, GATE-16]
  graph: *gated
  with: {defaults: {failure: {on_exhausted: skip}}}
  script: *rejected
  want: {status: succeeded, states: {a: skipped, next: skipped}}
