- name: before-start-comes-before-the-model
  rules: [HUMAN-1]
  graph: &before {nodes: {a: {human: [{at: before_start, mode: approve}]}}}
  script: &approve {humans: {a: [{outcome: approved}]}}
  want: {status: succeeded, trace: [question a, call a, return a]}

- name: before-start-reads-the-resolved-inputs
  rules: [HUMAN-1, HUMAN-7]
  graph: {nodes: {a: {inputs: {host: {value: staging-4}}, human: [{at: before_start, mode: approve, prompt: "Deploy to ${{ self.inputs.host }} now"}]}}}
  script: *approve
  want: {questions: {a: [{$has: [Deploy to staging-4 now]}]}}

- name: before-start-is-not-reached-without-inputs
  rules: [HUMAN-1, DATA-10]
  graph: {nodes: {a: {inputs: {host: {}}, human: [{at: before_start, mode: approve}]}}}
  script: *approve
  want: {states: {a: failed}, questions: {}}

- name: rejection-before-start-calls-no-model
  rules: [HUMAN-1, HUMAN-7]
  graph: *before
  script: &reject {humans: {a: [{outcome: rejected}]}}
  want: {calls: [], states: {a: {$not: succeeded}}}

- name: after-outputs-comes-before-the-criteria
  rules: [HUMAN-3, JUDGE-6]
  graph: {nodes: {a: {human: [{at: after_outputs, mode: approve, prompt: checkpoint-prompt}], success: {criteria: [{prompt: criterion-prompt}]}}}}
  script: &approve-twice {humans: {a: [{outcome: approved}, {outcome: approved}]}}
  want: {status: succeeded, trace: [call a, return a, question a, question a], questions: {a: [{$has: [checkpoint-prompt]}, {$has: [criterion-prompt]}]}}

- name: after-outputs-is-not-reached-without-outputs
  rules: [HUMAN-3, DATA-4]
  graph: &after {nodes: {a: {outputs: {n: integer}, human: [{at: after_outputs, mode: approve}]}, next: {depends_on: [a]}}}
  script: *approve
  want: {states: {a: failed}, questions: {}}

- name: rejected-outputs-are-not-handed-on
  rules: [HUMAN-3, HUMAN-7]
  graph: *after
  script: &reject-one {agents: {a: [{outputs: {n: 1}}]}, humans: {a: [{outcome: rejected}]}}
  want: {calls: [a], states: {a: {$not: succeeded}}}

- name: approval-does-not-replace-the-criteria
  rules: [HUMAN-3]
  graph: {nodes: {a: {human: [{at: after_outputs, mode: approve}], success: {criteria: [{path: report.md}]}}}}
  script: *approve
  want: {states: {a: failed}}

- name: review-edits-one-output
  rules: [HUMAN-3, HUMAN-7]
  graph: &review {nodes: {a: {outputs: {n: integer, m: integer}, human: [{at: after_outputs, mode: review}]}}}
  script: &edit {agents: {a: [{outputs: {n: 1, m: 2}}]}, humans: {a: [{outcome: edited, values: {n: 5}}]}}
  want: {nodes: {a: {status: succeeded, outputs: {n: 5, m: 2}}}}

- name: criteria-see-the-edit
  rules: [HUMAN-3, HUMAN-7, CRIT-13]
  graph: {nodes: {a: {outputs: {n: integer, m: integer}, human: [{at: after_outputs, mode: review}], success: {criteria: [{expr: self.outputs.n == 5}]}}}}
  script: *edit
  want: {status: succeeded}

- name: edit-of-the-wrong-type
  rules: [GATE-12]
  graph: *review
  script: {agents: {a: [{outputs: {n: 1, m: 2}}]}, humans: {a: [{outcome: edited, values: {n: five}}]}}
  want: {states: {a: failed}}

- name: approve-mode-takes-no-edit
  rules: [GATE-12]
  graph: *after
  script: {agents: {a: [{outputs: {n: 1}}]}, humans: {a: [{outcome: edited, values: {n: 5}}]}}
  want: {states: {a: failed}}

- name: notify-does-not-wait
  rules: [HUMAN-7]
  graph: {nodes: {a: {human: [{at: before_start, mode: notify, prompt: Starting the import}]}}}
  want: {status: succeeded, notices: {a: [{$has: [Starting the import]}]}}

