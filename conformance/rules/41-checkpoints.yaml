title: Checkpoints, and waiting for people
rules:
  - id: HUMAN-1
    level: 1
    strength: MUST
    section: "15, 17.7"
    text: A `before_start` checkpoint comes after the inputs are resolved, and before the first model call.
  - id: HUMAN-2
    level: 2
    strength: MUST
    section: "15, 17.7"
    text: A `before_side_effects` checkpoint pauses the node at its first tool call that changes anything, before that call is made.
  - id: HUMAN-3
    level: 1
    strength: MUST
    section: "15, 17.7"
    text: An `after_outputs` checkpoint comes after the outputs are collected and checked, and before `success` is evaluated.
  - id: HUMAN-4
    level: 2
    strength: MUST
    section: "15, 17.7"
    text: An `on_criteria_failure` checkpoint comes after `success` has failed, and before any retry.
  - id: HUMAN-5
    level: 2
    strength: MUST
    section: "15"
    text: An `on_failure` checkpoint comes when the failure ladder has run out.
  - id: HUMAN-6
    level: 2
    strength: MUST
    section: "15"
    text: An `on_escalation` checkpoint comes when the escalation fires.
  - id: HUMAN-7
    level: 1
    strength: MUST
    section: "15, 7.3"
    text: >-
      A checkpoint shows its rendered `prompt`, and has a gate's modes. `notify` does not wait, `review` can edit an output, and what a
      person rejects does not go ahead.
  - id: HUMAN-8
    level: 2
    strength: MUST
    section: "15"
    text: A checkpoint whose `when` is false is passed over.
  - id: HUMAN-9
    level: 1
    strength: SHOULD
    section: "15"
    text: "A checkpoint with `required: false` is shown, though the harness may go on without an answer."
  - id: HUMAN-10
    level: 1
    strength: MUST
    section: "15, 22"
    text: A required checkpoint is never passed over in silence. If it cannot be presented, the node fails with `RT015`, of class `permission_denied`.
  - id: HUMAN-11
    level: 2
    strength: MUST
    section: "5.5, 15"
    text: >-
      A checkpoint with no `timeout_seconds` has the policy's `default_human_timeout_seconds`, as does a gate. With no `on_timeout` it has
      the policy's `on_human_timeout`, by default `hold`.
  - id: HUMAN-12
    level: 3
    strength: MUST
    section: "15, 17.8"
    text: Under `hold`, a node stays `awaiting_human` for any length of time. So does the run, once nothing else can be done.
  - id: HUMAN-13
    level: 2
    strength: SHOULD
    section: "5.5, 22"
    text: A default of `approve` on timeout is not honoured, except for a notice.
  - id: HUMAN-14
    level: 1
    strength: MUST
    text: A rejected checkpoint fails the attempt as `permission_denied`. It is never retried, and goes to the rest of the ladder.
    ruling: A checkpoint has no `on_reject`, and a gate's default is the nearest thing to one.
  - id: HUMAN-15
    level: 1
    strength: MUST
    text: At `after_outputs` alone, a rejection is `criteria_failed` and can be retried, with the person's note as feedback.
    ruling: The person has judged the work, as a criterion does, and new work may satisfy them.
  - id: HUMAN-16
    level: 1
    strength: MUST
    text: >-
      Values that are collected or edited at `before_start` join the inputs, and later ones the outputs. A required one that a checkpoint
      collects may be absent until then, but no longer.
    ruling: The schema lets a checkpoint collect values, and nothing says where they go.
  - id: HUMAN-17
    level: 1
    strength: MUST
    text: "A checkpoint with `required: false` is a notice, and uses no answer."
    ruling: The standard allows it, and a run should not be suspended for advice.
  - id: HUMAN-18
    level: 2
    strength: MUST
    text: >-
      `before_side_effects` asks once in each attempt, before the first `file_write` or `shell_exec`, and shows that call. The approved call
      is then made, with no further model call.
    ruling: The standard speaks of the node's first change, but a retry may do something else. What was approved must be what is done.
  - id: HUMAN-19
    level: 3
    strength: MUST
    text: >-
      A container's `before_side_effects` comes before its body starts. Its `before_start` and `after_outputs` lie on either side of the
      whole body.
    ruling: A container makes no tool calls of its own, and anything in its body may act.
  - id: HUMAN-20
    level: 1
    strength: MUST
    text: >-
      `degrade_outputs`, `relax_criteria` and `succeed_degraded` turn no rejected, timed out or unpresented checkpoint into success. Outputs
      that they hand on pass the `after_outputs` checkpoints first.
    ruling: A failure policy must not be a way round a person.
  - id: HUMAN-21
    level: 1
    strength: MUST
    text: With nobody to ask, a run does what else it can, and is then suspended as `awaiting_human`, whatever its timeouts.
    ruling: The standard speaks of suspending under `hold` alone, but no process should have to outlast a timeout of days.
  - id: HUMAN-22
    level: 1
    strength: MUST
    text: "Under `checkpointing: none`, in its own document or the root, a node with nobody to ask fails with `RT015`."
    ruling: Such a run cannot be taken up again, so the question can never be presented.
  - id: HUMAN-23
    level: 3
    strength: MUST
    text: A timeout runs on while a run is suspended, and one that has passed applies when the run is resumed.
    ruling: The time allowed is the person's, and does not depend on a process being alive.
  - id: HUMAN-24
    level: 1
    strength: MUST
    text: "Under `on_timeout: fail`, silence fails the attempt as `timeout`, without retry. `escalate` also passes over the fallback steps."
    ruling: The standard names the values, and describes only `hold`.
  - id: HUMAN-25
    level: 1
    strength: MUST
    text: "`on_timeout: approve` holds instead, unless the operator's policy allows it."
    ruling: The standard advises against it, and the author of a graph is not the one who bears the risk.
  - id: HUMAN-26
    level: 1
    strength: MUST
    text: "`before_start` is asked once for all attempts, and `after_outputs` in each. Checkpoints of one stage come in the order of their declaration."
    ruling: Inputs are resolved once, while each attempt has new outputs.
  - id: HUMAN-27
    level: 1
    strength: MUST
    text: A checkpoint shows the inputs at `before_start`, the outputs at `after_outputs`, and the failure too at the later stages.
    ruling: A checkpoint has no `present`, and a person cannot approve what they cannot see.
  - id: HUMAN-28
    level: 2
    strength: MUST
    text: >-
      A yes at `on_criteria_failure`, `on_escalation` or `on_failure` lets the ladder go on, and mends nothing. A no at the last two fails
      the node at once.
    ruling: The standard says when these come, but not what an answer does.
  - id: HUMAN-29
    level: 1
    strength: MUST
    text: >-
      A `human` criterion is no checkpoint: the ladder treats its rejection like the failure of any other criterion. A container's ladder
      likewise handles a rejection in its body.
    ruling: The author who wrote that ladder has said what is enough, and the node that asked has not been passed off as approved.
