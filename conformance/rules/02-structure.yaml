title: Structure, versions and extensions
rules:
  - id: SHAPE-1
    level: 0
    strength: MUST
    section: "18, 18.1"
    text: A document that does not fit the graph schema is `AG001`, unless a more specific code applies. One that fits passes layer 1.
  - id: SHAPE-2
    level: 0
    strength: MUST
    section: "5, 6.1"
    text: A graph has `ags_version`, `kind`, `id`, `title`, `objective`, an entrypoint and a node. A node has `title` and `description`, and every other object has the fields that the schema requires.
  - id: SHAPE-3
    level: 0
    strength: MUST
    section: "18"
    text: Each value has the type, and lies within the bounds, that the schema gives it. Nothing is converted, and lengths count characters.
  - id: SHAPE-4
    level: 0
    strength: MUST
    section: "18"
    text: Graph ids, node ids, names, versions, permissions, flags and digests match the schema's patterns, and a set holds no item twice.
  - id: SHAPE-5
    level: 0
    strength: MUST
    section: "6.1, 7, 8.2, 10, 14"
    text: A field that another field's value calls for is present, such as the block of a node's `type`, the `when` of a conditional edge or the `run` of a `command` criterion.
  - id: SHAPE-6
    level: 0
    strength: MUST
    section: "7.4, 7.5, 7.6"
    text: A loop or a map has exactly one of `body` and `use`. A subgraph has exactly one of `use`, `inline` and `ref`.
  - id: SHAPE-7
    level: 0
    strength: MUST
    section: "2, 5.5, 18.1"
    text: A field that its object does not have, in just that spelling and case, is `AG003`. The keys of `metadata`, of an inline `schema`, of a checker's `params` and within a `context` entry are free.
  - id: SHAPE-8
    level: 0
    strength: MUST
    section: "18.1"
    text: A value that is not among those listed for its field is `AG004`.
  - id: SHAPE-9
    level: 2
    strength: MUST
    section: "5.5, 18.1"
    text: "Under `on_unknown_field: warn`, an unknown field is not the error `AG003`."
  - id: SHAPE-10
    level: 0
    strength: MUST
    section: "21.3"
    text: 'A reader of 1.0 takes `ags_version: "1.0"`. It refuses any other major version, and any later minor one, with `AG002`.'
  - id: SHAPE-11
    level: 0
    strength: MUST
    section: "23"
    text: Every object with fixed fields also takes members whose names start with `x-`, whatever they hold.
  - id: SHAPE-12
    level: 0
    strength: MUST
    section: "18, 23"
    text: Where the keys are the author's own, `x-` means nothing special. Such a key is a malformed name under `params` or `outputs`, and an ordinary id under `nodes`.
  - id: SHAPE-13
    level: 0
    strength: MUST
    section: "23"
    text: A harness that writes a document out again keeps its `x-` members, and expands its aliases.
    untestable: The protocol has no request that writes a document.
  - id: SHAPE-14
    level: 0
    strength: MUST
    text: Where `AG002` to `AG004` or `AG101` to `AG104` applies, it is reported in place of `AG001`.
    ruling: These faults also break the schema, so the standard allows either code. The specific one tells the author more.
  - id: SHAPE-15
    level: 0
    strength: MUST
    text: "Under `on_unknown_field: warn`, an unknown field is the warning `AG003`. The later layers run as if it were not there."
    ruling: The standard gives the warning no code, and its schema forbids the field under any policy. A graph that may run must be checked in full.
  - id: SHAPE-16
    level: 0
    strength: MUST
    text: "An unquoted `ags_version: 1.0` is `AG001`, and an unquoted `on_expression_error: false` is `AG004`. A version that is no MAJOR.MINOR is `AG002`."
    ruling: The schema wants strings there, though the standard's own table shows `false` without quotes.
  - id: SHAPE-17
    level: 0
    strength: MUST
    text: A document of another version draws `AG002` and nothing else.
    ruling: The rules of 1.0 say nothing about it.
  - id: SHAPE-18
    level: 0
    strength: MUST
    text: A `deadline` that is no RFC 3339 date and time is `AG001`. No other `format` of the schema is asserted.
    ruling: The standard does not say whether formats bind, and this is the only one that a run depends on.
  - id: SHAPE-19
    level: 0
    strength: MUST
    text: An inline `schema` that does not compile, or whose `$ref` leads outside it, is `AG001`.
    ruling: Otherwise the fault would show only after the node's work had been paid for.
