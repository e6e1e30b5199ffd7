# EXPECT: AG004
# RULES: SHAPE-8
# There are four tiers, and this is none of them.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag004-unknown-tier
title: Unknown tier
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    intelligence: {tier: genius}
