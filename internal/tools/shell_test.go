//go:build unix

package tools

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

// These lines are only checked, never run.
func TestLinesAreHeldToPermissions(t *testing.T) {
	w := scratch(t)
	files := []string{"fs:read:docs/**", "fs:write:docs/**"}
	for _, c := range []struct {
		patterns, allowed, denied []string
	}{{
		[]string{"shell:exec:go test*", "shell:exec:echo *", "shell:exec:git status", "shell:exec:cd *", "shell:exec:./bin/* --dry-run"},
		[]string{
			"go test ./...", "go  'test' -run \"A B\" ./x", "git status", "go test | echo a && git status; echo b &", "./bin/a/b c --dry-run",
			`echo "$(git status)" $HOME ${token} $?`, "echo `git status`", "echo '$(other)' \\; other", "echo a # ; other", "go test \\\n ./...",
			"echo a >docs/o 2>&1", "echo a <docs/a.md >>'docs/o p' 2>/dev/null", "echo a <<'E'\n$(other)\nE", "CI=1 go test",
			"(cd src && go test)", "if git status; then echo a; fi",
		},
		[]string{
			"other", "go vet", "git status -s", "git $X", "git status $X", "./bin/a --dry-run b", "./bin/../other --dry-run", "env go test",
			"go test; other", "go test && other", "go test | other", "go test & other", "go test\nother", "(other)", "{ other; }", "! other",
			"echo $(other)", "echo \"`other`\"", "echo a <<E\n$(other)\nE", "echo ${X:-$(other)}", "CI=$(other) go test", "echo a >$(other)",
			"while other; do echo a; done", "case a in a) other;; esac", "echo() { git status; }", "echo <(other)", "echo 'a",
			"$X test", "./bin/$X --dry-run", "./bin/* --dry-run", "PATH=. go test", "PATH=.; go test", "GOFLAGS=x go test",
			"for PATH in .; do go test; done", "echo ${PATH:=.}", "echo $((PATH=1))", "export PATH=.",
			`echo $'\'' ; other #'`, "echo a # \\\nother", "echo \"$\\\n(other)\"", "echo a\r#; other", "echo `echo \\`other\\``",
			"echo a >x", ">x", "echo a >>docs/code/x", "echo a >docs/../../x", "echo a >&x", "echo a &>x", "echo a <>x", "echo a >|x",
			"echo a <src/main.go", "echo a <docs/id_rsa", "echo a >docs/$X", "echo a >docs/c*/x", "echo a >~/x", "cd src; echo a >docs/o", "{ echo a; } >x",
		},
	}, {
		[]string{"shell:exec"},
		[]string{"other", "$X", "PATH=. other", "for a in b; do c >$a; done", "cd docs && a >b", "a <(b)"},
		[]string{"other >x", "for a in b; do c >.git/x; done"},
	}} {
		b := box(w, "read_write", append(c.patterns, files...)...)
		for _, line := range c.allowed {
			if _, err := prepare(b, "shell_exec", "command", line); err != nil {
				t.Errorf("%q: %v", line, err)
			}
		}
		for _, line := range c.denied {
			var denied *Denied
			if _, err := prepare(b, "shell_exec", "command", line); !errors.As(err, &denied) {
				t.Errorf("%q: got %v", line, err)
			}
		}
	}
}

// The real shell is the judge: a line that passes runs nothing but echo. With
// an empty PATH, any other word in command position is reported as not found.
func TestCheckAgreesWithTheShell(t *testing.T) {
	b := box(scratchUnder(t, Policy{Sandbox: "off"}), "", "shell:exec:echo*")
	b.env = []string{"PATH=" + t.TempDir()}
	pieces := []string{" ", " echo ", " zz ", ";", "\n", "'", `"`, `\`, "`", "$(", ")", "$", "#", "|", "<<E\n", "\nE\n", "{", "}"}
	random, ran := rand.New(rand.NewPCG(1, 2)), 0
	for range 4000 {
		line := "echo "
		for range 2 + random.IntN(8) {
			line += pieces[random.IntN(len(pieces))]
		}
		if _, err := prepare(b, "shell_exec", "command", line); err != nil || !strings.Contains(line, "zz") {
			continue
		}
		ran++
		if got := use(t, b, "shell_exec", "command", line); strings.Contains(got, "zz: not found") || strings.Contains(got, "zz: command not found") {
			t.Errorf("%q passed, and gave %q", line, got)
		}
	}
	if ran < 50 {
		t.Errorf("only %d lines ran", ran)
	}
}

func TestShellResults(t *testing.T) {
	t.Setenv("UNDECLARED", "x")
	b := box(scratch(t), "", "shell:exec:*")
	got := use(t, b, "shell_exec", "command", `cat docs/sub/b.md; echo "$token$UNDECLARED" >&2; exit 3`)
	if want := "exit code 3\nstdout:\nbeta\nstderr:\nt1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	got = use(t, b, "shell_exec", "command", "echo first; yes | head -n 200000; echo last")
	if wantParts(t, "long", got, "first", "\n[cut: ", "last"); len(got) > maxResult {
		t.Errorf("%d bytes", len(got))
	}
	if call, _ := prepare(b, "shell_exec", "command", "true"); !call.Mutating || call.Summary != "shell_exec true" {
		t.Errorf("got %+v", call)
	}
	b.timeout = time.Millisecond
	wantParts(t, "slow", use(t, b, "shell_exec", "command", "sleep 60"), "failed: the command was stopped after 1ms")
}
