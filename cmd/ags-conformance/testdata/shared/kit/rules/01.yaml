title: A few
rules:
  - {id: A-1, level: 0, strength: MUST, section: "1", text: A good graph is accepted.}
  - {id: A-2, level: 0, strength: MUST, section: "2", text: A bad graph is rejected.}
  - {id: A-3, level: 0, strength: MUST, ruling: Nobody says., text: An odd graph draws a warning.}
  - {id: A-4, level: 1, strength: MUST, section: "4", text: A task runs.}
