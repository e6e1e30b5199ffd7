package runcli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/cli"
	"github.com/agenticgraph/agentic-graph/internal/refs"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

type runCommand struct {
	Graph  string   `arg:"" help:"The graph, in YAML or JSON."`
	Param  []string `placeholder:"NAME=VALUE" sep:"none" help:"A param, read by its declared type. May be repeated."`
	Params string   `placeholder:"FILE" help:"Params, as a YAML or JSON object."`
	Level  *int     `placeholder:"N" help:"Refuse a graph that needs a conformance level above N."`
	RunID  string   `placeholder:"ID" help:"The run's id. Default: made from the time."`
	DryRun bool     `help:"Walk the graph with placeholder outputs, calling no model and no command."`
	runFlags
}

func (c *runCommand) Run(ctx context.Context) error {
	doc, plan, err := loadPlan(c.Graph)
	if err != nil {
		return err
	}
	params, err := c.params(plan.Scopes[0].Fragment.Params)
	if err != nil {
		return err
	}
	s, err := c.start(ctx, c.Level, ".")
	if err != nil {
		return err
	}
	if s.script != nil {
		for _, problem := range s.script.Unmatched(plan) {
			say("warning: %s", problem)
		}
	}
	if findings := doc.Validate(); len(findings) > 0 {
		say("note: ags-validate has %s on this graph", text.Count(len(findings), "remark"))
	}
	result, err := s.Run(ctx, doc, harness.RunOptions{
		ID: c.RunID, Params: params, DryRun: c.DryRun,
		Metadata: map[string]string{graphKey: absolute(c.Graph), scriptKey: absolute(c.Script), configKey: absolute(c.Config)},
	})
	if s.lackedCommands && len(plan.Tiers) > 0 && s.noModels != nil {
		defer say("\nThe graph also needs a model. %v", s.noModels)
	}
	return s.conclude(ctx, result, err)
}

func loadPlan(path string) (*ags.Document, *ags.Plan, error) {
	doc, err := ags.Load(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no file %s%s", path, text.Suggest(path, cli.Commands(newParser())))
	}
	if err != nil {
		return nil, nil, err
	}
	plan, err := doc.Plan()
	return doc, plan, err
}

func (c *runCommand) params(declared []ags.Param) (map[string]any, error) {
	params := map[string]any{}
	if c.Params != "" {
		data, err := refs.ReadAny(c.Params)
		if err == nil {
			err = source.Decode(c.Params, data, &params)
		}
		if err != nil {
			return nil, fmt.Errorf("--params: %w", err)
		}
	}
	for _, pair := range c.Param {
		name, typed, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, fmt.Errorf("--param %s: want NAME=VALUE", pair)
		}
		params[name] = typed // the harness reports text that does not fit
		if i := slices.IndexFunc(declared, func(p ags.Param) bool { return p.Name == name }); i >= 0 {
			if v, err := value.FromText(declared[i].Type, typed); err == nil {
				params[name] = v
			}
		}
	}
	return params, nil
}

type resumeCommand struct {
	ID    string `arg:"" name:"run" help:"The run's id."`
	Force bool   `help:"Go on even though the graph has changed."`
	runFlags
}

func (c *resumeCommand) Run(ctx context.Context) error {
	s, stored, err := c.reopen(ctx, c.ID)
	if err != nil {
		return err
	}
	graph, err := currentGraph(stored)
	if err != nil {
		return err
	}
	result, err := s.Resume(ctx, c.ID, harness.ResumeOptions{Graph: graph, Force: c.Force})
	return s.conclude(ctx, result, err)
}

// currentGraph reads a stored run's graph from its file. It gives nil for one
// that is gone, or was a pipe such as /dev/stdin.
func currentGraph(stored *harness.Result) (*ags.Document, error) {
	if info, err := os.Stat(stored.Metadata[graphKey]); err != nil || !info.Mode().IsRegular() {
		return nil, nil
	}
	graph, err := ags.Load(stored.Metadata[graphKey])
	if err != nil {
		complain(err)
		return nil, errors.New("RT053: the graph has changed since the run began, and cannot be read now")
	}
	return graph, nil
}

type cancelCommand struct {
	ID string `arg:"" name:"run" help:"The run's id."`
	runFlags
}

func (c *cancelCommand) Run(ctx context.Context) error {
	s, _, err := c.reopen(ctx, c.ID)
	if err != nil {
		return err
	}
	result, err := s.Cancel(ctx, c.ID)
	if err = s.conclude(ctx, result, err); result != nil && result.Record.Status == "cancelled" {
		return nil // that is what was asked for
	}
	return err
}

type forkCommand struct {
	ID    string   `arg:"" name:"run" help:"The run to fork."`
	From  string   `required:"" placeholder:"NODE-PATH" help:"The node to go on from."`
	Set   []string `placeholder:"PATH.OUTPUT=VALUE" sep:"none" help:"Replace an output of an earlier node. May be repeated."`
	RunID string   `placeholder:"ID" help:"The new run's id."`
	runFlags
}

func (c *forkCommand) Run(ctx context.Context) error {
	options := harness.ForkOptions{ID: c.RunID, From: c.From, Outputs: map[string]map[string]any{}}
	for _, pair := range c.Set {
		target, typed, ok := strings.Cut(pair, "=")
		dot := strings.LastIndexByte(target, '.')
		if !ok || dot < 0 {
			return fmt.Errorf("--set %s: want PATH.OUTPUT=VALUE", pair)
		}
		path, name := target[:dot], target[dot+1:]
		if options.Outputs[path] == nil {
			options.Outputs[path] = map[string]any{}
		}
		options.Outputs[path][name] = typed
	}
	s, _, err := c.reopen(ctx, c.ID)
	if err != nil {
		return err
	}
	result, err := s.Fork(ctx, c.ID, options)
	return s.conclude(ctx, result, err)
}
