# EXPECT: AG131
# RULES: LINK-16
# Two fragments contain each other.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag131-fragments-use-each-other
title: Fragments use each other
objective: Show one rule of validation.
requires_conformance: 3
constraints: {max_cost_usd: 1}
subgraphs:
  ping:
    entrypoints: [step]
    nodes:
      step:
        title: Step
        description: Stands for any work called step.
        type: subgraph
        subgraph:
          use: pong
  pong:
    entrypoints: [step]
    nodes:
      step:
        title: Step
        description: Stands for any work called step.
        type: subgraph
        subgraph:
          use: ping
entrypoints: [start]
nodes:
  start:
    title: Start
    description: Stands for any work called start.
    type: subgraph
    subgraph:
      use: ping
