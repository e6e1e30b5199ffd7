# RULES: NAME-1
# A guard reads the node that its edge leaves.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/guard-reads-its-source
title: Guard reads its source
objective: Show one rule of validation.
requires_conformance: 2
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
edges:
  - {from: draft, to: review, kind: conditional, when: len(nodes.draft.outputs.notes) > 0}
