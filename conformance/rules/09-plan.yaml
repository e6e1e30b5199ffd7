title: The plan
rules:
  - id: PLAN-1
    level: 0
    strength: MUST
    section: "8.3, 19"
    text: The effective edges of a scope are its `edges`, and a sequence edge for each `depends_on` entry.
  - id: PLAN-2
    level: 0
    strength: MUST
    section: "8.3"
    text: Edges that agree in `from`, `to`, `kind` and `when` are one edge. Those that differ in any of these all stay.
  - id: PLAN-3
    level: 0
    strength: MUST
    section: "17.1, 19"
    text: A plan has a topological order, in which each node comes after the sources of all of its incoming edges.
  - id: PLAN-4
    level: 0
    strength: MUST
    section: "17.1, 19"
    text: "A plan has the reachable nodes: the entrypoints, and all that edges of any kind lead to from them."
  - id: PLAN-5
    level: 0
    strength: MUST
    section: "8.4"
    text: A loop, map or subgraph is one node in the plan of its scope.
  - id: PLAN-6
    level: 0
    strength: MUST
    text: The order has every node of the scope. It always takes, of those whose predecessors are all placed, the one declared first.
    ruling: A graph has many topological orders, and the standard does not say which it means.
  - id: PLAN-7
    level: 0
    strength: MUST
    text: The worst case adds up the executions of tasks, decisions and gates, multiplied by `max_attempts`, `max_iterations` and `max_items` through all nesting. It stops growing at 2^53 − 1.
    ruling: The standard advises the figure, and only its guide sketches how to get it.
  - id: PLAN-8
    level: 0
    strength: MUST
    text: In the worst case, an unreachable node counts 0 times, and a node on call once for each run of a node that calls it. A circle of calls counts one round.
    ruling: That is how often each can start.
  - id: PLAN-9
    level: 0
    strength: MUST
    text: The estimated cost adds up the nodes' `estimate.cost_usd`. A container without one counts one pass of its body.
    ruling: The standard asks for a projected cost, and gives no formula.
  - id: PLAN-10
    level: 0
    strength: MUST
    text: A plan's level is the highest that a feature in use needs, and at least 1, whatever the graph declares.
    ruling: It tells an author what to declare, and an operator which harness will do.
  - id: PLAN-11
    level: 0
    strength: MUST
    text: A plan counts by tier the nodes that call a model, in every scope, each once. A node without a tier is `standard`.
    ruling: The standard's guide advises the count, and does not say which nodes belong in it.
