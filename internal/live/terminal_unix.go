//go:build unix

package live

import (
	"os"

	"golang.org/x/sys/unix"
)

func prepare(*os.File) (restore func(), ok bool) { return func() {}, true }

// inForeground is false for a job that a shell has put in the background.
func inForeground(file *os.File) bool {
	front, err := unix.IoctlGetInt(int(file.Fd()), unix.TIOCGPGRP)
	own, _ := unix.Getpgid(0)
	return err != nil || front == own
}
