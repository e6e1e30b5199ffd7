clock: simulated
agents:
  draft:
    - {fail: transient, seconds: 2, usage: {input_tokens: 5}}
    - steps:
        - {tool: file_read, arguments: {path: private-name.txt}, seconds: 3, usage: {input_tokens: 10, output_tokens: 4}}
        - {tool: shell_exec, arguments: {command: private command}, usage: {input_tokens: 11, output_tokens: 4}}
      outputs: {text: private output}
      seconds: 7
      usage: {input_tokens: 12, output_tokens: 6, cost_usd: 0.25}
