# EXPECT: AG903
# RULES: ADVICE-4
# Nothing leads to the second node.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag903-unreachable-node
title: Unreachable node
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
