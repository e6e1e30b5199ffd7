# A ref to a file beside the document needs no integrity.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/local-ref
title: Local ref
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
      ref: {uri: smallest.agraph.yaml}
