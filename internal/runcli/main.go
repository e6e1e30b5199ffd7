// Package runcli is the command line of ags-run, most of which ags-temporal shares.
package runcli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/cli"
	"github.com/agenticgraph/agentic-graph/internal/report"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	exitFailed      = 1
	exitRefused     = 2
	exitInterrupted = 130
)

var exitByStatus = map[string]int{"succeeded": 0, "failed": exitFailed, "partial": 3, "awaiting_human": 4, "cancelled": 5}

// ExitCodes is for a program's description.
const ExitCodes = "Exit status: 0 succeeded; 1 failed; 2 refused before anything ran; 3 partial; 4 waits for a person; 5 cancelled; 130 interrupted."

// RunCommands are those that start runs and act on them, wherever they are kept.
type RunCommands struct {
	Run    runCommand    `cmd:"" default:"withargs" help:"Run a graph."`
	Answer answerCommand `cmd:"" help:"Answer a question that a run waits on."`
	Resume resumeCommand `cmd:"" help:"Go on with a run that waits or was interrupted."`
	Cancel cancelCommand `cmd:"" help:"End a run, and run its compensations."`
	Fork   forkCommand   `cmd:"" help:"Start a new run from an earlier point of a stored one."`
	Show   showCommand   `cmd:"" help:"Show what happened in a run."`
	Serve  serveCommand  `cmd:"" help:"Watch runs and answer them in a browser."`
	Runs   runsCommand   `cmd:"" help:"List the stored runs."`
	Prune  pruneCommand  `cmd:"" help:"Delete old runs."`
}

type commands struct {
	RunCommands
	Plan   planCommand   `cmd:"" help:"Show what a graph would do, without running it."`
	Diff   diffCommand   `cmd:"" help:"Show what changed in meaning between two graphs."`
	Init   initCommand   `cmd:"" help:"Write a starter graph and its script."`
	Models modelsCommand `cmd:"" help:"Show which model serves each tier."`
}

// A Program is a command whose grammar embeds [RunCommands].
type Program struct {
	Name, Description string
	Grammar           any
	// Cluster is nil for one that does the work itself.
	Cluster Cluster
}

// self is the program that this process is.
var self = Program{
	Name: "ags-run", Grammar: &commands{},
	Description: `Run an Agentic Graph (AGS 1.0). "ags-run GRAPH" is short for "ags-run run GRAPH".` + "\n\n" + ExitCodes,
}

// An exitError ends the program with a code, once all has been said.
type exitError int

func (e exitError) Error() string { return fmt.Sprint("exit status ", int(e)) }

func newParser(options ...kong.Option) *kong.Kong {
	return cli.New(self.Name, self.Description, self.Grammar, options...)
}

// interruptible is called only for a command that takes a context, so Ctrl-C
// ends any other at once.
func interruptible() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	return ctx
}

// Main runs one command line of ags-run, and returns its exit code.
func Main(args []string) int { return self.Main(args) }

// Main runs one command line, and returns its exit code.
func (p Program) Main(args []string) int {
	self = p
	parser := newParser(kong.BindSingletonProvider(interruptible))
	if cli.Complete(parser, args, cli.Lists{"RUN": storedRuns}) {
		return 0
	}
	if len(args) == 0 {
		say("Usage: %s GRAPH [flags]; see %[1]s --help for the other commands.", p.Name)
		return exitRefused
	}
	command, err := parser.Parse(args)
	if err != nil {
		err = fmt.Errorf("%w; see --help", err)
	} else {
		err = command.Run()
	}
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[exitError](err); ok {
		return int(code)
	}
	complain(err)
	return exitRefused
}

func complain(err error) {
	if invalid, ok := errors.AsType[*ags.InvalidError](err); ok {
		report.Findings(os.Stderr, invalid.Source, invalid.Findings)
		err = errors.New("the graph is not valid")
	}
	for line := range strings.SplitSeq(text.Safe(err.Error()), "\n") {
		if !strings.HasPrefix(line, " ") {
			line = self.Name + ": " + line
		}
		fmt.Fprintln(os.Stderr, line)
	}
}

// say writes a line for the operator, apart from the program's results.
func say(format string, args ...any) {
	fmt.Fprintln(os.Stderr, text.Safe(fmt.Sprintf(format, args...)))
}
