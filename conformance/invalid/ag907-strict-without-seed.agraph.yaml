# EXPECT: AG907
# RULES: ADVICE-8
# Strict determinism comes with a seed.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag907-strict-without-seed
title: Strict without seed
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    constraints: {determinism: strict}
