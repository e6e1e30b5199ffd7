package tools

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/sandbox"
)

// A Policy is the operator's limit on every node. The zero value is the default.
type Policy struct {
	// Read and Write are the globs that fs permissions are cut down to. Nil is
	// the whole workspace, and an empty list is nothing.
	Read, Write []string
	// Commands are the patterns that shell:exec is cut down to. Nil is any.
	Commands []string
	// Unreadable and Readable are globs that are added to, and excepted from,
	// the credential files. One may be absolute, or start with ~/.
	Unreadable, Readable []string
	// Caches are absolute folders that confined commands may write.
	Caches []string
	// Sandbox is "off", or else "" or "auto", to confine where the system can.
	Sandbox string

	// tops are the names of the workspace, by which an absolute glob reaches into it.
	tops []string
}

// everything asks for all that a policy can give to a command.
var everything = ags.Requirements{Workspace: "read_write", Network: "full", Permissions: []string{"fs:write", "git:write"}}

// Check reports the first setting that makes no sense.
func (p Policy) Check() error {
	if !slices.Contains([]string{"", "auto", "off"}, p.Sandbox) {
		return fmt.Errorf("the policy's sandbox must be auto or off, not %q", p.Sandbox)
	}
	for _, glob := range slices.Concat(p.Read, p.Write, p.Unreadable, p.Readable) {
		if err := checkGlob(glob); err != nil {
			return fmt.Errorf("in the policy, %w", err)
		}
	}
	if slices.Contains(p.Commands, "") {
		return fmt.Errorf("a command pattern in the policy is empty; %q permits any command", "*")
	}
	for _, glob := range slices.Concat(p.Read, p.Write) {
		if outside(glob) {
			return fmt.Errorf("the policy's glob %s must start from the top of the workspace, and stay inside it", glob)
		}
	}
	for _, dir := range p.Caches {
		if !filepath.IsAbs(dir) {
			return fmt.Errorf("the policy's cache %q must be an absolute path", dir)
		}
	}
	return nil
}

// Grants reports whether anything is left of an fs, shell or git permission. It
// is true for the other scopes.
func (p Policy) Grants(permission string) bool {
	kind, target := splitPermission(permission)
	if strings.HasPrefix(kind, "fs:") && outside(target) {
		return false
	}
	meet := globsMeet
	if kind == "shell:exec" {
		meet = commandsMeet
	}
	limits := p.limits(kind)
	return limits == nil || slices.ContainsFunc(limits, func(limit string) bool { return meet(limit, patternOf(kind, target)) })
}

// limits returns the patterns that a kind of permission is cut down to, or nil.
func (p Policy) limits(kind string) []string {
	var limits []string
	switch kind {
	case "shell:exec":
		return p.Commands
	case "fs:read", "git:read":
		limits = slices.Clone(p.Read)
	case "fs:write", "fs:delete", "git:commit", "git:write":
		limits = slices.Clone(p.Write)
	}
	for i, glob := range limits {
		limits[i] = cleanGlob(glob)
	}
	return limits
}

// patternOf reads a permission's target.
func patternOf(kind, target string) string {
	if kind == "shell:exec" {
		return cmp.Or(target, "*")
	}
	return cleanGlob(target)
}

func (p Policy) mechanism() string {
	if p.Sandbox == "off" {
		return ""
	}
	name, _ := sandbox.Mechanism()
	return name
}
