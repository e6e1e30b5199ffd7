- name: unknown-at-the-top
  rules: [SHAPE-7]
  graph:
    owner: docs
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: unknown-on-an-edge
  rules: [SHAPE-7]
  graph:
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b, weight: 2}]
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: unknown-in-retry
  rules: [SHAPE-7]
  graph:
    nodes:
      a: {failure: {retry: {retries: 2}}}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: unknown-in-a-tool
  rules: [SHAPE-7]
  graph:
    nodes:
      a: {requirements: {tools: [{name: search, version: 2}]}}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: unknown-in-a-body-node
  rules: [SHAPE-7]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {b: {owner: docs}}}}}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: fragment-has-no-context
  rules: [SHAPE-7]
  graph:
    nodes:
      a: {subgraph: {inline: {context: {tone: plain}, nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: checkpoint-has-no-on-reject
  rules: [SHAPE-7]
  graph:
    nodes:
      a: {human: [{at: before_start, mode: approve, on_reject: fail}]}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: param-has-no-redact
  rules: [SHAPE-7]
  graph:
    params: {token: {type: string, redact: true}}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: field-in-another-case
  rules: [SHAPE-7]
  graph:
    nodes:
      a: {Labels: [docs]}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: field-in-camel-case
  rules: [SHAPE-7]
  graph:
    nodes:
      a: {}
      b: {dependsOn: [a]}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: free-form-objects-take-any-key
  rules: [SHAPE-7]
  graph:
    metadata: {Any Key: {nodes: 3}}
    context: {team: {Any Key: true}}
    params: {size: {type: number, schema: {unit: metres}}}
    nodes:
      a: {success: {criteria: [{check: verdict, params: {Any Key: 1}}]}}
  want: {valid: true}

- name: unknown-under-the-error-policy
  rules: [SHAPE-7]
  graph:
    policy: {on_unknown_field: error}
    nodes:
      a: {owner: docs}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: unknown-under-the-warn-policy
  rules: [SHAPE-9]
  note: The field still breaks the schema, so the standard allows AG001.
  graph:
    policy: {on_unknown_field: warn}
    nodes:
      a: {owner: docs}
  want: {errors: {$lacks: [AG003]}}

- name: warn-policy-excuses-no-wrong-value
  rules: [SHAPE-8, SHAPE-9]
  graph:
    policy: {on_unknown_field: warn}
    nodes:
      a: {join: most}
  want: {valid: false, errors: {$has: [{$any_of: [AG004, AG001]}]}}

- name: warn-policy-excuses-no-missing-field
  rules: [SHAPE-2, SHAPE-9]
  graph:
    policy: {on_unknown_field: warn}
    nodes:
      a: {title: $omit, titel: T}
  want: {valid: false, errors: {$has: [AG001]}}

- name: unknown-has-its-own-code
  rules: [SHAPE-14]
  graph:
    nodes:
      a: {requirements: {tools: [{name: search, version: 2}]}}
  want: {valid: false, errors: [AG003]}

- name: unknown-is-a-warning-under-warn
  rules: [SHAPE-15]
  graph:
    policy: {on_unknown_field: warn}
    nodes:
      a: {owner: docs}
  with: &quiet {requires_conformance: 3, constraints: {max_cost_usd: 1}}
  want: {valid: true, findings: [{code: AG003, severity: warning, pointer: /nodes/a/owner}]}

- name: later-layers-run-under-warn
  rules: [SHAPE-15]
  graph:
    policy: {on_unknown_field: warn}
    nodes:
      a: {}
      b: {owner: docs, depends_on: [c]}
  want: {valid: false, errors: [AG114], warnings: {$has: [AG003]}}

- name: unknown-field-means-nothing-under-warn
  rules: [SHAPE-15, NAME-3]
  graph:
    policy: {on_unknown_field: warn}
    nodes:
      a: {subgraph: {inline: {context: {tone: plain}, nodes: {b: {inputs: {x: context.tone}}}}}}
  want: {valid: false, errors: [AG203], warnings: {$has: [AG003]}}

- name: unknown-node-type
  rules: [SHAPE-8]
  graph:
    nodes:
      a: {type: script}
  want: {valid: false, errors: {$has: [{$any_of: [AG004, AG001]}]}}

- name: unknown-edge-kind
  rules: [SHAPE-8]
  graph:
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b, kind: always}]
  want: {valid: false, errors: {$has: [{$any_of: [AG004, AG001]}]}}

- name: unknown-value-type
  rules: [SHAPE-8]
  graph:
    params: {size: float}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [{$any_of: [AG004, AG001]}]}}

- name: unknown-hint
  rules: [SHAPE-8]
  graph:
    nodes:
      a: {intelligence: {tier: standard, hints: [creative, witty]}}
  want: {valid: false, errors: {$has: [{$any_of: [AG004, AG001]}]}}

- name: unknown-failure-class
  rules: [SHAPE-8]
  graph:
    nodes:
      a: {failure: {retry: {retry_on: [rate_limit]}}}
  want: {valid: false, errors: {$has: [{$any_of: [AG004, AG001]}]}}

- name: unknown-criterion-kind
  rules: [SHAPE-8]
  graph:
    nodes:
      a: {success: {criteria: [{kind: shell, run: "true"}]}}
  want: {valid: false, errors: {$has: [{$any_of: [AG004, AG001]}]}}

- name: unknown-checkpoint-stage
  rules: [SHAPE-8]
  graph:
    nodes:
      a: {human: [{at: after_start, mode: approve}]}
  want: {valid: false, errors: {$has: [{$any_of: [AG004, AG001]}]}}

- name: value-in-another-case
  rules: [SHAPE-8]
  graph:
    nodes:
      a: {intelligence: {tier: Standard}}
  want: {valid: false, errors: {$has: [{$any_of: [AG004, AG001]}]}}

- name: wrong-kind-of-document
  rules: [SHAPE-8]
  graph:
    kind: Workflow
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [{$any_of: [AG004, AG001]}]}}

- name: expression-policy-as-a-string
  rules: [SHAPE-8]
  graph:
    policy: {on_expression_error: "false"}
    nodes: {a: {}}
  want: {valid: true}

- name: every-value-type
  rules: [SHAPE-8]
  graph:
    params: {a: string, b: text, c: markdown, d: number, e: integer, f: boolean, g: object, h: array,
             i: json, j: any, k: file, l: file_set, m: directory, o: artifact, p: reference}
    nodes: {a: {}}
  want: {valid: true}

- name: every-hint
  rules: [SHAPE-8]
  graph:
    nodes:
      a:
        intelligence:
          tier: standard
          hints: [reasoning_heavy, long_context, tool_use_heavy, code_generation, code_comprehension, structured_output, creative,
                  precision_critical, adversarial_review, multimodal, multilingual, fast_iteration, low_cost, low_latency]
  want: {valid: true}

- name: every-failure-class
  rules: [SHAPE-8]
  graph:
    nodes:
      a:
        failure:
          retry:
            retry_on: [transient, model_error, tool_error, timeout, budget_exceeded, criteria_failed, output_missing,
                       validation_error, permission_denied, any]
  want: {valid: true}

- name: unknown-value-has-its-own-code
  rules: [SHAPE-14]
  graph:
    nodes:
      a: {join: most}
  want: {valid: false, errors: [AG004]}

- name: expression-policy-as-a-boolean
  rules: [SHAPE-16]
  graph:
    policy: {on_expression_error: false}
    nodes: {a: {}}
  want: {valid: false, errors: [AG004]}
