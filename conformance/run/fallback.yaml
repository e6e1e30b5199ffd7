- name: fallback-waits-for-the-retries
  rules: [FALLBACK-1, FALLBACK-3]
  graph: &alternate
    nodes:
      a: {outputs: {n: integer}, failure: {retry: {max_attempts: 2, backoff: none}, fallback: [&spare {strategy: alternate_node, node: spare}, &skip {strategy: skip}]}}
      next: {depends_on: [a], inputs: {n: nodes.a.outputs.n}}
      spare: {outputs: {n: integer, more: {required: false}}}
  script: &rescued {agents: {a: &always [{fail: transient}], spare: &five [{outputs: {n: 5, more: 1}}]}}
  want: {calls: [a, a, spare, next]}

- name: alternates-outputs-become-the-nodes
  rules: [FALLBACK-3, STATUS-2]
  graph: *alternate
  script: *rescued
  want: {status: succeeded, agents: {next: [{inputs: {n: 5}}]}}

- name: retry-that-succeeds-needs-no-fallback
  rules: [FALLBACK-1]
  graph: *alternate
  script: {agents: {a: [{fail: transient}, {outputs: {n: 1}}]}}
  want: {status: succeeded, calls: [a, a, next]}

- name: first-step-that-ends-the-node-is-the-last
  rules: [FALLBACK-1, FALLBACK-7]
  graph: {nodes: {a: {failure: {fallback: [*skip, *spare]}}, spare: {}}}
  script: &fails {agents: {a: *always}}
  want: {calls: [a], states: {a: skipped}}

- name: skip-absorbs-the-failure-and-spreads
  rules: [FALLBACK-7, STATUS-2]
  graph: {nodes: {a: {failure: {fallback: [*skip]}}, next: {depends_on: [a]}, rescue: {}}, edges: &remedy [{from: a, to: rescue, kind: on_failure}]}
  script: *fails
  want: {status: succeeded, states: {a: skipped, next: skipped, rescue: skipped}}

- name: alternate-that-succeeds-opens-no-on-failure-edge
  rules: [FALLBACK-3, EDGE-5]
  graph: {nodes: {a: &spared {failure: {fallback: [*spare]}}, spare: {}, rescue: {}}, edges: *remedy}
  script: *fails
  want: {calls: [a, spare]}

- name: false-guard-passes-to-the-next-step
  rules: [FALLBACK-2]
  graph: &guarded
    params: {cheap: boolean, urgent: boolean}
    nodes: {a: {failure: {fallback: [{strategy: skip, when: params.cheap}, {strategy: alternate_node, node: spare, when: params.urgent}]}}, spare: {}}
  params: {cheap: false, urgent: true}
  script: *fails
  want: {calls: [a, spare]}

- {name: true-guard-takes-its-step, rules: [FALLBACK-2], graph: *guarded, params: {cheap: true, urgent: true}, script: *fails, want: {calls: [a], states: {a: skipped}}}
- {name: every-guard-is-false, rules: [FALLBACK-2, FAIL-1], graph: *guarded, params: {cheap: false, urgent: false}, script: *fails, want: {calls: [a], states: {a: failed}}}

- name: class-that-is-not-retried-goes-to-fallback
  rules: [FALLBACK-8]
  graph: *alternate
  script: {agents: {a: [{fail: model_error}], spare: *five}}
  want: {status: succeeded, calls: [a, spare, next]}

- name: missing-input-goes-to-fallback
  rules: [FALLBACK-8, RETRY-12]
  graph: {nodes: {a: {inputs: {absent: {}}, failure: {retry: {max_attempts: 3, backoff: none, retry_on: [any]}, fallback: [*spare]}}, spare: {}}}
  want: {status: succeeded, calls: [spare]}

- name: failed-alternate-passes-to-the-next-step
  rules: [FALLBACK-8]
  graph: *alternate
  script: {agents: {a: *always, spare: *always}}
  want: {calls: [a, a, spare], states: {a: skipped, spare: failed}}

