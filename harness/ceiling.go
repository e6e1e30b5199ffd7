package harness

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/ceiling"
	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/tools"
)

// A nodeCeiling holds an agent that acts by itself to the node's permissions. A
// person has approved before it started, if one had to, so no call pauses.
type nodeCeiling struct {
	*toolset
	// within ties a context of the agent's own to the attempt.
	within func(context.Context) (context.Context, func())
}

func (c nodeCeiling) Dir() string { return c.dir }

func (c nodeCeiling) check(a ceiling.Action) (err error) {
	switch a.Kind {
	case ceiling.Read:
		return c.box.CheckRead(a.Target)
	case ceiling.Write:
		return c.box.CheckWrite(a.Target)
	case ceiling.Fetch:
		_, err = c.fetcher().Check(a.Target)
		return err
	case ceiling.Run:
		// The operator's leave was asked only for nodes that list the tool.
		if slices.Contains(c.Tools, "shell_exec") {
			return c.box.CheckLine(a.Target)
		}
		return &tools.Denied{Reason: "this node has no tool shell_exec, and may run nothing"}
	}
	return &tools.Denied{Reason: "no permission of this node covers " + a.Target}
}

// do records some actions as one tool call and, if all are permitted, runs it.
func (c nodeCeiling) do(ctx context.Context, run func(context.Context) (string, error), actions ...ceiling.Action) (string, error) {
	ctx, release := c.within(ctx)
	defer release()
	call, summaries, refusal := action{run: run}, []string{}, error(nil)
	for _, a := range actions {
		summaries = append(summaries, a.Kind+" "+strings.TrimPrefix(a.Target, c.dir+string(os.PathSeparator)))
		call.mutating = call.mutating || a.Kind == ceiling.Write || a.Kind == ceiling.Run
		if refusal == nil {
			refusal = c.check(a)
		}
	}
	if call.summary = strings.Join(summaries, ", "); len(actions) == 0 {
		refusal = errors.New("the call does not say what it does")
	}
	return c.carryOutCall(ctx, call.summary, "", call, refusal)
}

func (c nodeCeiling) Permit(ctx context.Context, actions ...ceiling.Action) error {
	_, err := c.do(ctx, func(context.Context) (string, error) { return "", nil }, actions...)
	return err
}

func (c nodeCeiling) ReadFile(ctx context.Context, path string) (string, error) {
	// Agents read a file before they create it, which the right to write must allow.
	if _, err := os.Lstat(path); errors.Is(err, os.ErrNotExist) && c.box.CheckWrite(path) == nil {
		return "", &Failure{"tool_error", path + " does not exist"}
	}
	return c.do(ctx, func(context.Context) (string, error) { return c.box.ReadFile(path) }, ceiling.Action{Kind: ceiling.Read, Target: path})
}

func (c nodeCeiling) WriteFile(ctx context.Context, path, content string) error {
	_, err := c.do(ctx, func(context.Context) (string, error) { return "", c.box.WriteFile(path, content) }, ceiling.Action{Kind: ceiling.Write, Target: path})
	return err
}

func (c nodeCeiling) Run(ctx context.Context, line string) (result proc.Result, err error) {
	_, err = c.do(ctx, func(ctx context.Context) (_ string, err error) {
		result, err = c.box.RunLine(ctx, line)
		return "", err
	}, ceiling.Action{Kind: ceiling.Run, Target: line})
	result.Stdout, result.Stderr = c.secrets.Text(result.Stdout), c.secrets.Text(result.Stderr)
	return result, err
}

// Start gives the agent no secret, since it could show one to its model.
func (c nodeCeiling) Start(script string, env, writable []string) (*proc.Process, error) {
	c.sayIfUnconfined()
	for _, dir := range writable {
		if _, err := os.Stat(dir); errors.Is(err, os.ErrNotExist) {
			if err := os.MkdirAll(dir, 0o700); err != nil {
				return nil, fmt.Errorf("writable: %w", err)
			}
		}
	}
	return c.workspace.Start(c.needs(), proc.Command{Script: script, Env: append(proc.Env(c.declared(), nil), env...)}, writable)
}
