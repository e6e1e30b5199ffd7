// Package clitest holds what the tests that start programs share.
package clitest

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// Exits returns the script command "exits STATUS ARGS...", which runs program
// and checks its exit status.
func Exits(program string) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, _ bool, args []string) {
		status, err := 0, ts.Exec(program, args[1:]...)
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			status = exit.ExitCode()
		} else {
			ts.Check(err)
		}
		if strconv.Itoa(status) != args[0] {
			ts.Fatalf("exit status %d, want %s", status, args[0])
		}
	}
}

// Await is the script command "await FILE TEXT", which waits until a file holds some text.
func Await(ts *testscript.TestScript, _ bool, args []string) {
	if !Eventually(func() bool {
		data, _ := os.ReadFile(ts.MkAbs(args[0]))
		return strings.Contains(string(data), args[1])
	}) {
		ts.Fatalf("%s never held %q", args[0], args[1])
	}
}

// Eventually waits for a condition, for longer than a loaded machine needs.
func Eventually(holds func() bool) bool {
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}
