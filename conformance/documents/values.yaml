- name: title-of-200-characters
  rules: [SHAPE-3]
  graph:
    title: éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé
    nodes: {a: {}}
  want: {valid: true}

- name: title-of-201-characters
  rules: [SHAPE-3]
  graph:
    title: ttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttt
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: empty-node-description
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {description: ""}
  want: {valid: false, errors: {$has: [AG001]}}

- name: empty-expression
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {when: ""}
  want: {valid: false, errors: {$has: [{$any_of: [AG204, AG001]}]}}

- name: boolean-as-an-expression
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {when: true}
  want: {valid: false, errors: {$has: [AG001]}}

- name: label-of-65-characters
  rules: [SHAPE-3]
  graph:
    labels: [lllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllll]
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: null-for-an-optional-field
  rules: [SHAPE-3]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    labels: null
  want: {valid: false, errors: {$has: [AG001]}}

- name: null-as-a-default
  rules: [SHAPE-3]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    params: {note: {type: any, description: D, default: null}}
  want: {valid: true}

- name: nodes-as-a-list
  rules: [SHAPE-3]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: [{id: a, title: T, description: D}]
  want: {valid: false, errors: {$has: [AG001]}}

- name: node-as-a-string
  rules: [SHAPE-3]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: Write the notes.}
  want: {valid: false, errors: {$has: [AG001]}}

- name: depends-on-as-a-string
  rules: [SHAPE-3]
  graph:
    entrypoints: [a]
    nodes:
      a: {}
      b: {depends_on: a}
  want: {valid: false, errors: {$has: [AG001]}}

- name: number-in-quotes
  rules: [SHAPE-3]
  graph:
    constraints: {max_parallel_nodes: "2"}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: boolean-in-quotes
  rules: [SHAPE-3]
  graph:
    policy: {record_run: "true"}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: boolean-for-an-integer
  rules: [SHAPE-3]
  graph:
    constraints: {max_parallel_nodes: true}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: fraction-for-an-integer
  rules: [SHAPE-3]
  graph:
    constraints: {max_parallel_nodes: 1.5}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: integer-with-a-zero-fraction
  rules: [SHAPE-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "constraints": {"max_parallel_nodes": 2.0}}
  want: {valid: true}

- name: duration-with-a-unit
  rules: [SHAPE-3]
  graph:
    constraints: {max_wall_clock_seconds: 30s}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: lowest-values
  rules: [SHAPE-3]
  graph:
    requires_conformance: 0
    constraints: {max_total_tokens: 1, max_cost_usd: 0.001, max_wall_clock_seconds: 0.5, max_parallel_nodes: 1, max_subgraph_depth: 1}
    nodes:
      a:
        constraints: {max_tool_calls: 0, max_agent_steps: 1, temperature: 0, top_p: 0.001, seed: -1}
        failure: {retry: {max_attempts: 1, initial_delay_seconds: 0, max_delay_seconds: 0}}
        estimate: {tokens: 0, cost_usd: 0, wall_clock_seconds: 0}
  want: {valid: true}

- name: highest-values
  rules: [SHAPE-3]
  graph:
    requires_conformance: 3
    labels: [llllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllll]
    nodes:
      a: {constraints: {temperature: 2, top_p: 1}, success: {criteria: [{rubric: Is it clear, threshold: 1}]}}
      b: {loop: {mode: repeat, max_iterations: 1000, body: {nodes: {z: {}}}}}
      c: {map: {over: "[1]", as: one, max_items: 10000, body: {nodes: {z: {}}}}}
  want: {valid: true}

- name: conformance-level-four
  rules: [SHAPE-3]
  graph:
    requires_conformance: 4
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [{$any_of: [AG004, AG001]}]}}

