# EXPECT: AG153
# RULES: LINK-23
# Only a declared criterion can be relaxed.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag153-relaxes-unknown-criterion
title: Relaxes unknown criterion
objective: Show one rule of validation.
requires_conformance: 2
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    success:
      criteria:
        - {id: tests, description: It holds., kind: command, run: make test}
    failure:
      fallback:
        - {strategy: relax_criteria, criteria: [style]}
