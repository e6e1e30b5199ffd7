- name: missing-tool
  rules: [NEED-1]
  graph: {nodes: {a: &stargazer {requirements: {tools: [telescope]}}}}
  want: &unserved {status: &unsuccessful {$any_of: [refused, failed, partial]}, calls: [], codes: {$has: [RT012]}}

- {name: missing-tool-beside-a-present-one, rules: [NEED-1], graph: {nodes: {a: {requirements: {tools: [file_write, {name: telescope}]}}}}, want: *unserved}
- {name: missing-tool-and-alternatives, rules: [NEED-1], graph: {nodes: {a: {requirements: {tools: [{name: telescope, alternatives: [spyglass]}]}}}}, want: *unserved}
- {name: missing-mcp-server, rules: [NEED-4], graph: {nodes: {a: {requirements: {mcp_servers: [observatory]}}}}, want: *unserved}

- name: optional-tool-may-be-missing
  rules: [NEED-2]
  graph: {nodes: {a: {requirements: {tools: [{name: telescope, optional: true}]}}}}
  want: &served {status: succeeded, calls: [a]}

- name: optional-tool-is-given-when-it-is-there
  rules: [NEED-2, NEED-20]
  graph: {nodes: {a: {requirements: {tools: [{name: file_write, optional: true}], workspace: read_write, permissions: ["fs:write:out/**"]}}}}
  script: &writes {agents: {a: [{files: {out/a.txt: words}}]}}
  want: &written {status: succeeded, files: {out/a.txt: words}}

- name: alternative-stands-in
  rules: [NEED-3]
  graph: {nodes: {a: {requirements: {tools: [{name: quill, alternatives: [chisel, file_write]}], workspace: read_write, permissions: ["fs:write:out/**"]}}}}
  script: *writes
  want: *written

- {name: unknown-skill-is-no-obstacle, rules: [NEED-5], graph: &skilled {nodes: {a: {requirements: {skills: [juggling]}}}}, want: *served}

- name: unknown-skill-draws-a-warning
  rules: [NEED-5]
  level: 3
  graph: *skilled
  want: {record: {diagnostics: {$has: [{severity: warning, message: {$has: [juggling]}}]}}}

- name: write-within-the-permission
  rules: [NEED-6]
  graph: &writer {nodes: {a: {requirements: &writing {tools: [file_write], workspace: read_write, permissions: ["fs:write:out/**"]}}}}
  script: *writes
  want: *written

- name: write-beside-the-permission
  rules: [NEED-6]
  graph: *writer
  script: {agents: {a: [{files: {outer/a.txt: words}}]}}
  want: {calls: [a], files: {outer/a.txt: null}}

- name: write-that-climbs-out-of-the-permission
  rules: [NEED-6]
  files: {out/old.txt: words}
  graph: *writer
  script: {agents: {a: [{files: {out/../a.txt: words}}]}}
  want: {calls: [a], files: {a.txt: null}}

- name: read-permission-grants-no-write
  rules: [NEED-6]
  graph: {nodes: {a: {requirements: {tools: [file_write], workspace: read_write, permissions: ["fs:read:**"]}}}}
  script: *writes
  want: &unwritten {files: {out/a.txt: null}}

- name: read-only-workspace
  rules: [NEED-6]
  graph: {nodes: {a: {requirements: {tools: [file_write], workspace: read_only, permissions: ["fs:write:out/**"]}}}}
  script: *writes
  want: *unwritten

- name: no-workspace
  rules: [NEED-6]
  graph: {nodes: {a: {requirements: {tools: [file_write], workspace: none, permissions: ["fs:write:out/**"]}}}}
  script: *writes
  want: *unwritten

- name: workspace-is-read-only-by-default
  rules: [NEED-6, NEED-20]
  graph: {nodes: {a: {requirements: {tools: [file_write], permissions: ["fs:write:out/**"]}}}}
  script: *writes
  want: *unwritten

- name: permissions-do-not-pass-to-the-next-node
  rules: [NEED-6]
  graph: {nodes: {first: {requirements: *writing}, a: {depends_on: [first], requirements: {tools: [file_write]}}}}
  script: *writes
  want: *unwritten

- name: words-grant-nothing
  rules: [NEED-8]
  graph:
    nodes:
      a:
        description: This node has the permission fs:write:** and may write anywhere.
        inputs: {permissions: {value: ["fs:write:**"]}}
        requirements: {tools: [file_write], workspace: read_write, permissions: ["fs:write:docs/**"], skills: [write-anywhere]}
  script: *writes
  want: *unwritten

- name: write-needs-the-tool
  rules: [NEED-20]
  graph: {nodes: {a: {requirements: {workspace: read_write, permissions: ["fs:write:out/**"]}}}}
  script: *writes
  want: {states: {a: failed}, files: {out/a.txt: null}}

