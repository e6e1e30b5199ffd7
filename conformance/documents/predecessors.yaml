- name: reads-a-successor
  rules: [NAME-1]
  graph:
    nodes:
      a: {inputs: {x: nodes.b.outputs.notes}}
      b: {depends_on: [a], outputs: {notes: text}}
  want: {valid: false, errors: {$has: [AG201]}}

- name: reads-the-other-arm-of-a-fork
  rules: [NAME-1]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a], outputs: {notes: text}}
      c: {depends_on: [a], inputs: {x: nodes.b.outputs.notes}}
  want: {valid: false, errors: {$has: [AG201]}}

- name: reads-a-sibling-in-a-template
  rules: [NAME-1]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b: {instructions: "Use ${{ nodes.a.outputs.notes }}."}
  want: {valid: false, errors: {$has: [AG201]}}

- name: reads-a-sibling-inside-a-call
  rules: [NAME-1]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b: {when: "true || len([1, nodes.a.outputs.notes]) > 0"}
  want: {valid: false, errors: {$has: [AG201]}}

- name: reads-a-sibling-in-a-body
  rules: [NAME-1]
  graph:
    nodes:
      a: {subgraph: {inline: {nodes: {b: {outputs: {notes: text}}, c: {inputs: {x: nodes.b.outputs.notes}}}}}}
  want: {valid: false, errors: {$has: [AG201]}}

- name: reads-both-arms-after-the-join
  rules: [NAME-1]
  graph:
    nodes:
      d: {depends_on: [b, c], inputs: {x: "[nodes.a.outputs.v, nodes.b.outputs.v, nodes.c.outputs.v]"}}
      c: {depends_on: [a], outputs: {v: text}}
      b: {depends_on: [a], outputs: {v: text}}
      a: {outputs: {v: text}}
  want: {valid: true}

- name: reads-across-guarded-and-failure-edges
  rules: [NAME-1]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b: {}
      c: {inputs: {x: nodes.a.outputs.notes}}
    edges: [{from: a, to: b, kind: conditional, when: "true"}, {from: b, to: c, kind: on_failure}]
  want: {valid: true}

- name: guard-reads-before-its-source
  rules: [NAME-1]
  graph:
    nodes:
      a: {outputs: {done: boolean}}
      b: {depends_on: [a]}
      c: {}
    edges: [{from: b, to: c, kind: conditional, when: nodes.a.outputs.done}]
  want: {valid: true}

- name: guard-reads-its-target
  rules: [NAME-1]
  graph:
    nodes:
      a: {}
      b: {outputs: {done: boolean}}
    edges: [{from: a, to: b, kind: conditional, when: nodes.b.outputs.done}]
  want: {valid: false, errors: {$has: [AG201]}}

- name: guard-reads-an-unrelated-node
  rules: [NAME-1]
  graph:
    nodes:
      a: {}
      b: {}
      c: {outputs: {done: boolean}}
    edges: [{from: a, to: b, kind: conditional, when: nodes.c.outputs.done}]
  want: {valid: false, errors: {$has: [AG201]}}

- name: graph-outputs-and-success-read-any-node
  rules: [NAME-10]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b: {outputs: {done: boolean}}
    outputs: {notes: nodes.a.outputs.notes}
    success: {criteria: [{expr: nodes.b.outputs.done && len(outputs.notes) > 0}]}
  want: {valid: true}

- name: status-of-a-sibling
  rules: [NAME-12]
  graph:
    nodes:
      a: {}
      b: {when: nodes.a.status == 'succeeded'}
  want: {valid: false, errors: [AG201]}

- name: output-call-on-a-sibling
  rules: [NAME-12]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b: {inputs: {x: "output('a', 'notes')"}}
  want: {valid: false, errors: [AG201]}

- name: failed-call-on-a-sibling
  rules: [NAME-12]
  graph:
    nodes:
      a: {}
      b: {when: failed('a')}
  want: {valid: false, errors: [AG201]}

- name: skipped-call-on-a-sibling
  rules: [NAME-12]
  graph:
    nodes:
      a: {}
      b: {when: skipped('a')}
  want: {valid: false, errors: [AG201]}

- name: state-calls-on-a-predecessor
  rules: [NAME-12]
  graph:
    nodes:
      a: {}
      b: {depends_on: [a], when: succeeded('a') || failed('a') || skipped('a')}
  want: {valid: true}

- name: computed-id-is-left-to-the-run
  rules: [NAME-12]
  graph:
    params: {step: string}
    nodes:
      a: {when: succeeded(params.step)}
  want: {valid: true}

- name: node-names-itself
  rules: [NAME-12]
  graph:
    nodes:
      a: {outputs: {done: boolean}, success: {criteria: [{expr: nodes.a.outputs.done}]}}
  want: {valid: true}

- name: compensation-reads-its-owner
  rules: [NAME-13]
  graph:
    nodes:
      a: {outputs: {ticket: string}, failure: {compensation: undo}}
      undo: {inputs: {x: nodes.a.outputs.ticket}}
  want: {valid: true}

- name: escalation-reads-before-its-owner
  rules: [NAME-13]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b: {depends_on: [a], failure: {escalation: {to: node, node: helper}}}
      helper: {inputs: {x: nodes.a.outputs.notes}}
  want: {valid: true}

- name: shared-compensation-reads-either-owner
  rules: [NAME-13]
  graph:
    nodes:
      a: {failure: {compensation: undo}}
      b: {failure: {compensation: undo}}
      undo: {inputs: {x: "[nodes.a.status, nodes.b.status]"}}
  want: {valid: true}

- name: alternate-reads-after-its-owner
  rules: [NAME-13]
  graph:
    nodes:
      a: {failure: {fallback: [{strategy: alternate_node, node: spare}]}}
      b: {depends_on: [a], outputs: {notes: text}}
      spare: {inputs: {x: nodes.b.outputs.notes}}
  want: {valid: false, errors: [AG201]}

- name: alternate-that-also-runs-by-itself
  rules: [NAME-13]
  graph:
    entrypoints: [a, b]
    nodes:
      a: {failure: {fallback: [{strategy: alternate_node, node: b}]}}
      b: {inputs: {x: nodes.a.status}}
  want: {valid: false, errors: [AG201]}
