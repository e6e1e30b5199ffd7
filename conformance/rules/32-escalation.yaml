title: Escalation and the end of the ladder
rules:
  - id: FAIL-1
    level: 1
    strength: MUST
    section: "14.2, 17.2"
    text: "A node that nothing has saved ends `failed`, under `on_exhausted: fail` or with no failure policy."
  - id: FAIL-2
    level: 1
    strength: MUST
    section: "14.2, 17.6"
    text: "Under `on_exhausted: skip`, it ends `skipped`."
  - id: FAIL-3
    level: 1
    strength: MUST
    section: "14.2, 18.2"
    text: "Under `on_exhausted: succeed_degraded`, it ends `succeeded` with the outputs that it has, and the warning `RT042` is recorded."
  - id: FAIL-4
    level: 2
    strength: MUST
    section: "14.2"
    text: The ladder is retries, fallback, escalation and `on_exhausted`, in that order. A node that has ended climbs no further.
  - id: FAIL-5
    level: 2
    strength: MUST
    section: "14.2"
    text: "An escalation with `to: node` runs the named node."
  - id: FAIL-6
    level: 2
    strength: MUST
    section: "14.2"
    text: "An escalation with `to: human` shows a person its `message`, with what `include` names: by default the failed criteria and the diagnostics."
  - id: FAIL-7
    level: 2
    strength: SHOULD
    section: "14.2"
    text: An escalation to an unknown `channel` goes to the default one, with a warning.
  - id: FAIL-8
    level: 2
    strength: MUST
    text: Escalation fires once, as a notice for `human`, `supervisor` and `external` alike, or by running its node. It absorbs nothing, and `on_exhausted` then applies.
    ruling: The standard does not say what an escalation returns, and its ladder goes on to `on_exhausted` in every case.
  - id: FAIL-9
    level: 2
    strength: MUST
    text: A notice holds only what `include` names. With no `message`, it says which node failed and why.
    ruling: Inputs and transcripts should not leave the run unless the author sends them.
  - id: FAIL-10
    level: 1
    strength: MUST
    text: "`on_exhausted: escalate` waits for a person, who accepts the node, supplying any missing outputs, or rejects it, which fails it."
    ruling: The standard names the value and does not describe it, and an escalation that only notifies exists already.
  - id: FAIL-11
    level: 1
    strength: MUST
    text: "`succeed_degraded` hands on no output that breaks its type or schema."
    ruling: Later nodes can cope with an absent value, but rely on the type of one that is there.
  - id: FAIL-12
    level: 1
    strength: MUST
    text: >-
      For a failure of class `timeout`, `timeout_action: fail` takes the usual ladder, `retry` retries whatever `retry_on` says, `escalate`
      jumps to escalation, and `partial` acts as `succeed_degraded` at once.
    ruling: The standard's schema has the field, and nothing describes it.
  - id: FAIL-13
    level: 3
    strength: MUST
    text: A node that is degraded inside a body holds the whole run to `partial`.
    ruling: The standard speaks of the run's status without regard to scope, and a container should not hide a shortfall.
