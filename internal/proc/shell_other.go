//go:build !unix

package proc

import (
	"fmt"
	"os"
	"os/exec"
	"time"
)

func newChild(c Command) (*child, error) {
	args := c.Args
	if len(args) == 0 {
		path, err := exec.LookPath("sh")
		if err != nil {
			return nil, fmt.Errorf("commands need a POSIX shell, such as that of Git for Windows: %w", err)
		}
		args = []string{path, "-c", c.Script}
	}
	cmd := exec.Command(args[0], args[1:]...)
	return &child{cmd, cmd.Start, func() int { return cmd.ProcessState.ExitCode() }}, nil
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
