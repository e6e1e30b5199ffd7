- {name: len-of-a-string, rules: [FUNC-4], expression: "len(params.name)", scope: {params: {name: pear}}, want: {value: 4}}
- {name: len-of-an-empty-string, rules: [FUNC-4], expression: 'len("")', want: {value: 0}}
- {name: len-counts-characters-and-not-bytes, rules: [FUNC-4], expression: 'len("café")', want: {value: 4}}

- {name: len-counts-an-astral-character-once, rules: [AGX-19], expression: 'len("🍐")', want: {value: 1}}
- {name: len-counts-a-combining-mark-apart, rules: [AGX-19], expression: 'len("e\u0301")', want: {value: 2}}

- {name: contains-a-part, rules: [FUNC-5], expression: '[contains(params.name, "ea"), contains(params.name, "EA")]', scope: {params: {name: pear}}, want: {value: [true, false]}}
- {name: contains-takes-the-container-first, rules: [FUNC-5], expression: 'contains("ea", params.name)', scope: {params: {name: pear}}, want: {value: false}}
- {name: contains-takes-no-pattern, rules: [FUNC-5], expression: 'contains(params.name, "p.a")', scope: {params: {name: pear}}, want: {value: false}}

- {name: string-contains-no-number, rules: [AGX-24], expression: "contains(params.digits, 4)", scope: {params: {digits: "42"}}, want: {value: false}}

- {name: startswith-looks-only-at-the-start, rules: [FUNC-6], expression: '[startswith("pear", "pe"), startswith("pear", "ar")]', want: {value: [true, false]}}
- {name: startswith-takes-the-text-first, rules: [FUNC-6], expression: 'startswith("pe", "pear")', want: {value: false}}
- {name: startswith-minds-case, rules: [FUNC-6], expression: 'startswith("Pear", "p")', want: {value: false}}
- {name: endswith-looks-only-at-the-end, rules: [FUNC-6], expression: '[endswith("pear", "ar"), endswith("pear", "pe")]', want: {value: [true, false]}}
- {name: endswith-takes-the-text-first, rules: [FUNC-6], expression: 'endswith("ar", "pear")', want: {value: false}}
- {name: endswith-takes-no-pattern, rules: [FUNC-6], expression: 'endswith("cargo", ".go")', want: {value: false}}
- {name: string-starts-and-ends-with-itself, rules: [FUNC-6], expression: '[startswith("pear", "pear"), endswith("pear", "pear")]', want: {value: [true, true]}}
- {name: string-starts-and-ends-with-nothing, rules: [FUNC-6], expression: '[startswith("pear", ""), endswith("pear", "")]', want: {value: [true, true]}}

- {name: lower-changes-only-capitals, rules: [FUNC-7], expression: 'lower("Fix BUG-12")', want: {value: "fix bug-12"}}
- {name: upper-changes-only-small-letters, rules: [FUNC-7], expression: 'upper("Fix bug-12")', want: {value: "FIX BUG-12"}}
- {name: trim-keeps-inner-spaces, rules: [FUNC-7], expression: 'trim("  a  b ")', want: {value: "a  b"}}
- {name: trim-of-spaces-is-empty, rules: [FUNC-7], expression: 'trim("   ")', want: {value: ""}}
- {name: trim-takes-tabs-and-line-breaks, rules: [FUNC-7], expression: "trim(params.padded)", scope: {params: {padded: "\t ok\r\n"}}, want: {value: ok}}

- {name: lower-goes-beyond-ascii, rules: [FUNC-18], expression: 'lower("ÉЖ")', want: {value: "éж"}}
- {name: upper-goes-beyond-ascii, rules: [FUNC-18], expression: 'upper("éж")', want: {value: "ÉЖ"}}
- {name: upper-does-not-expand-a-letter, rules: [FUNC-18], expression: 'upper("straße")', want: {value: "STRAßE"}}
- {name: trim-takes-unicode-spaces, rules: [FUNC-18], expression: 'trim("\u00a0a\u3000")', want: {value: a}}

