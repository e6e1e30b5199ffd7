package temporal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	commonpb "go.temporal.io/api/common/v1"
	enumspb "go.temporal.io/api/enums/v1"
	workflowpb "go.temporal.io/api/workflow/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"

	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// A Cluster is the runs of one namespace, as a store for a harness. It
// implements remote.Cluster, so that such a harness has the workers do its work.
type Cluster struct {
	Client    client.Client
	Namespace string
	// TaskQueue and State, the folder for vaults, serve new runs.
	TaskQueue, State string
	// LostAfter, if set, is how long a workflow that it starts waits for a silent worker.
	LostAfter time.Duration
	// Script, if set, travels with the runs that are started or resumed.
	Script *Script
	// Detach makes Drive return once a run is under way, and Watch makes it give no order.
	Detach, Watch bool

	mostUpdates int      // lowered in tests
	views       sync.Map // of *view, by run
}

// A view is what a client has read of a run.
type view struct {
	mu sync.Mutex
	sight
}

type sight struct {
	page
	vault vault
	facts []journal.Fact
	// closed says that the workflow is, and ended that it closed by itself.
	closed, ended bool
	result        mark
}

// look brings the view of a run up to date.
func (c *Cluster) look(ctx context.Context, run string) (sight, error) {
	if !journal.ValidID(run) {
		return sight{}, journal.ErrNotFound
	}
	stored, _ := c.views.LoadOrStore(run, &view{})
	v := stored.(*view)
	v.mu.Lock()
	defer v.mu.Unlock()
	for {
		now, err := c.readOn(ctx, run, v.sight)
		if err != nil {
			return sight{}, err
		}
		if v.sight = now; !now.More {
			now.facts = slices.Clip(now.facts)
			return now, nil
		}
	}
}

func (c *Cluster) readOn(ctx context.Context, run string, before sight) (now sight, err error) {
	read, err := queryUnless[page](ctx, c.Client, enumspb.QUERY_REJECT_CONDITION_NOT_OPEN, run, journalQuery, len(before.facts))
	if now.closed = errors.Is(err, errClosed); now.closed {
		read, err = c.readClosed(ctx, run, len(before.facts), &now)
	}
	switch {
	case isGone(err):
		return now, journal.ErrNotFound
	case err != nil:
		return now, c.explain(ctx, err)
	case before.vault != "" && before.vault != read.vault: // the id has been used again
		return sight{page: page{More: true}}, nil
	}
	p := packer{vault: read.vault}
	now.page, now.vault = read.value, read.vault
	now.facts = p.appendFacts(p.appendSegments(before.facts, now.Segments), now.Facts)
	return now, p.err
}

// readClosed needs no worker, unless somebody terminated the workflow.
func (c *Cluster) readClosed(ctx context.Context, run string, after int, now *sight) (read sealed[page], err error) {
	err = c.Client.GetWorkflow(ctx, run, "").Get(ctx, &now.result)
	if refusal := refusalIn(err); refusal != nil {
		return read, unborn{refusal}
	} else if err != nil {
		return queryUnless[page](ctx, c.Client, enumspb.QUERY_REJECT_CONDITION_NONE, run, journalQuery, after)
	}
	switch result := now.result; {
	case result.Vault == "" || result.Vault.removed():
		return read, errClosed
	case result.Format > format:
		return read, fmt.Errorf("it has format %d, and this release reads up to %d; upgrade to read it", result.Format, format)
	}
	saved, err := get[state](now.result.Vault, now.result.State)
	now.ended = true
	return seal(now.result.Vault, page{ledger: saved.ledger, Status: now.result.Status}), err
}

// explain says so if a call failed for want of a worker.
func (c *Cluster) explain(ctx context.Context, err error) error {
	if ctx.Err() == nil && isTimeout(err) {
		return fmt.Errorf("no worker answers; is one running? (%w)", err)
	}
	return err
}

// Read implements journal.Store.
func (c *Cluster) Read(run string) ([]journal.Fact, error) {
	// A worker that was lost in the middle of a step holds the run up for that long.
	for deadline := time.Now().Add(DefaultLostAfter); ; time.Sleep(slowestPoll) {
		s, err := c.look(context.Background(), run)
		if !isStarting(err) && !isTimeout(err) || isUnserved(err) || time.Now().After(deadline) {
			return s.facts, err
		}
	}
}

func (c *Cluster) seen(run string) sight {
	stored, ok := c.views.Load(run)
	if !ok {
		return sight{closed: true}
	}
	v := stored.(*view)
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.sight
}

// Owned implements journal.Store, as of the last Read or List. A run that waits
// for a person is live, since it goes on by itself.
func (c *Cluster) Owned(run string) bool {
	s := c.seen(run)
	return s.vault == "" || !s.closed && s.Status != paused
}

// Send implements journal.Store, for answers.
func (c *Cluster) Send(run string, m journal.Message) error {
	return c.tell(context.Background(), run, answerUpdate, sealApart(c.seen(run).vault, m.Answer))
}

