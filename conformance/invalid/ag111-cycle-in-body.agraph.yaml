# EXPECT: AG111
# RULES: LINK-5
# A body is acyclic too.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag111-cycle-in-body
title: Cycle in body
objective: Show one rule of validation.
requires_conformance: 3
constraints: {max_cost_usd: 1}
entrypoints: [polish]
nodes:
  polish:
    title: Polish
    description: Stands for any work called polish.
    type: loop
    loop:
      mode: repeat
      max_iterations: 2
      body:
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
