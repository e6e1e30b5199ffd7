package tools

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/agenticgraph/agentic-graph/internal/pattern"
)

// cleanGlob reads no glob as everything, and "docs/" as everything in docs.
func cleanGlob(glob string) string {
	if glob == "" || glob == "." || strings.HasSuffix(glob, "/") {
		return path.Join(glob, "**")
	}
	return path.Clean(glob)
}

func checkGlob(glob string) error {
	if glob == "" || !doublestar.ValidatePattern(glob) {
		return fmt.Errorf("%q is not a valid glob", glob)
	}
	return pattern.CheckGlob(glob)
}

// matchesGlob also takes the glob literally, for names such as app/[id].tsx.
func matchesGlob(glob, rel string) bool {
	ok, _ := doublestar.Match(glob, rel) // a broken glob matches nothing
	return ok || glob == rel
}

// matchesCommand reads * as any text, spaces and slashes included.
func matchesCommand(pattern, command string) bool {
	pieces := strings.Split(pattern, "*")
	rest, ok := strings.CutPrefix(command, pieces[0])
	if !ok || len(pieces) == 1 {
		return ok && rest == ""
	}
	for _, piece := range pieces[1 : len(pieces)-1] {
		if _, rest, ok = strings.Cut(rest, piece); !ok {
			return false
		}
	}
	return strings.HasSuffix(rest, pieces[len(pieces)-1])
}

// commandsMeet reports whether some command matches both patterns.
func commandsMeet(a, b string) bool { return meet(a, b, "*", matchesCommand) }

const wildcards = `*?[]{}\`

// meet compares a plain text with a pattern, and two patterns by their fixed ends.
func meet(a, b, special string, matches func(pattern, text string) bool) bool {
	i, j := strings.IndexAny(a, special), strings.IndexAny(b, special)
	switch {
	case i < 0:
		return matches(b, a)
	case j < 0:
		return matches(a, b)
	}
	endA, endB := a[strings.LastIndexAny(a, special)+1:], b[strings.LastIndexAny(b, special)+1:]
	return a[:min(i, j)] == b[:min(i, j)] && (strings.HasSuffix(endA, endB) || strings.HasSuffix(endB, endA))
}

// beneath is the glob for what matches rest in the folder dir.
func beneath(dir, rest string) string {
	return path.Join(strings.Map(func(r rune) rune {
		if strings.ContainsRune(wildcards, r) {
			return '?'
		}
		return r
	}, dir), rest)
}

var (
	// foldersInBraces matches a glob from its first choice between paths to its end.
	foldersInBraces = regexp.MustCompile(`(?s)[^/{]*\{([^}]*|.*\{.*)(/|\*\*).*\}.*$`)
	escapeOrClass   = regexp.MustCompile(`(?s)\\.|\[[!^]?\]?(\\.|[^\]\\])*\]`)
)

// namesOf splits a glob at its slashes. From the first name that may stand for
// several, the rest is **.
func namesOf(glob string) []string {
	glob = escapeOrClass.ReplaceAllStringFunc(glob, func(part string) string {
		if matchesGlob(part, "/") || strings.ContainsAny(part, "/{}") {
			return "{/}"
		}
		return part
	})
	return strings.Split(foldersInBraces.ReplaceAllString(glob, "**"), "/")
}

// globsMeet reports whether some path could match both globs. Where it cannot
// tell, it says yes.
func globsMeet(a, b string) bool {
	as, bs := namesOf(a), namesOf(b)
	// rest[j] says whether bs[j:] meets the part of as that has been looked at.
	rest := make([]bool, len(bs)+1)
	for i := len(as); i >= 0; i-- {
		after := slices.Clone(rest)
		for j := len(bs); j >= 0; j-- {
			moreA, moreB := i < len(as), j < len(bs)
			switch {
			case moreA && as[i] == "**", moreB && bs[j] == "**":
				rest[j] = moreA && after[j] || moreB && rest[j+1]
			case moreA && moreB:
				rest[j] = after[j+1] && meet(as[i], bs[j], wildcards, matchesGlob)
			default:
				rest[j] = !moreA && !moreB
			}
		}
	}
	return rest[0]
}
