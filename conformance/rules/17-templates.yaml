title: Templates
rules:
  - id: TMPL-1
    level: 2
    strength: MUST
    section: "16.1"
    text: In a template, each `${{ … }}` is replaced by the value of its expression. All other text is literal.
  - id: TMPL-2
    level: 2
    strength: MUST
    section: "expressions 1"
    text: A string, a number or a boolean is written as it is, and `null` as nothing.
  - id: TMPL-3
    level: 2
    strength: MUST
    section: "expressions 1"
    text: An array or an object is written as compact JSON.
  - id: TMPL-4
    level: 2
    strength: MUST
    section: "16.4"
    text: An error in a hole is an error of the template.
  - id: TMPL-5
    level: 2
    strength: MUST
    text: 'Numbers, arrays and objects are written in canonical form: keys are sorted, and a whole number has no fraction.'
    ruling: The same value then gives the same prompt in every run.
  - id: TMPL-6
    level: 2
    strength: MUST
    text: What a hole writes is never scanned for holes.
    ruling: Data from a model or a user must not be run as an expression.
  - id: TMPL-7
    level: 2
    strength: MUST
    text: A hole may span lines, and ends at the first `}}` outside a quoted string.
    ruling: '`${{ ''${{'' }}` then writes the braces, for which the standard has no escape.'
  - id: TMPL-8
    level: 2
    strength: MUST
    text: An empty hole writes nothing, and a `${{` that is never closed is text.
    ruling: The published validator accepts both.
