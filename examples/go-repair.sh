#!/bin/sh
# Runs go-repair.agraph.yaml on a scratch repository whose tests fail. Its arguments go to ags-run.
set -eu
scratch=$(mktemp -d)
printf 'module median\n\ngo 1.23\n' >"$scratch/go.mod"
cat >"$scratch/median.go" <<'END'
package median

import "slices"

// Of returns the middle one of an odd number of values.
func Of(values ...int) int {
	sorted := slices.Clone(values)
	return sorted[len(sorted)/2]
}
END
cat >"$scratch/median_test.go" <<'END'
package median

import "testing"

func TestOf(t *testing.T) {
	if got := Of(3, 1, 2); got != 2 {
		t.Errorf("the median of 3, 1 and 2 is not %d", got)
	}
}
END
git -C "$scratch" init --quiet
git -C "$scratch" add .
git -C "$scratch" -c user.name=example -c user.email=example@localhost commit --quiet --no-gpg-sign --message "Add a faulty median"

ags-run "$(dirname "$0")/go-repair.agraph.yaml" --workspace "$scratch" --allow-commands "$@"
git -C "$scratch" --no-pager diff
echo "The repository is $scratch"
