# EXPECT: AG001
# RULES: MERGE-5
# An inherited n_of join needs a join_count on the node.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag001-inherited-n-of-without-count
title: Inherited n of without count
objective: Show one rule of validation.
requires_conformance: 2
constraints: {max_cost_usd: 1}
defaults: {join: n_of}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    join: all
  review:
    title: Review
    description: Stands for any work called review.
    depends_on: [draft]
