- name: modes combine the required criteria only
  graph:
    nodes:
      all: {success: {criteria: &mixed [{expr: "false"}, {expr: "true"}, {expr: "true", severity: advisory}]}}
      any: {success: {mode: any, criteria: *mixed}}
      one: {success: {mode: n_of, count: 1, criteria: *mixed}}
      two: {success: {mode: n_of, count: 2, criteria: *mixed}}
      advice: {success: {mode: any, criteria: [{expr: "false", severity: advisory}]}}
  want:
    states: {all: failed, any: succeeded, one: succeeded, two: failed, advice: succeeded}
    nodes: {all: {passed: [false, true, true], attempts: [{status: criteria_failed, success: {mode: all, passed: false}}]}, advice: {passed: [false]}}

- name: cheapest_first keeps the verdict, and spares the judge once it is settled
  graph:
    nodes:
      a: {success: {evaluation_order: cheapest_first, criteria: &dear [{rubric: Good}, {expr: "false"}]}}
      b: {success: {evaluation_order: cheapest_first, mode: any, criteria: *dear}}
  script: {judges: {a/c1: [1], b/c1: [1]}}
  want: {states: {a: failed, b: succeeded}, calls: [a, b, b/c1]}

- name: criteria wait for the required outputs
  graph: {nodes: {a: {outputs: {n: integer}, success: {criteria: [{run: touch ran}]}}}}
  want: {nodes: {a: {tries: [output_missing]}}, files: {ran: null}}

- name: command
  files: {sub dir/here: x}
  graph:
    nodes:
      a:
        requirements: {permissions: ["shell:exec:make *"]}
        success:
          criteria:
            - {run: "echo said; echo moaned >&2; exit 1"}
            - {run: exit 3, expect_exit_code: 3}
            - {run: "true", expect_exit_code: 3}
            - {run: echo 12 passed, expect_stdout_matches: '\d+ passed'}
            - {run: echo passed >&2, expect_stdout_matches: passed}
            - {run: test -f here, cwd: sub dir}
            - {run: "true", cwd: nowhere}
  want: {nodes: {a: {passed: [false, true, false, true, false, true, false], attempts: ~said.*moaned}}}

- name: long evidence is cut, but matched whole
  graph: {nodes: {a: {success: {criteria: [{run: "seq 20000; echo needle; seq 20000", expect_stdout_matches: needle}]}}}}
  want: {nodes: {a: {attempts: [{success: {results: [{passed: true, evidence_truncated: true}]}}]}}}

- name: record_evidence false keeps evidence out of the record
  hidden: [private]
  graph: {nodes: {a: {success: {criteria: [{run: cat notes; false, record_evidence: false}]}, failure: {retry: {max_attempts: 2}}}}}
  files: {notes: private}
  want: {nodes: {a: {passed: [false]}}}

- name: a criterion that runs out of time is class timeout
  real_clock: true
  graph: {nodes: {a: {success: {criteria: [{run: sleep 60, timeout_seconds: 0.05}]}}}}
  want: {nodes: {a: {tries: [timeout]}}}

- name: an advisory criterion that runs out of time changes nothing
  real_clock: true
  graph: {nodes: {a: {success: {criteria: [{run: sleep 60, timeout_seconds: 0.05, severity: advisory}]}}}}
  want: {status: succeeded, nodes: {a: {passed: [false]}}}

- name: file_exists
  files: {docs/deep/a.md: four, docs/empty.md: ""}
  graph:
    nodes:
      a: {success: {criteria: [{path: docs/empty.md}, {path: docs/empty.md, min_bytes: 1}, {path: "**/*.md", min_bytes: 4}, {path: "**/*.md", min_bytes: 5}, {path: "*.md"}, {path: ./docs/deep/a.md}]}}
  want: {nodes: {a: {passed: [true, false, true, false, false, true]}}}

- name: artifact_present takes 0 and false, and nothing empty
  graph:
    nodes:
      a:
        outputs: {zero: any, untrue: any, text: any, list: any, object: any, absent: {required: false}}
        success: {criteria: [{output: zero}, {output: untrue}, {output: text}, {output: list}, {output: object}, {output: absent}]}
  script: {agents: {a: [{outputs: {zero: 0, untrue: false, text: "", list: [], object: {}}}]}}
  want: {nodes: {a: {passed: [true, true, false, false, false, false]}}}

