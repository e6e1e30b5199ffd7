- name: a missing param is AG301
  graph: &params
    params:
      size: {type: integer, schema: {minimum: 1}}
      colour: {type: string, enum: [red, blue], default: red}
      note: {type: string, required: false}
    nodes: {a: {inputs: {size: {}, colour: {}, note: {required: false}}}}
  want: {refused: {code: AG301, why: ~size}, calls: []}

- {name: a param outside its enum is AG302, graph: *params, params: {size: 1, colour: green}, want: {refused: {code: AG302, why: ~colour}}}
- {name: a param that breaks its schema is AG302, graph: *params, params: {size: 0}, want: {refused: {code: AG302, why: ~size}}}
- {name: an ill-typed param is AG302, graph: *params, params: {size: 1.5}, want: {refused: {code: AG302, why: ~integer}}}
- {name: an undeclared param is AG302, graph: *params, params: {size: 1, color: red}, want: {refused: {code: AG302, why: ~color}}}

- name: params take their defaults, and bind inputs of the same name
  graph: *params
  params: {size: 2}
  want: {record: {params: {size: 2, colour: red}}, nodes: {a: {inputs: {size: 2, colour: red, note: null}}}}

- name: a file param must lie in the workspace
  graph: {params: {f: file}, nodes: {a: {}}}
  params: {f: ../elsewhere}
  want: {refused: {code: AG302}}

- name: every source of an input
  env: {REGION: north}
  graph:
    version: 1.2.3
    params: {both: string}
    context: {both: from context, only: 7, deep: {k: [1]}}
    attachments: [{name: note, inline: hello}, {name: doc, path: doc.md}, {name: site, uri: "urn:example:site"}]
    nodes:
      a:
        requirements: {environment: [REGION]}
        inputs:
          both: {}
          only: {}
          literal: {value: "${{ 1 }}"}
          gap: {from: context.deep.no.such.key, default: filled}
          zero: {from: "0", default: 5}
          attached: "[attachments.note, attachments.doc, attachments.site]"
          about: "[graph.id, graph.version, self.id, env.REGION]"
  params: {both: from params}
  files: {doc.md: text}
  want:
    record: {graph_id: main, graph_version: 1.2.3, context: {only: 7}}
    nodes:
      a:
        inputs: {both: from params, only: 7, literal: "${{ 1 }}", gap: filled, zero: 0, attached: [hello, doc.md, "urn:example:site"], about: [main, 1.2.3, a, north]}

- name: templates print canonical JSON, and are not scanned twice
  graph:
    context: {o: {b: 1.0, a: [true, null]}, sly: "${{ context.o }}"}
    nodes: {a: {inputs: {t: {template: "${{ context.o }}|${{ 6 / 2 }}|${{ null }}|${{ context.sly }}"}}, instructions: "Use ${{ context.sly }}"}}
  want: {nodes: {a: {inputs: {t: '{"a":[true,null],"b":1}|3||${{ context.o }}'}}}, prompts: {a: ['~Use \$\{\{ context.o']}}

- name: arithmetic and order
  graph: {nodes: {a: {inputs: {v: "[-7 % 3, 8-2-1, len('né'), 'Z' < 'a', false && 1 / 0 > 1, true || 1 / 0 > 1]"}}}}
  want: {codes: [], nodes: {a: {inputs: {v: [-1, 5, 2, true, false, true]}}}}

- name: what one node can read of another
  graph:
    nodes:
      run-tests: {outputs: {n: integer}}
      a: {depends_on: [run-tests], failure: {retry: {max_attempts: 2, backoff: none}}}
      b: {depends_on: [a], inputs: {v: "[output('run-tests', 'n'), succeeded('run-tests'), skipped('a'), nodes.a.status, nodes.a.attempts, nodes.a.duration_seconds]"}}
  script: {agents: {run-tests: [{outputs: {n: 4}}], a: [{fail: transient, seconds: 1}, {seconds: 2}]}}
  want: {nodes: {b: {inputs: {v: [4, true, false, succeeded, 2, 3]}}}}

- name: a null input is absent, and fails before any model call
  graph: {nodes: {a: {inputs: {x: "null"}}}}
  want: {status: failed, calls: [], codes: [RT033], nodes: {a: {status: failed, class: output_missing}}}

- name: inputs are checked against type and schema
  graph: {nodes: {a: {inputs: {x: {type: integer, value: text}}}, b: {inputs: {x: {value: 1, schema: {minimum: 2}}}}}}
  want: {calls: [], nodes: {a: {class: validation_error}, b: {class: validation_error}}}

- name: retries get the very same inputs
  graph:
    nodes: {a: {inputs: {n: "default(self.attempt, 1)"}, instructions: "try ${{ self.attempt }} with ${{ self.inputs.n }}", failure: {retry: {max_attempts: 2}}}}
  script: {agents: {a: [{fail: transient}, {}]}}
  want: {prompts: {a: [~try 1 with 1, ~try 2 with 1]}}

- name: the brief has what the agent needs
  graph:
    nodes:
      a:
        description: Count the geese.
        inputs: {pond: {value: millpond, description: Where they swim.}}
        outputs: {n: {type: integer, description: How many there are.}, report: {type: text, path_hint: out/geese.md, required: false}}
        success: {summary: A true count., criteria: [{expr: "true", description: No duck is counted.}]}
  script: {agents: {a: [{outputs: {n: 1}}]}}
  want:
    prompts: {a: [~Count the geese]}
  then:
    - want: {prompts: {a: [~Where they swim.*millpond|millpond.*Where they swim]}}
    - want: {prompts: {a: [~A true count.*No duck is counted]}}
    - want: {prompts: {a: [~How many there are.*out/geese.md]}}

