- name: whole-numbers-lose-their-fraction
  rules: [DIGEST-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": [1.0, 100.00, 1e2, 1.5E+1, -3.0]}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":[1,100,100,15,-3]}'
  want: {digest: sha256-NSwFz/LkEPQOxb4tO0F+xcOKf+wYn69IocpjMPmAgNI=}

- name: negative-zero
  rules: [DIGEST-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": [-0.0, -0, 0e5]}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":[0,0,0]}'
  want: {digest: sha256-HkxF97CHY21E73Szx5tQ57RlzmbveJ6Hq/H32SXeqiU=}

- name: fractions-are-as-short-as-can-be
  rules: [DIGEST-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": [0.10, 0.30000000000000004, 0.1000000000000000055, 25e-2]}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":[0.1,0.30000000000000004,0.1,0.25]}'
  want: {digest: sha256-lHQEb+S3cvoExhmJ3gjbIsV13ArXL2+YgQp4jm2ioIc=}

- name: large-numbers-take-an-exponent-from-1e21
  rules: [DIGEST-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": [1e20, 1e21, -1.5e300, 9007199254740991]}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":[100000000000000000000,1e+21,-1.5e+300,9007199254740991]}'
  want: {digest: sha256-5rNCJ36CFcawmHDFxA83rH256bxqDvkiHIAfgR37RGk=}

- name: small-numbers-take-an-exponent-below-1e-6
  rules: [DIGEST-3]
  format: json
  graph: |
    {"ags_version": "1.0", "kind": "AgenticGraph", "id": "g", "title": "T", "objective": "O",
     "entrypoints": ["a"], "nodes": {"a": {"title": "T", "description": "D"}},
     "x-v": [1e-6, 0.0000001, 1.25e-10, 5e-324]}
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":[0.000001,1e-7,1.25e-10,5e-324]}'
  want: {digest: sha256-8GUgcEM38xuqAs5z7loTJW+8+n2whbjdpjFWs3iZtPo=}

- name: yaml-integers
  rules: [DIGEST-3, READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-v: [010, 0o17, 0x1F, +7, -12]
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":[10,15,31,7,-12]}'
  want: {digest: sha256-xhBGXYyrbNh41EsnNmdeeRPwSq4KLCv9JnFBm3xI+cs=}

- name: yaml-fractions
  rules: [DIGEST-3, READ-4]
  graph: |
    ags_version: "1.0"
    kind: AgenticGraph
    id: g
    title: T
    objective: O
    entrypoints: [a]
    nodes: {a: {title: T, description: D}}
    x-v: [.5, 2., -.25, 1e3, +1.5E-2]
  canonical: '{"ags_version":"1.0","entrypoints":["a"],"id":"g","kind":"AgenticGraph","nodes":{"a":{"description":"D","title":"T"}},"objective":"O","title":"T","x-v":[0.5,2,-0.25,1000,0.015]}'
  want: {digest: sha256-I5/NGuvwwOG3uoSH/zw9xee54JB52R4AWai6wRic/yQ=}
