# EXPECT: AG909
# RULES: ADVICE-10
# A remote document is pinned by its digest.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag909-unpinned-remote-ref
title: Unpinned remote ref
objective: Show one rule of validation.
requires_conformance: 3
constraints: {max_cost_usd: 1}
entrypoints: [audit]
nodes:
  audit:
    title: Audit
    description: Stands for any work called audit.
    type: subgraph
    subgraph:
      ref: {uri: "https://graphs.example/audit.agraph.yaml"}
