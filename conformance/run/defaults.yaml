- name: intelligence-is-inherited
  rules: [INHERIT-1]
  graph: {defaults: {intelligence: {tier: frontier}}, nodes: {a: {}}}
  want: {agents: {a: [{tier: frontier}]}}

- name: failure-is-inherited
  rules: [INHERIT-1]
  graph: {defaults: &persistent {failure: {retry: {max_attempts: 3, backoff: none}, on_exhausted: skip}}, nodes: {a: {}}}
  script: &flaky {agents: {a: [{fail: transient}]}}
  want: {calls: [a, a, a], states: {a: skipped}}

- name: requirements-are-inherited
  rules: [INHERIT-1]
  graph: {defaults: &equipped {requirements: {tools: [telescope]}}, nodes: {a: {}}}
  want: {calls: [], codes: {$has: [RT012]}}

- name: checkpoints-are-inherited
  rules: [INHERIT-1]
  graph: {defaults: &supervised {human: [{at: before_start, mode: approve}]}, nodes: {a: {}}}
  script: &willing {humans: {a: [{outcome: approved}, {outcome: approved}]}}
  want: {trace: [question a, call a, return a]}

- name: constraints-are-inherited-key-by-key
  rules: [INHERIT-1, INHERIT-2]
  level: 2
  graph: {constraints: {max_parallel_nodes: 2}, defaults: {constraints: {concurrency_group: db}}, nodes: {a: {}, b: {constraints: {max_agent_steps: 5}}}}
  script: {agents: {a: [{seconds: 0.3}], b: [{seconds: 0.3}]}}
  want: {status: succeeded, peak: 1}

- name: join-is-inherited-unless-set
  rules: [INHERIT-1]
  level: 2
  graph: {defaults: {join: any}, nodes: {a: {}, b: {}, either: {depends_on: [a, b]}, both: {depends_on: [a, b], join: all}}}
  script: *flaky
  want: {states: {either: succeeded, both: skipped}}

- name: own-tier-wins
  rules: [INHERIT-2]
  graph: {defaults: {intelligence: {tier: frontier}}, nodes: {a: {intelligence: {tier: standard}}}}
  script: {tiers: [standard]}
  want: {status: succeeded, calls: [a]}

- name: own-false-beats-an-inherited-true
  rules: [INHERIT-2]
  graph: {defaults: {intelligence: {tier: frontier, allow_downgrade: true}}, nodes: {a: {intelligence: {tier: frontier, allow_downgrade: false}}}}
  script: {tiers: [standard]}
  want: {calls: [], codes: {$has: [RT011]}}

- name: other-keys-of-a-block-are-inherited
  rules: [INHERIT-2]
  graph: {defaults: *persistent, nodes: {a: {failure: {on_exhausted: fail}}}}
  script: *flaky
  want: {calls: [a, a, a], states: {a: failed}}

- name: merging-is-one-level-deep
  rules: [INHERIT-2]
  graph: {defaults: *persistent, nodes: {a: {failure: {retry: {backoff: none}}}}}
  script: *flaky
  want: {calls: [a], states: {a: skipped}}

- name: empty-block-inherits-everything
  rules: [INHERIT-2]
  graph: {defaults: *persistent, nodes: {a: {failure: {}}}}
  script: *flaky
  want: {calls: [a, a, a]}

- name: one-nodes-keys-do-not-reach-another
  rules: [INHERIT-2]
  graph: {defaults: *persistent, nodes: {first: {failure: {on_exhausted: fail}}, a: {}}}
  script: *flaky
  want: {states: {a: skipped}}

- name: tools-are-replaced
  rules: [INHERIT-3]
  graph: {defaults: *equipped, nodes: {a: {requirements: {tools: [file_write]}}}}
  want: {status: succeeded}

- name: empty-list-clears-the-tools
  rules: [INHERIT-3]
  graph: {defaults: *equipped, nodes: {a: {requirements: {tools: []}}}}
  want: {status: succeeded}

- name: permissions-are-replaced
  rules: [INHERIT-3, NEED-6]
  graph:
    defaults: {requirements: &writer {tools: [file_write], workspace: read_write, permissions: ["fs:write:out/**"]}}
    nodes: {a: {requirements: {tools: [file_write], workspace: read_write, permissions: ["fs:write:docs/**"]}}}
  script: &writes {agents: {a: [{files: {out/a.txt: words}}]}}
  want: {calls: [a], files: {out/a.txt: null}}

- name: checkpoints-are-replaced
  rules: [INHERIT-3]
  graph: {defaults: *supervised, nodes: {a: {human: [{at: after_outputs, mode: approve}]}}}
  script: *willing
  want: {trace: [call a, return a, question a]}

- name: empty-list-clears-the-checkpoints
  rules: [INHERIT-3]
  graph: {defaults: *supervised, nodes: {a: {human: []}}}
  want: {status: succeeded, trace: [call a, return a]}

- name: own-tools-keep-the-inherited-permissions
  rules: [INHERIT-5]
  graph: {defaults: {requirements: *writer}, nodes: {a: {requirements: {tools: [file_read, file_write]}}}}
  script: *writes
  want: {files: {out/a.txt: words}}

- name: inherited-escalate-to-serves-a-lower-tier
  rules: [INHERIT-2, ROUTE-7]
  graph:
    defaults: {intelligence: {tier: standard, escalate_to: frontier}}
    nodes: {a: {intelligence: {tier: minimal}, failure: &rising {retry: {max_attempts: 2, backoff: none, escalate_intelligence: true}}}}
  script: *flaky
  want: {agents: {a: [{tier: {$match: .}}, {tier: frontier}]}}

- name: inherited-escalate-to-is-dropped-by-a-higher-tier
  rules: [INHERIT-6]
  graph: {defaults: {intelligence: {tier: minimal, escalate_to: standard}}, nodes: {a: {intelligence: {tier: advanced}, failure: *rising}}}
  script: *flaky
  want: {agents: {a: [{tier: advanced}, {tier: frontier}]}}

- name: defaults-stay-out-of-a-loop
  rules: [INHERIT-4]
  graph: {defaults: *persistent, nodes: {l: {failure: &once {retry: {max_attempts: 1}}, loop: {mode: repeat, max_iterations: 1, body: &body {nodes: {a: {}}}}}}}
  script: *flaky
  want: {calls: ["l[0].a"], states: {"l[0].a": failed}}

- name: defaults-stay-out-of-a-named-fragment
  rules: [INHERIT-4]
  graph: {defaults: *persistent, subgraphs: {part: *body}, nodes: {s: {failure: *once, subgraph: {use: part}}}}
  script: *flaky
  want: {calls: [s.a], states: {s.a: failed}}

- name: fragments-defaults-hold-inside-it-alone
  rules: [INHERIT-4]
  graph: {nodes: {s: {subgraph: {inline: {defaults: *persistent, nodes: {a: {}}}}}, a: {depends_on: [s]}}}
  script: *flaky
  want: {calls: [s.a, s.a, s.a, a], states: {s.a: skipped, a: failed}}
