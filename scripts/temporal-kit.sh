#!/usr/bin/env bash
# Starts a Temporal development server, and puts the kit's run cases to
# ags-temporal on it: one in forty or, with --all, every one.
# Other arguments go to ags-conformance run.
set -euo pipefail
cd "$(dirname "$0")/.."

every=40
if [ "${1:-}" = --all ]; then
	every=1
	shift
fi
command -v temporal >/dev/null || { echo "there is no temporal on the PATH; conda-forge has it as temporalio-cli" >&2; exit 2; }

bin=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$bin"' EXIT
go build -o "$bin" ./cmd/ags-conformance ./cmd/ags-temporal

port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
export TEMPORAL_ADDRESS=127.0.0.1:$port TEMPORAL_VERSION_CHECK_DISABLED=true
temporal server start-dev --ip 127.0.0.1 --port "$port" --headless --log-level error \
	--dynamic-config-value frontend.enableServerVersionCheck=false >"$bin/server.log" 2>&1 &
server=$!
until temporal workflow count --command-timeout 20s >/dev/null 2>&1; do
	kill -0 "$server" || { cat "$bin/server.log" >&2; exit 2; }
	sleep 1
done

"$bin/ags-conformance" list --format json |
	python3 -c 'import json, sys; print(*[c["name"] for c in json.load(sys.stdin) if c["kind"] == "run"][:: int(sys.argv[1])], sep="\n")' "$every" >"$bin/cases"
# shellcheck disable=SC2046 # a case's name is one word
"$bin/ags-conformance" run --adapter "'$bin/ags-temporal' adapter" --rulings --jobs 3 --timeout 2m "$@" $(cat "$bin/cases")
