- name: command-does-the-work-in-the-workspace
  rules: [HANDLER-1]
  files: {in.txt: words}
  graph: {nodes: {a: {requirements: &writes {workspace: read_write, permissions: ["fs:write:**"]}, x-agsrun-handler: {command: cp in.txt out.txt}}}}
  want: {status: succeeded, calls: [], files: {out.txt: words}}

- name: criteria-still-apply
  rules: [HANDLER-1]
  graph: {nodes: {a: {x-agsrun-handler: {command: "true"}, success: {criteria: [{path: out.txt}]}}}}
  want: {states: {a: failed}}

- name: outputs-are-still-checked
  rules: [HANDLER-1]
  graph: {nodes: {a: {outputs: {n: integer}, x-agsrun-handler: {command: "echo '{\"n\": \"three\"}'"}}}}
  want: {states: {a: failed}, codes: [RT031]}

- name: inputs-on-stdin-and-outputs-on-stdout
  rules: [HANDLER-2, HANDLER-3]
  graph: {nodes: {a: {inputs: {n: {value: 3}, list: {value: [1, two]}}, outputs: {n: integer, list: array}, x-agsrun-handler: {command: cat}}}}
  want: {nodes: {a: {status: succeeded, outputs: {n: 3, list: [1, two]}}}}

- name: no-inputs-is-an-empty-object
  rules: [HANDLER-2]
  graph: {nodes: {a: {outputs: {seen: string}, x-agsrun-handler: {command: cat, stdout: seen}}}}
  want: {nodes: {a: {outputs: {seen: "{}"}}}}

- name: input-that-looks-like-shell-stays-text
  rules: [HANDLER-2]
  graph: {nodes: {a: {inputs: {t: {value: &sly "it's \"so\" `touch x` $(touch x) \\n\n"}}, outputs: {t: text}, requirements: *writes, x-agsrun-handler: {command: cat}}}}
  want: {nodes: {a: {outputs: {t: *sly}}}, files: {x: null}}

- name: variables-name-the-run-and-the-attempt
  rules: [HANDLER-2]
  graph: {nodes: {a: &located {outputs: {seen: text}, x-agsrun-handler: {command: 'printf "${AGS_RUN_ID:+set} $AGS_NODE_PATH $AGS_ATTEMPT"', stdout: seen}}}}
  want: {nodes: {a: {outputs: {seen: set a 1}}}}

- name: variable-holds-the-path-in-a-body
  rules: [HANDLER-2]
  level: 3
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {a: *located}}}}}}
  want: {nodes: {"l[1].a": {outputs: {seen: "set l[1].a 1"}}}}

- name: stdout-keeps-the-line-break-of-prose
  rules: [HANDLER-3]
  graph: {nodes: {a: {outputs: {v: text}, x-agsrun-handler: &twelve {command: echo 12, stdout: v}}, b: {outputs: {v: markdown}, x-agsrun-handler: *twelve}}}
  want: {nodes: {a: {outputs: {v: "12\n"}}, b: {outputs: {v: "12\n"}}}}

- name: stdout-is-read-by-its-type
  rules: [HANDLER-3]
  graph: {nodes: {a: {outputs: {v: string}, x-agsrun-handler: *twelve}, b: {outputs: {v: integer}, x-agsrun-handler: *twelve}}}
  want: {nodes: {a: {outputs: {v: "12"}}, b: {outputs: {v: 12}}}}

- name: stdout-that-does-not-fit-its-type
  rules: [HANDLER-3]
  graph: {nodes: {a: {outputs: {v: boolean}, x-agsrun-handler: *twelve}}}
  want: {states: {a: failed}, codes: [RT031]}

- name: node-without-outputs-may-print-anything
  rules: [HANDLER-3]
  graph: {nodes: {a: {x-agsrun-handler: {command: echo some words}}}}
  want: {status: succeeded}

