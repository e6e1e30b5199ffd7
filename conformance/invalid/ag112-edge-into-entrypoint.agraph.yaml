# EXPECT: AG112
# RULES: LINK-6
# An entrypoint waits for nothing.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag112-edge-into-entrypoint
title: Edge into entrypoint
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft, review]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
  review:
    title: Review
    description: Stands for any work called review.
    depends_on: [draft]
