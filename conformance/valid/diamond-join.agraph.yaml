# RULES: LINK-5 LINK-10
# Two paths that meet are no cycle, and join_count may equal the number of edges.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/diamond-join
title: Diamond join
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
  test:
    title: Test
    description: Stands for any work called test.
    depends_on: [draft]
  ship:
    title: Ship
    description: Stands for any work called ship.
    depends_on: [review, test]
    join: n_of
    join_count: 2
