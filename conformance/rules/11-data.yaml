title: Inputs and outputs
rules:
  - id: DATA-1
    level: 1
    strength: MUST
    section: "9.1"
    text: A `string`, `text`, `markdown`, `file`, `directory` or `reference` is a JSON string, and a `file_set` an array of them. A `number`, `integer`, `boolean`, `object` or `array` is what JSON means by that word. An `artifact` is an object with a string `id`, and `json` and `any` take any value.
  - id: DATA-2
    level: 1
    strength: MUST
    section: "9.1, 14.1"
    text: An output of the wrong `type` fails its attempt with `RT031`, of class `validation_error`.
  - id: DATA-3
    level: 1
    strength: MUST
    section: "9.1, 14.1"
    text: An output that does not fit its `schema` fails its attempt with `RT032`, of class `validation_error`.
  - id: DATA-4
    level: 1
    strength: MUST
    section: "9.3, 14.1"
    text: 'A missing output fails its attempt with `RT033`, of class `output_missing`, unless it has `required: false`.'
  - id: DATA-5
    level: 1
    strength: MUST
    section: "8.1, 9.3"
    text: Any later node can read an output as `nodes.ID.outputs.NAME`, with or without an edge of its own from that node.
  - id: DATA-6
    level: 1
    strength: MUST
    section: "9.2"
    text: An input takes its value from the expression in `from`, or from `value`, which is a literal.
  - id: DATA-7
    level: 2
    strength: MUST
    section: "9.2"
    text: An input with a `template` takes the rendered text.
  - id: DATA-8
    level: 1
    strength: MUST
    section: "9.2"
    text: An input with no source takes the param of its name, or else the context entry of its name. Otherwise it is absent.
  - id: DATA-9
    level: 1
    strength: MUST
    section: "9.2"
    text: 'An absent input with `required: false` takes its `default`, if it has one, and the node runs.'
  - id: DATA-10
    level: 1
    strength: MUST
    section: "9.2, 14.1"
    text: An absent input that is required and has no `default` fails the node before any model call, with `RT033`, of class `output_missing`.
  - id: DATA-11
    level: 1
    strength: MUST
    section: "9.2"
    text: Inputs are resolved once, just before the first attempt. Every retry gets the same values.
  - id: DATA-12
    level: 1
    strength: MUST
    section: "5.6"
    text: Once the nodes have ended, each graph output takes the value of its `from`.
  - id: DATA-13
    level: 1
    strength: MUST
    section: "5.6"
    text: 'A graph output that cannot be bound is `RT041`, unless it has `required: false`.'
  - id: DATA-14
    level: 1
    strength: MAY
    section: "9.3"
    text: A harness may look at `path_hint` for a file or artifact output, and may tell the agent of it.
    untestable: Either choice is allowed, so no outcome is wrong.
  - id: DATA-15
    level: 1
    strength: MUST
    text: '`null` counts as absent in an input, an output or a graph output. `0`, `false` and empty values do not.'
    ruling: AGX reads an absent value as `null`, so the two cannot be told apart.
  - id: DATA-16
    level: 1
    strength: MUST
    text: An absent input takes its `default` even if it is required.
    ruling: The standard fails a required input only when it has no default, and does not say what happens otherwise.
  - id: DATA-17
    level: 1
    strength: MUST
    text: Inputs are checked against `type` (`RT031`) and `schema` (`RT032`) before any model call. A misfit is of class `validation_error`, and is not retried.
    ruling: A declaration that nothing enforces would mislead, and a retry would get the same value.
  - id: DATA-18
    level: 1
    strength: MUST
    text: Graph outputs are checked against `type` (`RT031`) and `schema` (`RT032`). One that does not fit stays unbound.
    ruling: A caller relies on them as a node relies on another's outputs.
  - id: DATA-19
    level: 1
    strength: MUST
    text: An output that the node does not declare is dropped.
    ruling: No expression may read it, and it was never checked.
  - id: DATA-20
    level: 1
    strength: MUST
    text: A `file`, `file_set` or `directory` value must be a relative path that stays inside the workspace. It need not exist.
    ruling: Whether a file exists is for a `file_exists` criterion to say.
  - id: DATA-21
    level: 1
    strength: MUST
    text: A number with no fraction is an `integer`, however it is written.
    ruling: JSON has one kind of number, and JSON Schema counts the same way.
  - id: DATA-22
    level: 2
    strength: MUST
    text: The outputs of a node that did not succeed read as `null`, except to the node itself, its `on_failure` targets and the nodes that it calls.
    ruling: Work that failed its checks must not pass for good, yet whoever mends it needs to see it.
  - id: DATA-23
    level: 1
    strength: MUST
    text: Before criteria run, a `text` or `markdown` output is saved to its `path_hint`, whatever the workspace mode. No other type is saved, and a hint that ends in `/` names no file.
    ruling: The standard's examples check such files on nodes that have no means to write them.
  - id: DATA-24
    level: 1
    strength: MUST
    text: That saving replaces no file but one that it saved itself for the same node, and writes nothing outside the workspace. A file that cannot be saved does not fail the node.
    ruling: A hint is advice, and must not destroy anyone's work.
