# EXPECT: AG103
# RULES: LINK-3
# An edge with no kind is a sequence edge, and takes no guard.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag103-guarded-sequence-edge
title: Guarded sequence edge
objective: Show one rule of validation.
requires_conformance: 2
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
  - {from: draft, to: review, when: "true"}
