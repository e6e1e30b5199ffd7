- name: names-the-graph-and-the-harness
  rules: [RECORD-1]
  graph: &one {id: tools/tidy, version: 2.1.0, nodes: {a: {}}}
  want: {record: {kind: AgenticGraphRun, ags_version: "1.0", graph_id: tools/tidy, status: succeeded, harness: {conformance_level: 3}}}

- name: failed-run-has-a-record
  rules: [RECORD-1, EDGE-11]
  graph: *one
  with: {policy: {on_node_failure: halt}}
  script: &broken {agents: {a: [{fail: model_error}]}}
  want: {record: {status: failed}, entries: {a: {status: failed}}}

- name: cancelled-run-has-a-record
  rules: [RECORD-1, STATUS-6]
  graph: *one
  stop: {at: a, how: cancel}
  want: {record: {status: cancelled}, entries: {a: {status: cancelled}}}

- name: run-needs-no-record-when-told-so
  rules: [RECORD-1]
  graph: *one
  with: {policy: {record_run: false}}
  want: {status: succeeded, calls: [a]}

- name: holds-the-digest-of-the-document
  rules: [RECORD-2]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: tidy
    title: Tidy
    objective: Tidy up.
    entrypoints: [a]
    nodes: {a: {title: Sweep, description: Sweep the floor.}}
  want: {record: {graph_digest: sha256-9R3QyKnA31MAm9ISjP04qREhL5m4R65ApGS2iRMniDM=}}

- name: holds-the-type-of-each-node
  rules: [RECORD-3]
  graph: &kinds
    nodes:
      t: {}
      d: {decision: {branches: [left, right]}}
      g: {gate: {mode: approve}}
      l: {loop: {mode: repeat, max_iterations: 2, body: &work {nodes: {w: {}}}}}
      m: {map: {over: "[1, 2, 3, 4]", as: it, max_items: 3, on_over_limit: truncate, body: *work}}
      s: {subgraph: {inline: *work}}
  script: &choose {agents: {d: [{outputs: {decision: right}}]}, humans: {g: [{outcome: approved}]}}
  want: {entries: {t: {type: task}, d: {type: decision}, g: {type: gate}, l: {type: loop}, m: {type: map}, s: {type: subgraph}}}

- name: holds-nodes-that-never-ran
  rules: [RECORD-3]
  graph: {nodes: {a: {}, b: {depends_on: [a]}}}
  script: *broken
  want: {entries: {b: {status: skipped, attempts: []}}}

- name: holds-every-attempt-and-the-outputs
  rules: [RECORD-3]
  graph: &retried {nodes: {a: {outputs: {n: integer}, success: {criteria: [{expr: self.outputs.n > 1}]}, failure: {retry: {max_attempts: 3, backoff: none}}}}}
  script: &third-time
    agents: {a: [{fail: transient, usage: {input_tokens: 10}}, {outputs: {n: 1}, usage: {input_tokens: 20}}, {outputs: {n: 2}, usage: {input_tokens: 40}}]}
  want:
    entries: {a: {outputs: {n: 2}, attempts: [{attempt: 1, status: failed}, {attempt: 2, status: criteria_failed}, {attempt: 3, status: succeeded}]}}

- name: holds-what-the-run-used
  rules: [RECORD-4]
  graph: {nodes: {a: {}, b: {}}}
  script: {agents: {a: [{usage: {input_tokens: 100, output_tokens: 20, cost_usd: 0.25}}], b: [{usage: {input_tokens: 300, output_tokens: 5, cost_usd: 0.5}}]}}
  want:
    record:
      usage:
        $not: null
        input_tokens: {$any_of: [400, null]}
        output_tokens: {$any_of: [25, null]}
        total_tokens: {$any_of: [425, null]}
        cost_usd: {$any_of: [0.75, null]}

