package temporal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	enumspb "go.temporal.io/api/enums/v1"
	"go.temporal.io/api/serviceerror"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"

	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/remote"
)

// DefaultLostAfter is the default of [Cluster.LostAfter].
const DefaultLostAfter = 30 * time.Second

// An unborn run was refused, and so never was.
type unborn struct{ *remote.Refusal }

func (u unborn) Unwrap() error { return journal.ErrNotFound }
func (u unborn) Error() string { return u.Unwrap().Error() }

func refusalIn(err error) (refusal *remote.Refusal) {
	if failure, ok := errors.AsType[*temporal.ApplicationError](err); ok && failure.Type() == refusedError {
		_ = failure.Details(&refusal) // without them, it is some other failure
	}
	return refusal
}

// Drive implements remote.Cluster.
func (c *Cluster) Drive(ctx context.Context, given remote.Order, listener remote.Listener) error {
	run, o := given.Run.ID, &order{Order: given}
	f := follower{Cluster: c, listener: listener, run: run, heard: o.Stored + len(o.Facts), queue: c.TaskQueue}
	if o.Stored == 0 {
		return f.start(ctx, o)
	}
	s := c.seen(run)
	if f.warned = s.Warned; c.Watch {
		return f.follow(ctx)
	}
	if err := c.complete(o, s, s.vault); err != nil {
		return err
	}
	if s.closed && (!s.ended || len(s.facts) == o.Stored) {
		return f.reopen(ctx, o, s)
	}
	if err := c.tell(ctx, run, orderUpdate, sealApart(s.vault, o)); err != nil && !errors.Is(err, errClosed) {
		return err
	}
	return f.follow(ctx)
}

// complete gives an order its place in a vault. It takes what it does not name from a run before.
func (c *Cluster) complete(o *order, before sight, v vault) (err error) {
	var old place
	if before.Place != "" {
		if old, err = get[place](before.vault, before.Place); err != nil {
			return err
		}
	}
	facts := slices.Concat(before.facts[:o.Stored], o.Facts)
	p := place{RunID: o.Run.ID, Workspace: o.Run.Workspace, Script: cmp.Or(c.Script, old.Script), Began: facts[0].At, Ordered: time.Now()}
	if o.Stored > 0 {
		p.Began = old.Began
	}
	var settings journal.Run
	for _, f := range facts {
		if f.Kind == journal.SourcesRead {
			p.Sources = f
		} else if f.Run != nil {
			settings = *f.Run
		}
	}
	o.Changes = len(o.Facts) > 0 || !reflect.DeepEqual(p.Script, old.Script) || !reflect.DeepEqual(o.Run, settings)
	p.noteEntries()
	o.Place, err = v.put(p)
	return err
}

// A follower passes on what a run does after an order.
type follower struct {
	*Cluster
	listener      remote.Listener
	run, queue    string
	heard, warned int
	reached       bool
}

func (f *follower) start(ctx context.Context, o *order) error {
	// The server would let the id of a terminated run be used again.
	described, _ := describe(ctx, f.Client, f.run)
	if described.GetWorkflowExecutionInfo().GetStatus() == enumspb.WORKFLOW_EXECUTION_STATUS_TERMINATED {
		return journal.ErrExists
	}
	v, err := newVault(f.State, f.run)
	if err != nil {
		return fmt.Errorf("the state folder cannot be used: %w", err)
	}
	f.views.Delete(f.run)
	if err = f.complete(o, f.seen(o.Run.ForkedFrom), v); err == nil {
		l := ledger{LostAfter: cmp.Or(f.LostAfter, DefaultLostAfter), MostUpdates: f.mostUpdates}
		err = f.execute(ctx, mark{Vault: v, New: true, Status: running}, state{ledger: l, Order: o}, time.Now())
	}
	if errors.As(err, new(*serviceerror.WorkflowExecutionAlreadyStarted)) {
		return errors.Join(journal.ErrExists, v.remove())
	} else if err != nil {
		return err // the server may have it all the same, so its vault stays
	}
	err = f.follow(ctx)
	if never, ok := errors.AsType[unborn](err); ok {
		return errors.Join(never.Refusal, v.remove())
	} else if ctx.Err() != nil && !f.reached { // it must not start later, unwatched
		return errors.Join(errors.New("it was withdrawn, as no worker had been seen to take it"), f.erase(f.run, v))
	}
	return err
}

