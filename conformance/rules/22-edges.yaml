title: Edges, guards and skips
rules:
  - id: EDGE-1
    level: 1
    strength: MUST
    section: "8.2, 8.3, 17.3"
    text: A `sequence` edge becomes active when its source succeeds. That is the default kind, and the kind that `depends_on` stands for.
  - id: EDGE-2
    level: 1
    strength: MUST
    section: "17.3"
    text: The `sequence` and `conditional` edges from a failed or blocked node are inactive.
  - id: EDGE-3
    level: 1
    strength: MUST
    section: "17.3"
    text: Every edge from a skipped or cancelled node is inactive, so skips spread.
  - id: EDGE-4
    level: 2
    strength: MUST
    section: "8.2, 17.3"
    text: A `conditional` edge is active when its source has succeeded and its `when` is true. Each is settled by itself.
  - id: EDGE-5
    level: 2
    strength: MUST
    section: "8.2, 17.2, 17.3"
    text: An `on_failure` edge is active when its source has ended `failed` or `blocked`, and its `when`, if any, is true.
  - id: EDGE-6
    level: 1
    strength: MUST
    section: "8.3"
    text: Edges that agree in source, target, kind and guard count as one.
  - id: EDGE-7
    level: 2
    strength: MUST
    section: "8.3"
    text: Edges between the same two nodes that differ in kind or guard are each settled and each counted.
  - id: EDGE-8
    level: 1
    strength: MUST
    section: "8.1, 8.2"
    text: An edge carries control and no data. Its `carries`, `label` and `description` change nothing.
  - id: EDGE-9
    level: 2
    strength: MUST
    section: "6.1, 17.5, 17.6"
    text: A node's `when` is evaluated once, when its join is met. If it is false, the node is `skipped` without running.
  - id: EDGE-10
    level: 1
    strength: MUST
    section: "5.5"
    text: "Under `on_node_failure: isolate`, the default, a failure affects only the failed node's dependents."
  - id: EDGE-11
    level: 2
    strength: MUST
    section: "5.5, 17.8"
    text: "Under `on_node_failure: halt`, the first failure that no policy absorbs ends the run, as `failed`."
  - id: EDGE-12
    level: 2
    strength: MUST
    section: "5.5, 17.6"
    text: >-
      Under `on_node_failure: continue`, a node is still attempted if a failed predecessor is all that defeats its join. It fails in the
      usual way if a required input is then missing.
  - id: EDGE-13
    level: 2
    strength: MUST
    text: The `when` of an entrypoint is evaluated like any other.
    ruling: The standard makes entrypoints ready at once but allows them a guard, and to ignore it would run what the author ruled out.
  - id: EDGE-14
    level: 2
    strength: MUST
    text: Under `halt`, the first node that ends `failed` or `blocked` cancels every node that has not ended, whether it is working, waiting or the target of an `on_failure` edge.
    ruling: The standard does not say what becomes of the other nodes, and an author who asks to halt wants nothing more to happen.
  - id: EDGE-15
    level: 3
    strength: MUST
    text: Inside a body, `halt` cancels that scope. The run halts only if the container then ends `failed`.
    ruling: A container has a failure policy of its own, which would be useless if the run had already ended.
  - id: EDGE-16
    level: 2
    strength: MUST
    text: Under `continue`, a `sequence` edge from a failed or blocked node counts as met, though it is recorded as inactive. A `conditional` edge does not.
    ruling: The standard leaves the reach of `continue` open, and a guard on a failed node's outputs has nothing to read.
  - id: EDGE-17
    level: 3
    strength: MUST
    text: Every skipped node has a `skip_reason`. It names the guard, the policy, or the first three edges that defeated the join, with the number needed if that is not all.
    ruling: The field is optional in the standard, and a node that silently never runs is the hardest fault to find in a graph.
  - id: EDGE-18
    level: 2
    strength: MUST
    text: An edge's guard is evaluated only if the state of its source would make the edge active. Only then is a `when_result` recorded.
    ruling: A guard written for a node that succeeded would otherwise end the run with an evaluation error whenever that node fails.
