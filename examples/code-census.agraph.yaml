# Needs no model: shell commands do the work, and criteria check it.
#
#   ags-run examples/code-census.agraph.yaml --allow-commands
ags_version: "1.0"
kind: AgenticGraph
id: examples/code-census
title: Take a census of the source code
objective: Count the source lines in each folder, and write a report on the largest.

params:
  extension:
    type: string
    description: The kind of file to count.
    default: go
    schema: {pattern: "^[A-Za-z0-9]+$"}

defaults:
  requirements:
    workspace: read_write
    permissions: ["fs:read:**", "fs:write:out/**"]

entrypoints: [count]

nodes:
  count:
    title: Count the lines
    description: Write out/census.tsv, with the lines, files and name of each folder, largest first.
    inputs:
      extension: {type: string, description: The kind of file to count., from: params.extension}
    outputs:
      files: {type: integer, description: How many files there are., schema: {minimum: 1}}
      lines: {type: integer, description: How many lines they hold.}
    # A handler gets its inputs as JSON on standard input, and prints its outputs as JSON.
    x-agsrun-handler:
      command: |
        extension=$(sed 's/.*"extension":"\([^"]*\)".*/\1/')
        mkdir -p out
        find . -name "*.$extension" -type f ! -path './.*' -exec grep -c '' /dev/null {} + |
          awk -F: '/^\.\// { n = $NF; sub(/\/[^\/]*$/, ""); lines[$0] += n; files[$0]++ }
                   END { for (d in lines) print lines[d] "\t" files[d] "\t" d }' |
          sort -rn > out/census.tsv
        awk '{ l += $1; f += $2 } END { printf "{\"files\": %d, \"lines\": %d}", f, l }' out/census.tsv
    success:
      criteria:
        - id: largest_first
          kind: command
          description: The table is sorted by size.
          run: sort -c -rn out/census.tsv
    estimate: {effort: xs, cost_usd: 0}

  report:
    title: Write the report
    description: Write out/census.md, a Markdown table of the ten largest folders with their share of all lines.
    depends_on: [count]
    inputs:
      lines: {type: integer, description: The lines in all folders., from: nodes.count.outputs.lines}
    outputs:
      report: {type: file, description: The report.}
    x-agsrun-handler:
      stdout: report
      command: |
        total=$(tr -cd 0-9)
        printf '# Census\n\n| Folder | Files | Lines | Share |\n| --- | --- | --- | --- |\n' > out/census.md
        awk -F'\t' -v total="$total" 'NR <= 10 {
          printf "| %s | %d | %d | %.0f%% |\n", $3, $2, $1, total ? 100 * $1 / total : 0 }' out/census.tsv >> out/census.md
        echo out/census.md
    success:
      summary: The report has a row for at least one folder.
      criteria:
        - id: written
          kind: file_exists
          description: The report is more than its heading.
          path: out/census.md
          min_bytes: 80
        - id: has_rows
          kind: command
          description: At least one row gives a share.
          run: grep -c '% |$' out/census.md
          expect_stdout_matches: "^[1-9]"

outputs:
  files: {type: integer, description: How many files there are., from: nodes.count.outputs.files}
  lines: {type: integer, description: How many lines they hold., from: nodes.count.outputs.lines}
  report: {type: file, description: The report., from: nodes.report.outputs.report}
