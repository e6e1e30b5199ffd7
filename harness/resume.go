package harness

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/remote"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// ResumeOptions are the settings of [Harness.Resume].
type ResumeOptions struct {
	// Graph is the graph as it is now, to compare with the stored one. When it
	// is nil, the stored one is used unchecked.
	Graph *ags.Document
	// Force goes on with Graph even though it has changed. Nodes are matched by path.
	Force bool
}

// Resume takes a stored run further, as its policy.resume says, and returns as
// [Harness.Run] does. A run that has nothing left to do is returned as it is.
func (h *Harness) Resume(ctx context.Context, run string, options ResumeOptions) (*Result, error) {
	writer, err := h.options.Store.Own(run)
	if err != nil {
		return nil, aboutRun(run, err)
	}
	defer func() { _ = writer.Release() }()
	r, err := h.read(run)
	if err != nil {
		return nil, err
	}
	stored := len(r.facts)
	if options.Graph != nil {
		if r, err = h.compare(ctx, r, options); err != nil {
			return nil, err
		}
	}
	if !r.engine.Resumable() {
		return h.result(r.engine)
	}
	if _, remotely := h.options.Store.(remote.Cluster); r.program.Policy().Checkpointing == "none" && (!remotely || !h.options.Store.Owned(run)) {
		return nil, refuse("", nil, "run %s cannot be resumed: its graph has policy.checkpointing: none", run)
	}
	settings := r.engine.Settings()
	d, err := h.newDriver(r, &settings, false)
	if err != nil {
		return nil, err
	}
	d.writer, d.unstored = writer, r.facts[stored:]
	inbox, err := h.options.Store.Inbox(run, 0)
	if err != nil {
		return nil, aboutRun(run, err)
	}
	resume := engine.Resume{Run: settings, Changed: len(r.facts) > stored}
	for _, m := range inbox {
		if m.Answer != nil {
			resume.Answers = append(resume.Answers, *m.Answer)
		}
	}
	return d.drive(ctx, resume)
}

// compare returns the run to go on with, given its graph as it is now.
func (h *Harness) compare(ctx context.Context, r *loaded, options ResumeOptions) (*loaded, error) {
	changed := []string{options.Graph.Name()}
	if options.Force || options.Graph.Digest() == r.plan.Digest {
		current, err := h.prepare(ctx, options.Graph, r.engine.Settings().Harness.ConformanceLevel, r.sources)
		if err != nil {
			return nil, err
		}
		if changed = current.changedSince(r.prepared); changed == nil {
			return r, nil
		}
		if options.Force {
			facts := append(r.facts, current.fact(r.facts[len(r.facts)-1].At)) // the time since then was not spent working
			e := engine.New(current.program, h.host, facts)
			return &loaded{current, facts, e}, refuseFor(e.CheckParams())
		}
	}
	return nil, refuse("RT053", nil, "%s changed since the run began", text.List(changed, "and"))
}

// Cancel ends a stored run, and runs its compensations. If the run is live, its
// own process does that, and Cancel waits for it.
func (h *Harness) Cancel(ctx context.Context, run string) (*Result, error) {
	r, err := h.read(run)
	if err != nil {
		return nil, err
	}
	if r.engine.Finished() {
		return nil, refuse("", nil, "run %s has ended already, as %s", run, r.engine.Status())
	}
	writer, err := h.options.Store.Own(run)
	if errors.Is(err, ErrOwned) {
		if err = h.options.Store.Send(run, journal.Message{Cancel: true, Epoch: r.engine.Epoch()}); err == nil {
			if writer, err = h.awaitOwnership(ctx, run); errors.Is(err, ErrNotFound) {
				return lastSeen(r), nil
			}
		}
	}
	if err != nil {
		return nil, aboutRun(run, err)
	}
	defer func() { _ = writer.Release() }()
	if r, err = h.read(run); err != nil {
		return nil, err
	}
	if r.engine.Finished() {
		return h.result(r.engine)
	}
	settings := r.engine.Settings()
	d, err := h.newDriver(r, &settings, true)
	if err != nil {
		return nil, err
	}
	d.writer = writer
	return d.drive(ctx, engine.Resume{Run: settings, Cancel: true})
}

