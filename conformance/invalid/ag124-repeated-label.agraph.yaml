# EXPECT: AG124
# RULES: LINK-15
# Labels are unique within a decision.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag124-repeated-label
title: Repeated label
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
        - {label: ship, description: Choose to ship.}
