# A model mends a Go package until `go test` passes. It works in a git worktree, has no network, and may change only the
# one file that is named. Its change comes back only if the tests pass. To try it on a scratch repository:
#
#   sh examples/go-repair.sh                                          # with a model
#   sh examples/go-repair.sh --script examples/go-repair.script.yaml  # with none
ags_version: "1.0"
kind: AgenticGraph
id: examples/go-repair
title: Repair a Go package
objective: Make the package's tests pass, without changing the tests.
requires_conformance: 2

constraints:
  max_cost_usd: 2

entrypoints: [mend]

nodes:
  mend:
    title: Mend the median
    description: The tests of this package fail. Find out why, and mend median.go.
    outputs:
      cause: {type: string, description: One sentence on what was wrong.}
    requirements:
      tools: [file_read, file_search, file_edit, shell_exec, git_diff]
      permissions: ["fs:read:**", "fs:write:median.go", "shell:exec:go test*", "git:read"]
      workspace: read_write
    constraints: {isolation: worktree, max_agent_steps: 20}
    success:
      criteria:
        - {id: tests, kind: command, description: The tests pass., run: go test ./...}
    failure:
      retry: {max_attempts: 3, backoff: none}

outputs:
  cause: {type: string, description: What was wrong., from: nodes.mend.outputs.cause}
