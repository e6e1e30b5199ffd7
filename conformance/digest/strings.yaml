- name: yaml-words-that-stay-strings
  rules: [DIGEST-5, READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-v: [yes, No, on, OFF, 2030-01-31, 1_000, 0b11, "12", '', tRUE]
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":["yes","No","on","OFF","2030-01-31","1_000","0b11","12","","tRUE"]}'
  want: {digest: sha256-S3p51dXua+0gcRCdlcfuMoettSbEPP1z/J+WNPW9hfg=}

- name: yaml-nulls-and-booleans
  rules: [DIGEST-5, READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-v: [~, null, Null, NULL, true, True, TRUE, false, False, FALSE]
    x-w:
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":[null,null,null,null,true,true,true,false,false,false],"x-w":null}'
  want: {digest: sha256-O0w1gtcovy46KDAkBO/LsXJirtj1OaL0/mWRHV6Htos=}

- name: needless-escapes-are-undone
  rules: [DIGEST-4]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": "\u0041\/\u00e9\u20AC\ud83d\ude80"}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":"A/é€🚀"}'
  want: {digest: sha256-PMHk+pgRVNLBsodoBYgY49JqlZ3CJ2Y2818UZc0r6IA=}

- name: short-escapes
  rules: [DIGEST-4]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": "\u0022\u005C\u0008\u0009\u000A\u000C\u000D"}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":"\"\\\b\t\n\f\r"}'
  want: {digest: sha256-RF+bhfDk0/vC5XWKaWtPH86NAzxM+mAYMVvB8ur4g3o=}

- name: other-controls-are-in-lower-case-hex
  rules: [DIGEST-4]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": "\u0000\u000B\u001F\u0020\u007F"}
  canonical: "{\"ags_version\":\"1.0\",\"entrypoints\":[\"a\"],\"id\":\"g\",\"kind\":\"AgenticGraph\",\"nodes\":{\"a\":{\"description\":\"D\",\"title\":\"T\"}},\"objective\":\"O\",\"title\":\"T\",\"x-v\":\"\\u0000\\u000b\\u001f \u007F\"}"
  want: {digest: sha256-M2euTNT0qNqxE165uI0ebNs38vekgGjeiiIzm6jOFgA=}

- name: markup-is-not-escaped
  rules: [DIGEST-4]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": "<a href='x'>&</a>\u2028\u2029"}
  canonical: "{\"ags_version\":\"1.0\",\"entrypoints\":[\"a\"],\"id\":\"g\",\"kind\":\"AgenticGraph\",\"nodes\":{\"a\":{\"description\":\"D\",\"title\":\"T\"}},\"objective\":\"O\",\"title\":\"T\",\"x-v\":\"<a href='x'>&</a>\u2028\u2029\"}"
  want: {digest: sha256-ncVMiyz6fg4wOhkkBjOp76PaMg51wduecd/mjUz8nzU=}

- name: accents-are-not-normalised
  rules: [DIGEST-4]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": ["\u00e9", "e\u0301"]}
  canonical: "{\"ags_version\":\"1.0\",\"entrypoints\":[\"a\"],\"id\":\"g\",\"kind\":\"AgenticGraph\",\"nodes\":{\"a\":{\"description\":\"D\",\"title\":\"T\"}},\"objective\":\"O\",\"title\":\"T\",\"x-v\":[\"é\",\"e\u0301\"]}"
  want: {digest: sha256-6HM4a+fQxYIW8KxTKdpX+vT5qKbiu8g6Aw5vRUDz9sY=}

- name: yaml-escapes
  rules: [DIGEST-4, READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-v: ["\x41\u00e9\U0001F680\/", 'it''s \n \/', "\\/"]
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":["Aé🚀/","it''s \\n \\/","\\/"]}'
  want: {digest: sha256-MVO0kdEBVH5ZCtkg5p2BpB6MWji1RZ7cpELuMUy1dl8=}

- name: yaml-takes-a-json-surrogate-pair
  rules: [DIGEST-4, READ-17]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-v: ["a\ud83d\ude80b", 'a\ud83d\ude80b']
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":["a🚀b","a\\ud83d\\ude80b"]}'
  want: {digest: sha256-DSDX7ec9KafJHxiiehorusbO+AlSuKcbS1XcfthNCsE=}

- name: yaml-line-separator-is-no-line-break
  rules: [DIGEST-4, READ-4]
  graph: "ags_version: \"1.0\"\nkind: AgenticGraph\nid: g\ntitle: T\nobjective: O\nentrypoints: [a]\nnodes: {a: {title: T, description: D}}\nx-v: \"a\u0085b\u2028 c\u2029 d\"\n"
  canonical: "{\"ags_version\":\"1.0\",\"entrypoints\":[\"a\"],\"id\":\"g\",\"kind\":\"AgenticGraph\",\"nodes\":{\"a\":{\"description\":\"D\",\"title\":\"T\"}},\"objective\":\"O\",\"title\":\"T\",\"x-v\":\"a\u0085b\u2028 c\u2029 d\"}"
  want: {digest: sha256-mVDU55ngn4bXPKiGWGMJjX3vG1WzUB2VxhfuFrcFDdc=}

- name: yaml-question-marks
  rules: [DIGEST-5, READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-v: [why?, a ? b, "?"]
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":["why?","a ? b","?"]}'
  want: {digest: sha256-6cxNDyXTXt7RCk+W4pLgH8lIUNrdZTucdMpWZR9GzC8=}
