- {name: difference, rules: [AGX-7], expression: "3 - 5", want: {value: -2}}
- {name: product, rules: [AGX-7], expression: "6 * 7", want: {value: 42}}
- {name: product-with-a-fraction, rules: [AGX-7], expression: "1.5 * 3", want: {value: 4.5}}
- {name: exact-quotient, rules: [AGX-7], expression: "12 / 4", want: {value: 3}}
- {name: quotient-of-a-fraction, rules: [AGX-7], expression: "7.5 / 2", want: {value: 3.75}}
- {name: zero-can-be-divided, rules: [AGX-7], expression: "0 / 4", want: {value: 0}}
- {name: remainder, rules: [AGX-7], expression: "17 % 5", want: {value: 2}}
- {name: negation, rules: [AGX-7], expression: "-params.size", scope: {params: {size: 7}}, want: {value: -7}}
- {name: digits-in-a-string-cannot-be-subtracted, rules: [AGX-7], expression: "params.digits - 1", scope: {params: {digits: "42"}}, want: {error: true}}
- {name: arrays-cannot-be-subtracted, rules: [AGX-7], expression: 'params.tags - ["ui"]', scope: {params: {tags: [ui, auth]}}, want: {error: true}}
- {name: string-cannot-be-multiplied, rules: [AGX-7], expression: "params.name * 2", scope: {params: {name: pear}}, want: {error: true}}
- {name: array-cannot-be-multiplied, rules: [AGX-7], expression: "params.tags * 2", scope: {params: {tags: [ui, auth]}}, want: {error: true}}
- {name: boolean-cannot-be-multiplied, rules: [AGX-7], expression: "2 * params.ready", scope: {params: {ready: true}}, want: {error: true}}
- {name: null-cannot-be-divided, rules: [AGX-7], expression: "params.note / 2", scope: {params: {note: null}}, want: {error: true}}
- {name: remainder-does-not-format-a-string, rules: [AGX-7], expression: '"%d" % params.size', scope: {params: {size: 7}}, want: {error: true}}
- {name: string-cannot-be-negated, rules: [AGX-7], expression: "-params.digits", scope: {params: {digits: "42"}}, want: {error: true}}
- {name: boolean-cannot-be-negated, rules: [AGX-7], expression: "-params.ready", scope: {params: {ready: true}}, want: {error: true}}

- {name: division-by-zero, rules: [AGX-8], expression: "1 / params.zero", scope: {params: {zero: 0}}, want: {error: true}}
- {name: zero-divided-by-zero, rules: [AGX-8], expression: "0 / params.zero", scope: {params: {zero: 0}}, want: {error: true}}
- {name: fraction-divided-by-zero, rules: [AGX-8], expression: "1.5 / 0.0", want: {error: true}}
- {name: remainder-by-zero, rules: [AGX-8], expression: "1 % params.zero", scope: {params: {zero: 0}}, want: {error: true}}
- {name: error-in-an-element-fails-the-array, rules: [AGX-8], expression: "[1, 1 / params.zero]", scope: {params: {zero: 0}}, want: {error: true}}

