- name: approval-lets-the-run-go-on
  rules: [GATE-1]
  graph: &gated {nodes: {g: {gate: {mode: approve}}, next: {depends_on: [g]}}}
  script: &approve {humans: {g: [{outcome: approved}]}}
  want: {status: succeeded, states: {g: succeeded}, calls: [next], trace: {$in_order: [question g, call next]}}

- name: asks-only-after-its-predecessor
  rules: [GATE-1, EDGE-1]
  graph: {nodes: {g: {depends_on: [a], gate: {mode: approve}}, a: {}}}
  script: *approve
  want: {status: succeeded, trace: {$in_order: [return a, question g]}}

- name: unanswered-gate-does-not-open
  rules: [GATE-1, HUMAN-10]
  graph: *gated
  want:
    $any_of:
      - {calls: [], status: awaiting_human, states: {g: awaiting_human}}
      - {calls: [], codes: {$has: [RT015]}, states: {g: {$any_of: [failed, blocked]}}}

- name: prompt-is-rendered
  rules: [GATE-2]
  graph: {context: {release: "7.31"}, nodes: {g: {gate: {mode: approve, prompt: "Ship ${{ context.release }} today"}}}}
  script: *approve
  want: {questions: {g: [{$has: [Ship 7.31 today]}]}}

- name: every-presented-value-is-shown
  rules: [GATE-2]
  graph:
    context: {owner: platform-team}
    nodes:
      a: {outputs: {notes: text}}
      g: {depends_on: [a], gate: {mode: approve, present: [nodes.a.outputs.notes, context.owner]}}
  script: {agents: {a: [{outputs: {notes: faster-startup}}]}, humans: {g: [{outcome: approved}]}}
  want: {questions: {g: [{$has: [faster-startup, platform-team]}]}}

- name: no-prompt-shows-the-description
  rules: [GATE-14]
  graph: {nodes: {g: {description: Agree to the migration., gate: {mode: approve}}}}
  script: *approve
  want: {questions: {g: [{$has: [Agree to the migration.]}]}}

- name: no-present-shows-the-inputs
  rules: [GATE-14]
  graph: {nodes: {g: {inputs: {plan: {value: move-the-tables}}, gate: {mode: approve}}}}
  script: *approve
  want: {questions: {g: [{$has: [move-the-tables]}]}}

- name: present-replaces-the-inputs
  rules: [GATE-14]
  graph: {context: {gist: short-form}, nodes: {g: {inputs: {plan: {value: long-form}}, gate: {mode: approve, present: [context.gist]}}}}
  script: *approve
  want: {questions: {g: [{$has: [short-form], $lacks: [long-form]}]}}

- name: rejection-fails-by-default
  rules: [GATE-3]
  graph: *gated
  script: &reject {humans: {g: [{outcome: rejected}]}}
  want: {status: {$any_of: [failed, partial]}, states: {g: failed, next: skipped}, calls: []}

- name: skip-dependents-on-rejection
  rules: [GATE-4]
  graph: &skipping {nodes: {g: {gate: {mode: approve, on_reject: skip_dependents}}, next: {depends_on: [g]}, other: {}}}
  script: *reject
  want: {status: succeeded, states: {g: skipped, next: skipped}, calls: [other]}

- name: skip-dependents-on-approval
  rules: [GATE-1, GATE-4]
  graph: *skipping
  script: *approve
  want: {states: {g: succeeded, next: succeeded}}

- name: route-on-approval
  rules: [GATE-5]
  graph: &routing {nodes: {g: {gate: {mode: approve, on_reject: route}}, next: {depends_on: [g]}}}
  script: *approve
  want: {nodes: {g: {status: succeeded, outputs: {decision: approved}}}}

- name: route-on-rejection-keeps-sequence-edges-active
  rules: [GATE-5, EDGE-1]
  graph: *routing
  script: *reject
  want: {status: succeeded, calls: [next], nodes: {g: {status: succeeded, outputs: {decision: rejected}}}}

- name: route-picks-a-conditional-edge
  rules: [GATE-5, EDGE-4]
  graph:
    nodes: {g: {gate: {mode: approve, on_reject: route}}, ship: {}, redo: {}}
    edges:
      - {from: g, to: ship, kind: conditional, when: nodes.g.outputs.decision == "approved"}
      - {from: g, to: redo, kind: conditional, when: nodes.g.outputs.decision == "rejected"}
  script: *reject
  want: {status: succeeded, calls: [redo], states: {ship: skipped}}

- name: review-edit-becomes-the-output
  rules: [GATE-6]
  graph: &review
    context: {draft: first words}
    nodes: {g: {outputs: {copy: text}, gate: {mode: review, present: [context.draft]}}, next: {depends_on: [g], inputs: {copy: nodes.g.outputs.copy}}}
  script: {humans: {g: [{outcome: edited, values: {copy: better words}}]}}
  want: {status: succeeded, agents: {next: [{inputs: {copy: better words}}]}}

