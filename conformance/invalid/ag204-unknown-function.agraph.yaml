# EXPECT: AG204
# RULES: NAME-4
# There is no clock in an expression.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag204-unknown-function
title: Unknown function
objective: Show one rule of validation.
requires_conformance: 2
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
        from: now()
