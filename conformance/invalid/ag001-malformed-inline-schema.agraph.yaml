# EXPECT: AG001
# RULES: SHAPE-19
# An inline schema must itself be a JSON Schema.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag001-malformed-inline-schema
title: Malformed inline schema
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
params:
  topic: {type: string, description: The topic., schema: {type: prose}}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
