- name: min_context_tokens passes over a small model
  options: &sizes {models: [{tier: standard, name: small, contexttokens: 1000}, {tier: advanced, provider: p, name: large, contexttokens: 9000}]}
  graph: {nodes: {a: {intelligence: {tier: standard, min_context_tokens: 9000}}}}
  want: {nodes: {a: {attempts: [{routed: {provider: p, model: large}}]}}}

- name: no downgrade goes below min_context_tokens
  options: *sizes
  graph: {nodes: {a: {intelligence: {tier: frontier, min_context_tokens: 9001, allow_downgrade: true}}}}
  want: {codes: [RT011], calls: []}
