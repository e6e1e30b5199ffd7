//go:build unix

package proc

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// supervisor runs its arguments beside a watchdog, once we have sent a line on
// descriptor 3. Only we hold the other end, so the watchdog's read returns when
// we die, however we die. The watchdog is reaped here because a container may
// have no init to do it, and no variable is set because it could be one of the
// script's.
//
// The supervisor ends by killing its group, itself included, since we might die
// before we could. So the script's exit code comes to us on descriptor 4.
const supervisor = `(read -r _ <&3) || exit
(trap '' HUP INT TERM; read -r _ <&3; kill -9 0) >/dev/null 2>&1 4>&- &
"$@" 3<&- 4>&-
set -- $?
trap '' PIPE
{ kill -9 $!; wait; echo $1 >&4; } 2>/dev/null
kill -9 0`

// newChild is the one place that decides how a command becomes a process.
func newChild(c Command) (*child, error) {
	args := []string{"/bin/sh", "-c", c.Script, "sh"}
	if len(c.Args) > 0 {
		// exec looks on the child's own PATH, and never takes a built-in.
		args = append([]string{"/bin/sh", "-c", `exec "$@"`, "sh"}, c.Args...)
	}
	watched, lifeline, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	status, reporter, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, watched.Close(), lifeline.Close())
	}
	cmd := exec.Command("/bin/sh", append([]string{"-c", supervisor, "sh"}, c.jail().Wrap(args)...)...)
	cmd.ExtraFiles = []*os.File{watched, reporter}
	// A session of its own is a process group without a terminal.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	start := func() error {
		err := c.jail().Start(cmd)
		if err == nil {
			_, _ = lifeline.WriteString("\n") // we hold both ends, and the pipe is empty
		}
		return err
	}
	return &child{cmd, start, func() (code int) {
		_, _, _ = watched.Close(), lifeline.Close(), reporter.Close()
		defer func() { _ = status.Close() }()
		if _, err := fmt.Fscan(status, &code); err != nil && cmd.ProcessState != nil {
			return exitCode(cmd.ProcessState)
		}
		return code
	}}, nil
}

func killGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // it may be gone already
}

func exitCode(state *os.ProcessState) int {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return 128 + int(status.Signal())
	}
	return state.ExitCode()
}

// drain stops the copying, and takes what still lies in the pipe.
func (c *capture) drain() {
	const largestPipe = 1 << 20
	_ = c.r.SetReadDeadline(time.Now())
	<-c.done
	raw, err := c.r.SyscallConn()
	if err != nil {
		return
	}
	_ = raw.Control(func(fd uintptr) {
		buf := make([]byte, 16<<10)
		for range largestPipe / len(buf) {
			n, _ := syscall.Read(int(fd), buf) // this end never blocks
			if n <= 0 {
				return
			}
			_, _ = c.kept.Write(buf[:n])
		}
	})
}