- name: before-side-effects-lets-an-approved-write-through
  rules: [HUMAN-2]
  graph: &guarded
    nodes:
      a:
        requirements: &writes {tools: [file_write], permissions: ["fs:write:**"], workspace: read_write}
        human: [{at: before_side_effects, mode: approve}]
  script: {agents: {a: &write [{files: {note.txt: done}}]}, humans: {a: [{outcome: approved}]}}
  want: {status: succeeded, files: {note.txt: done}, trace: {$in_order: [call a, question a]}}

- name: before-side-effects-stops-a-rejected-write
  rules: [HUMAN-2, HUMAN-7]
  graph: *guarded
  script: {agents: {a: *write}, humans: {a: [{outcome: rejected}]}}
  want: {files: {note.txt: null}, questions: {a: {$len: {$min: 1}}}}

- name: before-side-effects-holds-an-unanswered-write
  rules: [HUMAN-2, HUMAN-10]
  graph: *guarded
  script: {agents: {a: *write}}
  want: {files: {note.txt: null}, states: {a: {$not: succeeded}}}

- name: before-side-effects-asks-once-for-two-writes
  rules: [HUMAN-2]
  graph: *guarded
  script: {agents: {a: [{files: {one.txt: x, two.txt: y}}]}, humans: {a: [{outcome: approved}]}}
  want: {status: succeeded, files: {one.txt: x, two.txt: y}, questions: {a: {$len: 1}}}

- name: before-side-effects-is-not-reached-without-a-change
  rules: [HUMAN-2]
  graph: *guarded
  want: {status: succeeded, questions: {}}

- name: before-side-effects-lets-a-read-through
  rules: [HUMAN-2]
  files: {notes.txt: hello}
  graph: {nodes: {a: {requirements: {tools: [file_read], permissions: ["fs:read:**"]}, human: [{at: before_side_effects, mode: approve}]}}}
  script: {agents: {a: [{steps: [{tool: file_read, arguments: {path: notes.txt}}]}]}}
  want: {status: succeeded, questions: {}}

- name: before-side-effects-stops-a-command
  rules: [HUMAN-18]
  graph:
    nodes:
      a:
        requirements: {tools: [shell_exec], permissions: ["shell:exec:touch *", "fs:write:**"], workspace: read_write}
        human: [{at: before_side_effects, mode: approve}]
  script: {agents: {a: [{steps: [{tool: shell_exec, arguments: {command: touch made.txt}}]}]}, humans: {a: [{outcome: rejected}]}}
  want: {files: {made.txt: null}, questions: {a: [{$has: [touch made.txt]}]}}

- name: before-side-effects-asks-in-each-attempt
  rules: [HUMAN-18]
  graph: *guarded
  with: {defaults: {failure: {retry: &twice {max_attempts: 2, backoff: none}}}}
  script: {agents: {a: [{files: {one.txt: x}, fail: transient}, {files: {two.txt: y}}]}, humans: {a: [{outcome: approved}, {outcome: rejected}]}}
  want: {files: {one.txt: x, two.txt: null}, questions: {a: [{$has: [one.txt]}, {$has: [two.txt]}]}}

- name: approved-call-is-not-paid-for-again
  rules: [HUMAN-18, RECORD-12]
  graph: *guarded
  script: {agents: {a: [{files: {one.txt: x, two.txt: y}, usage: {cost_usd: 0.5}}]}, humans: {a: [{outcome: approved}]}}
  want: {status: succeeded, record: {usage: {cost_usd: 0.5, tool_calls: 2, node_executions: 1}}}

- name: on-criteria-failure-comes-before-the-retry
  rules: [HUMAN-4]
  graph:
    nodes:
      a: {success: {criteria: [{expr: self.attempt == 2}]}, failure: {retry: *twice}, human: [{at: on_criteria_failure, mode: notify}]}
  want: {status: succeeded, trace: [call a, return a, notice a, call a, return a]}

- name: on-criteria-failure-comes-with-no-retry-left
  rules: [HUMAN-4]
  graph: &unmet {nodes: {a: {success: {criteria: [{expr: "false"}]}, human: [{at: on_criteria_failure, mode: notify}]}}}
  want: {states: {a: failed}, notices: {a: {$len: 1}}}

- name: on-criteria-failure-ignores-other-failures
  rules: [HUMAN-4]
  graph: *unmet
  script: &broken {agents: {a: [{fail: transient}]}}
  want: {states: {a: failed}, notices: {}}

