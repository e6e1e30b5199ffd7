- name: graph-without-kind
  rules: [SHAPE-2]
  graph:
    kind: $omit
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: graph-without-id
  rules: [SHAPE-2]
  graph:
    id: $omit
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: graph-without-title
  rules: [SHAPE-2]
  graph:
    title: $omit
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: graph-without-objective
  rules: [SHAPE-2]
  graph:
    objective: $omit
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: graph-without-entrypoints
  rules: [SHAPE-2]
  graph:
    entrypoints: $omit
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: empty-entrypoints
  rules: [SHAPE-2]
  graph:
    entrypoints: []
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: empty-nodes
  rules: [SHAPE-2]
  graph:
    entrypoints: [a]
    nodes: {}
  want: {valid: false, errors: {$has: [AG001]}}

- name: empty-object
  rules: [SHAPE-1, SHAPE-2]
  graph: |
    {}
  want: {valid: false, errors: {$has: [AG001]}}

- name: node-without-title
  rules: [SHAPE-2]
  graph:
    nodes:
      a: {title: $omit}
  want: {valid: false, errors: {$has: [AG001]}}

- name: param-without-type
  rules: [SHAPE-2]
  graph:
    params: {size: {type: $omit}}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: input-without-description
  rules: [SHAPE-2]
  graph:
    nodes:
      a: {inputs: {size: {value: 1, description: $omit}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: input-needs-no-source
  rules: [SHAPE-2]
  graph:
    nodes:
      a: {inputs: {size: {type: number, required: false}}}
  want: {valid: true}

- name: graph-output-without-from
  rules: [SHAPE-2]
  graph:
    outputs: {result: {type: text}}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: edge-without-to
  rules: [SHAPE-2]
  graph:
    edges: [{from: a}]
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: intelligence-without-tier
  rules: [SHAPE-2]
  graph:
    nodes:
      a: {intelligence: {level: 2}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: success-without-criteria
  rules: [SHAPE-2]
  graph:
    nodes:
      a: {success: {criteria: []}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: criterion-without-description
  rules: [SHAPE-2]
  graph:
    nodes:
      a: {success: {criteria: [{run: "true", description: $omit}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: checkpoint-without-mode
  rules: [SHAPE-2]
  graph:
    nodes:
      a: {human: [{at: before_start}]}
  want: {valid: false, errors: {$has: [AG001]}}

- name: decision-without-branches
  rules: [SHAPE-2]
  graph:
    nodes:
      a: {decision: {branches: []}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: map-without-ceiling
  rules: [SHAPE-2]
  graph:
    nodes:
      a: {map: {over: "[1]", as: one, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: fragment-without-entrypoints
  rules: [SHAPE-2]
  graph:
    nodes:
      a: {subgraph: {inline: {entrypoints: $omit, nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: attachment-without-a-source
  rules: [SHAPE-2]
  graph:
    attachments: [{name: guide}]
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: empty-optional-blocks
  rules: [SHAPE-1]
  graph:
    params: {}
    edges: []
    policy: {}
    defaults: {}
    nodes:
      a: {depends_on: [], inputs: {}, requirements: {}, failure: {}, human: []}
  want: {valid: true}

- name: descriptive-fields
  rules: [SHAPE-1]
  graph:
    $schema: ./graph.schema.json
    description: ""
    authors: [{name: planner, email: planner@graphs.example, url: "https://graphs.example/", role: generator}]
    created_at: "2030-01-31T17:00:00Z"
    updated_at: "2030-02-01T09:30:00.5+01:00"
    labels: [docs]
    nodes:
      a: {rationale: It comes first., labels: [docs], metadata: {}}
  want: {valid: true}

- name: gate-without-its-block
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {type: gate}
  want: {valid: false, errors: {$has: [{$any_of: [AG101, AG001]}]}}

- name: loop-without-its-block
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {type: loop}
  want: {valid: false, errors: {$has: [{$any_of: [AG101, AG001]}]}}

- name: n-of-join-without-count
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a], join: n_of}
  want: {valid: false, errors: {$has: [AG001]}}

- name: n-of-success-without-count
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {success: {mode: n_of, criteria: [{run: "true"}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: while-loop-without-condition
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {loop: {mode: while, max_iterations: 2, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: until-loop-without-condition
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {loop: {mode: until, max_iterations: 2, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: threshold-without-min-successes
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {map: {over: "[1]", as: one, max_items: 1, on_item_failure: threshold, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: alternate-without-node
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {failure: {fallback: [{strategy: alternate_node}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: degrade-without-outputs
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {failure: {fallback: [{strategy: degrade_outputs}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: relax-without-criteria
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {failure: {fallback: [{strategy: relax_criteria}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: escalation-to-a-node-without-node
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {failure: {escalation: {to: node}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: command-without-run
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {success: {criteria: [{kind: command}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: file-exists-without-path
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {success: {criteria: [{kind: file_exists}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: artifact-present-without-output
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {success: {criteria: [{kind: artifact_present}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: json-schema-without-a-schema
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {outputs: {data: json}, success: {criteria: [{kind: json_schema, output: data}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: regex-without-a-subject
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {success: {criteria: [{kind: regex, pattern: done}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: expression-without-expr
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {success: {criteria: [{kind: expression}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: judge-without-rubric
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {success: {criteria: [{kind: llm_judge}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: human-without-prompt
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {success: {criteria: [{kind: human}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: external-without-check
  rules: [SHAPE-5]
  graph:
    nodes:
      a: {success: {criteria: [{kind: external}]}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: each-criterion-with-its-least
  rules: [SHAPE-5]
  graph:
    nodes:
      a:
        outputs: {notes: text}
        success:
          criteria:
            - {kind: command, run: "true"}
            - {kind: file_exists, path: notes.md}
            - {kind: artifact_present, output: notes}
            - {kind: json_schema, output: notes, schema: {}}
            - {kind: json_schema, output: notes, schema_ref: notes.schema.json}
            - {kind: regex, output: notes, pattern: done}
            - {kind: regex, target: graph.title, pattern: done}
            - {kind: expression, expr: "true"}
            - {kind: llm_judge, rubric: Is it clear}
            - {kind: human, prompt: Is it kind}
            - {kind: external, check: verdict}
  files:
    notes.schema.json: "{}"
  want: {valid: true}

- name: loop-with-body-and-use
  rules: [SHAPE-6]
  graph:
    subgraphs: {f: {nodes: {b: {}}}}
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, use: f, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: loop-with-neither
  rules: [SHAPE-6]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: map-with-body-and-use
  rules: [SHAPE-6]
  graph:
    subgraphs: {f: {nodes: {b: {}}}}
    nodes:
      a: {map: {over: "[1]", as: one, max_items: 1, use: f, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: subgraph-with-use-and-inline
  rules: [SHAPE-6]
  graph:
    subgraphs: {f: {nodes: {b: {}}}}
    nodes:
      a: {subgraph: {use: f, inline: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: subgraph-with-inline-and-ref
  rules: [SHAPE-6]
  graph:
    nodes:
      a: {subgraph: {inline: {nodes: {b: {}}}, ref: {uri: ./child.agraph.yaml}}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: subgraph-with-no-source
  rules: [SHAPE-6]
  graph:
    nodes:
      a: {subgraph: {inherit_context: true}}
  want: {valid: false, errors: {$has: [AG001]}}
