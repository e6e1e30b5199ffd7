# RULES: LINK-16
# Using a fragment twice is no recursion.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/fragment-used-twice
title: Fragment used twice
objective: Show one rule of validation.
requires_conformance: 3
constraints: {max_cost_usd: 1}
subgraphs:
  checks:
    entrypoints: [step]
    nodes:
      step:
        title: Step
        description: Stands for any work called step.
entrypoints: [first]
nodes:
  first:
    title: First
    description: Stands for any work called first.
    type: subgraph
    subgraph:
      use: checks
  second:
    title: Second
    description: Stands for any work called second.
    depends_on: [first]
    type: subgraph
    subgraph:
      use: checks
