title: Success criteria
rules:
  - id: CRIT-1
    level: 1
    strength: MUST
    section: "10.3"
    text: A node with no `success` block succeeds once its agent has ended normally and its required outputs are there.
  - id: CRIT-2
    level: 1
    strength: MUST
    section: "10.3"
    text: Criteria are evaluated after the agent has ended and the required outputs have been checked. If the block passes the node succeeds, and otherwise the attempt is `criteria_failed`.
  - id: CRIT-3
    level: 1
    strength: MUST
    section: "10.1"
    text: '`mode` combines the required criteria: `all` of them, which is the default, `any` one, or with `n_of` at least `count`.'
  - id: CRIT-4
    level: 1
    strength: MUST
    section: "10.1"
    text: An `advisory` criterion is evaluated and recorded, unless evaluation has stopped early. It never changes the verdict.
  - id: CRIT-5
    level: 1
    strength: MUST
    section: "10.1"
    text: By default, criteria are evaluated in the order of their declaration.
  - id: CRIT-6
    level: 1
    strength: MUST
    section: "10.1"
    text: Under `cheapest_first` a harness may reorder the criteria and stop early, but the verdict must be the same.
  - id: CRIT-7
    level: 1
    strength: MUST
    section: "10.2"
    text: A `command` criterion executes `run`, in `cwd` if that is given. It passes if the exit code is `expect_exit_code`, by default 0, and standard output matches any `expect_stdout_matches`.
  - id: CRIT-8
    level: 1
    strength: MUST
    section: "14.1, 22"
    text: A command is held to its `timeout_seconds`. An attempt that fails for that reason is of class `timeout`.
  - id: CRIT-9
    level: 1
    strength: MUST
    section: "10.2"
    text: A `file_exists` criterion passes if its path or glob matches a file in the workspace that has at least `min_bytes`.
  - id: CRIT-10
    level: 1
    strength: MUST
    section: "10.2"
    text: An `artifact_present` criterion passes if its output was produced and is not empty.
  - id: CRIT-11
    level: 2
    strength: MUST
    section: "10.2"
    text: A `json_schema` criterion passes if its output fits the `schema`, or the schema that `schema_ref` names.
  - id: CRIT-12
    level: 2
    strength: MUST
    section: "10.2"
    text: A `regex` criterion passes if `pattern`, under its `flags`, matches the `output` or the value of `target`. `negate` turns that round.
  - id: CRIT-13
    level: 2
    strength: MUST
    section: "10.2"
    text: An `expression` criterion passes if its value is `true`. A value that is not boolean is an evaluation error.
  - id: CRIT-14
    level: 2
    strength: MUST
    section: "5.7"
    text: The graph's own `success` has the same criteria and modes as a node's.
  - id: CRIT-15
    level: 3
    strength: MUST
    section: "10.1, 20"
    text: The run record holds each criterion's result with its evidence, those of the graph's own `success` too.
  - id: CRIT-16
    level: 1
    strength: MUST
    text: A block with no required criterion passes, in any mode. Otherwise a `count` above the number of required criteria cannot be met.
    ruling: Advisory criteria never hold a node back, so they alone cannot fail it.
  - id: CRIT-17
    level: 1
    strength: MUST
    text: '`declared` order evaluates every criterion, even once the verdict is settled.'
    ruling: A retry then hears of every fault at once.
  - id: CRIT-18
    level: 1
    strength: MUST
    text: '`cheapest_first` goes from values to files, commands, checkers, judges and people. Once the verdict is settled it stops, but for the advisory criteria of a block that has passed.'
    ruling: The order follows cost, and advice is wanted on work that is kept.
  - id: CRIT-19
    level: 1
    strength: MUST
    text: '`0` and `false` are present. `null`, `""`, `[]` and `{}` are empty.'
    ruling: A count of nothing, or the answer no, is still a result.
  - id: CRIT-20
    level: 1
    strength: MUST
    text: A criterion's `run` goes to `sh -c`, may read the whole workspace, and need not match the node's `shell:exec` patterns.
    ruling: It is the author's own declaration and not the agent's choice, and the standard's examples need this.
  - id: CRIT-21
    level: 2
    strength: MUST
    text: A `schema_ref` resolves against the document that names it. The run is refused if it cannot be read.
    ruling: A document then means the same from any folder, and a check that cannot be made is found out before anything is spent.
  - id: CRIT-22
    level: 1
    strength: MUST
    text: A command whose `cwd` is missing, or lies outside the workspace, does not run, and its criterion fails.
    ruling: Running it anywhere else would check the wrong thing.
  - id: CRIT-23
    level: 1
    strength: MUST
    text: Patterns in criteria are RE2, and match anywhere in the text. In `expect_stdout_matches`, `$` also matches before a final line break.
    ruling: RE2 cannot be made to hang, and nearly every command ends its output with a line break.
  - id: CRIT-24
    level: 1
    strength: MUST
    text: In a `file_exists` glob, `*` stays within a folder and `**` crosses any number of them. A folder is not a file, and without `min_bytes` an empty file will do.
    ruling: The standard names no dialect, and its examples use this one.
  - id: CRIT-25
    level: 2
    strength: MUST
    text: A `regex` criterion reads a value that is no string as a template would write it, and prefers `target` to `output`.
    ruling: There is then one way to turn a value into text.
  - id: CRIT-26
    level: 2
    strength: MUST
    text: A `json_schema` criterion fails if its output is absent, and needs both schemas to fit if it has two.
    ruling: A check that was not made must not pass.
  - id: CRIT-27
    level: 3
    strength: MUST
    text: Evidence is a command's exit code and output, a file's size, the text that a pattern matched, the values of up to 200 bytes of JSON that an expression read by a dotted name, or why a schema did not fit. Past 16 KiB it keeps 8 KiB of whole characters at each end, and it is marked `evidence_truncated`.
    ruling: The reader needs the reason, and tools put it at the start or the end.
  - id: CRIT-28
    level: 1
    strength: MUST
    text: '`record_evidence: false` keeps the evidence out of the record, and out of the feedback to a retry.'
    ruling: Feedback is made from recorded evidence, and goes to a model.
  - id: CRIT-29
    level: 1
    strength: MUST
    text: In the graph's own criteria, `output` names a graph output, and commands run under the operator's policy.
    ruling: No node lends them outputs or permissions.
  - id: CRIT-30
    level: 1
    strength: MUST
    text: A criterion with no `timeout_seconds` has ten minutes.
    ruling: A check that hangs must not hold a run for ever.
    untestable: No case may take that long.
