# EXPECT: AG906
# RULES: ADVICE-7
# No criterion is one that a machine can check.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag906-only-opinions
title: Only opinions
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    success:
      criteria:
        - {id: tone, description: It holds., kind: human, prompt: Is it polite}
