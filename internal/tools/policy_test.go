//go:build unix

package tools

import (
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestGrants(t *testing.T) {
	narrow := Policy{Read: []string{"docs/", "*.md"}, Write: []string{"src/**/*.go"}, Commands: []string{"go test*", "make"}}
	closed := Policy{Read: []string{}, Write: []string{}, Commands: []string{}}
	for _, c := range []struct {
		policy     Policy
		left, gone []string
	}{
		{Policy{}, []string{"fs:read", "fs:write:a/**", "fs:read:a/../b", "shell:exec:/bin/ls", "git:commit"}, []string{"fs:read:/etc/**", "fs:write:../a", "fs:read:~/a"}},
		{
			narrow,
			[]string{"fs:read", "fs:read:**/*.go", "fs:read:README.*", "fs:write:src/a/**", "fs:write:{src/a,b}/x.go", "shell:exec", "shell:exec:go *", "shell:exec:ma*", "git:read"},
			[]string{"fs:read:src/**", "fs:read:*.go", "fs:write:*", "fs:write:src/**/*.md", "shell:exec:go vet*", "shell:exec:make all"},
		},
		{closed, []string{"net:fetch", "mcp:call"}, []string{"fs:read", "fs:write", "shell:exec", "git:read", "git:commit"}},
	} {
		for want, permissions := range map[bool][]string{true: c.left, false: c.gone} {
			for _, permission := range permissions {
				if c.policy.Grants(permission) != want {
					t.Errorf("%v: Grants(%q) is not %v", c.policy, permission, want)
				}
			}
		}
	}
}

func TestGlobsThatShareAPathMeet(t *testing.T) {
	joined := func(parts ...string) *rapid.Generator[string] {
		return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(parts), 1, 3), func(s []string) string { return strings.Join(s, "/") })
	}
	glob := joined("a", "ab", "*", "**", "a*", "*b", "?", "[ab]", "{a,b}", "{a/b,b}", "{b,{a,ab}/a}", "[/a]", "[]/a]", "a[!a]b", `a\/b`, "{**,b}")
	rapid.Check(t, func(t *rapid.T) {
		a, path := glob.Draw(t, "a"), joined("a", "b", "ab").Draw(t, "path")
		for _, b := range append(rapid.SliceOfN(glob, 30, 30).Draw(t, "b"), path) {
			if matchesGlob(a, path) && matchesGlob(b, path) && !globsMeet(a, b) {
				t.Fatalf("%s and %s both match %s", a, b, path)
			}
		}
	})
}

func TestASlashInAClassOrAnEscapeDoesNotHideAPermission(t *testing.T) {
	for glob, path := range map[string]string{"[/0]": "0", "[]/0]": "0", "a[!x]b": "a/b", `a\/b`: "a/b", "{**,x}": "a/b"} {
		if !matchesGlob(glob, path) || !(Policy{Write: []string{path}}).Grants("fs:write:"+glob) {
			t.Errorf("a limit of %s leaves nothing of %s", path, glob)
		}
	}
}

func TestPolicyCutsToolsDown(t *testing.T) {
	w := scratchUnder(t, Policy{
		Read: []string{"docs/"}, Write: []string{"docs/*.md"}, Commands: []string{"echo *"},
		Unreadable: []string{"docs/SUB"}, Readable: []string{"docs/id_rsa", "docs/*.json", "state/**"},
	})
	b := box(w, "read_write", "fs:read", "fs:write", "shell:exec")
	for denied, calls := range map[bool][][]string{
		false: {
			{"file_read", "path", "docs/a.md"}, {"file_read", "path", "docs/id_rsa"}, {"file_read", "path", "docs/account.json"},
			{"file_write", "path", "docs/n.md", "content", ""}, {"shell_exec", "command", "echo a"},
		},
		true: {
			{"file_read", "path", "src/main.go"}, {"file_read", "path", "docs/sub/b.md"}, {"file_read", "path", "state/runs.db"}, {"file_list", "path", "docs/sub"},
			{"file_write", "path", "docs/n.txt", "content", ""}, {"shell_exec", "command", "echo a | cat"}, {"shell_exec", "command", "$X"},
			{"shell_exec", "command", "echo a >src/a"},
		},
	} {
		for _, call := range calls {
			if got := use(t, b, call[0], call[1:]...); strings.HasPrefix(got, "denied: ") != denied || strings.HasPrefix(got, "failed: ") {
				t.Errorf("%q: got %q", call, got)
			}
		}
	}
	if saved, err := w.Save("report.md", "", false); saved || err == nil {
		t.Errorf("Save: got %v, %v", saved, err)
	}
}

func TestBadPoliciesAreRefused(t *testing.T) {
	for want, policy := range map[string]Policy{
		"auto or off": {Sandbox: "on"}, "not a valid glob": {Unreadable: []string{"["}}, "stay inside": {Write: []string{"/tmp/**"}},
		"absolute": {Caches: []string{"cache"}}, "limit of 4096 choices": {Read: []string{strings.Repeat("{,}", 40)}}, "is empty": {Commands: []string{""}},
	} {
		if _, err := Open(t.TempDir(), nil, policy); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v", policy, err)
		}
	}
}

func TestAnAbsoluteGlobReachesIntoTheWorkspace(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	w, err := Open(home, nil, Policy{
		Unreadable: []string{filepath.Join(home, "notes"), "~/**/*.pem", filepath.Dir(home)}, Readable: []string{"~/test.key"},
	})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = w.Close() }()
	tree, err := w.OpenWorktree(t.TempDir(), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = tree.Close() }()
	for rel, want := range map[string]bool{"notes": true, "notes/a": true, "a/b.pem": true, "other.key": true, "test.key": false, "plain": false} {
		if w.Closes(rel) != want || tree.Closes(rel) != want {
			t.Errorf("%s: closed is %v, and in a worktree %v; want %v", rel, w.Closes(rel), tree.Closes(rel), want)
		}
	}
}
