# EXPECT: AG001
# RULES: READ-10
# Merge keys are not part of YAML 1.2.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag001-merge-key
title: Merge key
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
x-common: &common {labels: [docs]}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Stands for any work called draft.
    <<: *common
