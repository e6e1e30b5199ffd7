package temporal

import (
	"errors"
	"maps"
	"slices"

	"go.temporal.io/sdk/workflow"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/remote"
)

// listen registers the updates and queries.
func (r *run) listen() {
	must(errors.Join(
		workflow.SetUpdateHandler(r.ctx, exchangeUpdate, r.exchange),
		workflow.SetUpdateHandler(r.ctx, answerUpdate, inTurn(r, r.answer)),
		workflow.SetUpdateHandler(r.ctx, orderUpdate, inTurn(r, r.obey)),
		workflow.SetUpdateHandler(r.ctx, pauseUpdate, inTurn(r, r.pause)),
		workflow.SetQueryHandler(r.ctx, pollQuery, r.poll),
		workflow.SetQueryHandler(r.ctx, journalQuery, r.page),
		workflow.SetQueryHandler(r.ctx, recordQuery, func() (*ags.Record, error) { return r.engine.Record(), nil }),
	))
}

// inTurn makes an update of something for drive to do.
func inTurn[T any](r *run, do func(T) *remote.Refusal) func(workflow.Context, sealed[T]) (sealed[report[bool]], error) {
	return func(ctx workflow.Context, in sealed[T]) (sealed[report[bool]], error) {
		r.updates++
		var done report[bool]
		if in.vault != r.vault {
			return seal(in.vault, report[bool]{Refusal: refusal("that is meant for another run with this id")}), nil
		}
		r.mail = append(r.mail, func() {
			if r.engine.HasEffects() {
				r.carryOut(r.engine.Take())
			}
			done = report[bool]{Refusal: do(in.value), Value: true}
		})
		ctx, _ = workflow.NewDisconnectedContext(ctx)
		_ = workflow.Await(ctx, func() bool { return done.Value })
		return seal(r.vault, done), nil
	}
}

func refusal(reason string) *remote.Refusal { return &remote.Refusal{Reasons: []string{reason}} }

func (r *run) page(after int) (sealed[page], error) {
	const longest = 1000
	rest, p := r.facts[min(max(after, r.segmented()), len(r.facts)):], packer{vault: r.vault}
	return sealForQuery(r.vault, page{
		ledger: r.ledger, Facts: p.packFacts(rest[:min(len(rest), longest)]), More: len(rest) > longest,
		Status: r.engine.Status(),
	}), p.err
}

// obey takes an order to resume or to cancel.
func (r *run) obey(o order) *remote.Refusal {
	switch status := r.engine.Status(); {
	case suspended(status):
		return r.take(&o)
	case o.Resume.Cancel:
		r.wake(*o.Resume)
	case o.Changes && status == running:
		return refusal("the run is under way; pause it before you change its graph, script, workspace or cost limit")
	}
	return nil
}

// take has this worker survey an order and, unless it refuses, begins a new engine with it.
func (r *run) take(o *order) *remote.Refusal {
	var surveyed sealed[report[remote.Survey]]
	r.locally(surveyActivity, &surveyed, r.post(o.Place), o.Order, slices.Concat(r.facts, o.Facts))
	if surveyed.value.Refusal != nil {
		return surveyed.value.Refusal
	}
	r.Order, r.Place, r.Survey = nil, o.Place, surveyed.value.Value
	if o.Resume == nil {
		r.advance(r.Survey.Clock)
		o.Facts[0].At = r.now() // the giver's clock may be off
	}
	r.add(o.Facts)
	r.begin(o.Resume)
	return nil
}

func (r *run) begin(resume *engine.Resume) {
	r.advance(r.Survey.Clock)
	r.advance(r.facts[len(r.facts)-1].At)
	r.refold()
	open := r.engine.Questions()
	if resume == nil {
		r.handle(engine.Start{Run: r.Survey.Run, Params: r.Survey.Params})
	} else {
		resume.Run, resume.Edits = r.Survey.Run, r.Survey.Edits
		r.handle(*resume)
	}
	r.Survey.Params, r.Survey.Edits = nil, nil
	r.carryOut(r.engine.Take())
	for _, q := range open {
		r.consult(q)
	}
}

// wake has the run take in an answer, a cancel or the time.
func (r *run) wake(resume engine.Resume) {
	switch status := r.engine.Status(); {
	case suspended(status):
		// The workers may have changed in a month. If this one falls short,
		// the work that it cannot do will say so.
		resume.AsIs = true
		if r.take(&order{Order: remote.Order{Run: r.Survey.Run, Resume: &resume}, Place: r.Place}) != nil {
			r.begin(&resume)
		}
	case status != running:
	case resume.Cancel:
		r.handle(engine.Cancel{})
	default:
		r.handle(engine.Answered{Answer: resume.Answers[0]})
	}
}

func (r *run) answer(a journal.Answer) *remote.Refusal {
	if r.engine.Status() == paused {
		return refusal("the run is paused; resume it first")
	}
	a.At = r.now()
	if err := r.engine.CheckAnswer(a); err != nil {
		return refusal(err.Error())
	}
	var admitted sealed[report[journal.Answer]]
	r.locally(admitActivity, &admitted, r.post(r.Place), r.engine.Question(a.Question), a)
	if admitted.value.Refusal == nil {
		admitted.value.Value.At = a.At
		r.wake(engine.Resume{Answers: []journal.Answer{admitted.value.Value}})
	}
	return admitted.value.Refusal
}

// pause stops the work under way, as an interrupt does.
func (r *run) pause(orCancel bool) *remote.Refusal {
	switch {
	case r.engine.Status() != running:
		return refusal("the run is not under way")
	case r.program.Policy().Checkpointing == "none" && orCancel:
		r.handle(engine.Cancel{})
	case r.program.Policy().Checkpointing == "none":
		return refusal("it could never be resumed: its graph has policy.checkpointing: none")
	default:
		for r.engine.HasEffects() {
			r.carryOut(r.engine.Take())
		}
		if r.stop(slices.Sorted(maps.Keys(r.Jobs))); r.engine.Status() == running {
			r.suspend(true)
		}
	}
	return nil
}

// bringInPeople acts on a fact that is a question or a notice.
func (r *run) bringInPeople(f *journal.Fact) {
	if f.Question == nil || r.Survey.Run.DryRun {
		return
	}
	q := r.engine.Show(f.Question, f.Values)
	r.consult(q)
	if r.Survey.Channels && (q.ID == "" || r.engine.IsOpen(q.ID)) {
		r.Notices = append(r.Notices, q)
	}
}

// consult asks a script's people, before anything else can happen.
func (r *run) consult(q engine.Open) {
	if !r.engine.IsOpen(q.ID) {
		return
	}
	var consulted sealed[report[*journal.Answer]]
	if r.Survey.Attended {
		r.locally(consultActivity, &consulted, r.post(r.Place), q)
		r.warn(consulted.value.Warnings...)
	}
	if answer := consulted.value.Value; answer != nil {
		answer.At = r.now()
		r.handle(engine.Answered{Answer: *answer})
	} else {
		r.handle(engine.Unattended{Question: q.ID})
	}
}

// deliver sends some notices, in order, while the run goes on.
func (r *run) deliver() {
	const most = 100
	if r.delivering || len(r.Notices) == 0 {
		return
	}
	notices := r.Notices[:min(len(r.Notices), most)]
	r.delivering = true
	r.errands++
	workflow.Go(r.ctx, func(ctx workflow.Context) {
		sent := r.runErrand(ctx, deliverActivity, errand{Notices: notices})
		r.Notices = r.Notices[sent:]
		r.errands--
		r.delivering, r.stirred = false, true
	})
}
