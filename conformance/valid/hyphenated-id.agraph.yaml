# RULES: NAME-24 ADVICE-13
# output() reaches an id that is no identifier, and counts as a read.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/hyphenated-id
title: Hyphenated id
objective: Show one rule of validation.
requires_conformance: 2
constraints: {max_cost_usd: 1}
entrypoints: [first-draft]
nodes:
  first-draft:
    title: First draft
    description: Stands for any work called first-draft.
    outputs:
      notes: {type: text, description: The notes.}
  review:
    title: Review
    description: Stands for any work called review.
    depends_on: [first-draft]
    inputs:
      material:
        type: any
        description: What to work on.
        from: output('first-draft', 'notes')
