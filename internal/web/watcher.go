package web

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/agenticgraph/agentic-graph/harness"
)

// A watcher keeps polling cheap. Reading a run costs as much as the run is
// long, so one is read again only when its line in the list of runs changes.
type watcher struct {
	harness *harness.Harness

	mu        sync.Mutex
	summaries []harness.RunSummary
	listed    reading
	snapshots map[string]*snapshot
}

func newWatcher(h *harness.Harness) *watcher {
	return &watcher{harness: h, snapshots: map[string]*snapshot{}}
}

// A reading is when something was read from the store, and how long that took.
type reading struct {
	at   time.Time
	took time.Duration
}

func readSince(start time.Time) reading { return reading{time.Now(), time.Since(start)} }

// olderThan stretches age for what is slow to read, so that watching a large
// run takes only a small share of the machine from it.
func (r reading) olderThan(age time.Duration, timesItsCost int) bool {
	return time.Since(r.at) >= max(age, time.Duration(timesItsCost)*r.took)
}

// A snapshot is a run as it once stood. Its views are worked out on first use.
type snapshot struct {
	*harness.Result
	summary harness.RunSummary
	read    reading
	used    time.Time
	history func() ([]harness.Event, error)
	nodes   func() (map[string]*nodeView, error)
}

func takeSnapshot(h *harness.Harness, run string) (*snapshot, error) {
	start := time.Now()
	result, err := h.Inspect(run)
	if err != nil {
		return nil, err
	}
	s := &snapshot{Result: result, read: readSince(start)}
	s.history = sync.OnceValues(func() ([]harness.Event, error) { return h.History(run) })
	s.nodes = sync.OnceValues(func() (map[string]*nodeView, error) { return viewNodes(h, s) })
	return s, nil
}

func (s *snapshot) version() int64 { return s.read.at.UnixNano() }

func (s *snapshot) stale(now harness.RunSummary) bool {
	switch {
	case now.Status != s.summary.Status || !now.UpdatedAt.Equal(s.summary.UpdatedAt):
		return !s.Live || s.read.olderThan(0, 6)
	case s.Live && now.Status != "running": // its owner was about to let go
		return s.read.olderThan(0, 6)
	case s.Live: // the list does not show a step that takes no time on a simulated clock
		return s.read.olderThan(5*time.Second, 50)
	default: // nor an answer from another process
		return !finished(s.Result) && s.read.olderThan(30*time.Second, 100)
	}
}

func (w *watcher) list() ([]harness.RunSummary, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	err := w.refreshList()
	return w.summaries, err
}

func (w *watcher) refreshList() error {
	if !w.listed.olderThan(200*time.Millisecond, 20) {
		return nil
	}
	start := time.Now()
	summaries, err := w.harness.Runs()
	if err != nil {
		return err
	}
	w.summaries, w.listed = summaries, readSince(start)
	maps.DeleteFunc(w.snapshots, func(_ string, s *snapshot) bool { return time.Since(s.used) > 2*time.Minute })
	return nil
}

func (w *watcher) summary(run string) (harness.RunSummary, error) {
	runs, err := w.list()
	if i := slices.IndexFunc(runs, func(r harness.RunSummary) bool { return r.ID == run }); i >= 0 {
		return runs[i], err
	}
	return harness.RunSummary{ID: run}, err // it may be newer than the list
}

func (w *watcher) get(run string) (*snapshot, error) {
	summary, err := w.summary(run)
	if err != nil {
		return nil, err
	}
	return w.snapshot(summary)
}

func mayGoOn(run harness.RunSummary) bool {
	return slices.Contains([]string{"running", "awaiting_human", "interrupted"}, run.Status)
}

// unfinished returns a run that could have questions, and otherwise nil.
func (w *watcher) unfinished(run harness.RunSummary) *snapshot {
	if !mayGoOn(run) {
		return nil
	}
	s, _ := w.snapshot(run) // a damaged run must not hide the others; its own page says what is wrong
	return s
}

func (w *watcher) snapshot(run harness.RunSummary) (*snapshot, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	s := w.snapshots[run.ID]
	if s == nil || s.stale(run) {
		var err error
		if s, err = takeSnapshot(w.harness, run.ID); err != nil {
			return nil, err
		}
		s.summary, w.snapshots[run.ID] = run, s
	}
	s.used = time.Now()
	return s, nil
}

// forget makes the next request see what has just been done to a run.
func (w *watcher) forget(run string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.snapshots, run)
	w.listed = reading{}
}