- {name: sum, rules: [AGX-9], expression: "2 + 0.5", want: {value: 2.5}}
- {name: strings-join, rules: [AGX-9], expression: '"ripe " + params.name', scope: {params: {name: pear}}, want: {value: "ripe pear"}}
- {name: strings-of-digits-join, rules: [AGX-9], expression: 'params.digits + "1"', scope: {params: {digits: "42"}}, want: {value: "421"}}
- {name: arrays-join-in-order-and-keep-repeats, rules: [AGX-9], expression: 'params.tags + ["ui"]', scope: {params: {tags: [ui, auth]}}, want: {value: [ui, auth, ui]}}
- {name: arrays-join-without-flattening, rules: [AGX-9], expression: "[1] + [[2]] + []", want: {value: [1, [2]]}}
- {name: joining-leaves-its-operand-alone, rules: [AGX-9], expression: '[params.tags + ["db"], params.tags]', scope: {params: {tags: [ui, auth]}}, want: {value: [[ui, auth, db], [ui, auth]]}}
- {name: string-plus-number-is-an-error, rules: [AGX-9], expression: "params.name + 1", scope: {params: {name: pear}}, want: {error: true}}
- {name: number-plus-string-is-an-error, rules: [AGX-9], expression: "1 + params.digits", scope: {params: {digits: "42"}}, want: {error: true}}
- {name: array-plus-element-is-an-error, rules: [AGX-9], expression: 'params.tags + "db"', scope: {params: {tags: [ui, auth]}}, want: {error: true}}
- {name: boolean-plus-number-is-an-error, rules: [AGX-9], expression: "params.ready + 1", scope: {params: {ready: true}}, want: {error: true}}
- {name: string-plus-null-is-an-error, rules: [AGX-9], expression: '"a" + params.note', scope: {params: {note: null}}, want: {error: true}}
- {name: objects-do-not-join, rules: [AGX-9], expression: "context.limits + context.limits", scope: {context: {limits: {cpu: 2, disk: 10}}}, want: {error: true}}

- {name: quotient-keeps-its-fraction, rules: [AGX-15], expression: "7 / 2", want: {value: 3.5}}
- {name: fractions-are-binary, rules: [AGX-15], expression: "0.1 + 0.2", want: {value: 0.30000000000000004}}
- {name: whole-numbers-are-exact-below-2-to-the-53, rules: [AGX-15], expression: "9007199254740990 + 1", want: {value: 9007199254740991}}
- {name: whole-numbers-round-above-2-to-the-53, rules: [AGX-15], expression: "9007199254740991 + 2 == 9007199254740991 + 1", want: {value: true}}
- {name: overflow-is-an-error, rules: [AGX-15], expression: 'float("1e308") * 10', want: {error: true}}

- {name: remainder-of-a-negative-is-negative, rules: [AGX-16], expression: "-7 % 3", want: {value: -1}}
- {name: remainder-by-a-negative-is-positive, rules: [AGX-16], expression: "7 % -3", want: {value: 1}}
- {name: remainder-of-a-fraction, rules: [AGX-16], expression: "5.5 % 2", want: {value: 1.5}}

- {name: less-than, rules: [AGX-10], expression: "[1 < 2, 2 < 2, 3 < 2]", want: {value: [true, false, false]}}
- {name: at-most, rules: [AGX-10], expression: "[1 <= 2, 2 <= 2, 3 <= 2]", want: {value: [true, true, false]}}
- {name: greater-than, rules: [AGX-10], expression: "[1 > 2, 2 > 2, 3 > 2]", want: {value: [false, false, true]}}
- {name: at-least, rules: [AGX-10], expression: "[1 >= 2, 2 >= 2, 3 >= 2]", want: {value: [false, true, true]}}
- {name: numbers-are-ordered-by-size, rules: [AGX-10], expression: "9 < 10", want: {value: true}}
- {name: whole-number-is-ordered-against-a-fraction, rules: [AGX-10], expression: "2 < 2.5", want: {value: true}}
- {name: strings-are-ordered-by-their-first-difference, rules: [AGX-10], expression: '["apple" < "b", "apple" > "apply"]', want: {value: [true, false]}}
- {name: prefix-comes-first, rules: [AGX-10], expression: '"pea" < "pear"', want: {value: true}}
- {name: equal-strings-are-in-neither-order, rules: [AGX-10], expression: '["a" < "a", "a" <= "a", "a" > "a", "a" >= "a"]', want: {value: [false, true, false, true]}}
- {name: strings-of-digits-are-ordered-as-text, rules: [AGX-10], expression: '"10" < "9"', want: {value: true}}
- {name: string-and-number-have-no-order, rules: [AGX-10], expression: "params.digits < 50", scope: {params: {digits: "42"}}, want: {error: true}}
- {name: number-and-string-have-no-order, rules: [AGX-10], expression: "50 >= params.digits", scope: {params: {digits: "42"}}, want: {error: true}}
- {name: null-has-no-order, rules: [AGX-10], expression: "params.note > 0", scope: {params: {note: null}}, want: {error: true}}
- {name: booleans-have-no-order, rules: [AGX-10], expression: "params.ready > false", scope: {params: {ready: true}}, want: {error: true}}
- {name: boolean-is-not-ordered-as-a-number, rules: [AGX-10], expression: "params.ready <= 1", scope: {params: {ready: true}}, want: {error: true}}
- {name: arrays-have-no-order, rules: [AGX-10], expression: 'params.tags < ["z"]', scope: {params: {tags: [ui, auth]}}, want: {error: true}}
- {name: objects-have-no-order, rules: [AGX-10], expression: "context.limits <= context.limits", scope: {context: {limits: {cpu: 2, disk: 10}}}, want: {error: true}}