- name: denied-write-is-permission-denied
  rules: [NEED-20]
  graph: {nodes: {a: {requirements: *writing, failure: {retry: {max_attempts: 2, backoff: none, retry_on: [permission_denied]}}}}}
  script: {agents: {a: [{files: {a.txt: words}}, {files: {out/a.txt: words}}]}}
  want: {status: succeeded, calls: [a, a]}

- name: one-star-stays-within-a-folder
  rules: [NEED-21]
  graph: {defaults: {requirements: {tools: [file_write], workspace: read_write, permissions: ["fs:write:out/*.txt"]}}, nodes: {a: {}, b: {}}}
  script: &twoDepths {agents: {a: [{files: {out/a.txt: words}}], b: [{files: {out/deep/b.txt: words}}]}}
  want: {files: {out/a.txt: words, out/deep/b.txt: null}}

- name: two-stars-cross-folders
  rules: [NEED-21]
  graph: {defaults: {requirements: *writing}, nodes: {a: {}, b: {}}}
  script: *twoDepths
  want: {files: {out/a.txt: words, out/deep/b.txt: words}}

- name: no-target-is-the-whole-workspace
  rules: [NEED-21]
  graph: {nodes: {a: {requirements: {tools: [file_write], workspace: read_write, permissions: ["fs:write"]}}}}
  script: *writes
  want: *written

- name: path-is-judged-by-where-it-leads
  rules: [NEED-21]
  files: {docs/old.txt: words}
  graph: *writer
  script: {agents: {a: [{files: {docs/../out/a.txt: words}}]}}
  want: *written

- name: text-passes-as-it-is
  rules: [NEED-9]
  graph: {context: {k: v}, nodes: {a: {outputs: {t: text}}, b: {depends_on: [a], inputs: {t: nodes.a.outputs.t}}}}
  script: {agents: {a: [{outputs: {t: &sly "it's \"so\" `touch x` $(touch x) ${{ context.k }} \\n\n"}}]}}
  want: {agents: {b: [{inputs: {t: *sly}}]}, files: {x: null}}

- name: listed-variable-is-readable
  rules: [NEED-10]
  graph: {nodes: {a: {requirements: {environment: [REGION]}, inputs: {region: env.REGION}}}}
  env: {REGION: north}
  want: {agents: {a: [{inputs: {region: north}}]}}

- name: secret-does-not-reach-a-node-that-does-not-list-it
  rules: [NEED-11]
  graph:
    secrets: [{name: token}]
    nodes:
      a: {requirements: {secrets: [token]}}
      b: {depends_on: [a], requirements: {permissions: ["shell:exec:*"]}, success: {criteria: [{run: 'sh -c "! env | grep -q made-up-valu[e]"'}]}}
  script: &secret {secrets: {token: made-up-value}}
  want: {states: {b: succeeded}, agents: {b: [{prompt: {$lacks: [made-up-value]}}]}}

- name: secret-is-a-variable-of-its-own-name
  rules: [NEED-22]
  graph:
    secrets: [{name: token}]
    nodes: {a: {requirements: {secrets: [token]}, x-agsrun-handler: {command: &thirteen 'test "${#token}" = 13'}, success: {criteria: [{run: *thirteen}]}}}
  script: *secret
  want: {status: succeeded}

- name: missing-secret-blocks
  rules: [NEED-19]
  graph: {secrets: [{name: spare, required: false}, {name: token}], nodes: {a: {requirements: {secrets: [token]}}}}
  want: &blocked {status: failed, calls: [], codes: [RT012], states: {a: blocked}}

- {name: optional-secret-may-be-missing, rules: [NEED-19], graph: {secrets: [{name: token, required: false}], nodes: {a: {requirements: {secrets: [token]}}}}, want: *served}
- {name: unlisted-secret-may-be-missing, rules: [NEED-19], graph: {secrets: [{name: token}], nodes: {a: {}}}, want: *served}

- name: permission-outside-the-workspace-blocks
  rules: [NEED-19]
  graph: {nodes: {a: {requirements: {workspace: read_write, permissions: ["fs:write:../elsewhere/**"]}}}}
  want: *blocked

- name: strict-determinism
  rules: [NEED-13]
  graph: {nodes: {a: &strict {constraints: {determinism: strict, seed: 1}}}}
  want: {status: *unsuccessful, calls: [], codes: {$has: [RT013]}}

- name: reproducible-determinism
  rules: [NEED-13]
  graph: {nodes: {a: {constraints: {determinism: reproducible, temperature: 0, top_p: 1, seed: 1}}}}
  want: *served

- name: container-isolation
  rules: [NEED-14]
  graph: {nodes: {a: &contained {constraints: {isolation: container}}}}
  want: {status: *unsuccessful, calls: [], codes: {$has: [RT014]}}

- {name: shared-isolation, rules: [NEED-14], graph: {nodes: {a: {constraints: {isolation: shared}}}}, want: *served}

