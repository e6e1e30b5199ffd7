#!/bin/sh
# Runs the RealModel tests against a small model, served by llama.cpp on this
# machine. Arguments go to `go test` in place of ./... .
#
#   AGS_REAL_MODEL_CACHE  where downloads are kept (default ~/.cache/ags-real-model)
#   AGS_REAL_MODEL_GGUF   a model file of your own, in place of SmolLM2
#   AGS_REAL_MODEL_PORT   the port on 127.0.0.1 (default 18734)
#
# It needs curl; micromamba, unless llama-server is on the PATH; and python3
# with venv, to convert the model once.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
cache=${AGS_REAL_MODEL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ags-real-model}
port=${AGS_REAL_MODEL_PORT:-18734}
repository=HuggingFaceTB/SmolLM2-135M-Instruct
model=${AGS_REAL_MODEL_GGUF:-$cache/${repository#*/}.gguf}
name=$(basename "$model" .gguf)
log=$cache/server-$port.log

fail() {
	echo "real-model.sh: $*" >&2
	exit 1
}
need() { command -v "$1" >/dev/null || fail "$1 is needed $2"; }

need curl "to see when the server is up"
mkdir -p "$cache"

server=$(command -v llama-server) || server=$cache/llama.cpp/bin/llama-server
if [ ! -x "$server" ]; then
	need micromamba "to install llama.cpp; or put llama-server on the PATH"
	micromamba create --yes --quiet --prefix "$cache/llama.cpp" --override-channels --channel conda-forge llama.cpp
fi

if [ ! -f "$model" ]; then
	[ -z "${AGS_REAL_MODEL_GGUF:-}" ] || fail "there is no file $model"
	need python3 "to convert the model"
	python3 -m venv "$cache/python"
	"$cache/python/bin/python" -m pip install --quiet gguf huggingface_hub ml_dtypes safetensors
	"$cache/python/bin/python" "$root/scripts/smollm-to-gguf.py" "$repository" "$model.part"
	mv "$model.part" "$model"
fi

# So small a model gains little from more threads, and they crawl on a busy machine.
[ -n "${AGS_REAL_MODEL_GGUF:-}" ] || export LLAMA_ARG_THREADS="${LLAMA_ARG_THREADS:-1}"
"$server" --model "$model" --alias "$name" --host 127.0.0.1 --port "$port" --ctx-size 8192 --parallel 1 --jinja >"$log" 2>&1 &
pid=$!
trap 'kill "$pid" 2>/dev/null && wait "$pid" || true' EXIT
trap 'exit 130' HUP INT TERM

# The log shows that the port is this server's, before anything is sent to it.
waited=0
until grep -q "listening on" "$log" && curl --silent --fail --noproxy '*' --max-time 5 "http://127.0.0.1:$port/health" >/dev/null; do
	kill -0 "$pid" 2>/dev/null || fail "llama-server stopped; see $log"
	[ $((waited += 1)) -le 120 ] || fail "llama-server is not up after two minutes; see $log"
	sleep 1
done

[ $# -gt 0 ] || set -- ./...
cd "$root"
AGS_REAL_MODEL_URL=http://127.0.0.1:$port/v1 AGS_REAL_MODEL=$name go test -count=1 -p 1 -v -run RealModel "$@"
