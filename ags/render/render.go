// Package render writes a plan for a person to review. Every form shows each
// node's id and title, nested scopes, branches, gates, tiers and models, the
// estimated and worst-case cost, the critical path, and what the graph asks to
// write, run and fetch. None needs an outside program.
package render

import (
	"io"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/draw"
	"github.com/agenticgraph/agentic-graph/internal/engine"
)

// Options add what a graph does not say. The zero value shows tiers without models.
type Options struct {
	// Models is the routing profile. Each node is shown with the model that a run would pick.
	Models []Model
	// Notes are shown with the summary.
	Notes []string
}

// A Model is one entry of a routing profile.
type Model struct {
	Tier string // minimal, standard, advanced or frontier
	Name string
	// ContextTokens is zero when unknown; such a model meets no min_context_tokens.
	ContextTokens int
	// MaxUSDPerMillion is the price of its dearest kind of token, by which a limit
	// on tokens bounds the cost. It is nil when unknown.
	MaxUSDPerMillion *float64
}

// Text writes a plan, as returned by [ags.Document.Plan], for a terminal.
func Text(w io.Writer, plan *ags.Plan, options Options) error {
	return review(plan, options).WriteText(w)
}

// JSON writes the plan's own members, and those that the other forms add.
func JSON(w io.Writer, plan *ags.Plan, options Options) error {
	return review(plan, options).WriteJSON(w)
}

// Mermaid writes a flowchart.
func Mermaid(w io.Writer, plan *ags.Plan, options Options) error {
	return review(plan, options).WriteMermaid(w)
}

// DOT writes a graph for Graphviz.
func DOT(w io.Writer, plan *ags.Plan, options Options) error {
	return review(plan, options).WriteDOT(w)
}

// SVG writes a picture that stands alone, in light and dark.
func SVG(w io.Writer, plan *ags.Plan, options Options) error {
	return review(plan, options).WriteSVG(w)
}

// HTML writes one page that loads nothing: the picture, and each node's details.
func HTML(w io.Writer, plan *ags.Plan, options Options) error {
	return review(plan, options).WriteHTML(w)
}

func review(plan *ags.Plan, options Options) *draw.Review {
	models := make([]engine.Model, len(options.Models))
	for i, m := range options.Models {
		models[i] = engine.Model{Tier: m.Tier, Name: m.Name, ContextTokens: m.ContextTokens}
		if m.MaxUSDPerMillion != nil {
			models[i].Price = &engine.Price{Output: *m.MaxUSDPerMillion}
		}
	}
	return draw.NewReview(plan, draw.Options{Models: models, Notes: options.Notes})
}
