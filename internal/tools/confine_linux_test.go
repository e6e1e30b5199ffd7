package tools

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/clitest"
	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/sandbox"
)

// eachMechanism runs a test under both, with a way to make scratch workspaces.
func eachMechanism(t *testing.T, test func(t *testing.T, open func(Policy) *Workspace)) {
	for _, name := range []string{sandbox.Bubblewrap, sandbox.Landlock} {
		t.Run(name, func(t *testing.T) {
			clitest.Need(t, sandbox.Probe(name))
			t.Setenv("XDG_CACHE_HOME", t.TempDir())
			test(t, func(policy Policy) *Workspace {
				w := scratchUnder(t, policy)
				w.mechanism = func() string { return name }
				return w
			})
		})
	}
}

func writer(globs ...string) ags.Requirements {
	req := ags.Requirements{Workspace: "read_write"}
	for _, glob := range globs {
		req.Permissions = append(req.Permissions, "fs:write:"+glob)
	}
	return req
}

func run(t *testing.T, w *Workspace, req ags.Requirements, script string) proc.Result {
	t.Helper()
	result, err := w.Run(t.Context(), req, proc.Command{Script: script, Env: proc.Env(nil, nil)})
	must(t, err)
	return result
}

func succeed(t *testing.T, w *Workspace, req ags.Requirements, script string) string {
	t.Helper()
	result := run(t, w, req, "set -e; "+script)
	if result.ExitCode != 0 {
		t.Errorf("%q: %+v", script, result)
	}
	return result.Stdout
}

// state describes everything in and beside a scratch workspace.
func state(t *testing.T, w *Workspace) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, filepath.WalkDir(filepath.Dir(w.dir), func(path string, entry fs.DirEntry, err error) error {
		must(t, err)
		info, err := entry.Info()
		must(t, err)
		if files[path] = info.Mode().String(); info.Mode().IsRegular() {
			content, err := os.ReadFile(path)
			must(t, err)
			files[path] += fmt.Sprint(info.ModTime(), string(content))
		}
		return nil
	}))
	return files
}

func TestPermittedWritesWork(t *testing.T) {
	eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
		for _, c := range []struct{ glob, script, file string }{
			{"report.md", "test ! -e report.md; echo a >report.md; test -w report.md; sed -i s/a/ok/ report.md; grep ok report.md", "report.md"},
			{"out/**", "test ! -e out; mkdir out out/a; cd out/a; echo ok >b; ln b c; ln -s c d; mv ../a ../e; rm b; cat d", "out/e/c"},
			{"a/b/c.txt", "mkdir -p a/b; echo ok >$TMPDIR/c; mv $TMPDIR/c a/b/c.txt", "a/b/c.txt"},
			{"src/**/*.go", "mkdir src/a; echo ok >src/a/x.go; mv src/a src/b; rm src/main.go", "src/b/x.go"},
			{"*.md", "echo no >a.md; echo ok >b.md; mv b.md a.md; touch -d 2001-01-01 a.md; test a.md -ot docs", "a.md"},
			{"{x,y/z}/*.md", "mkdir -p y/z; (echo ok >/dev/stdout) >y/z/a.md", "y/z/a.md"},
			{"docs/**", "echo ok >docs/same.md", "docs/a.md"},
			{"docs/[id].md", "echo ok >'docs/[id].md'", "docs/[id].md"},
			{"**", "cp -a src copy; tar -C copy -cf x.tar .; rm -r copy; tar -xf x.tar; echo ok >>new; cat new main.go", "new"},
			{"**", "umask 077; echo 'echo ok' >src/x; test $(stat -c %a src/x) = 600; chmod +x src/x; src/x >src/y", "src/y"},
		} {
			w := open(Policy{})
			succeed(t, w, writer(c.glob), c.script)
			if got, err := os.ReadFile(filepath.Join(w.dir, c.file)); string(got) != "ok\n" {
				t.Errorf("%q: %s has %q, %v", c.script, c.file, got, err)
			}
		}
	})
}