- name: review-without-an-edit-approves
  rules: [GATE-6]
  graph: &bare-review {nodes: {g: {gate: {mode: review}}}}
  script: *approve
  want: {status: succeeded, questions: {g: {$len: 1}}}

- name: review-can-be-rejected
  rules: [GATE-6, GATE-3]
  graph: *bare-review
  script: *reject
  want: {states: {g: failed}}

- name: unedited-review-hands-on-the-only-value
  rules: [GATE-13]
  graph: *review
  script: *approve
  want: {nodes: {g: {status: succeeded, outputs: {copy: first words}}}}

- name: unedited-review-matches-values-by-name
  rules: [GATE-13]
  graph:
    context: {head: the head, body: the body}
    nodes: {g: {outputs: {body: text, head: text}, gate: {mode: review, present: [context.head, context.body]}}}
  script: {humans: {g: [{outcome: edited, values: {head: a new head}}]}}
  want: {nodes: {g: {outputs: {head: a new head, body: the body}}}}

- name: unedited-review-prefers-the-input
  rules: [GATE-13]
  graph: {context: {copy: presented}, nodes: {g: {inputs: {copy: {value: given}}, outputs: {copy: text}, gate: {mode: review, present: [context.copy]}}}}
  script: *approve
  want: {nodes: {g: {outputs: {copy: given}}}}

- name: unedited-review-does-not-guess-among-values
  rules: [GATE-13]
  graph: {context: {x: one, y: two}, nodes: {g: {outputs: {copy: {required: false}}, gate: {mode: review, present: [context.x, context.y]}}}}
  script: *approve
  want: {nodes: {g: {status: succeeded, outputs: {copy: null}}}}

- name: unedited-review-does-not-guess-among-outputs
  rules: [GATE-13]
  graph: {context: {x: one}, nodes: {g: {outputs: {head: {required: false}, body: {required: false}}, gate: {mode: review, present: [context.x]}}}}
  script: *approve
  want: {nodes: {g: {status: succeeded, outputs: {head: null, body: null}}}}

- name: collected-values-become-outputs
  rules: [GATE-7]
  graph:
    nodes:
      g: {gate: {mode: input, collect: {ticket: string, seats: integer}}}
      next: {depends_on: [g], inputs: {ticket: nodes.g.outputs.ticket, seats: nodes.g.outputs.seats}}
  script: {humans: {g: [{outcome: provided, values: {ticket: T-9, seats: 4}}]}}
  want: {status: succeeded, agents: {next: [{inputs: {ticket: T-9, seats: 4}}]}}

- name: collected-value-takes-its-default
  rules: [GATE-12]
  graph: &form {nodes: {g: {gate: {mode: input, collect: {seats: {type: integer, schema: {minimum: 1}}, size: {type: string, enum: [s, l], default: s}}}}}}
  script: &one-seat {humans: {g: [{outcome: provided, values: {seats: 1}}]}}
  want: {nodes: {g: {status: succeeded, outputs: {seats: 1, size: s}}}}

- name: answer-of-the-wrong-type
  rules: [GATE-12]
  graph: *form
  script: {humans: {g: [{outcome: provided, values: {seats: many}}]}}
  want: &misfit {states: {g: failed}}

- name: answer-outside-the-schema
  rules: [GATE-12]
  graph: *form
  script: {humans: {g: [{outcome: provided, values: {seats: 0}}]}}
  want: *misfit

- name: answer-outside-the-enum
  rules: [GATE-12]
  graph: *form
  script: {humans: {g: [{outcome: provided, values: {seats: 1, size: m}}]}}
  want: *misfit

- name: answer-without-a-required-value
  rules: [GATE-12]
  graph: *form
  script: {humans: {g: [{outcome: provided, values: {size: l}}]}}
  want: *misfit

- name: answer-with-a-value-not-asked-for
  rules: [GATE-12]
  graph: *form
  script: {humans: {g: [{outcome: provided, values: {seats: 1, stray: 1}}]}}
  want: *misfit

- name: misfit-answer-is-not-retried
  rules: [GATE-12]
  graph: *form
  with: &insist {defaults: {failure: {retry: {max_attempts: 2, retry_on: [any], backoff: none}}}}
  script: {humans: {g: [{outcome: provided, values: {seats: many}}, {outcome: provided, values: {seats: 1}}]}}
  want: {states: {g: failed}, questions: {g: {$len: 1}}}

- name: edit-of-the-wrong-type
  rules: [GATE-12]
  graph: *review
  script: {humans: {g: [{outcome: edited, values: {copy: 5}}]}}
  want: *misfit

- name: decision-cannot-be-edited
  rules: [GATE-12]
  graph: *bare-review
  script: {humans: {g: [{outcome: edited, values: {decision: maybe}}]}}
  want: *misfit

- name: notify-succeeds-with-nobody-there
  rules: [GATE-8]
  graph: &notify {nodes: {g: {gate: {mode: notify, prompt: Work has begun}}, next: {depends_on: [g]}}}
  want: {status: succeeded, calls: [next], notices: {g: [{$has: [Work has begun]}]}}

