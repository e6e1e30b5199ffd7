# RULES: MERGE-4
# An inherited level or escalate_to gives way to the node's own tier.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/inherited-level-is-dropped
title: Inherited level is dropped
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
defaults:
  intelligence: {tier: minimal, level: 1, escalate_to: standard}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    intelligence: {tier: advanced}
