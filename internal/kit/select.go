package kit

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A Filter picks cases. Each list that is not empty narrows the choice.
type Filter struct {
	Names, Skip, Rules, Codes []string
	Basis                     string
}

// fits reports whether a glob names a case, or a folder that holds it.
func fits(glob, name string) bool {
	glob = strings.TrimSuffix(glob, "/")
	return doublestar.MatchUnvalidated(glob, name) || doublestar.MatchUnvalidated(glob+"/**", name)
}

func (k *Kit) checkGlob(glob string) error {
	var names []string
	for _, c := range k.Cases {
		if fits(glob, c.Name) {
			return nil
		}
		names = append(names, c.Name)
	}
	return fmt.Errorf("no case fits %q%s", glob, text.Suggest(glob, names))
}

// Select returns the cases that pass a filter. A part of it that picks nothing
// is an error, since it is probably misspelt.
func (k *Kit) Select(f Filter) ([]*Case, error) {
	for _, glob := range slices.Concat(f.Names, f.Skip) {
		if err := k.checkGlob(glob); err != nil {
			return nil, err
		}
	}
	for _, id := range f.Rules {
		if k.Rules[id] == nil {
			return nil, fmt.Errorf("there is no rule %q", id)
		}
	}
	shares := func(wanted, has []string) bool {
		return len(wanted) == 0 || slices.ContainsFunc(wanted, func(w string) bool { return slices.Contains(has, w) })
	}
	return slices.DeleteFunc(slices.Clone(k.Cases), func(c *Case) bool {
		named := func(glob string) bool { return fits(glob, c.Name) }
		return len(f.Names) > 0 && !slices.ContainsFunc(f.Names, named) || slices.ContainsFunc(f.Skip, named) ||
			!shares(f.Rules, c.Rules) || !shares(f.Codes, c.Codes) || f.Basis != "" && f.Basis != c.Basis
	}), nil
}

// KnownFailures is a list of the cases that an implementation is known not to pass.
type KnownFailures []knownFailure

type knownFailure struct{ place, glob, reason string }

// ReadKnown reads a list with one glob to a line. A reason follows a #, on the
// same line or on a line of its own above.
func ReadKnown(name string, data []byte) (known KnownFailures) {
	above := "known"
	for i, line := range strings.Split(string(bytes.TrimPrefix(data, []byte("\ufeff"))), "\n") {
		glob, reason, _ := strings.Cut(line, "#")
		glob, reason = strings.TrimSpace(glob), strings.TrimSpace(reason)
		if reason == "" {
			reason = above
		}
		if glob == "" {
			above = reason
		} else {
			known = append(known, knownFailure{fmt.Sprintf("%s:%d", name, i+1), glob, reason})
		}
	}
	return known
}

// Mark notes on an outcome that the list has its case. It returns how the list
// is stale if the case passed.
func (known KnownFailures) Mark(o *Outcome) (stale string) {
	for _, entry := range known {
		if !fits(entry.glob, o.Name) {
			continue
		}
		if o.Result == Passed {
			return fmt.Sprintf("%s: %s passes now", entry.place, o.Name)
		}
		o.Known = entry.reason
		break
	}
	return ""
}

// Unmatched describes the entries that fit no case of a kit.
func (known KnownFailures) Unmatched(k *Kit) (stale []string) {
	for _, entry := range known {
		if err := k.checkGlob(entry.glob); err != nil {
			stale = append(stale, fmt.Sprintf("%s: %v", entry.place, err))
		}
	}
	return stale
}