func TestOtherWritesLeaveNoTrace(t *testing.T) {
	readOnly := writer("**")
	readOnly.Workspace = ""
	eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
		for _, c := range []struct {
			policy  Policy
			req     ags.Requirements
			scripts []string
		}{
			{Policy{}, readOnly, []string{"echo >new", "echo >>src/main.go", "rm src/main.go", "mkdir new", "chmod 777 src/main.go", "touch src/main.go", "truncate -s0 src/main.go"}},
			{Policy{}, writer("docs/**"), []string{
				"echo >docs/../new", "echo >docs/code/main.go", "echo >docs/dangling", "echo >docs/up/new", "ln src/main.go docs/x",
				"mv docs/a.md .", "mv docs/sub src", "mv src docs", "chmod 777 docs/code", "mkdir new", "mktemp -p src",
			}},
			{Policy{}, writer("*.md", "src/**/*.go"), []string{"echo >a.txt", "echo >docs/a.md", "cp /bin/sh src", "mv src/main.go src/main.c", "mkdir docs/new", "chmod 777 .", "mktemp -p src && false"}},
			{Policy{Write: []string{"docs/"}}, writer("**"), []string{"echo >new", "rm -r src"}},
			{Policy{}, writer("**"), []string{
				"echo >../new", "echo >../beside", "chmod 777 ../beside", "mv ../beside .", "echo >state/runs.db", "echo >state/new", "rm -r state", "mv state x",
				"echo >later.yaml", "ln -s docs/a.md later.yaml", "mkdir .git/hooks", "echo >>.git/config", "echo >.git/HEAD", "echo >docs/git/x", "mv .git x",
				"mkdir src/.git", "echo >src/.git", "mv .env x", "ln .env x", "echo >>.env", "rm .env", "mv docs x",
			}},
		} {
			w := open(c.policy)
			before := state(t, w)
			for _, script := range c.scripts {
				if result := run(t, w, c.req, script); result.ExitCode == 0 {
					t.Errorf("%q succeeded", script)
				}
				after := state(t, w)
				if diff := cmp.Diff(before, after); diff != "" {
					t.Errorf("%q changed:\n%s", script, diff)
				}
				before = after
			}
		}
	})
}

func TestTheWayToProtectedFilesStays(t *testing.T) {
	eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
		first := open(Policy{})
		w, err := Open(first.dir, []string{filepath.Join(first.dir, "new/config.yaml"), filepath.Join(first.dir, "docs/store/runs.db")}, Policy{})
		must(t, err)
		defer func() { must(t, w.Close()) }()
		w.mechanism = first.mechanism
		succeed(t, w, writer("**"), "ln -s src new && exit 1; rm docs/store && exit 1; mkdir new a; echo >new/b; echo >a/config.yaml; rm new/b; ! mv -T a new")
	})
}

func TestCredentialsCannotBeRead(t *testing.T) {
	eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
		home := t.TempDir()
		t.Setenv("HOME", home)
		put(t, home, ".ssh/key", "hidden", ".aws/credentials", "hidden", ".netrc", "hidden", "diary/a", "hidden", ".npmrc", "shown", "notes", "shown")
		w := open(Policy{Unreadable: []string{"private", "~/diary/"}, Readable: []string{"src/test.key", "~/.npmrc"}})
		put(t, w.dir, "private/a", "hidden", "src/test.key", "shown", ".env.example", "shown", ".git/config", "extraheader = hidden")
		for i, req := range []ags.Requirements{{}, writer("**")} {
			put(t, w.dir, fmt.Sprint("src/.env.", i), "hidden")
			got := run(t, w, req, `cat .env docs/settings docs/.ENV.local docs/id_rsa src/.env.* state/runs.db docs/store/* private/a .git/config
				cd; cat .ssh/key .aws/* .netrc diary/a; cd - >/dev/null; cat src/test.key .env.example ~/notes ~/.npmrc; cat 0<>.env`)
			if got.Stdout != strings.Repeat("shown", 4) {
				t.Errorf("got %+v", got)
			}
		}
		got := use(t, box(w, "", "shell:exec"), "shell_exec", "command", "cat docs/account.json")
		if wantParts(t, "a key", got, "[a private key is left out]"); strings.Contains(got, "AAAA") {
			t.Errorf("got %q", got)
		}
	})
}

// Folders that have long been still are not listed again, until they change.
func TestCredentialsThatComeLater(t *testing.T) {
	w := scratch(t)
	old := time.Now().Add(-time.Hour)
	for _, dir := range []string{".", "docs", "docs/sub"} {
		must(t, os.Chtimes(filepath.Join(w.dir, dir), old, old))
	}
	want := append(w.find().hidden, filepath.Join(w.dir, "docs/sub/new/a.key"), filepath.Join(w.dir, ".git/config"))
	put(t, w.dir, "docs/sub/new/a.key", "", ".git/config", "url = https://me:word@localhost/a")
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(w.find().hidden))); diff != "" {
		t.Error(diff)
	}
}

func TestOurProcessIsOutOfReach(t *testing.T) {
	eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
		script := fmt.Sprintf("cat /proc/%[1]d/environ /proc/%[1]d/task/*/environ | wc -c; grep CapEff /proc/self/status", os.Getpid())
		if got := run(t, open(Policy{}), writer("**"), script).Stdout; got != "0\nCapEff:\t0000000000000000\n" {
			t.Errorf("got %q", got)
		}
	})
}

