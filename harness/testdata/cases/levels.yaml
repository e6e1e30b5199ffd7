- name: level 1 runs all that it has, and enforces constraints and policy
  options: {level: 1}
  graph:
    constraints: {max_parallel_nodes: 2, max_node_executions: 3}
    policy: {on_node_failure: halt}
    context: {k: v}
    nodes:
      a:
        inputs: {t: {template: "${{ context.k }} ${{ 1 }}"}, r: context.k}
        outputs: {n: integer}
        human: [{at: before_start, mode: notify}, {at: after_outputs, mode: notify}]
        success: {criteria: [{run: "true"}, {path: main.yaml}, {output: n}, {prompt: Good}]}
        failure: {retry: {max_attempts: 2}, on_exhausted: skip}
      g: {depends_on: [a], gate: {mode: notify}}
      b: {depends_on: [g]}
  script: {agents: {a: [{fail: transient}, {outputs: {n: 1}}]}, humans: {a: [{outcome: approved}]}}
  want: {codes: [RT061], states: {a: succeeded, g: succeeded, b: cancelled}, record: {harness: {conformance_level: 1, supported_features: "!~loop|decision"}}}
