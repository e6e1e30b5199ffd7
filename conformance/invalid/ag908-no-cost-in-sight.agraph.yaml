# EXPECT: AG908
# RULES: ADVICE-9
# There is neither a cost limit nor an estimate.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag908-no-cost-in-sight
title: No cost in sight
objective: Show one rule of validation.
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
