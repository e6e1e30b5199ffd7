- name: node-within-every-limit
  rules: [BUDGET-1, BUDGET-3]
  graph:
    nodes:
      a: {constraints: {max_input_tokens: 9000, max_output_tokens: 9000, max_total_tokens: 9000, max_cost_usd: 5, max_wall_clock_seconds: 60, deadline: "2200-01-01T00:00:00Z"}}
  script: &call {agents: {a: [{usage: {input_tokens: 1000, output_tokens: 500, cost_usd: 0.5}}]}}
  want: {status: succeeded}

- name: node-input-tokens
  rules: [BUDGET-1]
  graph: {nodes: {a: {constraints: {max_input_tokens: 999}}}}
  script: *call
  want: &fails {states: {a: failed}, codes: {$lacks: [RT061]}}

- name: node-output-tokens
  rules: [BUDGET-1]
  graph: {nodes: {a: {constraints: {max_output_tokens: 499}}}}
  script: *call
  want: *fails

- name: node-total-tokens
  rules: [BUDGET-1]
  graph: {nodes: {a: {constraints: {max_total_tokens: 1499}}}}
  script: *call
  want: *fails

- name: node-cost
  rules: [BUDGET-1]
  graph: {nodes: {a: {constraints: {max_cost_usd: 0.49}}}}
  script: *call
  want: *fails

- name: node-limits-reached-exactly
  rules: [BUDGET-11]
  graph: &alone {nodes: {a: {}}}
  with: {defaults: {constraints: {max_input_tokens: 1000, max_output_tokens: 500, max_total_tokens: 1500, max_cost_usd: 0.5}}}
  script: *call
  want: {status: succeeded}

- name: node-limit-is-not-shared-with-other-nodes
  rules: [BUDGET-1]
  graph: {nodes: {a: &thrifty {constraints: {max_cost_usd: 0.8}}, b: *thrifty}}
  script: {agents: {a: [{usage: {cost_usd: 0.5}}], b: [{usage: {cost_usd: 0.5}}]}}
  want: {status: succeeded}

- name: node-limit-enters-the-ladder
  rules: [BUDGET-1, FALLBACK-3]
  graph: {nodes: {a: {constraints: {max_cost_usd: 0.1}, failure: {fallback: [{strategy: alternate_node, node: cheap}]}}, cheap: {}}}
  script: *call
  want: {status: succeeded, states: {a: succeeded}, calls: {$has: [cheap]}}

- name: node-limit-is-budget-exceeded
  rules: [BUDGET-1, RECORD-3]
  graph: {nodes: {a: {constraints: {max_cost_usd: 0.1}, failure: {retry: {max_attempts: 3, backoff: none}}}}}
  script: *call
  want: {entries: {a: {status: failed, attempts: [{status: budget_exceeded}]}}}

- name: node-tokens-add-up-over-steps
  rules: [BUDGET-1]
  graph: {nodes: {a: {constraints: {max_total_tokens: 2500}}}}
  script: {agents: {a: [{steps: [&thousand {usage: {input_tokens: 1000}}, *thousand], usage: {input_tokens: 1000}}]}}
  want: *fails

- name: node-tokens-add-up-over-attempts
  rules: [BUDGET-13]
  graph:
    defaults: {failure: &persist {retry: {max_attempts: 9, backoff: none}}}
    nodes: {a: {constraints: {max_input_tokens: 2500}}, b: {constraints: {max_output_tokens: 1250}}, c: {constraints: {max_total_tokens: 3750}}}
  script: {agents: {a: &lost [{fail: transient, usage: {input_tokens: 1000, output_tokens: 500, cost_usd: 0.5}}], b: *lost, c: *lost}}
  want: {calls: [a, a, a, b, b, b, c, c, c]}

- name: node-cost-adds-up-over-attempts
  rules: [BUDGET-13]
  graph: {nodes: {a: {constraints: {max_cost_usd: 1.2}, failure: *persist}}}
  script: {agents: {a: *lost}}
  want: {calls: [a, a, a], states: {a: failed}}

