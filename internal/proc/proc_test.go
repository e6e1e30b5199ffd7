//go:build unix

package proc

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func TestRun(t *testing.T) {
	t.Setenv("OURS", "private")
	big := strings.Repeat("0123456789", 100_000)
	for name, c := range map[string]struct {
		command Command
		want    Result
	}{
		"streams and code": {Command{Script: "echo out; echo err >&2; exit 3"}, Result{Stdout: "out\n", Stderr: "err\n", ExitCode: 3}},
		"no environment":   {Command{Script: `echo "[$OURS]"`}, Result{Stdout: "[]\n"}},
		"its environment":  {Command{Script: `echo "$A"`, Env: []string{"A=é b"}}, Result{Stdout: "é b\n"}},
		"input":            {Command{Script: "cat", Stdin: []byte(big)}, Result{Stdout: big}},
		"unread input":     {Command{Script: "true", Stdin: []byte(big)}, Result{}},
		"no input":         {Command{Script: "cat"}, Result{}},
		"capped":           {Command{Script: "cat", Stdin: []byte(big), MaxOutput: 4}, Result{Stdout: "0123", Truncated: true}},
		"at the cap":       {Command{Script: "printf 0123", MaxOutput: 4}, Result{Stdout: "0123"}},
		"wait":             {Command{Script: "echo a & wait; echo $#"}, Result{Stdout: "a\n0\n"}},
		"signal":           {Command{Script: "kill -TERM 0"}, Result{ExitCode: 143}},
		"arguments":        {Command{Args: []string{"printf", "%s|", "$HOME; a", "*", ""}}, Result{Stdout: "$HOME; a|*||"}},
		"no terminal":      {Command{Script: "(: </dev/tty) 2>/dev/null || echo none"}, Result{Stdout: "none\n"}},
	} {
		t.Run(name, func(t *testing.T) {
			if got, err := Run(t.Context(), c.command); err != nil || got != c.want {
				t.Errorf("got %.200v, %v; want %.200v", got, err, c.want)
			}
		})
	}
}

func TestMissingFolderIsNamed(t *testing.T) {
	_, err := Run(t.Context(), Command{Script: "true", Dir: filepath.Join(t.TempDir(), "gone")})
	if err == nil || !strings.Contains(err.Error(), "gone") {
		t.Errorf("got %v", err)
	}
}

// straggler leaves a process that holds stdout and the FIFO open, and would
// write to the FIFO later. So an empty FIFO that ends proves that it was killed.
const straggler = `exec 4>fifo; (sleep 20; echo late >&4) & `

func fifoDir(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := syscall.Mkfifo(filepath.Join(dir, "fifo"), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

// wantKilled calls end once the straggler runs.
func wantKilled(t *testing.T, dir string, end func()) {
	t.Helper()
	fifo, err := os.Open(filepath.Join(dir, "fifo"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = fifo.Close() }()
	if _, err := io.ReadFull(fifo, make([]byte, len("up\n"))); err != nil {
		t.Fatal(err)
	}
	end()
	if late, _ := io.ReadAll(fifo); len(late) > 0 {
		t.Errorf("a process lived on, and wrote %q", late)
	}
}

func TestNothingOutlivesTheCommand(t *testing.T) {
	for name, c := range map[string]struct {
		tail string
		want error
	}{"shell exits": {"", nil}, "context ends": {"; wait", context.Canceled}} {
		t.Run(name, func(t *testing.T) {
			dir := fifoDir(t)
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			done := make(chan struct{})
			go func() {
				defer close(done)
				got, err := Run(ctx, Command{Script: straggler + "echo so far; echo up >&4" + c.tail, Dir: dir})
				if !errors.Is(err, c.want) || got.Stdout != "so far\n" {
					t.Errorf("got %+v, %v", got, err)
				}
			}()
			wantKilled(t, dir, func() {
				if c.want != nil {
					cancel()
				}
			})
			<-done
		})
	}
}

func TestGroupDiesWithUs(t *testing.T) {
	if dir := os.Getenv("PROC_TEST_DIR"); dir != "" {
		_, _ = Run(t.Context(), Command{Script: straggler + "echo up >&4; wait", Dir: dir})
		return
	}
	dir := fifoDir(t)
	parent := exec.Command(os.Args[0], "-test.run=^TestGroupDiesWithUs$")
	parent.Env = append(os.Environ(), "PROC_TEST_DIR="+dir)
	if err := parent.Start(); err != nil {
		t.Fatal(err)
	}
	wantKilled(t, dir, func() { _, _ = parent.Process.Kill(), parent.Wait() })
}

func TestDaemonDoesNotHoldRunUp(t *testing.T) {
	if _, err := exec.LookPath("setsid"); err != nil {
		t.Skip("setsid is not installed")
	}
	script := `setsid sh -c 'echo $$ >fifo; sleep 20; echo late' & cat fifo`
	got, err := Run(t.Context(), Command{Script: script, Dir: fifoDir(t), Env: Env(nil, nil)})
	pid, parseErr := strconv.Atoi(strings.TrimSpace(got.Stdout))
	if err != nil || parseErr != nil {
		t.Fatalf("got %+v, %v", got, err)
	}
	_ = syscall.Kill(-pid, syscall.SIGKILL)
}

func TestEnv(t *testing.T) {
	for _, name := range []string{"PATH", "HOME", "LANG", "TMPDIR", "DECLARED", "OTHER", "token"} {
		t.Setenv(name, "v")
	}
	got := Env([]string{"DECLARED", "PROC_TEST_UNSET", "PATH", "token"}, map[string]string{"token": "s=1"})
	want := []string{"DECLARED=v", "HOME=v", "LANG=v", "PATH=v", "TMPDIR=v", "token=s=1"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
