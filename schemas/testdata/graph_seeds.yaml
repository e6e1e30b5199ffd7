# Small valid graphs that between them use every field. Each is laid over the
# first, so it needs to give only what it is about.
- {ags_version: "1.0", kind: AgenticGraph, id: farm/harvest, title: Harvest, objective: Bring in the apples., entrypoints: [a], nodes: {a: {title: Pick, description: Pick them.}}}
- $schema: ./graph.schema.json
  description: The autumn round.
  version: 2.0.1-rc.1
  requires_conformance: 2
  authors: [{name: planner, email: planner@example.com, url: "https://example.com/planner", role: generator}]
  created_at: "2026-09-01T06:00:00Z"
  updated_at: "2026-09-02T06:00:00+02:00"
  labels: [orchard]
  metadata: {season: autumn}
- params: {rows: {type: integer, description: Rows to pick., required: false, default: 3, enum: [3, 6], schema: {minimum: 1}, example: 6}}
  context: {variety: russet}
  secrets: [{name: barn_code, description: Opens the barn., required: false}]
  outputs: {weight: {type: number, description: Kilos., from: "1", required: true, schema: {}, media_type: text/plain}}
- attachments:
    - {name: plan, description: The rows., path: plan.txt, media_type: text/plain}
    - {name: weather, uri: "https://example.com/weather"}
    - {name: note, inline: Mind the wasps.}
- constraints: {max_total_tokens: 900, max_cost_usd: 0.5, max_wall_clock_seconds: 60, max_parallel_nodes: 2, max_node_executions: 9, max_subgraph_depth: 2, deadline: "2026-10-31T18:00:00Z"}
  policy: {on_expression_error: fail, on_node_failure: halt, on_unknown_field: warn, default_human_timeout_seconds: 30, on_human_timeout: hold, checkpointing: none, resume: restart, record_run: false}
- edges:
    - {from: a, to: b, label: then, description: In order., carries: [crates]}
    - {from: a, to: b, kind: conditional, when: "true"}
    - {from: a, to: b, kind: on_failure}
- defaults: {intelligence: {tier: minimal}, requirements: {}, constraints: {}, failure: {}, human: [{at: on_failure, mode: notify}], join: any}
- success: {summary: All in., mode: n_of, count: 1, evaluation_order: declared, criteria: [{id: c, kind: expression, description: Ripe., expr: "true"}]}
- success: {criteria: [{id: c, kind: command, description: Weighs., run: weigh, cwd: barn, expect_exit_code: 0, expect_stdout_matches: kg, severity: advisory, record_evidence: false, timeout_seconds: 5}]}
- success: {criteria: [{id: c, kind: file_exists, description: Listed., path: "*.csv", min_bytes: 1}, {id: d, kind: artifact_present, description: Kept., output: crates}]}
- success: {criteria: [{id: c, kind: json_schema, description: Shaped., output: crates, schema: {}}, {id: d, kind: json_schema, description: Shaped., output: crates, schema_ref: crate.json}]}
- success: {criteria: [{id: c, kind: regex, description: Sound., output: note, pattern: rot, flags: i, negate: true}, {id: d, kind: regex, description: Named., target: params.a, pattern: .}]}
- success: {criteria: [{id: c, kind: llm_judge, description: Fair., rubric: Is it fair, inputs: [params.a], threshold: 0.5, samples: 3, judge_intelligence: {tier: standard}}]}
- success: {criteria: [{id: c, kind: human, description: Tasty., prompt: Taste one., roles: [grower]}, {id: d, kind: external, description: Clean., check: lab, params: {}}]}
- subgraphs:
    row:
      title: One row
      description: Picks a row.
      params: {count: {type: integer, description: Trees.}}
      entrypoints: [b]
      nodes: {b: {title: Tree, description: Pick a tree.}}
      edges: [{from: b, to: c}]
      defaults: {}
      outputs: {crates: {type: array, description: Full crates., from: "[]"}}
      success: {criteria: [{id: c, kind: expression, description: Bare., expr: "true"}]}
- nodes: {a: {type: task, title: T, description: D, rationale: Ripe., instructions: Gently., labels: [outdoor], depends_on: [b], join: n_of, join_count: 1, when: "true", metadata: {}, estimate: {effort: s, tokens: 5, cost_usd: 0.1, wall_clock_seconds: 9}}}
- nodes:
    a:
      title: T
      description: D
      inputs:
        row: {type: integer, description: The row., required: false, from: params.rows, default: 1, schema: {}, media_type: text/plain, redact: true}
        sign: {type: text, description: The sign., template: Row one}
        ladder: {type: boolean, description: Needs one., value: true}
