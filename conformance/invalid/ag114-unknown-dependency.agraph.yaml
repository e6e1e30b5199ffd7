# EXPECT: AG114
# RULES: LINK-8
# depends_on names nodes.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag114-unknown-dependency
title: Unknown dependency
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
  review:
    title: Review
    description: Stands for any work called review.
    depends_on: [darft]
