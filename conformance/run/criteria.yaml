# How a success block reaches its verdict. The file `here` exists, and `gone` does not.
- name: node-with-no-criteria-succeeds
  rules: [CRIT-1]
  graph: {nodes: {a: {outputs: {count: integer}}}}
  script: {agents: {a: [{outputs: {count: 1}}]}}
  want: {states: {a: succeeded}}

- name: node-with-no-criteria-must-still-end-normally
  rules: [CRIT-1]
  graph: {nodes: {a: {}}}
  script: &broken {agents: {a: [{fail: model_error}]}}
  want: {states: {a: failed}}

- name: criteria-see-what-the-agent-wrote
  rules: [CRIT-2]
  graph:
    nodes:
      a:
        requirements: {tools: [file_write], permissions: ["fs:write:*", "fs:read:*"], workspace: read_write}
        success: {criteria: [{path: made.txt}]}
  script: {agents: {a: [{files: {made.txt: text}}]}}
  want: {states: {a: succeeded}}

- name: criteria-wait-for-the-required-outputs
  rules: [CRIT-2]
  graph: {nodes: {a: {outputs: {count: integer}, success: {criteria: [{prompt: "Is it right?"}]}}}}
  script: {humans: {a: [{outcome: approved}]}}
  want: {states: {a: failed}, questions: {}}

- name: criteria-do-not-rescue-an-agent-that-failed
  rules: [CRIT-2]
  graph: {nodes: {a: {success: {criteria: [{path: here}]}}}}
  files: &here {here: text}
  script: *broken
  want: {states: {a: failed}}

- name: block-that-fails-is-criteria-failed
  rules: [CRIT-2]
  graph: {nodes: {a: {success: {criteria: [{path: gone}]}, failure: {retry: {max_attempts: 2, backoff: none, retry_on: [criteria_failed]}}}}}
  want: {calls: [a, a], states: {a: failed}}

- name: all-passes-when-each-does
  rules: [CRIT-3]
  graph: {nodes: {a: {success: {mode: all, criteria: [{path: here}, {path: here}]}}}}
  files: *here
  want: {states: {a: succeeded}}

- name: all-is-the-default-and-fails-by-one
  rules: [CRIT-3]
  graph: {nodes: {a: {success: {criteria: [{path: here}, {path: gone}, {path: here}]}}}}
  files: *here
  want: {states: {a: failed}}

- name: any-passes-by-one
  rules: [CRIT-3]
  graph: &any {nodes: {a: {success: {mode: any, criteria: [{path: gone}, {path: here}, {path: gone}]}}}}
  files: *here
  want: {states: {a: succeeded}}

- name: any-fails-when-none-passes
  rules: [CRIT-3]
  graph: *any
  want: {states: {a: failed}}

- name: n-of-passes-at-its-count
  rules: [CRIT-3]
  graph: &two {nodes: {a: {success: {mode: n_of, count: 2, criteria: [{path: one}, {path: two}, {path: three}]}}}}
  files: {one: text, three: text}
  want: {states: {a: succeeded}}

- name: n-of-passes-above-its-count
  rules: [CRIT-3]
  graph: *two
  files: {one: text, two: text, three: text}
  want: {states: {a: succeeded}}

- name: n-of-fails-below-its-count
  rules: [CRIT-3]
  graph: *two
  files: {two: text}
  want: {states: {a: failed}}

- name: advisory-failure-changes-nothing
  rules: [CRIT-4]
  graph: &advised {nodes: {a: {success: {criteria: [{path: gone, severity: advisory}, {path: here}]}}}}
  files: *here
  want: {status: succeeded}

- name: advisory-pass-does-not-satisfy-any
  rules: [CRIT-3, CRIT-4]
  graph: {nodes: {a: {success: {mode: any, criteria: [{path: here, severity: advisory}, {path: gone}]}}}}
  files: *here
  want: {states: {a: failed}}

- name: advisory-pass-does-not-count-towards-n-of
  rules: [CRIT-3, CRIT-4]
  graph: {nodes: {a: {success: {mode: n_of, count: 2, criteria: [{path: here, severity: advisory}, {path: here}, {path: gone}]}}}}
  files: *here
  want: {states: {a: failed}}

- name: advisory-criterion-is-evaluated
  rules: [CRIT-4]
  graph: {nodes: {a: {success: {criteria: [{prompt: "Is it neat?", severity: advisory}, {path: here}]}}}}
  files: *here
  script: {humans: {a: [{outcome: rejected}]}}
  want: {states: {a: succeeded}, questions: {a: [{$has: ["Is it neat?"]}]}}

- name: advisory-result-is-recorded
  rules: [CRIT-4, CRIT-15]
  graph: *advised
  files: *here
  want:
    entries:
      a:
        attempts:
          - success:
              passed: true
              results: {$set: [{id: c1, kind: file_exists, severity: advisory, passed: false}, {id: c2, kind: file_exists, severity: required, passed: true}]}

- name: criteria-go-in-declared-order
  rules: [CRIT-5]
  graph:
    nodes:
      a: {success: {criteria: [{id: z, prompt: "Is it true?"}, {id: m, prompt: "Is it kind?"}, {id: a, prompt: "Is it short?"}]}}
  script: {humans: {a: [{outcome: approved}, {outcome: approved}, {outcome: approved}]}}
  want: {questions: {a: [{$has: ["Is it true?"]}, {$has: ["Is it kind?"]}, {$has: ["Is it short?"]}]}}

- name: declared-order-puts-no-cheap-check-first
  rules: [CRIT-5]
  graph: {nodes: {a: {success: {criteria: &dear [{prompt: "Is it right?"}, {path: gone}]}}}}
  script: &approves {humans: {a: [{outcome: approved}]}}
  want: {states: {a: failed}, questions: {a: {$len: 1}}}