- name: on-failure-comes-once-after-the-retries
  rules: [HUMAN-5]
  graph: &last-word {nodes: {a: {failure: {retry: *twice}, human: [{at: on_failure, mode: notify}]}}}
  script: *broken
  want: {states: {a: failed}, calls: [a, a], notices: {a: {$len: 1}}, trace: {$in_order: [call a, call a, notice a]}}

- name: on-failure-is-not-reached-when-a-retry-succeeds
  rules: [HUMAN-5]
  graph: *last-word
  script: {agents: {a: [{fail: transient}, {}]}}
  want: {status: succeeded, notices: {}}

- name: on-escalation-comes-with-the-escalation
  rules: [HUMAN-6, FAIL-5]
  graph: {nodes: {a: {failure: {escalation: {to: node, node: page}}, human: [{at: on_escalation, mode: notify}]}, page: {}}}
  script: *broken
  want: {calls: [a, page], notices: {a: {$len: 1}}}

- name: on-escalation-needs-an-escalation
  rules: [HUMAN-6]
  graph: {nodes: {a: {human: [{at: on_escalation, mode: notify}]}}}
  script: *broken
  want: {states: {a: failed}, notices: {}}

- name: stages-come-in-their-turn
  rules: [HUMAN-1, HUMAN-2, HUMAN-3, HUMAN-4, HUMAN-5, HUMAN-6]
  graph:
    nodes:
      a:
        requirements: *writes
        success: {criteria: [{expr: "false"}]}
        failure: {escalation: {to: node, node: page}}
        human:
          - {at: on_failure, mode: notify, prompt: stage-6}
          - {at: on_escalation, mode: notify, prompt: stage-5}
          - {at: on_criteria_failure, mode: notify, prompt: stage-4}
          - {at: after_outputs, mode: notify, prompt: stage-3}
          - {at: before_side_effects, mode: notify, prompt: stage-2}
          - {at: before_start, mode: notify, prompt: stage-1}
      page: {}
  script: {agents: {a: *write}}
  want: {notices: {a: [{$has: [stage-1]}, {$has: [stage-2]}, {$has: [stage-3]}, {$has: [stage-4]}, {$has: [stage-5]}, {$has: [stage-6]}]}}

- name: when-true-asks
  rules: [HUMAN-8]
  graph: &risky {nodes: {a: {outputs: {risk: number}, human: [{at: after_outputs, mode: approve, when: nodes.self.outputs.risk > 0.5}]}}}
  script: {agents: {a: [{outputs: {risk: 0.9}}]}, humans: {a: [{outcome: approved}]}}
  want: {status: succeeded, questions: {a: {$len: 1}}}

- name: when-false-does-not-ask
  rules: [HUMAN-8]
  graph: *risky
  script: {agents: {a: [{outputs: {risk: 0.1}}]}}
  want: {status: succeeded, questions: {}}

- name: when-false-does-not-hide-the-next-checkpoint
  rules: [HUMAN-8]
  graph: {nodes: {a: {human: [{at: before_start, mode: approve, when: "false"}, {at: before_start, mode: approve, prompt: second-one}]}}}
  script: *approve
  want: {questions: {a: [{$has: [second-one]}]}}

- name: optional-checkpoint-is-shown
  rules: [HUMAN-9]
  graph: {nodes: {a: {human: [{at: before_start, mode: approve, required: false}]}}}
  script: *approve
  want: {status: succeeded, trace: {$has: [{$any_of: [question a, notice a]}]}}

- name: optional-checkpoint-uses-no-answer
  rules: [HUMAN-17]
  graph: {nodes: {a: {human: [{at: before_start, mode: approve, required: false}, {at: after_outputs, mode: approve}]}}}
  script: *approve
  want: {status: succeeded, trace: [notice a, call a, return a, question a]}

- name: unanswered-checkpoint-is-not-skipped
  rules: [HUMAN-10]
  graph: *before
  want: &held-or-failed
    $any_of:
      - {status: awaiting_human, states: {a: awaiting_human}}
      - {codes: {$has: [RT015]}, states: {a: {$any_of: [failed, blocked]}}}

- name: unanswered-review-of-outputs-is-not-skipped
  rules: [HUMAN-10]
  graph: *after
  script: &one {agents: {a: [{outputs: {n: 1}}]}}
  want: *held-or-failed

