- name: smallest-in-json
  rules: [DIGEST-1, DIGEST-2]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}}}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T"}'
  want: {digest: sha256-gryfORDT5iN1zL9KyvqLs2jgrjAsNGtqq5R4BEWtAq0=}

- name: smallest-in-yaml
  rules: [DIGEST-1, DIGEST-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T"}'
  want: {digest: sha256-gryfORDT5iN1zL9KyvqLs2jgrjAsNGtqq5R4BEWtAq0=}

- name: layout-and-comments
  rules: [DIGEST-5]
  graph: |
    # The same data, in another order and style.
    nodes:
        a:
            description: 'D'  # quoted
            title: "T"
    entrypoints:
    - a
    objective: >-
        O
    title: T
    id: g
    kind: AgenticGraph
    ags_version: '1.0'
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T"}'
  want: {digest: sha256-gryfORDT5iN1zL9KyvqLs2jgrjAsNGtqq5R4BEWtAq0=}

- name: aliases-are-expanded
  rules: [DIGEST-5, READ-6]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-v: [&one {k: &word hi}, *one, *word]
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":[{"k":"hi"},{"k":"hi"},"hi"]}'
  want: {digest: sha256-ShJFiaTscgH3LhD8bL2cMAUR9YPQAUMc6Dz0aLhTQRw=}

- name: alias-means-the-latest-anchor-of-its-name
  rules: [DIGEST-5, READ-4, READ-6]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-v: [&word hi, *word, &word bye, *word]
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":["hi","hi","bye","bye"]}'
  want: {digest: sha256-9yx6Wwjej35L3Fs5Fri2MsReYftxx5nRrG+7e6ZrD5g=}

- name: block-scalars
  rules: [DIGEST-5, READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-v:
      - |
        one
        two
      - >
        one
        two
      - |-
        12
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":["one\ntwo\n","one two\n","12"]}'
  want: {digest: sha256-nFbvw2MLSaYakP2idcT0qLGKaTQOS7C2OmfvhOvPDXw=}

- name: windows-line-ends
  rules: [DIGEST-5, READ-4]
  graph: "ags_version: \"1.0\"\r\nkind: AgenticGraph\r\nid: g\r\ntitle: T\r\nobjective: O\r\nentrypoints: [a]\r\nnodes: {a: {title: T, description: D}}\r\nx-v: |\r\n  one\r\n  two\r\n"
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":"one\ntwo\n"}'
  want: {digest: sha256-NWOgtw9DzZ7z2yLtUVrx++lTApH+wRbK9/UI5CiZlUQ=}

- name: members-are-sorted-at-every-depth
  rules: [DIGEST-2]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": [{"b": 2, "a": {"d": [], "c": {}}}, 3, 1, null, true, false]}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":[{"a":{"c":{},"d":[]},"b":2},3,1,null,true,false]}'
  want: {digest: sha256-pU5Cx+6L2y958H9ngjtFqZf3ChAgns/EMpNMBM4ksHg=}

- name: names-sort-by-code-and-not-by-meaning
  rules: [DIGEST-2]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": {"a": 1, "B": 2, "_": 3, "9": 4, "10": 5, "": 6, "ab": 7, "é": 8, "z": 9}}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":{"":6,"10":5,"9":4,"B":2,"_":3,"a":1,"ab":7,"z":9,"é":8}}'
  want: {digest: sha256-8OEKF6Z0DX5/3Qt7nB3vvsypl2kf9lEenMyFH1Z6ZLU=}

- name: names-sort-by-utf-16-units
  rules: [DIGEST-2]
  note: U+1F680 is the higher code point, but its first unit, D83D, is below FF21.
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": {"Ａ": 1, "🚀": 2}}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":{"🚀":2,"Ａ":1}}'
  want: {digest: sha256-Ri2WGfhC7RNH97S0m6O5v4xwGBWX0bCiRzfPVdOzHls=}

- name: order-of-nodes-does-not-count
  rules: [DIGEST-2]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes:
      b: {title: T, description: D, depends_on: [a]}
      a: {title: T, description: D}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"},"b":{"depends_on":["a"],"description":"D","title":"T"}},"objective":"O","title":"T"}'
  want: {digest: sha256-J8mGLjAFigMUOwxuHS06zlKYWlgF3w+tkk79AzPOGPI=}

- name: written-defaults-and-metadata-count
  rules: [DIGEST-6]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    requires_conformance: 1
    metadata: {owner: docs}
    defaults: {join: all}
  canonical: '{"ags_version":"1.0","defaults":{"join":"all"},"entrypoints":["a"],"id":"g","kind":"AgenticGraph","metadata":{"owner":"docs"},"nodes":{"a":{"description":"D","title":"T"}},"objective":"O","requires_conformance":1,"title":"T"}'
  want: {digest: sha256-P7flWxxKIMjkNOub8oVWT+I/puRuLouFzKtgf+7i/n4=}

- name: ref-is-not-followed
  rules: [DIGEST-6]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes:
      a: {title: T, description: D, type: subgraph, subgraph: {ref: {uri: child.agraph.yaml}}}
  files:
    child.agraph.yaml: {nodes: {b: {}}}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","subgraph":{"ref":{"uri":"child.agraph.yaml"}},"title":"T","type":"subgraph"}},"objective":"O","title":"T"}'
  want: {digest: sha256-U33s+aaot9CQk407D1HG0WK/Dtxv9ErCeD0sJlyaQuI=}

- name: byte-order-mark-does-not-count
  rules: [DIGEST-5, READ-12]
  graph: "\uFEFF# saved by an editor that adds the mark\nags_version: \"1.0\"\nkind: AgenticGraph\nid: g\ntitle: T\nobjective: O\nentrypoints: [a]\nnodes: {a: {title: T, description: D}}\n"
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T"}'
  want: {digest: sha256-gryfORDT5iN1zL9KyvqLs2jgrjAsNGtqq5R4BEWtAq0=}
