// Package kitcli is the command ags-conformance.
package kitcli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/agenticgraph/agentic-graph/conformance"
	"github.com/agenticgraph/agentic-graph/internal/cli"
	"github.com/agenticgraph/agentic-graph/internal/kit"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

const description = `Test an implementation of the Agentic Graph Specification 1.0.

Exit status: 0 every case that rests on the standard passes; 1 one does not; 2 bad usage, or an adapter that does not start.`

var errFailed = errors.New("some cases did not pass")

type commands struct {
	Run     runCommand     `cmd:"" help:"Put the cases to an implementation."`
	List    listCommand    `cmd:"" help:"List the cases."`
	Compare compareCommand `cmd:"" help:"Set saved reports side by side."`
	Export  exportCommand  `cmd:"" help:"Write the cases and the rules as JSON."`
	Check   checkCommand   `cmd:"" help:"Check the cases themselves, and that every rule has one."`
	Adapter adapterCommand `cmd:"" help:"Be this project's adapter, on standard input and output."`
}

type environment struct {
	ctx            context.Context
	stdout, stderr io.Writer
}

// Main runs the command, and returns its exit status.
func Main(args []string) int {
	parser := cli.New("ags-conformance", description, &commands{}, kong.Vars{"timeout": kit.DefaultTimeout.String()})
	if cli.Complete(parser, args, nil) {
		return 0
	}
	e := &environment{context.Background(), os.Stdout, os.Stderr}
	command, err := parser.Parse(args)
	if err != nil {
		e.complain(fmt.Errorf("%w; see --help", err))
		return exitUsage
	}
	if command.Selected().Name == "run" {
		var stop context.CancelFunc
		e.ctx, stop = signal.NotifyContext(e.ctx, os.Interrupt)
		defer stop()
	}
	switch err := command.Run(e); {
	case e.ctx.Err() != nil:
		return exitInterrupted
	case errors.Is(err, errFailed):
		return exitFailed
	case err != nil:
		e.complain(err)
		return exitUsage
	}
	return 0
}

func (e *environment) complain(err error) {
	for line := range strings.SplitSeq(text.Safe(err.Error()), "\n") {
		fmt.Fprintln(e.stderr, "ags-conformance:", line)
	}
}

type folder struct {
	Cases string `placeholder:"DIR" help:"Use the cases in this folder, in place of those built in."`
}

func (f folder) files() fs.FS {
	if f.Cases == "" {
		return conformance.Files()
	}
	return os.DirFS(f.Cases)
}

func (f folder) load() (*kit.Kit, error) {
	load := kit.Load
	if f.Cases == "" {
		load = kit.LoadChecked
	}
	k, problems := load(f.files())
	return k, errors.Join(problems...)
}

// A choice is the flags that pick cases.
type choice struct {
	Names []string `arg:"" optional:"" name:"case" sep:"none" help:"Only the cases that fit these globs, or lie in these folders: run/joins, 'invalid/ag1*'."`
	Level *int     `placeholder:"N" help:"Only the cases up to this level. A run's default is the level that the adapter declares."`
	Skip  []string `placeholder:"GLOB" sep:"none" help:"Leave these cases out."`
	Rule  []string `placeholder:"ID" help:"Only the cases that cite these rules."`
	Code  []string `placeholder:"CODE" help:"Only the cases that expect these codes."`
	Basis *string  `enum:"standard,ruling" placeholder:"standard|ruling" help:"Only the cases that rest on this."`
	folder
}

func (c *choice) pick() (*kit.Kit, []*kit.Case, error) {
	if c.Level != nil && (*c.Level < 0 || *c.Level > kit.HighestLevel) {
		return nil, nil, fmt.Errorf("--level must be from 0 to %d", kit.HighestLevel)
	}
	k, err := c.load()
	if err != nil {
		return nil, nil, err
	}
	filter := kit.Filter{Names: c.Names, Skip: c.Skip, Rules: c.Rule, Codes: c.Code}
	if c.Basis != nil {
		filter.Basis = *c.Basis
	}
	cases, err := k.Select(filter)
	cases = slices.DeleteFunc(cases, func(picked *kit.Case) bool { return c.Level != nil && picked.Level > *c.Level })
	if err == nil && len(cases) == 0 {
		err = errors.New("no case fits all of those filters")
	}
	return k, cases, err
}
