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
