package temporal

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/remote"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// An execution continues as new well short of Temporal's limits: 51,200 events,
// 50 MB, and 2,000 each of updates and pending children. Histories replay by these figures.
const (
	mostEvents  = 10_000
	mostBytes   = 16 << 20
	mostUpdates = 1000
	mostShifts  = 1000
)

// A run is one execution of a run's workflow. Only the coroutine in drive
// changes the engine; updates reach it through the mail.
type run struct {
	state
	ctx workflow.Context
	// cancellable is the context that Temporal's own cancel ends, until that has been acted on.
	cancellable workflow.Context
	vault       vault
	program     *engine.Program
	engine      *engine.Engine
	facts       []journal.Fact
	written     map[string]bool
	// packed knows the large values that are in the vault.
	packed value.Memo[ref]

	mail []func()
	// detained says that drive waits for something other than mail.
	detained bool
	// stirred makes drive look again.
	stirred bool
	alarmAt time.Time
	// unsent lists the jobs that no shift has, and errands counts what a new execution would cut off.
	unsent     []int
	errands    int
	delivering bool

	updates, shifts int
	// full says that the execution takes on nothing more.
	full bool
	// shownStatus is the one in the memo.
	shownStatus string
}

// runGraph is the workflow of a run.
func runGraph(ctx workflow.Context, from mark) (mark, error) {
	if from.Format > format {
		panic(fmt.Sprintf("the run has format %d, and this worker reads up to %d; upgrade it", from.Format, format))
	}
	r := &run{vault: from.Vault, written: map[string]bool{}, packed: value.Memo[ref]{}, cancellable: ctx}
	r.ctx, _ = workflow.NewDisconnectedContext(ctx) // a cancelled run still compensates
	if from.Ordered {
		var unseen string
		if r.locally(lookActivity, &unseen, from); unseen != "" {
			return refused(from, &remote.Refusal{Reasons: []string{unseen}})
		}
	}
	r.load(from.State)
	if r.Order != nil {
		if refusal := r.take(r.Order); refusal != nil {
			return refused(from, refusal)
		}
	} else {
		r.goOn()
	}
	r.listen()
	r.drive()

	next := mark{Format: format, Vault: r.vault, State: r.save(), Status: r.engine.Status()}
	if r.engine.Finished() && len(r.Notices) == 0 {
		return next, nil
	}
	return mark{}, workflow.NewContinueAsNewError(r.ctx, runWorkflow, next)
}

// refused leaves a stored run as it was. A new one fails, which frees its id.
func refused(from mark, refusal *remote.Refusal) (mark, error) {
	if from.New {
		return mark{}, temporal.NewNonRetryableApplicationError(refusal.Error(), refusedError, nil, refusal)
	}
	from.Refusal = refusal
	return from, nil
}

// must fails the workflow's task, which Temporal then gives out again. The run
// waits, unharmed, for a worker that can read and write its vault.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (r *run) load(saved ref) {
	p := packer{vault: r.vault}
	r.state, p.err = get[state](r.vault, saved)
	r.add(p.appendSegments(nil, r.Segments))
	must(p.err)
	if r.Jobs == nil {
		r.Jobs = map[int]*job{}
	}
}

func (r *run) save() ref {
	r.Handover, r.At = r.engine.Handover(), r.now()
	p := packer{vault: r.vault, written: r.packed}
	p.enter(&r.ledger, r.facts)
	saved, err := r.vault.put(r.state)
	must(errors.Join(p.err, err))
	return saved
}

func (r *run) add(facts []journal.Fact) {
	r.facts = append(r.facts, facts...)
	for i := range facts {
		for _, name := range facts[i].Files {
			r.written[name] = true
		}
		if facts[i].Kind == journal.SourcesRead {
			r.program = nil
		}
	}
}

// refold makes a new engine of the journal and the latest survey.
func (r *run) refold() {
	if r.program == nil {
		var err error
		r.program, err = remote.Harness.Restore(r.facts)
		must(err)
	}
	r.engine = engine.New(r.program, r.Survey.Supplies.Host(), r.facts)
	r.engine.NumberWorkAfter(r.LastWork)
}

// goOn takes over from the execution before.
func (r *run) goOn() {
	r.refold()
	if r.shownStatus = r.engine.Status(); r.shownStatus == running || r.shownStatus == waiting {
		r.engine.Handle(r.At, r.Handover)
	}
	for id, j := range r.Jobs {
		if !j.Sent {
			r.unsent = append(r.unsent, id)
		}
	}
	slices.Sort(r.unsent)
}

