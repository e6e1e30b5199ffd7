title: Handlers
rules:
  - id: HANDLER-1
    level: 1
    strength: MUST
    text: >-
      A task with `x-agsrun-handler` has the code that it names do its work, and calls no model. A `command` goes to a shell in the
      workspace. The node's requirements, outputs, criteria and failure policy keep their meaning.
    ruling: The standard says that `minimal` work may need no model, but has no way to name the code that does it.
  - id: HANDLER-2
    level: 1
    strength: MUST
    text: A command handler gets its inputs as one JSON object on standard input, and `AGS_RUN_ID`, `AGS_NODE_PATH` and `AGS_ATTEMPT` in its environment.
    ruling: A value that is never spliced into a command can never be run as one.
  - id: HANDLER-3
    level: 1
    strength: MUST
    text: >-
      A command handler prints a JSON object of outputs, or with `stdout` the value of the output so named: as printed for `text` and `markdown`,
      and otherwise by its type, less the final line break. A node with no outputs may print anything.
    ruling: The standard leaves it to the harness how outputs are handed back, and most commands print plain text.
  - id: HANDLER-4
    level: 1
    strength: MUST
    text: A command handler that exits with a code other than 0 is a `tool_error`. One that does not print the JSON object asked for is a `validation_error`.
    ruling: These are the standard's classes for a failed tool and a malformed output, so `retry_on` works as it does for a model.
  - id: HANDLER-5
    level: 1
    strength: MUST
    text: A graph is refused if a handler's node itself declares a tier above `minimal` without `allow_downgrade`.
    ruling: Code in place of the model that was asked for is a downgrade, which an extension may not slip past the standard.
  - id: HANDLER-6
    level: 1
    strength: MUST
    text: >-
      A graph is refused if a handler is on a node that is no task, names an undeclared output in `stdout` or `result`, or has an empty value
      or a key that its kind does not take. It has just one of `command`, `function`, `http`, `javascript` and `mcp`.
    ruling: A mistyped handler that was ignored would hand its work to a model, at a cost.
  - id: HANDLER-7
    level: 2
    strength: MUST
    text: A `before_side_effects` checkpoint comes before a handler starts.
    ruling: A command makes no tool calls at which to pause, and anything in it may act.
  - id: HANDLER-8
    level: 1
    strength: MUST
    text: A graph is refused if a handler names a function, a connection or an MCP server that the harness lacks.
    ruling: The work could never be done, and that is better known before anything is spent.
