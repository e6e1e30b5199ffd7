//go:build !unix

package proc

import (
	"fmt"
	"os"
	"os/exec"
	"time"
)

func shell(script string) (cmd *exec.Cmd, finish func() int, err error) {
	path, err := exec.LookPath("sh")
	if err != nil {
		return nil, nil, fmt.Errorf("commands need a POSIX shell, such as that of Git for Windows: %w", err)
	}
	cmd = exec.Command(path, "-c", script)
	return cmd, func() int { return cmd.ProcessState.ExitCode() }, nil
}

// killGroup reaches only the shell, since there are no process groups here.
func killGroup(leader *os.Process) { _ = leader.Kill() }

// drain gives the stream a moment to end. Closing it cancels a pending read.
func (c *capture) drain() {
	select {
	case <-c.done:
	case <-time.After(time.Second):
		_ = c.r.Close()
		<-c.done
	}
}