func TestTemporaryFolderAndCaches(t *testing.T) {
	eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
		cache := filepath.Join(t.TempDir(), "new")
		w := open(Policy{Caches: []string{cache}})
		temp := succeed(t, w, ags.Requirements{}, "cd $TMPDIR; mkdir a; echo >a/b; mv a/b a/c; mkfifo d; chmod 500 a; echo >"+cache+"/x; printf %s $TMPDIR")
		if _, err := os.Stat(temp); temp == "" || !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%q: %v", temp, err)
		}
		names := succeed(t, w, ags.Requirements{}, "test -f "+cache+"/x; env | cut -d= -f1 | grep -vxE 'PWD|OLDPWD|SHLVL|_' | sort | xargs")
		if names != "HOME LANG PATH TMPDIR\n" {
			t.Errorf("got %q", names)
		}

		// A cache opens neither a workspace nor a protected path that it holds.
		w.policy.Caches = []string{filepath.Dir(w.dir), filepath.Join(w.dir, "src"), filepath.Join(w.dir, "state")}
		succeed(t, w, ags.Requirements{}, "echo >../new; echo >src/new; echo >new && exit 1; echo >state/new && exit 1; ! mv \"$PWD\" ../moved")

		// Nor does a link that a command could have made.
		w.policy.Caches = []string{filepath.Join(w.dir, "docs/up")}
		_, err := w.Run(t.Context(), ags.Requirements{}, proc.Command{Script: "true"})
		wantParts(t, "a link", fmt.Sprint(err), "cannot confine", "docs/up")
	})
}

func TestOperatorAndOutsideAgent(t *testing.T) {
	eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
		home := t.TempDir()
		t.Setenv("HOME", home)
		put(t, home, ".codex/auth.json", "its own\n", ".ssh/key", "hidden")
		w := open(Policy{Write: []string{"docs/**", "src/**"}})
		result, err := w.RunAsOperator(t.Context(), proc.Command{Script: "echo >src/a && ! echo >b && ! cat ~/.codex/auth.json", Env: proc.Env(nil, nil)})
		if err != nil || result.ExitCode != 0 {
			t.Errorf("got %+v, %v", result, err)
		}
		script := "read -r name; echo >docs/$name && echo >~/.codex/$name && ! echo >src/$name && ! cat ~/.ssh/key && cat ~/.codex/auth.json"
		p, err := w.Start(writer("docs/**"), proc.Command{Script: script, Env: proc.Env(nil, nil)}, []string{filepath.Join(home, ".codex")})
		must(t, err)
		_, err = io.WriteString(p.Stdin, "new\n")
		must(t, err)
		if got, _ := bufio.NewReader(p.Stdout).ReadString('\n'); got != "its own\n" {
			t.Errorf("got %q, and %q", got, p.TakeLog())
		}
		p.Kill()
	})
}

func TestNetwork(t *testing.T) {
	need(t, "bash")
	server, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer func() { must(t, server.Close()) }()
	connect := fmt.Sprintf("bash -c 'echo >/dev/tcp/127.0.0.1/%d'", server.Addr().(*net.TCPAddr).Port)
	eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
		w := open(Policy{})
		for network, reaches := range map[string]bool{"": false, "none": false, "restricted": true, "full": true} {
			if got := run(t, w, ags.Requirements{Network: network}, connect); (got.ExitCode == 0) != reaches {
				t.Errorf("network %q: %+v", network, got)
			}
		}
		if w.mechanism() == sandbox.Bubblewrap {
			need(t, "node")
			succeed(t, w, ags.Requirements{}, `node -e 'net.createServer(() => process.exit(0)).listen(0, "127.0.0.1", function () { net.connect(this.address().port, "127.0.0.1") })'`)
		}
	})
}

