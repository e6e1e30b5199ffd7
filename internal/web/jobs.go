package web

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/agenticgraph/agentic-graph/harness"
)

// An activity is what the server is doing to a run, or why it last could not.
type activity struct {
	Resuming   bool   `json:"resuming,omitempty"`
	Cancelling bool   `json:"cancelling,omitempty"`
	Problem    string `json:"problem,omitempty"`
}

type job struct {
	activity
	// answered reports an answer that came while the run was being resumed.
	answered bool
	// stuckAt is when the run last changed, if Problem is about going on.
	stuckAt time.Time
}

// jobs resume and cancel runs in the background, where no request waits for them.
type jobs struct {
	ctx     context.Context
	end     context.CancelFunc
	options Options
	runs    *watcher
	working sync.WaitGroup

	mu    sync.Mutex
	byRun map[string]*job
}

func newJobs(ctx context.Context, options Options, runs *watcher) *jobs {
	j := &jobs{options: options, runs: runs, byRun: map[string]*job{}}
	j.ctx, j.end = context.WithCancel(ctx)
	return j
}

func (j *jobs) stop() {
	j.mu.Lock()
	j.end()
	j.mu.Unlock()
	j.working.Wait()
}

// on tells what is being done to a run. A problem is over once the run has
// ended, or has gone on after all.
func (j *jobs) on(run harness.RunSummary) activity {
	j.mu.Lock()
	defer j.mu.Unlock()
	entry := j.byRun[run.ID]
	if entry == nil {
		return activity{}
	}
	if !mayGoOn(run) || !entry.stuckAt.IsZero() && run.UpdatedAt.After(entry.stuckAt) {
		entry.Problem = ""
	}
	return entry.activity
}

// change edits a run's job, unless the server is stopping.
func (j *jobs) change(run string, edit func(*job)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.byRun[run] == nil {
		j.byRun[run] = &job{}
	}
	if j.ctx.Err() == nil {
		edit(j.byRun[run])
	}
}

func (j *jobs) cancel(run string) {
	j.change(run, func(entry *job) {
		if entry.Cancelling {
			return
		}
		entry.Cancelling, entry.Problem = true, ""
		j.working.Go(func() {
			err := j.options.Cancel(j.ctx, run)
			j.runs.forget(run)
			j.change(run, func(entry *job) {
				if entry.Cancelling = false; err != nil {
					entry.Problem, entry.stuckAt = "The run could not be cancelled: "+err.Error(), time.Time{}
				}
			})
		})
	})
}

func (j *jobs) resume(run string) {
	j.goOn(run, func(run string) error { return j.options.Resume(j.ctx, run) })
}

func (j *jobs) deliverAnswers(run string) { j.goOn(run, j.seeAnswersTaken) }

// goOn takes a step, unless one is under way. Then the run's answers are looked
// at again after it: one may come just as the server's own resume suspends.
func (j *jobs) goOn(run string, step func(run string) error) {
	j.change(run, func(entry *job) {
		if entry.Resuming {
			entry.answered = true
			return
		}
		entry.Resuming, entry.Problem = true, ""
		j.working.Go(func() {
			for again := true; again; step = j.seeAnswersTaken {
				j.report(run, step(run))
				again = false
				j.change(run, func(entry *job) { again, entry.Resuming, entry.answered = entry.answered, entry.answered, false })
			}
		})
	})
}

// seeAnswersTaken returns once the run has taken up its answers. An owner is no
// promise of that, as it may have read its inbox for the last time. But once
// they are taken the run is its owner's, and stays stopped if that stops it.
func (j *jobs) seeAnswersTaken(run string) error {
	for pause := 100 * time.Millisecond; ; pause = min(2*pause, 5*time.Second) {
		stands, err := j.options.Harness.Inspect(run)
		if err == nil && !stands.Live { // its owner may have taken them, and left, while it was being read
			stands, err = j.options.Harness.Inspect(run)
		}
		if err != nil || finished(stands) || stands.AnswersWaiting == 0 {
			return err
		}
		if !stands.Live {
			if err := j.options.Resume(j.ctx, run); !errors.Is(err, harness.ErrOwned) {
				return err
			}
		}
		select {
		case <-j.ctx.Done():
			return nil
		case <-time.After(pause):
		}
	}
}

func (j *jobs) report(run string, err error) {
	j.runs.forget(run)
	if err != nil {
		stuck, _ := j.runs.summary(run)
		j.change(run, func(entry *job) {
			entry.Problem, entry.stuckAt = "The run could not go on: "+err.Error(), stuck.UpdatedAt
		})
	}
}
