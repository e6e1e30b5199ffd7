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

// ErrTooMuchOutput is the error of a command that StopAtMax has ended.
var ErrTooMuchOutput = errors.New("the command printed too much")

// A Command is a script or a program, and all that it is given.
type Command struct {
	Script string // run by sh -c
	// Args is a program and its arguments, in place of Script. No shell reads them.
	Args  []string
	Dir   string
	Env   []string // the whole environment
	Stdin []byte
	// MaxOutput is how many bytes of each stream are kept. Zero means 16 MiB.
	MaxOutput int
	// StopAtMax makes [Run] end a command that prints more, with [ErrTooMuchOutput].
	StopAtMax bool
	// Jail confines the command, unless it is nil. [Run] and [Start] close it.
	Jail Jail
}

// A Jail confines one command.
type Jail interface {
	// Wrap returns the argument list that runs args inside.
	Wrap(args []string) []string
	// Start starts cmd, which runs nothing untrusted until Start has returned.
	Start(cmd *exec.Cmd) error
	// Close clears up, once the command has ended or failed to start.
	Close()
}

// noJail confines nothing.
type noJail struct{}

func (noJail) Wrap(args []string) []string { return args }
func (noJail) Start(cmd *exec.Cmd) error   { return cmd.Start() }
func (noJail) Close()                      {}

func (c Command) jail() Jail {
	if c.Jail == nil {
		return noJail{}
	}
	return c.Jail
}

// A child is a command that is ready to start.
type child struct {
	*exec.Cmd
	start func() error
	// finish is called once, when the process has ended or failed to start. It
	// returns the command's exit code.
	finish func() int
}

func prepare(c Command) (*child, error) {
	// The system would blame the shell for a folder that is missing.
	if _, err := os.Stat(cmp.Or(c.Dir, ".")); err != nil {
		return nil, fmt.Errorf("cannot start the command: %w", err)
	}
	cmd, err := newChild(c)
	if err != nil {
		return nil, err
	}
	cmd.Dir, cmd.Env = c.Dir, append([]string{}, c.Env...) // nil would pass on our own
	return cmd, nil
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
	defer c.jail().Close()
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	limit := cmp.Or(c.MaxOutput, defaultMaxOutput)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if !c.StopAtMax {
		stop = func() {}
	}
	stdout, err := newCapture(limit, stop)
	if err != nil {
		return Result{}, err
	}
	stderr, err := newCapture(limit, stop)
	if err != nil {
		stdout.finish()
		return Result{}, err
	}
	code, err := execute(ctx, c, stdout.w, stderr.w)
	result := Result{Stdout: stdout.finish(), Stderr: stderr.finish(), ExitCode: code}
	result.Truncated = stdout.kept.cut || stderr.kept.cut
	if result.Truncated && c.StopAtMax {
		err = ErrTooMuchOutput
	}
	return result, err
}

func execute(ctx context.Context, c Command, stdout, stderr *os.File) (int, error) {
	cmd, err := prepare(c)
	if err != nil {
		return 0, err
	}
	cmd.Stdout, cmd.Stderr = stdout, stderr
	err = runToEnd(ctx, cmd, c.Stdin)
	return cmd.finish(), err
}

func runToEnd(ctx context.Context, cmd *child, input []byte) error {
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
	if err := cmd.start(); err != nil {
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
