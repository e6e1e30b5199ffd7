- name: repeat-runs-max-iterations-times
  rules: [LOOP-1]
  graph: &thrice {nodes: {l: {loop: {mode: repeat, max_iterations: 3, body: &work {nodes: {w: {}}}}}}}
  want: {status: succeeded, calls: ["l[0].w", "l[1].w", "l[2].w"]}

- name: repeat-reports-no-ceiling
  rules: [LOOP-17]
  graph: *thrice
  want: &clear {status: succeeded, codes: {$lacks: [RT021]}}

- name: until-stops-when-true
  rules: [LOOP-2]
  graph: &until {nodes: {l: {loop: {mode: until, condition: nodes.w.outputs.done, max_iterations: 3, body: &check {nodes: {w: {outputs: {done: boolean}}}}}}}}
  script: &second {agents: {w: [{outputs: {done: false}}], "l[1].w": [{outputs: {done: true}}]}}
  want: &two {status: succeeded, calls: ["l[0].w", "l[1].w"], codes: {$lacks: [RT021]}}

- name: until-runs-at-least-once
  rules: [LOOP-2]
  graph: {nodes: {l: {loop: {mode: until, condition: "true", max_iterations: 3, body: *work}}}}
  want: {status: succeeded, calls: ["l[0].w"]}

- name: until-is-met-in-the-last-iteration
  rules: [LOOP-2]
  graph: *until
  script: &third {agents: {w: [{outputs: {done: false}}], "l[2].w": [{outputs: {done: true}}]}}
  want: {status: succeeded, calls: {$len: 3}}

- name: while-false-runs-nothing
  rules: [LOOP-3]
  graph: {nodes: {l: {loop: {mode: while, condition: "false", max_iterations: 3, body: *work}}}}
  want: {status: {$not: refused}, calls: []}

- name: while-true-runs-to-the-ceiling
  rules: [LOOP-3, LOOP-4]
  graph: {nodes: {l: {loop: {mode: while, condition: "true", max_iterations: 2, body: *work}}}}
  want: {calls: ["l[0].w", "l[1].w"], states: {l: failed}, codes: {$has: [RT021]}}

- name: while-reads-null-and-then-the-iteration-before
  rules: [LOOP-3, LOOP-15]
  graph: &while {nodes: {l: {loop: {mode: while, condition: nodes.w.outputs.done != true, max_iterations: 3, body: *check}}}}
  script: *second
  want: *two

- name: while-tests-once-more-at-the-ceiling
  rules: [LOOP-17]
  graph: *while
  script: *third
  want: *clear

- name: while-sees-the-index-of-the-iteration-before
  rules: [LOOP-3, LOOP-15]
  note: The tests see 0, 0, 1 and 2.
  graph: {nodes: {l: {loop: {mode: while, condition: loop.index < 2, max_iterations: 9, body: *work}}}}
  want: {status: succeeded, calls: {$len: 3}}

- name: no-iteration-succeeds-without-outputs
  rules: [LOOP-15]
  graph: {nodes: {l: {outputs: {done: boolean}, loop: {mode: while, condition: loop.index != 0, max_iterations: 2, collect: {done: nodes.w.outputs.done}, body: *check}}}}
  want: {status: succeeded, calls: [], nodes: {l: {outputs: {done: null}}}}

- name: first-while-test-reads-the-body-params
  rules: [LOOP-15, LOOP-12]
  graph:
    nodes:
      l:
        loop:
          {mode: while, condition: params.left > 0, max_iterations: 9, carry: {rest: left},
           body: {params: {left: {type: integer, default: 1}}, nodes: {w: {}}, outputs: {rest: params.left - 1}}}
  want: *two

- name: while-reads-a-predecessor-of-the-loop
  rules: [LOOP-16]
  graph:
    nodes:
      a: {outputs: {last: integer}}
      l: {depends_on: [a], loop: {mode: while, condition: loop.index < nodes.a.outputs.last, max_iterations: 5, body: *work}}
  script: {agents: {a: [{outputs: {last: 1}}]}}
  want: {status: succeeded, calls: [a, "l[0].w", "l[1].w"]}

- name: condition-that-is-not-boolean
  rules: [LOOP-2, EVAL-3, EVAL-4]
  graph: {context: {n: 1}, nodes: {l: {loop: {mode: until, condition: context.n, max_iterations: 3, body: *work}}}}
  want: {status: failed, codes: {$has: [RT062]}, calls: ["l[0].w"]}

