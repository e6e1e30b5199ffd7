- name: operator-at-the-start
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '* 2 > 1'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 9}]}

- name: second-operator
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 + * 2'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 13}]}

- name: operator-at-the-end
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 + 2 >'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 15}]}

- name: missing-operator
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'true false'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 14}]}

- name: missing-operator-between-names
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'context.n equals 1'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 19}]}

- name: missing-comma
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '[1 2] == []'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 12}]}

- name: comma-outside-brackets
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '(1), 2'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 12}]}

- name: last-comma-of-a-list
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 in [1, 2, ]'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 19}]}

- name: last-comma-of-a-call
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'len("a", ) > 0'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 16}]}

- name: two-commas
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 in [1, , 2]'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 18}]}

- name: empty-parentheses
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 + ()'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 14}]}

- name: parenthesis-at-the-end
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'true && ('}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 17}]}

- name: square-bracket-at-the-end
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 in ['}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 14}]}

- name: innermost-open-bracket
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '(true && (1 > 2'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 18}]}

- name: open-bracket-before-closed-ones
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '(true) && ((1) in [1]'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 19}]}

- name: bracket-that-closes-nothing
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '(1 > 2))'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 16}]}

- name: bracket-of-the-wrong-kind
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '(1 > 2]'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 15}]}

- name: index
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'context.n[0] > 1'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 18}]}

- name: dot-at-the-end
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 < context.'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 20}]}

- name: dot-before-an-operator
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'context. > 1'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 16}]}

- name: digit-after-a-dot
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'context.n.0 > 1'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 19}]}

- name: dot-after-a-call
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'json("1").n > 1'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 18}]}

- name: number-that-starts-with-a-point
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 > .5'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 13}]}

- name: number-that-ends-with-a-point
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1. > 0'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 10}]}

- name: number-with-a-unit
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 > 10kb'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 13}]}

- name: method
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'context.n.size() > 1'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 19}]}

- name: call-of-a-number
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1(2)'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 10}]}

- name: not-in
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 not in [2]'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 11}]}

- name: not-in-capitals
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'NOT true'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 9}]}

- name: and-in-capitals
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'true AND false'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 14}]}

- name: single-equals-sign
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'context.n = 1'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 19}]}

- name: unclosed-string
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '"a" == "a'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 16}]}

- name: letter-outside-ascii
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '"é" == é'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 16}]}

- name: node-id-with-a-digit-first
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'true && nodes.2nd.status == "failed"'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 23}]}

- name: node-id-with-a-hyphen-and-a-digit
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'true && nodes.step-2.outputs.ok'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 23}]}

- name: mistake-after-such-an-id
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'nodes.a-b"x"'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 18}]}

- name: mistake-after-a-sound-node
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'nodes.a.status "failed"'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 24}]}

- name: in-the-second-hole
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     instructions: 'Take ${{ 1 }} and ${{ 2 3 }}'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 41}]}

- name: node-id-in-a-hole
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     instructions: 'Take ${{ nodes.2nd.outputs.n }}'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 32}]}

- name: unclosed-string-in-a-hole
  rules: [FIND-7]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     instructions: 'Take ${{ 1 + "a }} now'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 30}]}

- name: unknown-function
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 < size("a")'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 13}]}

- name: wrong-number-of-arguments
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 < len("a", "b")'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 13}]}

- name: argument-of-the-wrong-type
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'startswith("a", 1)'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 25}]}

- name: dotted-argument-after-a-wrong-one
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'startswith(-context.n, context.n)'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 20}]}

- name: argument-that-is-a-comparison
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'len(context.n > 1) > 0'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 13}]}

- name: item-that-is-no-boolean
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'all([true, 1])'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 20}]}

- name: malformed-pattern
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'matches("a", "(")'}}}
  want: {valid: false, findings: [{code: AG204, line: 3, column: 22}]}

- name: unknown-root
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 < settings.n'}}}
  want: {valid: false, findings: [{code: AG203, line: 3, column: 13}]}

- name: unknown-member
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '"a" == graph.name'}}}
  want: {valid: false, findings: [{code: AG203, line: 3, column: 22}]}

- name: unknown-input
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 < self.inputs.n'}}}
  want: {valid: false, findings: [{code: AG203, line: 3, column: 25}]}

- name: unknown-output
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 < nodes.a.outputs.n'}}}
  want: {valid: false, findings: [{code: AG206, line: 3, column: 29}]}

- name: unknown-node-in-a-call
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'succeeded("b")'}}}
  want: {valid: false, findings: [{code: AG203, line: 3, column: 19}]}

- name: unknown-output-in-a-call
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 < output("a", "n")'}}}
  want: {valid: false, findings: [{code: AG206, line: 3, column: 25}]}

- name: hyphenated-node
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: 'true && nodes.a-b.status'}}}
  want: {valid: false, findings: [{code: AG203, line: 3, column: 23}]}

- name: hole-in-an-expression
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 < ${{ context.n }}'}}}
  want: {valid: false, findings: [{code: AG211, line: 3, column: 13}]}

- name: unclosed-hole-in-an-expression
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '1 < ${{ context.n'}}}
  want: {valid: false, findings: [{code: AG211, line: 3, column: 13}]}

- name: hole-in-a-string
  rules: [FIND-8]
  graph: |
    {ags_version: "1.0", kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], requires_conformance: 2,
     constraints: {max_cost_usd: 1}, context: {n: 1}, nodes: {a: {title: T, description: D,
     when: '"a" == "take ${{ context.n }}"'}}}
  want: {valid: false, findings: [{code: AG211, line: 3, column: 22}]}
