# EXPECT: AG211
# RULES: NAME-19
# A template needs braces to read a value.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag211-reference-as-template
title: Reference as template
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
params:
  topic: {type: string, description: The topic.}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    inputs:
      material:
        type: any
        description: What to work on.
        template: params.topic
