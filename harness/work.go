package harness

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/connection"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/redact"
	"github.com/agenticgraph/agentic-graph/internal/remote"
	"github.com/agenticgraph/agentic-graph/internal/tools"
)

// A job is one piece of work, wherever its engine is.
type job struct {
	engine.Work
	*site
	link remote.Link
	// workspace and dir are the run's own, or a worktree.
	workspace *tools.Workspace
	dir       string
}

// perform does the work, and reports it with every secret taken out.
func (j *job) perform(ctx context.Context) engine.Done {
	if j.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, j.Timeout)
		defer cancel()
	}
	done, err := j.do(ctx)
	var failure *Failure
	switch {
	case err == nil:
	case errors.Is(err, ErrPaused):
		done.Paused, done.Error = true, "the agent paused without being asked to"
	case ctx.Err() != nil:
		done.Class, done.Error = "timeout", fmt.Sprintf("it did not end within %v", j.Timeout)
	case errors.As(err, &failure) && slices.Contains(engine.Classes, failure.Class):
		done.Class, done.Error = failure.Class, err.Error()
	case j.Kind == engine.AgentWork:
		done.Class, done.Error = "model_error", err.Error()
	default:
		done.Class, done.Error = "tool_error", err.Error()
	}
	if done.Class != "" && done.Error == "" {
		done.Error = done.Class
	}
	hide := func(s string) string { return j.secrets.Text(strings.ToValidUTF8(s, "\uFFFD")) }
	done.Work, done.Outputs = j.ID, j.secrets.Named(done.Outputs)
	done.Error, done.Evidence, done.Transcript = hide(done.Error), hide(done.Evidence), hide(done.Transcript)
	for i, file := range done.Files {
		done.Files[i] = hide(file)
	}
	return done
}

func (j *job) do(ctx context.Context) (done engine.Done, err error) {
	// An agent or a checker is the embedding program's code. Its panic fails
	// one attempt, and not every run in the process.
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	if j.Kind == engine.MergeWork {
		return j.merge()
	}
	leave, err := j.enter()
	if err != nil {
		return done, &Failure{"tool_error", err.Error()}
	}
	defer leave()
	switch j.Kind {
	case engine.HandlerWork:
		return j.runHandler(ctx)
	case engine.CheckWork:
		return j.check(ctx)
	case engine.SaveWork:
		return j.save()
	}
	return j.runAgent(ctx)
}

// wait is [Task.Wait].
func (j *job) wait(ctx context.Context, length time.Duration) error {
	if j.simulated() {
		return j.link.Nap(ctx, length)
	}
	select {
	case <-time.After(length):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (j *job) save() (done engine.Done, err error) {
	for _, save := range j.Saves {
		saved, failed := j.workspace.Save(save.Path, save.Content, save.Replace)
		if failed != nil {
			err = errors.Join(err, fmt.Errorf("an output was not saved to %s: %w", save.Path, failed))
		} else if saved {
			done.Files = append(done.Files, save.Path)
		}
	}
	return done, err
}

// needs is what the work may do. A judge, like any criterion, may read the whole
// workspace, and no more.
func (j *job) needs() ags.Requirements {
	if j.Kind == engine.JudgeWork {
		return ags.Requirements{Permissions: []string{"fs:read"}}
	}
	if j.Node.Requirements == nil {
		return ags.Requirements{}
	}
	return *j.Node.Requirements
}

func (j *job) declared() []string {
	return slices.DeleteFunc(slices.Clone(j.needs().Environment), func(name string) bool { _, ok := j.env(name); return !ok })
}

func (j *job) granted() map[string]string {
	granted := map[string]string{}
	for _, name := range j.needs().Secrets {
		if v, ok := j.secrets.values[name]; ok {
			granted[name] = v
		}
	}
	return granted
}

// childEnv is the whole environment of the node's processes.
func (j *job) childEnv() []string { return proc.Env(j.declared(), j.granted()) }

// runCommand runs a criterion, a handler or an operator's tool, confined.
func (j *job) runCommand(ctx context.Context, c proc.Command) (proc.Result, error) {
	j.sayIfUnconfined()
	if j.NoNode {
		return j.workspace.RunAsOperator(ctx, c)
	}
	result, err := j.workspace.Run(ctx, j.needs(), c)
	if result.ExitCode != 0 && sandboxRefusal.MatchString(result.Stderr) && j.options.Policy.unconfined() == nil {
		result.Stderr = strings.TrimRight(result.Stderr, "\n") + "\n" + sandboxHint
	}
	return result, err
}

var sandboxRefusal = regexp.MustCompile(`(?i)permission denied|read-only file system|operation not permitted|network is unreachable|could not resolve host`)

const sandboxHint = "(It ran in a sandbox. To write, its node needs workspace: read_write and an fs:write permission; to connect, a network other than none.)\n"

func (s *site) sayIfUnconfined() {
	s.warnedUnconfined.Do(func() {
		if err := s.options.Policy.unconfined(); err != nil && s.options.Policy.Sandbox != "off" {
			s.warn("", "commands are not confined here, and can do whatever you can: "+err.Error())
		}
	})
}

// watchFiles returns a function that lists the files changed since this call.
// Only a node that may write is worth two walks of the workspace.
func (j *job) watchFiles() func() []string {
	if j.needs().Workspace != "read_write" {
		return func() []string { return nil }
	}
	before := j.workspace.Snapshot()
	return func() []string { return j.workspace.Changed(before) }
}

// secrets holds a run's secret values, and hides them.
type secrets struct {
	redact.Set
	values map[string]string
}

func (h *Harness) secretsOf(program *engine.Program) *secrets {
	s := &secrets{values: map[string]string{}}
	for _, name := range program.Secrets() {
		if v := h.secret(name); v != "" {
			s.values[name] = v
			s.Add(v)
		}
	}
	for _, c := range h.options.Connections {
		for _, key := range connection.Credentials(c.URL, c.Headers) {
			s.Add(key)
		}
	}
	return s
}