- name: usage-is-given-for-attempts-nodes-and-the-run
  rules: [RECORD-12]
  graph: *retried
  script: *third-time
  want:
    entries: {a: {usage: {input_tokens: 70, node_executions: 3}, attempts: [{usage: {input_tokens: 10}}, {usage: {input_tokens: 20}}, {usage: {input_tokens: 40}}]}}
    record: {usage: {input_tokens: 70, node_executions: 3}}

- name: usage-of-a-container-covers-its-body
  rules: [RECORD-12]
  graph: {nodes: {a: {}, s: {subgraph: {inline: {nodes: {l: {loop: {mode: repeat, max_iterations: 2, body: *work}}}}}}}}
  script: {agents: {a: [{usage: {input_tokens: 1}}], w: [{usage: {input_tokens: 10, output_tokens: 3, cost_usd: 0.25}}]}}
  want:
    entries: {s: {usage: &inner {input_tokens: 20, output_tokens: 6, total_tokens: 26, cost_usd: 0.5}}, s.l: {usage: *inner}}
    children: [{usage: *inner}]
    record: {usage: {total_tokens: 27}}

- name: wall-clock-counts-parallel-work-once
  rules: [RECORD-12]
  graph: {constraints: {max_parallel_nodes: 2}, nodes: {a: {}, b: {}}}
  script: {agents: {a: [{seconds: 1}], b: [{seconds: 0.5}]}}
  want:
    record: {usage: {wall_clock_seconds: {$min: 1, $max: 1.3}}}
    entries: {b: {usage: &half {wall_clock_seconds: {$min: 0.5, $max: 0.8}}, attempts: [{usage: *half}]}}

- name: holds-what-the-router-chose
  rules: [RECORD-5]
  graph: {nodes: {a: {intelligence: {tier: minimal}}}}
  script: {tiers: [advanced]}
  want: {entries: {a: {attempts: [{routed: {$not: null, requested_tier: {$any_of: [minimal, null]}, downgraded: {$not: true}}}]}}}

- name: holds-each-outcome-of-a-gate
  rules: [RECORD-6]
  graph:
    nodes:
      a: {gate: {mode: approve}}
      b: {gate: {mode: approve, on_reject: route}}
      c: {outputs: {copy: text}, gate: {mode: review}}
      d: {gate: {mode: input, collect: {n: integer}}}
      e: {gate: {mode: notify}}
      f: {gate: {mode: review}}
  script:
    humans:
      a: [{outcome: approved}]
      b: [{outcome: rejected}]
      c: [{outcome: edited, values: {copy: new}}]
      d: [{outcome: provided, values: {n: 1}}]
      f: [{outcome: approved}]
  want:
    entries:
      a: {human_events: [{mode: approve, outcome: approved}]}
      b: {human_events: [{mode: approve, outcome: rejected}]}
      c: {human_events: [{mode: review, outcome: edited}]}
      d: {human_events: [{mode: input, outcome: provided}]}
      e: {human_events: [{mode: notify, outcome: notified}]}
      f: {human_events: [{mode: review, outcome: approved}]}

- name: holds-a-timeout
  rules: [RECORD-6]
  graph: {nodes: {g: {gate: {mode: approve, timeout_seconds: 0.3, on_timeout: fail}}}}
  script: {humans: {g: [{outcome: timed_out}]}}
  want: {entries: {g: {human_events: [{outcome: timed_out}]}}}

- name: holds-each-checkpoint
  rules: [RECORD-6]
  graph: &watched {nodes: {a: {human: [{at: before_start, mode: notify}, {id: sign_off, at: after_outputs, mode: approve}]}}}
  script: &signed {humans: {a: [{outcome: approved, actor: reviewer-1, note: Reads well}]}}
  want: {entries: {a: {human_events: {$set: [{mode: notify, outcome: notified}, {mode: approve, outcome: approved}]}}}}

