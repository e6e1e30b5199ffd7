title: Reading a document
rules:
  - id: READ-1
    level: 0
    strength: MUST
    section: "3.1"
    text: A reader takes both JSON and YAML, in UTF-8. Two texts that parse to the same data are the same document.
  - id: READ-2
    level: 0
    strength: MUST
    section: "3.1, 17.1"
    text: A document is one object. A text that is malformed, or holds any other value, is rejected.
  - id: READ-3
    level: 0
    strength: MUST
    section: "3.1"
    text: The JSON form is that of RFC 8259, without comments, trailing commas or other liberties.
  - id: READ-4
    level: 0
    strength: MUST
    section: "3.1"
    text: The YAML form is YAML 1.2 with the core schema. So `yes`, `off`, a date and `1_000` are strings, and `010` is ten.
  - id: READ-5
    level: 0
    strength: MUST
    section: "3.1, 17.1"
    text: "YAML that JSON cannot hold is rejected: a custom tag, a key that is no string, a value that contains itself."
  - id: READ-6
    level: 0
    strength: MUST
    section: "3.1"
    text: An alias stands for the value of its anchor.
  - id: READ-7
    level: 0
    strength: MUST
    section: "3.1, 18.1"
    text: A key that occurs twice in one YAML mapping is `AG005`.
  - id: READ-8
    level: 0
    strength: MUST
    section: "3.3"
    text: "A value that has no canonical form is rejected: a number that is not finite, or half of a surrogate pair."
  - id: READ-9
    level: 0
    strength: MUST
    text: A text that cannot be read, or holds a value with no canonical form, is `AG001` at validation, unless the fault is a repeated key.
    ruling: The standard gives these faults no code, and would let the second wait until a digest is taken.
  - id: READ-10
    level: 0
    strength: MUST
    text: A merge key, an unquoted `<<`, is `AG001`.
    ruling: It is no part of YAML 1.2. Some readers merge it and others keep it as a key, so the document would have two meanings.
  - id: READ-11
    level: 0
    strength: MUST
    text: A second document in a YAML stream is `AG001`.
    ruling: A reader that stopped at the first would pass over text that its author meant to count.
  - id: READ-12
    level: 0
    strength: MUST
    text: A byte order mark may begin YAML. In JSON it is `AG001`.
    ruling: YAML allows one. The standard forbids it in JSON, though RFC 8259 lets a reader overlook it.
  - id: READ-13
    level: 0
    strength: MUST
    text: A key that occurs twice in one JSON object is `AG005` too.
    ruling: The standard rejects repeated keys in either form, but words the code for YAML alone.
  - id: READ-14
    level: 0
    strength: MUST
    text: A whole number beyond ±2^53, written without a point or an exponent, is `AG001`.
    ruling: The digest could not tell it from its neighbour.
  - id: READ-15
    level: 0
    strength: MUST
    text: A lone `!` before a YAML scalar is `AG001`.
    ruling: YAML takes it for a tag and drops it, which would turn a guard into its opposite.
  - id: READ-16
    level: 0
    strength: MUST
    text: A document past a limit is `AG001`. Values nest at most 200 deep and number at most 2,000,000 with aliases expanded. A file has at most 16 MiB.
    ruling: The standard advises hard caps on untrusted documents, and names neither figures nor a code.
  - id: READ-17
    level: 0
    strength: MUST
    text: In a double-quoted YAML string, two `\u` escapes that form a surrogate pair are one character.
    ruling: YAML 1.2 means to take in all of JSON, which writes such characters so, but its own grammar does not mention pairs.
  - id: READ-18
    level: 0
    strength: MUST
    text: Loops, maps and subgraphs that nest more than 100 deep are `AG001`, through named fragments too.
    ruling: Named fragments nest without making the document any deeper, so its own limit does not bound them.
