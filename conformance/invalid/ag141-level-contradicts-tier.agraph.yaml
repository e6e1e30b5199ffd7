# EXPECT: AG141
# RULES: LINK-19
# The minimal tier is level 1.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag141-level-contradicts-tier
title: Level contradicts tier
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    intelligence: {tier: minimal, level: 3}
