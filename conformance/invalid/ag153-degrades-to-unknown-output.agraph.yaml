# EXPECT: AG153
# RULES: LINK-23
# Only a declared output can be kept.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag153-degrades-to-unknown-output
title: Degrades to unknown output
objective: Show one rule of validation.
requires_conformance: 2
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    failure:
      fallback:
        - {strategy: degrade_outputs, outputs: [notes]}