- name: regex
  graph:
    nodes:
      a:
        outputs: {t: text, o: object}
        success:
          criteria:
            - {output: t, pattern: two}
            - {output: t, pattern: two, flags: i}
            - {output: t, pattern: ^Two}
            - {output: t, pattern: ^Two, flags: m}
            - {output: t, pattern: One.Two, flags: s}
            - {output: t, pattern: "O n e # spaced", flags: x}
            - {output: t, pattern: One, negate: true}
            - {target: upper(self.outputs.t), pattern: TWO}
            - {output: o, pattern: '"k":1'}
  script: {agents: {a: [{outputs: {t: "One\nTwo", o: {k: 1}}}]}}
  want: {nodes: {a: {passed: [false, true, false, true, true, true, false, true, true]}}}

- name: json_schema, inline and by a ref that resolves against its document
  files:
    lib/shape.json: '{"required": ["name"]}'
    lib/child.yaml: {nodes: {a: {outputs: {o: object}, success: {criteria: [{output: o, schema: {$ref: "#/$defs/k", $defs: {k: {required: [k]}}}}, {output: o, schema_ref: shape.json}]}}}}
  graph: {nodes: {s: {subgraph: {ref: {uri: lib/child.yaml}}}}}
  script: {agents: {a: [{outputs: {o: {k: 1}}}]}}
  want: {nodes: {s.a: {attempts: [{success: {results: [{passed: true}, {passed: false, evidence: ~name}]}}]}}}

- name: a schema_ref that is missing is refused
  graph: {nodes: {a: {outputs: {o: object}, success: {criteria: [{output: o, schema_ref: gone.json}]}}}}
  want: {refused: {why: ~gone.json}, calls: []}

- name: llm_judge holds the median to its threshold
  graph:
    nodes:
      a: {success: {criteria: [{rubric: Good}, {rubric: Good}, {rubric: Good, samples: 3}, {rubric: Good, samples: 4, threshold: 0.6}, {rubric: Good, threshold: 0}, {rubric: Good}]}}
  script: {judges: {a/c1: [0.8], a/c2: [0.79], a/c3: [0.9, 0.1, 0.85], a/c4: [1, 0.25, 0, 0.75], a/c5: [0]}}
  want:
    nodes: {a: {attempts: [{success: {results: [{passed: true}, {passed: false}, {passed: true, score: 0.85}, {passed: false, score: 0.5}, {passed: true}, {passed: false}]}}]}}

- name: a judge sees its rubric and inputs, at its own tier
  graph:
    context: {tone: warm}
    nodes: {a: {outputs: {t: text}, success: {criteria: [{rubric: "Is it ${{ context.tone }}", inputs: [self.outputs.t], judge_intelligence: {tier: advanced}}]}, failure: {retry: {max_attempts: 2}}}}
  script: {agents: {a: [{outputs: {t: first draft}}, {outputs: {t: second draft}}]}, judges: {a/c1: [0.1, 0.9]}}
  want:
    status: succeeded
    prompts: {a/c1: [~Is it warm.*first draft, ~second draft]}
    nodes: {a: {attempts: [{attempt: 1}, {success: {results: [{evidence: ~scripted, x-agsrun-judge: {effective_tier: advanced}}]}}]}}

- name: a score outside 0 to 1 does not pass
  graph: {nodes: {a: {success: {criteria: [{rubric: Good}]}}}}
  script: {judges: {a/c1: [7]}}
  want: {status: failed}

- name: human, whose note is the evidence
  graph: {nodes: {a: {success: {criteria: [{prompt: "Is try ${{ self.attempt }} good", roles: [editor]}]}, failure: {retry: {max_attempts: 2}}}}}
  script: {humans: {a: [{outcome: rejected, note: Too stiff}]}}
  want: {questions: [{stage: criterion, prompt: Is try 2 good, roles: [editor]}], prompts: {a: ["!~Too stiff", ~Too stiff]}}
  then: [{answers: [{path: a}], want: {status: succeeded, calls: [], nodes: {a: {people: [criterion rejected, criterion approved]}}}}]

