//go:build !unix

package proc

import (
	"fmt"
	"os"
	"os/exec"
	"time"
)

func shell(script string) (cmd *exec.Cmd, release func(), err error) {
	path, err := exec.LookPath("sh")
	if err != nil {
		return nil, nil, fmt.Errorf("commands need a POSIX shell, such as that of Git for Windows: %w", err)
	}
	return exec.Command(path, "-c", script), func() {}, nil
}

// killGroup reaches only the shell, since there are no process groups here.
func killGroup(leader *os.Process) { _ = leader.Kill() }

func exitCode(state *os.ProcessState) int { return state.ExitCode() }

// drain gives the stream a moment to end. Closing it cancels a pending read.
func (c *capture) drain() {
	select {
	case <-c.done:
	case <-time.After(time.Second):
		_ = c.r.Close()
		<-c.done
	}
}
