# EXPECT: AG002
# RULES: SHAPE-10
# Version 2.0 is not version 1.
ags_version: "2.0"
kind: AgenticGraph
id: conformance/ag002-later-major
title: Later major
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
