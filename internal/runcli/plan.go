package runcli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/cli"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

type planCommand struct {
	Graph  string `arg:"" help:"The graph, in YAML or JSON."`
	Format string `default:"text" enum:"text,json" help:"text or json."`
}

// A planView is a plan with what this harness would do on the machine.
type planView struct {
	*ags.Plan
	// Saves are the files that text outputs are saved to, if no file is there.
	Saves    []string `json:"path_hint_writes"`
	Commands []string `json:"commands"`
	Notes    []string `json:"notes"`
}

func (c *planCommand) Run() error {
	_, plan, err := loadPlan(c.Graph)
	if err != nil {
		return err
	}
	view := planView{plan, []string{}, []string{}, []string{}}
	for _, scope := range plan.Scopes {
		for _, step := range scope.Steps {
			view.add(step)
		}
		view.Commands = append(view.Commands, engine.Commands(&ags.Node{ID: "@graph", Success: scope.Fragment.Success}, false)...)
	}
	if len(view.Commands) > 0 {
		view.Notes = append(view.Notes, "On this machine, commands run "+confinement(harness.Policy{})+". A command is cut off from the network only under network: none.")
	}
	if c.Format == "json" {
		return cli.WriteJSON(os.Stdout, view)
	}
	view.write(os.Stdout)
	return nil
}

func (v *planView) add(step *ags.Step) {
	for _, out := range step.Node.Outputs {
		if path := engine.SavesTo(out); path != "" && !slices.Contains(v.Saves, path) {
			v.Saves = append(v.Saves, path)
		}
	}
	v.Commands = append(v.Commands, engine.Commands(step.Node, step.Tier != "")...)
	if step.BodyError != "" {
		v.Notes = append(v.Notes, fmt.Sprintf("The child of %s is not part of this plan: %s", step.ID, step.BodyError))
	}
}

func (v *planView) write(w io.Writer) {
	var tiers []string
	for _, tier := range features.Tiers {
		if v.Tiers[tier] > 0 {
			tiers = append(tiers, fmt.Sprint(v.Tiers[tier], " ", tier))
		}
	}
	if tiers == nil {
		tiers = []string{"no node calls a model"}
	}
	fmt.Fprintf(w, "%s: %s\n\n", v.GraphID, text.Line(v.Title))
	table := newTable(w)
	fmt.Fprintf(table, "Digest\t%s\nLevel\t%d (declared: %d)\nTiers\t%s\n", v.Digest, v.Level, v.DeclaredLevel, strings.Join(tiers, ", "))
	fmt.Fprintf(table, "Estimated cost\t%s\nWorst case\t%s\n", engine.FormatUSD(v.EstimatedCostUSD), text.Count(v.WorstCaseExecutions, "node execution"))
	_ = table.Flush()
	for _, scope := range v.Scopes {
		writeScope(w, scope)
	}
	for _, section := range []struct {
		title string
		lines []string
	}{{"Commands", v.Commands}, {"Outputs are saved, where no file is there, to", v.Saves}, {"Notes", v.Notes}} {
		if len(section.lines) > 0 {
			fmt.Fprintf(w, "\n%s\n", section.title)
		}
		for _, line := range section.lines {
			fmt.Fprintln(w, listItem(line))
		}
	}
}

// listItem indents an item, and marks any further lines as its own.
func listItem(item string) string {
	const margin = "    | "
	return "  " + strings.TrimPrefix(indent(item, margin), margin)
}

func writeScope(w io.Writer, scope *ags.Scope) {
	if scope.Name == "" {
		fmt.Fprintln(w, "\nNodes, in order")
	} else {
		fmt.Fprintf(w, "\nBody %s\n", text.Line(scope.Name))
	}
	after := map[string][]string{}
	for _, edge := range scope.Edges {
		source := edge.From
		if edge.Kind == "on_failure" {
			source += " fails"
		}
		if edge.When != "" {
			source += " (if " + text.Line(edge.When) + ")"
		}
		after[edge.To] = append(after[edge.To], source)
	}
	for i, step := range scope.Steps {
		fmt.Fprintf(w, "%4d. %s: %s\n      %s\n", i+1, step.ID, text.Line(step.Title), strings.Join(traits(step), ", "))
		if sources := after[step.ID]; sources != nil {
			conjunction := map[bool]string{true: "or", false: "and"}[step.Node.Join == "any"]
			if step.Node.Join == "n_of" {
				sources[0] = fmt.Sprint(step.Node.JoinCount, " of ", sources[0])
			}
			fmt.Fprintf(w, "      after %s\n", text.List(sources, conjunction))
		}
		if step.Node.When != "" {
			fmt.Fprintf(w, "      only if %s\n", text.Line(step.Node.When))
		}
	}
}

func traits(step *ags.Step) []string {
	n, all := step.Node, []string{step.Type}
	add := func(applies bool, format string, args ...any) {
		if applies {
			all = append(all, text.Line(fmt.Sprintf(format, args...)))
		}
	}
	switch {
	case n.Gate != nil:
		add(true, "a person's %s", map[string]string{"approve": "approval", "review": "review", "input": "input", "notify": "notice"}[n.Gate.Mode])
	case n.Loop != nil:
		add(true, "up to %s", text.Count(n.Loop.MaxIterations, "iteration"))
	case n.Map != nil:
		add(true, "up to %s", text.Count(n.Map.MaxItems, "item"))
	}
	add(step.BodyName != "", "body %s", step.BodyName)
	add(step.Tier != "", "tier %s", step.Tier)
	if h, _ := engine.HandlerOf(n); h != nil && h.Kind == "command" {
		add(true, "by a command")
	} else if h != nil {
		add(true, "by %v", h)
	}
	add(n.Constraints != nil && n.Constraints.Isolation == "worktree", "in a worktree")
	if n.Failure != nil && n.Failure.Retry != nil {
		add(n.Failure.Retry.MaxAttempts > 1, "up to %d attempts", n.Failure.Retry.MaxAttempts)
	}
	add(len(n.Human) > 0, "%s", text.Count(len(n.Human), "checkpoint"))
	add(step.EstimatedCostUSD > 0, "about %s", engine.FormatUSD(step.EstimatedCostUSD))
	add(step.OnCall, "only when another node calls it")
	add(!step.Reachable && !step.OnCall, "unreachable")
	return all
}
