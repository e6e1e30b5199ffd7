//go:build unix

package tools

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestEdit(t *testing.T) {
	w := scratch(t)
	b, file := box(w, "read_write", "fs:read", "fs:write"), filepath.Join(w.dir, "a")
	for _, c := range []struct{ before, old, with, all, after, says string }{
		{"a b c", "b", "$1", "false", "a $1 c", "Made 1 replacement in a."},
		{"a b a", "a", "", "true", " b ", "Made 2 replacements"},
		{"\uFEFFa\r\nb\r\nc", "a\nb", "x\ny\nz", "false", "\uFEFFx\r\ny\r\nz\r\nc", "Made 1"},
		{"a\r\nb\r\n", "b", "x\ny", "false", "a\r\nx\r\ny\r\n", "Made 1"},
		{"a\nb\r\nc\n", "a\nb", "x\ny", "false", "x\ny\r\nc\n", "Made 1"},
		{"caf\xe9 a", " a", " b", "false", "caf\xe9 b", "Made 1"},
		{"a b a", "a", "x", "false", "a b a", "failed: a: old_text occurs 2 times"},
		{"aaa", "aa", "x", "false", "aaa", "failed: a: old_text occurs 2 times"},
		{"a\tb", "a b", "x", "true", "a\tb", "failed: a: old_text is not there"},
		{"a", "", "x", "true", "a", "failed: old_text is empty"},
		{"a", "a", "x", `"yes"`, "a", "must be of type boolean"},
	} {
		put(t, w.dir, "a", c.before)
		must(t, os.Chmod(file, 0o750))
		wantParts(t, c.before, use(t, b, "file_edit", "path", "a", "old_text", c.old, "new_text", c.with, "replace_all", c.all), c.says)
		info, err := os.Stat(file)
		must(t, err)
		if got, _ := os.ReadFile(file); string(got) != c.after || info.Mode() != 0o750 {
			t.Errorf("%q became %q, with mode %v", c.before, got, info.Mode())
		}
	}
}

func TestEditNeedsReadAndWrite(t *testing.T) {
	b := box(scratch(t), "read_write", "fs:read:docs/**", "fs:write:docs/*", "fs:write:src/**")
	for _, path := range []string{"src/main.go", "docs/sub/b.md", "docs/id_rsa", "docs/account.json", "docs/code/main.go"} {
		wantParts(t, path, use(t, b, "file_edit", "path", path, "old_text", "e", "new_text", "x"), "denied: ")
	}
}

func TestList(t *testing.T) {
	b := box(scratch(t), "", "fs:read:docs/**/*.md")
	for path, want := range map[string]string{"": "docs/\n", "docs/sub/": "docs/sub/b.md (5 bytes)\n"} {
		if got := use(t, b, "file_list", "path", path); got != want {
			t.Errorf("%q: got %q, want %q", path, got, want)
		}
	}
	for _, path := range []string{"src", "docs/code", "docs/store", ".."} {
		wantParts(t, path, use(t, b, "file_list", "path", path), "denied: ")
	}
}

func TestChecksIgnoreTheListOfTools(t *testing.T) {
	w := scratch(t)
	b := w.Box(nil, box(w, "read_write", "fs:read:docs/**", "fs:write:docs/**", "shell:exec:echo *").requirements, nil)
	must(t, errors.Join(b.CheckRead("docs"), b.CheckRead(w.dir+"/docs/a.md"), b.CheckWrite("docs/new"), b.CheckLine("echo a"), b.WriteFile("docs/new/a", "text")))
	if got, err := b.ReadFile("docs/new/a"); got != "text" {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := b.RunLine(t.Context(), "echo a"); got.Stdout != "a\n" {
		t.Errorf("got %+v, %v", got, err)
	}
	_, ran := b.RunLine(t.Context(), "true")
	for i, err := range []error{
		b.CheckRead("src"), b.CheckRead("docs/settings"), b.CheckRead("docs/account.json"), b.CheckRead("docs/loop"),
		b.CheckWrite("src/a"), b.WriteFile("src/a", ""), b.CheckLine("true"), ran,
	} {
		if denied := (*Denied)(nil); !errors.As(err, &denied) {
			t.Errorf("%d: got %v", i, err)
		}
	}
}
