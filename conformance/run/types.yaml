- name: scalars-of-each-type
  rules: [DATA-1]
  graph: {nodes: {a: {outputs: {s: string, t: text, m: markdown, r: reference, half: number, whole: number, i: integer, b: boolean}}}}
  script: {agents: {a: [{outputs: &scalars {s: pear, t: "two\nlines", m: "# Title", r: "urn:example:a", half: 0.5, whole: 2, i: -3, b: true}}]}}
  want: {nodes: {a: {status: succeeded, outputs: *scalars}}}

- name: structures-of-each-type
  rules: [DATA-1]
  graph: {nodes: {a: {outputs: {o: object, l: array, built: artifact}}}}
  script: {agents: {a: [{outputs: &structures {o: {k: [1]}, l: [1, a], built: {id: build-1, size: 3}}}]}}
  want: {nodes: {a: {status: succeeded, outputs: *structures}}}

- name: paths-of-each-type
  rules: [DATA-1]
  graph: {nodes: {a: {outputs: {f: file, set: file_set, d: directory}}}}
  files: {docs/a.md: one, docs/b.md: two}
  script: {agents: {a: [{outputs: &paths {f: docs/a.md, set: [docs/a.md, docs/b.md], d: docs}}]}}
  want: {nodes: {a: {status: succeeded, outputs: *paths}}}

- name: json-and-any-take-every-shape
  rules: [DATA-1]
  graph: {nodes: {a: {outputs: {j1: json, j2: json, x1: any, x2: any}}}}
  script: {agents: {a: [{outputs: &shapes {j1: 1, j2: {k: [1]}, x1: pear, x2: [true]}}]}}
  want: {nodes: {a: {status: succeeded, outputs: *shapes}}}

- name: number-is-no-string
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: string}}}}
  script: {agents: {a: [{outputs: {v: 7}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: array-is-no-text
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: text}}}}
  script: {agents: {a: [{outputs: {v: [a, b]}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: object-is-no-markdown
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: markdown}}}}
  script: {agents: {a: [{outputs: {v: {title: a}}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: digits-are-no-number
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: number}}}}
  script: {agents: {a: [{outputs: {v: "7"}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: boolean-is-no-number
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: number}}}}
  script: {agents: {a: [{outputs: {v: true}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: fraction-is-no-integer
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: integer}}}}
  script: {agents: {a: [{outputs: {v: 1.5}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: boolean-is-no-integer
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: integer}}}}
  script: {agents: {a: [{outputs: {v: true}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: one-is-no-boolean
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: boolean}}}}
  script: {agents: {a: [{outputs: {v: 1}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: word-is-no-boolean
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: boolean}}}}
  script: {agents: {a: [{outputs: {v: "true"}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: array-is-no-object
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: object}}}}
  script: {agents: {a: [{outputs: {v: [1]}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: json-text-is-no-object
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: object}}}}
  script: {agents: {a: [{outputs: {v: '{"a": 1}'}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: object-is-no-array
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: array}}}}
  script: {agents: {a: [{outputs: {v: {a: 1}}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: string-is-no-array
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: array}}}}
  script: {agents: {a: [{outputs: {v: ab}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: array-is-no-file
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: file}}}}
  files: {a.md: text}
  script: {agents: {a: [{outputs: {v: [a.md]}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: one-path-is-no-file-set
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: file_set}}}}
  files: {a.md: text}
  script: {agents: {a: [{outputs: {v: a.md}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: file-set-holds-only-strings
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: file_set}}}}
  files: {a.md: text}
  script: {agents: {a: [{outputs: {v: [a.md, 7]}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: number-is-no-directory
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: directory}}}}
  script: {agents: {a: [{outputs: {v: 7}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: string-is-no-artifact
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: artifact}}}}
  script: {agents: {a: [{outputs: {v: build-1}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: artifact-needs-an-id
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: artifact}}}}
  script: {agents: {a: [{outputs: {v: {name: build}}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: id-of-an-artifact-is-a-string
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: artifact}}}}
  script: {agents: {a: [{outputs: {v: {id: 1}}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: object-is-no-reference
  rules: [DATA-1, DATA-2]
  graph: {nodes: {a: {outputs: {v: reference}}}}
  script: {agents: {a: [{outputs: {v: {uri: "urn:example:a"}}}]}}
  want: {states: {a: failed}, codes: {$has: [RT031]}}

- name: whole-number-with-a-point-is-an-integer
  rules: [DATA-21]
  graph: {nodes: {a: {outputs: {v: integer}}}}
  script: {agents: {a: [{outputs: {v: 2.0}}]}}
  want: {nodes: {a: {status: succeeded, outputs: {v: 2}}}}

- name: file-need-not-exist
  rules: [DATA-20]
  graph: {nodes: {a: {outputs: {v: file}}}}
  script: {agents: {a: [{outputs: {v: not/there.md}}]}}
  want: {status: succeeded}

- name: path-may-climb-within-the-workspace
  rules: [DATA-20]
  graph: {nodes: {a: {outputs: {v: file_set}}}}
  script: {agents: {a: [{outputs: {v: [b/../c, ..d]}}]}}
  want: {status: succeeded}

- name: workspace-itself-is-a-directory
  rules: [DATA-20]
  graph: {nodes: {a: {outputs: {v: directory}}}}
  script: {agents: {a: [{outputs: {v: .}}]}}
  want: {status: succeeded}

- name: file-above-the-workspace
  rules: [DATA-20]
  graph: {nodes: {a: {outputs: {v: file}}}}
  script: {agents: {a: [{outputs: {v: ../x}}]}}
  want: {states: {a: failed}, codes: [RT031]}

- name: directory-above-the-workspace
  rules: [DATA-20]
  graph: {nodes: {a: {outputs: {v: directory}}}}
  script: {agents: {a: [{outputs: {v: ..}}]}}
  want: {states: {a: failed}, codes: [RT031]}

- name: one-file-of-a-set-leaves-the-workspace
  rules: [DATA-20]
  graph: {nodes: {a: {outputs: {v: file_set}}}}
  script: {agents: {a: [{outputs: {v: [ok, b/../../x]}}]}}
  want: {states: {a: failed}, codes: [RT031]}

- name: absolute-path
  rules: [DATA-20]
  graph: {nodes: {a: {outputs: {v: directory}}}}
  script: {agents: {a: [{outputs: {v: /elsewhere}}]}}
  want: {states: {a: failed}, codes: [RT031]}

- name: path-with-a-drive-letter
  rules: [DATA-20]
  graph: {nodes: {a: {outputs: {v: file}}}}
  script: {agents: {a: [{outputs: {v: 'C:\x'}}]}}
  want: {states: {a: failed}, codes: [RT031]}

- name: path-that-leaves-by-backslashes
  rules: [DATA-20]
  graph: {nodes: {a: {outputs: {v: file}}}}
  script: {agents: {a: [{outputs: {v: '..\x'}}]}}
  want: {states: {a: failed}, codes: [RT031]}

- name: empty-path
  rules: [DATA-20]
  graph: {nodes: {a: {outputs: {v: directory}}}}
  script: {agents: {a: [{outputs: {v: ""}}]}}
  want: {states: {a: failed}, codes: [RT031]}

- name: workspace-itself-is-no-file
  rules: [DATA-20]
  graph: {nodes: {a: {outputs: {v: file}}}}
  script: {agents: {a: [{outputs: {v: .}}]}}
  want: {states: {a: failed}, codes: [RT031]}
