# EXPECT: AG151
# RULES: LINK-21
# An alternate gives every required output of its owner.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag151-alternate-lacks-output
title: Alternate lacks output
objective: Show one rule of validation.
requires_conformance: 2
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    outputs:
      notes: {type: text, description: The notes.}
    failure:
      fallback:
        - {strategy: alternate_node, node: spare}
  spare:
    title: Spare
    description: Stands for any work called spare.
outputs:
  result:
    type: any
    description: The result.
    from: nodes.draft.outputs.notes
