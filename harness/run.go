package harness

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/remote"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// RunOptions are the settings of one run.
type RunOptions struct {
	// ID is made up when it is empty.
	ID string
	// Params may hold any values that encoding/json can write.
	Params map[string]any
	// DryRun walks the graph with placeholder outputs. It calls no model, starts
	// no command, asks nobody and writes no file.
	DryRun bool
	// Metadata is stored with the run, for the caller's own use.
	Metadata map[string]string
}

// A Result is a run as it stands.
type Result struct {
	// Record has the status, and is redacted.
	Record *ags.Record
	// Outputs are the graph's outputs, with redact values as they really are.
	Outputs map[string]any
	// Questions are those that wait for an answer.
	Questions []Question
	// AnswersWaiting counts the answers that the run has yet to take up.
	AnswersWaiting int
	// Plan is, from [Harness.Inspect], that of the graph as the run stored it.
	Plan *ags.Plan
	// Commands are the shell commands that the rest of the run may start.
	Commands []string
	// Live reports, from [Harness.Inspect], that a process is working on the run.
	Live      bool
	Workspace string
	Metadata  map[string]string
}

// Run runs a graph until it ends, or until only people could take it further.
// A run that fails is no error: the record says so.
//
// When ctx ends first, the work stops, and Run returns the error of ctx along
// with a result. The run can then be resumed.
func (h *Harness) Run(ctx context.Context, graph *ags.Document, options RunOptions) (*Result, error) {
	p, err := h.prepare(ctx, graph, h.level, nil)
	if err != nil {
		return nil, err
	}
	params, err := h.bindParams(p.program, options.Params)
	if err != nil {
		return nil, err
	}
	run := journal.Run{Harness: harnessInfo(h.level), DryRun: options.DryRun, Metadata: options.Metadata}
	if run.ID, err = runID(options.ID); err != nil {
		return nil, err
	}
	d, err := h.newDriver(&loaded{prepared: p, engine: engine.New(p.program, h.host, nil)}, &run, false)
	if err != nil {
		return nil, err
	}
	d.unstored = []journal.Fact{p.fact(d.clock.now())}
	return d.drive(ctx, engine.Start{Run: run, Params: params})
}

func (h *Harness) bindParams(program *engine.Program, given map[string]any) (map[string]any, error) {
	values, err := normalize(given)
	if err != nil {
		return nil, refuse("AG302", nil, "params: %v", err)
	}
	params, problems := program.BindParams(h.secretsOf(program).Named(values))
	return params, refuseFor(problems)
}

func refuseFor(problems []engine.Problem) error {
	if problems == nil {
		return nil
	}
	refused := &RefusedError{Code: problems[0].Code}
	for _, p := range problems {
		refused.Reasons = append(refused.Reasons, p.Code+": "+p.Message)
	}
	return refused
}

// permit completes a run's settings from the options, and refuses what the
// operator has not allowed or cannot supply.
func (h *Harness) permit(e *engine.Engine, run *journal.Run, undoOnly bool) (err error) {
	run.MaxCostUSD = cmp.Or(h.options.MaxCostUSD, run.MaxCostUSD)
	if run.Workspace, err = filepath.Abs(cmp.Or(h.options.Workspace, run.Workspace)); err != nil {
		return err
	}
	if _, ok := h.options.Store.(remote.Cluster); ok {
		return nil // its workers decide
	}
	switch needs := e.Needs(*run, undoOnly); {
	case needs.Unserved != nil:
		return refuse("", needs.Unserved, "the run needs what is not available now, so it is left as it was:")
	case needs.Unhandled != nil:
		return refuse("", needs.Unhandled, "the graph has handlers that cannot run here:")
	case needs.Unpriced != nil:
		return refuse("", nil, "a cost limit applies, and cannot be enforced without a price for %s; "+
			"give the model usd_per_million, with zeros if it is free", text.List(needs.Unpriced, "and"))
	case needs.Commands != nil && !h.allows(needs.Commands):
		return refuse("", needs.Commands, "the graph starts shell commands, and has no leave to:")
	}
	return nil
}

func (h *Harness) allows(commands []string) bool {
	return h.options.AllowCommands != nil && h.options.AllowCommands(commands)
}

func runID(wanted string) (string, error) {
	if wanted == "" {
		return now().Format("20060102-150405-") + strings.ToLower(rand.Text()[:6]), nil
	}
	if !journal.ValidID(wanted) {
		return "", refuse("", nil, "the run id %q must be at most 100 letters, digits, dots, dashes and underscores, and start with a letter or digit", wanted)
	}
	return wanted, nil
}

// normalize copies values into the forms of encoding/json.
func normalize(values map[string]any) (map[string]any, error) {
	normal := make(map[string]any, len(values))
	for name, v := range values {
		var err error
		if normal[name], err = value.Normalize(v); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return normal, nil
}
