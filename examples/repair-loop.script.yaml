# Stands in for the model, which mends one fault in each round. The tests are real.
agents:
  repair[0].mend:
    - files: {out/slug.sh: "tr ' ' '-' | tr '[:upper:]' '[:lower:]'\n"}
  repair[1].mend:
    - files: {out/slug.sh: "tr -s ' ' '-' | tr '[:upper:]' '[:lower:]'\n"}
