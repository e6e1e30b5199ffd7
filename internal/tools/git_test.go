//go:build unix

package tools

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func shell(t *testing.T, dir, script string) string {
	t.Helper()
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%q: %v\n%s", script, err, out)
	}
	return string(out)
}

// repositoryAt makes a repository with one commit, runs a script in it, and
// opens one of its folders. Only src is for the nodes below to see.
func repositoryAt(t *testing.T, folder, script string) *Workspace {
	t.Helper()
	need(t, "git")
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", "")
	dir := t.TempDir()
	put(t, dir, "src/a.txt", "one\n", "src/gone.txt", "gone\n", "src/.env", "hidden 1\n", "other/b.txt", "hidden 1\n")
	shell(t, dir, "git init -qb main; git config user.name T; git config user.email t@localhost; git add -A; git commit -qm First\n"+script)
	w, err := Open(filepath.Join(dir, folder), nil, Policy{})
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	return w
}

const changeAll = "echo two >src/a.txt; echo new >'src/n é*.txt'; rm src/gone.txt; echo hidden 2 | tee src/.env >other/b.txt"

func TestGitShowsWhatMayBeRead(t *testing.T) {
	for folder, prefix := range map[string]string{"": "src/", "src": ""} {
		b := box(repositoryAt(t, folder, changeAll), "", "git:read", "fs:read:"+prefix+"**")
		status, diff := use(t, b, "git_status"), use(t, b, "git_diff")
		wantParts(t, "status", status, "On main.\n", "\n M "+prefix+"a.txt\n", "\n D "+prefix+"gone.txt\n", "\n?? "+prefix+"n é*.txt\n", "[left out: ")
		wantParts(t, "diff", diff, "+++ b/"+prefix+"a.txt", "-one\n+two\n", "-gone\n", "[left out: ")
		for _, word := range []string{"hidden", ".env", "other"} {
			if strings.Contains(status+diff, word) {
				t.Errorf("%q shows in %s%s", word, status, diff)
			}
		}
		wantParts(t, "log", use(t, b, "git_log", "path", prefix+"a.txt", "count", "1"), " T: First\n")
		wantParts(t, "two commits", use(t, b, "git_diff", "from", "main", "to", "HEAD"), "Nothing differs")
	}
}

func TestGitRefusals(t *testing.T) {
	w := repositoryAt(t, "", changeAll+"; rm src/a.txt; mkdir src/a.txt; echo hidden >src/a.txt/.env; git add src/a.txt")
	b := box(w, "read_write", "git:read", "git:commit", "fs:read:src/**", "fs:write:src/*.md", "fs:write:other/**")
	for want, calls := range map[string][][]string{
		"denied: ": {
			{"git_diff", "path", "src/.env"}, {"git_diff", "path", "other"}, {"git_diff", "path", "../x"}, {"git_log", "path", "other/b.txt"},
			{"git_commit", "message", "m", "paths", "src/gone.txt"}, {"git_commit", "message", "m", "paths", "other/b.txt"},
			{"git_commit", "message", "m", "paths", "."}, {"git_commit", "message", "m", "paths", ":/"},
		},
		"failed: there is no commit": {{"git_diff", "from", "--output=x"}, {"git_diff", "from", "HEAD:src/.env"}, {"git_diff", "to", "HEAD..HEAD"}},
		"failed: a commit needs":     {{"git_commit", "message", " ", "paths", "src"}},
		"failed: there is nothing":   {{"git_commit", "message", "m", "paths", "src/new.md"}},
	} {
		for _, call := range calls {
			if got := use(t, b, call[0], call[1:]...); !strings.HasPrefix(got, want) {
				t.Errorf("%q: got %q", call, got)
			}
		}
	}
	if got := use(t, b, "git_diff"); strings.Contains(got, "hidden") {
		t.Errorf("a file that became a folder: %s", got)
	}
	wantParts(t, "no permission", use(t, box(w, "", "fs:read"), "git_status"), "denied: ", "no git:read")
	wantParts(t, "read-only", use(t, box(w, "", "git:commit", "fs:read", "fs:write"), "git_commit", "message", "m", "paths", "src"), "denied: ", "read_only")
	wantParts(t, "no repository", use(t, box(scratch(t), "", "git:read"), "git_log"), "failed: ")
}

func TestGitCommitsOnlyWhatIsPermitted(t *testing.T) {
	for folder, prefix := range map[string]string{"": "src/", "src": ""} {
		w := repositoryAt(t, folder, changeAll+"; git add other; git config --remove-section user")
		b := box(w, "read_write", "git:write", "fs:read", "fs:write:"+prefix+"**")
		wantParts(t, "commit", use(t, b, "git_commit", "message", "--amend $(it)", "paths", "."), "Committed ", "[left out: ")
		got := shell(t, w.dir, "cd $(git rev-parse --show-toplevel); git -c core.quotePath=false show --format='%an: %s' --name-status; git status --porcelain")
		if want := "ags-run: --amend $(it)\n\nM\tsrc/a.txt\nD\tsrc/gone.txt\nA\tsrc/n é*.txt\nM  other/b.txt\n M src/.env\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestGitRunsNoProgramOfTheRepository(t *testing.T) {
	w := repositoryAt(t, "", changeAll+`
		printf '#!/bin/sh\necho $0 $* >>"%s/ran"\n' "$PWD" >program; chmod +x program; mkdir -p .git/hooks
		for hook in pre-commit prepare-commit-msg commit-msg post-commit post-index-change reference-transaction; do ln -s ../../program .git/hooks/$hook; done
		for key in core.fsmonitor core.pager core.editor diff.external diff.d.command diff.d.textconv filter.f.clean filter.f.process gpg.program; do git config $key "$PWD/program"; done
		git config commit.gpgSign true; git config log.showSignature true; git config filter.f.required true
		printf '*.txt diff=d\nb.txt filter=f\n' >.gitattributes`)
	must(t, os.Symlink("program", filepath.Join(w.dir, "git")))
	t.Setenv("PATH", w.dir+":.:"+os.Getenv("PATH"))
	b := box(w, "read_write", "git:read", "git:commit", "fs:read", "fs:write")
	wantParts(t, "status", use(t, b, "git_status"), " M other/b.txt")
	wantParts(t, "diff", use(t, b, "git_diff"), "+two", "+hidden 2")
	wantParts(t, "commit", use(t, b, "git_commit", "message", "Second", "paths", "src/a.txt,src/gone.txt"), "Committed ")
	wantParts(t, "filtered", use(t, b, "git_commit", "message", "Third", "paths", "other"), "failed: ", `filter "f"`)
	wantParts(t, "log", use(t, b, "git_log"), "Second", "First")
	if ran, err := os.ReadFile(filepath.Join(w.dir, "ran")); err == nil {
		t.Errorf("git ran %s", ran)
	}
	wantParts(t, "a hook's target", use(t, b, "file_write", "path", "program", "content", "x"), "denied: ", "hooks")
}
