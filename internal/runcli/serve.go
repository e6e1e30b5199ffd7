package runcli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/config"
	"github.com/agenticgraph/agentic-graph/internal/web"
)

type serveCommand struct {
	Port          uint16   `placeholder:"N" help:"The port to listen on, at 127.0.0.1. Default: a free one."`
	AllowCommands bool     `help:"Let the runs that are resumed or cancelled from the page start shell commands."`
	MaxCost       *float64 `placeholder:"USD" help:"The most that each of those runs may spend on models. Default: the limit that it had."`
	stateFlag
	configFlag
}

func (c *serveCommand) Run(ctx context.Context) error {
	if err := checkMaxCost(c.MaxCost); err != nil {
		return err
	}
	if _, err := config.Load(c.Config); err != nil {
		return err
	}
	h, err := c.open(harness.Options{})
	if err != nil {
		return err
	}
	server, err := web.Listen(int(c.Port), web.Options{Harness: h, Actor: actor(), Resume: c.resume, Cancel: c.cancel, Answerer: c.answerer})
	if err != nil {
		return fmt.Errorf("%w; choose another --port, or leave it out", err)
	}
	say("Open this address. Whoever has it can read and answer your runs. Ctrl-C stops the server.")
	fmt.Println(server.URL())
	return server.Serve(ctx)
}

func (c *serveCommand) answerer(run string) (*harness.Harness, error) {
	_, stored, err := c.inspect(run)
	if err != nil {
		return nil, err
	}
	return c.openToAnswer(cmp.Or(c.Config, stored.Metadata[configKey]))
}

func (c *serveCommand) resume(ctx context.Context, run string) error {
	return c.work(ctx, "resume", run, func(s *session, stored *harness.Result) (*harness.Result, error) {
		graph, err := currentGraph(stored)
		if err != nil {
			return nil, err
		}
		return s.Resume(ctx, run, harness.ResumeOptions{Graph: graph})
	})
}

func (c *serveCommand) cancel(ctx context.Context, run string) error {
	return c.work(ctx, "cancel", run, func(s *session, _ *harness.Result) (*harness.Result, error) { return s.Cancel(ctx, run) })
}

// work acts on a run as the command of that name does, but asks nothing on the
// terminal, and returns for the page what the command would have printed.
func (c *serveCommand) work(ctx context.Context, name, run string, act func(*session, *harness.Result) (*harness.Result, error)) error {
	flags := runFlags{stateFlag: c.stateFlag, configFlag: c.configFlag, AllowCommands: c.AllowCommands, MaxCost: c.MaxCost}
	flags.Plain = true
	s, stored, err := flags.reopen(ctx, run)
	if err != nil {
		return err
	}
	defer s.closeServers()
	s.terminal.interactive = false
	result, err := act(s, stored)
	s.watchers.close()
	switch {
	case result != nil && errors.Is(err, context.Canceled):
		say("Run %s was interrupted. To go on:\n  %s", run, s.resumeCommand(run))
		return nil
	case err == nil:
		say("%s", summary(result.Record, result.Record.Status))
		return nil
	case s.lackedCommands:
		return fmt.Errorf("if you trust its commands, start ags-run serve with --allow-commands, or run:\n  %s\nThey would run %s. As it is, %w",
			command(c.stateFlag, append([]string{name, run}, s.repeat...)...), confinement(s.policy), err)
	case strings.HasPrefix(err.Error(), "RT053"):
		return fmt.Errorf("%w\nPut it back as it was, or go on with it as it is now:\n  %s", err, command(c.stateFlag, append(resumeWords(stored), "--force")...))
	case strings.Contains(err.Error(), "RT011"):
		return errors.Join(err, s.noModels)
	}
	return errors.Join(err, errors.Join(s.leftOut...))
}
