package tools

import (
	"slices"
	"strings"
)

const mostAlternatives = 256

// Within reports whether an fs, git or shell permission allows nothing beyond the
// held ones. If not, sure says that a path or command was found that it alone allows.
func Within(permission string, held []string) (within, sure bool) {
	kind, target := splitPermission(permission)
	asked := patternOf(kind, target)
	var patterns []string
	for _, h := range held {
		// No glob in the workspace covers one outside it.
		if k, t := splitPermission(h); k == kind && (kind == "shell:exec" || !outside(target) && !outside(t) || t == target) {
			patterns = append(patterns, patternOf(k, t))
		}
	}
	switch {
	case slices.Contains(patterns, asked):
		return true, true
	case kind == "shell:exec":
		// Only a star matches a star; and one that stands alone lifts the checks on a line's syntax.
		return asked != "*" && slices.ContainsFunc(patterns, func(p string) bool { return matchesCommand(p, asked) }), true
	}
	var wide []string
	for _, p := range patterns {
		wide = append(wide, alternatives(p)...)
	}
	within = true
	for _, glob := range alternatives(asked) {
		if slices.ContainsFunc(wide, func(w string) bool { return globCovers(w, glob) }) {
			continue
		}
		within = false
		for _, folders := range []string{"§", "§/§/§"} {
			sample := strings.NewReplacer("**", folders, "*", "§§§", "?", "§").Replace(glob)
			sure = sure || matchesGlob(asked, sample) && !slices.ContainsFunc(patterns, func(p string) bool { return matchesGlob(p, sample) })
		}
	}
	return within, within || sure || len(patterns) == 0
}

// alternatives spells out a glob's braces, unless that is too hard.
func alternatives(glob string) []string {
	if strings.ContainsAny(glob, `[\`) {
		return []string{glob}
	}
	var done []string
	for queue := []string{glob}; len(queue) > 0; queue = queue[1:] {
		before, after, closed := strings.Cut(queue[0], "}")
		open := strings.LastIndexByte(before, '{')
		switch {
		case !closed || open < 0:
			done = append(done, queue[0])
		case len(queue)+len(done) > mostAlternatives:
			return []string{glob}
		default:
			for choice := range strings.SplitSeq(before[open+1:], ",") {
				queue = append(queue, before[:open]+choice+after)
			}
		}
	}
	return done
}

// globCovers reports whether wide matches every path that narrow does. Where it
// cannot tell, it says no.
func globCovers(wide, narrow string) bool {
	if !strings.ContainsAny(narrow, wildcards) {
		return matchesGlob(wide, narrow)
	}
	if wide == "**" || wide == "**/*" {
		return true
	}
	// What follows the first class, escape or brace is taken for any path.
	if i := strings.IndexAny(narrow, `[]{}\`); i >= 0 {
		narrow = narrow[:strings.LastIndexByte(narrow[:i], '/')+1] + "*/**"
	}
	return !strings.ContainsAny(wide, `[]{}\`) && covers(strings.Split(wide, "/"), strings.Split(narrow, "/"), "**", nameCovers)
}

func nameCovers(wide, narrow string) bool {
	return covers(strings.Split(wide, ""), strings.Split(narrow, ""), "*", func(w, n string) bool { return w == n || w == "?" })
}

// covers matches one pattern against another, part by part. The part many stands
// for any run of parts, and so nothing less covers it.
func covers(wide, narrow []string, many string, one func(wide, narrow string) bool) bool {
	reached := make([]bool, len(narrow)+1)
	reached[0] = true
	for _, w := range wide {
		before := slices.Clone(reached)
		reached[0] = before[0] && w == many
		for j, n := range narrow {
			if w == many {
				reached[j+1] = before[j+1] || reached[j]
			} else {
				reached[j+1] = before[j] && n != many && one(w, n)
			}
		}
	}
	return reached[len(narrow)]
}
