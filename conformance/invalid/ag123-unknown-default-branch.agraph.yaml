# EXPECT: AG123
# RULES: LINK-14
# The default is one of the labels.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag123-unknown-default-branch
title: Unknown default branch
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
      default_branch: wait
      branches:
        - {label: ship, description: Choose to ship.}
        - {label: hold, description: Choose to hold.}
