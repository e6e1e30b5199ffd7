- name: text-is-saved-before-criteria-run
  rules: [DATA-23]
  graph:
    nodes:
      a:
        requirements: {workspace: none}
        outputs: {doc: {type: markdown, path_hint: out/doc.md}, note: {type: text, path_hint: ./note.txt}}
        success: {criteria: [{path: out/doc.md}]}
  script: {agents: {a: [{outputs: {doc: "# Geese", note: Seven.}}]}}
  want: {status: succeeded, files: {out/doc.md: "# Geese", note.txt: Seven.}}

- name: other-types-are-not-saved
  rules: [DATA-23]
  graph: {nodes: {a: {outputs: {word: {type: string, path_hint: word.txt}, doc: {type: file, path_hint: doc.md}}}}}
  script: {agents: {a: [{outputs: {word: pear, doc: doc.md}}]}}
  want: {status: succeeded, files: {word.txt: null, doc.md: null}}

- name: hint-of-a-folder-names-no-file
  rules: [DATA-23]
  graph: {nodes: {a: {outputs: {doc: {type: text, path_hint: out/}}}}}
  script: &draft {agents: {a: [{outputs: {doc: draft}}]}}
  want: {status: succeeded, files: {out: null}}

- name: edited-text-is-what-is-saved
  rules: [DATA-23]
  graph:
    nodes:
      a:
        outputs: &doc {doc: {type: text, path_hint: doc.md}}
        human: [{at: after_outputs, mode: review}]
        success: {criteria: [{run: grep edited doc.md}]}
  script: {agents: {a: [{outputs: {doc: draft}}]}, humans: {a: [{outcome: edited, values: {doc: edited}}]}}
  want: {status: succeeded, files: {doc.md: edited}}

- name: output-of-a-loop-is-saved
  rules: [DATA-23]
  level: 3
  graph:
    nodes:
      a:
        outputs: *doc
        loop: {mode: repeat, max_iterations: 1, collect: {doc: "'collected'"}, body: {nodes: {work: {}}}}
        success: {criteria: [{path: doc.md}]}
  want: {status: succeeded, files: {doc.md: collected}}

- name: retry-saves-over-its-own-file
  rules: [DATA-24]
  graph:
    nodes:
      a:
        outputs: *doc
        success: {criteria: [{path: doc.md, min_bytes: 6}]}
        failure: {retry: {max_attempts: 2, backoff: none}}
  script: {agents: {a: [{outputs: {doc: short}}, {outputs: {doc: long enough}}]}}
  want: {status: succeeded, calls: [a, a], files: {doc.md: long enough}}

- name: next-iteration-saves-over-its-own-file
  rules: [DATA-24]
  level: 3
  graph: {nodes: {a: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {work: {outputs: *doc}}}}}}}
  script: {agents: {"a[0].work": [{outputs: {doc: the first}}], "a[1].work": [{outputs: {doc: second}}]}}
  want: {files: {doc.md: second}}

- name: file-that-was-there-is-kept
  rules: [DATA-24]
  graph: {nodes: {a: {outputs: *doc}}}
  files: {doc.md: mine}
  script: *draft
  want: {status: succeeded, files: {doc.md: mine}}

- name: file-of-another-node-is-kept
  rules: [DATA-24]
  graph: {nodes: {a: {outputs: *doc}, b: {depends_on: [a], outputs: *doc}}}
  script: {agents: {a: [{outputs: {doc: from a}}], b: [{outputs: {doc: from b}}]}}
  want: {status: succeeded, files: {doc.md: from a}}

- name: file-that-the-agent-wrote-since-is-kept
  rules: [DATA-24]
  graph:
    nodes:
      a:
        requirements: {tools: [file_write], permissions: ["fs:write:**"], workspace: read_write}
        outputs: *doc
        success: {criteria: [{path: doc.md, min_bytes: 6}]}
        failure: {retry: {max_attempts: 2, backoff: none}}
  script: {agents: {a: [{outputs: {doc: draft}}, {files: {doc.md: the whole text}, outputs: {doc: see the file}}]}}
  want: {status: succeeded, files: {doc.md: the whole text}}

- name: file-that-cannot-be-saved-fails-nothing
  rules: [DATA-24]
  graph: {nodes: {a: {outputs: {doc: {type: text, path_hint: taken/doc.md}, note: {type: text, path_hint: note.txt}}}}}
  files: {taken: a file and no folder}
  script: {agents: {a: [{outputs: {doc: draft, note: saved}}]}}
  want: {status: succeeded, files: {taken: a file and no folder, note.txt: saved}}

- name: nothing-is-saved-outside-the-workspace
  rules: [DATA-24]
  graph: {nodes: {a: {outputs: {doc: {type: text, path_hint: ../stray.md}}, success: {criteria: [{run: test ! -e ../stray.md}]}}}}
  script: *draft
  want: {status: succeeded}
