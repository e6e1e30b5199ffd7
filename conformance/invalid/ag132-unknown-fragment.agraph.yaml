# EXPECT: AG132
# RULES: LINK-17
# use names an entry of subgraphs.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag132-unknown-fragment
title: Unknown fragment
objective: Show one rule of validation.
requires_conformance: 3
constraints: {max_cost_usd: 1}
entrypoints: [start]
nodes:
  start:
    title: Start
    description: Stands for any work called start.
    type: subgraph
    subgraph:
      use: checks
