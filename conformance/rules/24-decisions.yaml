title: Decisions
rules:
  - id: DECIDE-1
    level: 2
    strength: MUST
    section: "7.2, 16.2"
    text: A decision selects exactly one of its labels, which others read as `nodes.ID.outputs.decision` or `nodes.ID.decision`.
  - id: DECIDE-2
    level: 2
    strength: MUST
    section: "7.2"
    text: "With `evaluator: agent`, the default, a model selects the label. It is routed like a task's."
  - id: DECIDE-3
    level: 2
    strength: MUST
    section: "7.2"
    text: Without a `default_branch`, an answer that is not a declared label is a failure of class `criteria_failed`.
  - id: DECIDE-4
    level: 2
    strength: MUST
    section: "7.2, 18.2"
    text: With a `default_branch`, an answer that is not a declared label selects that branch, and records the warning `RT022`.
  - id: DECIDE-5
    level: 2
    strength: MUST
    section: "7.2"
    text: "With `evaluator: expression`, no model is called, and the first branch whose `when` is true is selected, in declared order."
  - id: DECIDE-6
    level: 2
    strength: MUST
    section: "7.2"
    text: If no branch's `when` is true, `default_branch` is selected. Without one, the node fails.
  - id: DECIDE-7
    level: 2
    strength: MUST
    section: "7.2, 17.7"
    text: A decision gives any further outputs that it declares, and its `success` is evaluated.
  - id: DECIDE-8
    level: 2
    strength: MUST
    text: The model is told the `question`, rendered as a template, and every label with its description.
    ruling: The standard leaves prompting to the harness, and a model cannot choose among branches that it has not seen.
  - id: DECIDE-9
    level: 2
    strength: MUST
    text: An answer that is missing, is no string, or differs from a label in case is not a declared label.
    ruling: Guards compare labels exactly, and one rule for every bad answer lets `default_branch` cover them all.
  - id: DECIDE-10
    level: 2
    strength: MUST
    text: An expression decision that selects nothing fails with class `criteria_failed`. Guards after the first true one are not evaluated.
    ruling: The standard gives this failure no class, and this is the class of an agent that selects nothing.
  - id: DECIDE-11
    level: 2
    strength: MUST
    text: Whatever stands in for a failed decision, be it an alternate, a person or a degraded ending, gives one of its labels or none.
    ruling: The standard confines only the model's answer, but the edges downstream rely on the labels whoever chose.
