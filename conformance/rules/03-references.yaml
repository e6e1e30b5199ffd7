title: References within a document
rules:
  - id: LINK-1
    level: 0
    strength: MUST
    section: "6.1, 18.1"
    text: A node with the block of a type other than its own is `AG101`.
  - id: LINK-2
    level: 0
    strength: MUST
    section: "7.3, 18.1"
    text: A gate with `intelligence` is `AG102`.
  - id: LINK-3
    level: 0
    strength: MUST
    section: "8.2, 18.1"
    text: A sequence edge with `when` is `AG103`. An edge with no `kind` is a sequence edge.
  - id: LINK-4
    level: 0
    strength: MUST
    section: "9.2, 18.1"
    text: An input with more than one of `from`, `template` and `value` is `AG104`.
  - id: LINK-5
    level: 0
    strength: MUST
    section: "8.4, 18.1"
    text: A cycle among the effective edges of a scope, whatever their kinds, is `AG111`.
  - id: LINK-6
    level: 0
    strength: MUST
    section: "5.3, 18.1"
    text: An entrypoint with an incoming edge is `AG112`.
  - id: LINK-7
    level: 0
    strength: MUST
    section: "8.2, 18.1"
    text: An edge whose end is no node of the edge's own scope is `AG113`.
  - id: LINK-8
    level: 0
    strength: MUST
    section: "18.1"
    text: A `depends_on` entry that is no node of the same scope is `AG114`.
  - id: LINK-9
    level: 0
    strength: MUST
    section: "18.1"
    text: An entrypoint of the graph that is none of its nodes is `AG115`.
  - id: LINK-10
    level: 0
    strength: MUST
    section: "8.3, 18.1"
    text: "Under `join: n_of`, a `join_count` above the number of incoming effective edges is `AG116`."
  - id: LINK-11
    level: 0
    strength: MUST
    section: "18.1, appendix B"
    text: A node with the id `self` is `AG117`.
  - id: LINK-12
    level: 0
    strength: MUST
    section: "7.2, 18.1"
    text: "Under `evaluator: expression`, a branch without `when` is `AG121`."
  - id: LINK-13
    level: 0
    strength: MUST
    section: "7.2, 18.1"
    text: A decision or a gate that declares an output called `decision` is `AG122`.
  - id: LINK-14
    level: 0
    strength: MUST
    section: "18.1"
    text: A `default_branch` that is no label of its decision is `AG123`.
  - id: LINK-15
    level: 0
    strength: MUST
    section: "18.1"
    text: Two branches of one decision with the same label are `AG124`.
  - id: LINK-16
    level: 0
    strength: MUST
    section: "7.6, 18.1"
    text: A fragment that uses itself, directly or through others, is `AG131`.
  - id: LINK-17
    level: 0
    strength: MUST
    section: "18.1"
    text: A `use` that is no key of `subgraphs` is `AG132`.
  - id: LINK-18
    level: 0
    strength: MUST
    section: "18.1"
    text: An entrypoint of a fragment that is none of its nodes is `AG133`.
  - id: LINK-19
    level: 0
    strength: MUST
    section: "11.1, 18.1"
    text: In an `intelligence` block, the tiers `minimal`, `standard`, `advanced` and `frontier` have the levels 1 to 4. Any other `level` is `AG141`.
  - id: LINK-20
    level: 0
    strength: MUST
    section: "18.1"
    text: An `escalate_to` below the `tier` of its block is `AG142`.
  - id: LINK-21
    level: 0
    strength: MUST
    section: "14.2, 18.1"
    text: An alternate node that lacks a required output of the node it stands in for is `AG151`.
  - id: LINK-22
    level: 0
    strength: MUST
    section: "14.3, 18.1"
    text: A compensation node with a `compensation` of its own is `AG152`.
  - id: LINK-23
    level: 0
    strength: MUST
    section: "18.1"
    text: A `relax_criteria` or `degrade_outputs` step that names a criterion or an output which its node does not declare is `AG153`.
  - id: LINK-24
    level: 0
    strength: MUST
    text: An alternate, escalation or compensation that names no node of the same scope is `AG113`.
    ruling: The standard has no code for it, and its published validator uses this one.
  - id: LINK-25
    level: 0
    strength: MUST
    text: "`AG141` and `AG142` also apply to `judge_intelligence`, and to `defaults`, even if no node inherits them."
    ruling: The standard speaks of `intelligence` without saying where, and the fault is the same in each place.
  - id: LINK-26
    level: 0
    strength: MUST
    text: For `AG151` and `AG153`, a node has the outputs that it gets without declaring them. `AG151` compares names alone, and the alternate's may be optional.
    ruling: Such outputs can be read like any other, and the standard does not say how two outputs are compared.
  - id: LINK-27
    level: 0
    strength: MUST
    text: A named fragment that nothing uses is checked all the same, for `AG131` too.
    ruling: A fault should not lie hidden until the day that the fragment is used.
  - id: LINK-28
    level: 0
    strength: MUST
    text: A local `ref` is read, relative to the document that holds it, and validated as a graph on its own. Its first error is reported at the `ref`, and its warnings are not.
    ruling: The standard checks a child only when its node runs, which is after money has been spent.
  - id: LINK-29
    level: 0
    strength: MUST
    text: A document that leads back to itself through local refs is `AG131`.
    ruling: The standard forbids it, but does not say that a reader must open other files to find out.
  - id: LINK-30
    level: 0
    strength: MUST
    text: A `ref` that is remote, or cannot be read, is no error. Nothing is fetched, and `integrity` and `expected_id` are left to the run.
    ruling: Validation should work offline, and the standard gives those two checks run-time codes.
