# Stands in for the models, on a simulated clock. One entry is too long at first.
# There is no entry for the gate, so its question comes to you.
clock: simulated
agents:
  gather:
    - outputs:
        changes: [Resume broken uploads, Add --since to export, Stream the search index, Keep accents in file names, Drop the INI config]
      usage: {input_tokens: 5200, output_tokens: 140, cost_usd: 0.0059}
      seconds: 4
  entries[0].explain:
    - {outputs: {entry: A broken upload goes on where it stopped.}, usage: &small {input_tokens: 700, output_tokens: 30, cost_usd: 0.0009}, seconds: 2.1}
  entries[1].explain:
    - {outputs: {entry: export --since takes only what is new.}, usage: *small, seconds: 2.8}
  entries[2].explain:
    - outputs: {entry: "The index is now read as a stream of segments, not loaded whole, which makes a large library quicker to search."}
      usage: *small
      seconds: 3.4
    - {outputs: {entry: Large libraries are quicker to search.}, usage: *small, seconds: 1.9}
  entries[3].explain:
    - {outputs: {entry: File names keep their accents.}, usage: *small, seconds: 1.7}
  entries[4].explain:
    - {outputs: {entry: Settings are read from TOML only.}, usage: *small, seconds: 2.3}
  breaking:
    - outputs: {warning: "settings.ini is no longer read. Run the migrate command once, before upgrading."}
      usage: {input_tokens: 9800, output_tokens: 820, cost_usd: 0.0695}
      seconds: 9
  assemble:
    - outputs:
        notes: |
          - A broken upload goes on where it stopped.
          - Large libraries are quicker to search.
          - export --since takes only what is new.
          - File names keep their accents.
          - Settings are read from TOML only: run migrate first.
      usage: {input_tokens: 1900, output_tokens: 260, cost_usd: 0.0096}
      seconds: 5
judges:
  assemble/plain: [0.9]