- name: nobody-to-ask-suspends-after-other-work
  rules: [HUMAN-21]
  graph: {nodes: {a: {human: [{at: before_start, mode: approve}]}, next: {depends_on: [a]}, other: {}}}
  want: {status: awaiting_human, states: {a: awaiting_human, next: pending, other: succeeded}}

- name: nobody-to-ask-suspends-despite-a-timeout
  rules: [HUMAN-21]
  graph: {nodes: {a: {human: [{at: before_start, mode: approve, timeout_seconds: 1, on_timeout: fail}]}}}
  want: {status: awaiting_human}

- name: no-checkpointing-makes-it-rt015
  rules: [HUMAN-22]
  graph: *before
  with: &unsaved {policy: {checkpointing: none}}
  want: {status: failed, states: {a: failed}, codes: {$has: [RT015]}, warnings: {$lacks: [RT015]}, calls: []}

- name: no-checkpointing-still-takes-an-answer
  rules: [HUMAN-22]
  graph: *before
  with: *unsaved
  script: *approve
  want: {status: succeeded, codes: {$lacks: [RT015]}}

- name: rt015-is-permission-denied
  rules: [HUMAN-10, HUMAN-22, RETRY-14]
  graph: {nodes: {a: {gate: {mode: approve}}}}
  with: *unsaved
  want: {codes: {$has: [RT015]}, entries: {a: {attempts: [{x-agsrun-class: permission_denied}]}}}

- name: child-without-checkpointing-cannot-wait
  rules: [HUMAN-22, CHILD-11]
  files: {child.yaml: {policy: {checkpointing: none}, nodes: {g: {gate: {mode: approve}}}}}
  graph: &caller {nodes: {s: {subgraph: {ref: {uri: ./child.yaml}}}}}
  want: &cannot-wait {status: failed, codes: {$has: [RT015]}}

- name: child-of-a-root-without-checkpointing-cannot-wait
  rules: [HUMAN-22, CHILD-11]
  files: {child.yaml: {nodes: {g: {gate: {mode: approve}}}}}
  graph: *caller
  with: *unsaved
  want: *cannot-wait

- name: timeout-takes-the-policy
  rules: [HUMAN-11]
  graph: *before
  with: &impatient {policy: {default_human_timeout_seconds: 0.3, on_human_timeout: fail}}
  script: &silence {humans: {a: [{outcome: timed_out}]}}
  want: &timed-out {states: {a: failed}, calls: []}

- name: own-on-timeout-overrides-the-policy
  rules: [HUMAN-11]
  graph: {policy: {on_human_timeout: hold}, nodes: {a: {human: [{at: before_start, mode: approve, timeout_seconds: 0.3, on_timeout: fail}]}}}
  script: *silence
  want: *timed-out

- name: timeout-holds-by-default
  rules: [HUMAN-11, HUMAN-12]
  graph: {nodes: {a: {human: [{at: before_start, mode: approve, timeout_seconds: 0.3}]}}}
  script: *silence
  want: &held {status: awaiting_human, states: {a: awaiting_human}, calls: []}

- name: own-hold-outlasts-its-timeout
  rules: [HUMAN-11, HUMAN-12, RESUME-1]
  graph: {nodes: {a: {human: [{at: before_start, mode: approve, on_timeout: hold}]}}}
  with: *impatient
  want: *held
  then: [{wait: 0.6, script: *approve, want: {status: succeeded}}]

- name: policy-of-approving-on-timeout-is-not-honoured
  rules: [HUMAN-13]
  graph: *before
  with: {policy: {default_human_timeout_seconds: 0.3, on_human_timeout: approve}}
  script: *silence
  want: {calls: []}

- name: approve-on-timeout-holds
  rules: [HUMAN-25]
  graph: {nodes: {a: {human: [{at: before_start, mode: approve, timeout_seconds: 0.3, on_timeout: approve}]}}}
  script: *silence
  want: *held

- name: passed-timeout-applies-at-resume
  rules: [HUMAN-23, HUMAN-11]
  graph: {nodes: {a: {gate: {mode: approve}}}}
  with: *impatient
  want: *held
  then: [{wait: 0.6, script: *approve, want: {states: {a: failed}, entries: {a: {human_events: [{outcome: timed_out}]}}}}]

