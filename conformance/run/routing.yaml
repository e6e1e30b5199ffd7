- name: no-work-goes-below-its-tier
  rules: [ROUTE-1]
  graph: &ladder
    nodes:
      a: &minimal {intelligence: {tier: minimal}}
      b: &standard {intelligence: {tier: standard}}
      c: &advanced {intelligence: {tier: advanced, level: 3}}
      d: &frontier {intelligence: {tier: frontier}}
  want:
    status: succeeded
    agents: {b: [{tier: {$any_of: [standard, advanced, frontier]}}], c: [&high {tier: {$any_of: [advanced, frontier]}}], d: [{tier: frontier}]}

- name: work-goes-to-its-own-tier
  rules: [ROUTE-12]
  graph: *ladder
  want: {agents: {a: [{tier: minimal}], b: [{tier: standard}], c: [{tier: advanced}], d: [{tier: frontier}]}}

- name: work-goes-to-the-lowest-tier-above-a-gap
  rules: [ROUTE-5, ROUTE-12]
  graph: {nodes: {a: *standard}}
  script: {tiers: [frontier, advanced, minimal]}
  want: {status: succeeded, agents: {a: [{tier: advanced}]}}

- name: hints-do-not-lower-the-tier
  rules: [ROUTE-8]
  graph: {nodes: {a: {intelligence: {tier: frontier, hints: [low_cost, low_latency]}}}}
  want: {agents: {a: [{tier: frontier}]}}

- name: hints-do-not-demand-a-higher-tier
  rules: [ROUTE-8]
  graph: &hinted {nodes: {a: {intelligence: {tier: minimal, hints: [reasoning_heavy, precision_critical]}}}}
  script: {tiers: [minimal]}
  want: {status: succeeded, calls: [a]}

- {name: hints-do-not-raise-the-tier, rules: [ROUTE-12], graph: *hinted, want: {agents: {a: [{tier: minimal}]}}}
- {name: no-intelligence-is-standard, rules: [ROUTE-11], graph: {nodes: {a: {}}}, want: {agents: {a: [{tier: standard}]}}}

- name: frontier-cannot-be-met
  rules: [ROUTE-2]
  graph: {nodes: {a: *frontier}}
  script: &noFrontier {tiers: [minimal, standard, advanced]}
  want: &unmet {status: {$any_of: [refused, failed, partial]}, calls: [], codes: {$has: [RT011]}}

- {name: advanced-cannot-be-met, rules: [ROUTE-2], graph: {nodes: {a: *advanced}}, script: {tiers: [minimal, standard]}, want: *unmet}
- {name: standard-cannot-be-met, rules: [ROUTE-2], graph: {nodes: {a: *standard}}, script: {tiers: [minimal]}, want: *unmet}
- {name: no-intelligence-is-not-minimal, rules: [ROUTE-11], graph: {nodes: {a: {}}}, script: {tiers: [minimal]}, want: *unmet}

- name: unmet-tier-is-found-before-the-first-node
  rules: [ROUTE-9]
  graph: &late {nodes: {a: *minimal, b: {depends_on: [a], intelligence: {tier: frontier}, failure: {on_exhausted: skip}}}}
  script: *noFrontier
  want: {calls: [], codes: {$has: [RT011]}}

- name: unmet-tier-blocks-its-node-and-fails-the-run
  rules: [NEED-16, NEED-18]
  graph: *late
  script: *noFrontier
  want: {status: failed, codes: [RT011], states: {a: cancelled, b: blocked}}

- name: unmet-tier-in-a-body
  rules: [ROUTE-9]
  level: 3
  graph: {nodes: {a: *minimal, l: {depends_on: [a], loop: {mode: repeat, max_iterations: 1, body: {nodes: {b: *frontier}}}}}}
  script: *noFrontier
  want: *unmet

- name: unmet-tier-of-a-judge
  rules: [NEED-16]
  level: 3
  graph: {nodes: {a: {success: {criteria: [{rubric: It is good., judge_intelligence: {tier: frontier}}]}}}}
  script: *noFrontier
  want: {status: failed, calls: [], codes: [RT011]}

- name: downgrade-takes-the-closest-tier-below
  rules: [ROUTE-3, ROUTE-12]
  graph: &flexible {nodes: {a: {intelligence: {tier: advanced, allow_downgrade: true}}}}
  script: &modest {tiers: [minimal, standard]}
  want: {status: succeeded, codes: [], agents: {a: [{tier: standard}]}}

- {name: downgrade-is-not-taken-when-the-tier-is-there, rules: [ROUTE-12], graph: *flexible, want: {agents: {a: [{tier: advanced}]}}}

