# EXPECT: AG201
# RULES: NAME-1
# The two nodes run side by side, so neither can read the other.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag201-reads-a-sibling
title: Reads a sibling
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft, review]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    outputs:
      notes: {type: text, description: The notes.}
  review:
    title: Review
    description: Stands for any work called review.
    inputs:
      material:
        type: any
        description: What to work on.
        from: nodes.draft.outputs.notes
