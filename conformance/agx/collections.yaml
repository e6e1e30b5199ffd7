- {name: len-of-an-array, rules: [FUNC-4], expression: "len(params.tags)", scope: {params: {tags: [ui, auth]}}, want: {value: 2}}
- {name: len-counts-only-the-outer-elements, rules: [FUNC-4], expression: "len([[1, 2, 3], null])", want: {value: 2}}
- {name: len-of-an-object, rules: [FUNC-4], expression: "len(context.wider)", scope: {context: {wider: {cpu: 2, disk: 10, gpu: null}}}, want: {value: 3}}
- {name: len-of-empty-containers, rules: [FUNC-4], expression: "[len([]), len(context.empty)]", scope: {context: {empty: {}}}, want: {value: [0, 0]}}
- {name: count-of-an-array, rules: [FUNC-4], expression: "count(nodes.build.outputs.files)", scope: {nodes: {build: {status: succeeded, outputs: {files: [a.go, b.go]}}}}, want: {value: 2}}
- {name: count-includes-false-and-null, rules: [FUNC-4], expression: "count([true, false, null])", want: {value: 3}}
- {name: count-of-an-empty-array, rules: [FUNC-4], expression: "count([])", want: {value: 0}}

- {name: contains-an-element, rules: [FUNC-5], expression: '[contains(params.tags, "ui"), contains(params.tags, "u")]', scope: {params: {tags: [ui, auth]}}, want: {value: [true, false]}}
- {name: contains-compares-deeply, rules: [FUNC-5], expression: "contains([context.limits], context.same)", scope: {context: {limits: {cpu: 2, disk: 10}, same: {disk: 10, cpu: 2}}}, want: {value: true}}
- {name: contains-does-not-take-one-for-true, rules: [FUNC-5], expression: "contains([params.ready], 1)", scope: {params: {ready: true}}, want: {value: false}}
- {name: contains-a-key-and-not-a-value, rules: [FUNC-5], expression: '[contains(context.team.lead, "name"), contains(context.team.lead, "ada")]', scope: {context: {team: {lead: {name: ada}}}}, want: {value: [true, false]}}

- {name: get-a-key, rules: [FUNC-13], expression: 'get(context.limits, "cpu", 0)', scope: {context: {limits: {cpu: 2, disk: 10}}}, want: {value: 2}}
- {name: get-a-dotted-path, rules: [FUNC-13], expression: 'get(context.team, "lead.name", "nobody")', scope: {context: {team: {lead: {name: ada}}}}, want: {value: ada}}
- {name: get-without-a-fallback, rules: [FUNC-13], expression: 'get(context.limits, "disk")', scope: {context: {limits: {cpu: 2, disk: 10}}}, want: {value: 10}}
- {name: get-a-key-that-is-no-identifier, rules: [FUNC-13], expression: 'get(context.pages, "not-found", "")', scope: {context: {pages: {"404": lost, not-found: gone}}}, want: {value: gone}}
- {name: get-a-computed-path, rules: [FUNC-13], expression: "get(context.prices, params.name, 0)", scope: {params: {name: pear}, context: {prices: {pear: 3, fig: 0}}}, want: {value: 3}}
- {name: get-falls-back-for-a-missing-key, rules: [FUNC-13], expression: 'get(context.limits, "gpu", 0)', scope: {context: {limits: {cpu: 2, disk: 10}}}, want: {value: 0}}
- {name: get-falls-back-for-a-missing-step, rules: [FUNC-13], expression: 'get(context.team, "deputy.name", "nobody")', scope: {context: {team: {lead: {name: ada}}}}, want: {value: nobody}}
- {name: get-keeps-a-stored-zero, rules: [FUNC-13], expression: 'get(context.prices, "fig", 9)', scope: {context: {prices: {pear: 3, fig: 0}}}, want: {value: 0}}

