title: Tools, permissions and other requirements
rules:
  - id: NEED-1
    level: 1
    strength: MUST
    section: "12, 17.7"
    text: A node does not start if a tool that is not `optional` cannot be supplied, and `RT012` is reported.
  - id: NEED-2
    level: 1
    strength: MUST
    section: "12"
    text: A node runs without an `optional` tool that cannot be supplied.
  - id: NEED-3
    level: 1
    strength: SHOULD
    section: "12"
    text: One of a tool's `alternatives` is supplied before the node is refused.
  - id: NEED-4
    level: 1
    strength: MUST
    section: "12"
    text: A node that needs an MCP server that is unavailable is `blocked`, with `RT012`.
  - id: NEED-5
    level: 1
    strength: SHOULD
    section: "12"
    text: A node with an unknown skill runs, and the harness warns of it.
  - id: NEED-6
    level: 1
    strength: MUST
    section: "12, 17.7, 22"
    text: A node's `permissions` and `workspace` mode are the most that it may do. The mode is `read_only` by default, and a target of `fs` is a glob.
  - id: NEED-7
    level: 1
    strength: MUST
    section: "12, 22"
    text: A node never gets more than the harness's own policy allows. It gets what is left of its request, or is `blocked`.
    untestable: The protocol fixes a policy only inside the workspace, and a case must not reach outside it.
  - id: NEED-8
    level: 1
    strength: MUST
    section: "12, 22"
    text: No text of a graph, no skill, and nothing that a model reads or writes widens a node's permissions, tools or budget.
  - id: NEED-9
    level: 1
    strength: MUST
    section: "8.1, 22"
    text: Text in a document or a value is data. It passes from node to node as it is, and the harness never acts on it.
  - id: NEED-10
    level: 1
    strength: MUST
    section: "12"
    text: A variable that a node lists in `environment` can be read there as `env.NAME`.
  - id: NEED-11
    level: 1
    strength: MUST
    section: "5.2, 12"
    text: A secret reaches only the nodes that list it in `requirements.secrets`.
  - id: NEED-12
    level: 1
    strength: MUST
    section: "12"
    text: "`network` is `none` by default. Under `restricted`, a node reaches only the origins of its `net` permissions."
    untestable: A script makes no network call, and a case has no server to call.
  - id: NEED-13
    level: 2
    strength: MUST
    section: "13"
    text: "A harness that cannot honour `determinism: strict` fails the node with `RT013`. The other settings promise nothing that could fail it."
  - id: NEED-14
    level: 2
    strength: MUST
    section: "13, 17.2"
    text: A node whose `isolation` cannot be provided does not run with less, and `RT014` is reported.
  - id: NEED-15
    level: 2
    strength: SHOULD
    section: "13"
    text: "`temperature`, `top_p` and `seed` go to a model that takes them, and `determinism: reproducible` pins the sampling."
    untestable: The protocol does not report a call's sampling settings.
  - id: NEED-16
    level: 1
    strength: MUST
    text: >-
      Before the first node starts, every node that could run is checked, at any depth, for its tier, tools, secrets, isolation, determinism,
      checkers and `ref`. If one cannot be served, that node ends, the others are cancelled, and the run fails with nothing spent.
    ruling: The standard recommends this for tiers, and a missing tool wastes the earlier work just as much.
  - id: NEED-17
    level: 2
    strength: MUST
    text: A node with an outgoing `on_failure` edge is checked only when it is reached.
    ruling: The author has planned for its failure, and an early end would keep the remedy from running.
  - id: NEED-18
    level: 1
    strength: MUST
    text: >-
      A node that cannot be served ends `blocked`, or `failed` for `RT013`, `RT051`, `RT052` and an unknown checker. Its class is
      `permission_denied`, and it does not climb the failure ladder.
    ruling: The standard says both "fail" and "blocked" of such nodes, and no retry can supply what the harness lacks.
  - id: NEED-19
    level: 1
    strength: MUST
    text: A node is `blocked`, with `RT012`, if a required secret that it lists has no value, or if the operator's policy leaves nothing of one of its permissions.
    ruling: The standard has no code for either, and a node that began without them would fail later at a cost.
  - id: NEED-20
    level: 1
    strength: MUST
    text: A write needs the tool `file_write`, an `fs:write` permission and `workspace` set to `read_write`. A denied write is of class `permission_denied`.
    ruling: The standard does not say how the three combine, and the narrowest reading never grants by accident.
  - id: NEED-21
    level: 1
    strength: MUST
    text: In a target of `fs`, `*` stays within a folder and `**` crosses folders. No target means the whole workspace, and a path is judged by where it leads.
    ruling: The standard names no dialect of globs, and this is the usual one.
  - id: NEED-22
    level: 1
    strength: MUST
    text: A secret is injected into a node's commands, a command handler among them, as a variable of the secret's own name.
    ruling: The standard does not say how a secret is injected, and a variable keeps it out of the command's text.
  - id: NEED-23
    level: 1
    strength: MUST
    text: A requirement binds only a node that could use it. A gate needs no tool, isolation or determinism, whatever `defaults` say.
    ruling: Defaults reach every node, and one that does no work should not be refused for them.
