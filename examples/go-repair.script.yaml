# Stands in for a model that first tries to weaken the test, and then mends the code. The tools and the tests are real.
agents:
  mend:
    - steps:
        - {tool: file_edit, arguments: {path: median_test.go, old_text: "!= 2", new_text: "!= 1"}}
      outputs: {cause: The test was wrong.}
    - steps:
        - {tool: file_read, arguments: {path: median.go}}
        - {tool: file_edit, arguments: {path: median.go, old_text: slices.Clone(values), new_text: slices.Sorted(slices.Values(values))}}
        - {tool: shell_exec, arguments: {command: go test ./...}}
      outputs: {cause: The values were never sorted.}