- nodes: {a: {title: T, description: D, outputs: {crates: {type: file, description: A list., required: false, path_hint: crates.csv, schema: {}, media_type: text/csv, redact: false, example: x.csv}}}}
- nodes: {a: {title: T, description: D, success: {criteria: [{id: c, kind: command, description: Weighs., run: weigh}]}}}
- nodes: {a: {title: T, description: D, intelligence: {tier: standard, level: 2, hints: [low_cost], min_context_tokens: 800, allow_downgrade: true, escalate_to: advanced, rationale: Routine.}}}
- nodes:
    a:
      title: T
      description: D
      requirements:
        tools: [file_read, {name: scales, optional: true, description: To weigh., alternatives: [balance]}]
        permissions: ["fs:read:barn/**"]
        mcp_servers: [barn]
        skills: [pruning]
        environment: [FARM]
        secrets: [barn_code]
        network: restricted
        workspace: read_write
- nodes:
    a:
      title: T
      description: D
      constraints: {max_input_tokens: 9, max_output_tokens: 9, max_total_tokens: 18, max_cost_usd: 1, max_wall_clock_seconds: 9, max_tool_calls: 0, max_agent_steps: 2, temperature: 1, top_p: 0.5, seed: 7, determinism: strict, isolation: sandbox, concurrency_group: ladder, deadline: "2026-10-31T18:00:00Z"}
- nodes:
    a:
      title: T
      description: D
      failure:
        retry: {max_attempts: 2, backoff: fixed, initial_delay_seconds: 1, max_delay_seconds: 4, jitter: false, retry_on: [timeout], feedback: none, escalate_intelligence: true}
        escalation: {to: node, node: b, roles: [grower], channel: bell, message: Help., include: [inputs]}
        on_exhausted: skip
        compensation: c
        timeout_action: retry
- nodes:
    a:
      title: T
      description: D
      failure:
        escalation: {to: human}
        fallback:
          - {strategy: alternate_node, node: b, when: "true", description: Shake the tree.}
          - {strategy: degrade_outputs, outputs: [crates]}
          - {strategy: relax_criteria, criteria: [c]}
- nodes: {a: {title: T, description: D, human: [{id: look, at: before_start, mode: input, prompt: Which row, required: false, roles: [grower], collect: {row: {type: integer, description: The row.}}, timeout_seconds: 9, on_timeout: fail, when: "true"}]}}
- nodes: {a: {type: decision, title: T, description: D, decision: {question: Ripe yet, evaluator: expression, default_branch: wait, branches: [{label: wait, description: Still green., when: "true"}]}}}
- nodes: {a: {type: gate, title: T, description: D, gate: {mode: review, prompt: Look., roles: [grower], present: [params.a], collect: {grade: {type: string, description: The grade.}}, timeout_seconds: 9, on_timeout: approve, on_reject: route}}}
- nodes: {a: {type: loop, title: T, description: D, loop: {mode: until, condition: "true", max_iterations: 3, on_max_iterations: succeed, use: row, carry: {left: count}, collect: {passes: loop.iteration}}}}
- nodes: {a: {type: loop, title: T, description: D, loop: {mode: repeat, max_iterations: 3, body: {entrypoints: [b], nodes: {b: {title: T, description: D}}}}}}
- nodes: {a: {type: map, title: T, description: D, map: {over: "[1]", as: tree, index_as: i, max_items: 5, on_over_limit: truncate, max_parallel: 2, use: row, on_item_failure: threshold, min_successes: 1, collect: {trees: tree}}}}
- nodes: {a: {type: map, title: T, description: D, map: {over: "[1]", as: tree, max_items: 5, body: {entrypoints: [b], nodes: {b: {title: T, description: D}}}}}}
- nodes: {a: {type: subgraph, title: T, description: D, subgraph: {use: row, params: {count: "4"}, context: {shade: true}, inherit_context: true, outputs_from: {crates: outputs.crates}}}}
- nodes: {a: {type: subgraph, title: T, description: D, subgraph: {inline: {entrypoints: [b], nodes: {b: {title: T, description: D}}}}}}
- nodes: {a: {type: subgraph, title: T, description: D, subgraph: {ref: {uri: press.agraph.yaml, integrity: sha256-AAAA, expected_id: farm/press}}}}
