package runcli

import (
	"io"
	"os"
	"slices"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/ags/render"
	"github.com/agenticgraph/agentic-graph/internal/config"
	"github.com/agenticgraph/agentic-graph/internal/engine"
)

type planCommand struct {
	configFlag
	Graph  string `arg:"" help:"The graph, in YAML or JSON."`
	Format string `default:"text" enum:"text,json,mermaid,dot,svg,html" help:"text, json, mermaid, dot, svg or html."`
}

var planForms = map[string]func(io.Writer, *ags.Plan, render.Options) error{
	"text": render.Text, "json": render.JSON, "mermaid": render.Mermaid, "dot": render.DOT, "svg": render.SVG, "html": render.HTML,
}

func (c *planCommand) Run() error {
	settings, err := config.Load(c.Config)
	if err != nil {
		return err
	}
	_, plan, err := loadPlan(c.Graph)
	if err != nil {
		return err
	}
	var options render.Options
	models, from := settings.Routing()
	for _, m := range models {
		model := render.Model{Tier: m.Tier, Name: m.Name, ContextTokens: m.ContextTokens}
		if p := m.Price; p != nil {
			model.MaxUSDPerMillion = new(max(p.Input, p.Output, p.CacheRead, p.CacheWrite))
		}
		options.Models = append(options.Models, model)
	}
	if len(plan.Tiers) > 0 {
		options.Notes = append(options.Notes, "Models are those of "+from+".")
	}
	// A picture is for other people, on other machines.
	if (c.Format == "text" || c.Format == "json") && slices.ContainsFunc(plan.Scopes, startsCommands) {
		options.Notes = append(options.Notes, "On this machine, commands run "+confinement(settings.Policy)+". A command is cut off from the network only under network: none.")
	}
	return planForms[c.Format](os.Stdout, plan, options)
}

func startsCommands(scope *ags.Scope) bool {
	return engine.Commands(&ags.Node{Success: scope.Fragment.Success}, false) != nil ||
		slices.ContainsFunc(scope.Steps, func(step *ags.Step) bool { return engine.Commands(step.Node, step.Tier != "") != nil })
}
