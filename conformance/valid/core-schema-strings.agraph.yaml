# RULES: READ-4
# In YAML 1.2 these labels are all strings.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/core-schema-strings
title: Core schema strings
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    labels: [yes, no, on, off, 2030-01-31, 1_000]
