package runcli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/agenticgraph/agentic-graph/harness"
)

// watchers hands a run's events to all that follow it.
type watchers struct {
	terminal *terminal
	log      *eventLog
	// history gives the events of a stored run.
	history func(run string) ([]harness.Event, error)
	// repeat has the flags for a later resume, and protected the files that no node may touch.
	repeat, protected []string
}

// watch sets up what the flags and the environment ask for. The caller passes
// each event to hear, and calls close before it prints anything of its own.
func (f runFlags) watch(_ context.Context, t *terminal, history func(run string) ([]harness.Event, error)) (*watchers, error) {
	w := &watchers{terminal: t, history: history}
	t.streams = f.Stream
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
	w.terminal.progress(e)
	if w.log != nil && (e.Kind != "model_text" || w.terminal.streams) {
		if err := w.log.write(e); err != nil {
			w.terminal.progress(harness.Event{Kind: "warning", RunID: e.RunID, At: time.Now(), Message: "no more events are written: " + err.Error()})
			w.log = nil
		}
	}
}

func (w *watchers) close() {
	if w.log != nil {
		if err := w.log.close(); err != nil {
			complain(fmt.Errorf("--events: %w", err))
		}
	}
}