- name: human-criterion-times-out-too
  rules: [HUMAN-23, RETRY-14]
  graph: {policy: {on_human_timeout: fail}, nodes: {a: {success: {criteria: [{prompt: Good enough, timeout_seconds: 0.3}]}}}}
  want: {status: awaiting_human}
  then: [{wait: 0.6, want: {entries: {a: {status: failed, attempts: [{status: timeout}]}}}}]

- name: own-longer-timeout-has-not-passed-at-resume
  rules: [HUMAN-23, HUMAN-11]
  graph: {nodes: {a: {human: [{at: before_start, mode: approve, timeout_seconds: 3600}]}}}
  with: *impatient
  want: *held
  then: [{wait: 0.6, want: *held}, {script: *approve, want: {status: succeeded}}]

- name: timeout-fires-while-other-work-goes-on
  rules: [HUMAN-24, EDGE-5, ORDER-12]
  graph:
    constraints: {max_parallel_nodes: 2}
    nodes: {g: {gate: {mode: approve, timeout_seconds: 0.3, on_timeout: fail}}, busy: {}, tell: {}}
    edges: [{from: g, to: tell, kind: on_failure}]
  script: {agents: {busy: [{seconds: 0.9}]}}
  want: {states: {g: failed}, returns: [tell, busy]}

- name: timeout-is-not-retried
  rules: [HUMAN-24, RETRY-14]
  graph: {nodes: {a: {human: [{at: after_outputs, mode: approve}], failure: {retry: &always {max_attempts: 2, retry_on: [any], backoff: none}}}}}
  with: *impatient
  script: *silence
  want: {entries: {a: {status: failed, attempts: [{status: timeout}]}}}

- name: timeout-that-fails-reaches-the-fallback
  rules: [HUMAN-24, FALLBACK-7]
  graph: &laddered
    nodes: {a: {gate: {mode: approve, timeout_seconds: 0.3}, failure: {fallback: [{strategy: skip}], escalation: {to: node, node: page}}}, page: {}}
  with: *impatient
  script: *silence
  want: {states: {a: skipped}, calls: []}

- name: timeout-that-escalates-passes-over-the-fallback
  rules: [HUMAN-24, FAIL-5]
  graph: *laddered
  with: {policy: {on_human_timeout: escalate}}
  script: *silence
  want: {states: {a: failed}, calls: [page]}

- name: rejection-before-start-is-not-retried
  rules: [HUMAN-14]
  graph: *before
  with: &insist {defaults: {failure: {retry: *always}}}
  script: {humans: {a: &no-then-yes [{outcome: rejected}, {outcome: approved}]}}
  want: {states: {a: failed}, trace: [question a]}

- name: rejected-side-effect-is-not-retried
  rules: [HUMAN-14, RETRY-14]
  graph: *guarded
  with: *insist
  script: {agents: {a: *write}, humans: {a: *no-then-yes}}
  want: {files: {note.txt: null}, entries: {a: {status: failed, attempts: [{x-agsrun-class: permission_denied}]}}}

- name: rejection-goes-on-to-the-fallback
  rules: [HUMAN-14, FALLBACK-3]
  graph: {nodes: {a: {human: [{at: before_start, mode: approve}], failure: {fallback: [{strategy: alternate_node, node: spare}]}}, spare: {}}}
  script: *reject
  want: {status: succeeded, calls: [spare]}

- name: rejected-outputs-are-retried-with-the-note
  rules: [HUMAN-15, HUMAN-26]
  graph: {nodes: {a: {human: [{at: after_outputs, mode: approve}], failure: {retry: {max_attempts: 2, retry_on: [criteria_failed], backoff: none}}}}}
  script: {humans: {a: [{outcome: rejected, note: Shorter please}, {outcome: approved}]}}
  want: {status: succeeded, questions: {a: {$len: 2}}, agents: {a: [{prompt: {$lacks: [Shorter]}}, {prompt: {$has: [Shorter please]}}]}}

- name: before-start-is-asked-once-for-all-attempts
  rules: [HUMAN-26]
  graph: *before
  with: *insist
  script: {agents: {a: [{fail: transient}, {}]}, humans: {a: [{outcome: approved}]}}
  want: {status: succeeded, calls: [a, a], questions: {a: {$len: 1}}}

