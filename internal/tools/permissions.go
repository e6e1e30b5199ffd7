package tools

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// Denied is the error for a call that permissions refuse. Its text says what
// is allowed instead.
type Denied struct{ Reason string }

func (d *Denied) Error() string { return "permission denied: " + d.Reason }

func deny(format string, args ...any) error { return &Denied{fmt.Sprintf(format, args...)} }

// Unservable reports that the default policy leaves nothing of a permission:
// it is for files outside the workspace.
func Unservable(permission string) bool {
	kind, target := splitPermission(permission)
	return strings.HasPrefix(kind, "fs:") && outside(target)
}

func splitPermission(permission string) (kind, target string) {
	scope, rest, _ := strings.Cut(permission, ":")
	action, target, _ := strings.Cut(rest, ":")
	return scope + ":" + action, target
}

// A grant is what a node may do of one kind.
type grant struct {
	verb     string
	patterns []string
	whyNone  string // why there are no patterns
}

func newGrant(req ags.Requirements, kind, verb string) grant {
	g := grant{verb: verb, whyNone: "it has no " + kind + " permission"}
	mode := cmp.Or(req.Workspace, "read_only")
	if mode == "none" || kind == "fs:write" && mode != "read_write" {
		g.whyNone = "its workspace is " + mode
		return g
	}
	for _, permission := range req.Permissions {
		switch k, target := splitPermission(permission); {
		case k != kind || Unservable(permission):
		case kind == "shell:exec":
			g.patterns = append(g.patterns, cmp.Or(target, "*"))
		default:
			g.patterns = append(g.patterns, cleanGlob(target))
		}
	}
	return g
}

// cleanGlob reads no glob as everything, and "docs/" as everything in docs.
func cleanGlob(glob string) string {
	if glob == "" || glob == "." || strings.HasSuffix(glob, "/") {
		return path.Join(glob, "**")
	}
	return path.Clean(glob)
}

// matchesGlob also takes the glob literally, for names such as app/[id].tsx.
func matchesGlob(glob, rel string) bool {
	ok, _ := doublestar.Match(glob, rel) // a broken glob matches nothing
	return ok || glob == rel
}

func (g grant) coversFile(rel string) bool {
	return slices.ContainsFunc(g.patterns, func(glob string) bool { return matchesGlob(glob, rel) })
}

func (g grant) String() string {
	if len(g.patterns) == 0 {
		return fmt.Sprintf("This node may %s nothing: %s.", g.verb, g.whyNone)
	}
	return fmt.Sprintf("This node may %s what matches %s.", g.verb, text.List(backticked(g.patterns), "or"))
}

func backticked(items []string) []string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = "`" + item + "`"
	}
	return quoted
}

// check locates a file and holds it to the grant.
func (g grant) check(name string, locate func(string) (string, error)) (string, error) {
	if len(g.patterns) == 0 {
		return "", deny("cannot %s %s. %s", g.verb, name, g)
	}
	rel, err := locate(name)
	if err != nil || g.coversFile(rel) {
		return rel, err
	}
	if rel != path.Clean(filepath.ToSlash(name)) {
		name += ", which leads to " + rel
	}
	return "", deny("cannot %s %s. %s", g.verb, name, g)
}

func (b *Box) readable(name string) (string, error) {
	rel, err := b.read.check(name, b.workspace.locate)
	if err == nil && (credentialPath.MatchString(rel) || credentialPath.MatchString(filepath.ToSlash(name))) {
		return "", deny("%s may hold credentials, and is never read", name)
	}
	return rel, err
}

func (b *Box) writable(name string) (string, error) {
	return b.write.check(name, b.workspace.locateForWrite)
}
