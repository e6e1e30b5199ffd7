- name: flow-style-throughout
  rules: [READ-1]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O,
     entrypoints: [a], nodes: {a: {title: T, description: D}}}
  want: {valid: true}

- name: json-text-in-a-yaml-file
  rules: [READ-1, READ-4]
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "version": "1.0.0"}
  want: {valid: true}

- name: windows-line-ends
  rules: [READ-1]
  graph: "ags_version: \"1.0\"\r\nkind: AgenticGraph\r\nid: g\r\ntitle: T\r\nobjective: O\r\nentrypoints: [a]\r\nnodes: {a: {title: T, description: D}}\r\n"
  want: {valid: true}

- name: empty-file
  rules: [READ-2]
  graph: ""
  want: {valid: false}

- name: only-a-comment
  rules: [READ-2]
  graph: |
    # to be written
  want: {valid: false}

- name: list-at-the-top
  rules: [READ-2]
  graph: |
    - ags_version: "1.0"
  want: {valid: false}

- name: scalar-at-the-top
  rules: [READ-2]
  graph: |
    a graph
  want: {valid: false}

- name: unclosed-bracket
  rules: [READ-2]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    labels: [one, two
  want: {valid: false}

- name: tab-as-indentation
  rules: [READ-2]
  graph: "ags_version: \"1.0\"\nkind: AgenticGraph\nid: g\ntitle: T\nobjective: O\nentrypoints: [a]\nnodes: {a: {title: T, description: D}}\nmetadata:\n\towner: docs\n"
  want: {valid: false}

- name: second-colon-in-a-plain-value
  rules: [READ-2]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    description: note: this needs quotes
  want: {valid: false}

- name: control-character
  rules: [READ-2, READ-4]
  graph: "ags_version: \"1.0\"\nkind: AgenticGraph\nid: g\ntitle: T\nobjective: O\nentrypoints: [a]\nnodes: {a: {title: T, description: D}}\ndescription: a bell\u0007 rings\n"
  want: {valid: false}

- name: tab-before-a-comment
  rules: [READ-4]
  graph: "ags_version: \"1.0\"\nkind: AgenticGraph\nid: g\ntitle: T\nobjective: O\nentrypoints: [a]\nnodes: {a: {title: T, description: D}}\n\t# a comment may follow any white space\ndescription: D\n"
  want: {valid: true}

- name: yes-is-no-boolean
  rules: [READ-4, SHAPE-3]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    policy: {record_run: yes}
  want: {valid: false, errors: {$has: [AG001]}}

- name: capitalised-booleans
  rules: [READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    policy: {record_run: FALSE}
    secrets: [{name: token, required: True}]
  want: {valid: true}

- name: on-is-a-string-key
  rules: [READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    context: {on: 1, off: 2, y: 3, n: 4}
  want: {valid: true}

- name: bare-timestamp-is-a-string
  rules: [READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    created_at: 2030-01-31T17:00:00Z
  want: {valid: true}

- name: digits-with-colons-are-a-string
  rules: [READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    description: 12:30:45
  want: {valid: true}

- name: digits-with-underscores-are-no-number
  rules: [READ-4, SHAPE-3]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    constraints: {max_total_tokens: 10_000}
  want: {valid: false, errors: {$has: [AG001]}}

- name: exponent-without-a-point-is-a-number
  rules: [READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    constraints: {max_cost_usd: 1e2}
  want: {valid: true}

- name: leading-zero-is-decimal
  rules: [READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    constraints: {max_parallel_nodes: 09}
  want: {valid: true}

- name: tilde-is-null-and-no-string
  rules: [READ-4, SHAPE-3]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    description: ~
  want: {valid: false, errors: {$has: [AG001]}}

- name: version-directive
  rules: [READ-4]
  graph: |
    %YAML 1.2
    ---
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
  want: {valid: true}

- name: document-markers
  rules: [READ-4]
  graph: |
    ---
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    ...
  want: {valid: true}

- name: question-mark-inside-braces
  rules: [READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {ask: Is it done?, link: find?q=1}
  want: {valid: true}

- name: explicit-key
  rules: [READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    ? description
    : A key may follow a question mark.
  want: {valid: true}

- name: core-tags
  rules: [READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    description: !!str 12
    labels: !!seq [one]
    constraints: !!map {max_parallel_nodes: !!int "2", max_cost_usd: !!float 1}
    policy: {record_run: !!bool true}
  want: {valid: true}

- name: value-that-does-not-fit-its-tag
  rules: [READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {size: !!int large}
  want: {valid: false}

- name: fraction-tagged-as-an-integer
  rules: [READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {size: !!int 1.5}
  want: {valid: false}

- name: custom-tag-on-a-scalar
  rules: [READ-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    description: !include notes.md
  want: {valid: false}

- name: custom-tag-on-a-mapping
  rules: [READ-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: !owner {name: docs}
  want: {valid: false}

- name: custom-tag-on-a-list
  rules: [READ-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    labels: !sorted [one, two]
  want: {valid: false}

- name: binary-tag
  rules: [READ-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {logo: !!binary aGk=}
  want: {valid: false}

- name: set-tag
  rules: [READ-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {teams: !!set {docs, web}}
  want: {valid: false}

- name: timestamp-tag
  rules: [READ-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {due: !!timestamp 2030-01-31}
  want: {valid: false}

- name: number-as-a-key
  rules: [READ-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {404: missing}
  want: {valid: false}

- name: boolean-as-a-key
  rules: [READ-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {true: always}
  want: {valid: false}

- name: null-as-a-key
  rules: [READ-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {null: never}
  want: {valid: false}

- name: list-as-a-key
  rules: [READ-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {[one, two]: both}
  want: {valid: false}

- name: quoted-number-as-a-key
  rules: [READ-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {"404": missing, "true": always}
  want: {valid: true}

- name: alias-inside-its-own-anchor
  rules: [READ-5]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: &self {again: *self}
  want: {valid: false}

- name: alias-without-an-anchor
  rules: [READ-6]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: *common
  want: {valid: false}

- name: alias-of-a-whole-node
  rules: [READ-6]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes:
      a: &step {title: T, description: D}
      b: *step
    edges: [{from: a, to: b}]
  want: {valid: true}

- name: alias-is-checked-where-it-lands
  rules: [READ-6, SHAPE-3]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    description: &words Some words.
    labels: *words
  want: {valid: false, errors: {$has: [AG001]}}

- name: repeated-top-level-key
  rules: [READ-7]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    title: T
  want: {valid: false, errors: {$has: [AG005]}}

- name: repeated-key-in-free-form-data
  rules: [READ-7]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {links: [{url: one, url: two}]}
  want: {valid: false, errors: {$has: [AG005]}}

- name: repeated-key-once-in-quotes
  rules: [READ-7]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {owner: docs, "owner": web}
  want: {valid: false, errors: {$has: [AG005]}}

- name: repeated-key-in-a-large-mapping
  rules: [READ-7]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {a: 1, b: 1, c: 1, d: 1, e: 1, f: 1, g: 1, h: 1, i: 1, j: 1, k: 1, l: 1, m: 1,
               n: 1, o: 1, p: 1, q: 1, r: 1, s: 1, t: 1, u: 1, v: 1, w: 1, x: 1, y: 1, b: 2}
  want: {valid: false, errors: {$has: [AG005]}}

- name: keys-that-differ-in-case
  rules: [READ-7]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {owner: docs, Owner: web}
  want: {valid: true}

- name: infinity
  rules: [READ-8]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    constraints: {max_cost_usd: .inf}
  want: {valid: false}

- name: not-a-number
  rules: [READ-8]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {ratio: .nan}
  want: {valid: false}

- name: inf-without-a-dot-is-a-string
  rules: [READ-4, READ-8]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    labels: [inf, nan, Infinity]
  want: {valid: true}

- name: syntax-error-has-its-code
  rules: [READ-9]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    labels: [one, two
  want: {valid: false, errors: [AG001]}

- name: empty-file-has-its-code
  rules: [READ-9]
  graph: ""
  want: {valid: false, errors: [AG001]}

- name: custom-tag-has-its-code
  rules: [READ-9]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    description: !include notes.md
  want: {valid: false, errors: [AG001]}

- name: nul-byte-has-its-code
  rules: [READ-9]
  graph: "ags_version: \"1.0\"\nkind: AgenticGraph\nid: g\ntitle: T\nobjective: O\nentrypoints: [a]\nnodes: {a: {title: T, description: D}}\ndescription: a\u0000b\n"
  want: {valid: false, errors: [AG001]}

- name: quoted-merge-key-is-a-plain-key
  rules: [READ-10]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {"<<": back}
  want: {valid: true}

- name: merge-key-in-free-form-data
  rules: [READ-10]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {base: &base {size: 1}, more: {<<: *base}}
  want: {valid: false, errors: [AG001]}

- name: second-document
  rules: [READ-11]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    ---
    title: Another
  want: {valid: false, errors: [AG001]}

- name: byte-order-mark
  rules: [READ-12]
  graph: "\uFEFF# saved by an editor that adds the mark\nags_version: \"1.0\"\nkind: AgenticGraph\nid: g\ntitle: T\nobjective: O\nentrypoints: [a]\nnodes: {a: {title: T, description: D}}\n"
  want: {valid: true}

- name: largest-exact-integers
  rules: [READ-14]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {high: 9007199254740992, low: -9007199254740992}
  want: {valid: true}

- name: integer-above-the-exact-range
  rules: [READ-14]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {high: 9007199254740993}
  want: {valid: false, errors: [AG001]}

- name: integer-below-the-exact-range
  rules: [READ-14]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {low: -9007199254740993}
  want: {valid: false, errors: [AG001]}

- name: hexadecimal-above-the-exact-range
  rules: [READ-14]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {high: 0x20000000000001}
  want: {valid: false, errors: [AG001]}

- name: large-number-with-an-exponent
  rules: [READ-14]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    metadata: {high: 1.0e+30}
  want: {valid: true}

- name: lone-exclamation-mark
  rules: [READ-15]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes:
      a:
        title: T
        description: D
        when: ! true
  want: {valid: false, errors: [AG001]}

- name: anchor-is-no-exclamation-mark
  rules: [READ-15]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    description: &words Mind this!
    labels: ["! quoted"]
  want: {valid: true}

- name: nesting-at-the-limit
  rules: [READ-16]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-deep: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
  want: {valid: true}

- name: nesting-past-the-limit
  rules: [READ-16]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-deep: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
  want: {valid: false, errors: [AG001]}

- name: nesting-past-the-limit-through-an-alias
  rules: [READ-16]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-half: &half [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: 1}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]
    x-deep: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[*half]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
  want: {valid: false, errors: [AG001]}

- name: nesting-at-the-limit-through-an-alias
  rules: [READ-16]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-half: &half [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: [{k: 1}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]
    x-deep: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[*half]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
  want: {valid: true}

- name: aliases-expand-past-the-limit
  rules: [READ-16]
  note: The last list holds over two million values.
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-1: &a [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    x-2: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
    x-3: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b]
    x-4: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c]
    x-5: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d]
    x-6: &f [*e, *e, *e, *e, *e, *e, *e, *e, *e, *e]
    x-7: [*f, *f]
  want: {valid: false, errors: [AG001]}
