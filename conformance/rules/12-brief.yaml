title: What an agent is told
rules:
  - id: BRIEF-1
    level: 1
    strength: MUST
    section: "6.1, 7.1"
    text: The agent is given the node's `description` and its inputs. The `description` is plain text.
  - id: BRIEF-2
    level: 2
    strength: MUST
    section: "6.1"
    text: The node's `instructions` are rendered as a template, and follow the `description` in the prompt.
  - id: BRIEF-3
    level: 1
    strength: MUST
    text: The prompt also holds the node's title, the graph's objective, each input's type and description, the declared outputs, and the `summary` and criterion descriptions of `success`. It leaves out `rationale`, and any section with nothing in it.
    ruling: An agent does better when it knows the goal and how it will be checked.
  - id: BRIEF-4
    level: 1
    strength: MUST
    text: The prompt holds the attachments and the `context`, except for what is an input already. An array, an object or a text of over 4 KiB in `context` is included only if the `description` names it.
    ruling: Every node may need the background, but should not pay for bulk that it does not use.
  - id: BRIEF-5
    level: 1
    strength: MUST
    text: Each value in a prompt is set in a fence that nothing inside it can close.
    ruling: Data must not be able to pass for part of the brief.
  - id: BRIEF-6
    level: 2
    strength: MUST
    text: The prompt of a node that has tools gives its `max_agent_steps` and `max_tool_calls`, if it sets them.
    ruling: An agent can keep only to a limit that it knows of, and one with no tools has a single step anyway.
