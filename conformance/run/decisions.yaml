- name: edges-follow-the-first-label
  rules: [DECIDE-1, DECIDE-2]
  graph: &pick
    context: {thing: crack}
    nodes:
      d:
        decision:
          question: Is the ${{ context.thing }} deep?
          branches: [{label: big, description: It needs a mason.}, {label: small, description: Filler will do.}]
      plan: {}
      patch: {}
    edges:
      - {from: d, to: plan, kind: conditional, when: nodes.d.outputs.decision == "big"}
      - {from: d, to: patch, kind: conditional, when: nodes.d.outputs.decision == "small"}
  script: &big {agents: {d: [{outputs: {decision: big}}]}}
  want: {status: succeeded, calls: [d, plan], states: {patch: skipped}}

- name: edges-follow-the-second-label
  rules: [DECIDE-1, DECIDE-2]
  graph: *pick
  script: &small {agents: {d: [{outputs: {decision: small}}]}}
  want: {status: succeeded, calls: [d, patch], states: {plan: skipped}}

- name: label-is-recorded
  rules: [DECIDE-1]
  level: 3
  graph: *pick
  script: *small
  want: {entries: {d: {type: decision, $any_of: [{decision: small}, {outputs: {decision: small}}]}}}

- name: model-is-told-the-question-and-the-branches
  rules: [DECIDE-8]
  graph: *pick
  script: *big
  want: {agents: {d: [{prompt: {$has: ["Is the crack deep?", big, It needs a mason., small, Filler will do.]}}]}}

- name: decision-is-routed-by-its-tier
  rules: [DECIDE-2]
  graph: {nodes: {d: {intelligence: {tier: frontier}, decision: {evaluator: agent, branches: [big, small]}}}}
  script: *big
  want: {status: succeeded, agents: {d: [{tier: frontier}]}}

- name: undeclared-label-fails
  rules: [DECIDE-3]
  graph: *pick
  script: &huge {agents: {d: [{outputs: {decision: huge}}]}}
  want: {calls: [d], states: {d: failed}, codes: {$lacks: [RT022]}}

- name: undeclared-label-is-retried-as-criteria-failed
  rules: [DECIDE-3]
  graph: {nodes: {d: {decision: &sizes {branches: [big, small]}, failure: &again {retry: {max_attempts: 2, backoff: none, retry_on: [criteria_failed]}}}}}
  script: {agents: {d: [{outputs: {decision: huge}}, {outputs: {decision: small}}]}}
  want: {status: succeeded, calls: [d, d], nodes: {d: {outputs: {decision: small}}}}

- name: undeclared-label-takes-the-default
  rules: [DECIDE-4]
  graph: &cautious {nodes: {d: {decision: &orSmall {branches: [big, small], default_branch: small}, failure: *again}}}
  script: *huge
  want: &defaulted {status: succeeded, calls: [d], nodes: {d: {outputs: {decision: small}}}, warnings: {$has: [RT022]}}

- name: declared-label-beats-the-default
  rules: [DECIDE-4]
  graph: *cautious
  script: *big
  want: {nodes: {d: {outputs: {decision: big}}}, codes: {$lacks: [RT022]}}

- name: default-does-not-cover-a-failed-call
  rules: [DECIDE-4, FAIL-1]
  graph: *cautious
  script: {agents: {d: [{fail: transient}]}}
  want: {states: {d: failed}}

- {name: missing-answer-takes-the-default, rules: [DECIDE-9], graph: *cautious, want: *defaulted}
- {name: number-takes-the-default, rules: [DECIDE-9], graph: *cautious, script: {agents: {d: [{outputs: {decision: 0}}]}}, want: *defaulted}
- {name: label-in-another-case-takes-the-default, rules: [DECIDE-9], graph: *cautious, script: {agents: {d: [{outputs: {decision: Big}}]}}, want: *defaulted}

- name: number-without-a-default-is-criteria-failed
  rules: [DECIDE-9]
  graph: {nodes: {d: {decision: *sizes, failure: *again}}}
  script: {agents: {d: [{outputs: {decision: 0}}]}}
  want: {calls: [d, d], states: {d: failed}}

- name: first-true-branch-wins
  rules: [DECIDE-5]
  graph: &graded
    params: {n: integer}
    nodes:
      d:
        decision:
          evaluator: expression
          default_branch: some
          branches: [{label: many, when: params.n > 9}, {label: some, when: params.n > 2}, {label: few, when: params.n > 0}]
  params: {n: 10}
  want: {status: succeeded, calls: [], nodes: {d: {outputs: {decision: many}}}}

- name: branch-reads-the-nodes-inputs
  rules: [DECIDE-5, SCOPE-5]
  graph: {nodes: {d: {inputs: {n: {value: 3}}, decision: {evaluator: expression, branches: [{label: many, when: self.inputs.n > 9}, {label: few, when: self.inputs.n > 0}]}}}}
  want: {nodes: {d: {outputs: {decision: few}}}}