- name: call-that-does-not-fit-is-not-made
  rules: [BUDGET-14, RECORD-4]
  graph: {nodes: {a: {constraints: {max_cost_usd: 0.49}}}}
  script: *call
  want: &unspent {states: {a: failed}, record: {usage: {total_tokens: 0, cost_usd: 0}}}

- name: call-whose-input-does-not-fit-is-not-made
  rules: [BUDGET-14, RECORD-4]
  graph: {nodes: {a: {constraints: {max_input_tokens: 999}}}}
  script: *call
  want: *unspent

- name: reply-is-cut-to-what-is-left
  rules: [BUDGET-14, RECORD-4]
  graph: {nodes: {a: {constraints: {max_output_tokens: 300}}}}
  script: *call
  want: {entries: {a: {status: failed, attempts: [{status: budget_exceeded}]}}, record: {usage: {output_tokens: 300}}}

- name: room-for-sixteen-tokens-is-used
  rules: [BUDGET-14, RECORD-4]
  graph: {nodes: {a: {constraints: {max_total_tokens: 1016}}}}
  script: *call
  want: {states: {a: failed}, record: {usage: {total_tokens: 1016}}}

- name: room-for-fifteen-tokens-is-not
  rules: [BUDGET-14, RECORD-4]
  graph: {nodes: {a: {constraints: {max_total_tokens: 1015}}}}
  script: *call
  want: *unspent

- name: short-reply-that-fits-is-made
  rules: [BUDGET-14]
  graph: {nodes: {a: {constraints: {max_output_tokens: 5}}}}
  script: {agents: {a: [{usage: {output_tokens: 5}}]}}
  want: {status: succeeded}

- name: tool-calls-within-the-limit
  rules: [BUDGET-2]
  graph: {nodes: {a: {requirements: &writes {tools: [file_write], permissions: ["fs:write:**"], workspace: read_write}, constraints: {max_tool_calls: 3}}}}
  script: &two-writes {agents: {a: [{steps: [&first {tool: file_write, arguments: {path: one.txt, content: x}}, {tool: file_write, arguments: {path: two.txt, content: y}}]}]}}
  want: &both-written {status: succeeded, files: {one.txt: x, two.txt: y}}

- name: tool-calls-reached-exactly
  rules: [BUDGET-11]
  graph: &writer {nodes: {a: {requirements: *writes}}}
  with: {defaults: {constraints: {max_tool_calls: 2}}}
  script: *two-writes
  want: *both-written

- name: tool-call-past-the-limit-is-not-made
  rules: [BUDGET-2]
  graph: {nodes: {a: {requirements: *writes, constraints: {max_tool_calls: 1}}}}
  script: *two-writes
  want: {states: {a: failed}, files: {two.txt: null}}

- name: zero-tool-calls-means-none
  rules: [BUDGET-2]
  graph: {nodes: {a: {requirements: *writes, constraints: {max_tool_calls: 0}}}}
  script: *two-writes
  want: {states: {a: failed}, files: {one.txt: null}}

- name: tool-calls-are-counted-per-attempt
  rules: [BUDGET-13]
  graph: *writer
  with: {defaults: {constraints: {max_tool_calls: 1}, failure: *persist}}
  script: {agents: {a: [{steps: [*first], fail: transient}, {steps: [*first]}]}}
  want: {status: succeeded, calls: [a, a]}

- name: steps-past-the-limit
  rules: [BUDGET-2]
  graph: {nodes: {a: {constraints: {max_agent_steps: 2}}}}
  script: &three-steps {agents: {a: [{steps: [&step {usage: {input_tokens: 1}}, *step], usage: {input_tokens: 1}}]}}
  want: *fails

- name: steps-reached-exactly
  rules: [BUDGET-11]
  graph: {nodes: {a: {constraints: {max_agent_steps: 3}}}}
  script: *three-steps
  want: {status: succeeded}

- name: steps-are-counted-per-attempt
  rules: [BUDGET-13, BUDGET-2]
  graph: {nodes: {a: {constraints: {max_agent_steps: 2}, failure: {retry: {max_attempts: 2, retry_on: [budget_exceeded], backoff: none}}}}}
  script: {agents: {a: [{steps: [*step, *step], usage: {input_tokens: 1}}, {steps: [*step], usage: {input_tokens: 1}}]}}
  want: {status: succeeded, calls: [a, a]}

