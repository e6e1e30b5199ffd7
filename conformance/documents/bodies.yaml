- name: map-body-reads-an-outer-node
  rules: [NAME-2]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b: {depends_on: [a], map: {over: "[1]", as: one, max_items: 1, body: {nodes: {c: {inputs: {x: nodes.a.outputs.notes}}}}}}
  want: {valid: false, errors: {$has: [AG202]}}

- name: named-fragment-reads-an-outer-node
  rules: [NAME-2]
  graph:
    subgraphs: {f: {nodes: {c: {when: nodes.a.status == 'succeeded'}}}}
    nodes:
      a: {}
      b: {depends_on: [a], subgraph: {use: f}}
  want: {valid: false, errors: {$has: [AG202]}}

- name: guard-in-a-body-reads-an-outer-node
  rules: [NAME-2]
  graph:
    nodes:
      a: {outputs: {done: boolean}}
      b:
        depends_on: [a]
        subgraph: {inline: {nodes: {c: {}, d: {}}, edges: [{from: c, to: d, kind: conditional, when: nodes.a.outputs.done}]}}
  want: {valid: false, errors: {$has: [AG202]}}

- name: id-in-both-scopes-means-the-inner-node
  rules: [NAME-2]
  graph:
    nodes:
      a: {}
      b: {subgraph: {inline: {nodes: {a: {outputs: {notes: text}}, c: {depends_on: [a], inputs: {x: nodes.a.outputs.notes}}}}}}
  want: {valid: true}

- name: outer-value-arrives-as-a-param
  rules: [NAME-2, NAME-11]
  graph:
    nodes:
      a: {outputs: {notes: text}}
      b:
        depends_on: [a]
        subgraph: {params: {notes: nodes.a.outputs.notes}, inline: {params: {notes: text}, nodes: {c: {inputs: {x: params.notes}}}}}
  want: {valid: true}

- name: until-condition-reads-the-body
  rules: [NAME-10]
  graph:
    nodes:
      a: {loop: {mode: until, condition: nodes.b.outputs.done || loop.index > 0, max_iterations: 3, body: {nodes: {b: {outputs: {done: boolean}}}}}}
  want: {valid: true}

- name: loop-body-reads-loop
  rules: [NAME-10]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, collect: {last: nodes.b.status}, body: {nodes: {b: {inputs: {x: "[loop.index, loop.iteration, loop.previous.last]"}}}}}}
  want: {valid: true}

- name: map-body-reads-its-bindings
  rules: [NAME-10]
  graph:
    nodes:
      a: {map: {over: "[1]", as: page, max_items: 1, body: {nodes: {b: {inputs: {x: "[page.title, index]"}}}}}}
  want: {valid: true}

- name: map-body-reads-a-renamed-index
  rules: [NAME-10]
  graph:
    nodes:
      a: {map: {over: "[1]", as: page, index_as: place, max_items: 1, body: {nodes: {b: {inputs: {x: place}}}}}}
  want: {valid: true}

- name: undeclared-param-in-a-body
  rules: [NAME-3]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, body: {params: {topic: {type: string, default: none}}, nodes: {b: {inputs: {x: params.size}}}}}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: subgraph-reads-the-context-it-is-given
  rules: [NAME-11]
  graph:
    nodes:
      a: {subgraph: {context: {tone: plain}, inline: {nodes: {b: {inputs: {x: context.tone}}}}}}
  want: {valid: true}

- name: subgraph-reads-inherited-context
  rules: [NAME-11]
  graph:
    context: {tone: plain}
    nodes:
      a: {subgraph: {inherit_context: true, inline: {nodes: {b: {inputs: {x: context.tone}}}}}}
  want: {valid: true}

- name: inherited-context-lacks-the-name
  rules: [NAME-3, NAME-11]
  graph:
    nodes:
      a: {subgraph: {inherit_context: true, inline: {nodes: {b: {inputs: {x: context.tone}}}}}}
  want: {valid: false, errors: {$has: [AG203]}}

- name: subgraph-hands-out-its-outputs
  rules: [NAME-26]
  graph:
    nodes:
      a: {subgraph: {inline: {nodes: {b: {}}, outputs: {state: nodes.b.status}}}}
    outputs: {state: nodes.a.outputs.state}
  want: {valid: true}

- name: subgraph-renames-an-output
  rules: [NAME-9]
  graph:
    nodes:
      a: {subgraph: {outputs_from: {ending: outputs.state}, inline: {nodes: {b: {}}, outputs: {state: nodes.b.status}}}}
    outputs: {ending: nodes.a.outputs.ending}
  want: {valid: true}

- name: renamed-index-loses-its-old-name
  rules: [NAME-14]
  graph:
    nodes:
      a: {map: {over: "[1]", as: page, index_as: place, max_items: 1, body: {nodes: {b: {inputs: {x: index}}}}}}
  want: {valid: false, errors: [AG203]}

