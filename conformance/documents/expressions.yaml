- name: unclosed-parenthesis
  rules: [NAME-4]
  graph:
    nodes:
      a: {when: (1 < 2}
  want: {valid: false, errors: {$has: [AG204]}}

- name: unclosed-string
  rules: [NAME-4]
  graph:
    nodes:
      a: {when: "graph.id == 'g"}
  want: {valid: false, errors: {$has: [AG204]}}

- name: single-equals-sign
  rules: [NAME-4]
  graph:
    nodes:
      a: {when: graph.id = 'g'}
  want: {valid: false, errors: {$has: [AG204]}}

- name: indexing
  rules: [NAME-4]
  graph:
    context: {sizes: [1]}
    nodes:
      a: {inputs: {x: "context.sizes[0]"}}
  want: {valid: false, errors: {$has: [AG204]}}

- name: too-few-arguments
  rules: [NAME-4]
  graph:
    nodes:
      a: {when: contains('abc')}
  want: {valid: false, errors: {$has: [AG204]}}

- name: function-in-another-case
  rules: [NAME-4]
  graph:
    nodes:
      a: {when: LEN('abc') > 0}
  want: {valid: false, errors: {$has: [AG204]}}

- name: unknown-function-that-would-never-run
  rules: [NAME-4]
  graph:
    nodes:
      a: {when: "true || len(reverse('abc')) > 0"}
  want: {valid: false, errors: {$has: [AG204]}}

- name: get-with-two-or-three-arguments
  rules: [NAME-4]
  graph:
    context: {team: {}}
    nodes:
      a: {inputs: {x: "[get(context.team, 'lead'), get(context.team, 'lead', 'none')]"}}
  want: {valid: true}

- name: get-with-four-arguments
  rules: [NAME-4]
  graph:
    context: {team: {}}
    nodes:
      a: {inputs: {x: "get(context.team, 'lead', 1, 2)"}}
  want: {valid: false, errors: {$has: [AG204]}}

- name: interpolation-in-a-guard
  rules: [NAME-7]
  graph:
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b, kind: conditional, when: "${{ true }}"}]
  want: {valid: false, errors: {$has: [AG211]}}

- name: interpolation-in-part-of-an-expression
  rules: [NAME-7]
  graph:
    params: {size: number}
    nodes:
      a: {when: "${{ params.size }} > 3"}
  want: {valid: false, errors: {$has: [AG211]}}

- name: interpolation-in-a-template
  rules: [NAME-7, NAME-8]
  graph:
    params: {size: number}
    nodes:
      a: {inputs: {x: {template: "${{ params.size }} of ${{params.size * 2}}"}}}
  want: {valid: true}

- name: checked-in-the-second-hole
  rules: [NAME-8]
  graph:
    nodes:
      a: {instructions: "Write ${{ graph.title }} in ${{ 1 + }} words."}
  want: {valid: false, errors: {$has: [AG204]}}

