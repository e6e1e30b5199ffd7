# RULES: LINK-19 LINK-20
# escalate_to may equal the tier.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/escalates-to-same-tier
title: Escalates to same tier
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    intelligence: {tier: advanced, level: 3, escalate_to: advanced}
