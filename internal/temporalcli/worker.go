package temporalcli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/runcli"
	"github.com/agenticgraph/agentic-graph/internal/temporal"
)

type workerCommand struct {
	runcli.WorkerFlags
	MaxJobs int `default:"1000" placeholder:"N" help:"The most attempts and criteria that it works on at once. Default: 1000."`
}

func workerLog() *slog.Logger {
	return slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
}

func (w *workerCommand) Run(ctx context.Context, c *commands) error {
	if w.MaxJobs < 1 {
		return errors.New("--max-jobs must be 1 or more")
	}
	if err := w.Check(); err != nil {
		return err
	}
	cluster, err := c.Dial(ctx, workerLog())
	if err != nil {
		return err
	}
	defer cluster.Client.Close()
	worker, err := temporal.StartWorker(cluster.Client, temporal.WorkerOptions{
		TaskQueue: c.TaskQueue, MaxJobs: w.MaxJobs, Identity: c.Identity, Log: workerLog(),
		Setup: func(a temporal.Assignment) (*harness.Harness, func(), error) {
			return w.Harness(a.Workspace, (*runcli.ScriptFile)(a.Script), a.Runs, temporal.KeyVariables())
		},
	})
	if err != nil {
		return err
	}
	defer worker.Stop()
	fmt.Fprintf(os.Stderr, "Working on the task queue %s of the namespace %s. Ctrl-C hands the work under way to other workers.\n", c.TaskQueue, cluster.Namespace)
	select {
	case <-ctx.Done():
		return nil
	case err := <-worker.Failed():
		return err
	}
}
