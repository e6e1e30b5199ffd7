# EXPECT: AG122
# RULES: LINK-13
# A decision node sets its own decision output.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag122-declared-decision-output
title: Declared decision output
objective: Show one rule of validation.
requires_conformance: 2
constraints: {max_cost_usd: 1}
entrypoints: [triage]
nodes:
  triage:
    title: Triage
    description: Stands for any work called triage.
    type: decision
    decision:
      branches:
        - {label: ship, description: Choose to ship.}
        - {label: hold, description: Choose to hold.}
    outputs:
      decision: {type: text, description: The decision.}
outputs:
  result:
    type: any
    description: The result.
    from: nodes.triage.outputs.decision
