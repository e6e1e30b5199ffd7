# yaml-language-server: $schema=./agraph.schema.json
# For completion in an editor: ags-validate --print-schema > agraph.schema.json
ags_version: "1.0"
kind: AgenticGraph
id: "GRAPH_ID"
title: Summarise the project
objective: Give a newcomer a short summary of this project that a person has approved.
requires_conformance: 2

params:
  audience: {type: string, description: Who will read the summary., default: a new colleague}

constraints:
  max_cost_usd: 1 # for the whole run

entrypoints: [draft]

nodes:
  draft:
    title: Draft the summary
    description: Read the project's files, and say in one paragraph what it does. Claim nothing that they do not show.
    instructions: Write for ${{ params.audience }}.
    intelligence: {tier: minimal} # or standard, advanced, frontier
    requirements:
      tools: [file_list, file_read]
      permissions: ["fs:read:**"] # to write, add file_write, "fs:write:PATH" and workspace: read_write
    constraints: {max_agent_steps: 12}
    outputs:
      summary: {type: text, description: The paragraph.}
    success:
      summary: There is a whole paragraph.
      criteria:
        - id: long_enough
          kind: expression
          description: The summary has 100 characters or more.
          expr: len(self.outputs.summary) >= 100
    failure:
      retry: {max_attempts: 2, backoff: none} # the second attempt is told what failed
    estimate: {effort: s, cost_usd: 0.02}

  approve:
    type: gate
    title: Approve the summary
    description: A person reads the summary.
    depends_on: [draft]
    gate:
      mode: approve
      prompt: Is this summary right?
      present: [nodes.draft.outputs.summary]

outputs:
  summary: {type: text, description: The approved summary., from: nodes.draft.outputs.summary}
