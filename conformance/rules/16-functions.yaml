title: Functions
rules:
  - id: FUNC-1
    level: 2
    strength: MUST
    section: "16.3, expressions 5"
    text: There are just the 24 functions below, and none reads a clock. A call to any other name is an error.
  - id: FUNC-2
    level: 2
    strength: MUST
    section: "16.4, expressions 5"
    text: A call with the wrong number of arguments is an error.
  - id: FUNC-3
    level: 2
    strength: MUST
    section: "16.4, expressions 5"
    text: An argument of the wrong type is an error.
  - id: FUNC-4
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`len(x)` counts the elements of an array, the characters of a string or the keys of an object. `count(x)` does so for an array.'
  - id: FUNC-5
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`contains(container, item)` looks for a part of a string, an element of an array or a key of an object.'
  - id: FUNC-6
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`startswith(text, prefix)` and `endswith(text, suffix)` test the ends of a string.'
  - id: FUNC-7
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`lower(text)` and `upper(text)` change the case of a string, and `trim(text)` takes white space from its ends.'
  - id: FUNC-8
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`matches(text, pattern)` says whether a regular expression matches anywhere in a string.'
  - id: FUNC-9
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`split(text, separator)` gives the array of parts between the separators.'
  - id: FUNC-10
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`join(array, separator)` turns the elements into strings, and puts the separator between them.'
  - id: FUNC-11
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`int(x)`, `float(x)`, `bool(x)` and `str(x)` convert a value. A conversion that fails is an error.'
  - id: FUNC-12
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`json(text)` gives the value that a JSON text holds.'
  - id: FUNC-13
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`get(object, path, fallback)` follows a dotted path. A missing key is no error, and gives the fallback, which may be left out.'
  - id: FUNC-14
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`default(x, fallback)` gives the fallback if `x` is `null` or absent, and otherwise `x`.'
  - id: FUNC-15
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`any(array)` and `all(array)` combine booleans. For `[]` they give `false` and `true`.'
  - id: FUNC-16
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`succeeded(id)`, `failed(id)` and `skipped(id)` test the state of a node in the current scope.'
  - id: FUNC-17
    level: 2
    strength: MUST
    section: "expressions 5"
    text: '`output(id, name)` reads `nodes.ID.outputs.NAME`.'
  - id: FUNC-18
    level: 2
    strength: MUST
    text: '`lower`, `upper` and `trim` follow Unicode''s simple case mapping and its white space.'
    ruling: Those depend on no locale, and never change a string's length by case.
  - id: FUNC-19
    level: 2
    strength: MUST
    text: Patterns are RE2, with leading flags such as `(?imsx)`. Look-around, a back-reference or a malformed pattern is an error.
    ruling: A graph is untrusted input, and RE2 cannot be made to hang.
  - id: FUNC-20
    level: 2
    strength: MUST
    text: '`split` keeps empty parts, so an empty text gives `[""]`. An empty separator splits into characters.'
    ruling: '`join` then undoes `split`.'
  - id: FUNC-21
    level: 2
    strength: MUST
    text: '`str` writes a value as a template does, and `join` writes each element so.'
    ruling: There is then one way to turn a value into text.
  - id: FUNC-22
    level: 2
    strength: MUST
    text: '`float` takes a number, a boolean as 1 or 0, or a string that holds a decimal number. `int` takes the same, and cuts toward zero. Anything else is an error.'
    ruling: The standard has no table of conversions, and a missing value must not become 0.
  - id: FUNC-23
    level: 2
    strength: MUST
    text: '`bool` takes a boolean, a number, which is true unless 0, or `"true"` or `"false"` in any case. Anything else is an error.'
    ruling: AGX has no truthiness, and `bool("false")` must not be true.
  - id: FUNC-24
    level: 2
    strength: MUST
    text: '`json` of a text that is not exactly one JSON value is an error.'
    ruling: It is a conversion that failed.
  - id: FUNC-25
    level: 2
    strength: MUST
    text: '`get` also steps into arrays, by a position from 0, and takes `null` for an object with no keys. With no fallback it gives `null`. A stored `null` is returned as it is.'
    ruling: The grammar has no other way to index an array, or to tell a stored `null` from a missing key.
  - id: FUNC-26
    level: 2
    strength: MUST
    text: '`default` evaluates its fallback only if it needs it. `any` and `all` check every element, even once the answer is known.'
    ruling: An unused fallback should not end a run, whereas a list of the wrong type is a fault in any order.
  - id: FUNC-27
    level: 2
    strength: MUST
    text: '`failed` is true of a blocked node. All three state functions are false of a node that is cancelled or has not ended. An unknown id is an error, for `output` too.'
    ruling: Edges treat `blocked` as `failed`, and a misspelt id should not read as false.
