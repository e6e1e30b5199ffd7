title: Expressions
rules:
  - id: AGX-1
    level: 2
    strength: MUST
    section: "16.3"
    text: The literals are numbers, strings in single or double quotes, `true`, `false`, `null`, and arrays such as `[a, b]`.
  - id: AGX-2
    level: 2
    strength: MUST
    section: "expressions 3"
    text: A backslash lets a string hold its own quote, or a backslash.
  - id: AGX-3
    level: 2
    strength: MUST
    section: "16.2, expressions 3"
    text: A reference is one or more identifiers joined by dots, and reads the value at that path. An identifier is made of ASCII letters, digits and `_`, and does not start with a digit.
  - id: AGX-4
    level: 2
    strength: MUST
    section: "16.3, expressions 3"
    text: Text outside the grammar is an error. There is no assignment, indexing, object literal, conditional operator, comment, trailing comma, or dot after a bracket.
  - id: AGX-5
    level: 2
    strength: MUST
    section: "16.3"
    text: 'From the tightest, the operators bind in this order: parentheses; `!` and unary `-`; `*` `/` `%`; `+` `-`; `<` `<=` `>` `>=`; `==` `!=`; `in`; `&&`; `||`.'
  - id: AGX-6
    level: 2
    strength: MUST
    section: "16.3, expressions 3"
    text: '`and`, `or` and `not` are other spellings of `&&`, `||` and `!`.'
  - id: AGX-7
    level: 2
    strength: MUST
    section: "expressions 4"
    text: '`-`, `*`, `/` and `%` do arithmetic on numbers. Any other operand is an error.'
  - id: AGX-8
    level: 2
    strength: MUST
    section: "expressions 4"
    text: A zero divisor of `/` or `%` is an error.
  - id: AGX-9
    level: 2
    strength: MUST
    section: "expressions 4"
    text: '`+` adds two numbers, or joins two strings or two arrays. Any other pair is an error.'
  - id: AGX-10
    level: 2
    strength: MUST
    section: "16.3, expressions 4"
    text: '`<`, `<=`, `>` and `>=` compare two numbers by size, or two strings in lexicographic order. Any other pair is an error.'
  - id: AGX-11
    level: 2
    strength: MUST
    section: "16.3, expressions 4"
    text: '`==` and `!=` compare any two values, deeply. Values of different types are unequal, and that is no error.'
  - id: AGX-12
    level: 2
    strength: MUST
    section: "expressions 4"
    text: '`&&`, `||` and `!` take booleans. No other value counts as true or false, and each is an error.'
  - id: AGX-13
    level: 2
    strength: MUST
    section: "expressions 4"
    text: '`a in b` looks for an element of an array, a part of a string, or a key of an object.'
  - id: AGX-14
    level: 2
    strength: MUST
    section: "16.4"
    text: An unknown name is an error.
  - id: AGX-15
    level: 2
    strength: MUST
    text: Numbers are 64-bit floating point, so `/` keeps the fraction. A literal or a result that overflows is an error.
    ruling: JSON has one kind of number, and no infinity.
  - id: AGX-16
    level: 2
    strength: MUST
    text: '`%` takes the sign of its left side, and works on fractions too.'
    ruling: Languages differ, and this is what C, Go, Java and JavaScript do.
  - id: AGX-17
    level: 2
    strength: MUST
    text: A number is decimal digits, with an optional fraction that has digits on both sides of the point. It has no exponent and no plus sign.
    ruling: The standard does not define the token, and its published validator takes just these.
  - id: AGX-18
    level: 2
    strength: MUST
    text: The other escapes are `\n`, `\r`, `\t` and `\uXXXX`. Any other backslash stays in the string, which may also span lines.
    ruling: The standard lists none, and a pattern such as `"\d+"` should work as it is written.
  - id: AGX-19
    level: 2
    strength: MUST
    text: Strings are counted, compared and ordered by code point.
    ruling: It is the one unit that depends on no encoding and no locale.
  - id: AGX-20
    level: 2
    strength: MUST
    text: Binary operators group to the left, so comparisons do not chain.
    ruling: The grammar does not say, and this is how arithmetic is read.
  - id: AGX-21
    level: 2
    strength: MUST
    text: '`&&` stops at the first `false`, and `||` at the first `true`. The rest must parse, but is not evaluated.'
    ruling: A guard can then test for `null` before it uses a value.
  - id: AGX-22
    level: 2
    strength: MUST
    text: A minus sign is always an operator, so `a-1` subtracts.
    ruling: The grammar has it so, though the published validator reads `-1` as one token.
  - id: AGX-23
    level: 2
    strength: MUST
    text: After a dot, any word is a key, even an operator or a literal.
    ruling: Data may have keys such as `in`.
  - id: AGX-24
    level: 2
    strength: MUST
    text: Only a string can be part of a string or a key, and for any other value the answer is `false`. Looking in a number, a boolean or `null` is an error.
    ruling: A search is a series of `==` tests, which take any type, but it needs something to search.
  - id: AGX-25
    level: 2
    strength: MUST
    text: Below a known name, a missing key at any depth reads as `null`, and so does a step into what is no object.
    ruling: '`default()` can then cover a whole path.'
  - id: AGX-26
    level: 2
    strength: MUST
    text: A node whose id is no identifier, such as `run-tests`, is reached only through `output()` and the state functions.
    ruling: Node ids allow hyphens and leading digits, and the grammar does not.
  - id: AGX-27
    level: 2
    strength: MUST
    text: White space, line breaks included, may stand between any two tokens.
    ruling: Long expressions are folded in YAML.
  - id: AGX-28
    level: 2
    strength: MUST
    text: An expression may be 64 KiB long, have 100 brackets open at once, and build 64 MiB of values. More is an error.
    ruling: A graph is untrusted input.
