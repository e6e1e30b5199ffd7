// Package temporalcli is the command line of ags-temporal.
package temporalcli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"time"

	"github.com/alecthomas/kong"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/runcli"
	"github.com/agenticgraph/agentic-graph/internal/temporal"
)

const description = `Run an Agentic Graph (AGS 1.0) on the workers of a Temporal cluster. Workers and clients need the workspace and the --state folder on a common file system.

` + runcli.ExitCodes

type commands struct {
	temporal.Connection `group:"Temporal"`
	Detach              bool           `group:"Temporal" help:"Exit with 0 as soon as a worker has taken the run."`
	LostAfter           *time.Duration `group:"Temporal" placeholder:"TIME" help:"How long a new run lets a worker be silent before its work goes to another. Default: 30s."`

	Worker workerCommand `cmd:"" help:"Do the work of runs."`
	runcli.RunCommands
	Watch   watchCommand   `cmd:"" help:"Follow a run until it ends or waits."`
	Pause   pauseCommand   `cmd:"" help:"Stop a run's work until it is resumed."`
	Adapter adapterCommand `cmd:"" help:"Answer the conformance kit, on standard input."`

	watching bool
	dial     func() (*temporal.Cluster, error)
}

// Main runs one command line, and returns its exit code.
func Main(args []string) int {
	c := &commands{}
	c.dial = sync.OnceValues(func() (*temporal.Cluster, error) { return c.Dial(context.Background(), slog.New(slog.DiscardHandler)) })
	return runcli.Program{Name: "ags-temporal", Description: description, Grammar: c, Cluster: c}.Main(args)
}

// AfterApply lets the commands ask for the flags that they share.
func (c *commands) AfterApply(ctx *kong.Context) error {
	if c.LostAfter != nil && *c.LostAfter < time.Second {
		return errors.New("--lost-after must be a second or more")
	}
	ctx.Bind(c)
	return nil
}

// Store implements runcli.Cluster.
func (c *commands) Store(state string, script *runcli.ScriptFile) (harness.Store, error) {
	connected, err := c.dial()
	if err != nil {
		return nil, err
	}
	cluster := connected.Another()
	cluster.State, cluster.Script = state, (*temporal.Script)(script)
	if cluster.Detach, cluster.Watch = c.Detach, c.watching; c.LostAfter != nil {
		cluster.LostAfter = *c.LostAfter
	}
	return cluster, nil
}

// Detached implements runcli.Cluster.
func (c *commands) Detached() bool { return c.Detach }

type watchCommand struct{ runcli.WatchFlags }

func (w *watchCommand) Run(ctx context.Context, c *commands) error {
	c.watching = true
	return w.Watch(ctx)
}

type pauseCommand struct {
	ID string `arg:"" name:"run" help:"The run's id."`
}

func (p *pauseCommand) Run(ctx context.Context, c *commands) error {
	cluster, err := c.dial()
	if err != nil {
		return err
	}
	if err := cluster.Pause(ctx, p.ID, false); err != nil {
		return fmt.Errorf("run %s: %w", p.ID, err)
	}
	fmt.Fprintf(os.Stderr, "Run %s has stopped its work, which starts again when you resume it.\n", p.ID)
	return nil
}