// reopen starts a new workflow for a run whose last one has closed.
func (f *follower) reopen(ctx context.Context, o *order, s sight) error {
	p := packer{vault: s.vault}
	s.Segments, s.LostAfter = slices.Clip(s.Segments), cmp.Or(f.LostAfter, s.LostAfter)
	if p.enter(&s.ledger, s.facts); p.err != nil {
		return p.err
	}
	described, err := describe(ctx, f.Client, f.run)
	if err != nil {
		return err
	}
	f.queue = described.ExecutionConfig.TaskQueue.Name
	err = f.execute(ctx, mark{Vault: s.vault, Status: s.Status}, state{ledger: s.ledger, Order: o}, s.facts[0].At)
	if errors.As(err, new(*serviceerror.WorkflowExecutionAlreadyStarted)) {
		return journal.ErrOwned
	} else if err != nil {
		return err
	}
	if err = f.follow(ctx); err == nil && f.seen(f.run).result.Refusal != nil {
		return f.seen(f.run).result.Refusal
	}
	return err
}

func (f *follower) execute(ctx context.Context, from mark, first state, started time.Time) (err error) {
	from.Format, from.Ordered = format, true
	if from.State, err = from.Vault.put(first); err != nil {
		return err
	}
	options := client.StartWorkflowOptions{
		ID: f.run, TaskQueue: f.queue, WorkflowTaskTimeout: min(first.LostAfter, 2*time.Minute), StaticSummary: first.Order.GraphID,
		WorkflowExecutionErrorWhenAlreadyStarted: true,
		Memo:                                     map[string]any{graphMemo: first.Order.GraphID, statusMemo: from.Status, startedMemo: started.UTC()},
	}
	if from.New {
		options.WorkflowIDReusePolicy = enumspb.WORKFLOW_ID_REUSE_POLICY_ALLOW_DUPLICATE_FAILED_ONLY
	}
	_, err = f.Client.ExecuteWorkflow(ctx, options, runWorkflow, from)
	return err
}

// follow outlasts workers and servers that go away for a while.
func (f *follower) follow(ctx context.Context) error {
	const slowest = 250 * time.Millisecond
	unserved := time.AfterFunc(time.Second, func() { f.warnIfUnserved(ctx) })
	defer unserved.Stop()
	for pause, troubled := quickestPoll, false; ; pause = min(pause*3/2, slowest) {
		s, err := f.look(ctx, f.run)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err == nil:
			unserved.Stop()
			troubled = false
			if f.pass(s); s.closed || suspended(s.Status) || f.Detach {
				return nil
			}
		case isStarting(err):
		case !isPassing(err):
			return err
		case !troubled:
			troubled = true
			f.listener.Warn("", "the run is out of reach, and is waited for: "+err.Error())
		}
		sleep(ctx, pause)
	}
}

func (f *follower) pass(s sight) {
	f.listener.Facts(s.facts[min(f.heard, len(s.facts)):])
	f.heard, f.reached = max(f.heard, len(s.facts)), true
	for _, w := range s.Warnings[max(len(s.Warnings)-max(s.Warned-f.warned, 0), 0):] {
		f.listener.Warn(w.Path, w.Message)
	}
	f.warned = s.Warned
}

func (f *follower) warnIfUnserved(ctx context.Context) {
	described, err := f.Client.DescribeTaskQueue(ctx, f.queue, enumspb.TASK_QUEUE_TYPE_WORKFLOW)
	if err == nil && len(described.Pollers) == 0 {
		f.listener.Warn("", fmt.Sprintf("no worker serves the task queue %s; the run waits for one", f.queue))
	}
}