// lastSeen stands for a run that was told to cancel, and has since left the store.
func lastSeen(r *loaded) *Result {
	record, settings := r.engine.Record(), r.engine.Settings()
	record.Status, record.FinishedAt = "cancelled", now()
	record.Reason = "the run has ended and is not kept, so this is how it stood when it was told to cancel"
	return &Result{Record: record, Workspace: settings.Workspace, Metadata: settings.Metadata}
}

func (h *Harness) awaitOwnership(ctx context.Context, run string) (journal.Writer, error) {
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(inboxInterval / 2):
		}
		if writer, err := h.options.Store.Own(run); !errors.Is(err, ErrOwned) {
			return writer, err
		}
	}
}

// ForkOptions are the settings of [Harness.Fork].
type ForkOptions struct {
	// ID is that of the new run, and is made up when it is empty.
	ID string
	// From is the path of the node to go on from.
	From string
	// Outputs replaces, by node path and name, outputs of nodes that came before.
	// A string given for an output of another type is read as text of that type.
	Outputs map[string]map[string]any
}

// Fork starts a new run from the moment before a node of a stored run started,
// and returns as [Harness.Run] does. What was done by then is neither done nor
// paid for again. Files are not rewound: the first event, of kind "forked",
// lists those that the stored run changed after that moment.
func (h *Harness) Fork(ctx context.Context, run string, options ForkOptions) (*Result, error) {
	original, err := h.read(run)
	if err != nil {
		return nil, err
	}
	cut, err := forkPoint(original.facts, options.From)
	if err != nil {
		return nil, err
	}
	r, err := h.fold(original.facts[:cut:cut])
	if err != nil {
		return nil, aboutRun(run, err)
	}
	resume := engine.Resume{Run: r.engine.Settings(), AsIs: true, Edits: map[string]map[string]any{}}
	for _, path := range slices.Sorted(maps.Keys(options.Outputs)) {
		values, err := normalize(options.Outputs[path])
		if err == nil {
			resume.Edits[path], err = r.engine.CheckEdit(path, h.secretsOf(r.program).Named(values))
		}
		if err != nil {
			return nil, refuse("", nil, "%v", err)
		}
	}
	if resume.Run.ID, err = runID(options.ID); err != nil {
		return nil, err
	}
	resume.Run.ForkedFrom = run
	changedLater := map[string]bool{}
	for _, f := range original.facts[cut:] {
		for _, file := range f.Files {
			changedLater[original.engine.Redact(file)] = true
		}
	}
	d, err := h.newDriver(r, &resume.Run, false)
	if err != nil {
		return nil, err
	}
	d.unstored = append(r.facts, journal.Fact{
		Kind: journal.RunForked, At: r.facts[cut-1].At, Via: run, Text: options.From, Files: slices.Sorted(maps.Keys(changedLater)),
	})
	d.report(&d.unstored[cut])
	return d.drive(ctx, resume)
}

// forkPoint finds the fact with which the node at path last started or, if it
// never did, was skipped.
func forkPoint(facts []journal.Fact, path string) (int, error) {
	cut, started := -1, false
	var paths []string
	for i, f := range facts {
		begins := f.Kind == journal.NodeStarted || f.Kind == journal.NodeEnded && !started
		switch {
		case f.Path() != path && f.Kind == journal.NodeEnded:
			paths = append(paths, f.Path())
		case f.Path() == path && begins:
			cut, started = i, started || f.Kind == journal.NodeStarted
		}
	}
	if cut < 0 {
		return 0, refuse("", nil, "the run never reached a node at %s%s", path, text.Suggest(path, paths))
	}
	// A node that was cancelled unstarted ended after its scope had stopped.
	for i := cut; !started && i >= 0 && facts[i].Kind != journal.RunResumed; i-- {
		if f := facts[i]; f.Kind == journal.ScopeStopped && facts[cut].Status == "cancelled" && f.Scope == "" {
			return i, nil
		}
	}
	return cut, nil
}
