# EXPECT: AG001
# RULES: READ-4 SHAPE-3
# Without quotes, YAML reads the version as a number.
ags_version: 1.0
kind: AgenticGraph
id: conformance/ag001-unquoted-version
title: Unquoted version
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
