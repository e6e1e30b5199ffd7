# EXPECT: AG117
# RULES: LINK-11
# The id self is reserved.
ags_version: "1.0"
kind: AgenticGraph
id: conformance/ag117-node-called-self
title: Node called self
objective: Show one rule of validation.
constraints: {max_cost_usd: 1}
entrypoints: [self]
nodes:
  self:
    title: Self
    description: Stands for any work called self.
