# EXPECT: AG116
# RULES: LINK-10
# Two edges cannot be active where only one leads in.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag116-join-count-too-high
title: Join count too high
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
    depends_on: [draft]
    join: n_of
    join_count: 2
