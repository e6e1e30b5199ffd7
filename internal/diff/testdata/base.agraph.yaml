ags_version: "1.0"
kind: AgenticGraph
id: tests/site
title: Publish the site
objective: Put checked pages online.
params:
  pages: {type: array, description: The pages., default: [home]}
context: {least: 3}
secrets: [{name: token}]
constraints: {max_cost_usd: 5, deadline: "2030-01-01T12:00:00Z"}
policy: {on_node_failure: isolate}
defaults:
  requirements: {workspace: read_only}
subgraphs:
  proof:
    entrypoints: [read]
    nodes:
      read: {title: Read, description: Read a page., intelligence: {tier: minimal}}
entrypoints: [draft]
nodes:
  draft:
    title: Draft
    description: Write the pages.
    intelligence: {tier: standard}
    requirements:
      tools: [file_write]
      permissions: ["fs:write:site/**", "shell:exec:make *", "net:fetch:https://*.example.com", "mcp:call:wiki"]
      network: restricted
    constraints: {max_total_tokens: 900, isolation: worktree}
    failure: {retry: {max_attempts: 2}}
    outputs:
      count: {type: integer, description: How many.}
    success:
      criteria:
        - {id: builds, kind: command, description: It builds., run: make}
        - {id: tone, kind: llm_judge, description: It is kind., rubric: Is it kind?, threshold: 0.9}
        - {id: shape, kind: json_schema, description: It fits., output: count, schema_ref: count.json}
  each:
    type: map
    title: Proofread
    description: Read every page.
    depends_on: [draft]
    map: {over: params.pages, as: page, max_items: 10, use: proof}
  approve:
    type: gate
    title: Approve
    description: An editor decides.
    depends_on: [each]
    gate: {mode: approve, prompt: Publish?, roles: [editor, owner], timeout_seconds: 60}
  publish:
    title: Publish
    description: Upload the pages.
    depends_on: [approve]
    human: [{at: before_start, mode: approve}]
    x-agsrun-handler: {command: make upload}
  audit:
    type: subgraph
    title: Audit
    description: Check the live site.
    subgraph: {ref: {uri: child.agraph.yaml}}
edges:
  - {from: publish, to: audit, kind: conditional, when: nodes.draft.outputs.count > context.least}
