# RULES: ADVICE-3 ADVICE-5 ADVICE-7
# A criterion's output is a read, and one mechanical check is enough.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/criterion-reads-output
title: Criterion reads output
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    outputs:
      notes: {type: text, description: The notes.}
    requirements: {workspace: read_write}
    success:
      criteria:
        - {id: written, description: It holds., kind: artifact_present, output: notes}
        - {id: tone, description: It holds., kind: human, prompt: Is it polite}
