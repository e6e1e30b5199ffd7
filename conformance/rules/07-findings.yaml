title: Findings
rules:
  - id: FIND-1
    level: 0
    strength: MUST
    text: A finding has a JSON Pointer to the value at fault, or to the object that lacks a field.
    ruling: The standard's guide advises a pointer, and does not say to what.
  - id: FIND-2
    level: 0
    strength: MUST
    text: A finding has the line and column, from 1, of the text at fault, also within an expression. A column counts characters.
    ruling: An editor needs a place, and a pointer cannot reach into a string or a text that does not parse.
  - id: FIND-3
    level: 0
    strength: MUST
    text: Findings come in the order of their places.
    ruling: The standard sets no order, and this is the one in which an author mends them.
  - id: FIND-4
    level: 0
    strength: MUST
    text: One mistake gives one finding. A mistake in a default, an anchor or a named fragment is reported once, where it is written.
    ruling: Findings that only follow from another hide the one that matters.
  - id: FIND-5
    level: 0
    strength: MUST
    text: A node, edge or fragment that does not fit the schema is left out of the later checks. The rest of the graph is still checked.
    ruling: One pass should show every independent mistake.
  - id: FIND-6
    level: 0
    strength: MUST
    text: A cycle, or an edge or entrypoint in error, suspends `AG116`, `AG201` and `AG903` in its scope. A read that cannot be understood suspends `AG904` for what it may have meant.
    ruling: Those checks need the order and the reads, which are then not known.
  - id: FIND-7
    level: 2
    strength: MUST
    text: >-
      A syntax error in an expression lies at the first token that cannot follow those before it. But it lies at the innermost bracket that is
      never closed, at an operator, dot or comma that lacks what must follow it at the end, at a dot that no name or digit follows, at a node
      id that cannot follow a dot, at a name that is called as a method, and at a `not` in capitals.
    ruling: A parser stops after these mistakes, and the place to show is the one that the author has to change.
  - id: FIND-8
    level: 2
    strength: MUST
    text: >-
      An unknown function or a wrong count of arguments lies at the function's name, a wrong argument or item at its start, an unknown name at
      the first step or argument that is wrong, and a misplaced hole at its `${{`.
    ruling: An expression can be long, and the rest of it is sound.
