title: Expressions, as validation sees them
rules:
  - id: NAME-1
    level: 2
    strength: MUST
    section: "8.1, 18.1"
    text: A node or an edge guard that reads `nodes.X.outputs`, where no chain of effective edges leads from X to it, is `AG201`. Edges of every kind count.
  - id: NAME-2
    level: 2
    strength: MUST
    section: "16.2, 18.1"
    text: An expression in a fragment that reads a node outside it is `AG202`.
  - id: NAME-3
    level: 2
    strength: MUST
    section: "18.1"
    text: An undeclared name under `params`, `context` or `attachments` is `AG203`. So is a name under `env` that the node does not list.
  - id: NAME-4
    level: 2
    strength: MUST
    section: "18.1"
    text: An expression that does not parse, calls an unknown function or gives one the wrong number of arguments is `AG204`.
  - id: NAME-5
    level: 2
    strength: MUST
    section: "5.2, 18.1"
    text: Any read of `secrets` is `AG205`.
  - id: NAME-6
    level: 2
    strength: MUST
    section: "18.1"
    text: A read of an output that its node does not declare is `AG206`.
  - id: NAME-7
    level: 2
    strength: MUST
    section: "16.1, 18.1"
    text: "`${{ }}` in a field that is an expression already is `AG211`."
  - id: NAME-8
    level: 2
    strength: MUST
    section: "16.1, expressions 1"
    text: Every field that is an expression is checked, as is every hole of a template. Any other string is plain data.
  - id: NAME-9
    level: 2
    strength: MUST
    section: "7.2 to 7.6"
    text: A decision has the output `decision` without declaring it, and so has a gate that routes. What a gate, loop or map collects, and the keys of a subgraph's `outputs_from`, are outputs too.
  - id: NAME-10
    level: 2
    strength: MUST
    section: "5.6, 7.4, 7.5, 16.2"
    text: Outputs and `success` of a scope read any of its nodes, as the `condition` and `collect` of a container do those of its body. A body also reads its own params, and `loop` or the map's bindings.
  - id: NAME-11
    level: 2
    strength: MUST
    section: "7.6"
    text: "A subgraph reads its own params and the entries of `subgraph.context`. With `inherit_context: true` it reads its parent's context too."
  - id: NAME-12
    level: 2
    strength: MUST
    text: "`AG201` covers every read under `nodes.X`, and a literal id given to `output`, `succeeded`, `failed` or `skipped`. A node may name itself."
    ruling: The catalogue names only outputs, but section 16.4 forbids any read of a node that has not ended.
  - id: NAME-13
    level: 2
    strength: MUST
    text: A node that serves only as an alternate, escalation or compensation may read its owner, and what its owner may read. With several owners, any one of them will do.
    ruling: It has no edges, so by the letter it could read no node at all.
  - id: NAME-14
    level: 2
    strength: MUST
    text: "`AG203` also covers an unknown root name, node, graph output or input, an unknown member of `graph`, `self`, `loop` or a node, a root name out of its place, and a `carry` into no param."
    ruling: The standard gives these no code, and its published validator uses this one for most of them.
  - id: NAME-15
    level: 2
    strength: MUST
    text: In a node or an edge of a fragment, any id that the fragment lacks is `AG202`. In its outputs, that goes only for an id that exists outside; in `condition` and `collect`, it is `AG203`.
    ruling: The standard does not tell an outer node from one that exists nowhere, and this follows its published validator closely.
  - id: NAME-16
    level: 2
    strength: MUST
    text: "`AG206` also covers a criterion's `output`, the `decision` of a node that makes none, and a `carry` from an output that nothing in the body has."
    ruling: Each names an output that is not declared, though not always in an expression.
  - id: NAME-17
    level: 2
    strength: MUST
    text: A `carry` from an output that two body nodes have is `AG206`, unless the body's own `outputs` has that name.
    ruling: The standard does not say which of them would be carried.
  - id: NAME-18
    level: 2
    strength: MUST
    text: "`AG204` also covers an argument that can only be of the wrong type, a literal pattern that is no RE2, and an expression past 64 KiB or 100 levels of brackets."
    ruling: These would fail at every evaluation, and the standard leaves open how much a validator must see.
  - id: NAME-19
    level: 2
    strength: MUST
    text: A template that is nothing but a reference to a declared param, context entry or node, or to one of `self`'s inputs or outputs, is `AG211`.
    ruling: The standard makes an ambiguous bare expression an error, but gives no test. This one cannot mistake prose.
  - id: NAME-20
    level: 2
    strength: MUST
    text: A loop or map body also sees the params, context and bindings around it. A named fragment is checked at each use, with those of that place.
    ruling: The standard's examples read outer context in bodies, and a fragment should mean the same inline as named.
  - id: NAME-21
    level: 2
    strength: MUST
    text: In a subgraph, a read of the parent's params, bindings or uninherited context is `AG203`. A `ref` child declares every name that it reads, whatever its parent passes.
    ruling: The standard seals a subgraph without naming a code, and a document should be valid whoever calls it.
  - id: NAME-22
    level: 2
    strength: MUST
    text: A `while` condition may also read the nodes that the loop itself may read. Where an id is in both scopes, it means the body's.
    ruling: Before the first iteration the standard leaves the condition only the outer scope.
  - id: NAME-23
    level: 2
    strength: MUST
    text: Every gate has the output `decision`. What a checkpoint collects counts as an input at `before_start`, and as an output at any later stage.
    ruling: The standard says neither what other gates hand on, nor where a checkpoint's values go.
  - id: NAME-24
    level: 2
    strength: MUST
    text: A dotted read of a node whose id has a hyphen is one `AG203`. `output` and the state functions reach such a node.
    ruling: The grammar reads the hyphen as a minus sign, and a finding for each half would mislead.
  - id: NAME-25
    level: 2
    strength: MUST
    text: An edge guard has the `self` and `env` of the node that the edge leaves.
    ruling: The standard does not say, and its published validator reads it so.
  - id: NAME-26
    level: 2
    strength: MUST
    text: The outputs of a subgraph are those of `outputs_from`, or else the child's. If the child cannot be read, any name passes.
    ruling: The standard copies a child's outputs, but does not say that they count as declared. Nothing can be known to be wrong about a document that was not seen.
