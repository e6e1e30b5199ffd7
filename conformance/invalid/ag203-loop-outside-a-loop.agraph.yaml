# EXPECT: AG203
# RULES: NAME-14
# The loop namespace exists only in a loop body.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag203-loop-outside-a-loop
title: Loop outside a loop
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    inputs:
      material:
        type: any
        description: What to work on.
        from: loop.index
