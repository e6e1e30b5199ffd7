# EXPECT: AG142
# RULES: LINK-20
# Escalation never lowers the tier.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag142-escalates-downwards
title: Escalates downwards
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    intelligence: {tier: advanced, escalate_to: standard}
