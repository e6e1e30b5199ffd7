title: Defaults, as validation sees them
rules:
  - id: MERGE-1
    level: 0
    strength: MUST
    section: "6.3"
    text: "`defaults` may hold `intelligence`, `requirements`, `constraints`, `failure`, `human` and `join`, each in the form that it has on a node, and nothing else."
  - id: MERGE-2
    level: 0
    strength: MUST
    text: Every check sees a node with its defaults merged in, key by key. A fragment's nodes get only that fragment's defaults.
    ruling: The standard does not say which form is validated, and the merged node is the one that runs.
  - id: MERGE-3
    level: 0
    strength: MUST
    text: A gate inherits no `intelligence`.
    ruling: Otherwise no graph with a gate could have a default tier.
  - id: MERGE-4
    level: 0
    strength: MUST
    text: An inherited `level` or `escalate_to` that contradicts the node's own tier is dropped.
    ruling: Otherwise a node would be in error for words that it does not contain.
  - id: MERGE-5
    level: 0
    strength: MUST
    text: "A node that inherits `join: n_of` and has no `join_count` is `AG001`."
    ruling: It would be so if the node said it itself, and `defaults` cannot hold the count.
  - id: MERGE-6
    level: 2
    strength: MUST
    text: An expression in `defaults` must parse even if no node inherits it. Its names are checked for each node that does.
    ruling: What a name means depends on the node, but bad syntax is bad anywhere.
