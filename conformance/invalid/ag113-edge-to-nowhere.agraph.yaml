# EXPECT: AG113
# RULES: LINK-7
# Both ends of an edge are nodes.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag113-edge-to-nowhere
title: Edge to nowhere
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
edges:
  - {from: draft, to: publish}