- name: binding-is-not-visible-in-over
  rules: [NAME-14]
  graph:
    nodes:
      a: {map: {over: page, as: page, max_items: 1, body: {nodes: {b: {}}}}}
  want: {valid: false, errors: [AG203]}

- name: loop-in-a-map-body
  rules: [NAME-14]
  graph:
    nodes:
      a: {map: {over: "[1]", as: page, max_items: 1, body: {nodes: {b: {inputs: {x: loop.index}}}}}}
  want: {valid: false, errors: [AG203]}

- name: previous-value-that-is-not-collected
  rules: [NAME-14]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {b: {inputs: {x: loop.previous.last}}}}}}
  want: {valid: false, errors: [AG203]}

- name: outputs-in-what-a-loop-collects
  rules: [NAME-14]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, collect: {last: outputs.state}, body: {nodes: {b: {}}, outputs: {state: nodes.b.status}}}}
  want: {valid: false, errors: [AG203]}

- name: outputs-from-an-output-that-the-child-lacks
  rules: [NAME-14]
  graph:
    nodes:
      a: {subgraph: {outputs_from: {ending: outputs.state}, inline: {nodes: {b: {}}}}}
  want: {valid: false, errors: [AG203]}

- name: carry-into-no-param
  rules: [NAME-14]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, carry: {notes: earlier}, body: {nodes: {b: {outputs: {notes: text}}}}}}
  want: {valid: false, errors: [AG203]}

- name: body-node-reads-an-id-that-is-nowhere
  rules: [NAME-15]
  graph:
    nodes:
      a: {subgraph: {inline: {nodes: {b: {inputs: {x: nodes.c.status}}}}}}
  want: {valid: false, errors: [AG202]}

- name: fragment-output-reads-an-id-that-is-nowhere
  rules: [NAME-15]
  graph:
    nodes:
      a: {subgraph: {inline: {nodes: {b: {}}, outputs: {state: nodes.c.status}}}}
  want: {valid: false, errors: [AG203]}

- name: fragment-output-reads-an-outer-node
  rules: [NAME-15]
  graph:
    nodes:
      c: {}
      a: {subgraph: {inline: {nodes: {b: {}}, outputs: {state: nodes.c.status}}}}
  want: {valid: false, errors: [AG202]}

- name: until-condition-reads-an-outer-node
  rules: [NAME-15]
  graph:
    nodes:
      a: {outputs: {done: boolean}}
      b: {depends_on: [a], loop: {mode: until, condition: nodes.a.outputs.done, max_iterations: 2, body: {nodes: {c: {}}}}}
  want: {valid: false, errors: [AG203]}

- name: carry-from-no-output
  rules: [NAME-16]
  graph:
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, carry: {notes: earlier}, body: {params: {earlier: {default: none}}, nodes: {b: {}}}}}
  want: {valid: false, errors: [AG206]}

- name: carry-from-two-nodes
  rules: [NAME-17]
  graph:
    nodes:
      a:
        loop:
          mode: repeat
          max_iterations: 2
          carry: {notes: earlier}
          body: {params: {earlier: {default: none}}, nodes: {b: {outputs: {notes: text}}, c: {outputs: {notes: text}}}}
  want: {valid: false, errors: [AG206]}

- name: body-output-settles-a-carry
  rules: [NAME-17]
  graph:
    nodes:
      a:
        loop:
          mode: repeat
          max_iterations: 2
          carry: {notes: earlier}
          body:
            params: {earlier: {default: none}}
            nodes: {b: {outputs: {notes: text}}, c: {outputs: {notes: text}}}
            outputs: {notes: nodes.c.outputs.notes}
  want: {valid: true}

- name: body-with-params-still-sees-outer-ones
  rules: [NAME-20]
  graph:
    params: {topic: string}
    context: {tone: plain}
    nodes:
      a: {loop: {mode: repeat, max_iterations: 2, body: {params: {size: {default: 1}}, nodes: {b: {inputs: {x: "[params.size, params.topic, context.tone]"}}}}}}
  want: {valid: true}

- name: inner-body-sees-the-params-of-the-outer-body
  rules: [NAME-20]
  graph:
    subgraphs:
      inner: {nodes: {c: {inputs: {x: "[params.size, page, loop.index]"}}}}
      outer: {params: {size: {default: 1}}, nodes: {b: {loop: {mode: repeat, max_iterations: 2, use: inner}}}}
    nodes:
      a: {map: {over: "[1]", as: page, max_items: 1, use: outer}}
  want: {valid: true}

- name: second-use-lacks-a-binding
  rules: [NAME-20]
  graph:
    subgraphs: {f: {nodes: {c: {inputs: {x: page}}}}}
    nodes:
      a: {map: {over: "[1]", as: page, max_items: 1, use: f}}
      b: {map: {over: "[1]", as: sheet, max_items: 1, use: f}}
  want: {valid: false, errors: [AG203]}

