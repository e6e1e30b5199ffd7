# EXPECT: AG141
# RULES: LINK-25
# The rule holds for defaults too.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag141-in-defaults
title: In defaults
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
defaults:
  intelligence: {tier: minimal, level: 3}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
  review:
    title: Review
    description: Stands for any work called review.
    depends_on: [draft]
