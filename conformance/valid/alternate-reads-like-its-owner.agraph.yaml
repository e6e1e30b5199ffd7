# RULES: NAME-13 ADVICE-12
# An alternate needs no edge, and reads what its owner may.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/alternate-reads-like-its-owner
title: Alternate reads like its owner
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
    depends_on: [draft]
    outputs:
      verdict: {type: text, description: The verdict.}
    failure:
      fallback:
        - {strategy: alternate_node, node: spare}
  spare:
    title: Spare
    description: Stands for any work called spare.
    inputs:
      material:
        type: any
        description: What to work on.
        from: nodes.draft.outputs.notes
    outputs:
      verdict: {type: text, description: The verdict.}
outputs:
  result:
    type: any
    description: The result.
    from: nodes.review.outputs.verdict