- name: zero-cost-limit
  rules: [SHAPE-3]
  graph:
    constraints: {max_cost_usd: 0}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: zero-duration
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {constraints: {max_wall_clock_seconds: 0}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: zero-parallel-nodes
  rules: [SHAPE-3]
  graph:
    constraints: {max_parallel_nodes: 0}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: zero-attempts
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {failure: {retry: {max_attempts: 0}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: zero-top-p
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {constraints: {top_p: 0}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: zero-join-count
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a], join: n_of, join_count: 0}
  want: {valid: false, errors: {$has: [AG001]}}

- name: zero-iterations
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 0, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: negative-estimate
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {estimate: {cost_usd: -0.01}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: temperature-above-two
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {constraints: {temperature: 2.01}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: threshold-above-one
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {success: {criteria: [{rubric: Is it clear, threshold: 1.01}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: level-five
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {intelligence: {tier: frontier, level: 5}}
  want: {valid: false, errors: {$has: [{$any_of: [AG141, AG001]}]}}

- name: iterations-above-1000
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 1001, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: items-above-10000
  rules: [SHAPE-3]
  graph:
    nodes:
      a: {map: {over: "[1]", as: one, max_items: 10001, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: param-with-an-empty-enum
  rules: [SHAPE-3]
  graph:
    params: {size: {type: string, enum: []}}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: graph-id-with-every-mark
  rules: [SHAPE-4]
  graph:
    id: 9Org.example:team/notes_v-2
    nodes: {a: {}}
  want: {valid: true}

- name: graph-id-with-a-space
  rules: [SHAPE-4]
  graph:
    id: release notes
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: graph-id-starting-with-a-slash
  rules: [SHAPE-4]
  graph:
    id: /notes
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: odd-but-legal-node-ids
  rules: [SHAPE-4]
  graph:
    nodes:
      "7": {}
      2nd_try-b: {}
      nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: {}
  want: {valid: true}

- name: node-id-of-65-characters
  rules: [SHAPE-4]
  graph:
    nodes:
      nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: {}
  want: {valid: false, errors: {$has: [AG001]}}

- name: node-id-with-a-capital
  rules: [SHAPE-4]
  graph:
    entrypoints: [a]
    nodes:
      a: {}
      Review: {depends_on: [a]}
  want: {valid: false, errors: {$has: [AG001]}}

- name: node-id-with-a-dot
  rules: [SHAPE-4]
  graph:
    nodes:
      a.b: {}
  want: {valid: false, errors: {$has: [AG001]}}

- name: node-id-ending-in-an-underscore
  rules: [SHAPE-4]
  graph:
    nodes:
      draft_: {}
  want: {valid: false, errors: {$has: [AG001]}}

- name: odd-but-legal-names
  rules: [SHAPE-4]
  graph:
    params: {_: string, Size2: string, ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp: string}
    nodes: {a: {}}
  want: {valid: true}

- name: name-of-64-characters
  rules: [SHAPE-4]
  graph:
    params: {pppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp: string}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: name-with-a-hyphen
  rules: [SHAPE-4]
  graph:
    nodes:
      a: {outputs: {word-count: integer}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: name-starting-with-a-digit
  rules: [SHAPE-4]
  graph:
    context: {2nd: 1}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: name-with-a-letter-outside-ascii
  rules: [SHAPE-4]
  graph:
    params: {größe: string}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: version-with-a-suffix
  rules: [SHAPE-4]
  graph:
    version: 1.2.0-rc.1+build.7
    nodes: {a: {}}
  want: {valid: true}

- name: version-with-two-numbers
  rules: [SHAPE-4]
  graph:
    version: "1.2"
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: permissions-of-every-area
  rules: [SHAPE-4]
  graph:
    nodes:
      a:
        requirements:
          permissions: ["fs:read:**", "net:fetch:https://graphs.example", "shell:exec:make *", "git:read", "process:spawn",
                        "secret:read:token", "mcp:call:search", "human:ask", "custom:any_verb"]
  want: {valid: true}

- name: permission-of-an-unknown-area
  rules: [SHAPE-4]
  graph:
    nodes:
      a: {requirements: {permissions: ["db:read"]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: permission-without-an-action
  rules: [SHAPE-4]
  graph:
    nodes:
      a: {requirements: {permissions: [fs]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: unknown-regex-flag
  rules: [SHAPE-4]
  graph:
    nodes:
      a: {success: {criteria: [{kind: regex, target: graph.title, pattern: done, flags: ig}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: integrity-of-another-hash
  rules: [SHAPE-4]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: "https://graphs.example/a.agraph.yaml", integrity: sha512-AAAA}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: repeated-entrypoint
  rules: [SHAPE-4]
  graph:
    entrypoints: [a, a]
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: repeated-dependency
  rules: [SHAPE-4]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a, a]}
  want: {valid: false, errors: {$has: [AG001]}}

- name: tools-are-no-set
  rules: [SHAPE-4]
  graph:
    nodes:
      a: {requirements: {tools: [search, search]}}
  want: {valid: true}

- name: deadline-with-an-offset
  rules: [SHAPE-18]
  graph:
    constraints: {deadline: "2030-01-31T17:00:00.25-05:00"}
    nodes: {a: {}}
  want: {valid: true}

- name: deadline-without-a-time
  rules: [SHAPE-18]
  graph:
    constraints: {deadline: "2030-01-31"}
    nodes: {a: {}}
  want: {valid: false, errors: [AG001]}

- name: deadline-without-a-zone
  rules: [SHAPE-18]
  graph:
    defaults: {constraints: {deadline: "2030-01-31T17:00:00"}}
    nodes: {a: {}}
  want: {valid: false, errors: [AG001]}

- name: other-formats-are-not-asserted
  rules: [SHAPE-18]
  graph:
    created_at: last week
    authors: [{name: planner, url: not a link}]
    nodes: {a: {}}
  want: {valid: true}

- name: schema-with-a-ref-into-itself
  rules: [SHAPE-19]
  graph:
    params: {size: {type: number, schema: {$defs: {small: {maximum: 9}}, $ref: "#/$defs/small"}}}
    nodes: {a: {}}
  want: {valid: true}

- name: schema-with-a-ref-to-a-file
  rules: [SHAPE-19]
  graph:
    params: {size: {type: number, schema: {$ref: size.schema.json}}}
    nodes: {a: {}}
  files:
    size.schema.json: "{}"
  want: {valid: false, errors: [AG001]}

- name: malformed-schema-in-each-place
  rules: [SHAPE-19]
  graph:
    nodes:
      a:
        inputs: {size: {value: 1, schema: {minimum: one}}}
        outputs: {notes: {type: text, schema: {minimum: one}}}
        human: [{at: before_start, mode: input, collect: {age: {type: number, schema: {minimum: one}}}}]
        success: {criteria: [{kind: json_schema, output: notes, schema: {minimum: one}}]}
      b: {gate: {mode: input, collect: {age: {type: number, schema: {minimum: one}}}}}
    outputs: {notes: {from: nodes.a.outputs.notes, schema: {minimum: one}}}
  with: &quiet {requires_conformance: 3, constraints: {max_cost_usd: 1}}
  want:
    valid: false
    findings:
      - {code: AG001}
      - {code: AG001}
      - {code: AG001}
      - {code: AG001}
      - {code: AG001}
      - {code: AG001}
