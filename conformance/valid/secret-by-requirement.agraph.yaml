# RULES: NAME-3 NAME-5
# A secret reaches a node through its requirements.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/secret-by-requirement
title: Secret by requirement
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
secrets:
  - name: token
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    requirements: {secrets: [token], environment: [REGION]}
    inputs:
      material:
        type: any
        description: What to work on.
        from: env.REGION
