# EXPECT: AG113
# RULES: LINK-24
# An alternate is a node of the same scope.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag113-unknown-alternate
title: Unknown alternate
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
        - {strategy: alternate_node, node: spare}
