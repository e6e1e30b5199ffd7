# RULES: READ-6
# An alias repeats a whole value.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/aliases
title: Aliases
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    intelligence: &cheap {tier: minimal}
  review:
    title: Review
    description: Stands for any work called review.
    depends_on: [draft]
    intelligence: *cheap
