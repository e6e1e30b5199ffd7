package temporal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/remote"
)

// WorkerOptions say what a worker takes on, and with what.
type WorkerOptions struct {
	TaskQueue string
	// MaxJobs is the most work that it does at once. Zero means 1,000.
	MaxJobs int
	Log     *slog.Logger
	// Identity names it in histories and messages. It defaults to PID@HOST.
	Identity string
	// Setup returns the harness that does a run's work here, and what closes it.
	Setup func(Assignment) (h *harness.Harness, done func(), err error)
}

// An Assignment is what travels with a run.
type Assignment struct {
	RunID, Workspace string
	Script           *Script
	// Runs is the folder of the run's state, which no node may touch.
	Runs string
}

// A Worker hosts runs' workflows, and does their work.
type Worker struct {
	client   client.Client
	options  WorkerOptions
	temporal []worker.Worker
	identity string
	sites    sites
	failed   chan error
	// working ends when the worker is told to stop. life outlasts it, so that the jobs' last notes get out.
	working, life    context.Context
	stopWorking, end context.CancelFunc
}

// StartWorker starts one on the client of [Connection.Dial].
func StartWorker(c client.Client, options WorkerOptions) (*Worker, error) {
	host, _ := os.Hostname()
	w := &Worker{client: c, options: options, identity: cmp.Or(options.Identity, fmt.Sprint(os.Getpid(), "@", host)), failed: make(chan error, 2)}
	w.sites = sites{worker: w, open: map[post]*site{}}
	w.life, w.end = context.WithCancel(context.Background())
	w.working, w.stopWorking = context.WithCancel(w.life)
	polling := func(queue string, pollers, jobs int, activities map[string]any) worker.Worker {
		started := worker.New(c, queue, worker.Options{
			Identity: w.identity, MaxConcurrentActivityExecutionSize: jobs, DisableWorkflowWorker: queue != options.TaskQueue,
			MaxConcurrentActivityTaskPollers: pollers, MaxConcurrentWorkflowTaskPollers: pollers,
			MaxHeartbeatThrottleInterval: longestSilence, WorkerStopTimeout: longestSilence,
			DeadlockDetectionTimeout: 10 * time.Minute, // folding a long journal is no deadlock
			OnFatalError:             func(err error) { w.failed <- err },
		})
		for name, f := range activities {
			started.RegisterActivityWithOptions(f, activity.RegisterOptions{Name: name})
		}
		w.temporal = append(w.temporal, started)
		return started
	}
	activities := map[string]any{lookActivity: w.look, surveyActivity: w.survey, admitActivity: w.admit, consultActivity: w.consult}
	for _, name := range workActivities {
		activities[name] = w.work
	}
	polling(options.TaskQueue+errandSuffix, 4, 0, map[string]any{deliverActivity: w.runErrand, vacateActivity: w.runErrand})
	registerWorkflows(polling(options.TaskQueue, 8, options.MaxJobs, activities))
	for _, each := range w.temporal {
		if err := each.Start(); err != nil {
			w.Stop()
			return nil, err
		}
	}
	return w, nil
}

func registerWorkflows(r interface {
	RegisterWorkflowWithOptions(any, workflow.RegisterOptions)
}) {
	r.RegisterWorkflowWithOptions(runGraph, workflow.RegisterOptions{Name: runWorkflow})
	r.RegisterWorkflowWithOptions(workShift, workflow.RegisterOptions{Name: shiftWorkflow})
}

// Failed gives the error that has made the worker stop.
func (w *Worker) Failed() <-chan error { return w.failed }

// Stop interrupts the work under way, for other workers to start again.
func (w *Worker) Stop() {
	w.stopWorking()
	for _, each := range slices.Backward(w.temporal) {
		each.Stop()
	}
	w.end()
	w.sites.retireAll()
}

// look says why this worker cannot see a run's vault, or returns "".
func (w *Worker) look(_ context.Context, from mark) (string, error) {
	if _, err := from.Vault.getBytes(from.State); err != nil {
		return w.refusal(err).Error(), nil
	}
	return "", nil
}

func (w *Worker) refusal(why error) *remote.Refusal {
	return refusal(fmt.Sprintf("the worker %s cannot take the run: %v", w.identity, why))
}

// at does something at a run's site. Its error becomes a refusal.
func at[T any](w *Worker, p post, do func(remote.Site) (T, error)) (sealed[report[T]], error) {
	var r report[T]
	s, release, err := w.sites.use(p)
	if err != nil {
		return seal(p.Vault, report[T]{Refusal: w.refusal(err)}), nil
	}
	defer release()
	r.Value, err = do(s)
	if r.Warnings = s.relay.takeWarnings(); err != nil && !errors.As(err, &r.Refusal) {
		r.Refusal = refusal(err.Error())
	}
	return seal(p.Vault, r), nil
}

func (w *Worker) survey(_ context.Context, p post, o remote.Order, facts []journal.Fact) (sealed[report[remote.Survey]], error) {
	surveyed, err := at(w, p, func(s remote.Site) (remote.Survey, error) { return s.Survey(o, facts) })
	return sealApart(p.Vault, surveyed.value), err // it has the variables that the graph declares
}

func (w *Worker) admit(_ context.Context, p post, q engine.Open, a journal.Answer) (sealed[report[journal.Answer]], error) {
	admitted, err := at(w, p, func(s remote.Site) (journal.Answer, error) { return s.Admit(q, a) })
	return sealApart(p.Vault, admitted.value), err
}

func (w *Worker) consult(ctx context.Context, p post, q engine.Open) (sealed[report[*journal.Answer]], error) {
	return at(w, p, func(s remote.Site) (*journal.Answer, error) { return s.Consult(ctx, q), nil })
}

// runErrand leaves the notices that it does not get to soon, as the run cannot continue as new meanwhile.
func (w *Worker) runErrand(ctx context.Context, in sealed[errand]) (sealed[report[int]], error) {
	defer heartbeat(ctx)()
	e, began := in.value, time.Now()
	done, err := at(w, post{activity.GetInfo(ctx).WorkflowExecution.ID, in.vault, e.Place}, func(s remote.Site) (sent int, _ error) {
		for _, v := range e.Vacated {
			s.Vacate(v)
		}
		for ; sent < len(e.Notices) && (sent == 0 || time.Since(began) < longestSilence); sent++ {
			s.Deliver(ctx, e.Notices[sent])
		}
		return sent, nil
	})
	if refusal := done.value.Refusal; refusal != nil {
		done.value.Value, done.value.Warnings = len(e.Notices), append(done.value.Warnings, warning{Message: refusal.Error()})
	}
	return done, errors.Join(err, ctx.Err())
}
