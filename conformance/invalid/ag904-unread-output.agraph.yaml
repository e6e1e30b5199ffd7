# EXPECT: AG904
# RULES: ADVICE-5
# Nothing reads the notes.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag904-unread-output
title: Unread output
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    outputs:
      notes: {type: text, description: The notes.}
