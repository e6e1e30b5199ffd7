- name: each-attempt-has-its-own-results
  rules: [CRIT-15]
  graph: {nodes: {a: {success: {criteria: [{id: second, expr: self.attempt == 2}]}, failure: {retry: {max_attempts: 2, backoff: none}}}}}
  want:
    entries:
      a:
        attempts:
          - {status: criteria_failed, success: {passed: false, results: [{id: second, kind: expression, passed: false}]}}
          - {status: succeeded, success: {passed: true, results: [{id: second, kind: expression, passed: true}]}}

- name: results-of-graph-criteria-are-recorded
  rules: [CRIT-15]
  graph: {nodes: {a: {}}, success: {criteria: [{id: report, path: gone}]}}
  want: {record: {graph_success: {passed: false, results: [{id: report, kind: file_exists, severity: required, passed: false}]}}}

- name: evidence-is-recorded
  rules: [CRIT-15]
  graph: {nodes: {a: {requirements: {permissions: ["shell:exec:*"]}, success: {criteria: [{run: "sh -c 'echo 2 failed; exit 1'"}]}}}}
  want: {entries: {a: {attempts: [{success: {results: [{evidence: {$match: .}}]}}]}}}

- name: command-leaves-its-exit-code-and-both-streams
  rules: [CRIT-27]
  graph: {nodes: {a: {success: {criteria: [{run: "echo said; echo moaned >&2; exit 17", expect_exit_code: 23}]}}}}
  want: {entries: {a: {attempts: [{success: {mode: all, results: [{evidence: {$has: ["17", "23", said, moaned]}, evidence_truncated: {$not: true}}]}}]}}}

- name: file-leaves-its-size
  rules: [CRIT-27]
  graph: {nodes: {a: {success: {criteria: [{path: "*.md", min_bytes: 99}, {path: gone.txt}]}}}}
  files: {geese.md: seventeen letters}
  want: {entries: {a: {attempts: [{success: {results: [{evidence: {$has: [geese.md, "17", "99"]}}, {evidence: {$has: [gone.txt]}}]}}]}}}

- name: pattern-leaves-the-text-that-it-matched
  rules: [CRIT-27]
  graph: {nodes: {a: {outputs: {log: text}, success: {criteria: [{output: log, pattern: "E[0-9]+", negate: true}]}}}}
  script: {agents: {a: [{outputs: {log: stopped by E417 at noon}}]}}
  want: {entries: {a: {attempts: [{success: {results: [{evidence: {$has: [E417], $lacks: [noon]}}]}}]}}}

- name: expression-leaves-the-short-values-that-it-read
  rules: [CRIT-27]
  graph:
    nodes:
      a:
        outputs: {score: integer, essay: text}
        success: {criteria: [{expr: "self.outputs.score > 85 && len(self.outputs.essay) > 0"}]}
  script:
    agents:
      a:
        - outputs:
            score: 61
            essay: >-
              The geese came down to the millpond in the first week of the autumn, and stayed until the water froze. They were counted
              each morning from the bridge, and each evening from the lane, and no two of those counts ever agreed.
  want: {entries: {a: {attempts: [{success: {results: [{evidence: {$match: 'self\.outputs\.score\W+61', $lacks: [millpond]}}]}}]}}}

- name: schema-leaves-the-reason
  rules: [CRIT-27]
  graph: {nodes: {a: {outputs: {found: object}, success: {criteria: [{output: found, schema: {required: [wingspan]}}]}}}}
  script: {agents: {a: [{outputs: {found: {size: 7}}}]}}
  want: {entries: {a: {attempts: [{success: {results: [{evidence: {$has: [wingspan]}}]}}]}}}

- name: long-evidence-loses-its-middle-but-is-matched-whole
  rules: [CRIT-27]
  graph:
    nodes:
      a: {success: {criteria: [{run: "echo opening; printf %020000d 0; echo needle; printf %020000d 0; echo closing", expect_stdout_matches: needle}]}}
  want:
    entries: {a: {attempts: [{success: {results: [{passed: true, evidence_truncated: true, evidence: {$has: [opening, closing], $lacks: [needle]}}]}}]}}

- name: evidence-just-under-the-limit-is-whole
  rules: [CRIT-27]
  graph: {nodes: {a: {success: {criteria: [{run: "printf %08100d 0; echo needle; printf %08100d 0"}]}}}}
  want: {entries: {a: {attempts: [{success: {results: [{evidence_truncated: {$not: true}, evidence: {$has: [needle]}}]}}]}}}

- name: unrecorded-evidence-stays-out-of-the-record
  rules: [CRIT-28]
  level: 3
  graph: &private
    nodes:
      a:
        success: {criteria: [{run: "cat notes; false", record_evidence: false, description: The notes are clean.}]}
        failure: {retry: {max_attempts: 2, backoff: none}}
  files: &notes {notes: a private remark}
  want: {record: {$lacks: [private remark]}, entries: {a: {attempts: {$has: [{success: {results: [{passed: false, evidence: null}]}}]}}}}

- name: unrecorded-evidence-stays-out-of-the-feedback
  rules: [CRIT-28]
  graph: *private
  files: *notes
  want: {agents: {a: [{prompt: {$lacks: [private remark]}}, {prompt: {$has: [The notes are clean.], $lacks: [private remark]}}]}}

- name: value-of-200-bytes-is-shown
  rules: [CRIT-27]
  graph:
    nodes:
      a:
        outputs: {v: text}
        x-agsrun-handler: {command: printf needle%0192d 0, stdout: v}
        success: &reads {criteria: [{expr: len(self.outputs.v) > 0}]}
  want: {entries: {a: {attempts: [{success: {results: [{evidence: {$has: [needle]}}]}}]}}}

- name: value-of-201-bytes-is-not-shown
  rules: [CRIT-27]
  graph: {nodes: {a: {outputs: {v: text}, x-agsrun-handler: {command: printf needle%0193d 0, stdout: v}, success: *reads}}}
  want: {entries: {a: {attempts: [{success: {results: [{passed: true, evidence: {$lacks: [needle]}}]}}]}}}

- name: long-match-keeps-8-kib-at-each-end
  rules: [CRIT-27]
  graph:
    nodes:
      a:
        outputs: {v: text}
        x-agsrun-handler: {command: printf %08000dash%0400dbox%09000delm%0400dfir%08000d 0 0 0 0 0, stdout: v}
        success: &whole {criteria: [{output: v, pattern: .+}]}
  want: {entries: {a: {attempts: [{success: {results: [{evidence_truncated: true, evidence: {$has: [0ash, 0fir], $lacks: [0box, 0elm]}}]}}]}}}

- name: cut-splits-no-character
  rules: [CRIT-27]
  note: Each character has three bytes, so 8 KiB from the end lies inside one.
  graph: {nodes: {a: {outputs: {v: text}, x-agsrun-handler: {command: printf %06000d 0 | sed s/0/€/g, stdout: v}, success: *whole}}}
  want: {entries: {a: {attempts: [{success: {results: [{evidence_truncated: true, evidence: {$lacks: ["\uFFFD"]}}]}}]}}}
