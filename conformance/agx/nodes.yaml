- {name: node-that-succeeded, rules: [FUNC-16], expression: '[succeeded("build"), failed("build"), skipped("build")]', scope: {nodes: {build: {status: succeeded}}}, want: {value: [true, false, false]}}
- {name: node-that-failed, rules: [FUNC-16], expression: '[succeeded("lint"), failed("lint"), skipped("lint")]', scope: {nodes: {lint: {status: failed}}}, want: {value: [false, true, false]}}
- {name: node-that-was-skipped, rules: [FUNC-16], expression: '[succeeded("docs"), failed("docs"), skipped("docs")]', scope: {nodes: {docs: {status: skipped}}}, want: {value: [false, false, true]}}
- {name: blocked-node-has-not-succeeded, rules: [FUNC-16], expression: 'succeeded("deploy")', scope: {nodes: {deploy: {status: blocked}}}, want: {value: false}}
- {name: cancelled-node-has-not-succeeded, rules: [FUNC-16], expression: 'succeeded("bench")', scope: {nodes: {bench: {status: cancelled}}}, want: {value: false}}
- {name: state-of-a-computed-id, rules: [FUNC-16], expression: "succeeded(params.step)", scope: {params: {step: build}, nodes: {build: {status: succeeded}}}, want: {value: true}}

- {name: output-of-a-node, rules: [FUNC-17], expression: 'output("build", "files")', scope: {nodes: {build: {status: succeeded, outputs: {files: [a.go, b.go]}}}}, want: {value: [a.go, b.go]}}
- {name: output-with-a-computed-name, rules: [FUNC-17], expression: 'output("scan", "co" + "unt")', scope: {nodes: {scan: {status: succeeded, outputs: {count: 2, findings: [{line: 4}, {line: 30}]}}}}, want: {value: 2}}
- {name: output-agrees-with-the-dotted-form, rules: [FUNC-17], expression: 'output("build", "files") == nodes.build.outputs.files', scope: {nodes: {build: {status: succeeded, outputs: {files: [a.go, b.go]}}}}, want: {value: true}}

- {name: blocked-node-has-failed, rules: [FUNC-27], expression: '[failed("deploy"), skipped("deploy")]', scope: {nodes: {deploy: {status: blocked}}}, want: {value: [true, false]}}
- {name: cancelled-node-has-neither-failed-nor-been-skipped, rules: [FUNC-27], expression: '[failed("bench"), skipped("bench")]', scope: {nodes: {bench: {status: cancelled}}}, want: {value: [false, false]}}
- {name: running-node-is-in-none-of-the-three-states, rules: [FUNC-27], expression: '[succeeded("soak"), failed("soak"), skipped("soak")]', scope: {nodes: {soak: {status: running}}}, want: {value: [false, false, false]}}
- {name: state-of-an-unknown-node-is-an-error, rules: [FUNC-27], expression: 'failed("biuld")', scope: {nodes: {build: {status: succeeded}}}, want: {error: true}}
- {name: output-of-an-unknown-node-is-an-error, rules: [FUNC-27], expression: 'output("biuld", "files")', scope: {nodes: {build: {status: succeeded}}}, want: {error: true}}

- {name: output-of-a-skipped-node-is-null, rules: [AGX-25], expression: 'output("docs", "pages")', scope: {nodes: {docs: {status: skipped, outputs: {}}}}, want: {value: null}}
