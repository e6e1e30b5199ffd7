// Package proc starts every child process: tools, criteria and handlers. A
// child gets a chosen environment and no terminal, and nothing that it starts
// in its process group outlives it, or us.
package proc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
)

const defaultMaxOutput = 16 << 20

// A Command is a script and all that it is given.
type Command struct {
	Script string // run by sh -c
	Dir    string
	Env    []string // the whole environment
	Stdin  []byte
	// MaxOutput is how many bytes of each stream are kept. Zero means 16 MiB.
	MaxOutput int
}

// A Result is what a command left behind.
type Result struct {
	Stdout, Stderr string
	// ExitCode is 128+n for a command that signal n ended.
	ExitCode int
	// Truncated reports that a stream went on past MaxOutput.
	Truncated bool
}

// Run runs a command until its shell exits, and then kills what is left of its
// process group. A non-zero exit is no error. When ctx ends first, the group
// is killed, and Run returns the output so far with the error of ctx.
func Run(ctx context.Context, c Command) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	limit := cmp.Or(c.MaxOutput, defaultMaxOutput)
	stdout, err := newCapture(limit)
	if err != nil {
		return Result{}, err
	}
	stderr, err := newCapture(limit)
	if err != nil {
		stdout.finish()
		return Result{}, err
	}
	code, err := execute(ctx, c, stdout.w, stderr.w)
	result := Result{Stdout: stdout.finish(), Stderr: stderr.finish(), ExitCode: code}
	result.Truncated = stdout.kept.cut || stderr.kept.cut
	return result, err
}

func execute(ctx context.Context, c Command, stdout, stderr *os.File) (int, error) {
	// The system would blame the shell for a folder that is missing.
	if _, err := os.Stat(cmp.Or(c.Dir, ".")); err != nil {
		return 0, fmt.Errorf("cannot start the command: %w", err)
	}
	cmd, finish, err := shell(c.Script)
	if err != nil {
		return 0, err
	}
	cmd.Dir, cmd.Stdout, cmd.Stderr = c.Dir, stdout, stderr
	cmd.Env = append([]string{}, c.Env...) // nil would pass on our own
	err = runToEnd(ctx, cmd, c.Stdin)
	return finish(), err
}

func runToEnd(ctx context.Context, cmd *exec.Cmd, input []byte) error {
	if len(input) > 0 {
		stdin, err := cmd.StdinPipe()
		if err != nil {
			return err
		}
		go func() {
			// A command need not read its input.
			_, _ = stdin.Write(input)
			_ = stdin.Close()
		}()
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("cannot start the command: %w", err)
	}

	stop := context.AfterFunc(ctx, func() { killGroup(cmd.Process) })
	err := cmd.Wait()
	interrupted := !stop()
	killGroup(cmd.Process)
	var exit *exec.ExitError
	switch {
	case err != nil && !errors.As(err, &exit):
		return err
	case interrupted:
		return ctx.Err()
	}
	return nil
}

// Env is the environment of a child: LANG and TMPDIR always; PATH, HOME and the
// declared variables where they are set; and the secrets by their own names.
func Env(declared []string, secrets map[string]string) []string {
	values := map[string]string{"LANG": "C.UTF-8", "TMPDIR": os.TempDir()}
	for _, name := range slices.Concat([]string{"PATH", "HOME", "LANG", "TMPDIR"}, declared) {
		if value, ok := os.LookupEnv(name); ok {
			values[name] = value
		}
	}
	maps.Copy(values, secrets)
	env := make([]string, 0, len(values))
	for _, name := range slices.Sorted(maps.Keys(values)) {
		env = append(env, name+"="+values[name])
	}
	return env
}