- {name: matches-anywhere, rules: [FUNC-8], expression: 'matches("build 12 ok", "[0-9]+")', want: {value: true}}
- {name: matches-nowhere, rules: [FUNC-8], expression: 'matches("build ok", "[0-9]+")', want: {value: false}}
- {name: matches-takes-the-text-first, rules: [FUNC-8], expression: 'matches("p.*", "pear")', want: {value: false}}
- {name: matches-can-be-anchored, rules: [FUNC-8], expression: '[matches("v12", "^v[0-9]+$"), matches("v12b", "^v[0-9]+$"), matches("av12", "^v")]', want: {value: [true, false, false]}}
- {name: matches-minds-case, rules: [FUNC-8], expression: 'matches("PEAR", "pear")', want: {value: false}}
- {name: matches-alternatives-in-a-group, rules: [FUNC-8], expression: 'matches("a fig tree", "(pear|fig) tree")', want: {value: true}}
- {name: matches-a-computed-pattern, rules: [FUNC-8], expression: 'matches("pears", "^" + params.name + "s?$")', scope: {params: {name: pear}}, want: {value: true}}

- {name: pattern-escape-needs-no-doubling, rules: [FUNC-19], expression: '[matches("v12", "\d+"), matches("v12", "\\d+")]', want: {value: [true, true]}}
- {name: pattern-flag-i, rules: [FUNC-19], expression: 'matches("PEAR", "(?i)pear")', want: {value: true}}
- {name: pattern-flag-m, rules: [FUNC-19], expression: '[matches("a\nb", "^b"), matches("a\nb", "(?m)^b")]', want: {value: [false, true]}}
- {name: pattern-flag-s, rules: [FUNC-19], expression: '[matches("a\nb", "a.b"), matches("a\nb", "(?s)a.b")]', want: {value: [false, true]}}
- {name: pattern-flag-x, rules: [FUNC-19], expression: 'matches("pear", "(?x) pe ar # a fruit")', want: {value: true}}
- {name: pattern-flag-x-keeps-a-space-in-a-class, rules: [FUNC-19], expression: 'matches("a b", "(?x) a [ ] b")', want: {value: true}}
- {name: pattern-has-no-look-ahead, rules: [FUNC-19], expression: 'matches("pear", "pe(?=ar)")', want: {error: true}}
- {name: pattern-has-no-back-reference, rules: [FUNC-19], expression: 'matches("aa", "(a)\\1")', want: {error: true}}
- {name: malformed-computed-pattern, rules: [FUNC-19], expression: 'matches("pear", "(" + params.name)', scope: {params: {name: pear}}, want: {error: true}}

- {name: split-at-each-separator, rules: [FUNC-9], expression: 'split("a,b,c", ",")', want: {value: [a, b, c]}}
- {name: split-with-no-separator-in-the-text, rules: [FUNC-9], expression: 'split("pear", ",")', want: {value: [pear]}}
- {name: split-by-several-characters, rules: [FUNC-9], expression: 'split("a::b:c", "::")', want: {value: [a, "b:c"]}}
- {name: split-takes-no-pattern, rules: [FUNC-9], expression: 'split("1.2.3", ".")', want: {value: ["1", "2", "3"]}}
- {name: split-does-not-trim, rules: [FUNC-9], expression: 'split("a, b", ",")', want: {value: [a, " b"]}}

- {name: split-keeps-empty-parts, rules: [FUNC-20], expression: 'split(",a,,b,", ",")', want: {value: ["", a, "", b, ""]}}
- {name: split-of-an-empty-text, rules: [FUNC-20], expression: 'split("", ",")', want: {value: [""]}}
- {name: split-into-characters, rules: [FUNC-20], expression: 'split("a🍐é", "")', want: {value: [a, "🍐", "é"]}}

- {name: join-puts-the-separator-between, rules: [FUNC-10], expression: 'join(params.tags, ", ")', scope: {params: {tags: [ui, auth]}}, want: {value: "ui, auth"}}
- {name: join-of-one-element, rules: [FUNC-10], expression: 'join(["a"], ",")', want: {value: a}}
- {name: join-of-no-elements, rules: [FUNC-10], expression: 'join([], ",")', want: {value: ""}}
- {name: join-with-an-empty-separator, rules: [FUNC-10], expression: 'join(["a", "b"], "")', want: {value: ab}}
- {name: join-turns-numbers-into-strings, rules: [FUNC-10], expression: 'join([1, 2], "-")', want: {value: "1-2"}}

- {name: join-writes-booleans-and-null-as-a-template-does, rules: [FUNC-21], expression: 'join([true, null, false], "/")', want: {value: "true//false"}}
- {name: join-writes-containers-as-json, rules: [FUNC-21], expression: 'join([params.tags, context.team.lead], " ")', scope: {params: {tags: [ui, auth]}, context: {team: {lead: {name: ada}}}}, want: {value: '["ui","auth"] {"name":"ada"}'}}
