# EXPECT: AG203
# RULES: NAME-24
# A hyphen is a minus sign, so this node can be reached only with output().
ags_version: "1.0"
kind: AgenticGraph
id: hyphenated-node-id
title: A dotted name with a hyphen
objective: Report on the tests.
constraints: {max_cost_usd: 1}
entrypoints: [run-tests]
nodes:
  run-tests:
    title: Run the tests
    description: Count the tests that pass.
    outputs:
      passed: {type: integer, description: How many passed.}
outputs:
  passed: {type: integer, description: How many passed., from: nodes.run-tests.outputs.passed}
