package web

import (
	"cmp"
	"regexp"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// A runView is all that the page shows of a run before a node is chosen. Values
// come from the record alone, since Result.Outputs is not redacted.
type runView struct {
	ID           string    `json:"run_id"`
	GraphID      string    `json:"graph_id"`
	GraphVersion string    `json:"graph_version"`
	Title        string    `json:"title"`
	Status       string    `json:"status"`
	Reason       string    `json:"reason,omitempty"`
	Live         bool      `json:"live"`
	DryRun       bool      `json:"dry_run,omitempty"`
	ForkedFrom   string    `json:"forked_from,omitempty"`
	Workspace    string    `json:"workspace,omitempty"`
	StartedAt    time.Time `json:"started_at"`
	UpdatedAt    time.Time `json:"updated_at"`
	FinishedAt   time.Time `json:"finished_at,omitzero"`
	Usage        ags.Usage `json:"usage"`

	Params      map[string]any       `json:"params,omitempty"`
	Outputs     map[string]any       `json:"outputs,omitempty"`
	Success     *ags.CriteriaResults `json:"success,omitempty"`
	Diagnostics []ags.Diagnostic     `json:"diagnostics,omitempty"`
	// Events are those of the run itself, and of its own criteria.
	Events         []eventView        `json:"events"`
	Questions      []harness.Question `json:"questions,omitempty"`
	AnswersWaiting int                `json:"answers_waiting,omitempty"`

	Executions []execution `json:"executions"`
	// Edges tells, of each edge that has been decided, whether it was ever taken.
	Edges map[string]bool `json:"edges"`
	// Pauses are the stretches in which no process worked on the run.
	Pauses [][2]time.Time `json:"pauses,omitempty"`
	activity
}

// An execution is the latest run of a node at one path, in brief.
type execution struct {
	Path string `json:"path"`
	// Node is the path without its indexes, which names a node of the graph.
	Node       string    `json:"node"`
	Status     string    `json:"status"`
	StartedAt  time.Time `json:"started_at,omitzero"`
	FinishedAt time.Time `json:"finished_at,omitzero"`
	Attempts   int       `json:"attempts,omitempty"`
	CostUSD    float64   `json:"cost_usd,omitempty"`
	Decision   string    `json:"decision,omitempty"`
	Items      *int      `json:"items,omitempty"`
	Iterations *int      `json:"iterations,omitempty"`
}

func viewRun(s *snapshot) (runView, error) {
	r := s.Record
	view := runView{
		ID: r.RunID, GraphID: r.GraphID, GraphVersion: graphVersion(s.Plan), Title: s.Plan.Title, Status: r.Status, Reason: r.Reason,
		Live: s.Live, DryRun: r.DryRun, ForkedFrom: r.ForkedFrom, StartedAt: r.StartedAt, FinishedAt: r.FinishedAt, Usage: r.Usage,
		Params: r.Params, Outputs: r.Outputs, Success: r.GraphSuccess, Questions: s.Questions, AnswersWaiting: s.AnswersWaiting,
		Executions: executionsOf(r), Edges: map[string]bool{}, UpdatedAt: r.StartedAt,
	}
	if view.Status == "running" && !s.Live {
		view.Status = "interrupted"
	}
	for _, record := range journal.WithChildren(r) {
		view.Diagnostics = append(view.Diagnostics, record.Diagnostics...)
		for _, e := range record.EdgesTaken {
			key := edgeKey(nodeOf(journal.Join(e.Scope, e.From)), nodeOf(journal.Join(e.Scope, e.To)), e.Kind)
			view.Edges[key] = view.Edges[key] || e.Active
		}
	}
	history, err := s.history()
	for _, event := range history {
		if event.Kind == "run_resumed" {
			view.Pauses = append(view.Pauses, [2]time.Time{view.UpdatedAt, event.At})
		}
		if view.UpdatedAt = event.At; event.Path == "" || event.Path == "@graph" {
			view.Events = append(view.Events, viewEvent(event))
		}
	}
	return view, err
}

func executionsOf(root *ags.Record) []execution {
	all := []execution{}
	type place struct{ index, instance int }
	seen := map[string]place{}
	for _, record := range journal.WithChildren(root) {
		for _, n := range record.Nodes {
			path := pathOf(n)
			e := execution{
				path, nodeOf(path), n.Status, n.StartedAt, n.FinishedAt, len(n.Attempts), n.Usage.CostUSD, n.Decision, n.Items, n.Iterations,
			}
			if earlier, ok := seen[path]; !ok {
				seen[path], all = place{len(all), n.Instance}, append(all, e)
			} else if n.Instance >= earlier.instance {
				seen[path], all[earlier.index] = place{earlier.index, n.Instance}, e
			}
		}
	}
	return all
}

func pathOf(n ags.NodeRun) string { return cmp.Or(n.ScopePath, n.NodeID) }

var indexes = regexp.MustCompile(`\[\d+\]`)

func nodeOf(path string) string { return indexes.ReplaceAllLiteralString(path, "") }

func edgeKey(from, to, kind string) string { return from + " " + to + " " + kind }
