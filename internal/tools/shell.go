package tools

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/proc"
)

const commandTimeout = 10 * time.Minute

var errStopped = errors.New("the command was stopped")

func (b *Box) prepareShell(args arguments) (*Call, error) {
	line := args.text("command")
	if strings.TrimSpace(line) == "" {
		return nil, errors.New("the command is empty")
	}
	if err := b.checkLine(line); err != nil {
		return nil, err
	}
	return &Call{Summary: "shell_exec " + line, Mutating: true, run: func(ctx context.Context) (string, error) {
		return b.report(ctx, line)
	}}, nil
}

// RunLine checks a command line and runs it, confined to the node, for at most
// ten minutes. It takes private keys out of the output.
func (b *Box) RunLine(ctx context.Context, line string) (proc.Result, error) {
	if err := b.checkLine(line); err != nil {
		return proc.Result{}, err
	}
	limited, cancel := context.WithTimeout(ctx, b.timeout)
	defer cancel()
	result, err := b.workspace.Run(limited, b.requirements, proc.Command{Script: line, Env: b.env})
	result.Stdout, result.Stderr = withoutKeys(result.Stdout), withoutKeys(result.Stderr)
	if err != nil && ctx.Err() == nil && limited.Err() != nil {
		err = fmt.Errorf("%w after %v", errStopped, b.timeout)
	}
	return result, err
}

// report runs a line, and words its result for a model.
func (b *Box) report(ctx context.Context, line string) (string, error) {
	result, err := b.RunLine(ctx, line)
	output := section("stdout", result.Stdout) + section("stderr", result.Stderr)
	if result.Truncated {
		output += "\n[cut: the output went on, and its end was not kept]"
	}
	switch {
	case err == nil:
		return fmt.Sprintf("exit code %d%s", result.ExitCode, output), nil
	case errors.Is(err, errStopped):
		return "", fmt.Errorf("%w%s", err, output)
	}
	return "", err
}

// section keeps both ends of a long stream, since a verdict tends to come
// last. It cuts between lines where it can, so as not to split a secret and
// hide it from redaction.
func section(name, stream string) string {
	const keep = maxResult / 4
	if stream == "" {
		return ""
	}
	if len(stream) > 2*keep {
		head, tail := stream[:keep], stream[len(stream)-keep:]
		if i := strings.LastIndexByte(head, '\n'); i > 0 {
			head = head[:i]
		}
		if _, rest, _ := strings.Cut(tail, "\n"); rest != "" {
			tail = rest
		}
		stream = fmt.Sprintf("%s\n[cut: %d bytes left out]\n%s", head, len(stream)-len(head)-len(tail), tail)
	}
	return "\n" + name + ":\n" + strings.ToValidUTF8(strings.TrimSuffix(stream, "\n"), "\uFFFD")
}
