# EXPECT: AG115
# RULES: LINK-9
# An entrypoint is a node.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag115-unknown-entrypoint
title: Unknown entrypoint
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [start]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
