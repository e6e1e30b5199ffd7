- name: work goes to the lowest tier at or above its own
  graph: {nodes: {a: {}, b: {intelligence: {tier: minimal, hints: [reasoning_heavy]}}, c: {intelligence: {tier: advanced, level: 3}}}}
  script: {tiers: [frontier, advanced, minimal]}
  want:
    nodes:
      a: {attempts: [{routed: {requested_tier: standard, effective_tier: advanced, downgraded: false}}]}
      b: {tiers: [minimal]}
      c: {tiers: [advanced]}

- name: a tier that cannot be met is RT011, with nothing spent
  graph: {nodes: {a: {}, b: {depends_on: [a], intelligence: {tier: frontier}, failure: {on_exhausted: skip}}}}
  script: {tiers: [advanced]}
  want: {status: failed, codes: [RT011], calls: [], nodes: {b: {status: blocked, class: permission_denied}}}

- name: a tier that cannot be met in a body is RT011
  graph: {nodes: {a: {}, l: {depends_on: [a], loop: {mode: repeat, max_iterations: 1, body: {nodes: {b: {intelligence: {tier: frontier}}}}}}}}
  script: {tiers: [advanced]}
  want: {status: failed, codes: [RT011], calls: []}

- name: a judge's tier that cannot be met is RT011
  graph: {nodes: {a: {success: {criteria: [{rubric: Good, judge_intelligence: {tier: frontier}}]}}}}
  script: {tiers: [advanced]}
  want: {status: failed, codes: [RT011], calls: []}

- name: with an on_failure edge a node is blocked when reached, and climbs no ladder
  graph:
    nodes: {a: {}, b: {depends_on: [a], intelligence: {tier: frontier}, failure: {fallback: [{strategy: skip}]}}, rescue: {}}
    edges: [{from: b, to: rescue, kind: on_failure, when: "failed('b')"}]
  script: {tiers: [standard]}
  want: {status: failed, codes: [RT011], calls: [a, rescue], states: {b: blocked}}

- name: with an on_failure edge a node that is never reached blocks nothing
  graph: {nodes: {b: {when: "false", intelligence: {tier: frontier}}, rescue: {}}, edges: [{from: b, to: rescue, kind: on_failure}]}
  script: {tiers: [standard]}
  want: {status: succeeded}

- name: allow_downgrade takes the closest lower tier, and says so
  graph: {nodes: {a: {intelligence: {tier: frontier, allow_downgrade: true}}}}
  script: {tiers: [minimal, standard]}
  want: {status: succeeded, nodes: {a: {attempts: [{routed: {requested_tier: frontier, effective_tier: standard, downgraded: true, reason: ~.}}]}}}

- name: min_context_tokens passes over a small model
  options: &sizes {models: [{tier: standard, name: small, contexttokens: 1000}, {tier: advanced, provider: p, name: large, contexttokens: 9000}]}
  graph: {nodes: {a: {intelligence: {tier: standard, min_context_tokens: 9000}}}}
  want: {nodes: {a: {attempts: [{routed: {provider: p, model: large}}]}}}

- name: no downgrade goes below min_context_tokens
  options: *sizes
  graph: {nodes: {a: {intelligence: {tier: frontier, min_context_tokens: 9001, allow_downgrade: true}}}}
  want: {codes: [RT011], calls: []}

- name: escalate_intelligence raises every retry alike
  graph: &escalating
    defaults: {failure: {retry: {max_attempts: 3, escalate_intelligence: true}}}
    nodes: {a: {}, b: {intelligence: {tier: minimal, escalate_to: frontier}}}
  script: {agents: {a: &flaky [{fail: transient}], b: *flaky}}
  want: {nodes: {a: {tiers: [standard, advanced, advanced]}, b: {tiers: [minimal, frontier, frontier]}}}

- name: a retry keeps its tier when nothing is that high
  graph: *escalating
  script: {tiers: [minimal, standard], agents: {a: *flaky, b: *flaky}}
  want: {codes: [], nodes: {a: {tiers: [standard, standard, standard]}, b: {tiers: [minimal, minimal, minimal]}}}

- name: nothing lies past frontier, and escalate_to alone does nothing
  graph:
    nodes:
      a: {intelligence: {tier: frontier}, failure: {retry: {max_attempts: 2, escalate_intelligence: true}}}
      b: {intelligence: {tier: minimal, escalate_to: frontier}, failure: {retry: {max_attempts: 2}}}
  script: {agents: {a: *flaky, b: *flaky}}
  want: {nodes: {a: {tiers: [frontier, frontier]}, b: {tiers: [minimal, minimal]}}}

- name: only work that calls a model needs a tier
  graph:
    defaults: {intelligence: {tier: frontier}}
    nodes:
      g: {gate: {mode: notify}}
      d: {decision: {evaluator: expression, branches: [{label: x, when: "true"}]}}
      s: {subgraph: {inline: {nodes: {h: {x-agsrun-handler: {command: "true"}}}}}}
      h: {x-agsrun-handler: {command: "true"}}
  script: {tiers: []}
  want: {status: succeeded, calls: [], nodes: {d: {tiers: []}, h: {tiers: []}}}
