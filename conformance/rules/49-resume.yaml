title: Suspending and resuming
rules:
  - id: RESUME-1
    level: 3
    strength: MUST
    section: "17.9, 15, 17.8"
    text: Unless `checkpointing` is `none`, a suspended run can be resumed.
  - id: RESUME-2
    level: 3
    strength: MUST
    section: "17.9"
    text: So can a run that crashed.
  - id: RESUME-3
    level: 3
    strength: MUST
    section: "17.9"
    text: Under `resume_incomplete`, the default, nodes that had ended keep their state and outputs, and scheduling goes on.
  - id: RESUME-4
    level: 3
    strength: MUST
    section: "17.9"
    text: Under `resume_failed`, failed nodes also become `pending` again.
  - id: RESUME-5
    level: 3
    strength: MUST
    section: "17.9"
    text: Under `restart`, the earlier state is thrown away.
  - id: RESUME-6
    level: 3
    strength: MUST
    section: "17.9, 18.2"
    text: A run whose document no longer has the same digest is not resumed, and `RT053` is reported, unless the resume is forced.
  - id: RESUME-7
    level: 3
    strength: MUST
    text: >-
      A node that was working when the process died runs again as the same attempt. Retries that it had used stay used. A node that had ended
      never runs again, at any depth.
    ruling: The standard does not say what becomes of running nodes, and a crash is not their failure.
  - id: RESUME-8
    level: 3
    strength: MUST
    text: >-
      An attempt that was waiting for a person goes on from where it paused, and so do its criteria. An answer that was given is not asked
      for again.
    ruling: To start over would spend again, and produce work that the person had not seen.
  - id: RESUME-9
    level: 3
    strength: MUST
    text: Work that had begun under a `before_side_effects` approval and was cut off is asked about again, with a warning that it may have acted.
    ruling: The approval was for doing the thing once.
  - id: RESUME-10
    level: 3
    strength: MUST
    text: Tokens, cost, executions and time worked survive a resume. Tokens and cost also survive a reset, a restart, and the removal of their node.
    ruling: A limit that a resume refilled would limit nothing.
  - id: RESUME-11
    level: 3
    strength: MUST
    text: >-
      `resume_failed` also resets blocked and cancelled nodes, the skips that they and the failures caused, and whatever was compensated or
      built on that. A reset node has its retries again, and a container keeps the iterations and items that succeeded.
    ruling: To reset the failed node alone would mend it and still leave the run unfinished.
  - id: RESUME-12
    level: 3
    strength: MUST
    text: A run that has ended stays as it is under `resume_incomplete`, and one that succeeded does under any policy.
    ruling: Nothing of it is incomplete, and a repeated command should not repeat its side effects.
  - id: RESUME-13
    level: 3
    strength: MUST
    text: "`RT053` covers child documents too. A refused resume changes nothing, and a document with the same digest keeps the order that it first had."
    ruling: A child's nodes are as much a part of the run, and the digest does not see the order of keys.
  - id: RESUME-14
    level: 3
    strength: MUST
    text: >-
      A forced resume matches nodes by path. New nodes and those of a new type run, dropped ones are forgotten, and new edges hold back what
      has not started. The new document is then the run's.
    ruling: The standard allows forcing, and does not say what it does.
  - id: RESUME-15
    level: 3
    strength: MUST
    text: A resume is refused, with nothing spent, if the params no longer fit or a node that has yet to run can no longer be served.
    ruling: The checks before the first node would otherwise be lost, and the run can be resumed once the fault is mended.
  - id: RESUME-16
    level: 3
    strength: MUST
    text: "`per_node` and `continuous` both store every step. Under `none`, a run cannot be resumed."
    ruling: The standard does not tell the two apart, and to store less would repeat paid work.
  - id: RESUME-17
    level: 3
    strength: MUST
    text: >-
      After a forced resume, a dropped criterion is no longer waited for, counts for nothing and is not in the feedback, a new param has its default, and a new node of
      a scope that has ended is skipped.
    ruling: The new document is the run's, but what has ended is not done again.
  - id: RESUME-18
    level: 3
    strength: MUST
    text: The attempts of a reset node are numbered on from the earlier ones, but its tier and its backoff start afresh. A restart counts executions afresh.
    ruling: The record must tell the attempts apart, while a reset is meant as a fresh start.
