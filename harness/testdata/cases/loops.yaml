- name: repeat runs exactly max_iterations, with no RT021
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 2, collect: {last: loop.iteration}, body: {nodes: {w: {inputs: {at: "[loop.index, loop.iteration, loop.previous.last]"}}}}}}}}
  want: {status: succeeded, codes: [], nodes: {l: {iterations: 2, outputs: {last: 2}}, "l[0].w": {inputs: {at: [0, 1, null]}}, "l[1].w": {inputs: {at: [1, 2, 1]}}}}

- name: until tests after each iteration, the last one too
  graph: &until {nodes: {l: {loop: {mode: until, condition: nodes.w.outputs.done, max_iterations: 2, collect: {n: loop.iteration}, body: &done {nodes: {w: {outputs: {done: boolean}}}}}}}}
  script: &second {agents: {w: [{outputs: {done: false}}], "l[1].w": [{outputs: {done: true}}]}}
  want: {status: succeeded, codes: [], nodes: {l: {iterations: 2}}}

- name: while first sees null, and tests once more at the ceiling
  graph: {nodes: {l: {loop: {mode: while, condition: nodes.w.outputs.done != true, max_iterations: 2, body: *done}}}}
  script: *second
  want: {status: succeeded, codes: [], nodes: {l: {iterations: 2}}}

- name: a while loop with no iteration succeeds
  graph: {nodes: {l: {loop: {mode: while, condition: loop.index != 0, max_iterations: 2, collect: {done: nodes.w.outputs.done}, body: *done}}}}
  want: {status: succeeded, calls: [], nodes: {l: {iterations: 0}}}

- name: the ceiling is RT021, and fails by default
  graph: *until
  script: &never {agents: {w: [{outputs: {done: false}}]}}
  want: {status: failed, codes: [RT021], nodes: {l: {status: failed, iterations: 2}}}

- name: on_max_iterations succeed takes the last state
  graph: {nodes: {l: {loop: {mode: while, condition: "true", max_iterations: 2, on_max_iterations: succeed, collect: {n: loop.iteration}, body: *done}}}}
  script: *never
  want: {status: succeeded, codes: [RT021], nodes: {l: {outputs: {n: 2}}}}

- name: on_max_iterations escalate runs the escalation, which reads what was collected
  graph:
    nodes:
      l:
        loop: {mode: until, condition: "false", max_iterations: 2, on_max_iterations: escalate, collect: {n: loop.iteration}, body: *done}
        failure: {retry: {max_attempts: 2, retry_on: [any]}, escalation: {to: human, message: "Stuck after ${{ nodes.l.outputs.n }}"}}
  script: *never
  want: {status: failed, codes: [RT021], calls: ["l[0].w", "l[1].w"], sent: [{prompt: Stuck after 2}]}

- name: a condition that is not boolean is an evaluation error
  graph: {nodes: {l: {loop: {mode: while, condition: nodes.w.outputs.done, max_iterations: 2, body: *done}}}}
  want: {status: failed, codes: [RT062], calls: []}

- name: a body's params come from carry, input, enclosing param and default, in that order
  params: {a: outer, b: outer, c: outer}
  graph:
    params: {a: string, b: string, c: string, other: {type: string, default: seen}}
    context: {k: shared}
    nodes:
      l:
        inputs: {a: {value: input}, b: {value: input}}
        loop:
          mode: repeat
          max_iterations: 2
          carry: {out: a}
          body:
            params: {a: &own {type: string, default: default}, b: *own, c: *own, d: *own}
            nodes: {w: {inputs: {v: "[params.a, params.b, params.c, params.d, params.other, context.k]"}, outputs: {out: string}}}
  script: {agents: {w: [{outputs: {out: carried}}]}}
  want: {nodes: {"l[0].w": {inputs: {v: [input, input, outer, default, seen, shared]}}, "l[1].w": {inputs: {v: [carried, input, outer, default, seen, shared]}}}}

- name: carry prefers the fragment's output to a node's
  graph:
    subgraphs:
      step: {params: {n: {type: integer, default: 1}}, nodes: {w: {inputs: {n: {}}, outputs: {out: integer}}}, outputs: {out: params.n * 2}}
    nodes: {l: {loop: {mode: repeat, max_iterations: 3, carry: {out: n}, use: step}}}
  script: {agents: {w: [{outputs: {out: 99}}]}}
  want: {nodes: {"l[2].w": {inputs: {n: 4}}}}

- name: a body's param that is missing or ill-typed fails the loop
  graph:
    subgraphs: {step: {params: {n: integer}, nodes: {w: {}}}}
    nodes: {missing: {loop: &once {mode: repeat, max_iterations: 1, use: step}}, wrong: {inputs: {n: {value: text}}, loop: *once}}
  want: {calls: [], states: {missing: failed, wrong: failed}}

