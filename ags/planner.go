package ags

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/check"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// Plan works out what can be known without running the graph. If validation
// finds an error, it returns an [*InvalidError].
func (d *Document) Plan() (*Plan, error) {
	if err := d.invalid(d.Validate()); err != nil {
		return nil, err
	}
	graph := d.file.Root
	p := planner{
		documents: d.analysis.family.documents, scopes: map[*check.Scope]*Scope{}, names: map[string]int{},
		decoder: decoder{map[*source.Node]*Fragment{}},
		plan: &Plan{
			GraphID: graph.Get("id").Str(), Title: graph.Get("title").Str(), Digest: d.Digest(),
			DeclaredLevel: int(graph.Get("requires_conformance").Num(1)), Tiers: map[string]int{},
		},
	}
	root := p.scope(d.analysis.root, "")
	for _, step := range root.Steps {
		p.plan.Order = append(p.plan.Order, step.ID)
	}
	p.plan.EstimatedCostUSD, p.plan.WorstCaseExecutions = root.EstimatedCostUSD, root.WorstCaseExecutions
	slices.SortFunc(p.plan.Features, func(a, b Feature) int { return cmp.Or(a.Level-b.Level, cmp.Compare(a.Name, b.Name)) })
	return p.plan, nil
}

// A planner gives what validation worked out its public, typed form.
type planner struct {
	plan      *Plan
	documents map[*source.File]*Document
	decoder   decoder
	scopes    map[*check.Scope]*Scope
	names     map[string]int
}

func (p *planner) scope(s *check.Scope, name string) *Scope {
	if scope := p.scopes[s]; scope != nil {
		return scope
	}
	if p.names[name]++; p.names[name] > 1 {
		name = fmt.Sprintf("%s#%d", name, p.names[name])
	}
	scope := &Scope{
		Name: name, Pointer: s.Tree.Pointer(), Document: p.documents[s.File], Fragment: p.fragment(s),
		Edges: make([]Link, len(s.Edges)), EstimatedCostUSD: s.Cost, WorstCaseExecutions: s.WorstCase,
	}
	p.scopes[s], p.plan.Scopes = scope, append(p.plan.Scopes, scope)
	for _, use := range s.Features {
		if !slices.ContainsFunc(p.plan.Features, func(f Feature) bool { return f.Name == use.Name }) {
			p.plan.Features = append(p.plan.Features, Feature{use.Name, use.Level, s.File.Name, use.At.Pointer()})
			p.plan.Level = max(p.plan.Level, use.Level)
		}
	}
	for i, e := range s.Edges {
		scope.Edges[i] = Link{e.From.ID, e.To.ID, e.Kind, e.When, e.Label}
	}
	for _, n := range s.Order {
		scope.Steps = append(scope.Steps, p.step(scope, n))
	}
	return scope
}

func (p *planner) fragment(s *check.Scope) *Fragment {
	if s.Tree != s.File.Root {
		f := p.decoder.fragment(s.Tree)
		f.Name = s.Name
		return f
	}
	var g Graph
	p.decoder.into(&g, s.Tree)
	return &Fragment{
		Title: g.Title, Description: g.Description, Params: g.Params, Defaults: g.Defaults,
		Entrypoints: g.Entrypoints, Nodes: g.Nodes, Edges: g.Edges, Outputs: g.Outputs, Success: g.Success,
	}
}

func (p *planner) step(scope *Scope, n *check.Node) *Step {
	node := &scope.Fragment.Nodes[n.Index]
	if n.Merged != n.Tree {
		node = &Node{ID: n.ID}
		p.decoder.into(node, n.Merged)
	}
	step := &Step{
		ID: n.ID, Type: n.Type, Title: node.Title, Node: node, Tier: n.Tier, Reachable: n.Reachable, OnCall: n.OnCall,
		EstimatedCostUSD: n.Cost, WorstCaseExecutions: n.WorstCase, BodyError: n.BodyError,
	}
	if n.Tier != "" {
		p.plan.Tiers[n.Tier]++
	}
	if body := n.Body; body != nil {
		name := cmp.Or(body.Name, n.ID)
		if body.Tree == body.File.Root {
			name = body.File.Name
		} else if body.Name == "" && scope.Name != "" {
			name = scope.Name + "." + n.ID
		}
		step.Body = p.scope(body, name)
		step.BodyName = step.Body.Name
	}
	return step
}
