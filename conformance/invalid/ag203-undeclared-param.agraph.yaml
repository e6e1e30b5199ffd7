# EXPECT: AG203
# RULES: NAME-3
# Only a declared param can be read.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag203-undeclared-param
title: Undeclared param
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
        from: params.topic