// Two nodes write side by side, and each keeps to its own folder.
func TestCommandsSideBySide(t *testing.T) {
	eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
		w := open(Policy{})
		var group sync.WaitGroup
		for i := range 8 {
			group.Go(func() {
				script := fmt.Sprintf("mkdir %d; for d in 0 1 2 3 4 5 6 7; do echo %[1]d >>$d/who; done", i)
				if _, err := w.Run(t.Context(), writer(fmt.Sprint(i, "/**")), proc.Command{Script: script}); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		if got := succeed(t, w, ags.Requirements{}, "cat ?/who | xargs"); got != "0 1 2 3 4 5 6 7\n" {
			t.Errorf("got %q", got)
		}
	})
}

// The FIFO ends only when every process that holds it has been killed.
// A sleep that is still loading when its broker dies fails, which is no sign of life.
func TestConfinedProcessesAreKilled(t *testing.T) {
	start := func(ctx context.Context, w *Workspace) {
		_, _ = w.Run(ctx, writer("**"), proc.Command{Script: "exec 4>" + w.policy.Caches[0] + "/fifo; (sleep 20 && echo late >&4) & echo up >&4; wait"})
	}
	if cache := os.Getenv("TOOLS_TEST_CACHE"); cache != "" {
		w := scratchUnder(t, Policy{Caches: []string{cache}})
		w.mechanism = func() string { return os.Getenv("TOOLS_TEST_MECHANISM") }
		start(t.Context(), w)
		return
	}
	eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
		cache := t.TempDir()
		w := open(Policy{Caches: []string{cache}})
		succeed(t, w, ags.Requirements{}, "mkfifo "+cache+"/fifo")
		wantKilled := func(end func()) {
			fifo, err := os.Open(filepath.Join(cache, "fifo"))
			must(t, err)
			defer func() { must(t, fifo.Close()) }()
			_, err = io.ReadFull(fifo, make([]byte, len("up\n")))
			must(t, err)
			end()
			if late, _ := io.ReadAll(fifo); len(late) > 0 {
				t.Errorf("a process lived on, and wrote %q", late)
			}
		}
		ctx, cancel := context.WithCancel(t.Context())
		var group sync.WaitGroup
		group.Go(func() { start(ctx, w) })
		wantKilled(cancel)
		group.Wait()

		harness := exec.Command(os.Args[0], "-test.run=^TestConfinedProcessesAreKilled$")
		harness.Env = append(os.Environ(), "TMPDIR="+t.TempDir(), "TOOLS_TEST_CACHE="+cache, "TOOLS_TEST_MECHANISM="+w.mechanism())
		must(t, harness.Start())
		wantKilled(func() { _, _ = harness.Process.Kill(), harness.Wait() })
	})
}

func TestTestRunnersWork(t *testing.T) {
	for name, c := range map[string]struct {
		files  []string
		script string
	}{
		"pytest": {[]string{"test_a.py", "def test_a(tmp_path):\n    (tmp_path / 'a').write_text('a')\n"}, "pytest -q test_a.py"},
		"npm":    {[]string{"package.json", `{"scripts": {"test": "echo passed"}}`, ".npmrc", "hidden=1"}, "npm test | grep ^passed"},
		// A package that imports nothing needs Go's cache, but no standard library in it.
		"go": {[]string{"go.mod", "module a\n", "a.go", "package a\n"}, `test "$(go build -v . 2>&1)" = a; test -z "$(go build -v . 2>&1)"`},
	} {
		t.Run(name, func(t *testing.T) {
			need(t, name)
			eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
				w := open(Policy{})
				put(t, w.dir, c.files...)
				succeed(t, w, ags.Requirements{}, c.script)
			})
		})
	}
}

func TestGoCacheIsSharedOnlyByEquals(t *testing.T) {
	eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
		home := t.TempDir()
		t.Setenv("HOME", home)
		put(t, home, ".cache/go-build/own", "", ".cache/other", "", "notes", "")
		w := open(Policy{})
		succeed(t, w, ags.Requirements{}, "test -f ~/notes -a -f ~/.cache/other; echo >~/.cache/go-build/a; echo >~/notes && exit 1; ! echo >"+home+"/.cache/go-build/own")
		succeed(t, w, ags.Requirements{}, "test -f ~/.cache/go-build/a")
		tree, err := w.OpenWorktree(open(Policy{}).dir, nil)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = tree.Close() }()
		succeed(t, tree, ags.Requirements{}, "test -f ~/.cache/go-build/a")
		succeed(t, w, writer("**"), "test ! -e ~/.cache/go-build/a")
		succeed(t, open(Policy{}), ags.Requirements{}, "test ! -e ~/.cache/go-build/a")
		succeed(t, open(Policy{Caches: []string{filepath.Join(home, ".cache")}}), ags.Requirements{}, "echo >~/.cache/go-build/own; test ~ = "+home)
	})
}

func TestGitInACommand(t *testing.T) {
	eachMechanism(t, func(t *testing.T, open func(Policy) *Workspace) {
		w := repositoryAt(t, "", "git config core.hooksPath hooks; git config include.path ../more.cfg")
		w.mechanism = open(Policy{}).mechanism
		req := writer("**")
		succeed(t, w, req, "echo b >src/a.txt; git status --short | grep src/a.txt; git add src/a.txt && exit 1; mkdir hooks && exit 1; ! echo >more.cfg")
		req.Permissions = append(req.Permissions, "git:commit")
		succeed(t, w, req, "git checkout -qb next; git add src/a.txt; git commit -qm b; git config a.b c && exit 1; echo >.git/commondir && exit 1; ! echo >.git/hooks/x")
	})
}

func TestSandboxCanBeTurnedOff(t *testing.T) {
	if got := succeed(t, scratchUnder(t, Policy{Sandbox: "off"}), ags.Requirements{}, "echo >../new; cat .env"); got != "hidden" {
		t.Errorf("got %q", got)
	}
}