- name: human-event-says-who-and-where
  rules: [RECORD-14]
  graph: *watched
  script: *signed
  want:
    entries: {a: {human_events: [{at_stage: before_start}, {at_stage: after_outputs, checkpoint_id: sign_off, actor: reviewer-1, note: Reads well, at: &set {$match: .}}]}}

- name: stages-that-are-no-checkpoint
  rules: [RECORD-14]
  graph:
    nodes:
      g: {gate: {mode: approve}}
      a: {success: {criteria: [{prompt: Good enough}]}, failure: {fallback: [{strategy: human_takeover}], on_exhausted: escalate}}
  script: {humans: {g: [{outcome: approved}], a: [{outcome: rejected}, {outcome: rejected}, {outcome: approved}]}}
  want: {entries: {g: {human_events: [{at_stage: gate}]}, a: {human_events: [{at_stage: criterion}, {at_stage: human_takeover}, {at_stage: escalation}]}}}

- name: holds-the-edges-that-were-taken
  rules: [RECORD-7]
  graph: &forked
    nodes: {a: {}, b: {depends_on: [a]}, c: {}, d: {}}
    edges: [{from: a, to: c, kind: conditional, when: "true"}, {from: a, to: d, kind: conditional, when: "false"}]
  want:
    record:
      edges_taken:
        $has: [{from: a, to: b, kind: sequence, active: true}, {from: a, to: c, kind: conditional, active: true, when_result: true}]
        $lacks: [{to: d, active: true}]

- name: holds-the-edges-that-were-not-taken
  rules: [RECORD-16]
  graph: *forked
  want: {record: {edges_taken: {$set: [{to: b, when_result: null}, {to: c}, {to: d, active: false, when_result: false}]}}}

- name: holds-the-diagnostic-of-an-attempt-that-was-retried
  rules: [RECORD-8, DATA-2]
  graph: &mended {nodes: {a: {outputs: {n: integer}, failure: {retry: {max_attempts: 2, retry_on: [validation_error], backoff: none}}}}}
  script: &mistyped {agents: {a: [{outputs: {n: one}}, {outputs: {n: 1}}]}}
  want: {record: {status: succeeded, diagnostics: {$has: [{code: RT031}]}}}

- name: diagnostic-names-its-node
  rules: [RECORD-16]
  graph: *mended
  script: *mistyped
  want: {record: {diagnostics: {$has: [{code: RT031, node_id: a, severity: error}]}}}

- name: holds-the-values-of-the-run
  rules: [RECORD-11]
  params: {p: given}
  graph:
    version: 2.1.0
    params: {p: string, q: {type: integer, default: 3}}
    context: {k: shared}
    nodes: {a: {inputs: {v: params.p}}}
    outputs: {out: params.q}
  want: {record: {graph_version: 2.1.0, params: {p: given, q: 3}, context: {k: shared}, outputs: {out: 3}}, entries: {a: {inputs: {v: given}}}}

- name: holds-when-each-thing-ended
  rules: [RECORD-11]
  graph: *one
  script: *broken
  want: {record: {finished_at: *set}, entries: {a: {started_at: *set, finished_at: *set, attempts: [{finished_at: *set, error: *set}]}}}

- name: holds-what-is-particular-to-each-type
  rules: [RECORD-11]
  graph: *kinds
  script: *choose
  want:
    entries:
      t: {decision: null, iterations: null, items: null, child_run_id: null}
      d: {decision: right}
      g: {decision: approved}
      l: {iterations: 2, child_run_id: null}
      m: {items: 3, child_run_id: null}
      s: {child_run_id: *set}

- name: failed-iteration-is-not-counted
  rules: [RECORD-11]
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 3, body: *work}}}}
  script: {agents: {"l[1].w": [{fail: model_error}]}}
  want: {entries: {l: {iterations: 1}}}