- name: a-hundred-steps-by-default
  rules: [BUDGET-23, RECORD-4]
  graph: *alone
  script:
    agents:
      a:
        - usage: {input_tokens: 1}
          steps:
            [*step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step,
             *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step,
             *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step,
             *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step,
             *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step, *step]
  want: {states: {a: failed}, record: {usage: {input_tokens: 100}}}

- name: node-wall-clock
  rules: [BUDGET-3]
  graph: &hurried {nodes: {a: {constraints: {max_wall_clock_seconds: 0.3}}}}
  script: &slow {agents: {a: [{seconds: 1}]}}
  want: *fails

- name: node-deadline-has-passed
  rules: [BUDGET-3]
  graph: &overdue {nodes: {a: {constraints: {deadline: "1990-01-01T00:00:00Z"}}}}
  script: *slow
  want: *fails

- name: overdue-node-calls-no-model
  rules: [BUDGET-16, RETRY-14]
  graph: *overdue
  want: {calls: [], entries: {a: {attempts: [{status: timeout}]}}}

- name: node-is-stopped-when-its-time-is-up
  rules: [BUDGET-16, RECORD-12]
  graph: *hurried
  script: {agents: {a: [{seconds: 2}]}}
  want: {entries: {a: {attempts: [{status: timeout}], usage: {wall_clock_seconds: {$min: 0.3, $max: 0.59}}}}}

- name: no-retry-once-the-wall-clock-is-spent
  rules: [BUDGET-16]
  graph: *hurried
  with: {defaults: {failure: {retry: {max_attempts: 3, retry_on: [any], backoff: none}, fallback: [{strategy: skip}]}}}
  script: {agents: {a: [{seconds: 1}, {}]}}
  want: {calls: [a], states: {a: skipped}}

- name: node-time-adds-up-over-attempts
  rules: [BUDGET-13]
  graph: {nodes: {a: {constraints: {max_wall_clock_seconds: 0.9}, failure: *persist}}}
  script: {agents: {a: [{seconds: 0.6, fail: transient}, {seconds: 0.6}]}}
  want: {calls: [a, a], states: {a: failed}}

- name: node-time-runs-out-in-a-backoff
  rules: [BUDGET-16]
  graph: *hurried
  with: {defaults: {failure: {retry: {max_attempts: 2, backoff: fixed, initial_delay_seconds: 2, jitter: false}}}}
  script: {agents: {a: [{fail: transient}, {}]}}
  want: {calls: [a], states: {a: failed}}

- name: waiting-for-a-slot-is-free
  rules: [BUDGET-17]
  graph: {nodes: {a: {}, b: {constraints: {max_wall_clock_seconds: 0.6}}}}
  script: {agents: {a: [{seconds: 1}], b: [{seconds: 0.3}]}}
  want: {status: succeeded}

- name: an-item-waiting-for-a-slot-is-free
  rules: [BUDGET-17, MAP-16]
  graph: {nodes: {m: {map: {over: "[1, 2, 3]", as: it, max_items: 3, max_parallel: 3, body: {nodes: {w: {constraints: {max_wall_clock_seconds: 0.7}}}}}}}}
  script: {agents: {w: [{seconds: 0.4}]}}
  want: {status: succeeded}

- name: waiting-for-a-person-is-free
  rules: [BUDGET-17, HUMAN-21]
  graph: {nodes: {g: {gate: {mode: approve}, constraints: {max_wall_clock_seconds: 0.3}}, a: {}}}
  script: *slow
  want: {status: awaiting_human, states: {g: awaiting_human}}

- name: time-suspended-is-free
  rules: [BUDGET-17, RESUME-1]
  graph:
    constraints: &half-second {max_wall_clock_seconds: 0.5}
    nodes: {s: {constraints: *half-second, subgraph: {inline: {nodes: {a: {constraints: *half-second, human: [{at: before_start, mode: approve}]}}}}}}
  want: {status: awaiting_human}
  then: [{wait: 1, script: {humans: {a: [{outcome: approved}]}}, want: {status: succeeded}}]

