title: Redaction and secrets
rules:
  - id: REDACT-1
    level: 3
    strength: MUST
    section: "20, 9.2"
    text: A record does not hold the value of an input that is marked `redact`.
  - id: REDACT-2
    level: 3
    strength: MUST
    section: "20, 9.3"
    text: A record does not hold the value of an output that is marked `redact`.
  - id: REDACT-3
    level: 3
    strength: MUST
    section: "20, 22"
    text: A record does not hold the value of a secret.
  - id: REDACT-4
    level: 1
    strength: MUST
    section: "9.2, 9.3, 20"
    text: "`redact` hides a value from what is written about a run. The nodes that use it get the value itself."
  - id: REDACT-5
    level: 1
    strength: MUST
    section: "22"
    text: No secret is written to a log or a transcript.
    untestable: The protocol shows neither.
  - id: REDACT-6
    level: 3
    strength: MUST
    text: >-
      Such a value reads `[redacted]`, also where it came from and wherever it has flowed: in other inputs and outputs, evidence, messages,
      notes and child records.
    ruling: The standard forbids the value, and to blank only the marked field would leave its copies.
  - id: REDACT-7
    level: 1
    strength: MUST
    text: It is hidden in the same way in questions and notices.
    ruling: They are sent to channels and kept there, as logs are.
  - id: REDACT-8
    level: 3
    strength: MUST
    text: >-
      Each string and number within such a value is hidden, also when it is quoted, trimmed or cut short. One of under three bytes is hidden
      only where it stands alone.
    ruling: A part can give away as much as the whole, but a very short one would match by chance and garble the record.
  - id: REDACT-9
    level: 1
    strength: MUST
    text: A secret is also taken out of outputs, and of what a model is told.
    ruling: A node that does not list a secret must not get it from one that does, and a prompt leaves the machine.
  - id: REDACT-10
    level: 3
    strength: MUST
    text: A `redact` value survives a resume, and stays hidden. A secret is not kept, and is supplied anew.
    ruling: Later nodes need the first, and nothing needs a stored copy of the second.
