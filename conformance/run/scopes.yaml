- name: graph-describes-the-document
  rules: [SCOPE-1]
  graph:
    id: pond/census
    title: Census
    objective: Know the pond.
    version: 1.2.3
    description: A yearly count.
    nodes: {a: {inputs: {about: "[graph.id, graph.title, graph.objective, graph.version, graph.description]"}}}
  want: {agents: {a: [{inputs: {about: [pond/census, Census, Know the pond., 1.2.3, A yearly count.]}}]}}

- name: context-is-read-at-any-depth
  rules: [SCOPE-2]
  graph: {context: {team: {lead: {room: east}}}, nodes: {a: {inputs: {room: context.team.lead.room}}}}
  want: {agents: {a: [{inputs: {room: east}}]}}

- name: output-of-the-same-name-leaves-context-alone
  rules: [SCOPE-2]
  graph:
    context: {tone: dry}
    nodes: {a: {outputs: {tone: string}}, b: {depends_on: [a], inputs: {tone: context.tone}}}
  script: {agents: {a: [{outputs: {tone: warm}}]}}
  want: {agents: {b: [{inputs: {tone: dry}}]}}

- name: attachment-can-be-an-input
  rules: [SCOPE-3]
  graph: {attachments: [{name: guide, inline: Geese honk.}], nodes: {a: {inputs: {guide: attachments.guide}}}}
  want: {status: succeeded, agents: {a: [{inputs: {guide: {$not: null}}}]}}

- name: attachment-reads-as-its-text-path-or-uri
  rules: [SCOPE-9]
  graph:
    attachments: [{name: guide, inline: Geese honk.}, {name: survey, path: survey.md}, {name: atlas, uri: "urn:example:atlas"}]
    nodes: {a: {inputs: {guide: attachments.guide, survey: attachments.survey, atlas: attachments.atlas}}}
  files: {survey.md: Forty birds.}
  want: {agents: {a: [{inputs: {guide: Geese honk., survey: survey.md, atlas: "urn:example:atlas"}}]}}

- name: status-of-earlier-nodes
  rules: [SCOPE-4]
  graph:
    nodes: {a: {}, b: {depends_on: [a], when: "false"}}
    outputs: {states: "[nodes.a.status, nodes.b.status]"}
  want: {outputs: {states: [succeeded, skipped]}}

- name: state-functions-read-the-run
  rules: [FUNC-16]
  graph:
    nodes: {a: {}, rescue: {inputs: {states: "[succeeded('a'), failed('a'), skipped('a')]"}}}
    edges: [{from: a, to: rescue, kind: on_failure}]
  script: {agents: {a: [{fail: model_error}]}}
  want: {agents: {rescue: [{inputs: {states: [false, true, false]}}]}}

- name: output-function-reads-a-hyphenated-node
  rules: [FUNC-17]
  graph:
    nodes:
      run-tests: {outputs: {passed: integer}}
      b: {depends_on: [run-tests], inputs: {passed: "output('run-tests', 'passed')"}}
  script: {agents: {run-tests: [{outputs: {passed: 12}}]}}
  want: {agents: {b: [{inputs: {passed: 12}}]}}

- name: decision-of-a-decision-node
  rules: [SCOPE-4]
  graph:
    nodes:
      pick: {decision: {branches: [left, right]}}
      b: {depends_on: [pick], inputs: {way: nodes.pick.decision}}
  script: {agents: {pick: [{outputs: {decision: right}}]}}
  want: {agents: {b: [{inputs: {way: right}}]}}

- name: duration-is-in-seconds
  rules: [SCOPE-4]
  graph: {nodes: {a: {}, b: {depends_on: [a], inputs: {took: nodes.a.duration_seconds}}}}
  script: {agents: {a: [{seconds: 0.3}]}}
  want: {agents: {b: [{inputs: {took: {$min: 0.25, $max: 30}}}]}}

- name: attempts-and-duration-cover-every-attempt
  rules: [SCOPE-10]
  graph:
    nodes:
      a: {failure: {retry: {max_attempts: 3, backoff: none}}}
      b: {depends_on: [a], inputs: {tries: nodes.a.attempts, took: nodes.a.duration_seconds}}
  script: {agents: {a: [{fail: transient, seconds: 0.3}, {seconds: 0.3}]}}
  want: {agents: {b: [{inputs: {tries: 2, took: {$min: 0.55, $max: 30}}}]}}

- name: self-has-the-id-and-inputs
  rules: [SCOPE-5]
  graph: {nodes: {tally: {inputs: {pond: {value: millpond}}, instructions: "${{ self.id }} at ${{ self.inputs.pond }}"}}}
  want: {agents: {tally: [{prompt: {$has: [tally at millpond]}}]}}