- name: last-branch-beats-the-default
  rules: [DECIDE-5]
  graph: *graded
  params: {n: 1}
  want: {nodes: {d: {outputs: {decision: few}}}}

- name: no-true-branch-takes-the-default
  rules: [DECIDE-6]
  note: RT022 is for an agent's answer.
  graph: *graded
  params: {n: 0}
  want: {status: succeeded, nodes: {d: {outputs: {decision: some}}}, codes: {$lacks: [RT022]}}

- name: no-true-branch-and-no-default-fails
  rules: [DECIDE-6]
  graph: &stuck {nodes: {d: {decision: {evaluator: expression, branches: [{label: big, when: "false"}, {label: small, when: "false"}]}}}}
  want: {calls: [], states: {d: failed}}

- name: no-true-branch-is-criteria-failed
  rules: [DECIDE-10]
  level: 3
  graph: *stuck
  want: {entries: {d: {attempts: [{status: criteria_failed}], decision: null}}}

- name: later-guards-are-not-evaluated
  rules: [DECIDE-10]
  graph: {params: {n: integer}, nodes: {d: {decision: {evaluator: expression, branches: [{label: none, when: params.n == 0}, {label: some, when: 8 / params.n > 1}]}}}}
  params: {n: 0}
  want: {status: succeeded, codes: []}

- name: further-outputs-reach-later-nodes
  rules: [DECIDE-7]
  graph: &reasoned {nodes: {d: {outputs: {why: string}, decision: *orSmall}, b: {depends_on: [d], inputs: {why: nodes.d.outputs.why}}}}
  script: {agents: {d: [{outputs: {decision: big, why: It leaks.}}]}}
  want: {agents: {b: [{inputs: {why: It leaks.}}]}}

- name: further-outputs-are-required
  rules: [DECIDE-7]
  graph: *reasoned
  script: *big
  want: {states: {d: failed}, codes: {$has: [RT033]}}

- name: further-outputs-survive-the-default
  rules: [DECIDE-4, DECIDE-7]
  graph: *reasoned
  script: {agents: {d: [{outputs: {decision: huge, why: It leaks.}}]}}
  want: {nodes: {d: {outputs: {decision: small, why: It leaks.}}}}

- name: success-of-an-agents-decision
  rules: [DECIDE-7]
  graph: {nodes: {d: {decision: *sizes, success: &onlySmall {criteria: [{expr: self.outputs.decision == "small"}]}, failure: *again}}}
  script: {agents: {d: [{outputs: {decision: big}}, {outputs: {decision: small}}]}}
  want: {calls: [d, d], nodes: {d: {status: succeeded, outputs: {decision: small}}}}

- name: success-of-an-expression-decision
  rules: [DECIDE-7]
  graph: {nodes: {d: {decision: {evaluator: expression, branches: [{label: big, when: "true"}]}, success: *onlySmall}}}
  want: {states: {d: failed}}

- name: undeclared-label-is-not-degraded-into-a-decision
  rules: [DECIDE-11]
  graph: {nodes: {d: {decision: *sizes, failure: {on_exhausted: succeed_degraded}}}}
  script: *huge
  want: {nodes: {d: {status: succeeded, outputs: {}}}}

- name: degrade-outputs-keeps-the-label
  rules: [DECIDE-11, FALLBACK-9]
  graph: {nodes: {d: {decision: *sizes, outputs: {why: string, cost: number}, failure: {fallback: [{strategy: degrade_outputs, outputs: [why]}]}}}}
  script: {agents: {d: [{outputs: {decision: big, why: It leaks.}}]}}
  want: {nodes: {d: {status: succeeded, outputs: {decision: big, why: It leaks.}}}}

- name: person-picks-a-label
  rules: [DECIDE-11]
  graph: &handedOver {nodes: {d: {decision: *sizes, failure: {fallback: [{strategy: human_takeover}]}}}}
  script: {humans: {d: [{outcome: provided, values: {decision: big}}]}}
  want: {nodes: {d: {status: succeeded, outputs: {decision: big}}}}

- name: person-cannot-invent-a-label
  rules: [DECIDE-11]
  graph: *handedOver
  script: {humans: {d: [{outcome: provided, values: {decision: huge}}]}}
  want: {states: {d: {$any_of: [failed, awaiting_human]}}}

- name: alternate-gives-one-of-the-labels
  rules: [DECIDE-11]
  graph: &spared {nodes: {d: {decision: *sizes, failure: {fallback: [{strategy: alternate_node, node: spare}]}}, spare: {decision: {branches: [big, huge]}}}}
  script: {agents: {spare: [{outputs: {decision: big}}]}}
  want: {nodes: {d: {status: succeeded, outputs: {decision: big}}}}

- name: alternate-cannot-bring-a-label-of-its-own
  rules: [DECIDE-11]
  graph: *spared
  script: {agents: {spare: [{outputs: {decision: huge}}]}}
  want: {states: {d: failed, spare: succeeded}}