- name: ceiling-fails-by-default
  rules: [LOOP-4]
  graph: *until
  script: &never {agents: {w: [{outputs: {done: false}}]}}
  want: {calls: {$len: 3}, states: {l: failed}, codes: {$has: [RT021]}}

- name: ceiling-can-succeed-with-the-last-state
  rules: [LOOP-5, LOOP-4]
  graph: &lenient {nodes: {l: {loop: {mode: until, condition: "false", max_iterations: 2, on_max_iterations: succeed, collect: {n: nodes.w.outputs.n}, body: &count {nodes: {w: {outputs: {n: integer}}}}}}}}
  script: &counts {agents: {"l[0].w": [{outputs: {n: 10}}], "l[1].w": [{outputs: {n: 20}}]}}
  want: {status: succeeded, codes: {$has: [RT021]}, nodes: {l: {outputs: {n: 20}}}}

- name: ceiling-that-succeeds-is-a-warning
  rules: [LOOP-18]
  graph: *lenient
  script: *counts
  want: {warnings: {$has: [RT021]}}

- name: ceiling-can-escalate
  rules: [LOOP-6]
  graph:
    nodes:
      l: {loop: {mode: until, condition: "false", max_iterations: 1, on_max_iterations: escalate, body: *work}, failure: {escalation: {to: node, node: page}}}
      page: {}
  want: {codes: {$has: [RT021]}, calls: ["l[0].w", page]}

- name: escalation-skips-retry-and-fallback-and-reads-what-was-collected
  rules: [LOOP-18]
  graph:
    nodes:
      l:
        loop: {mode: until, condition: "false", max_iterations: 2, on_max_iterations: escalate, collect: {n: loop.iteration}, body: *work}
        failure:
          retry: {max_attempts: 2, retry_on: [any], backoff: none}
          fallback: [{strategy: skip}]
          escalation: {to: human, message: "Stuck after ${{ nodes.l.outputs.n }}"}
  want: {states: {l: failed}, calls: ["l[0].w", "l[1].w"], notices: {l: [{$has: [Stuck after 2]}]}}

- name: ceiling-is-retried-as-budget-exceeded
  rules: [LOOP-18]
  graph:
    nodes:
      l: {loop: {mode: until, condition: "false", max_iterations: 1, body: *work}, failure: {retry: {max_attempts: 2, retry_on: [budget_exceeded], backoff: none}}}
  want: {calls: ["l[0].w", "l[0].w"], warnings: {$lacks: [RT021]}}

- name: index-and-iteration
  rules: [LOOP-7]
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {w: {inputs: {i: loop.index, k: loop.iteration}}}}}}}}
  want: {agents: {"l[0].w": [{inputs: {i: 0, k: 1}}], "l[1].w": [{inputs: {i: 1, k: 2}}]}}

- name: previous-is-what-the-iteration-before-collected
  rules: [LOOP-7]
  graph:
    nodes:
      l:
        loop:
          {mode: repeat, max_iterations: 3, collect: {last: nodes.w.outputs.n},
           body: {nodes: {w: {inputs: {before: {from: loop.previous.last, required: false}}, outputs: {n: integer}}}}}
  script: &more-counts {agents: {"l[0].w": [{outputs: {n: 10}}], "l[1].w": [{outputs: {n: 20}}], "l[2].w": [{outputs: {n: 30}}]}}
  want: {agents: {"l[0].w": [{inputs: {before: null}}], "l[1].w": [{inputs: {before: 10}}], "l[2].w": [{inputs: {before: 20}}]}}

- name: carry-feeds-the-next-iteration
  rules: [LOOP-8]
  note: The node and the fragment both have the output, so either reading of "body output" serves.
  graph:
    nodes:
      l:
        loop:
          mode: repeat
          max_iterations: 3
          carry: {n: start}
          body:
            params: {start: &zero {type: integer, required: false, default: 0}}
            nodes: {w: {inputs: {start: params.start}, outputs: {n: integer}}}
            outputs: {n: nodes.w.outputs.n}
  script: *more-counts
  want: {agents: {"l[0].w": [{inputs: {start: 0}}], "l[1].w": [{inputs: {start: 10}}], "l[2].w": [{inputs: {start: 20}}]}}

- name: carry-takes-a-node-output
  rules: [LOOP-14]
  graph: &carrying
    nodes:
      l:
        loop:
          {mode: repeat, max_iterations: 3, carry: {n: start},
           body: {params: {start: *zero}, nodes: {w: {inputs: {start: params.start}, outputs: {n: {required: false}}}, other: {}}}}
  script: *more-counts
  want: {agents: {"l[1].w": [{inputs: {start: 10}}]}}

