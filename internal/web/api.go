package web

import (
	"net/http"
	"slices"

	"github.com/agenticgraph/agentic-graph/harness"
)

type runRow struct {
	harness.RunSummary
	Questions int `json:"questions"`
	activity
}

func (s *Server) listRuns(*http.Request) (reply, error) {
	runs, err := s.runs.list()
	rows := []runRow{}
	for _, run := range slices.Backward(runs) {
		row := runRow{RunSummary: run, activity: s.jobs.on(run)}
		if open := s.runs.unfinished(run); open != nil {
			row.Questions = len(open.Questions)
		}
		rows = append(rows, row)
	}
	return reply{rows, func() (any, error) { return map[string]any{"runs": rows}, nil }}, err
}

func (s *Server) listQuestions(*http.Request) (reply, error) {
	runs, err := s.runs.list()
	var versions []int64
	questions := []harness.Question{}
	for _, run := range runs {
		if open := s.runs.unfinished(run); open != nil && open.Questions != nil {
			versions, questions = append(versions, open.version()), append(questions, open.Questions...)
		}
	}
	return reply{versions, func() (any, error) { return map[string]any{"questions": questions}, nil }}, err
}

func (s *Server) showRun(r *http.Request) (reply, error) {
	run, err := s.runs.get(r.PathValue("run"))
	if err != nil {
		return reply{}, err
	}
	doing := s.jobs.on(run.summary)
	return reply{[]any{run.version(), doing}, func() (any, error) {
		view, err := viewRun(run)
		view.activity, view.Workspace = doing, run.Workspace
		return view, err
	}}, nil
}

func (s *Server) showGraph(r *http.Request) (reply, error) {
	run, err := s.runs.get(r.PathValue("run"))
	if err != nil {
		return reply{}, err
	}
	return reply{graphVersion(run.Plan), func() (any, error) { return viewGraph(run.Plan), nil }}, nil
}

func (s *Server) showNode(r *http.Request) (reply, error) {
	run, err := s.runs.get(r.PathValue("run"))
	if err != nil {
		return reply{}, err
	}
	return reply{run.version(), func() (any, error) {
		nodes, err := run.nodes()
		if node := nodes[r.PathValue("path")]; node != nil || err != nil {
			return node, err
		}
		return nil, refusal(http.StatusNotFound, "the run has not reached a node at %s", r.PathValue("path"))
	}}, nil
}

func (s *Server) resume(r *http.Request) (reply, error) {
	run, err := s.inspectUnfinished(r)
	if err != nil {
		return reply{}, err
	}
	if run.Live {
		return reply{}, refusal(http.StatusConflict, "a process is working on this run already")
	}
	s.jobs.resume(run.Record.RunID)
	return accepted, nil
}

func (s *Server) cancel(r *http.Request) (reply, error) {
	run, err := s.inspectUnfinished(r)
	if err == nil {
		s.jobs.cancel(run.Record.RunID)
	}
	return accepted, err
}

// inspectUnfinished reads a run afresh, as one must before acting on it.
func (s *Server) inspectUnfinished(r *http.Request) (*harness.Result, error) {
	run, err := s.options.Harness.Inspect(r.PathValue("run"))
	if err == nil && finished(run) {
		err = refusal(http.StatusConflict, "the run has ended, as %s", run.Record.Status)
	}
	return run, err
}

func finished(run *harness.Result) bool { return !run.Record.FinishedAt.IsZero() }
