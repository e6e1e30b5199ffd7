# RULES: SHAPE-11
# Any object takes x- fields.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/extension-fields
title: Extension fields
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
x-acme-board: 7
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    x-acme-owner: docs-team
    estimate: {effort: s, x-acme-basis: guess}
