# Small valid run records that between them use every field. Each is laid over
# the first, so it needs to give only what it is about.
- {ags_version: "1.0", kind: AgenticGraphRun, run_id: r1, graph_id: farm/harvest, graph_digest: sha256-AAAA, harness: {name: cart, version: "1", conformance_level: 1}, status: running, started_at: &t "2026-09-01T06:00:00Z", nodes: []}
- graph_version: 2.0.1
  parent_run_id: r0
  harness: {name: cart, version: "1", conformance_level: 3, supported_features: [loop]}
  finished_at: *t
  params: {rows: 3}
  context: {}
  outputs: {}
  metadata: {}
- usage: {input_tokens: 4, output_tokens: 2, total_tokens: 6, cost_usd: 0.1, tool_calls: 1, wall_clock_seconds: 0.5, node_executions: 1}
  diagnostics: [{code: RT041, severity: warning, message: No weight., node_id: a, pointer: /outputs/weight, at: *t}]
- edges_taken: [{from: a, to: b, kind: conditional, active: true, when_result: true, at: *t}]
- graph_success: {passed: true, mode: all, results: [{id: c, kind: llm_judge, severity: required, passed: true, score: 0.9, evidence: Fair., evidence_truncated: false, evaluated_at: *t, duration_seconds: 1, error: ""}]}
- nodes: [{node_id: a, scope_path: "row[0].a", type: map, status: skipped, skip_reason: Rain., started_at: *t, finished_at: *t, inputs: {}, outputs: {}, fallback_used: skip, escalated: false, decision: wait, iterations: 1, items: 2, child_run_id: r2, usage: {}}]
- nodes: [{node_id: a, type: gate, status: succeeded, human_events: [{checkpoint_id: look, at_stage: gate, mode: approve, outcome: approved, actor: grower, note: Fine., at: *t}]}]
- nodes:
    - node_id: a
      type: task
      status: failed
      attempts:
        - attempt: 1
          status: timeout
          started_at: *t
          finished_at: *t
          routed: {requested_tier: standard, effective_tier: minimal, provider: local, model: small, downgraded: true, reason: Only one.}
          usage: {}
          success: {passed: false, results: []}
          error: Too slow.
          transcript_ref: t1