- name: a failed iteration ends the loop, though an on_failure edge ran
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 3, body: {nodes: {w: {}, rescue: {}}, edges: [{from: w, to: rescue, kind: on_failure}]}}}}}
  script: {agents: {"l[1].w": [{fail: model_error}]}}
  want: {status: failed, calls: ["l[0].w", "l[1].w", "l[1].rescue"], nodes: {l: {status: failed, iterations: 1}}}

- name: a failure that the body absorbs does not end the loop
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 2, body: {nodes: {w: {failure: {on_exhausted: skip}}}}}}}}
  script: {agents: {w: [{fail: model_error}]}}
  want: {status: succeeded, nodes: {l: {iterations: 2}}}

- name: a fragment's success can fail an iteration, and be asked of a person
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 3, body: {nodes: {w: {}}, success: {criteria: [{prompt: Good}]}}}}}}
  script: {humans: {"l[0].@graph": [{outcome: approved}]}}
  want: {questions: [{path: "l[1].@graph"}]}
  then: [{answers: [{path: "l[1].@graph", reject: true}], want: {status: failed, calls: []}}]

- name: a container checks its own outputs
  graph: {nodes: {l: {outputs: {n: string}, loop: &count {mode: repeat, max_iterations: 2, collect: {n: loop.iteration}, body: {nodes: {w: {}}}}}, k: {outputs: {m: integer}, loop: *count}}}
  want: {codes: [RT031, RT033], nodes: {l: {class: validation_error}, k: {class: output_missing}}}

- name: a retry starts a container afresh
  graph: {nodes: {l: {success: {criteria: [{expr: self.attempt == 2 && self.outputs.n == 2}]}, failure: {retry: {max_attempts: 2}}, loop: *count}}}
  script: {agents: {w: [{usage: {input_tokens: 1}}]}}
  want: {status: succeeded, calls: ["l[0].w", "l[1].w", "l[0].w", "l[1].w"], nodes: {l: {tries: [criteria_failed, succeeded], iterations: 2, usage: {input_tokens: 4}}}}

- name: nested bodies see the enclosing bindings, and are recorded in the order they started
  graph:
    nodes:
      outer:
        loop:
          mode: repeat
          max_iterations: 2
          body: {nodes: {inner: {map: {over: "['x']", as: it, max_items: 1, body: {nodes: {never: {when: "false"}, step: {inputs: {v: "[loop.index, it, index]"}}}}}}}}
  want:
    nodes: {"outer[1].inner[0].step": {node_id: step, inputs: {v: [1, x, 0]}}}
    record:
      nodes: [{node_id: outer}, {scope_path: "outer[0].inner"}, {scope_path: "outer[0].inner[0].step"}, {scope_path: "outer[1].inner"}, {scope_path: "outer[1].inner[0].step"}, {node_id: never}, {node_id: never}]

- name: a body's unbound output does not fail its iteration
  graph: {nodes: {l: {loop: {mode: repeat, max_iterations: 1, body: {nodes: {w: {}}, outputs: {v: "null"}}}}}}
  want: {states: {l: succeeded}}

- name: a carried value that is absent falls back
  graph:
    nodes: {l: {loop: {mode: repeat, max_iterations: 2, carry: {out: p}, body: {params: {p: {default: usual}}, nodes: {w: {inputs: {p: {}}, outputs: {out: {required: false}}}}}}}}
  want: {nodes: {"l[1].w": {inputs: {p: usual}}}}

- name: a degraded node of a container's earlier attempt does not hold the run to partial
  graph:
    nodes:
      l:
        success: {criteria: [{expr: self.attempt == 2}]}
        failure: {retry: {max_attempts: 2}}
        loop: {mode: repeat, max_iterations: 1, body: {nodes: {g: {gate: {mode: input, collect: {n: integer}}, success: {criteria: [{expr: self.outputs.n == 2}]}, failure: {on_exhausted: succeed_degraded}}}}}
  script: {humans: {g: [{outcome: provided, values: {n: 1}}, {outcome: provided, values: {n: 2}}]}}
  want: {status: succeeded}

# The test is made in the scope of the iteration before, so it sees the index 0, 0, 1, 2.
- name: a while condition reads the loop's predecessors
  graph:
    nodes:
      a: {outputs: {n: integer}}
      l: {depends_on: [a], loop: {mode: while, condition: loop.index < nodes.a.outputs.n, max_iterations: 5, body: {nodes: {w: {}}}}}
  script: {agents: {a: [{outputs: {n: 2}}]}}
  want: {status: succeeded, nodes: {l: {iterations: 3}}}
