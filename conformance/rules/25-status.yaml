title: The status of a run
rules:
  - id: STATUS-1
    level: 1
    strength: MUST
    section: "5.7, 17.8"
    text: A run is `succeeded` when every required graph output is bound, the graph's `success` passes, and no node has failed. Skipped nodes do not count against it.
  - id: STATUS-2
    level: 1
    strength: MUST
    section: "5.7, 17.8"
    text: A run is not `succeeded` while a node is `failed`. A failure that a retry, a fallback or `on_exhausted` has absorbed does not count.
  - id: STATUS-3
    level: 1
    strength: MUST
    section: "5.6, 17.8"
    text: A run that no failure stopped is `partial`, with `RT041`, if a required graph output is unbound.
  - id: STATUS-4
    level: 2
    strength: MUST
    section: "5.7, 17.1, 17.8"
    text: The graph's `success` is evaluated after every reachable node has ended and the outputs are bound. If it does not pass, the run is `failed`.
  - id: STATUS-5
    level: 1
    strength: MUST
    section: "14.2, 17.8"
    text: A run in which a node ended through `succeed_degraded` is `partial` at best.
  - id: STATUS-6
    level: 1
    strength: MUST
    section: "17.2, 17.8"
    text: A run that the operator stops is `cancelled`, and starts no further node.
  - id: STATUS-7
    level: 1
    strength: MUST
    text: >-
      The first of these that applies gives the status: the operator's cancel; a fatal error or a halt; a run's limit; a person who is
      awaited; a failed node; an unbound output; the graph's `success`; a degraded node.
    ruling: The standard's conditions overlap, and it does not rank them.
  - id: STATUS-8
    level: 1
    strength: MUST
    text: With a root node `failed` or `blocked` and no halt, the run is `partial` if a required graph output is bound, and otherwise `failed`.
    ruling: The standard has no status for this, so the one that it gives for a passed limit is used.
  - id: STATUS-9
    level: 2
    strength: MUST
    text: An `on_failure` edge does not absorb the failure that activates it.
    ruling: The standard names only fallback and `on_exhausted` as absorbing a failure.
  - id: STATUS-10
    level: 2
    strength: MUST
    text: The failure of an alternate or an escalation node neither counts against the run nor halts it.
    ruling: The node that called it goes on up its own ladder, which decides what the failure means.
  - id: STATUS-11
    level: 1
    strength: MUST
    text: The graph's `success` is not evaluated once a failed node or an unbound output has settled the status.
    ruling: Its commands, judges and people would be spent on a verdict that could only hide the real cause.
  - id: STATUS-12
    level: 1
    strength: MUST
    text: A run that is halted or cancelled reports the outputs that can be bound, and no `RT041` for the rest. Its unfinished nodes end `cancelled`.
    ruling: The standard ties `RT041` to `partial`, and what was finished is still of use.