- {name: get-with-no-fallback-gives-null, rules: [FUNC-25], expression: 'get(context.limits, "gpu")', scope: {context: {limits: {cpu: 2, disk: 10}}}, want: {value: null}}
- {name: get-keeps-a-stored-null, rules: [FUNC-25], expression: 'get(context.wider, "gpu", 1)', scope: {context: {wider: {cpu: 2, disk: 10, gpu: null}}}, want: {value: null}}
- {name: get-by-position, rules: [FUNC-25], expression: '[get(params.tags, "0"), get(params.tags, "1")]', scope: {params: {tags: [ui, auth]}}, want: {value: [ui, auth]}}
- {name: get-through-an-array, rules: [FUNC-25], expression: 'get(nodes.scan.outputs, "findings.1.line")', scope: {nodes: {scan: {status: succeeded, outputs: {count: 2, findings: [{line: 4}, {line: 30}]}}}}, want: {value: 30}}
- {name: get-falls-back-just-past-the-end, rules: [FUNC-25], expression: 'get(params.tags, "2", "none")', scope: {params: {tags: [ui, auth]}}, want: {value: "none"}}
- {name: get-does-not-count-from-the-end, rules: [FUNC-25], expression: 'get(params.tags, "-1", "none")', scope: {params: {tags: [ui, auth]}}, want: {value: "none"}}
- {name: get-takes-digits-as-a-key-of-an-object, rules: [FUNC-25], expression: 'get(context.pages, "404")', scope: {context: {pages: {"404": lost, not-found: gone}}}, want: {value: lost}}
- {name: get-falls-back-below-a-scalar, rules: [FUNC-25], expression: 'get(context.limits, "cpu.cores", 1)', scope: {context: {limits: {cpu: 2, disk: 10}}}, want: {value: 1}}
- {name: get-from-null-falls-back, rules: [FUNC-25], expression: 'get(params.note, "text", "none")', scope: {params: {note: null}}, want: {value: "none"}}
- {name: get-from-a-string-is-an-error, rules: [FUNC-25], expression: 'get(params.name, "0", "none")', scope: {params: {name: pear}}, want: {error: true}}

- {name: default-replaces-null, rules: [FUNC-14], expression: 'default(params.note, "none")', scope: {params: {note: null}}, want: {value: "none"}}
- {name: default-keeps-a-value, rules: [FUNC-14], expression: 'default(params.name, "none")', scope: {params: {name: pear}}, want: {value: pear}}
- {name: default-keeps-false, rules: [FUNC-14], expression: "default(false, true)", want: {value: false}}
- {name: default-keeps-zero, rules: [FUNC-14], expression: "default(params.zero, 1)", scope: {params: {zero: 0}}, want: {value: 0}}
- {name: default-keeps-empty-values, rules: [FUNC-14], expression: '[default("", "a"), default([], [1]), default(context.empty, 1)]', scope: {context: {empty: {}}}, want: {value: ["", [], {}]}}
- {name: default-replaces-an-absent-output, rules: [FUNC-14], expression: "default(nodes.docs.outputs.pages, 0)", scope: {nodes: {docs: {status: skipped, outputs: {}}}}, want: {value: 0}}
- {name: default-may-give-null, rules: [FUNC-14], expression: "default(params.note, null)", scope: {params: {note: null}}, want: {value: null}}

- {name: default-does-not-catch-an-error, rules: [FUNC-14, AGX-8], expression: "default(1 / params.zero, 0)", scope: {params: {zero: 0}}, want: {error: true}}
- {name: fallback-that-is-needed-can-fail, rules: [FUNC-14, AGX-8], expression: "default(params.note, 1 / params.zero)", scope: {params: {zero: 0, note: null}}, want: {error: true}}

- {name: any-needs-one, rules: [FUNC-15], expression: "[any([false, true]), any([true, false]), any([false, false])]", want: {value: [true, true, false]}}
- {name: all-needs-every-one, rules: [FUNC-15], expression: "[all([true, true]), all([true, false]), all([false, true])]", want: {value: [true, false, false]}}
- {name: any-of-nothing-is-false, rules: [FUNC-15], expression: "any([])", want: {value: false}}
- {name: all-of-nothing-is-true, rules: [FUNC-15], expression: "all([])", want: {value: true}}
- {name: all-of-comparisons, rules: [FUNC-15], expression: 'all([params.size > 5, "ui" in params.tags])', scope: {params: {size: 7, tags: [ui, auth]}}, want: {value: true}}

- {name: unused-fallback-is-not-evaluated, rules: [FUNC-26], expression: "default(params.size, 1 / params.zero)", scope: {params: {size: 7, zero: 0}}, want: {value: 7}}
- {name: any-checks-elements-after-a-true, rules: [FUNC-26], expression: "any([true, params.size])", scope: {params: {size: 7}}, want: {error: true}}
- {name: all-checks-elements-after-a-false, rules: [FUNC-26], expression: "all([false, params.size])", scope: {params: {size: 7}}, want: {error: true}}
