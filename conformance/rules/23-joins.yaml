title: Joins
rules:
  - id: JOIN-1
    level: 1
    strength: MUST
    section: "17.5"
    text: "A node with `join: all`, the default, is ready once every incoming edge is active."
  - id: JOIN-2
    level: 1
    strength: MUST
    section: "17.6"
    text: "A node with `join: all` is skipped if any incoming edge is inactive."
  - id: JOIN-3
    level: 2
    strength: MUST
    section: "17.5"
    text: "A node with `join: any` is ready as soon as one incoming edge is active, and does not wait for the rest."
  - id: JOIN-4
    level: 2
    strength: MUST
    section: "17.6"
    text: "A node with `join: any` is skipped once every incoming edge is inactive."
  - id: JOIN-5
    level: 2
    strength: MUST
    section: "17.5"
    text: "A node with `join: n_of` is ready as soon as `join_count` incoming edges are active."
  - id: JOIN-6
    level: 2
    strength: MUST
    section: "17.6"
    text: "A node with `join: n_of` is skipped once its active and unsettled edges together are fewer than `join_count`."
  - id: JOIN-7
    level: 1
    strength: MUST
    section: "17.5"
    text: A node runs at most once in an instance of its scope, however many edges lead to it and whenever they settle.
  - id: JOIN-8
    level: 3
    strength: MUST
    section: "17.5"
    text: An edge that settles after its target has started is still recorded.
  - id: JOIN-9
    level: 2
    strength: MUST
    text: An `any` or `n_of` node reads `null` from a predecessor that has not ended, even one whose outputs only await their criteria.
    ruling: The standard lets such a node start early and read any predecessor, and outputs that may yet be rejected must not spread.
