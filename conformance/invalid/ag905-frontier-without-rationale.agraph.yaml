# EXPECT: AG905
# RULES: ADVICE-6
# The top tier comes with a reason.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag905-frontier-without-rationale
title: Frontier without rationale
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    intelligence: {tier: frontier}
