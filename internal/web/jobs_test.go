package web

import (
	"context"
	"errors"
	"net/http"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
)

func TestAnAnswerThatComesAsTheOwnerSuspendsIsTakenUp(t *testing.T) {
	s := newSite(t, nil)
	s.store.beforeAppend = func(status string) {
		if status != "awaiting_human" {
			return
		}
		// The owner has read its inbox for the last time. It holds on until the
		// server has seen it twice: before taking the answer, and after.
		checks := s.store.ownerChecks.Load()
		s.expect(http.StatusAccepted, answerPath, approval)
		eventually(t, "the server saw the owner", func() bool { return s.store.ownerChecks.Load() >= checks+2 })
	}
	if status := must(s.start(t.Context())).Record.Status; status != "awaiting_human" {
		t.Fatalf("the owner left the run %s", status)
	}
	s.settled("succeeded")
}

// silent people keep a run live, as a terminal does at which nobody types.
type silent struct{}

func (silent) Ask(ctx context.Context, _ harness.Question) (harness.Answer, error) {
	<-ctx.Done()
	return harness.Answer{}, ctx.Err()
}

func holdLastNode(s *site) (reached chan struct{}) {
	reached = make(chan struct{})
	s.agent.beforeSend = func(ctx context.Context) {
		select {
		case <-reached:
		default:
			close(reached)
			<-ctx.Done()
		}
	}
	return reached
}

func TestARunWhoseOwnerTookTheAnswerStaysStoppedUntilItIsResumed(t *testing.T) {
	s := newSite(t, silent{})
	reached := holdLastNode(s)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	stopped := make(chan error, 1)
	go func() { _, err := s.start(ctx); stopped <- err }()
	eventually(t, "the run asked", func() bool { return len(s.view().Questions) == 1 })
	s.expect(http.StatusConflict, "POST /api/runs/r/resume", "", "working on this run")
	s.expect(http.StatusAccepted, answerPath, approval)
	<-reached
	interrupt()
	if err := <-stopped; !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	if s.settled("interrupted"); s.resumes.Load() > 0 {
		t.Error("the server resumed the run unasked")
	}
	s.expect(http.StatusAccepted, "POST /api/runs/r/resume", "")
	if view := s.settled("succeeded"); len(view.Pauses) != 1 {
		t.Errorf("the pauses are %v", view.Pauses)
	}
}

func TestStoppingTheServerLeavesItsRunsResumable(t *testing.T) {
	s := waitingSite(t)
	reached := holdLastNode(s)
	s.expect(http.StatusAccepted, answerPath, approval)
	<-reached
	s.stop()
	if runs := must(s.Runs()); runs[0].Status != "interrupted" {
		t.Fatalf("the run is %s", runs[0].Status)
	}
	if status := must(s.Resume(t.Context(), "r", harness.ResumeOptions{})).Record.Status; status != "succeeded" {
		t.Errorf("resumed, the run is %s", status)
	}
}

func TestThePageSaysWhyARunCouldNotGoOn(t *testing.T) {
	s := waitingSite(t)
	s.refusal.Store(new(errors.New("no leave")))
	s.expect(http.StatusAccepted, answerPath, approval)
	if view := s.settled("awaiting_human"); view.Problem != "The run could not go on: no leave" || view.AnswersWaiting != 1 || view.Questions != nil {
		t.Errorf("the problem is %q, with %d answers and the questions %v", view.Problem, view.AnswersWaiting, view.Questions)
	}
	s.expect(http.StatusOK, "GET /api/runs", "", "no leave")
	s.expect(http.StatusConflict, answerPath, approval, "not open")
	must(s.Resume(t.Context(), "r", harness.ResumeOptions{}))
	eventually(t, "the problem was over", func() bool { v := s.view(); return v.Status == "succeeded" && v.Problem == "" })
}

func TestCancelEndsARunThatWaitsOrThatTheServerIsWorkingOn(t *testing.T) {
	for _, working := range []bool{false, true} {
		s := waitingSite(t)
		if reached := holdLastNode(s); working {
			s.expect(http.StatusAccepted, answerPath, approval)
			<-reached
		}
		s.expect(http.StatusAccepted, "POST /api/runs/r/cancel", "")
		if view := s.settled("cancelled"); view.Problem != "" {
			t.Error(view.Problem)
		}
	}
}
