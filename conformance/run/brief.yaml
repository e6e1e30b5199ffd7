- name: agent-is-told-the-description-and-inputs
  rules: [BRIEF-1]
  graph: {nodes: {a: {description: Count the geese., inputs: {pond: {value: millpond}}}}}
  want: {agents: {a: [{prompt: {$has: [Count the geese., millpond]}}]}}

- name: description-is-no-template
  rules: [BRIEF-1]
  graph: {context: {bird: swan}, nodes: {a: {description: "Count each ${{ context.bird }} once."}}}
  want: {agents: {a: [{prompt: {$has: ["Count each ${{ context.bird }} once."]}}]}}

- name: instructions-are-rendered
  rules: [BRIEF-2]
  graph: {context: {size: 7}, nodes: {a: {instructions: "Stop at ${{ context.size * 2 }} geese."}}}
  want: {agents: {a: [{prompt: {$has: [Stop at 14 geese.]}}]}}

- name: instructions-follow-the-description
  rules: [BRIEF-2]
  graph: {nodes: {a: {instructions: Leave out the ducks., description: Count the geese.}}}
  want: {agents: {a: [{prompt: {$match: 'Count the geese[\s\S]*Leave out the ducks'}}]}}

- name: value-in-instructions-is-not-rendered-again
  rules: [BRIEF-2, TMPL-6]
  graph: {context: {size: 7, sly: "${{ context.size }}"}, nodes: {a: {instructions: "Use ${{ context.sly }}"}}}
  want: {agents: {a: [{prompt: {$has: ["Use ${{ context.size }}"]}}]}}

- name: title-and-objective-but-no-rationale
  rules: [BRIEF-3]
  graph: {objective: Know the pond., nodes: {a: {title: Goose census, rationale: The last count was lost.}}}
  want: {agents: {a: [{prompt: {$has: [Goose census, Know the pond.], $lacks: [was lost]}}]}}

- name: inputs-come-in-order-with-their-types-and-descriptions
  rules: [BRIEF-3]
  graph:
    nodes:
      a:
        inputs:
          pond: {type: string, value: millpond, description: Where they swim.}
          limit: {type: integer, value: 41, description: When to stop.}
          gap: {required: false, description: Never given.}
  want:
    agents: {a: [{prompt: {$match: '(?s)Inputs.*pond.*string.*Where they swim.*millpond.*limit.*integer.*When to stop.*41', $lacks: [Never given.]}}]}

- name: outputs-are-described
  rules: [BRIEF-3]
  graph: {nodes: {a: {outputs: {geese: {type: integer, description: How many there are.}}}}}
  want: {agents: {a: [{prompt: {$match: 'geese.*integer.*How many there are', $lacks: [Optional, Media type, example]}}]}}

- name: output-comes-with-all-that-is-declared-of-it
  rules: [BRIEF-3]
  graph:
    nodes:
      a:
        outputs:
          photo: {type: file, required: false, media_type: image/png, path_hint: out/pond.png, example: out/lake.png}
          report: {type: text, path_hint: out/geese.md}
  want: {agents: {a: [{prompt: {$match: 'photo.*Optional', $has: [image/png, out/pond.png, out/lake.png, out/geese.md]}}]}}

- name: agent-is-told-how-it-is-checked
  rules: [BRIEF-3]
  graph:
    nodes:
      a:
        success:
          summary: A true count.
          criteria: [{path: count.txt, description: No duck is counted.}, {path: map.txt, description: A map is drawn., severity: advisory}]
  want: {agents: {a: [{prompt: {$match: '(?s)A true count.*required.*No duck is counted.*advisory.*A map is drawn'}}]}}

- name: empty-sections-are-left-out
  rules: [BRIEF-3]
  graph: {objective: Know the pond., nodes: {a: {}}}
  want: {agents: {a: [{prompt: {$match: 'Know the pond\.\s*$', $lacks: [Inputs, Outputs]}}]}}

- name: short-context-is-included
  rules: [BRIEF-4]
  graph: {context: {tone: be gentle, limit: 41}, nodes: {a: {}}}
  want: {agents: {a: [{prompt: {$has: [tone, be gentle, limit, "41"]}}]}}

- name: bulky-context-goes-only-to-a-node-that-names-it
  rules: [BRIEF-4]
  graph:
    context: {stock: [anvil, rope], prices: {lamp: 3}}
    nodes: {a: {description: Count the stock.}, b: {description: Check the prices.}}
  want: {agents: {a: [{prompt: {$has: [anvil], $lacks: [lamp]}}], b: [{prompt: {$has: [lamp], $lacks: [anvil]}}]}}

- name: context-that-is-an-input-is-not-repeated
  rules: [BRIEF-4]
  graph: {context: {tone: be gentle}, nodes: {a: {inputs: {manner: context.tone}}}}
  want: {agents: {a: [{prompt: {$has: [be gentle], $not: {$match: '(?s)be gentle.*be gentle'}}}]}}

- name: attachments-are-included
  rules: [BRIEF-4]
  graph:
    attachments: [{name: guide, inline: Geese honk., description: A field guide.}, {name: survey, path: docs/survey.md}, {name: atlas, uri: "urn:example:atlas"}]
    nodes: {a: {}}
  files: {docs/survey.md: Forty birds.}
  want: {agents: {a: [{prompt: {$has: [A field guide., Geese honk., docs/survey.md, "urn:example:atlas"]}}]}}

- name: value-is-fenced
  rules: [BRIEF-5]
  graph: {nodes: {a: {inputs: {note: {value: "a `b` c `d`\n"}}}}}
  want: {agents: {a: [{prompt: {$has: ["\n```\na `b` c `d`\n```"]}}]}}

- name: fence-is-longer-than-any-in-the-value
  rules: [BRIEF-5]
  graph: {nodes: {a: {inputs: {note: {value: "one\n````\ntwo"}}}}}
  want: {agents: {a: [{prompt: {$has: ["\n`````\none\n````\ntwo\n`````"]}}]}}

- name: agent-with-tools-is-told-its-limits
  rules: [BRIEF-6]
  graph: {nodes: {a: {requirements: &reader {tools: [file_read]}, constraints: &limits {max_agent_steps: 17, max_tool_calls: 23}}}}
  want: {agents: {a: [{prompt: {$has: ["17", "23"]}}]}}

- name: agent-without-tools-is-told-no-limits
  rules: [BRIEF-6]
  graph: {nodes: {a: {constraints: *limits}}}
  want: {agents: {a: [{prompt: {$lacks: ["17", "23"]}}]}}

- name: limits-that-are-not-set-are-left-out
  rules: [BRIEF-3, BRIEF-6]
  graph: {objective: Know the pond., nodes: {a: {requirements: *reader}}}
  want: {agents: {a: [{prompt: {$match: 'Know the pond\.\s*$'}}]}}

- name: collected-input-is-given-once
  rules: [BRIEF-3, NAME-23]
  graph: {nodes: {a: {inputs: {pond: {value: millpond}}, human: [{at: before_start, mode: input, collect: {bird: string}}]}}}
  script: {humans: {a: [{outcome: provided, values: {bird: greylag}}]}}
  want: {agents: {a: [{prompt: {$has: [millpond, greylag], $not: {$match: '(?s)millpond.*millpond|greylag.*greylag'}}}]}}

- name: inline-attachment-is-not-taken-for-a-place
  rules: [BRIEF-4]
  graph: {attachments: [{name: guide, inline: Geese honk., description: A field guide.}], nodes: {a: {}}}
  want: {agents: {a: [{prompt: {$match: 'A field guide\.\W*Geese honk'}}]}}
