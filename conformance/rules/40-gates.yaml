title: Gates
rules:
  - id: GATE-1
    level: 1
    strength: MUST
    section: "7.3"
    text: An `approve` gate waits for a person, and succeeds if they approve. No gate calls a model.
  - id: GATE-2
    level: 1
    strength: MUST
    section: "7.3, 16.1"
    text: The person is shown the rendered `prompt`, and the values of `present`.
  - id: GATE-3
    level: 1
    strength: MUST
    section: "7.3"
    text: "Under `on_reject: fail`, the default, a rejection fails the gate."
  - id: GATE-4
    level: 1
    strength: MUST
    section: "7.3, 17.6"
    text: "Under `on_reject: skip_dependents`, a rejected gate ends `skipped`."
  - id: GATE-5
    level: 1
    strength: MUST
    section: "7.3"
    text: "Under `on_reject: route`, the gate succeeds either way, and its output `decision` is `approved` or `rejected`."
  - id: GATE-6
    level: 1
    strength: MUST
    section: "7.3"
    text: A `review` gate writes an edit to the declared output that it names. With no edit, it acts as an `approve` gate.
  - id: GATE-7
    level: 1
    strength: MUST
    section: "7.3"
    text: An `input` gate waits for the values in `collect`, and each becomes an output.
  - id: GATE-8
    level: 1
    strength: MUST
    section: "7.3"
    text: A `notify` gate sends its notice, and succeeds without waiting.
  - id: GATE-9
    level: 1
    strength: MUST
    section: "17.7"
    text: A gate resolves its inputs before it asks, and has its `success` evaluated afterwards.
  - id: GATE-10
    level: 1
    strength: MUST
    section: "7.3, 15"
    text: "`roles` says who may answer a gate or a checkpoint."
    untestable: A script's answers hold every role.
  - id: GATE-11
    level: 1
    strength: MUST
    text: An `approve` or `review` gate always sets `decision`. An `input` gate sets it only under `route`, and needs no values to be rejected.
    ruling: The standard lets any gate's `decision` be read, but says what it holds only under `route`.
  - id: GATE-12
    level: 1
    strength: MUST
    text: >-
      A value that a person supplies or edits is held to its `type`, `enum` and `schema`. A required one must be given or have a `default`,
      and one that was not asked for is refused. A scripted answer that does not fit fails the node, without retry.
    ruling: Later nodes rely on these values as on any output. A person can be asked again, but a script would only repeat itself.
  - id: GATE-13
    level: 1
    strength: MUST
    text: >-
      A `review` gate's output that nobody edits is the input or the presented value of that name. Failing that, a sole output is the sole
      value presented.
    ruling: The standard says where an edit goes, but not what the output holds without one.
  - id: GATE-14
    level: 1
    strength: MUST
    text: A gate with no `prompt` shows its description, and one with no `present` shows its inputs.
    ruling: Both fields are optional, and a person cannot approve what they cannot see.
  - id: GATE-15
    level: 1
    strength: MUST
    text: A rejection at a gate is of class `permission_denied`. It is never retried, and goes to the rest of the ladder.
    ruling: The standard gives it no class, and to ask until the answer is yes would defeat the gate.
  - id: GATE-16
    level: 1
    strength: MUST
    text: Neither `degrade_outputs` nor `succeed_degraded` lets a gate succeed that was rejected, that timed out, or that was never asked.
    ruling: A failure policy, perhaps inherited from `defaults`, must not open a gate that no person opened.
  - id: GATE-17
    level: 1
    strength: MUST
    text: "`on_reject` does not apply to a timeout."
    ruling: Silence is no decision, and `on_timeout` says what it means.
