# EXPECT: AG152
# RULES: LINK-22
# A compensation has none of its own.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag152-compensated-compensation
title: Compensated compensation
objective: Show one rule of validation.
requires_conformance: 3
constraints: {max_cost_usd: 1}
entrypoints: [deploy]
nodes:
  deploy:
    title: Deploy
    description: Stands for any work called deploy.
    failure: {compensation: undo}
  undo:
    title: Undo
    description: Stands for any work called undo.
    failure: {compensation: redo}
  redo:
    title: Redo
    description: Stands for any work called redo.
