- name: a missing tool is RT012
  graph: {nodes: {a: {}, b: {depends_on: [a], requirements: {tools: [telescope]}}}}
  want: {status: failed, codes: [RT012], calls: [], nodes: {b: {status: blocked, class: permission_denied}}, reason: ~telescope}

- name: an optional tool may be missing, and an alternative stands in
  graph: {nodes: {a: {requirements: {tools: [{name: telescope, optional: true}, {name: grep, alternatives: [rg, file_search]}], permissions: ["fs:read:**"]}}}}
  want: {status: succeeded, tools: {a: [file_search]}}

- name: a missing secret blocks the node that needs it
  graph: {secrets: [{name: absent}], nodes: {a: {requirements: {secrets: [absent]}}}}
  want: {status: failed, calls: [], states: {a: blocked}, reason: ~AGS_SECRET_ABSENT}

- name: writes are held to permissions and the workspace mode
  options: {protected: [out/kept]}
  graph:
    defaults: {requirements: {tools: [file_write], permissions: ["fs:write:out/**"], workspace: read_write}}
    nodes: {a: {}, stray: {}, readonly: {requirements: {workspace: read_only}}, toolless: {requirements: {tools: []}}, kept: {}}
  script:
    agents: {a: [{files: {out/x/a: text}}], stray: [{files: {out/../b: text}}], readonly: [{files: {out/c: text}}], toolless: [{files: {out/d: text}}], kept: [{files: {out/kept: text}}]}
  want:
    nodes: {a: {status: succeeded, x-agsrun-files: [out/x/a]}, stray: &denied {tries: [permission_denied]}, readonly: *denied, toolless: *denied, kept: *denied}
    files: {out/x/a: text, b: null, out/c: null, out/d: null, out/kept: null}

- name: no graph can ask for a model's key
  env: {OPENAI_API_KEY: made-up-key}
  hidden: [made-up-key]
  graph: {nodes: {a: {requirements: {environment: [OPENAI_API_KEY]}, inputs: {k: env.OPENAI_API_KEY}}}}
  want: {status: failed, calls: []}

- name: commands need leave, at any depth
  options: {no_commands: true}
  graph: {nodes: {a: {}, s: {subgraph: {inline: {nodes: {w: {success: {criteria: [{run: touch ran}]}}}}}}}}
  want: {refused: {why: ~touch ran}, calls: [], files: {ran: null}}

- name: shell_exec needs leave
  options: {no_commands: true}
  graph: {nodes: {a: {requirements: {tools: [shell_exec], permissions: ["shell:exec:make *"]}}}}
  want: {refused: ~., calls: []}

- name: a handler that exits badly is a tool_error, and its outputs are checked
  graph:
    nodes:
      a: {x-agsrun-handler: {command: 'echo broke >&2; test $AGS_ATTEMPT = 2'}, failure: {retry: {max_attempts: 2}}}
      b: {outputs: {n: integer}, x-agsrun-handler: {command: "echo '{\"n\": \"x\"}'"}}
      c: {outputs: {n: integer}, x-agsrun-handler: {command: echo words}}
  want: {nodes: {a: {tries: [tool_error, succeeded], attempts: [{error: ~broke}, {attempt: 2}]}, b: {tries: [validation_error]}, c: {status: failed}}}

- name: a handler is held to its node's time
  real_clock: true
  graph: {nodes: {a: {constraints: {max_wall_clock_seconds: 0.05}, x-agsrun-handler: {command: sleep 60}}}}
  want: {nodes: {a: {class: timeout}}}

- name: a child process gets the basics and what its node declares
  env: {REGION: north, OTHER: south, AGS_SECRET_TOKEN: from-env}
  graph:
    secrets: [{name: token}]
    nodes:
      a:
        requirements: {environment: [REGION], secrets: [token]}
        success: {criteria: [{run: 'test "$REGION,$OTHER,$AGS_SECRET_TOKEN,${#token}" = north,,,8'}, {run: 'test "$PATH"'}, {run: 'test "$HOME"'}, {run: 'test "$LANG"'}, {run: 'test -d "$TMPDIR"'}]}
  want: {nodes: {a: {passed: [true, true, true, true, true]}}}
