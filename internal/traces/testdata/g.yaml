ags_version: "1.0"
kind: AgenticGraph
id: traced
title: private title
objective: private objective
requires_conformance: 3
entrypoints: [draft]
nodes:
  draft:
    title: private title
    description: private brief
    intelligence: {tier: standard}
    requirements: {tools: [file_read], permissions: ["fs:read"]}
    outputs: {text: {type: string, description: d}}
    failure: {retry: {max_attempts: 2, backoff: none}}
  each:
    type: map
    title: t
    description: d
    depends_on: [draft]
    map:
      over: "[1]"
      as: item
      max_items: 1
      body:
        entrypoints: [ask]
        nodes:
          ask: {type: gate, title: t, description: d, gate: {mode: approve, prompt: private question}}
          work: {title: t, description: d, depends_on: [ask], intelligence: {tier: minimal}}
