# RULES: SHAPE-1 SHAPE-2
# One task is a whole graph.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/smallest
title: Smallest
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