// drive returns when the run has ended, or should continue as new.
func (r *run) drive() {
	for {
		r.full = r.full || r.nearLimits()
		switch e := r.engine; {
		case r.cancelled():
			r.cancellable = r.ctx
			r.mail = append(r.mail, func() { r.wake(engine.Resume{Cancel: true}) })
		case len(r.mail) > 0:
			for len(r.mail) > 0 {
				next := r.mail[0]
				r.mail = r.mail[1:]
				next()
			}
		case e.HasEffects() || e.Status() == running && e.CanDispatch() && (!r.full || e.Unsettled()):
			r.handle(engine.Dispatch{})
			r.carryOut(e.Take())
		case e.Status() == running && !e.Busy():
			r.suspend(false)
		case !r.full && (len(r.unsent) > 0 || len(r.Notices) > 0 && !r.delivering):
			r.sendShifts()
			r.deliver()
		case !r.full && !e.Finished():
			r.await()
		case r.errands == 0 && workflow.AllHandlersFinished(r.ctx):
			return
		default:
			_ = workflow.Await(r.ctx, func() bool { return len(r.mail) > 0 || r.errands == 0 && workflow.AllHandlersFinished(r.ctx) })
		}
	}
}

func (r *run) cancelled() bool { return r.cancellable.Err() != nil }

func (r *run) nearLimits() bool {
	info := workflow.GetInfo(r.ctx)
	return r.updates >= cmp.Or(r.MostUpdates, mostUpdates) || r.shifts >= mostShifts || info.GetContinueAsNewSuggested() ||
		info.GetCurrentHistoryLength() >= mostEvents || info.GetCurrentHistorySize() >= mostBytes
}

func (r *run) handle(event engine.Event) { r.engine.Handle(r.now(), event) }

// carryOut may start work at once, since the server stores the events that led
// to it in the same step.
func (r *run) carryOut(effects engine.Effects) {
	r.commit(effects.Facts)
	for _, reply := range effects.Replies {
		r.reply(reply)
	}
	for _, work := range effects.Start {
		r.issue(work)
	}
	r.stop(effects.Cancel)
	if len(effects.Vacated) > 0 {
		r.detained = true
		r.runErrand(r.ctx, vacateActivity, errand{Vacated: effects.Vacated})
		r.detained = false
	}
	for i := range effects.Facts {
		r.bringInPeople(&effects.Facts[i])
	}
}

func (r *run) commit(facts []journal.Fact) {
	r.add(facts)
	if status := r.engine.Status(); status != r.shownStatus {
		r.shownStatus = status
		must(workflow.UpsertMemo(r.ctx, map[string]any{statusMemo: status}))
	}
}

// suspend also ends the execution. A run that waits then has next to no history,
// so that no change to the engine can keep it from being replayed.
func (r *run) suspend(interrupted bool) {
	r.handle(engine.Suspend{Interrupted: interrupted})
	r.commit(r.engine.Take().Facts)
	r.full = true
}

// locally runs an activity on this worker, which need not pack its arguments.
func (r *run) locally(name string, result any, args ...any) {
	const longest = 10 * time.Minute // a survey starts every MCP server
	ctx := workflow.WithLocalActivityOptions(r.ctx, workflow.LocalActivityOptions{StartToCloseTimeout: longest})
	must(workflow.ExecuteLocalActivity(ctx, name, args...).Get(ctx, result))
}

// runErrand returns how many of the errand's notices were sent.
func (r *run) runErrand(ctx workflow.Context, name string, e errand) int {
	var done sealed[report[int]]
	e.Place, ctx = r.Place, withPatience(ctx, r.LostAfter, "")
	ctx = workflow.WithTaskQueue(ctx, workflow.GetInfo(ctx).TaskQueueName+errandSuffix)
	must(workflow.ExecuteActivity(ctx, name, seal(r.vault, e)).Get(ctx, &done))
	r.warn(done.value.Warnings...)
	return done.value.Value
}

func (r *run) warn(warnings ...warning) {
	const kept = 100
	r.Warnings, r.Warned = append(r.Warnings, warnings...), r.Warned+len(warnings)
	r.Warnings = r.Warnings[max(len(r.Warnings)-kept, 0):]
}