- name: attempt-counts-from-one
  rules: [SCOPE-5]
  graph: {nodes: {a: {success: {criteria: [{expr: self.attempt == 2}]}, failure: {retry: {max_attempts: 3, backoff: none}}}}}
  want: {status: succeeded, calls: [a, a]}

- name: instructions-are-rendered-for-each-attempt
  rules: [SCOPE-11, SCOPE-13]
  graph:
    nodes:
      a:
        inputs: {first: self.attempt}
        instructions: "Try ${{ self.attempt }} with ${{ self.inputs.first }}."
        failure: {retry: {max_attempts: 2, backoff: none}}
  script: {agents: {a: [{fail: transient}, {}]}}
  want: {agents: {a: [{prompt: {$has: [Try 1 with 1.]}}, {prompt: {$has: [Try 2 with 1.]}}]}}

- name: criteria-read-the-outputs-of-their-attempt
  rules: [SCOPE-6]
  graph:
    nodes:
      a:
        outputs: {count: integer}
        success: {criteria: [{expr: self.outputs.count == 2}]}
        failure: {retry: {max_attempts: 3, backoff: none}}
  script: {agents: {a: [{outputs: {count: 1}}, {outputs: {count: 2}}]}}
  want: {status: succeeded, calls: [a, a]}

- name: nodes-self-means-self
  rules: [SCOPE-6]
  graph: {nodes: {a: {outputs: {count: integer}, success: {criteria: [{expr: nodes.self.outputs.count == 2}]}}}}
  script: &two {agents: {a: [{outputs: {count: 2}}]}}
  want: {status: succeeded}

- name: graph-criteria-read-graph-outputs
  rules: [SCOPE-7]
  graph:
    nodes: {a: {outputs: {count: integer}}}
    outputs: {count: nodes.a.outputs.count * 10}
    success: {criteria: [{expr: outputs.count == 20}]}
  script: *two
  want: {status: succeeded}

- name: param-with-no-value-is-null
  rules: [SCOPE-8]
  graph: {params: {note: {type: string, required: false}}, nodes: {a: {inputs: {absent: params.note == null}}}}
  want: {agents: {a: [{inputs: {absent: true}}]}}

- name: output-of-a-skipped-node-is-null
  rules: [SCOPE-8]
  graph:
    nodes: {a: {}, b: {depends_on: [a], when: "false", outputs: {count: integer}}}
    outputs: {absent: nodes.b.outputs.count == null, count: "default(nodes.b.outputs.count, -1)"}
  want: {status: succeeded, outputs: {absent: true, count: -1}}

- name: graph-with-no-version-reads-null
  rules: [SCOPE-15]
  graph: {nodes: {a: {inputs: {absent: graph.version == null}}}}
  want: {agents: {a: [{inputs: {absent: true}}]}}

- name: graph-in-a-ref-child-is-the-child
  rules: [SCOPE-12]
  files: {child.yaml: {id: inner, nodes: {work: {inputs: {id: graph.id}}}}}
  graph: {id: outer, nodes: {a: {subgraph: {ref: {uri: child.yaml}}}}}
  want: {agents: {a.work: [{inputs: {id: inner}}]}}

- name: graph-in-a-fragment-is-its-document
  rules: [SCOPE-12]
  graph: {id: outer, nodes: {a: {subgraph: {inline: {nodes: {work: {inputs: {id: graph.id}}}}}}}}
  want: {agents: {a.work: [{inputs: {id: outer}}]}}

- name: input-reads-an-earlier-input
  rules: [SCOPE-13]
  graph: {nodes: {a: {inputs: {size: {value: 7}, copy: self.inputs.size}}}}
  want: {agents: {a: [{inputs: {copy: 7}}]}}

- name: graph-output-reads-an-earlier-one
  rules: [SCOPE-13]
  graph: {nodes: {a: {outputs: {count: integer}}}, outputs: {count: nodes.a.outputs.count, copy: outputs.count}}
  script: *two
  want: {outputs: {copy: 2}}

- name: params-and-nodes-read-as-objects
  rules: [SCOPE-14]
  graph:
    params: {size: integer}
    nodes: {a: {outputs: {count: integer}}}
    outputs: {given: params, count: "get(nodes, 'a.outputs.count')"}
  params: {size: 7}
  script: *two
  want: {outputs: {given: {$is: {size: 7}}, count: 2}}

- name: env-holds-only-listed-variables-that-are-set
  rules: [SCOPE-14]
  graph: {nodes: {a: {requirements: {environment: [POND_NAME, POND_DEPTH]}, inputs: {seen: env}}}}
  env: {POND_NAME: millpond, POND_OWNER: parish}
  want: {agents: {a: [{inputs: {seen: {$is: {POND_NAME: millpond}}}}]}}