- name: a missing output is RT033
  graph: &outputs {nodes: {a: {outputs: {n: {type: integer, schema: {maximum: 9}}, extra: {type: string, required: false}}}}}
  script: {agents: {a: [{outputs: {n: null}}]}}
  want: {status: failed, codes: [RT033], nodes: {a: {tries: [output_missing]}}}

- name: an ill-typed output is RT031
  graph: *outputs
  script: {agents: {a: [{outputs: {n: 1, extra: 2}}]}}
  want: {codes: [RT031], nodes: {a: {tries: [validation_error]}}}

- name: an output that breaks its schema is RT032
  graph: *outputs
  script: {agents: {a: [{outputs: {n: 10}}]}}
  want: {codes: [RT032], nodes: {a: {tries: [validation_error]}}}

- name: an undeclared output is dropped
  graph: *outputs
  script: {agents: {a: [{outputs: {n: 1.0, stray: 1}}]}}
  want: {status: succeeded, nodes: {a: {outputs: {n: 1, stray: null}}}}

- name: a value of every type
  graph:
    nodes:
      a: {outputs: {s: string, t: text, m: markdown, n: number, i: integer, b: boolean, o: object, l: array, j: json, x: any, f: file, fs: file_set, d: directory, art: artifact, r: reference}}
  script:
    agents:
      a: [{outputs: {s: "", t: t, m: m, n: 0.5, i: 0, b: false, o: {}, l: [], j: 1, x: [1], f: not/there, fs: [a, b/../c], d: ., art: {id: x}, r: "urn:x:y"}}]
  want: {status: succeeded}

- name: paths outside the workspace and artifacts with no id are ill-typed
  graph: {nodes: {a: {outputs: {v: file}}, b: {outputs: {v: file_set}}, c: {outputs: {v: directory}}, d: {outputs: {v: artifact}}}}
  script: {agents: {a: [{outputs: {v: ../x}}], b: [{outputs: {v: [ok, a/../../x]}}], c: [{outputs: {v: /elsewhere}}], d: [{outputs: {v: {id: 1}}}]}}
  want: {codes: [RT031], states: {a: failed, b: failed, c: failed, d: failed}}

- name: outputs of a failed node reach only its on_failure targets
  graph:
    policy: {on_node_failure: continue}
    nodes:
      a: {outputs: {n: integer}, success: {criteria: [{expr: "false"}]}}
      rescue: {inputs: &read {n: {from: nodes.a.outputs.n, default: -1}}}
      next: {depends_on: [a], inputs: *read}
    edges: [{from: a, to: rescue, kind: on_failure, when: nodes.a.outputs.n == 3}]
    outputs: {n: nodes.a.outputs.n}
  script: {agents: {a: [{outputs: {n: 3}}]}}
  want: {status: failed, outputs: {}, nodes: {rescue: {inputs: {n: 3}}, next: {inputs: {n: -1}}}}

- name: outputs of a node that was skipped after its work read as null
  graph:
    nodes:
      a: {outputs: {n: integer}, success: {criteria: [{expr: "false"}]}, failure: {on_exhausted: skip}}
      b: {}
      j: {depends_on: [a, b], join: any, inputs: *read}
  script: {agents: {a: [{outputs: {n: 3}}]}}
  want: {nodes: {j: {inputs: {n: -1}}}}

- name: an evaluation error ends the run
  graph: &divide {context: {zero: 0}, nodes: {a: {}, b: {depends_on: [a], when: 1 / context.zero > 0}, c: {}}}
  want: {status: failed, calls: [a], record: {diagnostics: [{code: RT062, severity: error}]}}

- name: an evaluation error can count as false, with a warning that quotes it
  graph: *divide
  with: {policy: {on_expression_error: "false"}}
  want: {status: succeeded, states: {b: skipped, c: succeeded}, record: {diagnostics: [{code: RT062, severity: warning, message: ~1 / context.zero}]}}

- name: a guard that is not boolean is an evaluation error
  graph: {context: {n: 1}, nodes: {a: {}, b: {}}, edges: [{from: a, to: b, kind: conditional, when: context.n}]}
  want: {status: failed, codes: [RT062], calls: [a]}

- name: a fatal error in a tolerated item still ends the run
  graph:
    nodes: {m: {map: {over: "[0, 1]", as: it, max_items: 2, on_item_failure: continue, body: {nodes: {w: {inputs: {x: 1 / it}}}}}}}
  want: {status: failed, codes: [RT062], calls: []}

- name: a fatal error climbs no ladder
  graph: {context: {n: 1}, nodes: {a: {success: {criteria: [{expr: context.n}]}, failure: {retry: {max_attempts: 3}, on_exhausted: skip}}}}
  want: {status: failed, codes: [RT062], calls: [a]}

- name: a fatal error in a graph output fails the run
  graph: {context: {zero: 0}, nodes: {a: {}}, outputs: {x: 1 / context.zero}}
  want: {status: failed, codes: ~RT062}

- name: an evaluation error in a template or input counts as false
  graph: {policy: {on_expression_error: "false"}, context: {zero: 0}, nodes: {a: {inputs: {x: 1 / context.zero, t: {template: "is ${{ 1 / context.zero }}"}}}}}
  want: {codes: [RT062], nodes: {a: {inputs: {x: false, t: is false}}}}

- name: a brief holds short context, and bulky context only where the description names it
  graph:
    context: {tone: be gentle, stock: [anvil, rope]}
    nodes: {a: {description: Write a note.}, b: {description: Count the stock.}}
  want: {prompts: {a: "!~anvil", b: "~(?s)anvil.*be gentle"}}
