# EXPECT: AG003
# RULES: SHAPE-7
# The title is there, but misspelt.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag003-misspelt-required-field
title: Misspelt required field
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    titel: Draft
    description: Do the draft step.
