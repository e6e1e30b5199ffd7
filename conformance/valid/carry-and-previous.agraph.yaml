# RULES: NAME-10 ADVICE-13
# carry reads a body output, and loop.previous what is collected.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/carry-and-previous
title: Carry and previous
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
      carry: {notes: topic}
      collect: {round: loop.iteration}
      body:
        params:
          topic: {type: string, description: The topic., default: none}
        entrypoints: [draft]
        nodes:
          draft:
            title: Draft
            description: Stands for any work called draft.
            inputs:
              material:
                type: any
                description: What to work on.
                from: "[params.topic, loop.previous.round]"
            outputs:
              notes: {type: text, description: The notes.}
