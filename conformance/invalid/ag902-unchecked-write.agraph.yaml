# EXPECT: AG902
# RULES: ADVICE-3
# The node writes, and nothing checks the result.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag902-unchecked-write
title: Unchecked write
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    requirements: {workspace: read_write}
