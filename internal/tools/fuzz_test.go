//go:build unix

package tools

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/pattern"
)

// FuzzPermissions takes a node's pattern, the policy's, and a path or a command.
// It only asks what would be permitted, and runs nothing.
func FuzzPermissions(f *testing.F) {
	f.Add("src/**/*.go", "src/", "src/a/b.go")
	f.Add("{docs,src/a}/*.[mg]?", "**/b.*", "src/a/b.go")
	f.Add(`app/[id].tsx`, `app/\[*`, "app/[id].tsx")
	f.Add("go test*", "go *", "go test ./... | go vet \"$X\" > /dev/null")
	f.Add("echo *", "*", "echo $(echo `echo a`) <<E\nb\nE")
	workspace, err := Open(f.TempDir(), nil, Policy{Sandbox: "off"})
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { _ = workspace.Close() })
	f.Fuzz(func(t *testing.T, own, limit, subject string) {
		if len(own+limit+subject) > 300 || pattern.CheckGlob(own) != nil || pattern.CheckGlob(limit) != nil || !utf8.ValidString(own) || !utf8.ValidString(limit) || !utf8.ValidString(subject) {
			return
		}
		asRegexp := regexp.MustCompile(`(?s)^` + strings.ReplaceAll(regexp.QuoteMeta(own), `\*`, ".*") + `$`)
		if got := matchesCommand(own, subject); got != asRegexp.MatchString(subject) {
			t.Errorf("matchesCommand(%q, %q) = %t", own, subject, got)
		}
		if matchesCommand(own, subject) && matchesCommand(limit, subject) && !commandsMeet(own, limit) {
			t.Errorf("%q matches %q and %q, which are said not to meet", subject, own, limit)
		}

		policy, permission := Policy{Write: []string{limit}}, "fs:write:"+own
		both := matchesGlob(cleanGlob(own), subject) && matchesGlob(cleanGlob(limit), subject)
		sound := Policy{Write: []string{own, limit}}.Check() == nil && fs.ValidPath(subject) && subject != "."
		covered := policy.grant(ags.Requirements{Workspace: "read_write", Permissions: []string{permission}}, "write", "fs:write").coversFile(subject)
		if covered && !both || sound && both && !covered {
			t.Errorf("%q under the limit %q covers %q: %t", own, limit, subject, covered)
		}

		const stranger = "⊥"
		if own == "" || own[0] == '*' || strings.Contains(own+subject, stranger) {
			return
		}
		box := workspace.Box(nil, ags.Requirements{Permissions: []string{"shell:exec:" + own}}, nil)
		for _, line := range []string{stranger + "; " + subject, "if " + stranger + "; then " + subject + "\nfi"} {
			if box.CheckLine(subject) == nil && box.CheckLine(line) == nil {
				t.Errorf("%q permits %q", own, line)
			}
		}
	})
}
