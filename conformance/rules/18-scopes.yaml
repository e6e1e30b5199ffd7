title: What names read during a run
rules:
  - id: SCOPE-1
    level: 2
    strength: MUST
    section: "16.2, expressions 2"
    text: '`graph` has the document''s `id`, `title`, `objective`, `version` and `description`.'
  - id: SCOPE-2
    level: 1
    strength: MUST
    section: "5.2, 16.2"
    text: '`context.KEY` reads what the document holds there, which nothing changes during a run.'
  - id: SCOPE-3
    level: 2
    strength: MUST
    section: "5.2, 16.2"
    text: '`attachments.NAME` reads an attachment.'
  - id: SCOPE-4
    level: 2
    strength: MUST
    section: "16.2"
    text: '`nodes.ID` has a node''s `status`, `outputs`, `attempts` and `duration_seconds`, and for a decision or a gate its `decision`.'
  - id: SCOPE-5
    level: 2
    strength: MUST
    section: "16.2"
    text: In a node, `self` has its `id`, its `attempt`, counted from 1, and its `inputs`.
  - id: SCOPE-6
    level: 2
    strength: MUST
    section: "16.2"
    text: In criteria, `self.outputs` has the outputs of that attempt, and `nodes.self.outputs` means the same.
  - id: SCOPE-7
    level: 2
    strength: MUST
    section: "16.2"
    text: In the graph's `success`, `outputs.NAME` reads a bound graph output.
  - id: SCOPE-8
    level: 2
    strength: MUST
    section: "expressions 4, expressions 7"
    text: A declared name that has no value reads as `null`. An output of a skipped node is one such.
  - id: SCOPE-9
    level: 1
    strength: MUST
    text: An attachment reads as its inline text, its path or its URI. Nothing is opened or fetched.
    ruling: Expressions do no I/O.
  - id: SCOPE-10
    level: 1
    strength: MUST
    text: '`nodes.ID.attempts` is a count, and `duration_seconds` covers all of the attempts.'
    ruling: The standard gives the names, but not their meaning.
  - id: SCOPE-11
    level: 1
    strength: MUST
    text: '`instructions` are rendered anew for each attempt.'
    ruling: They may read `self.attempt`, which would otherwise always be 1.
  - id: SCOPE-12
    level: 3
    strength: MUST
    text: In a `ref` child, `graph` is the child's document. In a fragment it is the document that holds the fragment.
    ruling: A document should read the same whether or not another calls it.
  - id: SCOPE-13
    level: 1
    strength: MUST
    text: An input can read through `self.inputs` those declared before it, and a graph output likewise through `outputs`. While inputs are resolved, `self.attempt` is 1.
    ruling: They are bound in order, and for the first attempt.
  - id: SCOPE-14
    level: 2
    strength: MUST
    text: A root name on its own reads as an object of its members. `env` holds only the listed variables that are set.
    ruling: '`get` and `in` can then take a computed name.'
  - id: SCOPE-15
    level: 2
    strength: MUST
    text: A member of `graph` that the document leaves out reads as `null`.
    ruling: The standard says this only of names that the author declares.
