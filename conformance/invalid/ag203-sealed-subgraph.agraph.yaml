# EXPECT: AG203
# RULES: NAME-21
# A subgraph sees its parent's context only if it inherits it.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag203-sealed-subgraph
title: Sealed subgraph
objective: Show one rule of validation.
requires_conformance: 3
constraints: {max_cost_usd: 1}
context: {tone: plain}
entrypoints: [start]
nodes:
  start:
    title: Start
    description: Stands for any work called start.
    type: subgraph
    subgraph:
      inline:
        entrypoints: [step]
        nodes:
          step:
            title: Step
            description: Stands for any work called step.
            inputs:
              material:
                type: any
                description: What to work on.
                from: context.tone