- name: counts-of-zero-are-given
  rules: [RECORD-11]
  graph:
    nodes:
      l: {loop: &none {mode: while, condition: "false", max_iterations: 1, body: *work}}
      m: {map: {over: "[]", as: it, max_items: 1, body: *work}}
      never: {when: "false", loop: *none}
  want: {entries: {l: {iterations: 0}, m: {items: 0}, never: {iterations: null}}}

- name: child-record-holds-its-params-and-outputs
  rules: [RECORD-11, RECORD-13]
  graph: {nodes: {s: {subgraph: {params: {n: "3"}, inline: {params: {n: integer}, nodes: {w: {}}, outputs: {twice: params.n * 2}}}}}}
  want: {record: {nodes: [{node_id: s}]}, children: [{params: {n: 3}, outputs: {twice: 6}, finished_at: *set, nodes: [{node_id: w, scope_path: s.w}]}]}

- name: scope-paths-count-from-zero
  rules: [RECORD-10]
  graph: {nodes: {outer: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {inner: {map: {over: "[1]", as: it, max_items: 1, body: *work}}}}}}}}
  want:
    record:
      nodes:
        $set:
          - {node_id: outer, scope_path: null}
          - {node_id: inner, scope_path: "outer[0].inner"}
          - {node_id: w, scope_path: "outer[0].inner[0].w"}
          - {node_id: inner, scope_path: "outer[1].inner"}
          - {node_id: w, scope_path: "outer[1].inner[0].w"}

- name: nodes-are-listed-as-they-started
  rules: [RECORD-13]
  graph: {nodes: {never: {when: "false"}, last: {depends_on: [l]}, l: {loop: {mode: repeat, max_iterations: 1, body: *work}}}}
  want: {record: {nodes: [{node_id: l}, {node_id: w}, {node_id: last}, {node_id: never}]}}

- name: suspended-run-has-a-record
  rules: [RECORD-15]
  graph: *watched
  want: {record: {status: awaiting_human, finished_at: null}, entries: {a: {status: awaiting_human, finished_at: null, attempts: []}}}

- name: each-attempt-of-a-subgraph-has-its-own-run-id
  rules: [RECORD-17]
  graph: {nodes: {s: {subgraph: {inline: {nodes: {w: {}}}}, failure: {retry: {max_attempts: 3, backoff: none}}}}}
  script: {agents: {w: [{fail: transient}]}}
  want: {children: [{run_id: {$match: "./s$"}}, {run_id: {$match: "./s~2$"}}, {run_id: {$match: "./s~3$"}}]}

- name: open-iteration-is-not-counted
  rules: [RECORD-11, RECORD-15]
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 3, body: {nodes: {g: {gate: {mode: approve}}}}}}}}
  script: {humans: {"l[0].g": [{outcome: approved}]}}
  want: {status: awaiting_human, entries: {l: {iterations: 1}}}

- name: run-that-died-at-work-is-running
  rules: [RECORD-18]
  graph: {nodes: {g: {gate: {mode: approve}}, a: {}}}
  stop: {at: a, how: interrupt}
  want: {status: interrupted, record: {status: running}}

- name: lists-the-files-that-a-handler-changed
  rules: [RECORD-19]
  files: {old.txt: old, kept.txt: kept}
  graph: {nodes: {a: {requirements: {workspace: read_write, permissions: ["fs:write:**"]}, x-agsrun-handler: {command: "rm old.txt; echo new > new.txt"}}}}
  want: {entries: {a: {x-agsrun-files: [new.txt, old.txt]}}}

- name: lists-the-files-that-a-tool-wrote
  rules: [RECORD-19]
  graph: {nodes: {a: {requirements: {tools: [file_write], workspace: read_write, permissions: ["fs:write:**"]}}, b: {}}}
  script: {agents: {a: [{files: {out/b.md: b, a.md: a}}]}}
  want: {entries: {a: {x-agsrun-files: [a.md, out/b.md]}, b: {x-agsrun-files: null}}}
