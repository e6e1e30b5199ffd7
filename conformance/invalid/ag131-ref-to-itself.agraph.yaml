# EXPECT: AG131
# A document refers to its own file.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag131-ref-to-itself
title: Ref to itself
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
      ref: {uri: ./ag131-ref-to-itself.agraph.yaml}
