- name: a gate shows its prompt and material, and waits
  graph: {context: {v: 3}, nodes: {g: {gate: {mode: approve, prompt: "Ship ${{ context.v }}", roles: [lead], present: [context.v]}}, next: {depends_on: [g]}}}
  want:
    status: awaiting_human
    states: {g: awaiting_human, next: pending}
    questions: [{path: g, stage: gate, mode: approve, prompt: Ship 3, roles: [lead], shown: [{value: 3}], deadline: null}]
    sent: [{path: g}]
  then:
    - want: {status: awaiting_human, questions: [{ordinal: 1}]}
    - answers: [{path: g, actor: first, note: fine}]
      want: {status: succeeded, calls: [next], nodes: {g: {outputs: {decision: approved}, human_events: [{outcome: approved, mode: approve, actor: first, note: fine}]}}}

- name: on_reject
  graph:
    nodes:
      a: {gate: {mode: approve}, failure: {retry: {max_attempts: 2, retry_on: [any]}}}
      b: {gate: {mode: approve, on_reject: skip_dependents}}
      c: {gate: {mode: review, on_reject: route}}
      after_b: {depends_on: [b]}
      redo: {}
    edges: [{from: c, to: redo, kind: conditional, when: nodes.c.decision == "rejected"}]
  script: {humans: {a: &no [{outcome: rejected}], b: *no, c: *no}}
  want: {status: failed, states: {a: failed, b: skipped, after_b: skipped, c: succeeded, redo: succeeded}, nodes: {c: {outputs: {decision: rejected}}}}

- name: an input gate that routes a rejection needs no values
  graph: {nodes: {g: {gate: {mode: input, collect: {n: integer}, on_reject: route}}}}
  script: {humans: {g: *no}}
  want: {status: succeeded, nodes: {g: {outputs: {decision: rejected}}}}

- name: an input gate checks its values
  graph: &input {nodes: {g: {gate: {mode: input, collect: {n: {type: integer, schema: {minimum: 1}}, size: {type: string, enum: [s, l], default: s}}}}}}
  want: {questions: [{fields: [{name: n}, {name: size}]}]}
  then:
    - {answers: [{path: g}], want: &open {refused: ~., questions: [{path: g}]}}
    - {answers: [{path: g, values: {n: text}}], want: *open}
    - {answers: [{path: g, values: {n: 0}}], want: *open}
    - {answers: [{path: g, values: {n: 1, size: m}}], want: *open}
    - {answers: [{path: g, values: {n: 1, stray: 1}}], want: *open}
    - {answers: [{path: g, values: {n: 1}}], want: {status: succeeded, nodes: {g: {outputs: {n: 1, size: s}, people: [gate provided]}}}}

- name: an ill-typed scripted answer fails the node
  graph: *input
  script: {humans: {g: [{outcome: provided, values: {n: text}}]}}
  want: {status: failed, states: {g: failed}}

- name: a review gate writes an edit to the output that it declares
  graph: {nodes: {g: {outputs: {t: text}, gate: {mode: review}}}}
  script: {humans: {g: [{outcome: edited, values: {t: better}}]}}
  want: {status: succeeded, nodes: {g: {outputs: {t: better, decision: approved}, people: [gate edited]}}}

- name: a gate's criteria are evaluated
  graph: {nodes: {g: {gate: {mode: input, collect: {n: integer}}, success: {criteria: [{expr: self.outputs.n > 1}]}, failure: {retry: {max_attempts: 2}}}}}
  script: {humans: {g: [{outcome: provided, values: {n: 1}}, {outcome: provided, values: {n: 2}}]}}
  want: {nodes: {g: {tries: [criteria_failed, succeeded]}}}

- name: notices and optional checkpoints never wait, and use no answer
  graph:
    nodes:
      g: {gate: {mode: notify, prompt: Begun}}
      a: {human: [{at: before_start, mode: notify}, {at: before_start, mode: approve, required: false}, {id: last, at: after_outputs, mode: approve}]}
  script: {humans: {a: [{outcome: approved}]}}
  want: {status: succeeded, sent: ~Begun, nodes: {g: {people: [gate notified]}, a: {human_events: [{outcome: notified}, {outcome: notified}, {checkpoint_id: last, outcome: approved}]}}}

