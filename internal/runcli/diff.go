package runcli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/cli"
	"github.com/agenticgraph/agentic-graph/internal/diff"
	"github.com/agenticgraph/agentic-graph/internal/report"
)

const exitAsksForMore = 1

type diffCommand struct {
	Old    string `arg:"" help:"The graph as it was. It may be a pipe, as in <(git show main:x.agraph.yaml)."`
	New    string `arg:"" help:"The graph as it is."`
	Format string `default:"text" enum:"text,json" help:"text or json."`
}

func (*diffCommand) Help() string {
	return "Exit status: 0 the new graph asks for no more; 1 it does, or may; 2 bad usage, or a graph that is not valid."
}

func (c *diffCommand) Run() error {
	before, err := planToCompare("old", c.Old)
	if err != nil {
		return err
	}
	after, err := planToCompare("new", c.New)
	if err != nil {
		return err
	}
	changes := diff.Compare(before, after)
	if c.Format == "json" {
		err = cli.WriteJSON(os.Stdout, changes)
	} else {
		err = changes.WriteText(os.Stdout)
	}
	if info, statErr := os.Stat(c.Old); statErr == nil && !info.Mode().IsRegular() && changes.Incomplete() {
		say("note: a pipe has no files beside it; to compare refs, check out the old tree and name the graph there")
	}
	if err == nil && changes.AsksForMore {
		return exitError(exitAsksForMore)
	}
	return err
}

func planToCompare(side, path string) (plan *ags.Plan, err error) {
	doc, err := ags.Load(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no file %s", path)
	}
	if err == nil {
		plan, err = doc.Plan()
	}
	if invalid, ok := errors.AsType[*ags.InvalidError](err); ok {
		report.Findings(os.Stderr, invalid.Source, invalid.Findings)
		err = fmt.Errorf("the %s graph is not valid", side)
	}
	return plan, err
}