- name: notify-cannot-be-rejected
  rules: [GATE-8]
  graph: *notify
  script: *reject
  want: {status: succeeded, states: {g: succeeded}}

- name: missing-input-fails-before-asking
  rules: [GATE-9, DATA-10]
  graph: {nodes: {g: {inputs: {plan: {}}, gate: {mode: approve}}}}
  script: *approve
  want: {states: {g: failed}, questions: {}, codes: {$has: [RT033]}}

- name: success-is-evaluated-after-approval
  rules: [GATE-9]
  graph: {nodes: {g: {gate: {mode: approve}, success: {criteria: [{path: signed.txt}]}}}}
  script: *approve
  want: {states: {g: failed}, questions: {g: {$len: 1}}}

- name: failed-criteria-ask-again
  rules: [GATE-9, CRIT-13, RETRY-3]
  graph:
    nodes:
      g: {gate: {mode: input, collect: {seats: integer}}, success: {criteria: [{expr: self.outputs.seats > 1}]}, failure: {retry: {max_attempts: 2, backoff: none}}}
  script: {humans: {g: [{outcome: provided, values: {seats: 1}}, {outcome: provided, values: {seats: 2}}]}}
  want: {nodes: {g: {status: succeeded, outputs: {seats: 2}}}}

- name: approval-sets-decision-without-route
  rules: [GATE-11]
  graph: {nodes: {g: {gate: {mode: approve}}, h: {gate: {mode: review}}}}
  script: {humans: {g: [{outcome: approved}], h: [{outcome: approved}]}}
  want: {nodes: {g: {outputs: {decision: approved}}, h: {outputs: {decision: approved}}}}

- name: on-failure-target-reads-the-rejection
  rules: [GATE-11, EDGE-5]
  graph: {nodes: {g: {gate: {mode: approve}}, tell: {inputs: {said: nodes.g.outputs.decision}}}, edges: [{from: g, to: tell, kind: on_failure}]}
  script: *reject
  want: {agents: {tell: [{inputs: {said: rejected}}]}}

- name: input-gate-sets-no-decision
  rules: [GATE-11]
  graph: *form
  script: *one-seat
  want: {nodes: {g: {status: succeeded, outputs: {decision: null}}}}

- name: routed-input-gate-sets-decision
  rules: [GATE-11]
  graph: &routed-form {nodes: {g: {gate: {mode: input, collect: {seats: integer}, on_reject: route}}}}
  script: *one-seat
  want: {nodes: {g: {outputs: {decision: approved, seats: 1}}}}

- name: routed-input-gate-is-rejected-without-values
  rules: [GATE-11]
  graph: *routed-form
  script: *reject
  want: {status: succeeded, nodes: {g: {outputs: {decision: rejected}}}}

- name: rejection-is-not-retried
  rules: [GATE-15]
  graph: *gated
  with: *insist
  script: {humans: {g: [{outcome: rejected}, {outcome: approved}]}}
  want: {states: {g: failed}, questions: {g: {$len: 1}}}

- name: rejection-is-permission-denied
  rules: [GATE-15, RETRY-14]
  graph: *gated
  script: *reject
  want: {entries: {g: {attempts: [{status: failed, x-agsrun-class: permission_denied}]}}}

- name: rejection-reaches-on-exhausted
  rules: [GATE-15]
  graph: {nodes: {g: {gate: {mode: approve}, failure: {on_exhausted: skip}}}}
  script: *reject
  want: {status: succeeded, states: {g: skipped}}

- name: rejection-is-not-degraded-into-success
  rules: [GATE-16]
  graph: *gated
  with: &degrade {defaults: {failure: {on_exhausted: succeed_degraded}}}
  script: *reject
  want: &shut {states: {g: failed}, calls: []}

- name: timeout-is-not-degraded-into-success
  rules: [GATE-16]
  graph: {nodes: {g: {gate: {mode: approve, timeout_seconds: 1, on_timeout: fail}, failure: {timeout_action: partial}}, next: {depends_on: [g]}}}
  with: *degrade
  script: &silence {humans: {g: [{outcome: timed_out}]}}
  want: *shut

- name: unasked-gate-is-not-degraded-into-success
  rules: [GATE-16]
  graph: {nodes: {g: {inputs: {plan: {}}, gate: {mode: approve}}, next: {depends_on: [g]}}}
  with: *degrade
  want: *shut

- name: approved-gate-may-be-degraded
  rules: [GATE-16, FAIL-3]
  graph: {nodes: {g: {gate: {mode: approve}, success: {criteria: [{path: signed.txt}]}}}}
  with: *degrade
  script: *approve
  want: {status: partial, states: {g: succeeded}}

- name: timeout-is-not-routed
  rules: [GATE-17]
  graph: {nodes: {g: {gate: {mode: approve, on_reject: route, timeout_seconds: 1, on_timeout: fail}}}}
  script: *silence
  want: {nodes: {g: {status: failed, outputs: {decision: null}}}}
