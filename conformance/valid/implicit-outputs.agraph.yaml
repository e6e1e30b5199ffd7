# RULES: NAME-9 NAME-23
# A gate has a decision, and whatever it collects.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/implicit-outputs
title: Implicit outputs
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [ask]
nodes:
  ask:
    title: Ask
    description: Stands for any work called ask.
    type: gate
    gate:
      mode: input
      collect:
        ticket: {type: string, description: The ticket.}
outputs:
  result:
    type: any
    description: The result.
    from: "[nodes.ask.outputs.decision, nodes.ask.outputs.ticket]"