- name: skipped-alternate-passes-to-the-next-step
  rules: [FALLBACK-8]
  graph: {nodes: {a: *spared, spare: {failure: {on_exhausted: skip}}}}
  script: &bothFail {agents: {a: *always, spare: *always}}
  want: {states: {a: failed, spare: skipped}}

- name: alternate-has-its-own-inputs
  rules: [FALLBACK-11]
  graph: {nodes: {a: {inputs: {size: {value: 9}}, failure: {fallback: [*spare]}}, spare: {inputs: {tries: nodes.a.attempts}}}}
  script: *fails
  want: {agents: {spare: [{inputs: {tries: 1, size: null}}]}}

- name: alternate-has-its-own-ladder
  rules: [FALLBACK-11]
  graph:
    nodes: {a: *spared, spare: {failure: {retry: {max_attempts: 2, backoff: none}, fallback: [{strategy: alternate_node, node: last}]}}, last: {}}
  script: *bothFail
  want: {status: succeeded, calls: [a, spare, spare, last], states: {a: succeeded}}

- name: uncalled-alternate-ends-skipped
  rules: [FALLBACK-11]
  graph: {nodes: {a: *spared, spare: {}}}
  want: {status: succeeded, calls: [a], states: {spare: skipped}}

- name: uncalled-alternate-ends-skipped-under-halt
  rules: [FALLBACK-11]
  graph: {policy: {on_node_failure: halt}, nodes: {a: {}, b: *spared, spare: {}}}
  script: *fails
  want: {states: {b: cancelled, spare: skipped}}

- name: alternate-of-two-nodes-runs-once
  rules: [FALLBACK-11]
  graph: {nodes: {a: *spared, b: *spared, spare: {}}}
  script: {agents: {a: *always, b: *always}}
  want: {status: succeeded, calls: {$set: [a, b, spare]}, states: {a: succeeded, b: succeeded}}

- name: edges-from-an-alternate-start-nothing
  rules: [FALLBACK-11]
  graph: {nodes: {a: *spared, spare: {}, tidy: {depends_on: [spare]}}}
  script: *fails
  want: {status: succeeded, states: {spare: succeeded, tidy: skipped}}

- name: alternate-that-edges-reach-runs-by-them
  rules: [FALLBACK-12]
  graph: &reached {nodes: {a: *spared, spare: {depends_on: [a]}}}
  want: &both {status: succeeded, calls: [a, spare]}

- {name: alternate-that-edges-reach-can-be-called-first, rules: [FALLBACK-12], graph: *reached, script: *fails, want: *both}
- {name: escalation-node-that-edges-reach-runs-by-them, rules: [FALLBACK-12], graph: {nodes: {a: {failure: {escalation: {to: node, node: spare}}}, spare: {depends_on: [a]}}}, want: *both}
- {name: compensation-that-edges-reach-runs-by-them, rules: [FALLBACK-12], level: 3, graph: {nodes: {a: {failure: {compensation: spare}}, spare: {depends_on: [a]}}}, want: *both}

- name: alternate-that-has-run-by-its-edges-is-not-run-again
  rules: [FALLBACK-11, FALLBACK-12]
  graph: {entrypoints: [spare, a], nodes: {spare: {outputs: {n: integer}}, a: {outputs: {n: integer}, failure: {fallback: [*spare]}}}}
  script: *rescued
  want: {calls: [spare, a], nodes: {a: {status: succeeded, outputs: {n: 5}}}}

- name: alternates-of-each-other-end
  rules: [FALLBACK-12]
  graph: {entrypoints: [a], nodes: {a: *spared, spare: {failure: {fallback: [{strategy: alternate_node, node: a}]}}}}
  script: *bothFail
  want: {status: failed, calls: [a, spare]}