- name: run-within-every-limit
  rules: [BUDGET-4, BUDGET-5, BUDGET-6]
  graph: &chain
    nodes: {a: {outputs: {n: integer}}, b: {depends_on: [a]}, c: {depends_on: [b]}}
    outputs: {n: nodes.a.outputs.n}
  with: {constraints: {max_total_tokens: 90000, max_cost_usd: 9, max_node_executions: 9, max_wall_clock_seconds: 60, deadline: "2200-01-01T00:00:00Z"}}
  script: &spend {agents: {a: [{outputs: {n: 1}, usage: &each {input_tokens: 1000, output_tokens: 500, cost_usd: 0.1}}], b: [{usage: *each}], c: [{usage: *each}]}}
  want: &clear {status: succeeded, codes: {$lacks: [RT061]}}

- name: run-limits-reached-exactly
  rules: [BUDGET-11]
  graph: *chain
  with: {constraints: {max_total_tokens: 4500, max_cost_usd: 0.3, max_node_executions: 3}}
  script: *spend
  want: *clear

- name: run-total-tokens
  rules: [BUDGET-4, BUDGET-7]
  graph: *chain
  with: {constraints: {max_total_tokens: 2500}}
  script: *spend
  want: &stopped {status: {$any_of: [partial, cancelled]}, codes: {$has: [RT061]}, calls: {$lacks: [c]}}

- name: run-cost
  rules: [BUDGET-4, BUDGET-7]
  graph: *chain
  with: {constraints: {max_cost_usd: 0.15}}
  script: *spend
  want: *stopped

- name: run-wall-clock
  rules: [BUDGET-5, BUDGET-7]
  graph: *chain
  with: &one-second {constraints: {max_wall_clock_seconds: 1}}
  script: &dawdle {agents: {a: [{outputs: {n: 1}, seconds: 0.6}], b: [{seconds: 0.8}]}}
  want: *stopped

- name: run-executions
  rules: [BUDGET-6, BUDGET-7]
  note: A harness may also refuse a graph whose worst case is above the limit.
  graph: *chain
  with: &two-executions {constraints: {max_node_executions: 2}}
  script: *spend
  want: {$any_of: [*stopped, &refused {status: refused, calls: []}]}

- name: run-deadline-has-passed
  rules: [BUDGET-5, BUDGET-7]
  graph: {constraints: {deadline: "1990-01-01T01:00:00+01:00"}, nodes: {a: {}}}
  want: {status: {$any_of: [failed, cancelled, refused]}, codes: {$has: [RT061]}, calls: []}

- name: run-limit-with-no-output-bound
  rules: [BUDGET-6, BUDGET-7]
  graph: {constraints: {max_node_executions: 1}, nodes: {a: {}, b: {depends_on: [a], outputs: {n: integer}}}, outputs: {n: nodes.b.outputs.n}}
  want: {$any_of: [{status: {$any_of: [failed, cancelled]}, calls: [a]}, *refused]}

- name: run-cost-counts-failed-attempts
  rules: [BUDGET-4]
  graph: {constraints: {max_cost_usd: 1.2}, nodes: {a: {failure: *persist}}}
  script: {agents: {a: *lost}}
  want: {codes: {$has: [RT061]}, calls: {$len: {$max: 3}}}

- name: retries-are-executions
  rules: [BUDGET-6]
  graph: {nodes: {a: {failure: *persist}}}
  with: *two-executions
  script: &flaky {agents: {a: [{fail: transient}]}}
  want: &two-at-most {$any_of: [{codes: {$has: [RT061]}, calls: {$len: {$max: 2}}}, *refused]}

- name: iterations-are-executions
  rules: [BUDGET-6, LOOP-1]
  graph: {nodes: {l: {loop: &five {mode: repeat, max_iterations: 5, body: {nodes: {a: {}}}}}}}
  with: *two-executions
  want: *two-at-most

- name: items-are-executions
  rules: [BUDGET-6, MAP-8]
  graph: {nodes: {m: {map: {over: "[1, 2, 3, 4]", as: it, max_items: 4, on_item_failure: continue, body: {nodes: {a: {}}}}}}}
  with: *two-executions
  want: *two-at-most