- name: a scripted answer is given before the next node starts
  graph: {nodes: {g: {gate: {mode: approve}}, a: {depends_on: [g]}, b: {}}}
  script: {humans: {g: &yes [{outcome: approved}]}}
  want: {order: [g, a, b]}

- name: roles are enforced where their holders are listed
  options: {roles: {lead: [first]}}
  graph: {nodes: {g: {gate: {mode: approve, roles: [lead]}}, h: {gate: {mode: approve, roles: [anyone]}}}}
  want: {status: awaiting_human}
  then:
    - {answers: [{path: g, actor: second}], want: {refused: ~lead}}
    - {answers: [{path: g, actor: second, role: lead}], want: {refused: ~lead}}
    - {answers: [{path: g, actor: first, role: intern}], want: {refused: ~lead}}
    - {answers: [{path: g, actor: first}, {path: h, actor: second}], want: {status: succeeded}}

- name: a stale answer cannot settle a later question
  graph: {nodes: {a: {human: [{at: before_start, mode: approve}, {at: after_outputs, mode: approve}]}}}
  want: {calls: [], questions: [{stage: before_start}]}
  then:
    - {answers: [{path: a}], want: {calls: [a], questions: [{stage: after_outputs, ordinal: 2}]}}
    - {answers: [{path: a, ordinal: 1}], want: {refused: ~., status: awaiting_human}}

- name: the first of two answers stands
  graph: {nodes: {g: {gate: {mode: approve}}}}
  want: {status: awaiting_human}
  then:
    - {answers: [{path: g, reject: true}, {path: g}], want: {refused: ~.}}
    - want: {status: failed}

- name: a live run takes an answer up
  graph: {constraints: {max_parallel_nodes: 2}, nodes: {g: {gate: {mode: approve}}, busy: {}, next: {depends_on: [g]}}}
  script: &busy {agents: {busy: [{seconds: 20}]}}
  answers: [{path: g, after: 3}]
  want: {status: succeeded, times: {busy: [0, 20], next: ['~^[34]\b', '~^[34]\b']}}

- name: without checkpointing a question that nobody answers is RT015
  graph: {policy: {checkpointing: none}, nodes: {g: {gate: {mode: approve}}, a: {human: [{at: before_start, mode: approve}]}, answered: {gate: {mode: approve}}}}
  script: {humans: {answered: *yes}}
  want: {status: failed, codes: [RT015], calls: [], nodes: {g: &unasked {status: failed, class: permission_denied}, a: *unasked, answered: {status: succeeded}}}

- name: a checkpoint that could not be shown is not degraded into success
  graph: {policy: {checkpointing: none}, nodes: {a: {human: [{at: after_outputs, mode: approve}], failure: {on_exhausted: succeed_degraded}}}}
  want: {status: failed, codes: [RT015]}

- name: every stage comes in its turn
  graph:
    nodes:
      a:
        requirements: &writes {tools: [file_write], permissions: ["fs:write:**"], workspace: read_write}
        success: {criteria: [{expr: "false"}]}
        failure: {retry: {max_attempts: 2}, escalation: {to: node, node: page}}
        human:
          - {at: on_failure, mode: notify}
          - {at: on_escalation, mode: notify}
          - {at: on_criteria_failure, mode: notify}
          - {at: after_outputs, mode: notify, when: self.attempt == 2}
          - {at: before_side_effects, mode: notify}
          - {at: before_start, mode: notify}
      page: {}
  script: {agents: {a: [{files: {f: x, g: x}}]}}
  want:
    nodes:
      a:
        people: [before_start notified, before_side_effects notified, on_criteria_failure notified, before_side_effects notified, after_outputs notified, on_criteria_failure notified, on_escalation notified, on_failure notified]

- name: stages that are not reached ask nothing
  graph: {nodes: {a: {human: [{at: before_side_effects, mode: approve}, {at: on_criteria_failure, mode: approve}, {at: on_failure, mode: approve}, {at: on_escalation, mode: approve}]}}}
  want: {status: succeeded, nodes: {a: {people: []}}}