- name: bad-exit-is-a-tool-error
  rules: [HANDLER-2, HANDLER-4]
  graph: {nodes: {a: {requirements: *writes, x-agsrun-handler: {command: "printf x >> log; test $AGS_ATTEMPT = 2"}, failure: {retry: {max_attempts: 3, backoff: none, retry_on: [tool_error]}}}}}
  want: {status: succeeded, files: {log: xx}}

- name: words-in-place-of-json-are-a-validation-error
  rules: [HANDLER-4]
  graph:
    nodes:
      a: {outputs: {n: integer}, requirements: *writes, x-agsrun-handler: {command: printf x >> log; echo words}, failure: {retry: {max_attempts: 2, backoff: none, retry_on: [validation_error]}}}
  want: {states: {a: failed}, files: {log: xx}}

- name: higher-tier-is-refused
  rules: [HANDLER-5]
  graph: {nodes: {a: {intelligence: {tier: standard}, requirements: *writes, x-agsrun-handler: &touch {command: touch ran}}}}
  want: &refused {status: refused, calls: [], files: {ran: null}}

- {name: minimal-tier-is-served, rules: [HANDLER-5], graph: {nodes: {a: {intelligence: {tier: minimal}, requirements: *writes, x-agsrun-handler: *touch}}}, want: &served {status: succeeded, calls: []}}
- {name: higher-tier-that-allows-a-downgrade, rules: [HANDLER-5], graph: {nodes: {a: {intelligence: {tier: standard, allow_downgrade: true}, requirements: *writes, x-agsrun-handler: *touch}}}, want: *served}

- {name: handler-on-a-gate, rules: [HANDLER-6], graph: {nodes: {a: {gate: {mode: notify}, requirements: *writes, x-agsrun-handler: *touch}}}, want: *refused}
- {name: blank-command, rules: [HANDLER-6], graph: {nodes: {a: {x-agsrun-handler: {command: " "}}}}, want: *refused}
- {name: handler-that-is-no-mapping, rules: [HANDLER-6], graph: {nodes: {a: {requirements: *writes, x-agsrun-handler: touch ran}}}, want: *refused}
- {name: unknown-key, rules: [HANDLER-6], graph: {nodes: {a: {requirements: *writes, x-agsrun-handler: {command: touch ran, shell: bash}}}}, want: *refused}
- {name: stdout-names-no-output, rules: [HANDLER-6], graph: {nodes: {a: {outputs: {v: text}, requirements: *writes, x-agsrun-handler: {command: touch ran, stdout: w}}}}, want: *refused}

- name: checkpoint-holds-the-handler-back
  rules: [HANDLER-7]
  graph: &guarded {nodes: {a: {human: [{at: before_side_effects, mode: approve}], requirements: *writes, x-agsrun-handler: {command: printf x >> log}}}}
  want: {status: awaiting_human, files: {log: null}}

- name: approved-handler-runs-once
  rules: [HANDLER-7]
  graph: *guarded
  script: {humans: {a: [{outcome: approved}]}}
  want: {status: succeeded, files: {log: x}}

- {name: two-kinds-at-once, rules: [HANDLER-6], graph: {nodes: {a: {requirements: *writes, x-agsrun-handler: {command: touch ran, function: count}}}}, want: *refused}
- {name: key-of-another-kind, rules: [HANDLER-6], graph: {nodes: {a: {requirements: *writes, x-agsrun-handler: {command: touch ran, method: GET}}}}, want: *refused}
- {name: unknown-function, rules: [HANDLER-8], graph: {nodes: {a: {}, b: {depends_on: [a], x-agsrun-handler: {function: telescope}}}}, want: &lacking {status: refused, message: {$has: [telescope]}, calls: []}}
- {name: unknown-connection, rules: [HANDLER-8], graph: {nodes: {a: {x-agsrun-handler: {http: telescope, path: /stars}}}}, want: *lacking}
- {name: unknown-mcp-server, rules: [HANDLER-8], graph: {nodes: {a: {x-agsrun-handler: {mcp: telescope, tool: look}}}}, want: *lacking}
