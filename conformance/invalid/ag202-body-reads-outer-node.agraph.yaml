# EXPECT: AG202
# RULES: NAME-2
# A body sees only its own nodes.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag202-body-reads-outer-node
title: Body reads outer node
objective: Show one rule of validation.
requires_conformance: 3
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    outputs:
      notes: {type: text, description: The notes.}
  polish:
    title: Polish
    description: Stands for any work called polish.
    depends_on: [draft]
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
            inputs:
              material:
                type: any
                description: What to work on.
                from: nodes.draft.outputs.notes
outputs:
  result:
    type: any
    description: The result.
    from: nodes.draft.outputs.notes
