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

- name: an input gate checks its values
  graph: {nodes: {g: {gate: {mode: input, collect: {n: {type: integer, schema: {minimum: 1}}, size: {type: string, enum: [s, l], default: s}}}}}}
  want: {questions: [{fields: [{name: n}, {name: size}]}]}
  then:
    - {answers: [{path: g}], want: &open {refused: ~., questions: [{path: g}]}}
    - {answers: [{path: g, values: {n: text}}], want: *open}
    - {answers: [{path: g, values: {n: 0}}], want: *open}
    - {answers: [{path: g, values: {n: 1, size: m}}], want: *open}
    - {answers: [{path: g, values: {n: 1, stray: 1}}], want: *open}
    - {answers: [{path: g, values: {n: 1}}], want: {status: succeeded, nodes: {g: {outputs: {n: 1, size: s}, people: [gate provided]}}}}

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

- name: an edit at after_outputs is checked, and is what the criteria see
  graph: {nodes: {a: {outputs: {n: integer, m: integer}, human: [{at: after_outputs, mode: review, when: nodes.self.outputs.n < 5}], success: {criteria: [{expr: self.outputs.n == 5}]}}}}
  script: {agents: {a: [{outputs: {n: 1, m: 2}}]}}
  want: {status: awaiting_human}
  then:
    - {answers: [{path: a, values: {n: five}}], want: {refused: ~integer}}
    - {answers: [{path: a, values: {n: 5}}], want: {status: succeeded, calls: [], nodes: {a: {outputs: {n: 5, m: 2}, people: [after_outputs edited]}}}}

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

- name: a node's deadline runs on while it waits
  graph: {nodes: {g: {gate: {mode: approve}, constraints: {deadline: "2000-01-01T00:00:05Z"}}, busy: {}}}
  script: *busy
  want: {questions: [], times: {g: [0, 5]}, nodes: {g: {class: timeout}}}

- name: a person cannot edit a gate's decision
  graph: {nodes: {g: {gate: {mode: review}}}}
  want: {status: awaiting_human}
  then: [{answers: [{path: g, values: {decision: maybe}}], want: {refused: ~.}}]

- name: a checkpoint enforces its roles
  options: {roles: {lead: [first]}}
  graph: {nodes: {a: {human: [{at: before_start, mode: approve, roles: [lead], prompt: "Start ${{ self.id }}"}]}}}
  want: {questions: [{roles: [lead], prompt: Start a}]}
  then: [{answers: [{path: a, actor: second}], want: {refused: ~lead}}]
