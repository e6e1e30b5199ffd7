package runcli

import (
	"encoding/json"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/agenticgraph/agentic-graph/harness"
)

// An eventLog writes events as JSON Lines, each as soon as it is heard.
type eventLog struct {
	file    *os.File
	encoder *json.Encoder
	// regular tells a file on disk from standard output, a pipe or a device.
	regular bool
}

func openEventLog(path string) (*eventLog, error) {
	log := &eventLog{file: os.Stdout}
	if path == "-" {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a reader that leaves must not end the run
	} else {
		err := os.MkdirAll(filepath.Dir(path), 0o777)
		if err != nil {
			return nil, err
		}
		if log.file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666); err != nil {
			return nil, err
		}
		info, err := os.Lstat(path)
		log.regular = err == nil && info.Mode().IsRegular()
	}
	log.encoder = json.NewEncoder(log.file)
	log.encoder.SetEscapeHTML(false)
	return log, nil
}

// write adds an event. A new run replaces what the file held, but only once it
// has begun, so that a refusal loses nothing.
func (l *eventLog) write(e harness.Event) error {
	if l.regular && (e.Kind == "run_started" || e.Kind == "run_forked") {
		if err := os.Truncate(l.file.Name(), 0); err != nil {
			return err
		}
	}
	return l.encoder.Encode(e)
}

func (l *eventLog) close() error {
	if l.file == os.Stdout {
		return nil
	}
	return l.file.Close()
}