// Pause stops a run's work, as an interrupt does, until it is resumed. One that
// never could be is refused or, with orCancel, cancelled.
func (c *Cluster) Pause(ctx context.Context, run string, orCancel bool) error {
	s, err := c.look(ctx, run)
	if err != nil {
		return err
	}
	return c.tell(ctx, run, pauseUpdate, seal(s.vault, orCancel))
}

// tell sends a person's update.
func (c *Cluster) tell(ctx context.Context, run, name string, arg any) error {
	done, err := update[report[bool]](ctx, c.Client, run, name, "", arg)
	for errors.Is(err, errMovedOn) {
		done, err = update[report[bool]](ctx, c.Client, run, name, "", arg)
	}
	switch {
	case isGone(err):
		return errClosed
	case err != nil:
		return c.explain(ctx, err)
	case done.Refusal != nil:
		return done.Refusal
	}
	return nil
}

// List implements journal.Store. The server's list can lag by a moment.
func (c *Cluster) List() ([]journal.Summary, error) {
	ctx, cancel := context.WithTimeout(context.Background(), callTimeout)
	defer cancel()
	request := &workflowservice.ListWorkflowExecutionsRequest{
		Query: fmt.Sprintf("WorkflowType = '%s' AND ExecutionStatus != 'ContinuedAsNew' AND ExecutionStatus != 'Failed'", runWorkflow),
	}
	var executions []*workflowpb.WorkflowExecutionInfo
	for more := true; more; more = len(request.NextPageToken) > 0 {
		response, err := c.Client.ListWorkflow(ctx, request)
		if err != nil {
			return nil, err
		}
		executions, request.NextPageToken = append(executions, response.Executions...), response.NextPageToken
	}
	slices.SortFunc(executions, func(a, b *workflowpb.WorkflowExecutionInfo) int {
		return b.StartTime.AsTime().Compare(a.StartTime.AsTime())
	})
	runs, listed := []journal.Summary{}, map[string]bool{}
	for _, e := range executions {
		if id := e.Execution.WorkflowId; !listed[id] {
			runs, listed[id] = append(runs, summarize(e)), true
		}
	}
	slices.SortFunc(runs, func(a, b journal.Summary) int {
		return cmp.Or(a.StartedAt.Compare(b.StartedAt), strings.Compare(a.ID, b.ID))
	})
	return runs, nil
}

func summarize(e *workflowpb.WorkflowExecutionInfo) journal.Summary {
	s := journal.Summary{ID: e.Execution.WorkflowId, Status: "unreadable", StartedAt: e.StartTime.AsTime(), UpdatedAt: e.StartTime.AsTime()}
	for name, target := range map[string]any{graphMemo: &s.GraphID, statusMemo: &s.Status, startedMemo: &s.StartedAt} {
		if p := e.GetMemo().GetFields()[name]; p != nil {
			_ = dataConverter.FromPayload(p, target) // the default stands
		}
	}
	switch {
	case e.CloseTime != nil && (s.Status == running || s.Status == waiting):
		s.Status = paused
		fallthrough
	case e.CloseTime != nil:
		s.UpdatedAt = e.CloseTime.AsTime()
	case s.Status == running:
		s.UpdatedAt = time.Now().UTC()
	}
	return s
}

// Delete implements journal.Store. Without its vault's key, what the server
// still keeps of a run cannot be read.
func (c *Cluster) Delete(run string) error {
	s, err := c.look(context.Background(), run)
	if err != nil {
		return err
	} else if !s.closed {
		return errors.New("it has not ended; cancel it first")
	}
	return c.erase(run, s.vault)
}

func (c *Cluster) erase(run string, v vault) error {
	ctx, cancel := context.WithTimeout(context.Background(), callTimeout)
	defer cancel()
	c.views.Delete(run)
	if err := v.remove(); err != nil {
		return err
	}
	_, err := c.Client.WorkflowService().DeleteWorkflowExecution(ctx, &workflowservice.DeleteWorkflowExecutionRequest{
		Namespace: c.Namespace, WorkflowExecution: &commonpb.WorkflowExecution{WorkflowId: run},
	})
	return err
}

// Close implements journal.Store. The client stays its owner's.
func (*Cluster) Close() error { return nil }

// Inbox implements journal.Store. A workflow takes each answer as it comes.
func (c *Cluster) Inbox(run string, _ int64) ([]journal.Message, error) {
	if c.seen(run).vault == "" {
		return nil, journal.ErrNotFound
	}
	return nil, nil
}

// Own implements journal.Store. The workflow is the one owner, and the server sees to that.
func (*Cluster) Own(string) (journal.Writer, error) { return onlooker{}, nil }

// Create implements journal.Store.
func (*Cluster) Create(journal.Summary, []journal.Fact) (journal.Writer, error) {
	return nil, errOnlooker
}

var errOnlooker = errors.New("only a run's workflow adds to its journal")

type onlooker struct{}

func (onlooker) Append([]journal.Fact, string) error { return errOnlooker }
func (onlooker) Release() error                      { return nil }