- name: unused-fragment-has-no-bindings
  rules: [NAME-20, LINK-27]
  graph:
    subgraphs: {f: {nodes: {c: {inputs: {x: page}}}}}
    nodes: {a: {}}
  want: {valid: false, errors: [AG203]}

- name: unused-fragment-sees-the-graphs-params
  rules: [NAME-20, LINK-27]
  graph:
    params: {topic: string}
    subgraphs: {f: {nodes: {c: {inputs: {x: params.topic}}}}}
    nodes: {a: {}}
  want: {valid: true}

- name: unused-fragment-binds-for-the-one-it-uses
  rules: [NAME-20, LINK-27]
  graph:
    subgraphs:
      inner: {nodes: {c: {inputs: {x: page}}}}
      outer: {nodes: {b: {map: {over: "[1]", as: page, max_items: 1, use: inner}}}}
    nodes: {a: {}}
  want: {valid: true}

- name: subgraph-reads-its-parents-param
  rules: [NAME-21]
  graph:
    params: {topic: string}
    nodes:
      a: {subgraph: {inherit_context: true, inline: {nodes: {b: {inputs: {x: params.topic}}}}}}
  want: {valid: false, errors: [AG203]}

- name: subgraph-reads-an-outer-binding
  rules: [NAME-21]
  graph:
    subgraphs: {f: {nodes: {c: {inputs: {x: page}}}}}
    nodes:
      a: {map: {over: "[1]", as: page, max_items: 1, body: {nodes: {b: {subgraph: {use: f}}}}}}
  want: {valid: false, errors: [AG203]}

- name: seal-holds-for-a-body-within
  rules: [NAME-21]
  graph:
    context: {tone: plain}
    subgraphs: {f: {nodes: {c: {inputs: {x: context.tone}}}}}
    nodes:
      a: {subgraph: {inline: {nodes: {b: {loop: {mode: repeat, max_iterations: 2, use: f}}}}}}
  want: {valid: false, errors: [AG203]}

- name: ref-child-reads-context-that-it-does-not-declare
  rules: [NAME-21, LINK-28]
  graph:
    nodes:
      a: {subgraph: {context: {tone: plain}, ref: {uri: child.agraph.yaml}}}
  files:
    child.agraph.yaml: {nodes: {b: {inputs: {x: context.tone}}}}
  want: {valid: false, errors: [AG203]}

- name: while-condition-reads-a-predecessor-of-the-loop
  rules: [NAME-22]
  graph:
    nodes:
      a: {outputs: {more: boolean}}
      b: {depends_on: [a], loop: {mode: while, condition: nodes.a.outputs.more && nodes.c.status != 'skipped', max_iterations: 2, body: {nodes: {c: {}}}}}
  want: {valid: true}

- name: while-condition-reads-a-sibling-of-the-loop
  rules: [NAME-22]
  graph:
    nodes:
      a: {outputs: {more: boolean}}
      b: {loop: {mode: while, condition: nodes.a.outputs.more, max_iterations: 2, body: {nodes: {c: {}}}}}
  want: {valid: false, errors: [AG201]}

- name: while-condition-prefers-the-body
  rules: [NAME-22]
  graph:
    nodes:
      a: {outputs: {more: boolean}}
      b: {depends_on: [a], loop: {mode: while, condition: nodes.a.outputs.more, max_iterations: 2, body: {nodes: {a: {}}}}}
  want: {valid: false, errors: [AG206]}

- name: outputs-from-hides-the-childs-names
  rules: [NAME-26]
  graph:
    nodes:
      a: {subgraph: {outputs_from: {ending: outputs.state}, inline: {nodes: {b: {}}, outputs: {state: nodes.b.status}}}}
    outputs: {state: nodes.a.outputs.state}
  want: {valid: false, errors: [AG206]}

- name: output-that-a-ref-child-lacks
  rules: [NAME-26]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: child.agraph.yaml}}}
    outputs: {notes: nodes.a.outputs.notes}
  files:
    child.agraph.yaml: {nodes: {b: {}}, outputs: {state: nodes.b.status}}
  want: {valid: false, errors: [AG206]}

- name: outputs-from-reads-the-names-of-a-ref-child
  rules: [NAME-26]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: child.agraph.yaml}, outputs_from: {all: "[outputs.state, nodes.b.status, attachments.guide]"}}}
  files:
    child.agraph.yaml: {attachments: [{name: guide, inline: Be brief.}], nodes: {b: {}}, outputs: {state: nodes.b.status}}
  want: {valid: true}

- name: any-output-of-an-unread-child
  rules: [NAME-26]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: missing.agraph.yaml}}}
    outputs: {notes: nodes.a.outputs.notes}
  want: {valid: true}

- name: any-name-in-outputs-from-of-an-unread-child
  rules: [NAME-26]
  graph:
    nodes:
      a: {subgraph: {ref: {uri: missing.agraph.yaml}, outputs_from: {all: "[outputs.state, nodes.b.status, params.topic]"}}}
  want: {valid: true}
