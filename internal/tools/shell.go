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

func (b *Box) prepareShell(args arguments) (*Call, error) {
	line := args.text("command")
	if strings.TrimSpace(line) == "" {
		return nil, errors.New("the command is empty")
	}
	if err := b.checkLine(line); err != nil {
		return nil, err
	}
	return &Call{Summary: "shell_exec " + line, Mutating: true, run: func(ctx context.Context) (string, error) {
		// Links can change while a call waits.
		if err := b.checkLine(line); err != nil {
			return "", err
		}
		return b.runLine(ctx, line)
	}}, nil
}

func (b *Box) runLine(ctx context.Context, line string) (string, error) {
	limited, cancel := context.WithTimeout(ctx, b.timeout)
	defer cancel()
	result, err := proc.Run(limited, proc.Command{Script: line, Dir: b.workspace.dir, Env: b.env})
	output := section("stdout", result.Stdout) + section("stderr", result.Stderr)
	if result.Truncated {
		output += "\n[cut: the output went on, and its end was not kept]"
	}
	switch {
	case err == nil:
		return fmt.Sprintf("exit code %d%s", result.ExitCode, output), nil
	case ctx.Err() == nil && limited.Err() != nil:
		return "", fmt.Errorf("the command was stopped after %v%s", b.timeout, output)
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
