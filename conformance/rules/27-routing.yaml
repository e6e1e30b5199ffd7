title: Tiers and routing
rules:
  - id: ROUTE-1
    level: 1
    strength: MUST
    section: "11.1, 11.4"
    text: The tiers rise from `minimal` through `standard` and `advanced` to `frontier`. Work is never routed below its tier unless `allow_downgrade` is true.
  - id: ROUTE-2
    level: 1
    strength: MUST
    section: "11.4, 18.2"
    text: If its tier cannot be met and `allow_downgrade` is false, a node does not succeed, `RT011` is reported, and no model is called for it.
  - id: ROUTE-3
    level: 1
    strength: MAY
    section: "11.4"
    text: With `allow_downgrade`, work whose tier cannot be met may go to the highest tier that there is.
  - id: ROUTE-4
    level: 3
    strength: MUST
    section: "11.4"
    text: "A downgrade is recorded as `routed.downgraded: true`, with a reason."
  - id: ROUTE-5
    level: 1
    strength: MAY
    section: "11.4"
    text: Work may always be routed above its tier.
  - id: ROUTE-6
    level: 1
    strength: MUST
    section: "11.4"
    text: Work is never routed to a model whose context is smaller than `min_context_tokens`, whatever its tier.
    untestable: The stand-in for models has a context of any size.
  - id: ROUTE-7
    level: 1
    strength: MUST
    section: "11.4"
    text: With `escalate_intelligence`, a retry is routed at `escalate_to`, or else one tier higher, and never past `frontier`.
  - id: ROUTE-8
    level: 1
    strength: MUST
    section: "11.3"
    text: Hints never take the place of the tier.
  - id: ROUTE-9
    level: 1
    strength: SHOULD
    section: "17.1"
    text: A tier that cannot be met is found before the first node starts.
  - id: ROUTE-10
    level: 1
    strength: SHOULD
    section: "11.4"
    text: A harness documents its routing profile, and lets it be inspected.
    untestable: A script replaces the profile, and the protocol does not reach a harness's documents.
  - id: ROUTE-11
    level: 1
    strength: MUST
    text: A node with no `intelligence` is `standard`.
    ruling: The standard gives no default, and describes `standard` as ordinary work.
  - id: ROUTE-12
    level: 1
    strength: MUST
    text: Work goes to the lowest tier at or above its own, whatever its hints. Only if there is none does `allow_downgrade` take the closest below, with no `RT011`.
    ruling: The standard allows any higher tier, and the lowest one costs least.
  - id: ROUTE-13
    level: 1
    strength: MUST
    text: Every escalated retry gets the same tier, counted from the declared one. If nothing is that high, it is routed like the first attempt.
    ruling: The standard does not say whether the steps add up, and a retry at the old tier is better than none.
  - id: ROUTE-14
    level: 1
    strength: MUST
    text: Only work that calls a model needs a tier. Gates, containers, expression decisions and handlers need none, whatever `defaults` say.
    ruling: A graph should not be refused for want of a model that it would never call.
  - id: ROUTE-15
    level: 3
    strength: MUST
    text: An attempt's `routed` gives the tier that was asked for and the one that served, with a reason if they differ or the retry was escalated.
    ruling: The standard demands a reason only for a downgrade, but a higher tier explains a higher bill.