- name: alternates-other-outputs-are-dropped
  rules: [FALLBACK-13]
  graph: *alternate
  script: *rescued
  want: {nodes: {a: {outputs: {n: 5, more: null}}}}

- name: alternates-outputs-must-fit-the-node
  rules: [FALLBACK-13]
  graph: {nodes: {a: {outputs: {n: {type: integer, schema: {maximum: 4}}}, failure: {fallback: [*spare, *skip]}}, spare: {outputs: {n: integer}}}}
  script: *rescued
  want: {states: {a: skipped, spare: succeeded}, codes: [RT032]}

- name: criteria-are-not-applied-to-an-alternate
  rules: [FALLBACK-13]
  graph: {nodes: {a: {success: {criteria: [{expr: "false"}]}, failure: {fallback: [*spare]}}, spare: {}}}
  want: *both

- name: degraded-alternate-leaves-the-run-partial
  rules: [FALLBACK-13]
  graph: {nodes: {a: *spared, spare: {failure: {on_exhausted: succeed_degraded}}}}
  script: *bothFail
  want: {status: partial, states: {a: succeeded}}

- name: degrade-outputs-excuses-the-others
  rules: [FALLBACK-4]
  graph: &degrade
    nodes:
      a: {outputs: {n: integer, m: integer, k: integer}, failure: {retry: {retry_on: [any]}, fallback: [{strategy: degrade_outputs, outputs: [n]}]}}
      next: {depends_on: [a], inputs: {n: nodes.a.outputs.n}}
  script: &short {agents: {a: [{outputs: {n: 1, m: 2}}]}}
  want: {states: {a: succeeded}, agents: {next: [{inputs: {n: 1}}]}}

- name: degrade-outputs-drops-the-others-and-is-not-partial
  rules: [FALLBACK-9]
  graph: *degrade
  script: *short
  want: {status: succeeded, nodes: {a: {outputs: {n: 1, m: null}}}, codes: {$lacks: [RT042]}}

- {name: degrade-outputs-needs-those-listed, rules: [FALLBACK-9], graph: *degrade, script: {agents: {a: [{outputs: {m: 2, k: 3}}]}}, want: {states: {a: failed}}}
- {name: degrade-outputs-keeps-no-misfit, rules: [FALLBACK-9], graph: *degrade, script: {agents: {a: [{outputs: {n: one}}]}}, want: {states: {a: failed}}}

- name: relax-criteria-excuses-those-listed
  rules: [FALLBACK-5]
  graph: &relax
    nodes:
      a:
        outputs: {n: integer}
        success: {criteria: [{id: big, expr: self.outputs.n > 9}, {id: positive, expr: self.outputs.n > 0}]}
        failure: {fallback: [{strategy: relax_criteria, criteria: [big]}]}
  script: {agents: {a: *five}}
  want: {calls: [a], nodes: {a: {status: succeeded, outputs: {n: 5}}}}

- {name: relax-criteria-keeps-the-others, rules: [FALLBACK-5], graph: *relax, script: {agents: {a: [{outputs: {n: 0}}]}}, want: {states: {a: failed}}}

- name: relax-criteria-does-not-run-a-command-again
  rules: [FALLBACK-10]
  graph: &logged
    nodes:
      a:
        requirements: {workspace: read_write, permissions: ["fs:write:**"]}
        success: {criteria: [{run: printf x >> log; false}]}
        failure: &relaxed {fallback: [{strategy: relax_criteria, criteria: [c1]}]}
  want: {status: succeeded, files: {log: x}}

- {name: relax-criteria-needs-an-attempt-that-reached-them, rules: [FALLBACK-10], graph: *logged, script: *fails, want: {states: {a: failed}, files: {log: null}}}