- name: executions-are-attempts-of-tasks-decisions-and-gates
  rules: [BUDGET-12, RECORD-4]
  graph:
    constraints: {max_node_executions: 6}
    nodes:
      a: {failure: *persist}
      d: {decision: {evaluator: expression, branches: [{label: x, when: "true"}]}}
      g: {gate: {mode: notify}}
      never: {when: "false"}
      l: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {s: {subgraph: {inline: {nodes: {w: {}}}}}}}}}
  script: {agents: {a: [{fail: transient}, {}]}}
  want: {status: succeeded, record: {usage: {node_executions: 6}}}

- name: worst-case-above-the-limit-still-runs
  rules: [BUDGET-12]
  graph: {nodes: {a: {failure: *persist}}}
  with: *two-executions
  want: *clear

- name: node-limit-does-not-lift-the-run-limit
  rules: [BUDGET-8]
  graph: {constraints: {max_cost_usd: 0.25}, nodes: {a: {constraints: {max_cost_usd: 9}}}}
  script: {agents: {a: [{steps: [{usage: *each}, {usage: *each}, {usage: *each}], usage: *each}]}}
  want: {states: {a: {$any_of: [failed, cancelled]}}}

- name: run-limit-does-not-lift-the-node-limit
  rules: [BUDGET-8]
  graph: {constraints: {max_cost_usd: 9}, nodes: {a: {constraints: {max_cost_usd: 0.25}}}}
  script: *call
  want: *fails

- name: stopped-run-is-partial-and-cancels-the-rest
  rules: [BUDGET-18]
  graph: *chain
  with: *two-executions
  script: *spend
  want: {status: partial, outputs: {n: 1}, states: {b: succeeded, c: cancelled}, warnings: {$lacks: [RT061]}}

- name: no-ladder-absorbs-a-run-limit
  rules: [BUDGET-18]
  graph: {nodes: {a: {failure: {retry: {max_attempts: 9, backoff: none}, on_exhausted: skip}}}}
  with: *two-executions
  script: *flaky
  want: {status: failed, states: {a: cancelled}, calls: [a, a]}

- name: run-limit-withdraws-an-open-question
  rules: [BUDGET-18]
  graph: {nodes: {g: {gate: {mode: approve}}, a: {}, b: {}}}
  with: *two-executions
  want: {status: failed, states: {g: cancelled, a: succeeded, b: cancelled}}

- name: run-never-spends-past-its-limit
  rules: [BUDGET-14, RECORD-4]
  graph: *chain
  with: {constraints: {max_cost_usd: 0.15}}
  script: *spend
  want: {record: {usage: {cost_usd: 0.1}}, entries: {b: {status: cancelled, attempts: [{status: budget_exceeded}]}}}

- name: work-under-way-may-finish
  rules: [BUDGET-19]
  graph: &overlap {constraints: {max_parallel_nodes: 2, max_node_executions: 2}, nodes: {slow: {}, a: {}, b: {depends_on: [a]}}}
  script: &uneven {agents: {slow: [{seconds: 1}], a: [{seconds: 0.3}]}}
  want: {codes: {$has: [RT061]}, states: {slow: succeeded, b: cancelled}}

- name: work-under-way-in-a-body-may-finish
  rules: [BUDGET-19, LOOP-1]
  graph:
    constraints: {max_parallel_nodes: 2, max_node_executions: 2}
    nodes: {l: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {slow: {}}}}}, a: {}, b: {depends_on: [a]}}
  script: *uneven
  want: {states: {"l[0].slow": succeeded}, calls: {$set: ["l[0].slow", a]}}

- name: halt-cancels-work-under-way
  rules: [BUDGET-19]
  graph: *overlap
  with: {policy: {on_node_failure: halt}}
  script: *uneven
  want: {codes: {$has: [RT061]}, states: {slow: cancelled, b: cancelled}}

- name: run-wall-clock-cancels-work-under-way
  rules: [BUDGET-19]
  graph: *chain
  with: *one-second
  script: *dawdle
  want: {status: partial, states: {a: succeeded, b: cancelled, c: cancelled}}

