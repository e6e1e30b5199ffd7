title: Compensation
rules:
  - id: UNDO-1
    level: 3
    strength: MUST
    section: "14.3"
    text: When a run ends `failed` or `cancelled`, the `compensation` of each node that had succeeded runs.
  - id: UNDO-2
    level: 3
    strength: MUST
    section: "14.3"
    text: No compensation runs for a node that did not succeed, or in a run that ends any other way.
  - id: UNDO-3
    level: 3
    strength: MUST
    section: "14.3"
    text: Compensations run in the reverse of the order in which their nodes ended.
  - id: UNDO-4
    level: 1
    strength: MUST
    section: "14.3, 19"
    text: A harness below level 3 does not ignore `compensation` in silence.
    untestable: It may refuse the graph or report that it ignored the field, and the standard gives that report no code to look for.
  - id: UNDO-5
    level: 3
    strength: MUST
    text: >-
      The status is worked out before compensation, which never changes it. Compensations run one at a time, and one that fails does not stop
      the rest.
    ruling: Undoing is best effort, and the status should tell of the cause.
  - id: UNDO-6
    level: 3
    strength: MUST
    text: Compensation covers nodes at any depth, in every iteration, item and attempt of a container. Only the status of the whole run calls for it.
    ruling: Their side effects are as real as any, and a parent may yet absorb a child's failure.
  - id: UNDO-7
    level: 3
    strength: MUST
    text: A compensation runs with its own inputs, checkpoints and ladder, and at most once in a scope. One that is not called ends `skipped`.
    ruling: The standard says nothing of such a node's inputs or state, and lets no node run twice.
  - id: UNDO-8
    level: 3
    strength: MUST
    text: A run's limits on executions and time do not bind compensation. Those on tokens and cost do.
    ruling: A run that a limit stopped is just the kind that needs undoing, but money is never spent past a cap.
