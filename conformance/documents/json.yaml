- name: smallest
  rules: [READ-1]
  format: json
  graph:
    nodes: {a: {}}
  want: {valid: true}

- name: tabs-and-windows-line-ends
  rules: [READ-1, READ-3]
  format: json
  graph: "{\"ags_version\": \"1.0\", \"kind\": \"AgenticGraph\", \"id\": \"g\", \"title\": \"T\", \"objective\": \"O\",\r\n \"entrypoints\": [\"a\"], \"nodes\": {\"a\": {\"title\": \"T\", \"description\": \"D\"}},\r\n \t\"labels\"\t:\t[ ] }\r\n"
  want: {valid: true}

- name: later-layers-run-too
  rules: [READ-1, LINK-8]
  format: json
  graph:
    nodes:
      a: {}
      b: {depends_on: [c]}
  want: {valid: false, errors: {$has: [AG114]}}

- name: escapes-in-a-field-name
  rules: [READ-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "descr\u0069ption": "a \"quoted\" \\ \/ word"}
  want: {valid: true}

- name: empty-file
  rules: [READ-2]
  format: json
  graph: ""
  want: {valid: false}

- name: array-at-the-top
  rules: [READ-2]
  format: json
  graph: |
    []
  want: {valid: false}

- name: null-at-the-top
  rules: [READ-2]
  format: json
  graph: |
    null
  want: {valid: false}

- name: cut-short
  rules: [READ-2]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "labels": ["one"
  want: {valid: false}

- name: text-after-the-object
  rules: [READ-2]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "labels": []} {}
  want: {valid: false}

- name: missing-comma
  rules: [READ-2]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "labels": ["one" "two"]}
  want: {valid: false}

- name: trailing-comma
  rules: [READ-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "labels": ["one"],}
  want: {valid: false}

- name: comment
  rules: [READ-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "labels": [] /* none yet */}
  want: {valid: false}

- name: single-quotes
  rules: [READ-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "description": 'D'}
  want: {valid: false}

- name: unquoted-key
  rules: [READ-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     description: "D"}
  want: {valid: false}

- name: leading-zero
  rules: [READ-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "requires_conformance": 01}
  want: {valid: false}

- name: line-break-in-a-string
  rules: [READ-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "description": "one
     two"}
  want: {valid: false}

- name: nan
  rules: [READ-3, READ-8]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "metadata": {"ratio": NaN}}
  want: {valid: false}

- name: number-that-overflows
  rules: [READ-8, READ-9]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "metadata": {"size": 1e999}}
  want: {valid: false, errors: [AG001]}

- name: half-a-surrogate-pair
  rules: [READ-8, READ-9]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "description": "\ud83d alone"}
  want: {valid: false, errors: [AG001]}

- name: second-half-of-a-surrogate-pair
  rules: [READ-8, READ-9]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "description": "alone \ude80"}
  want: {valid: false, errors: [AG001]}

- name: whole-surrogate-pair
  rules: [READ-8]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "description": "\ud83d\ude80"}
  want: {valid: true}

- name: escaped-backslash-before-a-u
  rules: [READ-3, READ-8]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "description": "\\ud83d"}
  want: {valid: true}

- name: syntax-error-has-its-code
  rules: [READ-9]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "labels": ["one"],}
  want: {valid: false, errors: [AG001]}

- name: byte-order-mark
  rules: [READ-12]
  format: json
  graph: "\uFEFF{\"ags_version\": \"1.0\", \"kind\": \"AgenticGraph\", \"id\": \"g\", \"title\": \"T\", \"objective\": \"O\",\n \"entrypoints\": [\"a\"], \"nodes\": {\"a\": {\"title\": \"T\", \"description\": \"D\"}},\n \"labels\": []}\n"
  want: {valid: false, errors: [AG001]}

- name: repeated-key
  rules: [READ-13]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "title": "T"}
  want: {valid: false, errors: [AG005]}

- name: repeated-key-behind-an-escape
  rules: [READ-13]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "metadata": {"a": 1, "\u0061": 2}}
  want: {valid: false, errors: [AG005]}

- name: integer-above-the-exact-range
  rules: [READ-14]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "metadata": {"id": 12345678901234567890}}
  want: {valid: false, errors: [AG001]}

- name: nesting-at-the-limit
  rules: [READ-16]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-deep": [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}
  want: {valid: true}

- name: nesting-past-the-limit
  rules: [READ-16]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-deep": [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}
  want: {valid: false, errors: [AG001]}