- name: parallel-calls-cannot-pass-a-limit-together
  rules: [BUDGET-15, RECORD-4]
  graph: {constraints: {max_parallel_nodes: 4, max_cost_usd: 1}, nodes: {a: {}, b: {}, c: {}, d: {}}}
  script: {agents: {a: &share [{seconds: 0.3, usage: {cost_usd: 0.4}}], b: *share, c: *share, d: *share}}
  want: {codes: {$has: [RT061]}, record: {usage: {cost_usd: 0.8}}}

- name: parallel-calls-that-fit-exactly-do-not-wait
  rules: [BUDGET-15, BUDGET-11]
  graph: {constraints: {max_parallel_nodes: 2, max_total_tokens: 3000, max_wall_clock_seconds: 0.9}, nodes: {a: {}, b: {}}}
  script: {agents: {a: &half [{seconds: 0.6, usage: *each}], b: *half}}
  want: *clear

- name: container-cost-covers-its-body
  rules: [BUDGET-21]
  graph: {nodes: {l: {constraints: {max_cost_usd: 1.2}, loop: *five}}}
  script: *call
  want: {codes: {$lacks: [RT061]}, entries: {l: {status: failed, attempts: [{status: budget_exceeded}], usage: {cost_usd: 1}}}}

- name: container-time-covers-its-body
  rules: [BUDGET-21]
  graph: {nodes: {l: {constraints: {max_wall_clock_seconds: 0.9}, loop: *five}}}
  script: {agents: {a: [{seconds: 0.6}]}}
  want: {states: {"l[0].a": succeeded, "l[1].a": cancelled}, entries: {l: {status: failed, attempts: [{status: timeout}]}}}

- name: container-tool-calls-cover-its-body
  rules: [BUDGET-21]
  graph: {nodes: {s: {constraints: {max_tool_calls: 1}, subgraph: {inline: {defaults: {requirements: *writes}, nodes: {a: {}, b: {}}}}}}}
  script: {agents: {a: [{files: {one.txt: x}}], b: [{files: {two.txt: y}}]}}
  want: {states: {s: failed}, files: {one.txt: x, two.txt: null}}

- name: child-spend-counts-against-the-parent
  rules: [BUDGET-9]
  graph: {constraints: {max_cost_usd: 0.15}, nodes: {s: {subgraph: {inline: {nodes: {a: {}}}}}, b: {depends_on: [s]}, c: {depends_on: [b]}}}
  script: *spend
  want: {codes: {$has: [RT061]}, calls: {$lacks: [c]}}

- name: child-limit-is-cut-to-what-the-parent-has-left
  rules: [BUDGET-9]
  files: {child.yaml: {constraints: {max_cost_usd: 9}, nodes: {b: {}, c: {depends_on: [b]}}}}
  graph: &parent {nodes: {a: {}, s: {depends_on: [a], subgraph: {ref: {uri: ./child.yaml}}}, z: {depends_on: [a]}}}
  with: {constraints: {max_cost_usd: 0.15}}
  script: *spend
  want: {codes: {$has: [RT061]}, calls: {$lacks: [s.c]}}

- name: child-limit-stops-the-child-alone
  rules: [BUDGET-22]
  files: {child.yaml: {constraints: {max_node_executions: 1}, nodes: {b: {}, c: {}}}}
  graph: *parent
  want: {calls: [a, s.b, z], states: {s: failed, z: succeeded}, children: [{status: failed, diagnostics: {$has: [{code: RT061}]}}]}

- name: child-wall-clock-starts-with-the-child
  rules: [BUDGET-22]
  files: {child.yaml: {constraints: {max_wall_clock_seconds: 0.9}, nodes: {b: {}, c: {}}}}
  graph: *parent
  script: {agents: {a: [{seconds: 1}], b: [{seconds: 0.6}], c: [{seconds: 0.6}]}}
  want: {states: {s.b: succeeded, s.c: cancelled, z: succeeded}}

