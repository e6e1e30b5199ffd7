# EXPECT: AG206
# RULES: NAME-6
# Only a declared output can be read.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag206-undeclared-output
title: Undeclared output
objective: Show one rule of validation.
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
    inputs:
      material:
        type: any
        description: What to work on.
        from: nodes.draft.outputs.notes
