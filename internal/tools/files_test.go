//go:build unix

package tools

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestRead(t *testing.T) {
	w := scratch(t)
	b := box(w, "", "fs:read:./docs/**")
	for _, name := range []string{"docs/a.md", "./src/../docs/a.md", "docs/same.md", filepath.Join(w.dir, "docs/a.md")} {
		wantParts(t, name, use(t, b, "file_read", "path", name), "alpha\r\nbeta\r\n")
	}
	for _, name := range []string{"src/main.go", "docs/../src/main.go", "docs/code/main.go", "docs/code/../.git/HEAD", "src/missing"} {
		wantParts(t, name, use(t, b, "file_read", "path", name), "denied: ", "`docs/**`")
	}
	for name, want := range map[string]string{
		"docs/none": "no such file", "docs/sub": "is a folder", "docs/pipe": "not a regular file", "docs/blob": "binary", "docs/loop": "links",
	} {
		wantParts(t, name, use(t, b, "file_read", "path", name), "failed: ", name, want)
	}
	for _, name := range []string{
		"../beside", "docs/up/beside", filepath.Join(w.dir, "../beside"), "state/runs.db", "STATE/runs.db", "docs/store/runs.db",
		".env", "docs/.ENV.local", "docs/settings", "docs/id_rsa", "docs/account.json", ".git/config",
	} {
		wantParts(t, name, use(t, box(w, "", "fs:read"), "file_read", "path", name), "denied: ")
	}
}

func TestLongFileComesInParts(t *testing.T) {
	w := scratch(t)
	content := strings.Repeat("é line of text\n", 10_000)
	_, err := w.Save("long", content, false)
	must(t, err)
	whole, parts := "", 0
	for next := "1]"; next != ""; parts++ {
		call, err := box(w, "", "fs:read").Prepare("file_read", fmt.Appendf(nil, `{"path": "long", "start_line": %s}`, strings.TrimSuffix(next, "]")))
		must(t, err)
		result, err := call.Run(t.Context())
		must(t, err)
		result, next, _ = strings.Cut(result, "[cut: read on with start_line ")
		whole += result
	}
	if whole != content || parts < 2 {
		t.Errorf("%d parts gave %d of %d bytes", parts, len(whole), len(content))
	}
	wantParts(t, "search", use(t, box(w, "", "fs:read"), "file_search", "pattern", "line"), "long:500: ", "[cut:")
}

func TestWrite(t *testing.T) {
	w := scratch(t)
	before := w.Snapshot()
	for b, names := range map[*Box][]string{
		box(w, "read_write", "fs:write:docs/"):           {"src/x", "docs/../x", "docs/code/x", "docs/dangling", "docs/new/../../x", "docsx/a"},
		box(w, "read_write", "fs:write"):                 {"../x", "docs/up/x", "state/x", "later.yaml", ".git/hooks/x", "a/.GIT/x", "a/.git", "docs/git/x"},
		box(w, "read_write", "fs:read", "fs:write:/**"):  {"x"},
		box(w, "read_only", "fs:write", "fs:write:x/**"): {"x"},
		box(w, "", "fs:write"):                           {"x"},
	} {
		for _, name := range names {
			wantParts(t, name, use(t, b, "file_write", "path", name, "content", "c"), "denied: ")
		}
	}
	b := box(w, "read_write", "fs:write:docs/**")
	for _, name := range []string{"docs/pipe", "docs/sub", "docs/new/", "docs/a.md/x"} {
		wantParts(t, name, use(t, b, "file_write", "path", name, "content", "c"), "failed: ")
	}
	call, err := prepare(b, "file_write", "path", "./docs/new/é b.md", "content", "c")
	must(t, err)
	if !call.Mutating || call.Writes != "docs/new/é b.md" || call.Summary != "file_write docs/new/é b.md" {
		t.Errorf("got %+v", call)
	}
	if changed := w.Changed(before); changed != nil {
		t.Errorf("changed %q", changed)
	}
	_, err = call.Run(t.Context())
	must(t, err)
	use(t, b, "file_write", "path", "docs/a.md", "content", "")
	must(t, os.Remove(filepath.Join(w.dir, "src/main.go")))
	must(t, os.Remove(filepath.Join(w.dir, ".git/HEAD")))
	must(t, os.Remove(filepath.Join(w.dir, "state/runs.db")))
	if got, want := w.Changed(before), []string{"docs/a.md", "docs/new/é b.md", "src/main.go"}; !slices.Equal(got, want) {
		t.Errorf("changed %q, want %q", got, want)
	}
	if w.Changed(w.snapshot(3)) != nil {
		t.Error("a snapshot past its limit still compares")
	}
}