- name: a rejected checkpoint fails the node without retry
  graph:
    defaults: {requirements: *writes, failure: {retry: {max_attempts: 3, retry_on: [any]}}}
    nodes:
      a: {human: [{at: before_start, mode: approve}]}
      b: {human: [{at: before_side_effects, mode: approve}]}
      c: {human: [{at: on_criteria_failure, mode: approve}], success: {criteria: [{expr: "false"}]}}
  script: {agents: {b: [{files: {f: x}}]}, humans: {a: *no, b: *no, c: *no}}
  want: {status: failed, calls: [b, c], states: {a: failed, b: failed, c: failed}, files: {f: null}}

- name: a rejection at after_outputs is retried, with the note as feedback
  graph: {nodes: {a: {human: [{at: after_outputs, mode: approve}], failure: {retry: {max_attempts: 2}}}}}
  script: {humans: {a: [{outcome: rejected, note: Shorter please}, {outcome: approved}]}}
  want: {nodes: {a: {tries: [criteria_failed, succeeded]}}, prompts: {a: ["!~Shorter", ~Shorter please]}}

- name: approval at on_failure does not mend the node
  graph: {nodes: {a: {outputs: {n: integer}, human: [{at: on_failure, mode: approve}]}}}
  want: {status: awaiting_human, questions: [{stage: on_failure}]}
  then: [{answers: [{path: a}], want: {status: failed, calls: []}}]

- name: values collected before the start join the inputs, and later ones the outputs
  graph:
    nodes:
      a: {human: [{at: before_start, mode: input, collect: {early: string}}, {at: after_outputs, mode: input, collect: {late: string}}]}
      b: {requirements: *writes, human: [{at: before_side_effects, mode: input, collect: {ticket: string}}]}
  script:
    agents: {b: [{files: {f: x}}]}
    humans: {a: [{outcome: provided, values: {early: dawn}}, {outcome: provided, values: {late: dusk}}], b: [{outcome: provided, values: {ticket: T1}}]}
  want: {prompts: {a: [~dawn]}, nodes: {a: {inputs: {early: dawn}, outputs: {late: dusk, early: null}}, b: {outputs: {ticket: T1}}}}

- name: an edit at after_outputs is checked, and is what the criteria see
  graph: {nodes: {a: {outputs: {n: integer, m: integer}, human: [{at: after_outputs, mode: review, when: nodes.self.outputs.n < 5}], success: {criteria: [{expr: self.outputs.n == 5}]}}}}
  script: {agents: {a: [{outputs: {n: 1, m: 2}}]}}
  want: {status: awaiting_human}
  then:
    - {answers: [{path: a, values: {n: five}}], want: {refused: ~integer}}
    - {answers: [{path: a, values: {n: 5}}], want: {status: succeeded, calls: [], nodes: {a: {outputs: {n: 5, m: 2}, people: [after_outputs edited]}}}}

- name: before_side_effects goes on from the waiting call, without paying again
  graph: {nodes: {a: {requirements: *writes, human: [{at: before_side_effects, mode: approve}]}}}
  script: {agents: {a: [{files: {first.md: x, second.md: x}, usage: {cost_usd: 0.5}}]}}
  want: {questions: ~first.md, files: {first.md: null}, record: {usage: {cost_usd: 0.5}}}
  then:
    - answers: [{path: a}]
      want: {status: succeeded, files: {first.md: x, second.md: x}, record: {usage: {cost_usd: 0.5, tool_calls: 2, node_executions: 1}}}

- name: a timeout that has passed applies at resume
  graph: &timeouts
    policy: {default_human_timeout_seconds: 10, on_human_timeout: fail}
    nodes:
      a: {gate: {mode: approve}}
      held: {gate: {mode: approve, on_timeout: hold}}
      longer: {human: [{at: before_start, mode: approve, timeout_seconds: 100}]}
      lenient: {gate: {mode: approve, on_timeout: approve}}
  want: {status: awaiting_human, record: {usage: {wall_clock_seconds: 0}}}
  then:
    - {wait: 9, want: {states: {a: awaiting_human}}}
    - wait: 2
      want: {states: {held: awaiting_human, longer: awaiting_human, lenient: awaiting_human}, nodes: {a: {status: failed, class: timeout, people: [gate timed_out]}}}
    - {wait: 100, answers: [{path: held}, {path: lenient}], want: {calls: [], states: {held: succeeded, lenient: succeeded, longer: failed}}}

