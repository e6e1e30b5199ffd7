# EXPECT: AG133
# RULES: LINK-18
# A body starts at one of its own nodes.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag133-entrypoint-outside-fragment
title: Entrypoint outside fragment
objective: Show one rule of validation.
requires_conformance: 3
constraints: {max_cost_usd: 1}
entrypoints: [polish]
nodes:
  polish:
    title: Polish
    description: Stands for any work called polish.
    type: loop
    loop:
      mode: repeat
      max_iterations: 2
      body:
        entrypoints: [polish]
        nodes:
          step:
            title: Step
            description: Stands for any work called step.
