- name: missing-param-is-ag301
  rules: [PARAM-1]
  graph: &size
    params: {size: integer}
    nodes: {a: {inputs: {size: params.size}}}
  want: {status: refused, codes: {$has: [AG301]}, calls: []}

- name: param-that-nothing-reads-is-still-required
  rules: [PARAM-1]
  graph: {params: {size: integer}, nodes: {a: {}}}
  want: {status: refused, codes: {$has: [AG301]}, calls: []}

- name: example-is-no-default
  rules: [PARAM-1]
  graph: *size
  with: {params: {size: {type: integer, example: 3}}}
  want: {status: refused, codes: {$has: [AG301]}, calls: []}

- name: optional-param-may-be-left-out
  rules: [PARAM-1]
  graph: {params: {note: {type: string, required: false}}, nodes: {a: {}}}
  want: {status: succeeded}

- name: supplied-value-is-read
  rules: [PARAM-4]
  graph: *size
  params: {size: 7}
  want: {agents: {a: [{inputs: {size: 7}}]}}

- name: default-serves-a-required-param
  rules: [PARAM-1, PARAM-4]
  graph: &defaulted
    params: {size: {type: integer, default: 3}}
    nodes: {a: {inputs: {size: params.size}}}
  want: {status: succeeded, agents: {a: [{inputs: {size: 3}}]}}

- name: supplied-value-beats-the-default
  rules: [PARAM-4]
  graph: *defaulted
  params: {size: 7}
  want: {agents: {a: [{inputs: {size: 7}}]}}

- name: zero-and-false-beat-the-default
  rules: [PARAM-4]
  graph:
    params: {size: {type: integer, default: 3}, loud: {type: boolean, default: true}}
    nodes: {a: {inputs: {size: params.size, loud: params.loud}}}
  params: {size: 0, loud: false}
  want: {agents: {a: [{inputs: {size: 0, loud: false}}]}}

- name: value-in-the-enum
  rules: [PARAM-2]
  graph: &colour {params: {colour: {type: string, enum: [red, blue]}}, nodes: {a: {}}}
  params: {colour: blue}
  want: {status: succeeded}

- name: value-outside-the-enum-is-ag302
  rules: [PARAM-2]
  graph: *colour
  params: {colour: green}
  want: {status: refused, codes: {$has: [AG302]}, calls: []}

- name: enum-does-not-take-true-for-one
  rules: [PARAM-2]
  graph: {params: {level: {type: any, enum: [0, 1]}}, nodes: {a: {}}}
  params: {level: true}
  want: {status: refused, codes: {$has: [AG302]}, calls: []}

- name: value-that-fits-the-schema
  rules: [PARAM-2]
  graph: &positive {params: {size: {type: integer, schema: {minimum: 1}}}, nodes: {a: {}}}
  params: {size: 1}
  want: {status: succeeded}

- name: value-that-breaks-the-schema-is-ag302
  rules: [PARAM-2]
  graph: *positive
  params: {size: 0}
  want: {status: refused, codes: {$has: [AG302]}, calls: []}

- name: value-in-the-enum-must-fit-the-schema-too
  rules: [PARAM-2]
  graph: {params: {size: {type: integer, enum: [0, 1], schema: {minimum: 1}}}, nodes: {a: {}}}
  params: {size: 0}
  want: {status: refused, codes: {$has: [AG302]}, calls: []}

- name: optional-param-is-checked-when-supplied
  rules: [PARAM-2]
  graph: {params: {colour: {type: string, required: false, enum: [red]}}, nodes: {a: {}}}
  params: {colour: green}
  want: {status: refused, codes: {$has: [AG302]}, calls: []}

- name: word-for-an-integer-is-refused
  rules: [PARAM-3]
  graph: *size
  params: {size: seven}
  want: {status: refused, calls: []}

- name: fraction-for-an-integer-is-refused
  rules: [PARAM-3]
  graph: *size
  params: {size: 1.5}
  want: {status: refused, calls: []}

- name: ill-typed-param-is-ag302
  rules: [PARAM-5]
  graph: *size
  params: {size: "7"}
  want: {status: refused, codes: [AG302], message: {$has: [size, integer]}}

- name: default-is-checked-too
  rules: [PARAM-5]
  graph: {params: {colour: {type: string, enum: [red], default: green}}, nodes: {a: {}}}
  want: {status: refused, codes: [AG302]}

- name: file-param-must-lie-in-the-workspace
  rules: [PARAM-5, DATA-20]
  graph: {params: {source: file}, nodes: {a: {}}}
  params: {source: ../elsewhere}
  want: {status: refused, codes: [AG302]}

- name: undeclared-param-is-ag302
  rules: [PARAM-6]
  graph: *defaulted
  params: {szie: 7}
  want: {status: refused, codes: [AG302], message: {$has: [szie]}, calls: []}

- name: null-for-a-required-param-is-ag301
  rules: [PARAM-7]
  graph: *size
  params: {size: null}
  want: {status: refused, codes: [AG301]}

- name: null-takes-the-default
  rules: [PARAM-7]
  graph: *defaulted
  params: {size: null}
  want: {agents: {a: [{inputs: {size: 3}}]}}

- name: empty-string-is-a-value
  rules: [PARAM-7]
  graph: {params: {note: {type: string, default: none}}, nodes: {a: {inputs: {note: params.note}}}}
  params: {note: ""}
  want: {agents: {a: [{inputs: {note: ""}}]}}

- name: refusal-names-every-param-at-fault
  rules: [PARAM-8]
  graph:
    params: {width: integer, height: integer, colour: {type: string, enum: [red]}}
    nodes: {a: {}}
  params: {colour: green}
  want: {status: refused, codes: [AG301, AG302], message: {$has: [width, height, colour]}}

- name: record-holds-params-with-their-defaults
  rules: [PARAM-9]
  graph: {params: {size: integer, colour: {type: string, default: red}}, nodes: {a: {}}}
  params: {size: 2}
  want: {record: {params: {$is: {size: 2, colour: red}}}}