- name: one-stage-keeps-the-declared-order
  rules: [HUMAN-26]
  graph: {nodes: {a: {human: [{id: z, at: before_start, mode: approve, prompt: ask-legal}, {id: b, at: before_start, mode: approve, prompt: ask-finance}]}}}
  script: *approve-twice
  want: {status: succeeded, questions: {a: [{$has: [ask-legal]}, {$has: [ask-finance]}]}}

- name: collected-before-start-joins-the-inputs
  rules: [HUMAN-16]
  graph: {nodes: {a: {inputs: {ticket: {}}, human: [{at: before_start, mode: input, collect: {ticket: string}}]}}}
  script: &ticket {humans: {a: [{outcome: provided, values: {ticket: T-9}}]}}
  want: {agents: {a: [{inputs: {ticket: T-9}}]}, nodes: {a: {status: succeeded, outputs: {}}}}

- name: review-before-start-edits-an-input
  rules: [HUMAN-16]
  graph: {nodes: {a: {inputs: {n: {type: integer, value: 1}, m: {value: 1}}, human: [{at: before_start, mode: review}]}}}
  script: {humans: {a: [{outcome: edited, values: {n: 2}}]}}
  want: {agents: {a: [{inputs: {n: 2, m: 1}}]}}

- name: collected-after-outputs-joins-the-outputs
  rules: [HUMAN-16]
  graph: {nodes: {a: {outputs: {ticket: string}, human: [{at: after_outputs, mode: input, collect: {ticket: string}}]}}}
  script: *ticket
  want: &ticketed {nodes: {a: {status: succeeded, outputs: {ticket: T-9}}}}

- name: collected-before-side-effects-joins-the-outputs
  rules: [HUMAN-16, HUMAN-2]
  graph: {nodes: {a: {requirements: *writes, human: [{at: before_side_effects, mode: input, collect: {ticket: string}}]}}}
  script: {agents: {a: *write}, humans: {a: [{outcome: provided, values: {ticket: T-9}}]}}
  want: *ticketed

- name: output-that-nobody-collected-is-missing
  rules: [HUMAN-16, HUMAN-8]
  graph: {nodes: {a: {outputs: {ticket: string}, human: [{at: after_outputs, mode: input, collect: {ticket: string}, when: "false"}]}}}
  want: {states: {a: failed}, codes: {$has: [RT033]}}

- name: shows-inputs-first-and-outputs-later
  rules: [HUMAN-27]
  graph: {nodes: {a: {inputs: {topic: {value: tide-tables}}, outputs: {title: string}, human: [{at: before_start, mode: approve}, {at: after_outputs, mode: approve}]}}}
  script: {agents: {a: [{outputs: {title: high-water}}]}, humans: {a: [{outcome: approved}, {outcome: approved}]}}
  want: {questions: {a: [{$has: [tide-tables]}, {$has: [high-water]}]}}

- name: shows-the-criteria-that-failed
  rules: [HUMAN-27, HUMAN-4]
  graph: {nodes: {a: {success: {criteria: [{expr: "false", description: The totals agree}]}, human: [{at: on_criteria_failure, mode: approve}]}}}
  script: *approve
  want: {questions: {a: [{$has: [The totals agree]}]}}

- name: yes-on-criteria-failure-allows-the-retry
  rules: [HUMAN-28]
  graph: &second-try {nodes: {a: {success: {criteria: [{expr: self.attempt == 2}]}, failure: {retry: *always}, human: [{at: on_criteria_failure, mode: approve}]}}}
  script: *approve
  want: {status: succeeded, calls: [a, a]}

- name: no-on-criteria-failure-stops-the-retry
  rules: [HUMAN-14, HUMAN-4]
  graph: *second-try
  script: *reject
  want: {states: {a: failed}, calls: [a]}

- name: edit-on-criteria-failure-mends-nothing
  rules: [HUMAN-28]
  graph: {nodes: {a: {outputs: {n: integer}, success: {criteria: [{expr: self.outputs.n > 5}]}, human: [{at: on_criteria_failure, mode: review}]}}}
  script: {agents: {a: [{outputs: {n: 1}}]}, humans: {a: [{outcome: edited, values: {n: 9}}]}}
  want: {states: {a: failed}}

- name: yes-on-failure-leaves-it-to-on-exhausted
  rules: [HUMAN-28]
  graph: &skippable {nodes: {a: {outputs: {n: integer}, failure: {on_exhausted: skip}, human: [{at: on_failure, mode: approve}]}}}
  script: *approve
  want: {states: {a: skipped}, questions: {a: {$len: 1}}}

