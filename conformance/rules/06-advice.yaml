title: Advisories and lints
rules:
  - id: ADVICE-1
    level: 0
    strength: MUST
    section: "18"
    text: What draws only an advisory is a valid document.
  - id: ADVICE-2
    level: 0
    strength: SHOULD
    section: "8.3, 18.1"
    text: Two nodes joined both by `depends_on` and by an edge draw the warning `AG901`.
  - id: ADVICE-3
    level: 0
    strength: SHOULD
    section: "10.3, 18.1"
    text: "A node with `workspace: read_write` or a permission to change things, but no `success`, draws `AG902`."
  - id: ADVICE-4
    level: 0
    strength: SHOULD
    section: "17.5, 18.1"
    text: A node that no entrypoint leads to draws `AG903`.
  - id: ADVICE-5
    level: 2
    strength: SHOULD
    section: "18.1"
    text: An output that no other node, graph output or criterion reads draws `AG904`.
  - id: ADVICE-6
    level: 0
    strength: SHOULD
    section: "11.2, 18.1"
    text: A `frontier` node without a rationale draws `AG905`.
  - id: ADVICE-7
    level: 0
    strength: SHOULD
    section: "18.1"
    text: A `success` block with only `llm_judge` and `human` criteria draws `AG906`.
  - id: ADVICE-8
    level: 0
    strength: SHOULD
    section: "13, 18.1"
    text: "`determinism: strict` without a `seed` draws `AG907`."
  - id: ADVICE-9
    level: 0
    strength: SHOULD
    section: "18.1"
    text: A graph with no `constraints.max_cost_usd`, and no `estimate` on any node, draws `AG908`.
  - id: ADVICE-10
    level: 0
    strength: SHOULD
    section: "18.1"
    text: A `ref` to a remote document without `integrity` draws `AG909`.
  - id: ADVICE-11
    level: 0
    strength: MUST
    text: For `AG902`, the permissions that change things are `fs:write`, `fs:delete`, `git:commit`, `git:push` and `shell:exec`. Requirements that a node merely inherits count only if it is a task or asks a model.
    ruling: The standard lists none, so this is its published validator's list. A gate or a container does nothing with what it inherits.
  - id: ADVICE-12
    level: 0
    strength: MUST
    text: "`AG903` is given only at the head of an unreachable chain, and not to a node that another calls as its alternate, escalation or compensation."
    ruling: One missing edge is one mistake, and a node on call needs no edge.
  - id: ADVICE-13
    level: 2
    strength: MUST
    text: For `AG904`, `carry`, `output()`, a read of all of a node's outputs and standing in for a node's output are reads too. An output that needs no declaration never draws it.
    ruling: Each of these uses the value, so the author would have nothing to mend.
  - id: ADVICE-14
    level: 0
    strength: MUST
    text: For `AG905`, only a non-empty `intelligence.rationale` counts. For `AG906`, advisory criteria count, and so do the blocks of graphs and fragments. For `AG908`, an empty `estimate` does not.
    ruling: The standard words these loosely, and this is the reading that serves the purpose of each.
  - id: ADVICE-15
    level: 0
    strength: MUST
    text: A `ref` is remote if it has a scheme other than `file`.
    ruling: The standard does not define a local URI, and a relative path need not start with a dot.
  - id: LINT-1
    level: 0
    strength: MUST
    text: A finding that the standard does not name has a code from `LN001` up and the severity `info`. It leaves a document valid.
    ruling: Other tools must be able to tell our advice from the standard's.
  - id: LINT-2
    level: 0
    strength: MUST
    text: A local `ref` that cannot be read draws `LN001`.
    ruling: The file may be made later, but the author should know that it went unchecked.
  - id: LINT-3
    level: 0
    strength: MUST
    text: A worst case above `max_node_executions`, or nesting deeper than `max_subgraph_depth`, draws `LN002`.
    ruling: The standard advises a refusal or a warning, and most runs stay far below their worst case.
  - id: LINT-4
    level: 0
    strength: MUST
    text: An `fs:write` permission on a node whose `workspace` is not `read_write` draws `LN003`.
    ruling: It grants nothing there.
  - id: LINT-5
    level: 0
    strength: MUST
    text: "A `join: all` node that waits, at any distance, for two branches of one decision draws `LN004`, unless it waits for branches of sixteen others as well."
    ruling: It can never run.
  - id: LINT-6
    level: 0
    strength: MUST
    text: A graph that uses a feature above its `requires_conformance` draws `LN005`.
    ruling: A harness of the declared level would refuse it.
  - id: LINT-7
    level: 0
    strength: MUST
    text: Two criteria of a block, two attachments or two secrets with one name draw `LN006`.
    ruling: The schema allows it, but the name then means two things.
  - id: LINT-8
    level: 0
    strength: MUST
    text: A node that asks for a secret which the graph does not declare draws `LN007`.
    ruling: The standard expects the declaration, and gives no code.
  - id: LINT-9
    level: 0
    strength: MUST
    text: A map whose `as` or `index_as` is a root name of AGX, or which gives both one name, draws `LN008`.
    ruling: The binding would be hidden. The standard reserves the root names, and gives no code.
  - id: LINT-10
    level: 0
    strength: MUST
    text: A subgraph node that passes a param which its child does not declare, or omits a required one, draws `LN009`.
    ruling: The standard finds this out only when the node runs.
  - id: LINT-11
    level: 0
    strength: MUST
    text: "A required input with no default draws `LN010` if it reads one branch of a decision, at a `join: any` node that another branch can start."
    ruling: The node fails whenever the other branch is taken.
  - id: LINT-12
    level: 0
    strength: MUST
    text: A comparison of a node's `decision` with a literal string that is none of its labels draws `LN011`.
    ruling: The comparison has the same result in every run.
  - id: LINT-13
    level: 0
    strength: MUST
    text: An input that is just a param or an output of another JSON type draws `LN012`.
    ruling: No value is converted, so the node fails when it starts.
  - id: LINT-14
    level: 0
    strength: MUST
    text: Two nodes that can run at the same time in one workspace, with the same `fs:write` permission and no common `concurrency_group`, draw `LN013`.
    ruling: The standard advises a group or a worktree, and gives no code.
  - id: LINT-15
    level: 0
    strength: MUST
    text: A node with a key `x-executor` or `x-VENDOR-executor`, and no handler, draws `LN014`.
    ruling: The harness that the graph was written for would not give that node to a model.