- name: an answer given in time stands, though the run resumes late
  graph: {nodes: {g: {gate: {mode: approve, timeout_seconds: 10, on_timeout: fail}}, h: {gate: {mode: approve}}}}
  want: {status: awaiting_human}
  then:
    - {answers: [{path: g}, {path: h, values: {stray: 1}}], want: {refused: ~stray}}
    - {wait: 100, want: {states: {g: succeeded}}}

- name: an answer given too late is refused
  graph: {nodes: {g: {gate: {mode: approve, timeout_seconds: 10, on_timeout: fail}}}}
  want: {status: awaiting_human}
  then:
    - {wait: 100, answers: [{path: g}], want: {refused: ~.}}
    - want: {states: {g: failed}}

- name: approval on timeout needs the operator's leave
  options: {approve_on_timeout: true}
  graph: *timeouts
  want: {status: awaiting_human}
  then: [{wait: 11, want: {nodes: {lenient: {status: succeeded, people: [gate timed_out]}}}}]

- name: a timeout fires in a live run
  graph: {nodes: {g: {gate: {mode: approve, timeout_seconds: 5, on_timeout: fail}}, busy: {}}}
  script: *busy
  want: {status: failed, times: {g: [0, 5]}}

- name: on_timeout escalate fires the escalation
  graph: {nodes: {g: {gate: {mode: approve, timeout_seconds: 5, on_timeout: escalate}, failure: {escalation: {to: node, node: page}}}, page: {}}}
  script: {humans: {g: [{outcome: timed_out}]}}
  want: {calls: [page], nodes: {g: {status: "!~succeeded", escalated: true}}}

- name: a node's deadline runs on while it waits
  graph: {nodes: {g: {gate: {mode: approve}, constraints: {deadline: "2000-01-01T00:00:05Z"}}, busy: {}}}
  script: *busy
  want: {questions: [], times: {g: [0, 5]}, nodes: {g: {class: timeout}}}

- name: a rejected checkpoint goes on to fallback
  graph: {nodes: {a: {human: [{at: before_start, mode: approve}], failure: {fallback: [{strategy: alternate_node, node: spare}]}}, spare: {}}}
  script: {humans: {a: [{outcome: rejected}]}}
  want: {calls: [spare]}

- name: a person cannot edit a gate's decision
  graph: {nodes: {g: {gate: {mode: review}}}}
  want: {status: awaiting_human}
  then: [{answers: [{path: g, values: {decision: maybe}}], want: {refused: ~.}}]

- name: a review gate that nobody edits hands on what it showed
  graph: {context: {t: draft}, nodes: {g: {outputs: {t: text}, gate: {mode: review, present: [context.t]}}}}
  script: {humans: {g: [{outcome: approved}]}}
  want: {nodes: {g: {outputs: {t: draft}, people: [gate approved]}}}

- name: a human criterion has its timeout
  graph: {policy: {on_human_timeout: fail}, nodes: {a: {success: {criteria: [{prompt: Good, timeout_seconds: 5}]}}}}
  want: {status: awaiting_human}
  then: [{wait: 9, want: {nodes: {a: {class: timeout}}}}]

- name: a checkpoint enforces its roles
  options: {roles: {lead: [first]}}
  graph: {nodes: {a: {human: [{at: before_start, mode: approve, roles: [lead], prompt: "Start ${{ self.id }}"}]}}}
  want: {questions: [{roles: [lead], prompt: Start a}]}
  then: [{answers: [{path: a, actor: second}], want: {refused: ~lead}}]

- name: a review at before_start edits the inputs
  graph: {nodes: {a: {inputs: {n: {type: integer, value: 1}}, human: [{at: before_start, mode: review}]}}}
  script: {humans: {a: [{outcome: edited, values: {n: 2}}]}}
  want: {nodes: {a: {inputs: {n: 2}}}}

- name: an edit at on_criteria_failure does not pass unchecked
  graph: {nodes: {a: {outputs: {n: integer}, success: {criteria: [{expr: self.outputs.n > 5}]}, human: [{at: on_criteria_failure, mode: review}]}}}
  script: {agents: {a: [{outputs: {n: 1}}]}, humans: {a: [{outcome: edited, values: {n: 2}}]}}
  want: {status: failed}

