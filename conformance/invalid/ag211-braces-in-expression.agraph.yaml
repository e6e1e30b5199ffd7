# EXPECT: AG211
# RULES: NAME-7
# from is an expression already.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag211-braces-in-expression
title: Braces in expression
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
        from: ${{ graph.title }}
