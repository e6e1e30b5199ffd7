# EXPECT: AG204
# RULES: NAME-4
# An operator needs its second operand.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag204-syntax
title: Syntax
objective: Show one rule of validation.
requires_conformance: 2
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    when: 1 <
