# RULES: NAME-1
# A read needs a chain of edges, not a direct one.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/reads-distant-predecessor
title: Reads distant predecessor
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    outputs:
      notes: {type: text, description: The notes.}
  review:
    title: Review
    description: Stands for any work called review.
    depends_on: [draft]
  ship:
    title: Ship
    description: Stands for any work called ship.
    depends_on: [review]
    inputs:
      material:
        type: any
        description: What to work on.
        from: nodes.draft.outputs.notes
