agents:
  draft:
    - outputs: {text: "</script><script>window.ran=1</script><!-- <a href=javascript:ran=1>"}
      usage: {input_tokens: 900, output_tokens: 100, cost_usd: 0.25}
  keep:
    - outputs: {key: key-4419-hidden}
  each[17].check:
    - fail: permission_denied
