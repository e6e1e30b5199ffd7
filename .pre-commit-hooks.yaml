- id: ags-validate
  name: ags-validate
  description: Check Agentic Graph (AGS 1.0) documents.
  entry: ags-validate
  language: golang
  files: (?i)\.agraph\.(ya?ml|json)$
  require_serial: true # it uses every core itself

- id: ags-validate-system
  name: ags-validate
  description: Check Agentic Graph (AGS 1.0) documents with the ags-validate on the PATH.
  entry: ags-validate
  language: system
  files: (?i)\.agraph\.(ya?ml|json)$
  require_serial: true
