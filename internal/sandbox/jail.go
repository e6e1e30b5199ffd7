//go:build linux && (amd64 || arm64)

package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/agenticgraph/agentic-graph/internal/proc"
)

type jail struct {
	rules    Rules
	landlock bool
	prefix   []string
	broker   *broker
}

// New returns a jail for one command.
func New(mechanism string, rules Rules) (proc.Jail, error) {
	if mechanism == Landlock {
		return &jail{rules: withSharedMemory(rules), landlock: true}, nil
	}
	prefix, err := bubblewrap(rules)
	return &jail{rules: rules, prefix: prefix}, err
}

func (j *jail) Wrap(args []string) []string { return slices.Concat(j.prefix, args) }

// Start restricts one thread, starts the command from it, and throws the thread
// away. The rest of our process stays free, and no helper program is needed.
func (j *jail) Start(cmd *exec.Cmd) error {
	if !j.landlock && len(j.rules.Brokered) == 0 {
		return cmd.Start()
	}
	return onDoomedThread(func() error {
		if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
			return fmt.Errorf("no_new_privs: %w", err)
		}
		if j.landlock {
			if err := restrictThread(j.rules); err != nil {
				return err
			}
		}
		// Landlock knows only the files that were there beside a hidden one at the start.
		reads := j.landlock && slices.ContainsFunc(j.rules.Brokered, func(dir string) bool { return HoldsAny(dir, j.rules.Hidden) })
		listener, err := filterThread(filter(reads, j.landlock && j.rules.Offline))
		if err != nil {
			return err
		}
		if j.broker, err = startBroker(listener, j.rules, j.landlock); err != nil {
			return err
		}
		return cmd.Start()
	})
}

func (j *jail) Close() {
	if j.broker != nil {
		j.broker.close()
	}
}

// onDoomedThread runs f on a thread that is gone by the time it returns. Until
// then, a child of that thread could reach our memory through it.
func onDoomedThread(f func() error) error {
	var thread int
	done := make(chan error)
	go func() {
		runtime.LockOSThread() // Go ends a thread whose goroutine leaves it locked
		if unix.Gettid() == os.Getpid() {
			// But not the main thread. While we hold that, the next try gets another.
			defer runtime.UnlockOSThread()
			done <- onDoomedThread(f)
			return
		}
		thread = unix.Gettid()
		done <- f()
	}()
	err := <-done
	for thread != 0 && unix.Tgkill(os.Getpid(), thread, 0) == nil {
		_ = unix.Nanosleep(&unix.Timespec{Nsec: 50_000}, nil) // time.Sleep never returns on a test's fake clock
	}
	return err
}

// Probe returns why a mechanism does not work here. It runs a command that must
// be able to make one file, and no other.
func Probe(mechanism string) error {
	if err := try(mechanism); err != nil {
		return fmt.Errorf("%s: %w", mechanism, err)
	}
	return nil
}

func try(mechanism string) error {
	made, err := os.MkdirTemp("", "ags")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(made) }()
	dir, err := filepath.EvalSymlinks(made)
	if err != nil {
		return err
	}
	only := []string{dir}
	j, err := New(mechanism, Rules{Visible: only, Brokered: only, Judge: oneFile(filepath.Join(dir, "yes")), Offline: true})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	result, err := proc.Run(ctx, proc.Command{Script: "echo >yes && ! echo 2>&- >no", Dir: dir, Jail: j})
	if err == nil && result.ExitCode != 0 {
		reason, _, _ := strings.Cut(result.Stderr, "\n")
		err = fmt.Errorf("a trial ended with code %d: %s", result.ExitCode, reason)
	}
	return err
}

// oneFile permits one path.
type oneFile string

func (f oneFile) Permits(path string) bool { return path == string(f) }
func (oneFile) LeadsTo(string) bool        { return false }
func (oneFile) Tolerates(string) bool      { return false }
