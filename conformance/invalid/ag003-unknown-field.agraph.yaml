# EXPECT: AG003
# RULES: SHAPE-7
# A field of your own starts with x-.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag003-unknown-field
title: Unknown field
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    owner: docs-team
