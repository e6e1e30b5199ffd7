- name: any-value
  rules: [SHAPE-11]
  graph:
    x-acme-none: null
    x-acme-list: [1, {nodes: []}]
    x-short: true
    nodes: {a: {}}
  want: {valid: true}

- name: in-the-blocks-of-the-graph
  rules: [SHAPE-11]
  graph:
    params: {size: {type: number, x-acme-k: 1}}
    defaults: {x-acme-k: 1}
    constraints: {x-acme-k: 1}
    policy: {x-acme-k: 1}
    outputs: {name: {from: graph.title, x-acme-k: 1}}
    nodes:
      a: {}
      b: {}
    edges: [{from: a, to: b, x-acme-k: 1}]
  want: {valid: true}

- name: in-the-blocks-of-a-node
  rules: [SHAPE-11]
  graph:
    nodes:
      a:
        inputs: {size: {value: 1, x-acme-k: 1}}
        outputs: {notes: {type: text, x-acme-k: 1}}
        intelligence: {tier: standard, x-acme-k: 1}
        requirements: {x-acme-k: 1}
        constraints: {x-acme-k: 1}
        human: [{at: before_start, mode: notify, x-acme-k: 1}]
        success: {criteria: [{run: "true", x-acme-k: 1}], x-acme-k: 1}
  want: {valid: true}

- name: in-a-failure-policy
  rules: [SHAPE-11]
  graph:
    nodes:
      a:
        failure:
          x-acme-k: 1
          retry: {x-acme-k: 1}
          fallback: [{strategy: skip, x-acme-k: 1}]
          escalation: {to: human, x-acme-k: 1}
  want: {valid: true}

- name: in-type-blocks-and-fragments
  rules: [SHAPE-11]
  graph:
    subgraphs: {f: {nodes: {z: {}}, x-acme-k: 1}}
    nodes:
      a: {gate: {mode: approve, x-acme-k: 1}}
      b: {decision: {branches: [go], x-acme-k: 1}}
      c: {loop: {mode: repeat, max_iterations: 1, use: f, x-acme-k: 1}}
      d: {map: {over: "[1]", as: one, max_items: 1, use: f, x-acme-k: 1}}
      e: {subgraph: {use: f, x-acme-k: 1}}
  want: {valid: true}

- name: in-the-objects-opened-by-1-0-1
  rules: [SHAPE-11]
  graph:
    authors: [{name: planner, x-acme-k: 1}]
    secrets: [{name: token, x-acme-k: 1}]
    attachments: [{name: guide, inline: Be brief., x-acme-k: 1}]
    nodes:
      a: {requirements: {tools: [{name: search, x-acme-k: 1}]}, estimate: {effort: s, x-acme-k: 1}}
      b: {decision: {branches: [{label: go, x-acme-k: 1}]}}
      c: {subgraph: {ref: {uri: ./child.agraph.yaml, x-acme-k: 1}}}
  files:
    child.agraph.yaml: {nodes: {z: {}}}
  want: {valid: true}

- name: content-is-not-checked
  rules: [SHAPE-11]
  graph:
    nodes:
      a: {x-acme-next: {depends_on: [nowhere], when: "${{ secrets.token"}}
  want: {valid: true}

- name: capital-x-is-no-extension
  rules: [SHAPE-7, SHAPE-11]
  graph:
    nodes:
      a: {X-acme-k: 1}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: underscore-is-no-extension
  rules: [SHAPE-7, SHAPE-11]
  graph:
    nodes:
      a: {x_acme_k: 1}
  want: {valid: false, errors: {$has: [{$any_of: [AG003, AG001]}]}}

- name: no-param-name
  rules: [SHAPE-12]
  graph:
    params: {x-acme-k: string}
    nodes: {a: {}}
  want: {valid: false, errors: {$has: [AG001]}}

- name: node-id-like-any-other
  rules: [SHAPE-12]
  graph:
    nodes:
      x-ray: {}
      b: {depends_on: [x-ray]}
  want: {valid: true}

- name: under-nodes-it-must-be-a-node
  rules: [SHAPE-12]
  graph:
    nodes:
      a: {}
      x-acme-k: {title: $omit}
    entrypoints: [a]
  want: {valid: false, errors: {$has: [AG001]}}
