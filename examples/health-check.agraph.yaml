# A composed graph: two other graphs run as its children, and a decision picks
# the next step from what they found. Needs no model.
#
#   ags-run examples/health-check.agraph.yaml --allow-commands
ags_version: "1.0"
kind: AgenticGraph
id: examples/health-check
title: Check the health of a repository
objective: Measure the code, check the docs, and ask a maintainer only if something is wrong.
requires_conformance: 3

constraints:
  max_parallel_nodes: 4

entrypoints: [census, links]

nodes:
  census:
    type: subgraph
    title: Count the code
    description: Take a census of the Go code.
    subgraph:
      ref: {uri: code-census.agraph.yaml, expected_id: examples/code-census}
      params: {extension: '"go"'}
      outputs_from: {lines: outputs.lines}
    estimate: {effort: xs, cost_usd: 0}

  links:
    type: subgraph
    title: Check the links
    description: Look for dead links in the docs.
    subgraph:
      ref: {uri: link-check.agraph.yaml, expected_id: examples/link-check}
      outputs_from: {dead: outputs.dead_links}

  verdict:
    type: decision
    title: Decide whether a person is needed
    description: Dead links need a maintainer's eye.
    depends_on: [census, links]
    decision:
      evaluator: expression
      branches:
        - {label: healthy, description: No link is dead., when: nodes.links.outputs.dead == ""}
        - {label: ailing, description: Some link is dead., when: nodes.links.outputs.dead != ""}

  waive:
    type: gate
    title: Accept the dead links
    description: A maintainer decides whether the dead links can stay.
    gate:
      mode: approve
      prompt: Can these dead links stay for now?
      present: [nodes.links.outputs.dead]

edges:
  - {from: verdict, to: waive, kind: conditional, when: nodes.verdict.decision == "ailing"}

outputs:
  lines: {type: integer, description: The lines of Go., from: nodes.census.outputs.lines}
  verdict: {type: string, description: healthy or ailing., from: nodes.verdict.decision}