- name: nesting-well-past-the-limit
  rules: [BUDGET-10]
  graph: &three-deep
    nodes:
      s: {subgraph: {inline: {nodes: {l: {loop: {mode: repeat, max_iterations: 1, body: {nodes: {m: {map: {over: "[1]", as: it, max_items: 1, body: {nodes: {w: {}}}}}}}}}}}}}
  with: {constraints: {max_subgraph_depth: 1}}
  want: &not-run {status: {$not: succeeded}, calls: []}

- name: nesting-reaches-the-limit
  rules: [BUDGET-20]
  graph: *three-deep
  with: {constraints: {max_subgraph_depth: 3}}
  want: *clear

- name: nesting-one-past-the-limit
  rules: [BUDGET-20]
  graph: *three-deep
  with: {constraints: {max_subgraph_depth: 2}}
  want: &too-deep {status: failed, codes: {$has: [RT061]}, calls: []}

- name: five-deep-by-default
  rules: [BUDGET-10, BUDGET-20]
  graph: &layers
    subgraphs:
      five: {nodes: {s: {subgraph: {use: four}}}}
      four: {nodes: {s: {subgraph: {use: three}}}}
      three: {nodes: {s: {subgraph: {use: two}}}}
      two: {nodes: {s: {subgraph: {inline: {nodes: {w: {}}}}}}}
    nodes: {s: {subgraph: {use: five}}}
  want: *clear

- name: six-deep-by-default
  rules: [BUDGET-10]
  graph: *layers
  with: {nodes: {s: {subgraph: {inline: {nodes: {s: {subgraph: {use: five}}}}}}}}
  want: *not-run

- name: child-depth-counts-from-the-child
  rules: [BUDGET-20]
  files: {child.yaml: {constraints: {max_subgraph_depth: 1}, nodes: {t: &one-more {subgraph: {inline: {nodes: {w: {}}}}}}}}
  graph: &caller {nodes: {s: {subgraph: {ref: {uri: ./child.yaml}}}}}
  want: *clear

- name: parent-depth-binds-inside-a-child
  rules: [BUDGET-20]
  files: {child.yaml: {constraints: {max_subgraph_depth: 9}, nodes: {t: *one-more}}}
  graph: *caller
  with: {constraints: {max_subgraph_depth: 1}}
  want: *too-deep

- name: time-cancels-work-that-another-limit-let-finish
  rules: [BUDGET-19]
  graph: *overlap
  with: {constraints: {max_parallel_nodes: 2, max_node_executions: 2, max_wall_clock_seconds: 0.6}}
  script: *uneven
  want: {states: {slow: cancelled, a: succeeded, b: cancelled}}

- name: call-that-is-broken-off-is-charged-in-full
  rules: [BUDGET-25]
  graph: *hurried
  script: {agents: {a: [{seconds: 1, usage: {input_tokens: 1000, output_tokens: 500}}]}}
  want: {states: {a: failed}, record: {usage: {total_tokens: 1500, x-agsrun-estimated: true}}}

- name: call-that-ends-is-not-estimated
  rules: [BUDGET-25]
  graph: {nodes: {a: {}}}
  script: *call
  want: {record: {usage: {total_tokens: 1500, x-agsrun-estimated: {$not: true}}}}

- name: input-alone-passes-the-total
  rules: [BUDGET-14, RECORD-4]
  graph: {nodes: {a: {constraints: {max_total_tokens: 999}}}}
  script: {agents: {a: [*thousand]}}
  want: *unspent

- name: settled-call-frees-what-it-reserved
  rules: [BUDGET-15, BUDGET-11]
  graph: {constraints: {max_total_tokens: 3000, max_cost_usd: 1}, nodes: {a: {}}}
  script: {agents: {a: [{steps: [&halfway {usage: {input_tokens: 1000, output_tokens: 500, cost_usd: 0.5}}, *halfway]}]}}
  want: {status: succeeded}

- name: child-fails-when-the-outer-limit-stops-its-only-node
  rules: [BUDGET-9, BUDGET-18]
  graph: {constraints: {max_cost_usd: 0.4}, nodes: {s: {subgraph: {inline: {nodes: {a: {}}}}}}}
  script: *call
  want: {status: failed, states: {s.a: cancelled}, children: [{status: failed}]}
