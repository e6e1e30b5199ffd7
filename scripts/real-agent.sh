#!/bin/sh
# Runs the RealAgent tests: Qwen Code works on a node, against a scripted model
# on 127.0.0.1, with a scratch home and its telemetry and update checks off.
# Arguments go to `go test`.
#
#   AGS_REAL_AGENT_CACHE  where downloads are kept (default ~/.cache/ags-real-agent)
#
# It needs Node.js 22 or later with npm, or else micromamba to install them.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
cache=${AGS_REAL_AGENT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ags-real-agent}
version=0.24.4
qwen=$cache/qwen-$version/node_modules/.bin/qwen

PATH=$cache/nodejs/bin:$PATH
if ! node -e 'process.exit(parseInt(process.versions.node) < 22 ? 1 : 0)' 2>/dev/null; then
	if ! command -v micromamba >/dev/null; then
		echo "real-agent.sh: Node.js 22 or later is needed, or micromamba to install it" >&2
		exit 1
	fi
	micromamba create --yes --quiet --prefix "$cache/nodejs" --override-channels --channel conda-forge nodejs=22
	hash -r
fi
[ -x "$qwen" ] || npm install --no-audit --no-fund --ignore-scripts --prefix "$cache/qwen-$version" "@qwen-code/qwen-code@$version"

cd "$root"
AGS_REAL_AGENT=$qwen go test -count=1 -v -run RealAgent "$@" ./harness/acp