- name: relax-criteria-after-cheapest-first
  rules: [FALLBACK-5]
  note: The second criterion decides, although the first had settled the verdict before it was relaxed.
  graph:
    nodes:
      a: &hasty {success: {evaluation_order: cheapest_first, criteria: [{expr: "false"}, {prompt: Is it good}]}, failure: *relaxed}
      b: *hasty
  script: {humans: {a: [&yes {outcome: approved}, *yes], b: [&no {outcome: rejected}, *no]}}
  want: {states: {a: succeeded, b: failed}}

- name: person-supplies-the-outputs
  rules: [FALLBACK-6]
  graph: &takeover
    nodes:
      a: {outputs: {n: integer}, failure: {fallback: [{strategy: human_takeover}, *skip]}}
      next: {depends_on: [a], inputs: {n: nodes.a.outputs.n}}
  script: &supplied {agents: {a: *always}, humans: {a: [{outcome: provided, values: {n: 4}}]}}
  want: &takenOver {status: succeeded, agents: {next: [{inputs: {n: 4}}]}}

- name: takeover-waits-for-the-person
  rules: [FALLBACK-6, HUMAN-21]
  level: 3
  graph: *takeover
  script: *fails
  want: {status: awaiting_human, calls: [a]}
  then: [{script: *supplied, want: *takenOver}]

- name: declined-takeover-passes-to-the-next-step
  rules: [FALLBACK-8]
  graph: *takeover
  script: {agents: {a: *always}, humans: {a: [*no]}}
  want: {states: {a: skipped}}

- name: fallback-used-names-the-step
  rules: [FALLBACK-14]
  graph:
    nodes:
      a: *spared
      b: {failure: {fallback: [{strategy: human_takeover, when: "false"}, *skip]}}
      c: {outputs: {n: integer, m: integer}, failure: {fallback: [{strategy: degrade_outputs, outputs: [n]}]}}
      d: {success: {criteria: [{expr: "false"}]}, failure: *relaxed}
      e: {outputs: {n: integer}, failure: {fallback: [{strategy: human_takeover}]}}
      spare: {}
  script: {agents: {a: *always, b: *always, c: *five}, humans: {e: [{outcome: provided, values: {n: 4}}]}}
  want:
    entries:
      a: {fallback_used: alternate_node}
      b: {fallback_used: skip}
      c: {fallback_used: degrade_outputs}
      d: {fallback_used: relax_criteria}
      e: {fallback_used: human_takeover}

- name: fallback-used-is-absent-when-no-step-helped
  rules: [FALLBACK-14]
  graph: {nodes: {a: *spared, b: {failure: {on_exhausted: succeed_degraded}}, c: {failure: {on_exhausted: escalate}}, spare: {}}}
  script: {agents: {a: *always, b: *always, c: *always, spare: *always}, humans: {c: [*yes]}}
  want: {entries: {a: {status: failed, fallback_used: null}, b: &unaided {status: succeeded, fallback_used: null}, c: *unaided}}

- name: relax-criteria-lowers-a-count-to-what-is-left
  rules: [FALLBACK-15]
  graph: {nodes: {a: {success: {mode: n_of, count: 2, criteria: [&unmet {expr: "false"}, &met {expr: "true"}]}, failure: *relaxed}}}
  want: {states: {a: succeeded}}

- name: relax-criteria-keeps-a-count-that-can-be-met
  rules: [FALLBACK-15]
  graph: {nodes: {a: {success: {mode: n_of, count: 2, criteria: [*unmet, *unmet, *met]}, failure: *relaxed}}}
  want: {states: {a: failed}}

- name: alternate-at-work-serves-a-second-caller
  rules: [FALLBACK-11]
  graph: {constraints: {max_parallel_nodes: 2}, nodes: {a: *spared, b: *spared, spare: {}}}
  script: {agents: {a: *always, b: [{seconds: 0.3, fail: model_error}], spare: [{seconds: 0.6}]}}
  want: {status: succeeded, calls: {$set: [a, b, spare]}, states: {a: succeeded, b: succeeded}}
