package runcli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"mvdan.cc/sh/v3/syntax"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/cli"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// conclude tells the operator how a run was left and what to do next, and
// gives the exit code.
func (s *session) conclude(ctx context.Context, result *harness.Result, err error) error {
	defer s.closeServers()
	s.watchers.close()
	if result == nil {
		return s.explainRefusal(ctx, err)
	}
	record := result.Record
	code, interrupted := exitByStatus[record.Status], errors.Is(err, context.Canceled)
	if err != nil && !interrupted {
		complain(err)
	}
	status := record.Status
	if interrupted {
		code = exitInterrupted
	}
	if interrupted && (self.Cluster == nil || s.paused(record.RunID)) {
		status = engine.Interrupted
	}
	if err == nil && self.Cluster != nil && self.Cluster.Detached() {
		code = 0 // how far the run has got by now is chance
	}
	say("\n%s", summary(record, status))
	if failed := s.writeResults(record); failed != nil {
		complain(fmt.Errorf("the record was not written: %w", failed))
		code = max(code, exitFailed)
	}
	for code, cause := range map[string]error{"RT011": s.noModels, "RT012": errors.Join(s.leftOut...)} {
		if cause != nil && slices.ContainsFunc(record.Diagnostics, func(d ags.Diagnostic) bool { return d.Code == code }) {
			say("\n%v", cause)
		}
	}
	writeQuestions(os.Stderr, result.Questions, s.flags.stateFlag)
	if record.FinishedAt.IsZero() {
		say("\n%s", howToGoOn(s.flags.stateFlag, record.RunID, status, append([]string{"resume", record.RunID}, s.repeat...)))
	} else if code != 0 && s.stored(record.RunID) {
		say("\nFor the whole story:\n  %s", command(s.flags.stateFlag, "show", record.RunID))
	}
	return exitError(code)
}

// stored reports whether a run is in the store, without reading what may be a large journal.
func (s *session) stored(run string) bool {
	_, err := s.store.Inbox(run, math.MaxInt64)
	return err == nil
}

// paused tells a cluster's run that has stopped from one that is merely no longer followed.
func (s *session) paused(run string) bool { return !s.store.Owned(run) }

func (s *session) explainRefusal(ctx context.Context, err error) error {
	complain(err)
	refused, _ := errors.AsType[*harness.RefusedError](err)
	switch {
	case ctx.Err() != nil:
		return exitError(exitInterrupted)
	case s.terminal.runID != "":
		say("The run has stopped. Once that is mended, go on with:\n  %s", s.resumeCommand(s.terminal.runID))
		return exitError(exitFailed)
	case s.lackedCommands:
		say("They would run %s. If you trust them, pass --allow-commands.", confinement(s.policy))
	case self.Cluster != nil && strings.Contains(err.Error(), "has no leave"):
		say("The workers decide that. If you trust the commands, start the workers with --allow-commands.")
	case refused != nil && refused.Code == "RT053":
		say("Put it back as it was, or pass --force to go on with it as it is now.")
	case s.noModels != nil && strings.Contains(err.Error(), "RT011"):
		say("\n%v", s.noModels)
	case s.leftOut != nil:
		say("\n%v", errors.Join(s.leftOut...))
	}
	return exitError(exitRefused)
}

func summary(r *ags.Record, status string) string {
	noun := "Run"
	if r.DryRun {
		noun = "Dry run"
	}
	line := fmt.Sprintf("%s %s: %s (%s)", noun, r.RunID, status, usage(r.Usage))
	if r.Reason != "" {
		line += "\n" + indent(r.Reason, "  ")
	}
	return line
}

func usage(u ags.Usage) string {
	parts := []string{text.Count(u.NodeExecutions, "execution"), engine.Seconds(u.WallClockSeconds).Round(time.Millisecond).String()}
	if u.TotalTokens > 0 {
		parts = append(parts, text.Count(u.TotalTokens, "token"))
	}
	if u.CostUSD > 0 {
		parts = append(parts, engine.FormatUSD(u.CostUSD))
	}
	if u.Estimated {
		parts = append(parts, "partly estimated")
	}
	return strings.Join(parts, ", ")
}

// writeResults puts the record where it was asked for, and the outputs on
// standard output unless the record or the events go there.
func (s *session) writeResults(record *ags.Record) error {
	if s.flags.Record == "-" {
		return cli.WriteJSON(os.Stdout, record)
	}
	outputs := os.Stdout
	if s.flags.Events == "-" {
		outputs = os.Stderr
	}
	writeValues(outputs, "", record.Outputs)
	if s.flags.Record == "" {
		return nil
	}
	file, err := os.Create(s.flags.Record)
	if err != nil {
		return err
	}
	return errors.Join(cli.WriteJSON(file, record), file.Close())
}

func writeValues(w io.Writer, margin string, values map[string]any) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		fmt.Fprintln(w, labelled(margin, name, values[name]))
	}
}

// labelled sets a value beside its label, or beneath it if it has several
// lines. The bar keeps those from passing for lines of our own.
func labelled(margin, label string, v any) string {
	shown := strings.TrimRight(value.Text(v), "\n")
	if v == nil {
		shown = "(no value)"
	}
	if strings.Contains(shown, "\n") {
		return margin + text.Line(label) + ":\n" + indent(shown, margin+"  | ")
	}
	return margin + text.Line(label) + ": " + text.Safe(shown)
}

func indent(s, margin string) string {
	return margin + strings.ReplaceAll(text.Safe(strings.TrimRight(s, "\n")), "\n", "\n"+margin)
}

// command writes a command line that can be pasted into a shell.
func command(state stateFlag, words ...string) string {
	if self.Cluster != nil {
		words = append(words, self.Cluster.Flags()...)
	} else if state.State != "" {
		words = append(words, "--state", absolute(state.State))
	}
	line := self.Name
	for _, word := range words {
		if quoted, err := syntax.Quote(word, syntax.LangBash); err == nil {
			word = quoted
		}
		line += " " + word
	}
	return line
}

func (s *session) resumeCommand(run string) string {
	return command(s.flags.stateFlag, append([]string{"resume", run}, s.repeat...)...)
}