- name: cheapest-first-fails-by-a-cheap-check
  rules: [CRIT-6]
  graph: &cheap {nodes: {a: {success: {evaluation_order: cheapest_first, criteria: *dear}}}}
  script: *approves
  want: {states: {a: failed}}

- name: cheapest-first-still-needs-the-dear-check
  rules: [CRIT-6]
  graph: {nodes: {a: {success: {evaluation_order: cheapest_first, criteria: [{prompt: "Is it right?"}, {path: here}]}}}}
  files: *here
  script: {humans: {a: [{outcome: rejected}]}}
  want: {states: {a: failed}}

- name: cheapest-first-under-any-goes-on-after-a-failure
  rules: [CRIT-6]
  graph: {nodes: {a: {success: {evaluation_order: cheapest_first, mode: any, criteria: *dear}}}}
  script: *approves
  want: {states: {a: succeeded}}

- name: cheapest-first-under-n-of-goes-on-while-the-count-is-in-reach
  rules: [CRIT-6]
  graph: {nodes: {a: {success: {evaluation_order: cheapest_first, mode: n_of, count: 2, criteria: [{path: gone}, {path: here}, {path: here}]}}}}
  files: *here
  want: {states: {a: succeeded}}

- name: cheapest-first-does-not-stop-at-an-advisory-failure
  rules: [CRIT-4, CRIT-6]
  graph: {nodes: {a: {success: {evaluation_order: cheapest_first, criteria: [{path: gone, severity: advisory}, {path: here}]}}}}
  files: *here
  want: {states: {a: succeeded}}

- name: graph-criteria-combine-by-their-mode
  rules: [CRIT-14]
  graph: {nodes: {a: {}}, success: {mode: any, criteria: [{path: gone}, {path: here}]}}
  files: *here
  want: {status: succeeded}

- name: graph-criterion-can-ask-a-person
  rules: [CRIT-14]
  graph: {nodes: {a: {}}, success: {criteria: [{prompt: "Is all well?"}]}}
  script: {humans: {"@graph": [{outcome: rejected}]}}
  want: {status: failed, states: {a: succeeded}}

- name: block-of-advice-alone-passes
  rules: [CRIT-16]
  graph:
    nodes:
      all: {success: {criteria: &advice [{path: gone, severity: advisory}]}}
      any: {success: {mode: any, criteria: *advice}}
      one: {success: {mode: n_of, count: 1, criteria: *advice}}
  want: {states: {all: succeeded, any: succeeded, one: succeeded}}

- name: count-above-the-required-criteria-cannot-be-met
  rules: [CRIT-16]
  graph: {nodes: {a: {success: {mode: n_of, count: 2, criteria: [{path: here}, {path: here, severity: advisory}]}}}}
  files: *here
  want: {states: {a: failed}}

- name: declared-order-goes-on-after-a-failure
  rules: [CRIT-17]
  graph: {nodes: {a: {success: {criteria: [{path: gone}, {prompt: "Is it right?"}]}}}}
  script: *approves
  want: {states: {a: failed}, questions: {a: {$len: 1}}}

- name: declared-order-goes-on-after-any-has-passed
  rules: [CRIT-17]
  graph: {nodes: {a: {success: {mode: any, criteria: [{path: here}, {prompt: "Is it right?"}]}}}}
  files: *here
  script: *approves
  want: {states: {a: succeeded}, questions: {a: {$len: 1}}}

- name: cheapest-first-spares-a-person-after-a-failure
  rules: [CRIT-18]
  graph: *cheap
  want: {states: {a: failed}, questions: {}}

- name: cheapest-first-spares-a-person-after-any-has-passed
  rules: [CRIT-18]
  graph: {nodes: {a: {success: {evaluation_order: cheapest_first, mode: any, criteria: [{prompt: "Is it right?"}, {path: here}]}}}}
  files: *here
  want: {states: {a: succeeded}, questions: {}}

- name: cheapest-first-takes-advice-on-work-that-passed
  rules: [CRIT-18]
  graph: &late {nodes: {a: {success: {evaluation_order: cheapest_first, criteria: [{prompt: "Is it neat?", severity: advisory}, {path: here}]}}}}
  files: *here
  script: *approves
  want: {states: {a: succeeded}, questions: {a: {$len: 1}}}

- name: cheapest-first-takes-no-advice-on-work-that-failed
  rules: [CRIT-18]
  graph: *late
  want: {states: {a: failed}, questions: {}}

- name: cheapest-first-orders-the-kinds
  rules: [CRIT-18]
  level: 3
  graph:
    nodes:
      a:
        success:
          evaluation_order: cheapest_first
          criteria: [{prompt: "Is it right?"}, {rubric: "Is it good?"}, {check: verdict, params: {pass: true}}, {run: "true"}, {path: here}, {expr: "true"}]
  files: *here
  script: {humans: {a: [{outcome: approved}]}, judges: {a/c2: [1]}}
  want:
    entries: {a: {attempts: [{success: {results: [{kind: expression}, {kind: file_exists}, {kind: command}, {kind: external}, {kind: llm_judge}, {kind: human}]}}]}}

- name: graph-criterion-names-a-graph-output
  rules: [CRIT-29]
  graph:
    nodes: {a: {outputs: {draft: text}}}
    outputs: {report: nodes.a.outputs.draft}
    success: {criteria: [{output: report}]}
  script: {agents: {a: [{outputs: {draft: Seven geese.}}]}}
  want: {status: succeeded}

- name: graph-command-needs-no-permission-from-a-node
  rules: [CRIT-29]
  graph: {nodes: {a: {requirements: {workspace: none}}}, success: {criteria: [{run: test -f here}]}}
  files: *here
  want: {status: succeeded}