- name: no-on-failure-fails-the-node
  rules: [HUMAN-28]
  graph: *skippable
  script: *reject
  want: {states: {a: failed}}

- name: no-on-escalation-stops-the-escalation
  rules: [HUMAN-28]
  graph:
    nodes:
      a: {outputs: {n: integer}, failure: {escalation: {to: node, node: page}, on_exhausted: skip}, human: [{at: on_escalation, mode: approve}]}
      page: {}
  script: *reject
  want: {states: {a: failed}, calls: [a]}

- name: rejected-outputs-are-not-degraded
  rules: [HUMAN-20, FALLBACK-4]
  graph: {nodes: {a: {outputs: {n: integer}, human: [{at: after_outputs, mode: approve}], failure: {fallback: [{strategy: degrade_outputs, outputs: [n]}]}}}}
  script: *reject-one
  want: &stays-failed {states: {a: failed}}

- name: rejection-is-not-relaxed
  rules: [HUMAN-20, FALLBACK-5]
  graph:
    nodes:
      a: {success: {criteria: [{expr: "false"}]}, failure: {fallback: [{strategy: relax_criteria, criteria: [c1]}]}, human: [{at: on_criteria_failure, mode: approve}]}
  script: *reject
  want: *stays-failed

- name: rejected-outputs-do-not-succeed-degraded
  rules: [HUMAN-20]
  graph: *after
  with: &degrade {defaults: {failure: {on_exhausted: succeed_degraded}}}
  script: *reject-one
  want: *stays-failed

- name: unpresented-checkpoint-does-not-succeed-degraded
  rules: [HUMAN-20, HUMAN-22]
  graph: *after
  with: {policy: {checkpointing: none}, defaults: {failure: {on_exhausted: succeed_degraded}}}
  script: *one
  want: {states: {a: failed}, codes: {$has: [RT015]}}

- name: degraded-outputs-pass-the-checkpoint-first
  rules: [HUMAN-20, FALLBACK-4]
  graph: {nodes: {a: {outputs: {n: integer, m: integer}, human: [{at: after_outputs, mode: approve}], failure: {fallback: [{strategy: degrade_outputs, outputs: [n]}]}}}}
  script: &approve-one {agents: {a: [{outputs: {n: 1}}]}, humans: {a: [{outcome: approved}]}}
  want: &asked-first {states: {a: succeeded}, questions: {a: {$len: 1}}}

- name: succeed-degraded-passes-the-checkpoint-first
  rules: [HUMAN-20]
  graph: *review
  with: *degrade
  script: *approve-one
  want: *asked-first

- name: succeed-degraded-with-no-outputs-asks-nothing
  rules: [HUMAN-20]
  graph: *review
  with: *degrade
  want: {states: {a: succeeded}, questions: {}}

- name: human-criterion-can-be-degraded
  rules: [HUMAN-29]
  graph: {nodes: {a: {success: {criteria: [{prompt: Good enough}]}}}}
  with: *degrade
  script: *reject
  want: {states: {a: succeeded}}

- name: container-may-degrade-a-rejection-in-its-body
  rules: [HUMAN-29, CHILD-10]
  graph: {nodes: {s: {failure: {on_exhausted: succeed_degraded}, subgraph: {inline: {nodes: {a: {gate: {mode: approve}}}}}}}}
  script: *reject
  want: {status: partial, states: {s: succeeded, s.a: failed}}

- name: container-asks-before-its-body-can-act
  rules: [HUMAN-19]
  graph: {nodes: {a: {human: [{at: before_side_effects, mode: approve}], subgraph: {inline: {nodes: {w: {}}}}}}}
  script: *approve
  want: {status: succeeded, trace: [question a, call a.w, return a.w]}

- name: container-checkpoints-surround-the-whole-body
  rules: [HUMAN-19]
  graph:
    nodes:
      a:
        human: [{at: before_start, mode: approve}, {at: after_outputs, mode: review}]
        loop: {mode: repeat, max_iterations: 2, collect: {n: loop.iteration}, body: {nodes: {w: {}}}}
  script: {humans: {a: [{outcome: approved}, {outcome: edited, values: {n: 7}}]}}
  want: {trace: [question a, "call a[0].w", "return a[0].w", "call a[1].w", "return a[1].w", question a], nodes: {a: {outputs: {n: 7}}}}
