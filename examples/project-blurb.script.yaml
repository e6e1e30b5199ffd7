# Stands in for the model: the first draft is too short, and the second will do.
# There is no entry for the gate, so its question comes to you.
agents:
  draft:
    - files: {out/blurb.md: It runs graphs.}
      outputs: {blurb: It runs graphs.}
      usage: {input_tokens: 2400, output_tokens: 60, cost_usd: 0.0027}
    - files:
        out/blurb.md: &blurb >
          This project checks and runs agentic graphs: plans in which each step is a bounded
          task for an AI agent, with typed inputs and outputs, a budget, and criteria that
          decide whether the step worked. People approve the steps that matter.
      outputs: {blurb: *blurb}
      usage: {input_tokens: 2600, output_tokens: 180, cost_usd: 0.0035}
