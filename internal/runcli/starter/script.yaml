# Stands in for the model and the person, so that the graph can be tested for free.
agents:
  draft: # one entry for each attempt: the first fails the criterion
    - outputs: {summary: Too short.}
    - outputs:
        summary: >-
          This paragraph comes from the script. Run the graph without --script,
          and a model will read the project and write one of its own.
humans:
  approve: # take this out to be asked yourself
    - outcome: approved