func TestLinkMadeWhileACallWaits(t *testing.T) {
	w := scratch(t)
	call, err := prepare(box(w, "read_write", "fs:write:docs/**"), "file_write", "path", "docs/x", "content", "c")
	must(t, err)
	must(t, os.Symlink("../src/main.go", filepath.Join(w.dir, "docs/x")))
	_, err = call.Run(t.Context())
	wantParts(t, "write", fmt.Sprint(err), "permission denied")
}

func TestSearch(t *testing.T) {
	w := scratch(t)
	docs, all := box(w, "", "fs:read:docs/**"), box(w, "", "fs:read")
	for _, c := range [][2]string{
		{use(t, docs, "file_search", "pattern", "beta$"), "docs/a.md:2: beta\ndocs/same.md:2: beta\ndocs/sub/b.md:1: beta\n"},
		{use(t, docs, "file_search", "pattern", "^alpha", "glob", "docs/a.md"), "docs/a.md:1: alpha\n"},
		{use(t, docs, "file_search", "glob", "./docs/sub"), "docs/sub/b.md (5 bytes)\n"},
		{use(t, docs, "file_search", "glob", "*.go"), "Nothing matches. This node may read what matches `docs/**`."},
		{use(t, all, "file_search", "glob", "*.go"), "src/main.go (21 bytes)\n"},
		{use(t, all, "file_search", "pattern", "hidden"), "Nothing matches. This node may read what matches `**`."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	wantParts(t, "pattern", use(t, all, "file_search", "pattern", "("), "failed: ")
	wantParts(t, "glob", use(t, all, "file_search", "glob", "../*"), "denied: ")
}

func TestNoPermissionNoAccess(t *testing.T) {
	w := scratch(t)
	for why, b := range map[string]*Box{
		"workspace is none": box(w, "none", "fs:read", "fs:write", "shell:exec"),
		"it has no":         box(w, "read_write", "net:fetch:*", "fs:delete"),
	} {
		for tool, args := range map[string][]string{
			"file_read": {"path", "docs/a.md"}, "file_search": nil, "file_write": {"path", "x", "content", ""}, "shell_exec": {"command", "true"},
		} {
			wantParts(t, tool, use(t, b, tool, args...), "denied: ", why)
		}
		for _, spec := range b.Specs() {
			wantParts(t, spec.Name, spec.Description, why)
		}
	}
	wantParts(t, "unlisted", use(t, box(w, ""), "http_fetch"), "denied: ", "it has file_edit, file_list")
}

func TestBadArguments(t *testing.T) {
	b := box(scratch(t), "read_write", "fs:write")
	for args, want := range map[string]string{
		`[]`: "JSON object", `null`: "path is missing", `{"path": "a"}`: "content is missing",
		`{"path": "a", "content": {}}`: "type string", `{"file": "a"}`: `no argument "file"`,
	} {
		_, err := b.Prepare("file_write", []byte(args))
		wantParts(t, args, fmt.Sprint(err), want)
	}
}

func TestGlob(t *testing.T) {
	w := scratch(t)
	for pattern, want := range map[string]string{
		"./docs/a.md": "[{docs/a.md 16}]", "docs/[id].md": "[{docs/[id].md 1}]", "./**/b.md": "[{docs/sub/b.md 5}]",
		"{src,src}/*": "[{src/main.go 21}]", "docs/s*.md": "[{docs/same.md 16}]",
		"docs": "[]", "docs/pipe": "[]", "docs/pipe/*": "[]", "docs/up/*": "[]", "**/beside": "[]", "state/*": "[]",
		"../*": "outside the workspace", "docs/[": "not a valid glob",
	} {
		files, err := w.Glob(pattern)
		if err != nil {
			wantParts(t, pattern, err.Error(), want)
		} else if got := fmt.Sprint(files); got != want {
			t.Errorf("%s: got %s, want %s", pattern, got, want)
		}
	}
}

func TestDirAndSave(t *testing.T) {
	w := scratch(t)
	for rel, want := range map[string]string{"": w.dir, ".": w.dir, "docs/code/": w.dir + "/src", "..": "", "docs/up": "", "none": "", "docs/a.md": "", "state": ""} {
		if got, err := w.Dir(rel); got != want || (err == nil) != (want != "") {
			t.Errorf("Dir(%q) = %q, %v", rel, got, err)
		}
	}
	for _, step := range []struct {
		content, want string
		replace       bool
	}{{"first", "first", false}, {"second", "first", false}, {"3rd", "3rd", true}} {
		saved, err := w.Save("out/deep/a.md", step.content, step.replace)
		got, _ := os.ReadFile(filepath.Join(w.dir, "out/deep/a.md"))
		if err != nil || saved != (step.content == step.want) || string(got) != step.want {
			t.Errorf("%+v: got %v, %v, %q", step, saved, err, got)
		}
	}
	for _, rel := range []string{"../x", "docs/up/x", "state/x", ".git/x", "docs/pipe"} {
		if saved, err := w.Save(rel, "c", true); saved || err == nil {
			t.Errorf("saved %s", rel)
		}
	}
}
