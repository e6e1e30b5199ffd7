package web

import (
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/transcript"
)

// A nodeView is all that is known of the node at one path.
type nodeView struct {
	// Records has more than one entry where a container was tried again.
	Records     []ags.NodeRun    `json:"records"`
	Events      []eventView      `json:"events,omitempty"`
	Transcripts []transcriptView `json:"transcripts,omitempty"`
}

type transcriptView struct {
	Attempt int    `json:"attempt"`
	Text    string `json:"text"`
}

func viewNodes(h *harness.Harness, s *snapshot) (map[string]*nodeView, error) {
	nodes := map[string]*nodeView{}
	for _, record := range journal.WithChildren(s.Record) {
		for _, n := range record.Nodes {
			if nodes[pathOf(n)] == nil {
				nodes[pathOf(n)] = &nodeView{}
			}
			nodes[pathOf(n)].Records = append(nodes[pathOf(n)].Records, n)
		}
	}
	history, err := s.history()
	if err != nil {
		return nil, err
	}
	for _, event := range history {
		if node := nodes[event.Path]; node != nil {
			node.Events = append(node.Events, viewEvent(event))
		}
	}
	transcripts, err := h.Transcripts(s.Record.RunID)
	for _, t := range transcripts {
		if node := nodes[t.Path]; node != nil {
			node.Transcripts = append(node.Transcripts, transcriptView{t.Attempt, transcript.Text(t.Text)})
		}
	}
	return nodes, err
}

type eventView struct {
	At      time.Time `json:"at"`
	Kind    string    `json:"kind"`
	Status  string    `json:"status,omitempty"`
	Message string    `json:"message"`
	Detail  string    `json:"detail,omitempty"`
	// Shown is what came with a question or a notice.
	Shown []harness.Exhibit `json:"shown,omitempty"`
}

func viewEvent(e harness.Event) eventView {
	view := eventView{At: e.At, Kind: e.Kind, Status: e.Status, Message: e.Message, Detail: e.Detail}
	if e.Question != nil {
		view.Shown = e.Question.Shown
	}
	if e.Kind == "question_asked" {
		view.Detail = e.Question.Prompt
	}
	return view
}
