title: Params
rules:
  - id: PARAM-1
    level: 1
    strength: MUST
    section: "5.2"
    text: A run is refused with `AG301` if a required param has no value and no `default`. A param is required unless it says otherwise.
  - id: PARAM-2
    level: 1
    strength: MUST
    section: "5.2"
    text: A run is refused with `AG302` if a supplied param is outside its `enum`, or does not fit its `schema`.
  - id: PARAM-3
    level: 1
    strength: MUST
    section: "5.2"
    text: A run is refused if a supplied param is not of its declared `type`.
  - id: PARAM-4
    level: 1
    strength: MUST
    section: "5.2, 16.2"
    text: '`params.NAME` reads the supplied value, or the `default` if none was supplied.'
  - id: PARAM-5
    level: 1
    strength: MUST
    text: The code for an ill-typed param is `AG302`. A `default` is checked as a supplied value is.
    ruling: The standard gives no code for a wrong type, and this is the nearest.
  - id: PARAM-6
    level: 1
    strength: MUST
    text: A supplied param that the graph does not declare is `AG302`.
    ruling: A misspelt name would otherwise leave the default in force, unnoticed.
  - id: PARAM-7
    level: 1
    strength: MUST
    text: A param that is supplied as `null` counts as not supplied. `0`, `false` and `""` are values.
    ruling: AGX reads an absent value as `null`, so the two cannot be told apart.
  - id: PARAM-8
    level: 1
    strength: MUST
    text: A refusal names every param at fault.
    ruling: The caller can then mend them all at once.
  - id: PARAM-9
    level: 3
    strength: MUST
    text: The record's `params` are those that the run used, with their defaults filled in.
    ruling: A reader should not need the document to learn what a run was given.