- {name: capitals-come-before-small-letters, rules: [AGX-19], expression: '"Z" < "a"', want: {value: true}}
- {name: accented-letters-come-after-z, rules: [AGX-19], expression: '"é" > "z"', want: {value: true}}
- {name: order-is-not-by-utf-16-unit, rules: [AGX-19], expression: '"～" < "🍐"', want: {value: true}}
- {name: strings-are-not-normalised, rules: [AGX-19], expression: '"\u00e9" == "e\u0301"', want: {value: false}}

- {name: equal-numbers, rules: [AGX-11], expression: "[7 == 7, 7 == 8]", want: {value: [true, false]}}
- {name: unequal-numbers, rules: [AGX-11], expression: "[7 != 7, 7 != 8]", want: {value: [false, true]}}
- {name: whole-number-equals-its-decimal-form, rules: [AGX-11], expression: "1 == 1.0", want: {value: true}}
- {name: kind-of-quote-does-not-matter, rules: [AGX-11], expression: '"pear" == ''pear''', want: {value: true}}
- {name: equality-minds-case, rules: [AGX-11], expression: '"pear" == "Pear"', want: {value: false}}
- {name: null-equals-null, rules: [AGX-11], expression: "params.note == null", scope: {params: {note: null}}, want: {value: true}}
- {name: arrays-are-equal-by-content, rules: [AGX-11], expression: '[1, ["a"]] == [1, ["a"]]', want: {value: true}}
- {name: array-order-matters, rules: [AGX-11], expression: 'params.tags == ["auth", "ui"]', scope: {params: {tags: [ui, auth]}}, want: {value: false}}
- {name: array-length-matters, rules: [AGX-11], expression: 'params.tags == ["ui"]', scope: {params: {tags: [ui, auth]}}, want: {value: false}}
- {name: key-order-does-not-matter, rules: [AGX-11], expression: "context.limits == context.same", scope: {context: {limits: {cpu: 2, disk: 10}, same: {disk: 10, cpu: 2}}}, want: {value: true}}
- {name: objects-differ-by-a-value, rules: [AGX-11], expression: "context.limits != context.other", scope: {context: {limits: {cpu: 2, disk: 10}, other: {cpu: 2, disk: 11}}}, want: {value: true}}
- {name: objects-differ-by-a-key-that-holds-null, rules: [AGX-11], expression: "context.limits == context.wider", scope: {context: {limits: {cpu: 2, disk: 10}, wider: {cpu: 2, disk: 10, gpu: null}}}, want: {value: false}}
- {name: true-is-not-one, rules: [AGX-11], expression: "params.ready == 1", scope: {params: {ready: true}}, want: {value: false}}
- {name: zero-is-not-false, rules: [AGX-11], expression: "params.zero != false", scope: {params: {zero: 0}}, want: {value: true}}
- {name: true-is-not-one-inside-an-array, rules: [AGX-11], expression: "[params.ready] == [1]", scope: {params: {ready: true}}, want: {value: false}}
- {name: null-equals-nothing-empty, rules: [AGX-11], expression: '[params.note == false, params.note == 0, params.note == "", params.note == []]', scope: {params: {note: null}}, want: {value: [false, false, false, false]}}
- {name: empty-object-is-not-an-empty-array, rules: [AGX-11], expression: "context.empty == []", scope: {context: {empty: {}}}, want: {value: false}}
- {name: equality-of-a-string-and-a-number-is-false, rules: [AGX-11], expression: "params.digits == 42", scope: {params: {digits: "42"}}, want: {value: false}}
- {name: inequality-of-a-number-and-a-string-is-true, rules: [AGX-11], expression: "42 != params.digits", scope: {params: {digits: "42"}}, want: {value: true}}

