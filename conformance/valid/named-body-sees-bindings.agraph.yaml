# RULES: NAME-20
# A named fragment sees the bindings of the places that use it.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/named-body-sees-bindings
title: Named body sees bindings
objective: Show one rule of validation.
requires_conformance: 3
constraints: {max_cost_usd: 1}
params:
  topic: {type: string, description: The topic.}
subgraphs:
  edit:
    entrypoints: [step]
    nodes:
      step:
        title: Step
        description: Stands for any work called step.
        inputs:
          material:
            type: any
            description: What to work on.
            from: "[page, index, loop.iteration, params.topic]"
entrypoints: [rounds]
nodes:
  rounds:
    title: Rounds
    description: Stands for any work called rounds.
    type: loop
    loop:
      mode: repeat
      max_iterations: 2
      body:
        entrypoints: [pages]
        nodes:
          pages:
            title: Pages
            description: Stands for any work called pages.
            type: map
            map:
              over: "['a', 'b']"
              as: page
              max_items: 2
              use: edit
