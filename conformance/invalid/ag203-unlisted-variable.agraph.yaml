# EXPECT: AG203
# RULES: NAME-3
# A node reads only the variables that it lists.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag203-unlisted-variable
title: Unlisted variable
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
        from: env.REGION
