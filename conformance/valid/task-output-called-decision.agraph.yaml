# RULES: LINK-13
# The name is reserved only on decisions and gates.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/task-output-called-decision
title: Task output called decision
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    outputs:
      decision: {type: text, description: The decision.}
outputs:
  result:
    type: any
    description: The result.
    from: nodes.draft.outputs.decision
