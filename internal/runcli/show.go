package runcli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/cli"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/transcript"
	"github.com/agenticgraph/agentic-graph/internal/web"
)

type showCommand struct {
	ID         string `arg:"" name:"run" help:"A run's id, or a child_run_id from its record."`
	Format     string `default:"text" enum:"text,json,html" help:"text, json for the run record, or html for a page in one file."`
	Transcript string `placeholder:"NODE-PATH" help:"Print what the model and its tools said in each attempt of a node, or with all, of every node."`
	stateFlag
}

func (c *showCommand) Run() error {
	run, _, _ := strings.Cut(c.ID, "/")
	h, stored, err := c.inspect(run)
	if err != nil {
		return err
	}
	if c.Transcript != "" {
		return c.writeTranscripts(os.Stdout, h, run)
	}
	records := journal.WithChildren(stored.Record)
	i := slices.IndexFunc(records, func(r *ags.Record) bool { return r.RunID == c.ID })
	if i < 0 {
		return fmt.Errorf("run %s has no child run %s", run, c.ID)
	}
	record, w := records[i], os.Stdout
	if c.Format == "json" {
		return cli.WriteJSON(w, record)
	}
	if c.Format == "html" {
		return web.WriteRun(w, h, run) // a child is drawn within its run
	}
	history, err := h.History(run)
	if err != nil {
		return err
	}
	status := record.Status
	if status == "running" && !stored.Live {
		status = engine.Interrupted
	}
	fmt.Fprintf(w, "%s\n\nGraph      %s\nWorkspace  %s\nStarted    %s\n",
		summary(record, status), record.GraphID, text.Safe(stored.Workspace), record.StartedAt.Local().Format(time.DateTime))
	if record.ForkedFrom != "" {
		fmt.Fprintln(w, "Fork of   ", record.ForkedFrom)
	}
	writeRecord(w, record)
	if i == 0 {
		writeHistory(w, history)
	}
	writeQuestions(w, stored.Questions, c.stateFlag)
	if stored.Record.FinishedAt.IsZero() && !stored.Live {
		fmt.Fprintf(w, "\nTo go on:\n  %s\n", command(c.stateFlag, resumeWords(stored)...))
	}
	return nil
}

func (c *showCommand) writeTranscripts(w io.Writer, h *harness.Harness, run string) error {
	all, err := h.Transcripts(run)
	if err != nil {
		return err
	}
	var paths []string
	for _, t := range all {
		paths = append(paths, t.Path)
	}
	everything := c.Transcript == "all" && !slices.Contains(paths, "all")
	if len(all) == 0 || !everything && !slices.Contains(paths, c.Transcript) {
		return fmt.Errorf("run %s has no transcript of %s%s", run, c.Transcript, text.Suggest(c.Transcript, paths))
	}
	for _, t := range all {
		if everything || t.Path == c.Transcript {
			fmt.Fprintf(w, "==== %s, attempt %d\n\n%s\n\n", t.Path, t.Attempt, strings.TrimSpace(text.Safe(transcript.Text(t.Text))))
		}
	}
	return nil
}

// resumeWords is the command that resumes a stored run. Leave to start commands
// is never stored, so it must be given again.
func resumeWords(stored *harness.Result) []string {
	if len(stored.Commands) > 0 && self.Cluster == nil {
		return []string{"resume", stored.Record.RunID, "--allow-commands"}
	}
	return []string{"resume", stored.Record.RunID}
}

func newTable(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) }

func writeRecord(w io.Writer, record *ags.Record) {
	var evidence, files []string
	fmt.Fprintln(w, "\nNodes")
	table := newTable(w)
	for _, r := range journal.WithChildren(record) {
		for _, n := range r.Nodes {
			path := cmp.Or(n.ScopePath, n.NodeID)
			fmt.Fprintf(table, "  %s\t%s\t%s\n", path, n.Status, text.Line(text.Clip(nodeRemarks(n), 300)))
			for _, file := range n.Files {
				files = append(files, fmt.Sprintf("  %s, by %s", text.Line(file), path))
			}
			if len(n.Attempts) > 0 {
				evidence = append(evidence, failedCriteria(path, n.Attempts[len(n.Attempts)-1].Success)...)
			}
		}
		evidence = append(evidence, failedCriteria(r.GraphID, r.GraphSuccess)...)
	}
	_ = table.Flush()
	for _, section := range []struct {
		title string
		lines []string
	}{{"Criteria that did not pass", evidence}, {"Files changed", files}} {
		if section.lines != nil {
			fmt.Fprintf(w, "\n%s\n%s\n", section.title, strings.Join(section.lines, "\n"))
		}
	}
	if len(record.Outputs) > 0 {
		fmt.Fprintln(w, "\nOutputs")
		writeValues(w, "  ", record.Outputs)
	}
}

func nodeRemarks(n ags.NodeRun) string {
	var remarks []string
	if len(n.Attempts) > 1 {
		remarks = append(remarks, text.Count(len(n.Attempts), "attempt"))
	}
	if n.Iterations != nil {
		remarks = append(remarks, text.Count(*n.Iterations, "iteration"))
	}
	if n.Items != nil {
		remarks = append(remarks, text.Count(*n.Items, "item"))
	}
	if n.Usage.CostUSD > 0 {
		remarks = append(remarks, engine.FormatUSD(n.Usage.CostUSD))
	}
	remarks = append(remarks, n.Decision, n.FallbackUsed, n.SkipReason, n.Reason)
	return strings.Join(slices.DeleteFunc(remarks, func(s string) bool { return s == "" }), "; ")
}

func failedCriteria(path string, results *ags.CriteriaResults) (lines []string) {
	if results == nil {
		return nil
	}
	for _, r := range results.Results {
		if !r.Passed {
			lines = append(lines, labelled("  ", fmt.Sprintf("%s, %s (%s)", path, r.ID, r.Severity), strings.TrimSpace(r.Error+"\n"+r.Evidence)))
		}
	}
	return lines
}

func writeHistory(w io.Writer, history []harness.Event) {
	fmt.Fprintln(w, "\nHistory")
	var since time.Time
	for _, event := range history {
		if event.Kind == "run_started" || event.Kind == "run_resumed" {
			since = event.At
			event.Message += " at " + event.At.Local().Format(time.DateTime)
		}
		if newsworthy(event) || event.Path == "" {
			fmt.Fprintln(w, eventLine(event, since))
		}
	}
}