- name: carry-that-is-absent-falls-back
  rules: [LOOP-12]
  graph: *carrying
  script: {agents: {"l[0].w": [{outputs: {n: 10}}]}}
  want: {agents: {"l[2].w": [{inputs: {start: 0}}]}}

- name: carry-prefers-the-fragment-output
  rules: [LOOP-14]
  graph:
    nodes:
      l:
        loop:
          {mode: repeat, max_iterations: 2, carry: {n: start},
           body: {params: {start: *zero}, nodes: {w: {inputs: {start: params.start}, outputs: {n: integer}}}, outputs: {n: nodes.w.outputs.n * 2}}}
  script: *counts
  want: {agents: {"l[1].w": [{inputs: {start: 20}}]}}

- name: collect-reads-the-last-iteration
  rules: [LOOP-9]
  graph:
    nodes:
      l: {loop: {mode: repeat, max_iterations: 2, collect: {last: nodes.w.outputs.n, more: nodes.w.outputs.n + 1}, body: *count}}
      next: {depends_on: [l], inputs: {last: nodes.l.outputs.last, more: nodes.l.outputs.more}}
  script: *counts
  want: {agents: {next: [{inputs: {last: 20, more: 21}}]}}

- name: failed-iteration-ends-the-loop
  rules: [LOOP-10]
  graph: *thrice
  script: &second-fails {agents: {"l[1].w": [{fail: model_error}]}}
  want: {states: {l: failed}, calls: ["l[0].w", "l[1].w"]}

- name: failure-skipped-in-the-body-does-not-end-the-loop
  rules: [LOOP-10]
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 3, body: {nodes: {w: {failure: {on_exhausted: skip}}}}}}}}
  script: *second-fails
  want: {status: succeeded, calls: {$len: 3}}

- name: each-iteration-has-its-own-retries
  rules: [LOOP-10, LOOP-11]
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {w: {failure: {retry: &twice {max_attempts: 2, backoff: none}}}}}}}}}
  script: {agents: {w: [{fail: transient}, {}]}}
  want: {status: succeeded, calls: ["l[0].w", "l[0].w", "l[1].w", "l[1].w"]}

- name: body-is-scheduled-like-a-graph
  rules: [LOOP-11]
  graph:
    subgraphs: {step: {nodes: {b: {depends_on: [a]}, a: {}}}}
    nodes: {l: {loop: {mode: repeat, max_iterations: 2, use: step}}, next: {depends_on: [l]}}
  want: {calls: ["l[0].a", "l[0].b", "l[1].a", "l[1].b", next]}

- name: outputs-do-not-outlive-their-iteration
  rules: [LOOP-11, SCOPE-8]
  graph:
    nodes:
      l: {loop: {mode: repeat, max_iterations: 2, collect: {n: "default(nodes.w.outputs.n, -1)"}, body: {nodes: {a: {}, w: {depends_on: [a], when: loop.index == 0, outputs: {n: integer}}}}}}
  script: *counts
  want: {nodes: {l: {outputs: {n: -1}}}}

- name: iterations-never-overlap
  rules: [LOOP-11]
  graph: *thrice
  with: {constraints: {max_parallel_nodes: 3}}
  script: {agents: {w: [{seconds: 0.3}]}}
  want: {status: succeeded, peak: 1}

- name: body-params-take-the-first-source
  rules: [LOOP-12]
  params: {a: outer, b: outer, c: outer}
  graph:
    params: {a: string, b: string, c: string}
    nodes:
      l:
        inputs: {a: {value: input}, b: {value: input}}
        loop:
          mode: repeat
          max_iterations: 2
          carry: {out: a}
          body:
            params: {a: &own {type: string, default: own}, b: *own, c: *own, d: *own}
            nodes: {w: {inputs: {v: "[params.a, params.b, params.c, params.d]"}, outputs: {out: string}}}
  script: {agents: {w: [{outputs: {out: carried}}]}}
  want: {agents: {"l[0].w": [{inputs: {v: [input, input, outer, own]}}], "l[1].w": [{inputs: {v: [carried, input, outer, own]}}]}}

- name: body-param-is-missing
  rules: [LOOP-12]
  graph: {nodes: {l: {loop: &needs-n {mode: repeat, max_iterations: 1, body: {params: {n: integer}, nodes: {w: {}}}}}}}
  want: &never-began {states: {l: failed}, calls: []}

- name: body-param-is-of-the-wrong-type
  rules: [LOOP-12]
  graph: {nodes: {l: {inputs: {n: {value: text}}, loop: *needs-n}}}
  want: *never-began

