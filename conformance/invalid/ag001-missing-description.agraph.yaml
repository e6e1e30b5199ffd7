# EXPECT: AG001
# RULES: SHAPE-1 SHAPE-2
# Every node has a description.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag001-missing-description
title: Missing description
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
