# EXPECT: AG131
# RULES: LINK-16
# A fragment uses itself from inside a loop body.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag131-through-inline-body
title: Through inline body
objective: Show one rule of validation.
requires_conformance: 3
constraints: {max_cost_usd: 1}
subgraphs:
  again:
    entrypoints: [repeat]
    nodes:
      repeat:
        title: Repeat
        description: Stands for any work called repeat.
        type: loop
        loop:
          mode: repeat
          max_iterations: 2
          body:
            entrypoints: [step]
            nodes:
              step:
                title: Step
                description: Stands for any work called step.
                type: subgraph
                subgraph:
                  use: again
entrypoints: [start]
nodes:
  start:
    title: Start
    description: Stands for any work called start.
    type: subgraph
    subgraph:
      use: again
