# EXPECT: AG104
# RULES: LINK-4
# An input has one source.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag104-two-input-sources
title: Two input sources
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
        from: graph.title
        value: fixed
