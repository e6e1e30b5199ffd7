# RULES: NAME-11
# A subgraph sees what it is given, and its parent's context if it asks.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/inherited-context
title: Inherited context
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
      inherit_context: true
      context: {reader: novice}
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
                from: "[context.tone, context.reader]"
