- name: score-at-the-default-threshold-passes
  rules: [JUDGE-1]
  graph: &judged {nodes: {a: {success: {criteria: [{rubric: "Is it good?"}]}}}}
  script: {judges: {a/c1: [0.8, 0]}}
  want: {states: {a: succeeded}, judges: {a/c1: {$len: 1}}}

- name: score-below-the-default-threshold-fails
  rules: [JUDGE-1]
  graph: *judged
  script: {judges: {a/c1: [0.79]}}
  want: {states: {a: failed}, judges: {a/c1: {$len: 1}}}

- name: lower-threshold-passes-a-lower-score
  rules: [JUDGE-1]
  graph: {nodes: {a: {success: {criteria: [{rubric: "Is it good?", threshold: 0.5}]}}}}
  script: {judges: {a/c1: [0.5]}}
  want: {states: {a: succeeded}}

- name: threshold-of-one-fails-a-near-miss
  rules: [JUDGE-1]
  graph: {nodes: {a: {success: {criteria: [{rubric: "Is it good?", threshold: 1}]}}}}
  script: {judges: {a/c1: [0.99]}}
  want: {states: {a: failed}}

- name: threshold-of-zero-is-not-the-default
  rules: [JUDGE-1]
  graph: {nodes: {a: {success: {criteria: [{rubric: "Is it good?", threshold: 0}]}}}}
  script: {judges: {a/c1: [0]}}
  want: {states: {a: succeeded}}

- name: median-passes-where-the-mean-would-not
  rules: [JUDGE-2]
  graph: &three {nodes: {a: {success: {criteria: [{rubric: "Is it good?", samples: 3}]}}}}
  script: &spread {judges: {a/c1: [0.9, 0.1, 0.85]}}
  want: {states: {a: succeeded}, judges: {a/c1: {$len: 3}}}

- name: median-fails-where-the-mean-would-pass
  rules: [JUDGE-2]
  graph: *three
  script: {judges: {a/c1: [0.75, 1, 0.7]}}
  want: {states: {a: failed}}

- name: each-criterion-has-its-own-samples
  rules: [JUDGE-2]
  graph: {nodes: {a: {success: {criteria: [{rubric: "Is it true?", samples: 3}, {rubric: "Is it kind?"}]}}}}
  script: {judges: {a/c1: [1], a/c2: [0]}}
  want: {states: {a: failed}, judges: {a/c1: {$len: 3}, a/c2: {$len: 1}}}

- name: judge-sees-the-rendered-rubric-and-its-inputs
  rules: [JUDGE-3]
  graph:
    context: {tone: warm, guide: Use short words.}
    nodes:
      a:
        outputs: {draft: text}
        success: {criteria: [{rubric: "Is it ${{ context.tone }}?", inputs: [self.outputs.draft, context.guide]}]}
  script: {agents: {a: [{outputs: {draft: Dear geese.}}]}, judges: {a/c1: [1]}}
  want: {judges: {a/c1: [{prompt: {$has: ["Is it warm?", Dear geese., Use short words.]}}]}}

- name: retry-is-judged-on-its-own-work
  rules: [JUDGE-1, JUDGE-3]
  graph:
    nodes:
      a:
        outputs: {draft: text}
        success: {criteria: [{rubric: "Is it good?", inputs: [self.outputs.draft]}]}
        failure: {retry: {max_attempts: 2, backoff: none}}
  script: {agents: {a: [{outputs: {draft: first draft}}, {outputs: {draft: second draft}}]}, judges: {a/c1: [0.1, 0.9]}}
  want: {status: succeeded, judges: {a/c1: [{prompt: {$has: [first draft]}}, {prompt: {$has: [second draft]}}]}}

- name: judge-is-routed-by-its-own-tier
  rules: [JUDGE-4]
  graph: &advanced {nodes: {a: {intelligence: {tier: minimal}, success: {criteria: [{rubric: "Is it good?", judge_intelligence: {tier: advanced}}]}}}}
  script: &approving {judges: {a/c1: [1]}}
  want: {judges: {a/c1: [{tier: {$any_of: [advanced, frontier]}}]}}

