title: Levels, and what may run
rules:
  - id: LEVEL-1
    level: 1
    strength: MUST
    section: "17.1"
    text: No node of a document runs while a finding of severity `error` stands against it.
  - id: LEVEL-2
    level: 1
    strength: MUST
    section: "18"
    text: A warning never keeps a graph from running.
  - id: LEVEL-3
    level: 1
    strength: MUST
    section: "5.1, 19"
    text: A graph whose `requires_conformance` is above the harness's level is refused with `AG303`.
  - id: LEVEL-4
    level: 1
    strength: MUST
    section: "5.1, 19"
    text: Each level includes those below it. A graph that declares no level asks for level 1.
  - id: LEVEL-5
    level: 1
    strength: MUST
    section: "19"
    text: >-
      Level 1 runs tasks and gates over sequence edges and `join: all`, with inputs and outputs, routing, retries and `on_exhausted`.
      It has `command`, `file_exists`, `artifact_present` and `human` criteria, and checkpoints at `before_start` and `after_outputs`.
  - id: LEVEL-6
    level: 2
    strength: MUST
    section: "19"
    text: >-
      Level 2 adds decisions, the other edges and joins, `when`, all of AGX with validation layer 3, and `expression`, `regex` and
      `json_schema` criteria. It also adds constraints, parallel nodes, fallback, escalation, every checkpoint and the `policy` switches.
  - id: LEVEL-7
    level: 3
    strength: MUST
    section: "19"
    text: Level 3 adds loops, maps, subgraphs, `llm_judge` and `external` criteria, compensation, run records and resuming.
  - id: LEVEL-8
    level: 1
    strength: MUST
    section: "19"
    text: A level 1 harness refuses a graph that uses a feature of a higher level, whatever level the graph declares. Section 14.3 lets it report `compensation` as ignored instead.
  - id: LEVEL-9
    level: 1
    strength: MUST
    section: "5.1, 19"
    text: A harness that refuses a graph for its level says which features it lacks.
  - id: LEVEL-10
    level: 1
    strength: MAY
    section: "19"
    text: A level 1 harness may take `max_parallel_nodes` as 1.
  - id: LEVEL-11
    level: 3
    strength: SHOULD
    section: "19"
    text: A harness lists its features in the record's `harness.supported_features`.
  - id: LEVEL-12
    level: 1
    strength: MUST
    section: "5.1, 6.1, 23"
    text: "`metadata`, `estimate` and extensions that a harness does not know leave a run as it would be without them."
  - id: LEVEL-13
    level: 2
    strength: MUST
    text: "Under `on_unknown_field: warn`, an unknown field does not keep a graph from running."
    ruling: The standard's schema forbids the field under any policy, but the switch would then do nothing.
  - id: LEVEL-14
    level: 1
    strength: MUST
    text: >-
      At every level, a graph that uses a feature of a higher one, itself or in a child graph, is refused with `AG303` before anything runs.
      The message lists each such feature with its level and its place.
    ruling: The standard demands this of level 1 alone and gives it no code, yet a feature that is ignored changes what a graph means at any level.
  - id: LEVEL-15
    level: 1
    strength: MUST
    text: "`constraints` and `policy` raise no graph's level, and are enforced at every level."
    ruling: The standard's own level 1 example has constraints, and a limit that is accepted but ignored would cost its author money.
  - id: LEVEL-16
    level: 1
    strength: MUST
    text: Plain references and literals are level 1, in templates too, and a negative number is a literal. An operator or a function is level 2.
    ruling: Level 1 needs `from`, and the standard does not say how much of AGX comes with it.
  - id: LEVEL-17
    level: 1
    strength: MUST
    text: At level 1, one node works at a time, whatever `max_parallel_nodes` says.
    ruling: The standard allows either, and a run at level 1 should show what the plainest harness would do.
  - id: LEVEL-18
    level: 0
    strength: MUST
    text: Asked to run a graph at level 0, a harness refuses with `AG303`, even if the graph declares level 0.
    ruling: The standard says that level 0 executes nothing, but not how it declines.
