package temporalcli

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"os"
	"sync"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/kit"
	"github.com/agenticgraph/agentic-graph/internal/kitadapter"
	"github.com/agenticgraph/agentic-graph/internal/temporal"
)

type adapterCommand struct{}

// Run answers the conformance kit. The worker is in this process, where the
// case's stand-ins are, and everything between it and the run goes through the server.
func (adapterCommand) Run(ctx context.Context, c *commands) error {
	cluster, err := c.Dial(ctx, workerLog())
	if err != nil {
		return err
	}
	defer cluster.Client.Close()
	s := &stages{ctx: ctx, template: cluster, queue: "ags-kit-" + rand.Text()}
	worker, err := s.startWorker(s.queue)
	if err != nil {
		return err
	}
	defer worker.Stop()
	return kitadapter.Adapter{Name: "agentic-graph on Temporal", Open: s.open}.Serve(ctx, os.Stdin, os.Stdout)
}

type stages struct {
	ctx      context.Context
	template *temporal.Cluster
	queue    string
	// options holds a func() harness.Options for each run in hand.
	options sync.Map
}

func (s *stages) startWorker(queue string) (*temporal.Worker, error) {
	return temporal.StartWorker(s.template.Client, temporal.WorkerOptions{
		TaskQueue: queue, Log: workerLog(),
		Setup: func(a temporal.Assignment) (*harness.Harness, func(), error) {
			options, ok := s.options.Load(a.RunID)
			if !ok {
				return nil, nil, fmt.Errorf("the case of the run %s is over", a.RunID)
			}
			h, err := harness.New(options.(func() harness.Options)())
			return h, func() {}, err
		},
	})
}

// A stageStore ends its stage when it is closed.
type stageStore struct {
	*temporal.Cluster
	end func()
}

func (s stageStore) Close() error {
	s.end()
	return nil
}

func (s *stages) open(request kit.Request, options func() harness.Options) (kitadapter.Stage, error) {
	run := fmt.Sprintf("case-%.8x", sha256.Sum256([]byte(request.State)))
	cluster := s.template.Another()
	cluster.TaskQueue, cluster.State = s.queue, request.State
	// The kit deletes the vault, without which a run that waits would trouble its worker for good.
	end := func() {
		if cluster.Owned(run) {
			_ = cluster.Client.TerminateWorkflow(s.ctx, run, "", "its case is over") // it may never have begun
		}
	}
	if request.Keep || request.Op == "resume" { // another process may take the run up
		cluster.TaskQueue = run
		worker, err := s.startWorker(run)
		if err != nil {
			return kitadapter.Stage{}, err
		}
		end = worker.Stop
	}
	s.options.Store(run, options)
	return kitadapter.Stage{
		Store: stageStore{cluster, func() { end(); s.options.Delete(run) }}, RunID: run,
		Interrupt: func() { _ = cluster.Pause(s.ctx, run, true) }, // the run's own result says how that went
	}, nil
}
