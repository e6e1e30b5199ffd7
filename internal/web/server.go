// Package web is the page on which people watch runs and answer them, and the
// JSON API behind it, which docs/web.md describes. It knows runs only through a
// harness, and so serves any store.
package web

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/agenticgraph/agentic-graph/harness"
)

// Options say which runs a server shows, and how it acts on them.
type Options struct {
	Harness *harness.Harness
	// Actor is the name under which answers are recorded.
	Actor string
	// Resume goes on with an unfinished run that no process owns, and Cancel ends
	// a run. They are called in the background, may take as long as the run does,
	// and must return soon after ctx ends. Their errors are shown on the page.
	Resume, Cancel func(ctx context.Context, run string) error
	// Answerer, if set, returns the harness that takes a run's answers in place
	// of Harness, for runs that have roles of their own.
	Answerer func(run string) (*harness.Harness, error)
}

// A Server serves the page on loopback, to whoever has its token.
type Server struct {
	options  Options
	listener net.Listener
	token    string
	runs     *watcher
	jobs     *jobs
}

// Listen takes a port on loopback; 0 picks a free one.
func Listen(port int, options Options) (*Server, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, err
	}
	return &Server{options: options, listener: listener, token: rand.Text(), runs: newWatcher(options.Harness)}, nil
}

// URL opens the page. The token is in its fragment, which a browser sends nowhere.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/#token=" + s.token }

// Serve answers requests until ctx ends, and then waits for the runs that it
// was working on to stop.
func (s *Server) Serve(ctx context.Context) error {
	s.jobs = newJobs(ctx, s.options, s.runs)
	defer s.jobs.stop()
	server := &http.Server{Handler: s.handler(), ReadHeaderTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *Server) handler() http.Handler {
	api := http.NewServeMux()
	for pattern, handle := range map[string]endpoint{
		"GET /api/runs":                             s.listRuns,
		"GET /api/inbox":                            s.listQuestions,
		"GET /api/runs/{run}":                       s.showRun,
		"GET /api/runs/{run}/graph":                 s.showGraph,
		"GET /api/runs/{run}/nodes/{path}":          s.showNode,
		"POST /api/runs/{run}/questions/{question}": s.answer,
		"POST /api/runs/{run}/resume":               s.resume,
		"POST /api/runs/{run}/cancel":               s.cancel,
	} {
		api.Handle(pattern, handle)
	}
	all := http.NewServeMux()
	all.Handle("/api/", needToken(s.token, api))
	all.HandleFunc("GET /{$}", servePage)
	return onlyFromItself(s.listener.Addr().(*net.TCPAddr).Port, all)
}
