package runcli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/live"
	"github.com/agenticgraph/agentic-graph/internal/traces"
)

// watchers hands a run's events to all that follow it.
type watchers struct {
	terminal *terminal
	log      *eventLog
	tracer   *traces.Tracer
	// begun is set once this process has taken the run up.
	begun bool
	// history gives the events of a stored run.
	history func(run string) ([]harness.Event, error)
	// repeat has the flags for a later resume, and protected the files that no node may touch.
	repeat, protected []string
}

// watch sets up what the flags and the environment ask for. The caller passes
// each event to hear, and calls close before it prints anything of its own.
func (f runFlags) watch(ctx context.Context, t *terminal, history func(run string) ([]harness.Event, error)) (*watchers, error) {
	w := &watchers{terminal: t, history: history}
	t.streams = f.Stream
	// Whatever reads the events from standard output is likely to write to the same terminal.
	if !f.Plain && f.Events != "-" {
		t.screen = live.Open(os.Stderr, live.Options{Line: t.line, Stream: f.Stream})
	}
	if t.screen != nil {
		context.AfterFunc(ctx, t.screen.Close) // a second Ctrl-C would leave the view behind
	}
	if f.Events == "" {
		return w, nil
	}
	if f.Events == "-" && f.Record == "-" {
		return nil, errors.New("--events and --record cannot both go to standard output; give one of them a file")
	} else if absolute(f.Events) == absolute(f.Record) {
		return nil, errors.New("--events and --record name the same file")
	}
	var err error
	if w.log, err = openEventLog(f.Events); err != nil {
		return nil, fmt.Errorf("--events: %w", err)
	}
	if w.log.regular {
		w.repeat, w.protected = []string{"--events", absolute(f.Events)}, []string{absolute(f.Events)}
	}
	return w, nil
}

func (w *watchers) hear(e harness.Event) {
	if e.Outline != nil && !w.begun {
		w.begin(e)
	}
	w.terminal.progress(e)
	if w.tracer != nil {
		w.tracer.Hear(e)
	}
	if w.log != nil && (e.Kind != "model_text" || w.terminal.streams) {
		if err := w.log.write(e); err != nil {
			w.warn(e.RunID, "no more events are written: "+err.Error())
			w.log = nil
		}
	}
}

// begin starts the traces, and tells the views what came before a resume.
func (w *watchers) begin(first harness.Event) {
	w.begun = true
	w.tracer = traces.FromEnv(self.Name, func(message string) { w.warn(first.RunID, message) })
	screen := w.terminal.screen
	if first.Kind != "run_resumed" || w.tracer == nil && screen == nil {
		return
	}
	past, err := w.history(first.RunID)
	if err != nil {
		w.warn(first.RunID, "the run's earlier steps are left out of its progress: "+err.Error())
	}
	for i, e := range slices.Backward(past) {
		if e.Kind == first.Kind { // it is stored already, with the steps that follow from it
			past = past[:i]
			break
		}
	}
	if screen != nil {
		screen.Recall(past)
	}
	if w.tracer != nil {
		w.tracer.Recall(past)
	}
}

func (w *watchers) warn(run, message string) {
	w.terminal.progress(harness.Event{Kind: "warning", RunID: run, At: time.Now(), Message: "warning: " + message})
}

func (w *watchers) close() {
	if w.terminal.screen != nil {
		w.terminal.screen.Close()
	}
	if w.tracer != nil {
		w.tracer.Close()
	}
	if w.log != nil {
		if err := w.log.close(); err != nil {
			complain(fmt.Errorf("--events: %w", err))
		}
	}
}