- {name: and-needs-both, rules: [AGX-12], expression: "[true && true, true && false, false && true, false && false]", want: {value: [true, false, false, false]}}
- {name: or-needs-either, rules: [AGX-12], expression: "[true || true, true || false, false || true, false || false]", want: {value: [true, true, true, false]}}
- {name: bang-turns-a-boolean-round, rules: [AGX-12], expression: "[!true, !false]", want: {value: [false, true]}}
- {name: number-on-the-left-of-and, rules: [AGX-12], expression: "params.size && true", scope: {params: {size: 7}}, want: {error: true}}
- {name: number-on-the-right-of-and, rules: [AGX-12], expression: "true && params.size", scope: {params: {size: 7}}, want: {error: true}}
- {name: null-on-the-left-of-or, rules: [AGX-12], expression: "params.note || true", scope: {params: {note: null}}, want: {error: true}}
- {name: string-on-the-right-of-or, rules: [AGX-12], expression: "false || params.name", scope: {params: {name: pear}}, want: {error: true}}
- {name: zero-is-not-falsy, rules: [AGX-12], expression: "!params.zero", scope: {params: {zero: 0}}, want: {error: true}}
- {name: null-is-not-falsy, rules: [AGX-12], expression: "!params.note", scope: {params: {note: null}}, want: {error: true}}
- {name: array-is-not-truthy, rules: [AGX-12], expression: "!params.tags", scope: {params: {tags: [ui, auth]}}, want: {error: true}}

- {name: word-and, rules: [AGX-6], expression: "[true and true, true and false]", want: {value: [true, false]}}
- {name: word-or, rules: [AGX-6], expression: "[false or true, false or false]", want: {value: [true, false]}}
- {name: word-not, rules: [AGX-6], expression: "[not true, not false]", want: {value: [false, true]}}

- {name: word-or-supplies-no-default, rules: [AGX-6, AGX-12], expression: 'params.note or "none"', scope: {params: {note: null}}, want: {error: true}}

- {name: and-stops-at-false, rules: [AGX-21], expression: "false && 1 / params.zero > 0", scope: {params: {zero: 0}}, want: {value: false}}
- {name: or-stops-at-true, rules: [AGX-21], expression: "true || 1 / params.zero > 0", scope: {params: {zero: 0}}, want: {value: true}}
- {name: word-forms-stop-too, rules: [AGX-21], expression: "[false and 1 / params.zero > 0, true or 1 / params.zero > 0]", scope: {params: {zero: 0}}, want: {value: [false, true]}}
- {name: unreached-operand-need-not-be-boolean, rules: [AGX-21], expression: "false && params.size", scope: {params: {size: 7}}, want: {value: false}}
- {name: test-for-null-guards-an-ordering, rules: [AGX-21], expression: "params.note != null && params.note > 3", scope: {params: {note: null}}, want: {value: false}}
- {name: run-of-ands-stops-in-the-middle, rules: [AGX-21], expression: "true && false && 1 / params.zero > 0", scope: {params: {zero: 0}}, want: {value: false}}
- {name: stopped-and-does-not-stop-the-or-around-it, rules: [AGX-21], expression: "false && 1 / params.zero > 0 || true", scope: {params: {zero: 0}}, want: {value: true}}
- {name: error-on-the-left-is-not-excused-by-the-right, rules: [AGX-21], expression: "1 / params.zero > 0 || true", scope: {params: {zero: 0}}, want: {error: true}}
- {name: unreached-call-must-still-be-to-a-function, rules: [AGX-21], expression: "true || nonesuch()", want: {error: true}}

