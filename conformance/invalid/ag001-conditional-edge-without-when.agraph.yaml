# EXPECT: AG001
# RULES: SHAPE-5
# A conditional edge has a guard.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag001-conditional-edge-without-when
title: Conditional edge without when
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
  review:
    title: Review
    description: Stands for any work called review.
edges:
  - {from: draft, to: review, kind: conditional}
