package web

import (
	"crypto/sha256"
	"fmt"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/draw"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// A graphView is the part of a run that stays the same while it runs.
type graphView struct {
	Picture *draw.Picture `json:"picture"`
	// Nodes has an entry for each box of the picture, by its path.
	Nodes map[string]nodeInfo `json:"nodes"`
}

type nodeInfo struct {
	Title       string `json:"title"`
	Type        string `json:"type"`
	Tier        string `json:"tier,omitempty"`
	Description string `json:"description"`
}

func viewGraph(plan *ags.Plan) *graphView {
	view := &graphView{draw.Layout(draw.NewReview(plan, draw.Options{}), draw.Brief), map[string]nodeInfo{}}
	open := map[string]bool{}
	for _, box := range view.Picture.Boxes {
		open[box.Path] = box.Header > 0
	}
	var describe func(*ags.Scope, string)
	describe = func(scope *ags.Scope, scopePath string) {
		for _, step := range scope.Steps {
			path := journal.Join(scopePath, step.ID)
			view.Nodes[path] = nodeInfo{step.Title, step.Type, step.Tier, step.Node.Description}
			if open[path] && step.Body != nil {
				describe(step.Body, path)
			}
		}
	}
	describe(plan.Scopes[0], "")
	return view
}

// graphVersion changes when a forced resume changes any document of the graph.
func graphVersion(plan *ags.Plan) string {
	hash := sha256.New()
	for _, scope := range plan.Scopes {
		if scope.Pointer == "" {
			hash.Write(scope.Document.Source())
		}
	}
	return fmt.Sprintf("%.12x", hash.Sum(nil))
}
