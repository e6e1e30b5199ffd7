# A loop: run the tests, have a model mend what fails, and go round again until they pass.
#
#   ags-run examples/repair-loop.agraph.yaml --allow-commands
#   ags-run examples/repair-loop.agraph.yaml --allow-commands --script examples/repair-loop.script.yaml   # with no model
ags_version: "1.0"
kind: AgenticGraph
id: examples/repair-loop
title: Mend a script until its tests pass
objective: Make out/slug.sh turn any title into a lower-case slug, with one dash between words.
requires_conformance: 3

constraints:
  max_cost_usd: 2

entrypoints: [break_it]

nodes:
  break_it:
    title: Write the faulty script
    description: Write a first out/slug.sh, which only turns spaces into dashes.
    requirements: {workspace: read_write, permissions: ["fs:write:out/**"]}
    x-agsrun-handler:
      command: mkdir -p out && echo "tr ' ' '-'" > out/slug.sh
    success:
      criteria:
        - {id: written, kind: file_exists, description: The script is there., path: out/slug.sh}

  repair:
    type: loop
    title: Test and mend
    description: Test the script and mend it, until no test fails.
    depends_on: [break_it]
    loop:
      mode: until
      condition: nodes.test.outputs.failures == ""
      max_iterations: 4
      collect:
        repairs: loop.index
      body:
        entrypoints: [test]
        nodes:
          test:
            title: Run the tests
            description: Run out/slug.sh on three titles, and report each wrong result.
            outputs:
              failures: {type: text, description: A line for each failing test.}
            x-agsrun-handler:
              stdout: failures
              command: |
                check() {
                  got=$(echo "$1" | sh out/slug.sh)
                  [ "$got" = "$2" ] || echo "'$1' gave '$got', and should give '$2'"
                }
                check 'two words' two-words
                check 'Upper Case' upper-case
                check 'wide   gap' wide-gap
          mend:
            title: Mend the script
            description: out/slug.sh reads a title on standard input. Change it so that the failing tests pass.
            depends_on: [test]
            when: nodes.test.outputs.failures != ""
            inputs:
              failures: {type: text, description: What goes wrong now., from: nodes.test.outputs.failures}
            intelligence: {tier: minimal}
            requirements:
              tools: [file_read, file_write]
              permissions: ["fs:read:out/slug.sh", "fs:write:out/slug.sh"]
              workspace: read_write
            constraints: {max_agent_steps: 6}
            success:
              criteria:
                - {id: parses, kind: command, description: The script is valid shell., run: sh -n out/slug.sh}
            failure:
              retry: {max_attempts: 2, escalate_intelligence: true}

outputs:
  repairs: {type: integer, description: How many rounds of repair it took., from: nodes.repair.outputs.repairs}