- name: checked-in-an-input-template
  rules: [NAME-8]
  graph:
    nodes:
      a: {inputs: {x: {template: "About ${{ params.topic }}."}}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-a-question
  rules: [NAME-8]
  graph:
    nodes:
      a: {decision: {question: "Is ${{ params.topic }} done", branches: [go]}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-a-branch-guard
  rules: [NAME-8]
  graph:
    nodes:
      a: {decision: {evaluator: expression, branches: [{label: go, when: params.ready}]}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-a-gate-prompt
  rules: [NAME-8]
  graph:
    nodes:
      a: {gate: {mode: approve, prompt: "Ship ${{ params.topic }}"}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-what-a-gate-presents
  rules: [NAME-8]
  graph:
    nodes:
      a: {gate: {mode: approve, present: [graph.title, params.topic]}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-a-checkpoint-guard
  rules: [NAME-8]
  graph:
    nodes:
      a: {human: [{at: before_start, mode: approve, when: params.ready}]}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-a-checkpoint-prompt
  rules: [NAME-8]
  graph:
    nodes:
      a: {human: [{at: before_start, mode: approve, prompt: "Start ${{ params.topic }}"}]}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-a-fallback-guard
  rules: [NAME-8]
  graph:
    nodes:
      a: {failure: {fallback: [{strategy: skip, when: params.ready}]}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-an-escalation-message
  rules: [NAME-8]
  graph:
    nodes:
      a: {failure: {escalation: {to: human, message: "See ${{ params.topic }}"}}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-a-regex-target
  rules: [NAME-8]
  graph:
    nodes:
      a: {success: {criteria: [{kind: regex, pattern: done, target: params.topic}]}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-a-rubric
  rules: [NAME-8]
  graph:
    nodes:
      a: {success: {criteria: [{rubric: "Is it about ${{ params.topic }}"}]}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-the-inputs-of-a-judge
  rules: [NAME-8]
  graph:
    nodes:
      a: {success: {criteria: [{rubric: Is it clear, inputs: [params.topic]}]}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-a-criterion-prompt
  rules: [NAME-8]
  graph:
    nodes:
      a: {success: {criteria: [{prompt: "Is it about ${{ params.topic }}"}]}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-graph-success
  rules: [NAME-8]
  graph:
    success: {criteria: [{expr: params.ready}]}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-fragment-success
  rules: [NAME-8]
  graph:
    nodes:
      a: {subgraph: {inline: {nodes: {b: {}}, success: {criteria: [{expr: 1 <}]}}}}
  want: {valid: false, errors: {$has: [AG204]}}

- name: checked-in-a-fragment-output
  rules: [NAME-8]
  graph:
    nodes:
      a: {subgraph: {inline: {nodes: {b: {}}, outputs: {size: 1 +}}}}
  want: {valid: false, errors: {$has: [AG204]}}

- name: checked-in-a-loop-condition
  rules: [NAME-8]
  graph:
    nodes:
      a: {loop: {mode: until, condition: 1 <, max_iterations: 2, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG204]}}

- name: checked-in-what-a-loop-collects
  rules: [NAME-8]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, collect: {last: nodes.b.outputs.notes}, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG206]}}

- name: checked-in-what-a-map-runs-over
  rules: [NAME-8]
  graph:
    nodes:
      a: {map: {over: params.pages, as: page, max_items: 2, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-subgraph-params
  rules: [NAME-8]
  graph:
    nodes:
      a: {subgraph: {params: {topic: params.topic}, inline: {params: {topic: string}, nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: checked-in-outputs-from
  rules: [NAME-8]
  graph:
    nodes:
      a: {subgraph: {outputs_from: {size: 1 +}, inline: {nodes: {b: {}}}}}
  want: {valid: false, errors: {$has: [AG204]}}

- name: other-strings-are-plain-data
  rules: [NAME-8]
  graph:
    context: {sample: "${{ secrets.token }}"}
    nodes:
      a:
        description: "Explain what ${{ secrets.token }} means in a workflow file."
        inputs: {x: {value: "${{ 1 + }}"}}
        success: {criteria: [{run: "grep -F '${{ params.topic }}' notes.md"}]}
  want: {valid: true}

- name: text-outside-the-holes-is-plain-data
  rules: [NAME-8]
  graph:
    nodes:
      a: {instructions: "Never print secrets.token, ${ params.a } or {{ params.b }}."}
  want: {valid: true}

- name: literal-argument-of-the-wrong-type
  rules: [NAME-18]
  graph:
    nodes:
      a: {when: len(3) > 0}
  want: {valid: false, errors: [AG204]}

- name: result-of-the-wrong-type-as-an-argument
  rules: [NAME-18]
  graph:
    nodes:
      a: {inputs: {x: lower(len('abc'))}}
  want: {valid: false, errors: [AG204]}

- name: comparison-as-a-string-argument
  rules: [NAME-18]
  graph:
    nodes:
      a: {inputs: {x: lower(1 < 2)}}
  want: {valid: false, errors: [AG204]}

- name: product-as-a-string-argument
  rules: [NAME-18]
  graph:
    nodes:
      a: {inputs: {x: lower(2 * 3)}}
  want: {valid: false, errors: [AG204]}

- name: list-of-numbers-for-all
  rules: [NAME-18]
  graph:
    nodes:
      a: {when: "all([true, 1])"}
  want: {valid: false, errors: [AG204]}

- name: arguments-that-may-be-right
  rules: [NAME-18]
  graph:
    params: {p: any}
    nodes:
      a: {inputs: {x: "[lower(params.p + params.p), count(params.p + params.p), all([params.p, 1 < 2]), any(split('a', 'b'))]"}}
  want: {valid: true}

- name: malformed-pattern-in-a-call
  rules: [NAME-18]
  graph:
    nodes:
      a: {when: "matches(graph.id, '(')"}
  want: {valid: false, errors: [AG204]}

- name: lookahead-in-a-command-pattern
  rules: [NAME-18]
  graph:
    nodes:
      a: {success: {criteria: [{run: "true", expect_stdout_matches: "ok(?=!)"}]}}
  want: {valid: false, errors: [AG204]}

- name: pattern-is-compiled-with-its-flags
  rules: [NAME-18]
  graph:
    nodes:
      a: {success: {criteria: [{kind: regex, target: graph.id, flags: x, pattern: "done # an open ( in a comment"}]}}
  want: {valid: true}

- name: brackets-at-the-limit
  rules: [NAME-18]
  graph:
    nodes:
      a: {when: ((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((true))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))}
  want: {valid: true}

- name: brackets-past-the-limit
  rules: [NAME-18]
  graph:
    nodes:
      a: {when: (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((true)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))}
  want: {valid: false, errors: [AG204]}

- name: bare-context-entry-as-a-template
  rules: [NAME-19]
  graph:
    context: {tone: plain}
    nodes:
      a: {instructions: context.tone}
  want: {valid: false, errors: [AG211]}

- name: bare-node-output-as-a-template
  rules: [NAME-19]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b: {depends_on: [a], instructions: nodes.a.outputs.notes}
  want: {valid: false, errors: [AG211]}

- name: bare-own-input-as-a-template
  rules: [NAME-19]
  graph:
    nodes:
      a: {inputs: {size: {value: 1}}, instructions: self.inputs.size}
  want: {valid: false, errors: [AG211]}

- name: bare-own-output-as-a-template
  rules: [NAME-19]
  graph:
    nodes:
      a: {outputs: {notes: text}, success: {criteria: [{prompt: self.outputs.notes}]}}
  want: {valid: false, errors: [AG211]}

- name: file-names-are-no-references
  rules: [NAME-19]
  graph:
    nodes:
      a: {inputs: {p: {template: params.json}, q: {template: context.md}, r: {template: nodes.a.txt}, s: {template: self.inputs}, t: {template: nodes.b.status}}}
  want: {valid: true}

- name: reference-within-prose
  rules: [NAME-19]
  graph:
    params: {topic: string}
    nodes:
      a: {instructions: params.topic.name is a name that you may mention.}
  want: {valid: true}
