title: Budgets
rules:
  - id: BUDGET-1
    level: 2
    strength: MUST
    section: "13, 14.1"
    text: >-
      A node that passes its `max_input_tokens`, `max_output_tokens`, `max_total_tokens` or `max_cost_usd` fails its attempt as
      `budget_exceeded`, and enters the failure ladder.
  - id: BUDGET-2
    level: 2
    strength: MUST
    section: "13, 14.1, 17.7"
    text: >-
      A node makes no more tool calls than `max_tool_calls`, and takes no more steps than `max_agent_steps`. One that needs more fails its
      attempt as `budget_exceeded`.
  - id: BUDGET-3
    level: 2
    strength: MUST
    section: "13, 17.7"
    text: A node that passes its `max_wall_clock_seconds` or its `deadline` fails its attempt.
  - id: BUDGET-4
    level: 2
    strength: MUST
    section: "5.4, 18.2"
    text: >-
      When a run passes its `max_total_tokens` or `max_cost_usd`, summed over all nodes and attempts, it starts no further node, and `RT061`
      is reported.
  - id: BUDGET-5
    level: 2
    strength: MUST
    section: "5.4, 18.2"
    text: The same holds for the run's `max_wall_clock_seconds` and `deadline`.
  - id: BUDGET-6
    level: 2
    strength: MUST
    section: "5.4, 22"
    text: >-
      The same holds for `max_node_executions`, which counts retries, iterations and items too. A harness may instead refuse a graph whose
      worst case is above it.
  - id: BUDGET-7
    level: 2
    strength: MUST
    section: "5.4, 17.8"
    text: >-
      A run that a limit has stopped is `partial` if a required graph output is bound, and otherwise `failed`. Or it is `cancelled`, for the
      standard says both.
  - id: BUDGET-8
    level: 2
    strength: MUST
    section: "5.4, 13"
    text: A node's limit is the lesser of its own and what the run has left.
  - id: BUDGET-9
    level: 3
    strength: MUST
    section: "7.6"
    text: What a child uses counts against the parent run's limits, and its own limits are cut to what the parent has left.
  - id: BUDGET-10
    level: 3
    strength: MUST
    section: "5.4, 7.6, 22"
    text: Loops, maps and subgraphs nest no deeper than `max_subgraph_depth`, by default 5.
  - id: BUDGET-11
    level: 2
    strength: MUST
    text: Reaching a limit exactly does not pass it.
    ruling: The standard says "exceeded" in one place and "hit" in another, and a ceiling is the most that is allowed.
  - id: BUDGET-12
    level: 2
    strength: MUST
    text: One execution is one attempt of a task, a decision or a gate. A worst case above `max_node_executions` is no reason to refuse a run.
    ruling: The standard does not define an execution. A container does no work of its own, and most runs stay far below their worst case.
  - id: BUDGET-13
    level: 2
    strength: MUST
    text: A node's tokens, cost and time are summed over its attempts. Its steps and tool calls are counted afresh in each.
    ruling: The standard settles this for tokens alone. Money and time are gone for good, while a retry with no steps left could do nothing.
  - id: BUDGET-14
    level: 2
    strength: MUST
    text: >-
      A model call that does not fit the budget is not made. One of which only part fits gets a shorter reply, unless fewer than 16 tokens
      are left for it.
    ruling: A limit that is checked after the call has been paid for limits nothing.
  - id: BUDGET-15
    level: 2
    strength: MUST
    text: A call that does not fit beside others under way waits for them. Parallel calls never pass a limit together.
    ruling: Each would otherwise see the same remainder, and spend it.
  - id: BUDGET-16
    level: 2
    strength: MUST
    text: >-
      A node whose wall clock or deadline runs out is stopped at once, in a backoff too, with class `timeout`. It is not retried, and goes to
      the rest of the ladder.
    ruling: The standard gives this two classes. Time is summed over attempts, so a retry would have none.
  - id: BUDGET-17
    level: 2
    strength: MUST
    text: Waiting for a slot or a person, and time with no process, count against no `max_wall_clock_seconds`.
    ruling: An approval can take days, and the limit is meant for the work. `deadline` is there for the calendar.
  - id: BUDGET-18
    level: 2
    strength: MUST
    text: >-
      A run that a limit has stopped is `partial` or `failed`, never `cancelled`. Nodes that have not started or that wait for a person end
      `cancelled`, and no ladder applies.
    ruling: Of the standard's two answers, this is the one that it demands, and `cancelled` is then always the operator's doing.
  - id: BUDGET-19
    level: 2
    strength: MUST
    text: When a run's limit is passed, attempts under way may finish, unless the limit is one of time or the policy is `halt`.
    ruling: The standard leaves this to `on_node_failure` without saying how, and work that is paid for is worth keeping.
  - id: BUDGET-20
    level: 3
    strength: MUST
    text: The root has depth 0, and a `ref` child's own `max_subgraph_depth` counts from that child. To go deeper is `RT061`.
    ruling: The standard does not say where counting starts, and the least limit that it allows, 1, should allow something.
  - id: BUDGET-21
    level: 3
    strength: MUST
    text: A container's limits on tokens, cost, tool calls and time cover everything in its body.
    ruling: A container uses nothing itself, so its limits could mean nothing else.
  - id: BUDGET-22
    level: 3
    strength: MUST
    text: A `ref` child's own limit stops that child alone, and its wall clock starts when it does.
    ruling: The child is a run of its own, and its parent has a failure policy for it.
  - id: BUDGET-23
    level: 2
    strength: MUST
    text: A node with no `max_agent_steps` has 100, and a run with no `max_node_executions` still has a cap, of 100,000 or more.
    ruling: The standard advises hard caps, and names none.
  - id: BUDGET-24
    level: 2
    strength: MUST
    text: A `deadline` runs on while a person is awaited, and while the run is suspended.
    ruling: It names a moment, whatever was done until then.
    untestable: A case is fixed data, so its deadline has either passed before the run or will not pass during it.
  - id: BUDGET-25
    level: 3
    strength: MUST
    text: A model call that is broken off is charged all that was reserved for it, and the usage is marked `x-agsrun-estimated`.
    ruling: The provider may bill it, and a limit must err on the safe side.
