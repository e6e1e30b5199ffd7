# EXPECT: AG201
# RULES: NAME-12
# The rule covers a literal argument of succeeded().
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag201-through-a-function
title: Through a function
objective: Show one rule of validation.
requires_conformance: 2
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    when: succeeded('review')
  review:
    title: Review
    description: Stands for any work called review.
    depends_on: [draft]