- name: body-sees-the-params-and-context-around-it
  rules: [LOOP-13]
  params: {p: given}
  graph:
    params: {p: string}
    context: {k: shared}
    nodes: {l: {loop: {mode: repeat, max_iterations: 1, body: {params: {q: *own}, nodes: {w: {inputs: {p: params.p, k: context.k}}}}}}}
  want: {agents: {"l[0].w": [{inputs: {p: given, k: shared}}]}}

- name: inner-body-sees-the-outer-loop
  rules: [LOOP-13]
  graph:
    nodes:
      l: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {m: {map: {over: "['x']", as: it, max_items: 1, body: {nodes: {w: {inputs: {v: "[loop.index, it, index]"}}}}}}}}}}
  want: {agents: {"l[1].m[0].w": [{inputs: {v: [1, x, 0]}}]}}

- name: inner-loop-has-its-own-index
  rules: [LOOP-7]
  graph:
    nodes:
      l: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {k: {loop: {mode: repeat, max_iterations: 1, body: {nodes: {w: {inputs: {i: loop.index}}}}}}}}}}
  want: {agents: {"l[1].k[0].w": [{inputs: {i: 0}}]}}

- name: on-failure-edge-does-not-save-an-iteration
  rules: [LOOP-19]
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 3, body: {nodes: {w: {}, rescue: {}}, edges: [{from: w, to: rescue, kind: on_failure}]}}}}}
  script: *second-fails
  want: {states: {l: failed}, calls: ["l[0].w", "l[1].w", "l[1].rescue"]}

- name: fragment-success-can-fail-an-iteration
  rules: [LOOP-19]
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 3, body: {nodes: {w: {}}, success: {criteria: [{expr: loop.index < 1}]}}}}}}
  want: {states: {l: failed, "l[1].w": succeeded}, calls: ["l[0].w", "l[1].w"]}

- name: fragment-success-asks-a-person-in-each-iteration
  rules: [LOOP-19, JUDGE-6]
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 3, body: {nodes: {w: {}}, success: {criteria: [{prompt: Good enough}]}}}}}}
  script: {humans: {"l[0].@graph": [{outcome: approved}], "l[1].@graph": [{outcome: rejected}]}}
  want: {states: {l: failed}, calls: ["l[0].w", "l[1].w"]}

- name: unbound-fragment-output-fails-nothing
  rules: [LOOP-19]
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 1, body: {nodes: {w: {}}, outputs: {v: "null"}}}}}}
  want: {status: succeeded, codes: {$lacks: [RT041]}}

- name: loop-takes-the-class-of-the-failure
  rules: [LOOP-19, RETRY-14]
  graph: *thrice
  script: *second-fails
  want: {entries: {l: {attempts: [{x-agsrun-class: model_error}]}}}

- name: collected-output-of-the-wrong-type
  rules: [LOOP-20]
  graph: {nodes: {l: {outputs: {n: string}, loop: &tally {mode: repeat, max_iterations: 2, collect: {n: loop.iteration}, body: *work}}}}
  want: {states: {l: failed}, codes: {$has: [RT031]}}

- name: declared-output-that-is-not-collected
  rules: [LOOP-20]
  graph: {nodes: {l: {outputs: {m: integer}, loop: *tally}}}
  want: {states: {l: failed}, codes: {$has: [RT033]}}

- name: retry-starts-the-loop-afresh
  rules: [LOOP-20]
  graph: {nodes: {l: {success: {criteria: [{expr: self.attempt == 2 && self.outputs.n == 2}]}, failure: {retry: *twice}, loop: *tally}}}
  script: {agents: {w: [{usage: {input_tokens: 1}}]}}
  want: {status: succeeded, calls: ["l[0].w", "l[1].w", "l[0].w", "l[1].w"], entries: {l: {iterations: 2, usage: {input_tokens: 4}}}}

- name: retry-asks-anew-and-forgets-a-degraded-node
  rules: [LOOP-20]
  graph:
    nodes:
      l:
        success: {criteria: [{expr: self.attempt == 2}]}
        failure: {retry: *twice}
        loop:
          mode: repeat
          max_iterations: 1
          body: {nodes: {g: {gate: {mode: input, collect: {n: integer}}, success: {criteria: [{expr: self.outputs.n == 2}]}, failure: {on_exhausted: succeed_degraded}}}}
  script: {humans: {g: [{outcome: provided, values: {n: 1}}, {outcome: provided, values: {n: 2}}]}}
  want: {status: succeeded, questions: {"l[0].g": {$len: 2}}}
