package harness

import (
	"errors"
	"slices"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// A loaded run is a journal folded over its graph.
type loaded struct {
	*prepared
	facts  []journal.Fact
	engine *engine.Engine
}

func (h *Harness) read(run string) (*loaded, error) {
	facts, err := h.options.Store.Read(run)
	if err != nil {
		return nil, aboutRun(run, err)
	}
	r, err := h.fold(facts)
	return r, aboutRun(run, err)
}

func (h *Harness) fold(facts []journal.Fact) (*loaded, error) {
	p, err := restore(facts)
	if err != nil {
		return nil, err
	}
	r := &loaded{p, facts, engine.New(p.program, h.host, facts)}
	if !r.engine.Started() {
		return nil, errors.New("its journal is damaged: it has no start")
	}
	return r, nil
}

func (h *Harness) result(e *engine.Engine) (*Result, error) {
	questions, err := h.unanswered(e)
	settings := e.Settings()
	return &Result{
		Record: e.Record(), Outputs: e.Outputs(), Questions: questions, Commands: e.Needs(settings, false).Commands,
		Workspace: settings.Workspace, Metadata: settings.Metadata, AnswersWaiting: len(e.Questions()) - len(questions),
	}, err
}

// Inspect returns a stored run as it stands, live or not.
func (h *Harness) Inspect(run string) (*Result, error) {
	r, err := h.read(run)
	if err != nil {
		return nil, err
	}
	result, err := h.result(r.engine)
	result.Live, result.Plan = h.options.Store.Owned(run), r.plan
	return result, err
}

// History returns the events of a stored run, in order.
func (h *Harness) History(run string) (events []Event, err error) {
	r, err := h.read(run)
	if err != nil {
		return nil, err
	}
	for i := range r.facts {
		if event, ok := eventOf(r.engine, &r.facts[i]); ok {
			events = append(events, event)
		}
	}
	return events, nil
}

// A Transcript is the conversation of one attempt, redacted, in its agent's own format.
type Transcript struct {
	Path    string
	Attempt int
	Text    string
}

// Transcripts returns those of a stored run, in the order in which they began.
func (h *Harness) Transcripts(run string) (all []Transcript, err error) {
	r, err := h.read(run)
	if err != nil {
		return nil, err
	}
	latest := map[string]int{}
	for _, f := range r.facts {
		if f.Kind == journal.AttemptStarted {
			latest[f.Path()], all = len(all), append(all, Transcript{Path: f.Path(), Attempt: f.Index})
		}
		if text, _ := f.Values["transcript"].(string); text != "" && (f.Kind == journal.TranscriptKept || f.Kind == journal.AttemptPaused) {
			all[latest[f.Path()]].Text = r.engine.RedactTranscript(&f, text)
		}
	}
	return slices.DeleteFunc(all, func(t Transcript) bool { return t.Text == "" }), nil
}

// A RunSummary is one line of a list of runs.
type RunSummary struct {
	ID      string `json:"run_id"`
	GraphID string `json:"graph_id"`
	// Status is a record's, "interrupted" for a run that has work left and no
	// process, or "unreadable".
	Status    string    `json:"status"`
	StartedAt time.Time `json:"started_at"`
	UpdatedAt time.Time `json:"updated_at"`
}

// Runs lists the stored runs, oldest first.
func (h *Harness) Runs() ([]RunSummary, error) {
	stored, err := h.options.Store.List()
	runs := make([]RunSummary, len(stored))
	for i, s := range stored {
		if s.Status == "running" && !h.options.Store.Owned(s.ID) {
			s.Status = engine.Interrupted
		}
		runs[i] = RunSummary{s.ID, s.GraphID, s.Status, s.StartedAt, s.UpdatedAt}
	}
	return runs, err
}

// Delete removes a stored run, unless it is live.
func (h *Harness) Delete(run string) error { return aboutRun(run, h.options.Store.Delete(run)) }
