#!/bin/sh
# Installs one outside implementation in a cache, unless it is there, and
# prints the command of its adapter:
#
#   ags-conformance run --adapter "$(conformance/adapters/install.sh NAME)"
set -eu

here=$(cd "$(dirname "$0")" && pwd)
name=${1:-}
dir=${XDG_CACHE_HOME:-$HOME/.cache}/agentic-graph-ci/adapters/$name

# Only the command goes to standard output.
exec 3>&1 1>&2

quote() {
	case $1 in
	*[!A-Za-z0-9_./-]*) printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")" ;;
	*) printf %s "$1" ;;
	esac
}

# The stamp is written last, so an install that broke off is done again.
installed() { [ -f "$dir/stamp" ] && [ "$(cat "$dir/stamp")" = "$1" ]; }

pypi() {
	adapter=$1
	shift
	if ! installed "$*" || [ ! -x "$dir/bin/python" ]; then
		python3 -m venv --clear "$dir"
		"$dir/bin/python" -m pip install --quiet --disable-pip-version-check "$@"
		echo "$*" >"$dir/stamp"
	fi
	printf '%s -B %s\n' "$(quote "$dir/bin/python")" "$(quote "$here/$adapter")" >&3
}

crate() {
	sources=$(cat "$here/rust/Cargo.toml" "$here/rust/main.rs" | cksum)
	if ! installed "$sources"; then
		# Built from a copy, so that the lock file and the objects stay in the cache.
		mkdir -p "$dir"
		cp "$here/rust/Cargo.toml" "$here/rust/main.rs" "$dir"
		nice -n 15 cargo build --quiet --jobs 1 --manifest-path "$dir/Cargo.toml" --target-dir "$dir/target"
		echo "$sources" >"$dir/stamp"
	fi
	printf '%s\n' "$(quote "$dir/target/debug/ags-adapter")" >&3
}

spec=agentic-graph-spec==1.0.4
case $name in
agentic-graph-spec) pypi spec_adapter.py $spec ;;
agentic-graph-spec-rust) crate ;;
mag-agent) pypi mag_adapter.py mag-agent==1.4.0 $spec ;;
loro-agent) pypi loro_adapter.py loro-agent==0.22.0 $spec ;;
*)
	echo "usage: install.sh agentic-graph-spec | agentic-graph-spec-rust | mag-agent | loro-agent"
	exit 2
	;;
esac
