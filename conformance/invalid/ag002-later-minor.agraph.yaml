# EXPECT: AG002
# RULES: SHAPE-10
# A reader of 1.0 refuses 1.7.
ags_version: "1.7"
kind: AgenticGraph
id: conformance/ag002-later-minor
title: Later minor
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
