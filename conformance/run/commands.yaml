- name: exit-code-zero-passes
  rules: [CRIT-7]
  graph: {nodes: {a: {requirements: &shell {permissions: ["shell:exec:*", "fs:read:**"]}, success: {criteria: [{run: "true"}]}}}}
  want: {states: {a: succeeded}}

- name: other-exit-code-fails
  rules: [CRIT-7]
  graph: {nodes: {a: {requirements: *shell, success: {criteria: [{run: "false"}]}}}}
  want: {calls: [a], states: {a: failed}}

- name: expected-exit-code-passes
  rules: [CRIT-7]
  graph: {nodes: {a: {requirements: *shell, success: {criteria: [{run: "sh -c 'exit 3'", expect_exit_code: 3}]}}}}
  want: {states: {a: succeeded}}

- name: zero-fails-when-another-code-is-expected
  rules: [CRIT-7]
  graph: {nodes: {a: {requirements: *shell, success: {criteria: [{run: "true", expect_exit_code: 3}]}}}}
  want: {calls: [a], states: {a: failed}}

- name: output-that-matches-passes
  rules: [CRIT-7]
  graph: {nodes: {a: {requirements: *shell, success: {criteria: [{run: printf 12, expect_stdout_matches: "[0-9]+"}]}}}}
  want: {states: {a: succeeded}}

- name: output-that-does-not-match-fails
  rules: [CRIT-7]
  graph: {nodes: {a: {requirements: *shell, success: {criteria: [{run: printf none, expect_stdout_matches: "[0-9]+"}]}}}}
  want: {calls: [a], states: {a: failed}}

- name: match-does-not-excuse-the-exit-code
  rules: [CRIT-7]
  graph: {nodes: {a: {requirements: *shell, success: {criteria: [{run: "sh -c 'printf ok; exit 1'", expect_stdout_matches: ok}]}}}}
  want: {calls: [a], states: {a: failed}}

- name: standard-error-is-not-matched
  rules: [CRIT-7]
  graph: {nodes: {a: {requirements: *shell, success: {criteria: [{run: "sh -c 'printf ok >&2'", expect_stdout_matches: ok}]}}}}
  want: {calls: [a], states: {a: failed}}

- name: command-runs-in-the-workspace
  rules: [CRIT-7]
  graph: {nodes: {a: {requirements: *shell, success: {criteria: [{run: test -f here}]}}}}
  files: {here: text}
  want: {states: {a: succeeded}}

- name: command-runs-in-its-cwd
  rules: [CRIT-7]
  graph: {nodes: {a: {requirements: *shell, success: {criteria: [{run: test -f here, cwd: sub dir}]}}}}
  files: {sub dir/here: text}
  want: {states: {a: succeeded}}

- name: command-is-no-template
  rules: [CRIT-7]
  graph:
    context: {word: pear}
    nodes: {a: {requirements: *shell, success: {criteria: [{run: "printf '${{ context.word }}'", expect_stdout_matches: ".*context.*"}]}}}
  want: {states: {a: succeeded}}

- name: command-that-runs-out-of-time-is-a-timeout
  rules: [CRIT-8]
  graph:
    nodes:
      a:
        requirements: *shell
        success: {criteria: [{run: sleep 1, timeout_seconds: 0.1}]}
        failure: {retry: {max_attempts: 2, backoff: none, retry_on: [timeout]}}
  want: {calls: [a, a], states: {a: failed}}

- name: command-that-ends-in-time-passes
  rules: [CRIT-8]
  graph: {nodes: {a: {requirements: *shell, success: {criteria: [{run: "true", timeout_seconds: 30}]}}}}
  want: {states: {a: succeeded}}

- name: advisory-timeout-changes-nothing
  rules: [CRIT-4, CRIT-8]
  graph: {nodes: {a: {requirements: *shell, success: {criteria: [{run: sleep 1, timeout_seconds: 0.1, severity: advisory}, {run: "true"}]}}}}
  want: {status: succeeded}

- name: command-goes-to-a-shell
  rules: [CRIT-20]
  graph: {nodes: {a: {success: {criteria: [{run: "for n in 1 2; do echo $n; done | grep -q 2 && exit 3", expect_exit_code: 3}]}}}}
  want: {states: {a: succeeded}}

- name: command-is-not-held-to-the-patterns-of-the-agent
  rules: [CRIT-20]
  graph: {nodes: {a: {requirements: {permissions: ["shell:exec:make *", "fs:read:src/**"]}, success: {criteria: [{run: grep text here}]}}}}
  files: {here: text}
  want: {states: {a: succeeded}}

- name: missing-cwd-fails-the-criterion
  rules: [CRIT-22]
  graph: {nodes: {a: {success: {criteria: [{run: "true", cwd: nowhere}]}}}}
  want: {calls: [a], states: {a: failed}}

- name: cwd-outside-the-workspace-fails-the-criterion
  rules: [CRIT-22]
  graph: {nodes: {a: {success: {criteria: [{run: "true", cwd: ..}]}}}}
  want: {calls: [a], states: {a: failed}}

- name: pattern-matches-anywhere-in-the-output
  rules: [CRIT-23]
  graph: {nodes: {a: {success: {criteria: [{run: "echo start; echo all 12 passed today", expect_stdout_matches: '\d+ passed'}]}}}}
  want: {states: {a: succeeded}}

- name: dollar-matches-before-the-final-line-break
  rules: [CRIT-23]
  graph: {nodes: {a: {success: {criteria: [{run: echo ok, expect_stdout_matches: ^ok$}, {run: echo ok, expect_stdout_matches: 'ok\n'}]}}}}
  want: {states: {a: succeeded}}

- name: dollar-does-not-match-at-an-inner-line-break
  rules: [CRIT-23]
  graph: {nodes: {a: {success: {criteria: [{run: "echo ok; echo more", expect_stdout_matches: ok$}]}}}}
  want: {states: {a: failed}}