- name: far-higher-tier-beats-a-near-downgrade
  rules: [ROUTE-12]
  graph: {nodes: {a: {intelligence: {tier: standard, allow_downgrade: true}}}}
  script: {tiers: [minimal, frontier]}
  want: {agents: {a: [{tier: frontier}]}}

- name: downgrade-is-recorded
  rules: [ROUTE-4]
  note: A harness need not downgrade at all.
  graph: *flexible
  script: *modest
  want: {entries: {a: {$any_of: [{attempts: [{routed: {downgraded: true, reason: {$match: .}}}]}, {status: {$not: succeeded}}]}}}

- name: routing-is-recorded
  rules: [ROUTE-15]
  graph: {nodes: {a: *minimal, b: *standard, c: {intelligence: {tier: frontier, allow_downgrade: true}}}}
  script: {tiers: [minimal, advanced]}
  want:
    entries:
      a: {attempts: [{routed: {requested_tier: minimal, effective_tier: minimal, downgraded: false, reason: null}}]}
      b: {attempts: [{routed: {requested_tier: standard, effective_tier: advanced, downgraded: false, reason: {$match: .}}}]}
      c: {attempts: [{routed: {requested_tier: frontier, effective_tier: advanced, downgraded: true}}]}

- name: retry-goes-one-tier-up
  rules: [ROUTE-7]
  graph: &rising {nodes: {a: {intelligence: {tier: standard}, failure: &escalating {retry: {max_attempts: 3, backoff: none, escalate_intelligence: true}}}}}
  script: &once {agents: {a: [{fail: transient}, {}]}}
  want: {status: succeeded, agents: {a: [&any {tier: {$match: .}}, *high]}}

- name: retry-goes-to-escalate-to
  rules: [ROUTE-7]
  graph: &leaping {nodes: {a: {intelligence: &leap {tier: minimal, escalate_to: frontier}, failure: *escalating}}}
  script: *once
  want: {agents: {a: [*any, {tier: frontier}]}}

- name: retry-stops-at-frontier
  rules: [ROUTE-7]
  graph: {nodes: {a: {intelligence: {tier: frontier}, failure: *escalating}}}
  script: *once
  want: {status: succeeded, agents: {a: [{tier: frontier}, {tier: frontier}]}}

- name: raises-do-not-add-up
  rules: [ROUTE-13]
  graph: *rising
  script: {agents: &always {a: [{fail: transient}]}}
  want: {agents: {a: [{tier: standard}, {tier: advanced}, {tier: advanced}]}}

- name: retry-keeps-its-tier-when-nothing-is-that-high
  rules: [ROUTE-13]
  graph: *leaping
  script: {tiers: [minimal, standard], agents: *always}
  want: {codes: [], agents: {a: [{tier: minimal}, {tier: minimal}, {tier: minimal}]}}

- name: raised-tier-is-not-downgraded
  rules: [ROUTE-13]
  graph: {nodes: {a: {intelligence: {tier: minimal, escalate_to: frontier, allow_downgrade: true}, failure: *escalating}}}
  script: {tiers: [minimal, standard], agents: *always}
  want: {agents: {a: [{tier: minimal}, {tier: minimal}, {tier: minimal}]}}

- name: escalate-to-alone-raises-nothing
  rules: [ROUTE-12]
  graph: {nodes: {a: {intelligence: *leap, failure: {retry: {max_attempts: 2, backoff: none}}}}}
  script: *once
  want: {agents: {a: [{tier: minimal}, {tier: minimal}]}}

- name: raised-retry-is-recorded
  rules: [ROUTE-15]
  graph: *rising
  script: *once
  want: {entries: {a: {attempts: [{routed: {reason: null}}, {routed: {effective_tier: advanced, downgraded: false, reason: {$match: .}}}]}}}

- name: gate-and-handler-need-no-tier
  rules: [ROUTE-14]
  graph: {defaults: *frontier, nodes: {g: {gate: {mode: notify}}, h: {x-agsrun-handler: {command: "true"}}}}
  script: *noFrontier
  want: &noModel {status: succeeded, calls: [], codes: []}

- name: expression-decision-needs-no-tier
  rules: [ROUTE-14]
  level: 2
  graph: {defaults: *frontier, nodes: {d: {decision: {evaluator: expression, branches: [{label: only, when: "true"}]}}}}
  script: *noFrontier
  want: *noModel

- name: container-needs-no-tier
  rules: [ROUTE-14]
  level: 3
  graph: {defaults: *frontier, nodes: {s: {subgraph: {inline: {nodes: {w: {}}}}}}}
  script: *noFrontier
  want: {status: succeeded, agents: {s.w: [{tier: standard}]}}
