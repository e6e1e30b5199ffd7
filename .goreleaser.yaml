# On a tag such as v1.2.3: goreleaser release --clean
version: 2
project_name: agentic-graph

builds:
  - &command
    id: ags-validate
    binary: ags-validate
    main: ./cmd/ags-validate
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X {{ .ModulePath }}/internal/version.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
  - {<<: *command, id: ags-run, binary: ags-run, main: ./cmd/ags-run}
  - {<<: *command, id: ags-conformance, binary: ags-conformance, main: ./cmd/ags-conformance}
  - {<<: *command, id: ags-temporal, binary: ags-temporal, main: ./cmd/ags-temporal}

archives:
  - formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    files: [LICENSE, README.md, CHANGELOG.md, SPEC.md, docs, examples/*.yaml, examples/*.sh, skills]

checksum:
  name_template: checksums.txt

# The notes are in CHANGELOG.md.
changelog:
  disable: true

release:
  draft: true
