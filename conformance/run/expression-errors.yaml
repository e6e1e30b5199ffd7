- name: error-in-a-guard-fails-the-run
  rules: [EVAL-1]
  graph: &guard
    params: &zero {zero: {type: integer, default: 0}}
    nodes: {a: {}, b: {depends_on: [a], when: 1 / params.zero > 0}}
  want: {status: failed, calls: [a]}

- name: error-on-an-edge-fails-the-run
  rules: [EVAL-1]
  graph: &edge
    params: *zero
    nodes: {a: {}, b: {}}
    edges: [{from: a, to: b, kind: conditional, when: 1 / params.zero > 0}]
  want: {status: failed, calls: [a]}

- name: error-in-an-input-fails-the-run
  rules: [EVAL-1]
  graph: {params: *zero, nodes: {a: {inputs: {share: {from: 1 / params.zero, required: false, default: 0}}}}}
  want: {status: failed, calls: []}

- name: error-in-instructions-fails-the-run
  rules: [EVAL-1]
  graph: &instructions {params: *zero, nodes: {a: {instructions: "Take ${{ 1 / params.zero }} of ${{ params.zero }}."}}}
  want: {status: failed, calls: []}

- name: error-in-a-criterion-fails-the-run
  rules: [EVAL-1]
  note: An advisory criterion that merely failed would change nothing.
  graph: {params: *zero, nodes: {a: {success: {criteria: [{expr: "true"}, {expr: 1 / params.zero > 0, severity: advisory}]}}}}
  want: {status: failed}

- name: error-in-a-regex-target-fails-the-run
  rules: [EVAL-1]
  graph: {params: *zero, nodes: {a: {success: {criteria: [{target: str(1 / params.zero), pattern: x, negate: true}]}}}}
  want: {status: failed}

- name: error-in-a-rubric-fails-the-run
  rules: [EVAL-1]
  level: 3
  graph: {params: *zero, nodes: {a: {success: {criteria: [{rubric: "Is it ${{ 1 / params.zero }}?"}]}}}}
  script: &approving {judges: {a/c1: [1]}}
  want: {status: failed, judges: {}}

- name: error-in-the-material-of-a-judge-fails-the-run
  rules: [EVAL-1]
  level: 3
  graph: {params: *zero, nodes: {a: {success: {criteria: [{rubric: "Is it good?", inputs: [1 / params.zero]}]}}}}
  script: *approving
  want: {status: failed, judges: {}}

- name: error-in-a-graph-output-fails-the-run
  rules: [EVAL-1]
  graph: {params: *zero, nodes: {a: {}}, outputs: {share: {from: 1 / params.zero, required: false}}}
  want: {status: failed}

- name: error-is-fatal-even-under-continue
  rules: [EVAL-1]
  graph:
    params: *zero
    policy: {on_node_failure: continue, on_expression_error: fail}
    nodes: {a: {inputs: {share: 1 / params.zero}}, b: {depends_on: [a]}}
  want: {status: failed, calls: []}

- name: error-in-a-tolerated-item-fails-the-run
  rules: [EVAL-1]
  level: 3
  graph:
    nodes:
      a: {map: {over: "[0, 1]", as: part, max_items: 2, on_item_failure: continue, body: {nodes: {work: {inputs: {share: 1 / part}}}}}}
  want: {status: failed, calls: []}

- name: guard-that-errs-counts-as-false
  rules: [EVAL-2]
  graph: *guard
  with: &lenient {policy: {on_expression_error: "false"}}
  want: {status: succeeded, states: {b: skipped}, warnings: {$has: [RT062]}}

- name: edge-that-errs-is-inactive
  rules: [EVAL-2]
  graph: *edge
  with: *lenient
  want: {status: succeeded, states: {b: skipped}, warnings: {$has: [RT062]}}

- name: whole-expression-is-false-and-not-its-part
  rules: [EVAL-2]
  graph: {params: *zero, nodes: {a: {inputs: {safe: {type: boolean, from: "!(1 / params.zero > 0)"}}}}}
  with: *lenient
  want: {status: succeeded, agents: {a: [{inputs: {safe: false}}]}, warnings: {$has: [RT062]}}

- name: criterion-that-errs-does-not-pass
  rules: [EVAL-2]
  graph: {params: *zero, nodes: {a: {success: {criteria: [{expr: 1 / params.zero > 0}]}, failure: {on_exhausted: skip}}}}
  with: *lenient
  want: {states: {a: skipped}, warnings: {$has: [RT062]}}

- name: sound-expression-draws-no-warning
  rules: [EVAL-2]
  graph: *guard
  with: *lenient
  params: {zero: 1}
  want: {calls: [a, b], codes: {$lacks: [RT062]}}

- name: warning-quotes-the-expression
  rules: [EVAL-2]
  level: 3
  graph: *guard
  with: *lenient
  want: {record: {diagnostics: {$has: [{code: RT062, severity: warning, $has: [1 / params.zero]}]}}}

- name: fatal-error-is-rt062-and-cancels-the-rest
  rules: [EVAL-3]
  graph: {params: *zero, nodes: {a: {}, b: {inputs: {share: 1 / params.zero}}, c: {}}}
  want: {status: failed, codes: [RT062], warnings: [], states: {a: succeeded, b: failed, c: cancelled}}

