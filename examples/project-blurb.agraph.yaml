# A model reads the project and writes about it, a criterion checks the result,
# and a person has the last word.
#
#   ags-run examples/project-blurb.agraph.yaml
#   ags-run examples/project-blurb.agraph.yaml --script examples/project-blurb.script.yaml   # with no model
ags_version: "1.0"
kind: AgenticGraph
id: examples/project-blurb
title: Describe the project in a paragraph
objective: Give the project a short description that a maintainer is happy to publish.

params:
  audience:
    type: string
    description: Who will read the description.
    default: programmers who have never heard of it

constraints:
  max_cost_usd: 1

entrypoints: [draft]

nodes:
  draft:
    title: Draft the description
    description: >
      Find out what the project in the workspace does, starting from its README, and
      write one paragraph about it to out/blurb.md. Claim nothing that the files do not show.
    instructions: Write for ${{ params.audience }}.
    intelligence: {tier: minimal}
    requirements:
      tools: [file_read, file_search, file_write]
      permissions: ["fs:read:**", "fs:write:out/blurb.md"]
      workspace: read_write
    constraints: {max_agent_steps: 12}
    outputs:
      blurb: {type: text, description: "The paragraph, as it stands in the file."}
    success:
      criteria:
        - id: long_enough
          kind: file_exists
          description: out/blurb.md holds a whole paragraph.
          path: out/blurb.md
          min_bytes: 200
    failure:
      retry: {max_attempts: 3, backoff: none}
    estimate: {effort: s, cost_usd: 0.03}

  sign_off:
    type: gate
    title: Approve the description
    description: A maintainer reads the description.
    depends_on: [draft]
    gate:
      mode: review
      roles: [maintainer]
      prompt: Is this fit to publish?
      present: [nodes.draft.outputs.blurb]
    outputs:
      blurb: {type: text, description: "The paragraph, with any edits."}

outputs:
  blurb: {type: text, description: The approved description., from: nodes.sign_off.outputs.blurb}
