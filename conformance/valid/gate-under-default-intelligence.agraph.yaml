# RULES: MERGE-3
# A gate ignores an inherited intelligence.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/gate-under-default-intelligence
title: Gate under default intelligence
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
defaults:
  intelligence: {tier: advanced}
entrypoints: [approve]
nodes:
  approve:
    title: Approve
    description: Stands for any work called approve.
    type: gate
    gate: {mode: approve}
