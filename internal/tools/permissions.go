package tools

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// Denied is the error for a call that permissions refuse. Its text says what
// is allowed instead.
type Denied struct{ Reason string }

func (d *Denied) Error() string { return "permission denied: " + d.Reason }

// Deny returns a [*Denied].
func Deny(format string, args ...any) error { return &Denied{fmt.Sprintf(format, args...)} }

func splitPermission(permission string) (kind, target string) {
	scope, rest, _ := strings.Cut(permission, ":")
	action, target, _ := strings.Cut(rest, ":")
	return scope + ":" + action, target
}

// A grant is what a node may do of one kind: what matches both one of its own
// patterns and one of the policy's.
type grant struct {
	verb     string
	patterns []string
	limits   []string // nil is no limit
	whyNone  string   // why there are no patterns
}

func (p Policy) grant(req ags.Requirements, verb string, kinds ...string) grant {
	g := grant{verb: verb, limits: p.limits(kinds[0]), whyNone: "it has no " + kinds[0] + " permission"}
	mode := cmp.Or(req.Workspace, "read_only")
	if mode == "none" || mode != "read_write" && (kinds[0] == "fs:write" || kinds[0] == "git:commit") {
		g.whyNone = "its workspace is " + mode
		return g
	}
	for _, permission := range req.Permissions {
		switch kind, target := splitPermission(permission); {
		case !slices.Contains(kinds, kind):
		case !p.Grants(permission):
			g.whyNone = "the operator's policy leaves nothing of " + permission
		default:
			g.patterns = append(g.patterns, patternOf(kind, target))
		}
	}
	return g
}

// holds reports whether the node's patterns and the policy's both pass a test.
func (g grant) holds(test func(pattern string) bool) bool {
	return slices.ContainsFunc(g.patterns, test) && (g.limits == nil || slices.ContainsFunc(g.limits, test))
}

func (g grant) coversFile(rel string) bool {
	return g.holds(func(glob string) bool { return matchesGlob(glob, rel) })
}

// meets reports whether the grant could cover a file that matches glob.
func (g grant) meets(glob string) bool {
	return g.holds(func(own string) bool { return globsMeet(own, glob) })
}

func (g grant) String() string {
	if len(g.patterns) == 0 {
		return fmt.Sprintf("This node may %s nothing: %s.", g.verb, g.whyNone)
	}
	limits := ""
	if g.limits != nil {
		limits = ", within the operator's limit of " + text.List(backticked(g.limits), "or")
	}
	return fmt.Sprintf("This node may %s what matches %s%s.", g.verb, text.List(backticked(g.patterns), "or"), limits)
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
		return "", Deny("cannot %s %s. %s", g.verb, name, g)
	}
	rel, err := locate(name)
	if err != nil || g.coversFile(rel) {
		return rel, err
	}
	if rel != path.Clean(filepath.ToSlash(name)) {
		name += ", which leads to " + rel
	}
	return "", Deny("cannot %s %s. %s", g.verb, name, g)
}

func (b *Box) readable(name string) (string, error) {
	rel, err := b.read.check(name, b.workspace.locate)
	if err == nil && (b.workspace.policy.unreadable(rel) || b.workspace.policy.unreadable(b.workspace.asNamed(name))) {
		return "", Deny("%s may hold credentials, and is never read", name)
	}
	return rel, err
}

func (b *Box) writable(name string) (string, error) {
	return b.write.check(name, b.workspace.locateForWrite)
}

// CheckRead returns [*Denied] unless the node may read a file, or list a folder.
// Only its permissions count, not its list of tools.
func (b *Box) CheckRead(name string) error {
	if _, err := b.listable(name); err == nil {
		return nil
	}
	rel, err := b.readable(name)
	if err == nil && b.workspace.holdsKey(rel) {
		return denyKey(name)
	}
	return asDenied(err)
}

// CheckWrite returns [*Denied] unless the node may write a file.
func (b *Box) CheckWrite(name string) error {
	_, err := b.writable(name)
	return asDenied(err)
}

// CheckLine returns [*Denied] unless the node may run a command line.
func (b *Box) CheckLine(line string) error { return asDenied(b.checkLine(line)) }

// asDenied refuses what could not be checked.
func asDenied(err error) error {
	if denied := (*Denied)(nil); err == nil || errors.As(err, &denied) {
		return err
	}
	return &Denied{err.Error()}
}
