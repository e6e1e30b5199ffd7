# EXPECT: AG101
# RULES: LINK-1
# Only a gate has a gate block.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag101-gate-block-on-task
title: Gate block on task
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    type: task
    gate: {mode: approve}
