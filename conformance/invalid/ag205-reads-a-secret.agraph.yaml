# EXPECT: AG205
# RULES: NAME-5
# No template or expression reads a secret.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag205-reads-a-secret
title: Reads a secret
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
secrets:
  - name: token
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    instructions: Sign in with ${{ secrets.token }}.
