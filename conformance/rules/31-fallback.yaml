title: Fallback
rules:
  - id: FALLBACK-1
    level: 2
    strength: MUST
    section: "14.2"
    text: Fallback steps are tried in order once the retries are used up, until one ends the node.
  - id: FALLBACK-2
    level: 2
    strength: MUST
    section: "14.2"
    text: A step whose `when` is false is not taken.
  - id: FALLBACK-3
    level: 2
    strength: MUST
    section: "14.2"
    text: "`alternate_node` runs the named node in the failed one's place, and its outputs become that node's, by name."
  - id: FALLBACK-4
    level: 2
    strength: MUST
    section: "14.2"
    text: "`degrade_outputs` lets the node succeed with only the listed outputs."
  - id: FALLBACK-5
    level: 2
    strength: MUST
    section: "14.2"
    text: "`relax_criteria` evaluates `success` again, with the listed criteria as advisory."
  - id: FALLBACK-6
    level: 2
    strength: MUST
    section: "14.2"
    text: "`human_takeover` has a person supply the node's outputs."
  - id: FALLBACK-7
    level: 2
    strength: MUST
    section: "14.2, 17.6"
    text: "`skip` ends the node as `skipped`."
  - id: FALLBACK-8
    level: 2
    strength: MUST
    text: A failure whose class is not retried goes straight to fallback. A step that fails, or that a person declines, passes to the next.
    ruling: The standard speaks only of retries that are used up, and does not say when a step has failed.
  - id: FALLBACK-9
    level: 2
    strength: MUST
    text: "`degrade_outputs` needs every listed output, drops the others, and does not make the run `partial`."
    ruling: The author has named what is enough, and the standard ties `partial` to `succeed_degraded` alone.
  - id: FALLBACK-10
    level: 2
    strength: MUST
    text: "`relax_criteria` reuses the results that the last attempt took, and does not apply if that attempt never reached its criteria."
    ruling: To take them again would repeat commands, spend on judges and ask people twice.
  - id: FALLBACK-11
    level: 2
    strength: MUST
    text: >-
      An alternate or an escalation node runs when it is called, with its own inputs and ladder, outside joins, and at most once.
      One that nobody calls ends `skipped`.
    ruling: The standard says nothing of such a node's inputs, edges or state, and lets no node run twice.
  - id: FALLBACK-12
    level: 2
    strength: MUST
    text: >-
      An alternate, escalation or compensation node that edges from an entrypoint also reach runs by those edges too, unless a call comes first.
      A node is never called by one that it is waiting for.
    ruling: Its edges keep the meaning that the standard gives them, and two nodes that waited for each other would never end.
  - id: FALLBACK-13
    level: 2
    strength: MUST
    text: An alternate's outputs are held to the declarations of the node that it stands in for, whose criteria are not evaluated again. A degraded alternate leaves the run `partial`.
    ruling: Later nodes rely on the first node's types, while the alternate has criteria of its own.
  - id: FALLBACK-14
    level: 3
    strength: MUST
    text: A node's `fallback_used` is the strategy of the step that ended it, and is absent if none did.
    ruling: The standard's record has the field, and does not say what it holds.
  - id: FALLBACK-15
    level: 2
    strength: MUST
    text: Under `relax_criteria`, an `n_of` needs its `count` of the criteria that are still required, or all of them if they are fewer.
    ruling: Otherwise to relax a criterion could make success impossible.
