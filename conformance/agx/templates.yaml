- {name: text-with-no-hole, rules: [TMPL-1], template: "Ship it.", want: {value: "Ship it."}}
- {name: empty-template, rules: [TMPL-1], template: "", want: {value: ""}}
- {name: hole-amid-text, rules: [TMPL-1], template: "A ripe ${{ params.name }}.", scope: {params: {name: pear}}, want: {value: "A ripe pear."}}
- {name: several-holes, rules: [TMPL-1], template: "${{ params.size }} of ${{ params.name }}, ${{ params.size }} in all", scope: {params: {size: 7, name: pear}}, want: {value: "7 of pear, 7 in all"}}
- {name: adjacent-holes, rules: [TMPL-1], template: "${{ params.name }}${{ params.size }}", scope: {params: {size: 7, name: pear}}, want: {value: pear7}}
- {name: hole-needs-no-spaces, rules: [TMPL-1], template: "${{params.name}}", scope: {params: {name: pear}}, want: {value: pear}}
- {name: hole-holds-any-expression, rules: [TMPL-1], template: '${{ upper(params.name) + "!" }}', scope: {params: {name: pear}}, want: {value: "PEAR!"}}
- {name: expression-outside-a-hole-is-text, rules: [TMPL-1], template: "params.name is ${{ params.name }}", scope: {params: {name: pear}}, want: {value: "params.name is pear"}}
- {name: other-braces-and-dollars-are-text, rules: [TMPL-1], template: "$5 {{ params.name }} ${params.name} }}", scope: {params: {name: pear}}, want: {value: "$5 {{ params.name }} ${params.name} }}"}}
- {name: white-space-around-a-hole-is-kept, rules: [TMPL-1], template: "  ${{ params.name }}\n\n", scope: {params: {name: pear}}, want: {value: "  pear\n\n"}}
- {name: backslashes-and-quotes-outside-a-hole-are-text, rules: [TMPL-1], template: 'it''s "a\n" ${{ params.name }}', scope: {params: {name: pear}}, want: {value: 'it''s "a\n" pear'}}
- {name: dollar-before-a-hole-is-text, rules: [TMPL-1], template: "$${{ params.size }}", scope: {params: {size: 7}}, want: {value: "$7"}}
- {name: hole-in-braces, rules: [TMPL-1], template: "{${{ params.size }}}", scope: {params: {size: 7}}, want: {value: "{7}"}}

- {name: lone-hole-gives-a-string, rules: [TMPL-2], template: "${{ params.size }}", scope: {params: {size: 7}}, want: {value: "7"}}
- {name: fraction-is-written-as-it-is, rules: [TMPL-2], template: "${{ 2.5 }}", want: {value: "2.5"}}
- {name: booleans-are-written-in-lower-case, rules: [TMPL-2], template: "${{ params.ready }} ${{ !params.ready }}", scope: {params: {ready: true}}, want: {value: "true false"}}
- {name: null-is-written-as-nothing, rules: [TMPL-2], template: "<${{ params.note }}>", scope: {params: {note: null}}, want: {value: "<>"}}
- {name: zero-is-written, rules: [TMPL-2], template: "<${{ params.zero }}>", scope: {params: {zero: 0}}, want: {value: "<0>"}}
- {name: string-is-not-escaped, rules: [TMPL-2], template: "${{ params.markup }}", scope: {params: {markup: '<b> & "c" \1 $&'}}, want: {value: '<b> & "c" \1 $&'}}

- {name: array-is-compact-json, rules: [TMPL-3], template: "${{ params.tags }}", scope: {params: {tags: [ui, auth]}}, want: {value: '["ui","auth"]'}}
- {name: object-is-compact-json, rules: [TMPL-3], template: "${{ context.team.lead }}", scope: {context: {team: {lead: {name: ada}}}}, want: {value: '{"name":"ada"}'}}
- {name: null-inside-an-array-is-written, rules: [TMPL-3], template: "${{ [null, true, [1]] }}", want: {value: "[null,true,[1]]"}}
- {name: empty-containers-are-written, rules: [TMPL-3], template: "${{ [] }} ${{ context.empty }}", scope: {context: {empty: {}}}, want: {value: "[] {}"}}
- {name: string-inside-an-array-is-escaped, rules: [TMPL-3], template: '${{ [''a "b"''] }}', want: {value: '["a \"b\""]'}}

- {name: syntax-error-in-a-hole, rules: [TMPL-4], template: "a ${{ 1 + }}", want: {error: true}}
- {name: unknown-name-in-a-hole, rules: [TMPL-4], template: "a ${{ settings.size }}", want: {error: true}}
- {name: evaluation-error-in-a-later-hole, rules: [TMPL-4], template: "${{ params.size }} ${{ 1 / params.zero }}", scope: {params: {size: 7, zero: 0}}, want: {error: true}}
- {name: holes-do-not-nest, rules: [TMPL-4], template: "${{ 1 + ${{ 2 }} }}", want: {error: true}}

- {name: keys-are-sorted, rules: [TMPL-5], template: "${{ context.same }}", scope: {context: {same: {disk: 10, cpu: 2}}}, want: {value: '{"cpu":2,"disk":10}'}}
- {name: whole-number-has-no-fraction, rules: [TMPL-5], template: "${{ 1.5 * 2 }} ${{ [2.0] }}", want: {value: "3 [2]"}}
- {name: large-whole-number-has-no-exponent, rules: [TMPL-5], template: "${{ 1000000 * 1000000 }}", want: {value: "1000000000000"}}
- {name: fraction-has-its-shortest-exact-form, rules: [TMPL-5], template: "${{ 1 / 3 }}", want: {value: "0.3333333333333333"}}
- {name: json-escapes-no-more-than-it-must, rules: [TMPL-5], template: '${{ ["<é>&"] }}', want: {value: '["<é>&"]'}}

- {name: value-is-not-scanned-for-holes, rules: [TMPL-6], template: "${{ params.sly }} ${{ params.size }}", scope: {params: {size: 7, sly: "${{ params.size }}"}}, want: {value: "${{ params.size }} 7"}}

- {name: hole-spans-lines, rules: [TMPL-7], template: "a ${{\n  params.size +\n  1\n}} b", scope: {params: {size: 7}}, want: {value: "a 8 b"}}
- {name: quoted-closing-braces-do-not-end-a-hole, rules: [TMPL-7], template: '${{ "}}" }}', want: {value: "}}"}}
- {name: quoted-opening-braces-are-written, rules: [TMPL-7], template: "${{ '${{' }} params.size }}", scope: {params: {size: 7}}, want: {value: "${{ params.size }}"}}

- {name: empty-hole-writes-nothing, rules: [TMPL-8], template: "a${{}}b${{ }}c", want: {value: abc}}
- {name: unclosed-hole-is-text, rules: [TMPL-8], template: "${{ params.size }} and ${{ params.size", scope: {params: {size: 7}}, want: {value: "7 and ${{ params.size"}}