- name: fatal-error-climbs-no-ladder
  rules: [EVAL-3]
  graph:
    params: *zero
    nodes:
      a:
        success: {criteria: [{expr: 1 / params.zero > 0}]}
        failure: {retry: {max_attempts: 3, backoff: none, retry_on: [any]}, on_exhausted: skip}
  want: {status: failed, codes: [RT062], calls: [a], states: {a: failed}}

- name: node-guard-must-be-boolean
  rules: [EVAL-4]
  graph: &number {params: *zero, nodes: {a: {}, b: {depends_on: [a], when: params.zero}}}
  want: {status: failed, codes: [RT062], calls: [a]}

- name: edge-guard-must-be-boolean
  rules: [EVAL-4]
  graph: {context: {word: "true"}, nodes: {a: {}, b: {}}, edges: [{from: a, to: b, kind: conditional, when: context.word}]}
  want: {status: failed, codes: [RT062], calls: [a]}

- name: guard-that-is-not-boolean-can-count-as-false
  rules: [EVAL-2, EVAL-4]
  graph: *number
  with: *lenient
  params: {zero: 1}
  want: {status: succeeded, states: {b: skipped}, warnings: [RT062]}

- name: hole-that-errs-writes-false
  rules: [EVAL-5]
  graph: *instructions
  with: *lenient
  want: {status: succeeded, agents: {a: [{prompt: {$has: [Take false of 0.]}}]}, warnings: [RT062]}

- name: halted-run-reports-no-error-in-its-outputs
  rules: [EVAL-6]
  graph:
    policy: {on_node_failure: halt}
    context: {tone: dry}
    nodes: {a: {outputs: {found: array}}}
    outputs: {count: len(nodes.a.outputs.found), tone: context.tone}
  script: {agents: {a: [{fail: model_error}]}}
  want: {status: failed, codes: [], outputs: {$is: {tone: dry}}}

- name: error-in-a-branch
  rules: [EVAL-3]
  graph: {params: *zero, nodes: {a: {decision: {evaluator: expression, branches: [{label: go, when: 1 / params.zero > 0}, {label: stop, when: "true"}]}}}}
  want: &fatal {status: failed, codes: [RT062], warnings: [], states: {a: failed}}

- name: error-in-the-question-of-a-decision
  rules: [EVAL-3]
  graph: {params: *zero, nodes: {a: {decision: {question: &broken "${{ 1 / params.zero }}", branches: [go, stop]}}}}
  want: *fatal

- {name: error-in-the-prompt-of-a-gate, rules: [EVAL-3], graph: {params: *zero, nodes: {a: {gate: {mode: approve, prompt: *broken}}}}, want: *fatal}
- {name: error-in-what-a-gate-presents, rules: [EVAL-3], graph: {params: *zero, nodes: {a: {gate: {mode: approve, present: [1 / params.zero]}}}}, want: *fatal}
- {name: error-in-a-checkpoint, rules: [EVAL-3], graph: {params: *zero, nodes: {a: {human: [{at: before_start, mode: approve, prompt: *broken}]}}}, want: *fatal}

- name: error-in-the-guard-of-a-fallback
  rules: [EVAL-3]
  graph: {params: *zero, nodes: {a: {failure: {fallback: [{strategy: skip, when: 1 / params.zero > 0}, {strategy: skip}]}}}}
  script: &a-fails {agents: {a: [{fail: model_error}]}}
  want: *fatal

- name: error-in-the-message-of-an-escalation
  rules: [EVAL-3]
  graph: {params: *zero, nodes: {a: {failure: {escalation: {to: human, message: *broken}, on_exhausted: skip}}}}
  script: *a-fails
  want: *fatal

- name: error-in-the-items-of-a-map
  rules: [EVAL-3]
  level: 3
  graph: {params: *zero, nodes: {a: {map: {over: "[1 / params.zero]", as: it, max_items: 1, body: &body {nodes: {w: {}}}}}}}
  want: *fatal

- name: error-in-the-params-of-a-subgraph
  rules: [EVAL-3]
  level: 3
  graph: {params: *zero, nodes: {a: {subgraph: {params: {n: 1 / params.zero}, inline: {params: {n: number}, nodes: {w: {}}}}}}}
  want: *fatal

- name: error-before-the-first-iteration
  rules: [EVAL-3]
  level: 3
  graph: {params: *zero, nodes: {a: {loop: {mode: while, condition: 1 / params.zero > 0, max_iterations: 1, body: *body}}}}
  want: *fatal

- name: stopped-child-reports-no-error-in-outputs-from
  rules: [EVAL-6]
  level: 3
  files:
    child.yaml:
      constraints: {max_node_executions: 1}
      nodes: {one: &counts {outputs: {n: integer}}, two: *counts}
      outputs: {n: nodes.one.outputs.n, m: {from: nodes.two.outputs.n, required: false}}
  graph: {nodes: {s: {subgraph: {ref: {uri: child.yaml}, outputs_from: {n: outputs.n, sum: outputs.n + outputs.m}}}}}
  script: {agents: {one: [{outputs: {n: 1}}]}}
  want: {status: partial, codes: [RT061], nodes: {s: {outputs: {$is: {n: 1}}}}}

- name: error-in-what-a-loop-collects
  rules: [EVAL-3]
  level: 3
  graph: {params: *zero, nodes: {a: {loop: {mode: repeat, max_iterations: 2, collect: {n: 1 / params.zero}, body: *body}}}}
  want: *fatal