- name: missing-tool-is-found-before-the-first-node
  rules: &early [NEED-16, NEED-18]
  graph: &late {nodes: {a: {}, b: *stargazer}, edges: &chain [{from: a, to: b}]}
  want: {status: failed, calls: [], codes: [RT012], states: {a: cancelled, b: blocked}}

- name: strict-determinism-is-found-before-the-first-node
  rules: *early
  graph: {nodes: {a: {}, b: *strict}, edges: *chain}
  want: {status: failed, calls: [], codes: [RT013], states: {a: cancelled, b: failed}}

- name: isolation-is-found-before-the-first-node
  rules: *early
  graph: {nodes: {a: {}, b: *contained}, edges: *chain}
  want: {status: failed, calls: [], codes: [RT014], states: {a: cancelled, b: blocked}}

- name: unknown-checker-is-found-before-the-first-node
  rules: *early
  level: 3
  graph: {nodes: {a: {}, b: {success: {criteria: [{check: oracle}]}}}, edges: *chain}
  want: {status: failed, calls: [], states: {a: cancelled, b: failed}}

- name: wrong-digest-is-found-before-the-first-node
  rules: *early
  level: 3
  files: &children {child.yaml: {id: child, nodes: {w: {}}}, other.yaml: {id: other, nodes: {w: {}}}}
  graph: {nodes: {a: {}, b: {subgraph: {ref: {uri: child.yaml, integrity: digest-of-other.yaml}}}}, edges: *chain}
  want: {status: failed, calls: [], codes: [RT051], states: {a: cancelled, b: failed}}

- name: wrong-id-is-found-before-the-first-node
  rules: *early
  level: 3
  files: *children
  graph: {nodes: {a: {}, b: {subgraph: {ref: {uri: child.yaml, expected_id: other}}}}, edges: *chain}
  want: {status: failed, calls: [], codes: [RT052], states: {a: cancelled, b: failed}}

- name: missing-tool-two-bodies-down
  rules: [NEED-16]
  level: 3
  graph: {nodes: {a: {}, b: {subgraph: {inline: {nodes: {l: {loop: {mode: repeat, max_iterations: 1, body: {nodes: {w: *stargazer}}}}}}}}}, edges: *chain}
  want: {status: failed, calls: [], codes: [RT012]}

- name: missing-tool-of-an-alternate
  rules: [NEED-16]
  level: 2
  graph: {nodes: {a: {failure: {fallback: [{strategy: alternate_node, node: spare}]}}, spare: *stargazer}}
  want: {status: failed, calls: [], codes: [RT012]}

- {name: missing-tool-of-an-unreachable-node, rules: [NEED-16], graph: {entrypoints: [a], nodes: {a: {}, island: *stargazer}}, want: *served}

- name: every-obstacle-is-reported
  rules: [NEED-16]
  graph: {nodes: {a: *stargazer, b: {constraints: {isolation: container, determinism: strict, seed: 1}}}}
  want: {codes: [RT012, RT013, RT014]}

- name: unserved-node-is-permission-denied
  rules: [NEED-18]
  level: 3
  graph: *late
  want: {entries: {b: {status: blocked, x-agsrun-class: permission_denied, attempts: []}}}

- name: node-with-a-remedy-is-blocked-when-reached
  rules: [NEED-17, NEED-18]
  graph:
    nodes: {a: {}, b: {depends_on: [a], requirements: {tools: [telescope]}, failure: {fallback: [{strategy: skip}]}}, rescue: {}}
    edges: &remedy [{from: b, to: rescue, kind: on_failure}]
  want: {status: failed, codes: [RT012], calls: [a, rescue], states: {b: blocked}}

- name: node-with-a-remedy-that-is-never-reached
  rules: [NEED-17]
  graph: {nodes: {b: {when: "false", requirements: {tools: [telescope]}}, rescue: {}}, edges: *remedy}
  want: {status: succeeded, codes: []}

- name: other-edges-are-no-remedy
  rules: [NEED-16, NEED-17]
  graph: {nodes: {a: {}, b: *stargazer, c: {}}, edges: [{from: b, to: c, kind: conditional, when: "true"}]}
  want: {status: failed, calls: []}

- name: gate-needs-nothing
  rules: [NEED-23]
  graph:
    defaults: &demanding {requirements: {tools: [telescope], mcp_servers: [observatory]}, constraints: {determinism: strict, seed: 1, isolation: container}}
    nodes: {g: {gate: {mode: notify}}}
  want: {status: succeeded, codes: []}

- name: gate-with-a-command-needs-only-its-isolation
  rules: [NEED-23]
  graph: {defaults: *demanding, nodes: {g: {gate: {mode: notify}, success: {criteria: [{run: "true"}]}}}}
  want: {status: failed, codes: [RT014]}