- name: external
  graph: {nodes: {a: {outputs: {v: string}, success: {criteria: [{check: equals, params: {output: v, value: x}}, {check: equals, params: {output: v, value: z}}, {check: equals}]}}}}
  script: {agents: {a: [{outputs: {v: x}}]}}
  want: {nodes: {a: {attempts: [{success: {results: [{passed: true, evidence: saw x}, {passed: false}, {passed: false, error: ~no output is named}]}}]}}}

- name: an unknown checker fails its node before anything is spent
  graph: {nodes: {a: {}, b: {depends_on: [a], success: {criteria: [{check: oracle}]}}}}
  want: {status: failed, calls: [], states: {b: failed}, reason: ~oracle}

- name: text is saved to its path_hint before criteria, and saved over on a retry
  graph:
    nodes: {a: {requirements: {workspace: none}, outputs: {doc: {type: markdown, path_hint: out/doc.md}}, success: {criteria: [{path: out/doc.md, min_bytes: 6}]}, failure: {retry: {max_attempts: 2}}}}
  script: {agents: {a: [{outputs: {doc: short}}, {outputs: {doc: long enough}}]}}
  want: {nodes: {a: {tries: [criteria_failed, succeeded]}}, files: {out/doc.md: long enough}}

- name: a path_hint replaces no other file, takes only text, and never blocks
  options: {protected: [private]}
  files: {mine.md: mine}
  graph:
    nodes:
      a: {outputs: {t: {type: text, path_hint: mine.md}, s: {type: string, path_hint: s.txt}, p: {type: text, path_hint: private/p}, first: {type: text, path_hint: shared.md}}}
      b: {outputs: {t: {type: text, path_hint: shared.md}}}
  script: {agents: {a: [{outputs: {t: theirs, s: s, p: p, first: from a}}], b: [{outputs: {t: from b}}]}}
  want: {status: succeeded, files: {mine.md: mine, s.txt: null, private/p: null, shared.md: from a}}

- name: a path_hint does not replace what the agent wrote there since
  graph:
    nodes:
      a:
        requirements: {tools: [file_write], permissions: ["fs:write:**"], workspace: read_write}
        outputs: {t: {type: text, path_hint: doc.md}}
        success: {criteria: [{expr: self.attempt == 2}]}
        failure: {retry: {max_attempts: 2}}
  script: {agents: {a: [{outputs: {t: draft}}, {files: {doc.md: the whole text}, outputs: {t: see the file}}]}}
  want: {status: succeeded, files: {doc.md: the whole text}}

- name: criteria see the text that a person edited
  graph:
    nodes: {a: {outputs: {t: {type: text, path_hint: doc.md}}, human: [{at: after_outputs, mode: review}], success: {criteria: [{run: grep edited doc.md}]}}}
  script: {agents: {a: [{outputs: {t: draft}}]}, humans: {a: [{outcome: edited, values: {t: edited}}]}}
  want: {status: succeeded, files: {doc.md: edited}}

- name: a loop's own path_hint is saved
  graph: {nodes: {l: {outputs: {t: {type: text, path_hint: t.md}}, loop: {mode: repeat, max_iterations: 1, collect: {t: "'text'"}, body: {nodes: {w: {}}}}, success: {criteria: [{path: t.md}]}}}}
  want: {status: succeeded}

- name: a body's path_hint is saved over in the next iteration
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {w: {outputs: {t: {type: text, path_hint: t.md}}}}}}}}}
  script: {agents: {"l[0].w": [{outputs: {t: first}}], "l[1].w": [{outputs: {t: second}}]}}
  want: {files: {t.md: second}}

- name: a path_hint outside the workspace is not written
  graph: {nodes: {a: {outputs: {t: {type: text, path_hint: ../stray.md}}, success: {criteria: [{run: test ! -e ../stray.md}]}}}}
  script: {agents: {a: [{outputs: {t: text}}]}}
  want: {status: succeeded}
