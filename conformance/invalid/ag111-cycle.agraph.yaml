# EXPECT: AG111
# RULES: LINK-5
# Two nodes wait for each other.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag111-cycle
title: Cycle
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
    depends_on: [draft, revise]
  revise:
    title: Revise
    description: Stands for any work called revise.
    depends_on: [review]
