package engine

import (
	"cmp"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// An Outline is what those who watch a run are told of its graph.
type Outline struct {
	GraphID             string
	Nodes               []string
	MaxCostUSD          float64
	MaxTotalTokens      int
	MaxNodeExecutions   int
	MaxWallClockSeconds float64
}

// Outline gives the graph's top nodes, and its limits under the given settings.
func (e *Engine) Outline(run *journal.Run) Outline {
	root := e.program.root
	c := root.document.limits
	o := Outline{
		GraphID: root.document.ID, MaxCostUSD: min(cmp.Or(c.MaxCostUSD, run.MaxCostUSD), cmp.Or(run.MaxCostUSD, c.MaxCostUSD)),
		MaxTotalTokens: c.MaxTotalTokens, MaxNodeExecutions: c.MaxNodeExecutions, MaxWallClockSeconds: c.MaxWallClockSeconds,
	}
	for _, n := range root.nodes {
		o.Nodes = append(o.Nodes, n.ID)
	}
	return o
}

// TypeAndTitle describes the node of a fact, if the run still has it.
func (e *Engine) TypeAndTitle(f *journal.Fact) (nodeType, title string) {
	if f.Node == verdictID {
		return "criteria", ""
	}
	if n := e.find(f.Path()); n != nil {
		return n.spec.kind, e.Redact(n.spec.Title)
	}
	return "", ""
}

// UsageOf is the usage of one model call.
func UsageOf(s *journal.Spend) ags.Usage { return tallyOf(s).usage(0) }
