title: Failure classes and retries
rules:
  - id: RETRY-1
    level: 1
    strength: MUST
    section: "14.2"
    text: "`max_attempts` counts the first attempt, and is 1 by default. The first attempt that succeeds is the last."
  - id: RETRY-2
    level: 1
    strength: MUST
    section: "14.1, 14.2"
    text: An attempt is retried only if its class is in `retry_on`, where `any` stands for every class.
  - id: RETRY-3
    level: 1
    strength: MUST
    section: "14.2, Appendix A"
    text: By default `retry_on` is `transient`, `tool_error` and `criteria_failed`.
  - id: RETRY-4
    level: 1
    strength: MUST
    section: "14.1"
    text: A `success` block that does not pass is of class `criteria_failed`, a missing output `output_missing`, and an output that breaks its type or schema `validation_error`.
  - id: RETRY-5
    level: 1
    strength: MUST
    section: "14.1"
    text: A passing fault of the provider is of class `transient`, an unusable reply `model_error`, and a failed tool call `tool_error`.
    untestable: A script names the class of a failure itself, in place of the provider and the tools.
  - id: RETRY-6
    level: 1
    strength: MUST
    section: "14.2"
    text: Between attempts nothing that the agent is given changes but the feedback and, with `escalate_intelligence`, the tier.
  - id: RETRY-7
    level: 1
    strength: MUST
    section: "10.3, 14.2, schema"
    text: "Under `feedback: failed_criteria`, the default, the next attempt is told the description and the evidence of each criterion that failed. Under `none` it is told nothing."
  - id: RETRY-8
    level: 1
    strength: MUST
    section: "17.2, 17.3"
    text: A node's edges settle only when it has ended, on the outputs of its last attempt.
  - id: RETRY-9
    level: 3
    strength: MUST
    text: >-
      The delay before retry k is 0, d, d·k or d·2^(k−1), for `backoff` `none`, `fixed`, `linear` or `exponential`, and at most `max_delay_seconds`.
      Jitter draws from zero to that.
    ruling: The standard names the settings but gives no formula, and these are the usual ones.
  - id: RETRY-10
    level: 1
    strength: MUST
    text: >-
      Feedback is about the last attempt alone. `failure_summary` gives its class and error, `failed_criteria` adds the criteria that
      failed, and `full_transcript` adds its transcript to those.
    ruling: The standard defines only `failed_criteria`, and the names suggest that each says more than the one before.
  - id: RETRY-11
    level: 1
    strength: MUST
    text: A retry starts with no outputs.
    ruling: Outputs pieced together from several attempts would be a result that no attempt gave.
  - id: RETRY-12
    level: 1
    strength: MUST
    text: A missing input is never retried, and goes to the rest of the ladder.
    ruling: Inputs are resolved once, so a retry would meet the same gap.
  - id: RETRY-13
    level: 1
    strength: MUST
    text: An empty `retry_on` retries nothing.
    ruling: The standard does not say whether an empty list means the default, and an author who writes one means it.
  - id: RETRY-14
    level: 3
    strength: MUST
    text: A failed attempt's status is its class for `timeout`, `budget_exceeded` and `criteria_failed`, and otherwise `failed`. The class itself is in `x-agsrun-class`.
    ruling: The standard says that the class is recorded, but its record has no field for it.
