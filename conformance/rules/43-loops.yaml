title: Loops
rules:
  - id: LOOP-1
    level: 3
    strength: MUST
    section: "7.4"
    text: A `repeat` loop runs its body exactly `max_iterations` times.
  - id: LOOP-2
    level: 3
    strength: MUST
    section: "7.4"
    text: An `until` loop tests its `condition` after each iteration, in that iteration's scope, and stops when it is true.
  - id: LOOP-3
    level: 3
    strength: MUST
    section: "7.4"
    text: A `while` loop tests its `condition` before each iteration, in the scope of the one before, and stops when it is false.
  - id: LOOP-4
    level: 3
    strength: MUST
    section: "7.4, 18.2, 22"
    text: No loop runs more than `max_iterations` times. One that is stopped by that reports `RT021`, and by default fails.
  - id: LOOP-5
    level: 3
    strength: MUST
    section: "7.4"
    text: "Under `on_max_iterations: succeed`, it succeeds with the state of its last iteration."
  - id: LOOP-6
    level: 3
    strength: MUST
    section: "7.4"
    text: "Under `on_max_iterations: escalate`, its escalation fires."
  - id: LOOP-7
    level: 3
    strength: MUST
    section: "7.4, 16.2"
    text: >-
      In the body, `loop.index` counts from 0 and `loop.iteration` from 1. `loop.previous` holds what was collected from the iteration
      before, and is absent in the first.
  - id: LOOP-8
    level: 3
    strength: MUST
    section: "7.4"
    text: "`carry` hands an output of one iteration to a param of the next."
  - id: LOOP-9
    level: 3
    strength: MUST
    section: "7.4, 17.7"
    text: "`collect` gives the loop's outputs, from the scope of its last iteration."
  - id: LOOP-10
    level: 3
    strength: MUST
    section: "7.4"
    text: An iteration that fails ends the loop, and the loop fails. A failure that the body's own policies absorb does not.
  - id: LOOP-11
    level: 3
    strength: MUST
    section: "17.5, 17.7"
    text: Each iteration has a fresh scope, whose nodes are scheduled as a graph's are. The body is written in place, or named by `use`.
  - id: LOOP-12
    level: 3
    strength: MUST
    text: >-
      A param of a loop or map body takes the first that there is of: `carry` or the map's binding, the container's input, the enclosing
      param, and its default. If it is then missing or does not fit, the container fails.
    ruling: The standard says that a body gets what it needs through params, but gives loops and maps no field to bind them.
  - id: LOOP-13
    level: 3
    strength: MUST
    text: A loop or map body sees the params, the context, and the loop and map bindings around it.
    ruling: The standard's examples read them there, though its text could be taken to seal every fragment.
  - id: LOOP-14
    level: 3
    strength: MUST
    text: A `carry` source is the fragment's output of that name, or else that of the body's node that has one.
    ruling: The standard says "body output", and its example carries a node's.
  - id: LOOP-15
    level: 3
    strength: MUST
    text: >-
      At the first test of a `while` loop, body nodes read as `null` and `loop.index` is 0. A loop with no iteration succeeds, and needs no
      outputs.
    ruling: One condition has to serve every test, and having nothing to do is no failure.
  - id: LOOP-16
    level: 3
    strength: MUST
    text: A `while` condition may also read the loop's own predecessors.
    ruling: The standard lets the first test read the outer scope, and the same condition serves the later ones.
  - id: LOOP-17
    level: 3
    strength: MUST
    text: "`repeat` never reports `RT021`. The other modes test their condition once more before they do."
    ruling: A loop that finishes in its last iteration has not been cut short.
  - id: LOOP-18
    level: 3
    strength: MUST
    text: >-
      Reaching the ceiling is of class `budget_exceeded`, and a mere warning under `succeed`. `escalate` passes over retries and fallback,
      can read what was collected, and leaves the end to `on_exhausted`.
    ruling: The standard gives it no class or severity, and its example's message reads the loop's outputs.
  - id: LOOP-19
    level: 3
    strength: MUST
    text: >-
      An iteration or an item fails if a node of it ends `failed` or `blocked`, unless another node called it, or if the fragment's `success`
      does not pass. The container takes that failure's class. An unbound output of the fragment fails nothing.
    ruling: The standard does not say when a body has failed, and a retry should depend on the real cause.
  - id: LOOP-20
    level: 3
    strength: MUST
    text: >-
      A container's outputs and `success` are checked like a task's. A retry starts it afresh, and nothing of the earlier attempt counts but
      what it spent.
    ruling: The standard lets every node have these fields, and does not say what they mean on a container.
