# EXPECT: AG001
# RULES: SHAPE-2
# A loop states max_iterations.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag001-loop-without-ceiling
title: Loop without ceiling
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
      body:
        entrypoints: [step]
        nodes:
          step:
            title: Step
            description: Stands for any work called step.
