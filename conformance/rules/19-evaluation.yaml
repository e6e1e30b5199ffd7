title: Evaluation errors
rules:
  - id: EVAL-1
    level: 2
    strength: MUST
    section: "5.5, 16.4, 17.8"
    text: By default an evaluation error is fatal, wherever it arises, and the run is `failed`.
  - id: EVAL-2
    level: 2
    strength: MUST
    section: "5.5, expressions 6"
    text: 'Under `on_expression_error: "false"` the expression''s value is `false`, the warning `RT062` is recorded with the expression, and the run goes on.'
  - id: EVAL-3
    level: 2
    strength: MUST
    text: A fatal evaluation error is recorded as `RT062` with severity `error`. The node in which it arose fails without climbing the ladder, and the rest are cancelled.
    ruling: The standard gives it no code, and a record must say why its run ended.
  - id: EVAL-4
    level: 2
    strength: MUST
    text: A guard whose value is not boolean is an evaluation error.
    ruling: AGX has no truthiness.
  - id: EVAL-5
    level: 2
    strength: MUST
    text: 'Under `on_expression_error: "false"`, a hole that fails writes `false`, and the rest of its template is rendered.'
    ruling: The hole is the expression, and the text around it is sound.
  - id: EVAL-6
    level: 2
    strength: MUST
    text: Once a run has been stopped, a graph output or an `outputs_from` entry whose expression fails is left unbound, with no further error.
    ruling: The values that it needed were never made, and the cause is already reported.
