title: The digest
rules:
  - id: DIGEST-1
    level: 0
    strength: MUST
    section: "3.3"
    text: A digest is `sha256-` and then the SHA-256 of the whole document's canonical form, in standard base64 with padding.
  - id: DIGEST-2
    level: 0
    strength: MUST
    section: "3.3, appendix C"
    text: The canonical form is that of RFC 8785. It has no white space between tokens, arrays keep their order, and members are sorted by the UTF-16 code units of their names.
  - id: DIGEST-3
    level: 0
    strength: MUST
    section: "3.3, appendix C"
    text: A number has the shortest form that ECMAScript gives it, so `1.0` is `1` and `-0.0` is `0`.
  - id: DIGEST-4
    level: 0
    strength: MUST
    section: "3.3, appendix C"
    text: A string is UTF-8, and is not normalised. Only the quotation mark, the backslash and characters below U+0020 are escaped.
  - id: DIGEST-5
    level: 0
    strength: MUST
    section: "3.1, 3.3"
    text: The form, layout, comments and aliases of a text leave its digest as it is.
  - id: DIGEST-6
    level: 0
    strength: MUST
    text: The digest is of the document as parsed. `x-` members and `metadata` stay in. No default is filled in or taken out, no `depends_on` resolved and no `ref` followed.
    ruling: The standard names nothing to leave out or to add, and any such step would have to match on every harness.
