# EXPECT: AG005
# RULES: READ-7
# A mapping holds each key once.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag005-repeated-node
title: Repeated node
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
  draft:
    title: Draft
    description: Stands for any work called draft.
