# A map writes an entry for each change, and a maintainer edits the notes and picks a channel.
# With no model, and the gate answered in a browser:
#
#   ags-run examples/release-notes.agraph.yaml --script examples/release-notes.script.yaml
#   ags-run serve
ags_version: "1.0"
kind: AgenticGraph
id: examples/release-notes
title: Write the release notes
objective: Tell users what changed since the last release, in words that a maintainer has approved.
requires_conformance: 3

params:
  version: {type: string, description: The version to be released., default: 2.4.0}

constraints:
  max_cost_usd: 2
  max_parallel_nodes: 4

entrypoints: [gather]

nodes:
  gather:
    title: List the changes
    description: Read the history since the last tag, and list the changes that a user would notice.
    intelligence: {tier: minimal}
    requirements:
      tools: [git_log]
      permissions: ["git:read"]
    outputs:
      changes: {type: array, description: A line for each change.}
    success:
      criteria:
        - {id: some, kind: expression, description: Something changed., expr: len(self.outputs.changes) > 0}
    estimate: {effort: xs, cost_usd: 0.01}

  entries:
    type: map
    title: Explain each change
    description: Write one entry for each change.
    depends_on: [gather]
    map:
      over: nodes.gather.outputs.changes
      as: change
      max_items: 50
      max_parallel: 3
      collect:
        entries: nodes.explain.outputs.entry
      body:
        entrypoints: [explain]
        nodes:
          explain:
            title: Write one entry
            description: Say in one sentence what the change means to a user.
            intelligence: {tier: minimal}
            inputs:
              change: {type: string, description: The change., from: change}
            outputs:
              entry: {type: string, description: One sentence.}
            success:
              criteria:
                - {id: brief, kind: expression, description: It fits on a line., expr: len(self.outputs.entry) <= 80}
            failure:
              retry: {max_attempts: 2, backoff: none}
            estimate: {effort: xs, cost_usd: 0.002}

  breaking:
    title: Look for what breaks
    description: Say what a user must do before upgrading, if anything.
    depends_on: [gather]
    intelligence: {tier: advanced}
    inputs:
      changes: {type: array, description: The changes., from: nodes.gather.outputs.changes}
    outputs:
      warning: {type: text, description: What to do before upgrading.}
    success:
      criteria:
        - {id: stated, kind: artifact_present, description: There is a verdict., output: warning}
    estimate: {effort: s, cost_usd: 0.1}

  assemble:
    title: Assemble the notes
    description: Put the entries in order of importance, and end with the warning.
    depends_on: [entries, breaking]
    intelligence: {tier: standard}
    inputs:
      entries: {type: array, description: The entries., from: nodes.entries.outputs.entries}
      warning: {type: text, description: What breaks., from: nodes.breaking.outputs.warning}
    outputs:
      notes: {type: markdown, description: The release notes.}
    success:
      criteria:
        - {id: written, kind: artifact_present, description: There are notes., output: notes}
        - id: plain
          kind: llm_judge
          description: A user can follow the notes.
          rubric: The notes say what changed for a user, and use no word from inside the code.
          threshold: 0.8
    estimate: {effort: s, cost_usd: 0.03}

  sign_off:
    type: gate
    title: Approve the notes
    description: A maintainer reads the notes, edits them if need be, and picks a channel.
    depends_on: [assemble]
    inputs:
      notes: {type: markdown, description: The draft., from: nodes.assemble.outputs.notes}
    gate:
      mode: review
      roles: [maintainer]
      prompt: Are these notes fit to go out with ${{ params.version }}?
      present: [nodes.breaking.outputs.warning]
      collect:
        channel: {type: string, description: Who gets the release first., enum: [stable, beta], default: stable}
    outputs:
      notes: {type: markdown, description: "The notes, with any edits."}

outputs:
  notes: {type: markdown, description: The approved notes., from: nodes.sign_off.outputs.notes}
  channel: {type: string, description: Where they go., from: nodes.sign_off.outputs.channel}
