title: Defaults in a run
rules:
  - id: INHERIT-1
    level: 1
    strength: MUST
    section: "6.3"
    text: A node runs with the `intelligence`, `requirements`, `constraints`, `failure`, `human` and `join` of `defaults` where it has none of its own.
  - id: INHERIT-2
    level: 1
    strength: MUST
    section: "6.3"
    text: Within a block, a key that the node sets replaces the default's whole value for that key. The block's other keys are inherited.
  - id: INHERIT-3
    level: 1
    strength: MUST
    section: "6.3, 12"
    text: A node's list replaces the default list and is never added to it. That goes for `human` too.
  - id: INHERIT-4
    level: 3
    strength: MUST
    section: "6.3"
    text: The nodes of a fragment run with that fragment's `defaults` alone.
  - id: INHERIT-5
    level: 1
    strength: MUST
    text: A node that sets `requirements.tools` still inherits the other keys of `requirements`.
    ruling: Section 12 calls the block a replacement, but it refers to section 6.3, which merges key by key.
  - id: INHERIT-6
    level: 1
    strength: MUST
    text: A retry never goes to an inherited `escalate_to` that is below the node's own tier.
    ruling: Merged as it stands, the default would make a valid node escalate downwards.
