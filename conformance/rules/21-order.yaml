title: Order and parallelism
rules:
  - id: ORDER-1
    level: 1
    strength: MUST
    section: "17.1, 17.5"
    text: Every entrypoint is ready when the run starts.
  - id: ORDER-2
    level: 1
    strength: MUST
    section: "17.5"
    text: A node that has no incoming edge and is no entrypoint is not started by the scheduler, nor is a node that waits for it.
  - id: ORDER-3
    level: 1
    strength: MUST
    section: "17.4"
    text: Of the nodes that are ready together, the first in topological order starts first. A tie goes to the one declared first.
  - id: ORDER-4
    level: 1
    strength: MUST
    section: "5.4, 17.4"
    text: Unless `max_parallel_nodes` is above 1, one node works at a time.
  - id: ORDER-5
    level: 2
    strength: MUST
    section: "5.4, 17.4, 19"
    text: No more than `max_parallel_nodes` nodes work at once.
  - id: ORDER-6
    level: 2
    strength: MUST
    section: "13, 17.4"
    text: Nodes with the same `concurrency_group` never run at the same time, whatever capacity is spare.
  - id: ORDER-7
    level: 1
    strength: MUST
    section: "7.1, 17.7"
    text: >-
      A task resolves its inputs, has its requirements checked, passes its `before_start` checkpoints and is given to an agent.
      Then its outputs are checked, it passes its `after_outputs` checkpoints, and its `success` is evaluated.
  - id: ORDER-8
    level: 2
    strength: MUST
    section: "17.4, 19"
    text: From level 2, ready nodes do run side by side when `max_parallel_nodes` allows it.
  - id: ORDER-9
    level: 1
    strength: MUST
    text: >-
      The topological order always takes, of the nodes whose predecessors are all placed, the one declared first. It is fixed before the
      run, and the ready node that comes first in it starts first.
    ruling: A graph has many topological orders, and this one stays closest to the order in which the author wrote the nodes.
  - id: ORDER-10
    level: 2
    strength: MUST
    text: A node starts as soon as it is ready and a slot is free. One that waits for its group holds up no other.
    ruling: The standard's loop could be read as running in waves, which would leave slots idle behind the slowest node.
  - id: ORDER-11
    level: 3
    strength: MUST
    text: "`max_parallel_nodes` is one pool for the whole run, and a container takes no slot of it."
    ruling: A container that held a slot would leave none for its own body in a sequential run.
  - id: ORDER-12
    level: 1
    strength: MUST
    text: A node that waits for a person holds no slot.
    ruling: An approval can take days, and work that does not depend on it need not wait.
  - id: ORDER-13
    level: 1
    strength: MUST
    text: A node keeps its slot while it waits to retry.
    ruling: Otherwise jitter would change the order of a sequential run, which the standard means to be reproducible.
  - id: ORDER-14
    level: 2
    strength: MUST
    text: A `concurrency_group` is held from a node's start to its end, through retries and waits for a person. A node lends it to one that it calls.
    ruling: The standard does not say when a group is free, and a node's work on the shared thing may be half done until it ends.
  - id: ORDER-15
    level: 3
    strength: MUST
    text: A `concurrency_group` spans all scopes. A container's descendants may enter its group, and a container in a group takes theirs along with its own.
    ruling: What a group guards is the same thing in every scope, and taking groups together rules out deadlock.
  - id: ORDER-16
    level: 1
    strength: MUST
    text: An unreachable node ends `skipped`, and its edges are inactive. No node of a finished run is `pending`, `ready` or `running`.
    ruling: The standard gives such a node no final state, and a join that waited for it would never settle.
