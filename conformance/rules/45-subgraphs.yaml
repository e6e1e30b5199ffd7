title: Subgraphs
rules:
  - id: CHILD-1
    level: 3
    strength: MUST
    section: "7.6"
    text: A subgraph node runs a fragment, named by `use` or written `inline`, or the document that `ref` names, as one unit of work.
  - id: CHILD-2
    level: 3
    strength: MUST
    section: "7.6, 5.2"
    text: The child's params are bound from `subgraph.params`, evaluated in the parent. The child does not run if they do not meet its declarations.
  - id: CHILD-3
    level: 3
    strength: MUST
    section: "7.6"
    text: A child sees its own params and context, and the entries of `subgraph.context`. It sees the parent's context only under `inherit_context`.
  - id: CHILD-4
    level: 3
    strength: MUST
    section: "7.6"
    text: "`outputs_from` gives the node's outputs, from the child's final scope. Without it, they are the child's outputs."
  - id: CHILD-5
    level: 3
    strength: MUST
    section: "7.6, 18.2, 19, 22"
    text: A document whose digest is not the `integrity` given does not run, and `RT051` is reported.
  - id: CHILD-6
    level: 3
    strength: MUST
    section: "7.6, 18.2"
    text: A document whose `id` is not the `expected_id` given does not run, and `RT052` is reported.
  - id: CHILD-7
    level: 3
    strength: MUST
    section: "17.7"
    text: The child's document is validated before it runs.
  - id: CHILD-8
    level: 3
    strength: MUST
    section: "17.7, 20"
    text: A child has a run record of its own, with `parent_run_id` set.
  - id: CHILD-9
    level: 3
    strength: MUST
    section: "7.6, 22"
    text: A strict harness demands `integrity` of a `ref` that is not local.
    untestable: A case has no server, so it cannot tell this refusal from a failure to fetch.
  - id: CHILD-10
    level: 3
    strength: MUST
    text: >-
      A `failed` child fails its node. A `partial` one lets it succeed if the node's required outputs are bound, and holds the parent to
      `partial`.
    ruling: The standard does not say how a child's status becomes the node's, and a shortfall should be neither fatal nor hidden.
  - id: CHILD-11
    level: 3
    strength: MUST
    text: A `ref` child follows its own `policy`, and has its own attachments, secrets and fragments. A fragment follows its document's.
    ruling: A document should mean the same whether or not another calls it.
  - id: CHILD-12
    level: 3
    strength: MUST
    text: A `ref` resolves against the document that names it.
    ruling: The standard says "workspace-relative", under which a folder of graphs could not be moved or reused.
  - id: CHILD-13
    level: 3
    strength: MUST
    text: Every `ref` is read before the run starts, and a run is refused if one cannot be read or is invalid.
    ruling: The fault is certain, and should be found before anything is spent.
  - id: CHILD-14
    level: 3
    strength: MUST
    text: A given `integrity` or `expected_id` is always checked, before the first node starts. A mismatch fails the node and the run.
    ruling: The standard does not say when to check or what then fails, and the fault is certain before anything is spent.
  - id: CHILD-15
    level: 3
    strength: MUST
    text: A `ref` with a scheme other than `file` needs `integrity`, and an origin that the operator allows.
    ruling: The standard does not define "strict" or "non-local", and a fetched graph can run commands.
    untestable: A case must not make any harness reach for the network.
  - id: CHILD-16
    level: 3
    strength: MUST
    text: In a child's context, `subgraph.context` overrides the child's own entries, and those override what is inherited.
    ruling: The standard names three sources and no order, and the more particular should win.
  - id: CHILD-17
    level: 3
    strength: MUST
    text: A `ref` child's own `max_parallel_nodes` holds within its parent's. With none, it shares the parent's slots.
    ruling: The default of 1 would make every child sequential, whatever its caller allowed.
