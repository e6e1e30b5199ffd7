# EXPECT: AG001
# RULES: SHAPE-18
# A deadline is an RFC 3339 date and time.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag001-malformed-deadline
title: Malformed deadline
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    constraints: {deadline: next Friday}
