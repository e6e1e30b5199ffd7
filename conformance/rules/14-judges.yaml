title: Judges, people and checkers as criteria
rules:
  - id: JUDGE-1
    level: 3
    strength: MUST
    section: "10.2"
    text: An `llm_judge` criterion passes if a model's score, from 0 to 1, is at least its `threshold`, by default 0.8.
  - id: JUDGE-2
    level: 3
    strength: MUST
    section: "10.2"
    text: With `samples` above 1, that many judgements are taken, and their median is the score.
  - id: JUDGE-3
    level: 3
    strength: MUST
    section: "10.2, 16.1"
    text: The judge is shown the rendered `rubric`, and the values of the criterion's `inputs`.
  - id: JUDGE-4
    level: 3
    strength: MUST
    section: "10.2, 11.4"
    text: The judge is routed by `judge_intelligence`.
  - id: JUDGE-5
    level: 3
    strength: MUST
    section: "10.2"
    text: Within an attempt, the model instance that made an output does not judge it, unless the run record says so.
    untestable: A script stands in for every model, so there are no instances to tell apart.
  - id: JUDGE-6
    level: 1
    strength: MUST
    section: "10.2"
    text: A `human` criterion shows a person its `prompt`, and waits. It passes if they confirm.
  - id: JUDGE-7
    level: 1
    strength: MUST
    section: "10.2"
    text: Only a person with one of a `human` criterion's `roles` may confirm it.
    untestable: A script's answers hold every role.
  - id: JUDGE-8
    level: 3
    strength: MUST
    section: "10.2"
    text: An `external` criterion hands its `params` to the checker that `check` names, and takes its verdict.
  - id: JUDGE-9
    level: 3
    strength: MUST
    text: The median of an even count is the mean of the middle two. A rounding error does not put it below the threshold.
    ruling: That is the usual meaning of the word.
  - id: JUDGE-10
    level: 3
    strength: MUST
    text: A judge with no `judge_intelligence` is `standard`, whatever the node's tier.
    ruling: That is also the tier of a node that names none.
  - id: JUDGE-11
    level: 3
    strength: MUST
    text: Each sample is a fresh conversation. It holds the criterion's description, the rubric, and the `inputs` or else all outputs, with the content of the node's own file outputs.
    ruling: Samples must be independent, and a file cannot be judged by its name.
  - id: JUDGE-12
    level: 3
    strength: MUST
    text: A score outside 0 to 1, or a judge that gives none, fails the criterion with an error.
    ruling: A judge that ignored the scale has not been shown to approve.
  - id: JUDGE-13
    level: 3
    strength: MUST
    text: A judge's result holds the median as `score`, each sample's score as evidence, and the routing as `x-agsrun-judge`.
    ruling: The record should show how near the verdict was, and who gave it.
  - id: JUDGE-14
    level: 1
    strength: MUST
    text: A person's note is the evidence of a `human` criterion, and each attempt asks anew.
    ruling: The note is what a retry needs in order to do better.
  - id: JUDGE-15
    level: 3
    strength: MUST
    text: A `check` that names no checker fails its node, and the run, before anything is spent.
    ruling: The check could never pass, and must not be passed over.
