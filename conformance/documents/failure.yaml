- name: alternate-lacks-one-of-two-outputs
  rules: [LINK-21]
  graph:
    nodes:
      a: {outputs: {notes: text, size: integer}, failure: {fallback: [{strategy: alternate_node, node: b}]}}
      b: {outputs: {notes: text}}
  want: {valid: false, errors: {$has: [AG151]}}

- name: second-alternate-lacks-an-output
  rules: [LINK-21]
  graph:
    nodes:
      a: {outputs: {notes: text}, failure: {fallback: [{strategy: alternate_node, node: b}, {strategy: alternate_node, node: c}]}}
      b: {outputs: {notes: text}}
      c: {}
  want: {valid: false, errors: {$has: [AG151]}}

- name: alternate-may-lack-an-optional-output
  rules: [LINK-21]
  graph:
    nodes:
      a: {outputs: {notes: {type: text, required: false}}, failure: {fallback: [{strategy: alternate_node, node: b}]}}
      b: {}
  want: {valid: true}

- name: alternate-may-have-more-outputs
  rules: [LINK-21]
  graph:
    nodes:
      a: {outputs: {notes: text}, failure: {fallback: [{strategy: alternate_node, node: b}]}}
      b: {outputs: {notes: text, size: integer}}
  want: {valid: true}

- name: node-compensates-itself
  rules: [LINK-22]
  graph:
    entrypoints: [a]
    nodes:
      a: {failure: {compensation: a}}
  want: {valid: false, errors: {$has: [AG152]}}

- name: compensation-may-retry
  rules: [LINK-22]
  graph:
    nodes:
      a: {failure: {compensation: undo}}
      undo: {failure: {retry: {max_attempts: 2}}}
  want: {valid: true}

- name: two-nodes-share-a-compensation
  rules: [LINK-22]
  graph:
    nodes:
      a: {failure: {compensation: undo}}
      b: {failure: {compensation: undo}}
      undo: {}
  want: {valid: true}

- name: relaxes-a-criterion-of-another-node
  rules: [LINK-23]
  graph:
    nodes:
      a: {success: {criteria: [{id: tests, run: "true"}]}}
      b: {failure: {fallback: [{strategy: relax_criteria, criteria: [tests]}]}}
  want: {valid: false, errors: {$has: [AG153]}}

- name: degrades-to-one-known-and-one-unknown-output
  rules: [LINK-23]
  graph:
    nodes:
      a: {outputs: {notes: text}, failure: {fallback: [{strategy: degrade_outputs, outputs: [notes, size]}]}}
  want: {valid: false, errors: {$has: [AG153]}}

- name: fallback-names-what-the-node-declares
  rules: [LINK-23]
  graph:
    nodes:
      a:
        outputs: {notes: text, size: integer}
        success: {criteria: [{id: tests, run: "true"}, {id: style, run: "true"}]}
        failure: {fallback: [{strategy: relax_criteria, criteria: [style]}, {strategy: degrade_outputs, outputs: [size]}]}
  want: {valid: true}

- name: unknown-compensation
  rules: [LINK-24]
  graph:
    nodes:
      a: {failure: {compensation: undo}}
  want: {valid: false, errors: [AG113]}

- name: unknown-escalation-node
  rules: [LINK-24]
  graph:
    nodes:
      a: {failure: {escalation: {to: node, node: helper}}}
  want: {valid: false, errors: [AG113]}

- name: escalation-to-a-person-calls-no-node
  rules: [LINK-24]
  graph:
    nodes:
      a: {failure: {escalation: {to: human, node: helper}}}
  want: {valid: true}

- name: alternate-outside-the-body
  rules: [LINK-24]
  graph:
    nodes:
      a: {}
      b: {subgraph: {inline: {nodes: {c: {failure: {fallback: [{strategy: alternate_node, node: a}]}}}}}}
  want: {valid: false, errors: [AG113]}

- name: alternate-of-another-type-and-optional
  rules: [LINK-26]
  graph:
    nodes:
      a: {outputs: {notes: text}, failure: {fallback: [{strategy: alternate_node, node: b}]}}
      b: {outputs: {notes: {type: integer, required: false}}}
  want: {valid: true}

- name: gate-stands-in-with-what-it-collects
  rules: [LINK-26]
  graph:
    nodes:
      a: {outputs: {notes: text}, failure: {fallback: [{strategy: alternate_node, node: b}]}}
      b: {gate: {mode: input, collect: {notes: {type: text}}}}
  want: {valid: true}

- name: degrades-to-outputs-that-need-no-declaration
  rules: [LINK-26]
  graph:
    nodes:
      a: {gate: {mode: input, collect: {notes: {type: text}}}, failure: {fallback: [{strategy: degrade_outputs, outputs: [notes, decision]}]}}
  want: {valid: true}

- name: task-cannot-degrade-to-a-decision
  rules: [LINK-23]
  graph:
    nodes:
      a: {failure: {fallback: [{strategy: degrade_outputs, outputs: [decision]}]}}
  want: {valid: false, errors: {$has: [AG153]}}
