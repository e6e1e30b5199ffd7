# Its texts are markup, which a page must show as they are.
ags_version: "1.0"
kind: AgenticGraph
id: tests/review
title: <img src=x onerror="window.ran=1"></script><b>Review
objective: Have a draft approved.
requires_conformance: 3
params:
  pin: {type: string, description: A hidden value., default: pin-7731-hidden}
entrypoints: [draft]
nodes:
  draft:
    title: <b>Draft</b>
    description: <i>Write</i> something.
    outputs:
      text: {type: text, description: The draft.}
    success:
      criteria:
        - {id: audited, kind: external, description: It is audited., check: audit}
  keep:
    title: Keep a key
    description: Make a value that nobody may see.
    depends_on: [draft]
    inputs:
      pin: {type: string, description: The pin., from: params.pin, redact: true}
    outputs:
      key: {type: string, description: The key., redact: true}
  each:
    type: map
    title: Check each
    description: Check thirty things.
    depends_on: [keep]
    map:
      over: split("a b c d e f g h i j k l m n o p q r s t u v w x y z A B C D", " ")
      as: thing
      max_items: 30
      on_item_failure: continue
      body:
        entrypoints: [check]
        nodes:
          check:
            title: Check one
            description: Check one thing.
            inputs:
              thing: {type: string, description: The thing., from: thing}
  sign_off:
    type: gate
    title: Sign off
    description: A person looks.
    depends_on: [each]
    inputs:
      text: {type: text, description: The draft., from: nodes.draft.outputs.text}
      key: {type: string, description: The key., from: nodes.keep.outputs.key}
    gate:
      mode: review
      roles: [editor, owner]
      prompt: Is <u>this</u> right?
      present: [nodes.draft.outputs.text, nodes.keep.outputs.key]
      collect:
        copies: {type: integer, description: How many.}
        colour: {type: string, description: Which colour., enum: [red, blue], default: red}
    outputs:
      text: {type: text, description: The text.}
      key: {type: string, description: The key.}
  send:
    title: Send it
    description: Send the text.
    depends_on: [sign_off]
outputs:
  text: {type: text, description: The text., from: nodes.sign_off.outputs.text}
  copies: {type: integer, description: How many., from: nodes.sign_off.outputs.copies}
  colour: {type: string, description: Which colour., from: nodes.sign_off.outputs.colour}
  key: {type: string, description: The key., from: nodes.sign_off.outputs.key}
