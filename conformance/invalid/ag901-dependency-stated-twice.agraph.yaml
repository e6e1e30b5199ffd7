# EXPECT: AG901
# RULES: ADVICE-2
# One pair of nodes is joined in both ways.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag901-dependency-stated-twice
title: Dependency stated twice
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
    depends_on: [draft]
edges:
  - {from: draft, to: review}
