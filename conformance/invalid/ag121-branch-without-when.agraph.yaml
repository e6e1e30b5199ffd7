# EXPECT: AG121
# RULES: LINK-12
# An expression decision guards every branch.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag121-branch-without-when
title: Branch without when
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
      evaluator: expression
      branches:
        - {label: ship, description: Choose to ship., when: "true"}
        - {label: hold, description: Choose to hold.}