- name: judge-is-not-routed-below-its-tier
  rules: [JUDGE-4]
  graph: *advanced
  script: {tiers: [minimal, standard], judges: {a/c1: [1]}}
  want: {status: {$not: succeeded}, judges: {}}

- name: even-count-passes-by-the-mean-of-the-middle-two
  rules: [JUDGE-9]
  graph: {nodes: {a: {success: {criteria: [{rubric: "Is it good?", samples: 4, threshold: 0.5}]}}}}
  script: &four {judges: {a/c1: [1, 0.25, 0, 0.75]}}
  want: {states: {a: succeeded}}

- name: even-count-fails-by-the-mean-of-the-middle-two
  rules: [JUDGE-9]
  graph: {nodes: {a: {success: {criteria: [{rubric: "Is it good?", samples: 4, threshold: 0.51}]}}}}
  script: *four
  want: {states: {a: failed}}

- name: rounding-does-not-fail-a-median
  rules: [JUDGE-9]
  note: In binary floating point, the mean of these two is just below 0.65.
  graph: {nodes: {a: {success: {criteria: [{rubric: "Is it good?", samples: 2, threshold: 0.65}]}}}}
  script: {judges: {a/c1: [0.6, 0.7]}}
  want: {states: {a: succeeded}}

- name: judge-is-standard-by-default
  rules: [JUDGE-10]
  graph: {nodes: {a: {intelligence: {tier: advanced}, success: {criteria: [{rubric: "Is it good?"}]}}}}
  script: *approving
  want: {judges: {a/c1: [{tier: standard}]}}

- name: judge-with-no-inputs-sees-every-output
  rules: [JUDGE-11]
  graph:
    nodes:
      a:
        outputs: &letter {draft: text, note: text}
        success: {criteria: [{rubric: "Is it good?", description: The letter is polite.}]}
  script: &noted {agents: {a: [{outputs: {draft: Dear geese., note: Written in haste.}}]}, judges: {a/c1: [1]}}
  want: {judges: {a/c1: [{prompt: {$has: [The letter is polite., Dear geese., Written in haste.]}}]}}

- name: judge-with-inputs-sees-no-other-output
  rules: [JUDGE-11]
  graph: {nodes: {a: {outputs: *letter, success: {criteria: [{rubric: "Is it good?", inputs: [self.outputs.draft]}]}}}}
  script: *noted
  want: {judges: {a/c1: [{prompt: {$has: [Dear geese.], $lacks: [Written in haste.]}}]}}

- name: judge-sees-the-content-of-file-outputs
  rules: [JUDGE-11]
  graph: {nodes: {a: {outputs: {main: file, rest: file_set, name: string}, success: {criteria: [{rubric: "Is it good?"}]}}}}
  files: {one.md: First page., two.md: Second page., three.md: Third page.}
  script: {agents: {a: [{outputs: {main: one.md, rest: [two.md], name: three.md}}]}, judges: {a/c1: [1]}}
  want: {judges: {a/c1: [{prompt: {$has: [First page., Second page.], $lacks: [Third page.]}}]}}

- name: judge-of-the-graph-sees-the-graph-outputs
  rules: [JUDGE-11]
  graph:
    nodes: {a: {outputs: {draft: file}}}
    outputs: {report: {type: file, from: nodes.a.outputs.draft}}
    success: {criteria: [{rubric: "Is it good?"}]}
  files: {one.md: First page.}
  script: {agents: {a: [{outputs: {draft: one.md}}]}, judges: {"@graph/c1": [1]}}
  want: {status: succeeded, judges: {"@graph/c1": [{prompt: {$has: [First page.]}}]}}

- name: score-above-one-fails
  rules: [JUDGE-12]
  graph: *judged
  script: {judges: {a/c1: [1.01]}}
  want: &erred {entries: {a: {status: failed, attempts: [{success: {results: [{passed: false, error: {$match: .}}]}}]}}}

