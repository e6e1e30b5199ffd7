- name: file-that-exists
  rules: [CRIT-9]
  graph: {nodes: {a: {success: {criteria: [{path: docs/a.md}]}}}}
  files: {docs/a.md: four}
  want: {states: {a: succeeded}}

- name: file-that-does-not-exist
  rules: [CRIT-9]
  graph: {nodes: {a: {success: {criteria: [{path: docs/b.md}]}}}}
  files: {docs/a.md: four}
  want: {calls: [a], states: {a: failed}}

- name: glob-that-matches
  rules: [CRIT-9]
  graph: {nodes: {a: {success: {criteria: [{path: "docs/*.md"}]}}}}
  files: {docs/a.md: four}
  want: {states: {a: succeeded}}

- name: glob-that-matches-nothing
  rules: [CRIT-9]
  graph: {nodes: {a: {success: {criteria: [{path: "docs/*.txt"}]}}}}
  files: {docs/a.md: four}
  want: {calls: [a], states: {a: failed}}

- name: file-of-just-min-bytes
  rules: [CRIT-9]
  graph: {nodes: {a: {success: {criteria: [{path: docs/a.md, min_bytes: 4}]}}}}
  files: {docs/a.md: four}
  want: {states: {a: succeeded}}

- name: file-one-byte-short
  rules: [CRIT-9]
  graph: {nodes: {a: {success: {criteria: [{path: docs/a.md, min_bytes: 5}]}}}}
  files: {docs/a.md: four}
  want: {calls: [a], states: {a: failed}}

- name: size-is-in-bytes-and-not-characters
  rules: [CRIT-9]
  graph: {nodes: {a: {success: {criteria: [{path: a.md, min_bytes: 5}]}}}}
  files: {a.md: café}
  want: {states: {a: succeeded}}

- name: one-match-of-min-bytes-is-enough
  rules: [CRIT-9]
  graph: {nodes: {a: {success: {criteria: [{path: "*.md", min_bytes: 4}]}}}}
  files: {a.md: x, b.md: four, c.md: x}
  want: {states: {a: succeeded}}

- name: sizes-are-not-added-up
  rules: [CRIT-9]
  graph: {nodes: {a: {success: {criteria: [{path: "*.md", min_bytes: 5}]}}}}
  files: {a.md: four, b.md: four}
  want: {calls: [a], states: {a: failed}}

- name: star-stays-within-a-folder
  rules: [CRIT-24]
  graph: {nodes: {a: {success: {criteria: [{path: "*.md"}]}}}}
  files: {docs/a.md: four}
  want: {calls: [a], states: {a: failed}}

- name: double-star-crosses-any-number-of-folders
  rules: [CRIT-24]
  graph: {nodes: {a: {success: {criteria: [{path: "**/deep.md"}, {path: "**/top.md"}]}}}}
  files: {docs/old/deep.md: text, top.md: text}
  want: {states: {a: succeeded}}

- name: leading-dot-is-the-workspace
  rules: [CRIT-24]
  graph: {nodes: {a: {success: {criteria: [{path: ./docs/a.md}, {path: "./docs/*.md"}]}}}}
  files: {docs/a.md: four}
  want: {states: {a: succeeded}}

- name: folder-is-not-a-file
  rules: [CRIT-24]
  graph: {nodes: {a: {success: {criteria: [{path: docs}]}}}}
  files: {docs/a.md: four}
  want: {calls: [a], states: {a: failed}}

- name: empty-file-will-do
  rules: [CRIT-24]
  graph: {nodes: {a: {success: {criteria: [{path: a.md}]}}}}
  files: {a.md: ""}
  want: {states: {a: succeeded}}
