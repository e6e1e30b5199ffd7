package web

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/script"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/transcript"
)

const (
	approval   = `{"verdict": "approve", "typed": {"copies": "3"}}`
	answerPath = "POST /api/runs/r/questions/q1"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("it never happened that", what)
		}
	}
}

// A spyStore counts what is asked of it, and lets a test hold up a run's first owner.
type spyStore struct {
	harness.Store
	reads, ownerChecks atomic.Int64
	beforeAppend       func(status string)
}

func (s *spyStore) Read(run string) ([]journal.Fact, error) {
	s.reads.Add(1)
	return s.Store.Read(run)
}

func (s *spyStore) Owned(run string) bool {
	defer s.ownerChecks.Add(1)
	return s.Store.Owned(run)
}

func (s *spyStore) Create(summary journal.Summary, facts []journal.Fact) (journal.Writer, error) {
	w, err := s.Store.Create(summary, facts)
	return spyWriter{w, s}, err
}

type spyWriter struct {
	journal.Writer
	store *spyStore
}

func (w spyWriter) Append(facts []journal.Fact, status string) error {
	if w.store.beforeAppend != nil {
		w.store.beforeAppend(status)
	}
	return w.Writer.Append(facts, status)
}

// A talker is a script that keeps transcripts, and lets a test hold up the last node.
type talker struct {
	*script.Script
	beforeSend func(context.Context)
}

func (a *talker) Work(ctx context.Context, task *harness.Task) (harness.Outcome, error) {
	if task.Path == "send" && a.beforeSend != nil {
		a.beforeSend(ctx)
	}
	said := transcript.Transcript{Version: transcript.Version, Messages: []transcript.Message{{Role: "user", Text: task.Prompt}, {Role: "assistant", Text: "<h1>Done</h1>"}}}
	outcome, err := a.Script.Work(ctx, task)
	outcome.Transcript = said.Encode()
	return outcome, cmp.Or(ctx.Err(), err)
}

// A site is a server over a store of its own, where the run r is that of testdata/review.agraph.yaml.
type site struct {
	*harness.Harness
	t       *testing.T
	server  *Server
	store   *spyStore
	agent   *talker
	resumes atomic.Int64
	// refusal, if set, is what a resume gives.
	refusal atomic.Pointer[error]
	stop    func()
}

func newSite(t *testing.T, people harness.People) *site {
	s := &site{t: t, store: &spyStore{Store: harness.MemoryStore()}, agent: &talker{Script: must(script.Load("testdata/review.script.yaml"))}}
	s.Harness = must(harness.New(harness.Options{
		Workspace: t.TempDir(), Store: s.store, Agent: s.agent, People: people, Roles: map[string][]string{"editor": {"tester"}, "owner": {"other"}},
		Checkers: map[string]harness.Checker{"audit": func(context.Context, harness.Check) (bool, string, error) {
			return true, "<marquee>12 of 12</marquee>", nil
		}},
	}))
	s.server = must(Listen(0, Options{
		Harness: s.Harness, Actor: "tester",
		Resume: func(ctx context.Context, run string) error {
			if s.resumes.Add(1); s.refusal.Load() != nil {
				return *s.refusal.Load()
			}
			_, err := s.Resume(ctx, run, harness.ResumeOptions{})
			return err
		},
		Cancel: func(ctx context.Context, run string) error {
			_, err := s.Cancel(ctx, run)
			return err
		},
	}))
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.server.Serve(ctx) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(s.stop)
	return s
}

func (s *site) start(ctx context.Context) (*harness.Result, error) {
	return s.Run(ctx, must(ags.Load("testdata/review.agraph.yaml")), harness.RunOptions{ID: "r"})
}

func waitingSite(t *testing.T) *site {
	s := newSite(t, nil)
	if record := must(s.start(t.Context())).Record; record.Status != "awaiting_human" {
		t.Fatalf("the run is %s: %s", record.Status, record.Reason)
	}
	return s
}

type response struct {
	status int
	header http.Header
	body   string
}

// ask sends "METHOD PATH" with the token, and then with these headers by name and value.
func (s *site) ask(line, body string, headers ...string) response {
	method, path, _ := strings.Cut(line, " ")
	request := must(http.NewRequest(method, "http://"+s.server.listener.Addr().String()+path, strings.NewReader(body)))
	request.Header.Set("Authorization", "Bearer "+s.server.token)
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i+1] == "" {
			request.Header.Del(headers[i])
		}
	}
	request.Host = request.Header.Get("Host")
	r, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = r.Body.Close() }()
	return response{r.StatusCode, r.Header, string(must(io.ReadAll(r.Body)))}
}

func (s *site) expect(status int, line, body string, parts ...string) {
	s.t.Helper()
	got := s.ask(line, body)
	if got.status != status {
		s.t.Fatalf("%s %s: status %d, want %d: %s", line, body, got.status, status, got.body)
	}
	for _, part := range parts {
		if !strings.Contains(got.body, part) {
			s.t.Errorf("%s %s: no %s in %s", line, body, part, got.body)
		}
	}
}

func (s *site) view() (view runView) {
	if err := json.Unmarshal([]byte(s.ask("GET /api/runs/r", "").body), &view); err != nil {
		s.t.Fatal(err)
	}
	return view
}

// settled waits until the server has done all that it was told to, and checks how that left the run.
func (s *site) settled(status string) runView {
	s.t.Helper()
	eventually(s.t, "the server was done", func() bool { v := s.view(); return !v.Resuming && !v.Cancelling })
	view := s.view()
	if view.Status != status {
		s.t.Fatalf("the run is %s, want %s: %s%s", view.Status, status, view.Reason, view.Problem)
	}
	return view
}
