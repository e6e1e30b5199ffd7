- name: record_evidence false keeps evidence out of the record
  hidden: [private]
  graph: {nodes: {a: {success: {criteria: [{run: cat notes; false, record_evidence: false}]}, failure: {retry: {max_attempts: 2}}}}}
  files: {notes: private}
  want: {nodes: {a: {passed: [false]}}}

- name: a judge sees its rubric and inputs, at its own tier
  graph:
    context: {tone: warm}
    nodes: {a: {outputs: {t: text}, success: {criteria: [{rubric: "Is it ${{ context.tone }}", inputs: [self.outputs.t], judge_intelligence: {tier: advanced}}]}, failure: {retry: {max_attempts: 2}}}}
  script: {agents: {a: [{outputs: {t: first draft}}, {outputs: {t: second draft}}]}, judges: {a/c1: [0.1, 0.9]}}
  want:
    status: succeeded
    prompts: {a/c1: [~Is it warm.*first draft, ~second draft]}
    nodes: {a: {attempts: [{attempt: 1}, {success: {results: [{evidence: ~scripted, x-agsrun-judge: {effective_tier: advanced}}]}}]}}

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

- name: a path_hint replaces no other file, takes only text, and never blocks
  options: {protected: [private]}
  files: {mine.md: mine}
  graph:
    nodes:
      a: {outputs: {t: {type: text, path_hint: mine.md}, s: {type: string, path_hint: s.txt}, p: {type: text, path_hint: private/p}, first: {type: text, path_hint: shared.md}}}
      b: {outputs: {t: {type: text, path_hint: shared.md}}}
  script: {agents: {a: [{outputs: {t: theirs, s: s, p: p, first: from a}}], b: [{outputs: {t: from b}}]}}
  want: {status: succeeded, files: {mine.md: mine, s.txt: null, private/p: null, shared.md: from a}}