- {name: and-goes-on-after-true, rules: [AGX-12, AGX-8], expression: "true && 1 / params.zero > 0", scope: {params: {zero: 0}}, want: {error: true}}
- {name: or-goes-on-after-false, rules: [AGX-12, AGX-8], expression: "false || 1 / params.zero > 0", scope: {params: {zero: 0}}, want: {error: true}}

- {name: element-in-an-array, rules: [AGX-13], expression: '["auth" in params.tags, "db" in params.tags]', scope: {params: {tags: [ui, auth]}}, want: {value: [true, false]}}
- {name: part-of-an-element-is-not-in-an-array, rules: [AGX-13], expression: '"au" in params.tags', scope: {params: {tags: [ui, auth]}}, want: {value: false}}
- {name: nothing-is-in-an-empty-array, rules: [AGX-13], expression: "null in []", want: {value: false}}
- {name: null-can-be-an-element, rules: [AGX-13], expression: "params.note in [1, null]", scope: {params: {note: null}}, want: {value: true}}
- {name: membership-is-deep, rules: [AGX-13], expression: "[1, 2] in [[1, 2], [3]]", want: {value: true}}
- {name: membership-does-not-look-inside-elements, rules: [AGX-13], expression: "3 in [[1, 2], [3]]", want: {value: false}}
- {name: membership-does-not-take-true-for-one, rules: [AGX-13], expression: "params.ready in [0, 1]", scope: {params: {ready: true}}, want: {value: false}}
- {name: part-of-a-string, rules: [AGX-13], expression: '["ea" in params.name, "ae" in params.name]', scope: {params: {name: pear}}, want: {value: [true, false]}}
- {name: string-on-the-left-is-the-part, rules: [AGX-13], expression: 'params.name in "ea"', scope: {params: {name: pear}}, want: {value: false}}
- {name: empty-string-is-in-any-string, rules: [AGX-13], expression: '"" in params.name', scope: {params: {name: pear}}, want: {value: true}}
- {name: key-in-an-object, rules: [AGX-13], expression: '["cpu" in context.limits, "gpu" in context.limits]', scope: {context: {limits: {cpu: 2, disk: 10}}}, want: {value: [true, false]}}
- {name: value-is-not-in-an-object, rules: [AGX-13], expression: '"ada" in context.team.lead', scope: {context: {team: {lead: {name: ada}}}}, want: {value: false}}
- {name: key-that-holds-null-is-in-an-object, rules: [AGX-13], expression: '"gpu" in context.wider', scope: {context: {wider: {cpu: 2, disk: 10, gpu: null}}}, want: {value: true}}
- {name: host-members-are-not-keys, rules: [AGX-13], expression: '"constructor" in context.empty', scope: {context: {empty: {}}}, want: {value: false}}

- {name: number-is-not-part-of-a-string, rules: [AGX-24], expression: "4 in params.digits", scope: {params: {digits: "42"}}, want: {value: false}}
- {name: number-is-not-a-key, rules: [AGX-24], expression: "404 in context.pages", scope: {context: {pages: {"404": lost, not-found: gone}}}, want: {value: false}}
- {name: nothing-can-be-looked-for-in-a-number, rules: [AGX-24], expression: "7 in params.size", scope: {params: {size: 7}}, want: {error: true}}
- {name: nothing-can-be-looked-for-in-null, rules: [AGX-24], expression: '"a" in params.note', scope: {params: {note: null}}, want: {error: true}}
