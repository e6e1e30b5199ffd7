# EXPECT: AG102
# RULES: LINK-2
# A gate calls no model.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag102-gate-with-intelligence
title: Gate with intelligence
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [approve]
nodes:
  approve:
    title: Approve
    description: Stands for any work called approve.
    type: gate
    gate: {mode: approve}
    intelligence: {tier: minimal}
