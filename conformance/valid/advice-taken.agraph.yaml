# RULES: ADVICE-6 ADVICE-8 ADVICE-9
# An estimate, a rationale and a seed of zero each satisfy their advisory.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/advice-taken
title: Advice taken
objective: Show one rule of validation.
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    intelligence: {tier: frontier, rationale: The proof is subtle.}
    constraints: {determinism: strict, seed: 0}
    estimate: {effort: s}