- name: degrade_outputs passes over a human criterion, as over any other
  graph:
    nodes:
      a: {outputs: {n: integer}, success: {criteria: [{prompt: Good}]}, failure: {fallback: [{strategy: degrade_outputs, outputs: [n]}]}}
  script: {agents: {a: [{outputs: {n: 1}}]}, humans: {a: [{outcome: rejected}]}}
  want: {states: {a: succeeded}}

- name: a container's own ladder handles a rejection in its body
  graph: {nodes: {s: {failure: {on_exhausted: succeed_degraded}, subgraph: {inline: {nodes: {g: {gate: {mode: approve}}}}}}, ship: {depends_on: [s]}}}
  script: {humans: {g: [{outcome: rejected}]}}
  want: {status: partial, calls: [ship], states: {s: succeeded}}

- name: no fallback turns a rejection into success
  graph:
    nodes:
      a:
        outputs: {n: integer}
        human: [{at: after_outputs, mode: approve}]
        success: {criteria: [{expr: "true"}]}
        failure: {fallback: [{strategy: degrade_outputs, outputs: [n]}, {strategy: relax_criteria, criteria: [c1]}], on_exhausted: succeed_degraded}
      g: {gate: {mode: approve}, failure: {on_exhausted: succeed_degraded}}
      h: {gate: {mode: approve, on_timeout: fail, timeout_seconds: 1}, failure: {timeout_action: partial}}
  script: {agents: {a: [{outputs: {n: 1}}]}, humans: {a: [{outcome: rejected}], g: [{outcome: rejected}], h: [{outcome: timed_out}]}}
  want: {states: {g: failed, h: failed}, nodes: {a: {status: failed, fallback_used: null}}}

- name: a question of a retried container's body is a new question
  graph: {nodes: {s: {failure: {retry: {max_attempts: 2}}, subgraph: {inline: {nodes: {g: {gate: {mode: input, collect: {n: integer}}, success: {criteria: [{expr: self.outputs.n == 2}]}}}}}}}}
  script: {humans: {g: [{outcome: provided, values: {n: 1}}, {outcome: provided, values: {n: 2}}]}}
  want: {status: succeeded, nodes: {s: {tries: [criteria_failed, succeeded]}}}

- name: a container's before_side_effects comes before any write inside it
  graph: {nodes: {s: {human: [{at: before_side_effects, mode: approve}], subgraph: {inline: {nodes: {a: {requirements: {tools: [file_write], permissions: ["fs:write:**"], workspace: read_write}}}}}}}}
  script: {agents: {a: [{files: {f: x}}]}}
  want: {status: awaiting_human, files: {f: null}}

- name: degrading does not bypass a required after_outputs checkpoint
  graph: {nodes: {a: {outputs: {n: integer, m: integer}, human: [{at: after_outputs, mode: approve}], failure: {fallback: [{strategy: degrade_outputs, outputs: [n]}]}}}}
  script: {agents: {a: [{outputs: {n: 1}}]}}
  want: {status: awaiting_human}

- name: a container's checkpoints come before and after its body
  graph: {nodes: {l: {human: [{at: before_start, mode: approve}, {at: after_outputs, mode: review}], loop: {mode: repeat, max_iterations: 1, collect: {n: loop.iteration}, body: {nodes: {w: {}}}}}}}
  want: {calls: [], questions: [{path: l, stage: before_start}]}
  then:
    - {answers: [{path: l}], want: {calls: ["l[0].w"], questions: [{stage: after_outputs}]}}
    - {answers: [{path: l, values: {n: 7}}], want: {status: succeeded, nodes: {l: {outputs: {n: 7}}}}}

- name: a gate with nothing to present shows its inputs
  graph: {nodes: {g: {inputs: {plan: {value: the plan}}, gate: {mode: approve}}}}
  want: {questions: [{shown: [{value: the plan}]}]}

- name: a gate that was never asked is not degraded into success
  graph: {nodes: {g: {inputs: {x: "null"}, gate: {mode: approve}, failure: {on_exhausted: succeed_degraded}}, ship: {depends_on: [g]}}}
  want: {status: failed, calls: []}
