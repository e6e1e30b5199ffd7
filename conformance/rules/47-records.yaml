title: Run records
rules:
  - id: RECORD-1
    level: 3
    strength: MUST
    section: "20, 19"
    text: Unless `record_run` is false, a run has a record that fits the run schema. It names the graph and the harness, and gives the status.
  - id: RECORD-2
    level: 3
    strength: MUST
    section: "20, 3.3"
    text: "`graph_digest` is the digest of the document that ran."
  - id: RECORD-3
    level: 3
    strength: MUST
    section: "20"
    text: The record holds each node's type, state and outputs, and every attempt with its number and status.
  - id: RECORD-4
    level: 3
    strength: MUST
    section: "20"
    text: The record holds what the run used.
  - id: RECORD-5
    level: 3
    strength: MUST
    section: "20"
    text: An attempt's `routed` says what the router chose.
  - id: RECORD-6
    level: 3
    strength: MUST
    section: "20"
    text: The record holds every human event, with its mode and outcome.
  - id: RECORD-7
    level: 3
    strength: MUST
    section: "20"
    text: The record holds the edges that were taken, and what their guards gave.
  - id: RECORD-8
    level: 3
    strength: MUST
    section: "20, 18.2"
    text: The record holds every diagnostic.
  - id: RECORD-9
    level: 3
    strength: MUST
    section: "20"
    text: The agent's transcript stays in the harness, and `transcript_ref` is only a handle.
    untestable: A script has no transcript to look for.
  - id: RECORD-10
    level: 3
    strength: MUST
    text: >-
      A node in a body has a `scope_path` that counts from 0, such as `outer[1].inner[3].step`, or `audit.crawl` in a subgraph. A root node
      has none.
    ruling: The standard shows the form by one example, and 0 agrees with `loop.index`.
  - id: RECORD-11
    level: 3
    strength: MUST
    text: >-
      Every optional field that applies is filled in, among them `params`, `context`, `outputs`, and a node's `inputs`, `decision`,
      `iterations`, `items` and `child_run_id`. A failed iteration is not counted.
    ruling: A record can explain a run only as far as it is complete.
  - id: RECORD-12
    level: 3
    strength: MUST
    text: Each attempt, node and run has its own `usage`, which includes all that lies beneath it.
    ruling: The schema has the field at each of them, and does not say what it covers.
  - id: RECORD-13
    level: 3
    strength: MUST
    text: >-
      `nodes` lists the nodes in the order in which they started, and then those that never did. A subgraph's nodes are in the child's record
      alone.
    ruling: The standard gives no order, and this one reads as the story of the run.
  - id: RECORD-14
    level: 3
    strength: MUST
    text: >-
      A human event's `at_stage` is the checkpoint's `at`, or `gate`, `criterion`, `human_takeover` or `escalation`. It holds the
      checkpoint's id, the actor and the note.
    ruling: The schema takes any string there.
  - id: RECORD-15
    level: 3
    strength: MUST
    text: A suspended run has a record too, with no `finished_at`. An attempt that is still open is left out.
    ruling: The schema has a status for such a run, but none for such an attempt.
  - id: RECORD-16
    level: 3
    strength: MUST
    text: Every edge that was settled is recorded, active or not. A diagnostic about a node names it.
    ruling: An edge that was not taken is the reason why a node was skipped.
  - id: RECORD-17
    level: 3
    strength: MUST
    text: A child's `run_id` is the root's, a `/` and its node's path. The second child at one path has `~2` after that, and so on.
    ruling: Each attempt of a subgraph is a run of its own, and needs an id that no other has.
  - id: RECORD-18
    level: 3
    strength: MUST
    text: The record of a run that died while a node worked says `running`, even if a question was open.
    ruling: "`awaiting_human` would say that an answer is all that the run lacks."
  - id: RECORD-19
    level: 3
    strength: MUST
    text: A node's entry lists in `x-agsrun-files`, sorted, the files that its tools or its handler changed.
    ruling: A person who reviews a run needs to know what it touched, and the record has no field for that.
