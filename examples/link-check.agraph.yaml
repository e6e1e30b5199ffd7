# A map: the same body runs for each Markdown page, four at a time. Needs no model.
#
#   ags-run examples/link-check.agraph.yaml --allow-commands
ags_version: "1.0"
kind: AgenticGraph
id: examples/link-check
title: Find dead links between Markdown pages
objective: List each link from a Markdown page to a file that is not there.
requires_conformance: 3

constraints:
  max_parallel_nodes: 4

entrypoints: [list_pages]

nodes:
  list_pages:
    title: List the pages
    description: List the Markdown pages in the top two levels of the workspace.
    outputs:
      pages: {type: string, description: One path to a line.}
    x-agsrun-handler:
      stdout: pages
      command: find . -maxdepth 2 -name '*.md' ! -path './.*' | sort
    success:
      criteria:
        - {id: some, kind: artifact_present, description: There is at least one page., output: pages}
    estimate: {effort: xs, cost_usd: 0}

  each_page:
    type: map
    title: Check every page
    description: Check the links of each page.
    depends_on: [list_pages]
    map:
      over: split(nodes.list_pages.outputs.pages, "\n")
      as: page
      max_items: 500
      max_parallel: 4
      collect:
        dead: nodes.check.outputs.dead
      body:
        entrypoints: [check]
        nodes:
          check:
            title: Check one page
            description: Report each relative link of the page whose target is missing.
            inputs:
              page: {type: file, description: The page to check., from: page}
            outputs:
              dead: {type: text, description: A line for each dead link.}
            x-agsrun-handler:
              stdout: dead
              command: |
                page=$(sed 's/^{"page":"\(.*\)"}$/\1/')
                grep -o '\]([^):#]*[)#]' "$page" | sed 's/^](//; s/.$//' | while read -r target; do
                  [ -e "$(dirname "$page")/$target" ] || echo "$page links to $target"
                done

outputs:
  pages: {type: integer, description: How many pages were checked., from: len(nodes.each_page.outputs.dead)}
  dead_links: {type: text, description: A line for each dead link., from: 'join(nodes.each_page.outputs.dead, "")'}
