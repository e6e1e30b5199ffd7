name: Validate agentic graphs
description: Check Agentic Graph (AGS 1.0) documents, and show the findings as annotations.
branding: {icon: check-circle, color: blue}

inputs:
  paths:
    description: Files and folders to check, one to a line.
    default: .
  strict:
    description: Whether warnings fail too, true or false.
    default: "false"
  fail-on:
    description: Codes that fail whatever their severity, with commas or white space between them.
  ignore:
    description: Codes to leave out, with commas or white space between them.
  exclude:
    description: Globs of files and folders to skip, one to a line.
  sarif-file:
    description: A file to which the findings are also written, as SARIF.

runs:
  using: composite
  steps:
    # Setting up Go changes it for the rest of the job, so one that is there is used.
    - id: find-go
      shell: bash
      run: command -v go >/dev/null || echo missing=true >>"$GITHUB_OUTPUT"

    - if: steps.find-go.outputs.missing == 'true'
      uses: actions/setup-go@v6
      with: {go-version: stable, cache: false}

    - name: Build ags-validate
      shell: bash
      env: {CGO_ENABLED: "0", GOARCH: "", GOFLAGS: "", GOOS: "", GOTOOLCHAIN: auto, GOWORK: "off"}
      run: go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/agentic-graph/" ./cmd/ags-validate

    - name: Validate
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        STRICT: ${{ inputs.strict }}
        FAIL_ON: ${{ inputs.fail-on }}
        IGNORE: ${{ inputs.ignore }}
        EXCLUDE: ${{ inputs.exclude }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        args=("--strict=${STRICT:-false}")
        # add PREFIX LINES appends an argument for each line that is not blank.
        add() {
          while read -r line; do
            if [ -n "$line" ]; then args+=("$1$line"); fi
          done <<<"$2"
        }
        add --fail-on= "${FAIL_ON//[, ]/$'\n'}"
        add --ignore= "${IGNORE//[, ]/$'\n'}"
        add --exclude= "$EXCLUDE"
        args+=(--)
        add "" "${PATHS:-.}"

        validate=$RUNNER_TEMP/agentic-graph/ags-validate
        if [ -n "$SARIF_FILE" ]; then
          mkdir -p -- "$(dirname -- "$SARIF_FILE")"
          # The run below gives the same messages and status.
          "$validate" --format sarif "${args[@]}" >"$SARIF_FILE" 2>/dev/null || true
        fi
        "$validate" --format github "${args[@]}"