- name: score-below-zero-fails-whatever-the-other-samples
  rules: [JUDGE-12]
  graph: *three
  script: {judges: {a/c1: [1, -0.01, 1]}}
  want: *erred

- name: judge-that-gives-no-score-fails
  rules: [JUDGE-12]
  graph: {nodes: {a: {success: {criteria: [{rubric: "Is it good?", threshold: 0}]}}}}
  want: *erred

- name: result-holds-the-median-each-score-and-the-routing
  rules: [JUDGE-13]
  graph: {nodes: {a: {success: {criteria: [{rubric: "Is it good?", samples: 3, judge_intelligence: {tier: advanced}}]}}}}
  script: *spread
  want:
    entries: {a: {attempts: [{success: {results: [{score: 0.85, evidence: {$has: ["0.9", "0.1"]}, x-agsrun-judge: {effective_tier: advanced}}]}}]}}

- name: person-who-confirms-passes-it
  rules: [JUDGE-6]
  graph: &asked {nodes: {a: {success: {criteria: [{prompt: "Is the count right?"}]}}, b: {depends_on: [a]}}}
  script: {humans: {a: [{outcome: approved}]}}
  want: {status: succeeded, questions: {a: [{$has: ["Is the count right?"]}]}, trace: {$in_order: [return a, question a, call b]}}

- name: person-who-rejects-fails-it
  rules: [JUDGE-6]
  graph: *asked
  script: {humans: {a: [{outcome: rejected}]}}
  want: {states: {a: failed}, questions: {a: {$len: 1}}, calls: [a]}

- name: no-answer-is-no-pass
  rules: [JUDGE-6]
  note: A harness that cannot wait fails the node instead.
  graph: *asked
  want: {states: {a: {$any_of: [awaiting_human, failed]}}, calls: [a]}

- name: prompt-for-a-person-is-a-template
  rules: [JUDGE-6, TMPL-1]
  graph: {nodes: {a: {outputs: {count: integer}, success: {criteria: [{prompt: "Are there ${{ self.outputs.count }} geese?"}]}}}}
  script: {agents: {a: [{outputs: {count: 7}}]}, humans: {a: [{outcome: approved}]}}
  want: {questions: {a: [{$has: ["Are there 7 geese?"]}]}}

- name: note-reaches-the-retry-which-asks-anew
  rules: [JUDGE-14]
  graph: {nodes: {a: {success: {criteria: [{prompt: "Is try ${{ self.attempt }} good?"}]}, failure: {retry: {max_attempts: 2, backoff: none}}}}}
  script: {humans: {a: [{outcome: rejected, note: Too stiff.}, {outcome: approved}]}}
  want:
    status: succeeded
    agents: {a: [{prompt: {$lacks: [Too stiff.]}}, {prompt: {$has: [Too stiff.]}}]}
    questions: {a: [{$has: ["Is try 1 good?"]}, {$has: ["Is try 2 good?"]}]}

- name: checker-that-passes
  rules: [JUDGE-8]
  graph: {nodes: {a: {success: {criteria: [{check: verdict, params: {pass: true}}]}}}}
  want: {states: {a: succeeded}}

- name: checker-that-fails
  rules: [JUDGE-8]
  graph: {nodes: {a: {success: {criteria: [{check: verdict, params: {pass: false}}]}}}}
  want: {calls: [a], states: {a: failed}}

- name: unknown-checker-is-no-pass
  rules: [JUDGE-8]
  graph: &unknown {nodes: {a: {}, b: {depends_on: [a], success: {criteria: [{check: nonesuch, params: {pass: true}}]}}}}
  want: {status: {$any_of: [refused, failed, partial]}, states: {b: {$not: succeeded}}}

- name: unknown-checker-fails-before-anything-is-spent
  rules: [JUDGE-15]
  graph: *unknown
  want: {status: failed, calls: [], states: {b: failed}}
