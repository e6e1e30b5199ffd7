# EXPECT: AG204
# RULES: NAME-18
# A literal pattern must compile.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag204-malformed-pattern
title: Malformed pattern
objective: Show one rule of validation.
requires_conformance: 2
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    success:
      criteria:
        - {id: shape, description: It holds., kind: regex, target: graph.title, pattern: "(a"}
