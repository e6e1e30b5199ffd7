# EXPECT: AG206
# RULES: NAME-16
# A criterion checks a declared output.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag206-criterion-output
title: Criterion output
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    success:
      criteria:
        - {id: written, description: It holds., kind: artifact_present, output: notes}
