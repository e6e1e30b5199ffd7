// Package draw works out what a reviewer wants to know of a plan, and writes it
// as text, JSON, Mermaid, DOT, SVG or a page.
package draw

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// Options are what a plan cannot know by itself.
type Options struct {
	// Models is the routing profile. Without one, no model is named.
	Models []engine.Model
	Notes  []string
}

// A Review is a plan with its routes, bounds, critical path and asks. Its JSON
// form is that of "ags-run plan --format json".
type Review struct {
	*ags.Plan
	Objective string `json:"objective"`
	WorstCost Bound  `json:"worst_case_cost_usd"`
	// CriticalPath holds ids of the root scope; each body has its own.
	CriticalPath    []string `json:"critical_path"`
	CriticalSeconds float64  `json:"critical_path_seconds"`
	Routes          []Route  `json:"routes"`
	Asks            []*Ask   `json:"asks"`
	// Saves are the files that text outputs are saved to, if no file is there.
	Saves    []string `json:"path_hint_writes"`
	Commands []string `json:"commands"`
	Notes    []string `json:"notes"`
	// Scopes has the root first, then each body once.
	Scopes []*Scope `json:"scopes"`

	limit  float64 // the root's max_cost_usd
	models []engine.Model
	scopes map[*ags.Scope]*Scope
	asks   map[Want]*Ask
}

// A Scope is one set of nodes, however often it is used.
type Scope struct {
	*ags.Scope
	Nodes []*Node `json:"nodes"`
	// Calls lead to alternates, escalations and compensations.
	Calls        []ags.Link `json:"calls"`
	WorstCost    Bound      `json:"worst_case_cost_usd"`
	CriticalPath []string   `json:"critical_path"`

	path   string // of the first container that uses it
	links  []link // Edges, then Calls
	length length
	price  float64
	boxes  int // in a picture that opens every container; it saturates
}

// A Node is one step, with what the review found.
type Node struct {
	*ags.Step
	// Model is empty when no model serves the node, or no profile was given.
	Model string `json:"model,omitempty"`
	// RetryModel is set when escalate_intelligence gives retries another model.
	RetryModel string   `json:"retry_model,omitempty"`
	Judges     []Route  `json:"judges,omitempty"`
	Gate       string   `json:"gate,omitempty"`
	Branches   []string `json:"branches,omitempty"`
	WorstCost  Bound    `json:"worst_case_cost_usd"`
	Critical   bool     `json:"critical"`
	Wants      []Want   `json:"asks,omitempty"`

	path     string // at its first use
	body     *Scope
	unserved bool
	price    float64 // the most that one of its tokens costs, in dollars
}

// A Route says which model takes the work of a tier.
type Route struct {
	Tier  string `json:"tier"`
	Model string `json:"model,omitempty"`
}

// A link is an edge or a call, between indexes of a scope's nodes.
type link struct {
	ags.Link
	from, to int
	critical bool
}

const callKind = "call"

// NewReview looks at each scope of a plan once.
func NewReview(plan *ags.Plan, options Options) *Review {
	r := &Review{
		Plan: plan, Routes: []Route{}, Asks: []*Ask{}, Saves: []string{}, Commands: []string{}, Notes: []string{},
		models: options.Models, scopes: map[*ags.Scope]*Scope{}, asks: map[Want]*Ask{},
	}
	root := r.scope(plan.Scopes[0], "")
	r.WorstCost, r.CriticalPath, r.CriticalSeconds = root.WorstCost, root.CriticalPath, root.length.seconds
	slices.SortStableFunc(r.Routes, func(a, b Route) int {
		return slices.Index(features.Tiers, a.Tier) - slices.Index(features.Tiers, b.Tier)
	})
	if r.limit > 0 && r.EstimatedCostUSD > r.limit {
		r.Notes = append(r.Notes, "The estimates add up to more than the graph's limit, so a run that takes every branch may be stopped.")
	}
	r.Notes = append(r.Notes, options.Notes...)
	return r
}

func (r *Review) scope(planned *ags.Scope, path string) *Scope {
	if s := r.scopes[planned]; s != nil {
		return s
	}
	s := &Scope{Scope: planned, Calls: []ags.Link{}, path: path}
	r.scopes[planned], r.Scopes = s, append(r.Scopes, s)
	for _, step := range planned.Steps {
		n := r.node(step, journal.Join(path, step.ID))
		s.Nodes, s.Calls, s.boxes = append(s.Nodes, n), append(s.Calls, calls(step.Node)...), s.boxes+1
		if n.body != nil {
			s.boxes = min(s.boxes+n.body.boxes, openLimit+1)
		}
	}
	s.link()
	s.findCriticalPath()

	whole := &ags.Node{ID: "@graph", Success: planned.Fragment.Success}
	r.Commands = append(r.Commands, engine.Commands(whole, false)...)
	r.ask(journal.Join(path, whole.ID), scopeWants(whole))
	_, s.price = r.judges(whole)
	s.boundCost()
	if planned.Pointer == "" {
		r.readDocument(s)
	}
	return s
}

// readDocument adds what a document says beside its nodes.
func (r *Review) readDocument(s *Scope) {
	graph, err := s.Document.Graph()
	if err != nil {
		return // a document that was planned is valid
	}
	limits := orZero(graph.Constraints)
	if s == r.Scopes[0] {
		r.Objective, r.limit = graph.Objective, limits.MaxCostUSD
	}
	s.WorstCost = s.WorstCost.within(limits.MaxCostUSD, limits.MaxTotalTokens, s.price)
	r.ask(journal.Join(s.path, "@graph"), attachmentWants(graph))
}

func (r *Review) node(step *ags.Step, path string) *Node {
	n := &Node{Step: step, path: path, Gate: orZero(step.Node.Gate).Mode, Wants: nodeWants(step)}
	for _, branch := range orZero(step.Node.Decision).Branches {
		n.Branches = append(n.Branches, branch.Label)
	}
	r.ask(path, n.Wants)
	r.Commands = append(r.Commands, engine.Commands(step.Node, step.Tier != "")...)
	r.routeNode(n)
	if step.Body != nil {
		n.body = r.scope(step.Body, path)
	} else if step.BodyError != "" {
		r.Notes = append(r.Notes, fmt.Sprintf("The child of %s is not part of this plan: %s", path, step.BodyError))
	}
	n.boundCost()
	return n
}

func calls(n *ags.Node) (links []ags.Link) {
	add := func(to, label, when string) {
		if to != "" && to != n.ID {
			links = append(links, ags.Link{From: n.ID, To: to, Kind: callKind, When: when, Label: label})
		}
	}
	failure := orZero(n.Failure)
	for _, fallback := range failure.Fallback {
		if fallback.Strategy == "alternate_node" {
			add(fallback.Node, "alternate", fallback.When)
		}
	}
	if escalation := orZero(failure.Escalation); escalation.To == "node" {
		add(escalation.Node, "escalation", "")
	}
	add(failure.Compensation, "compensation", "")
	return links
}

func (s *Scope) link() {
	index := make(map[string]int, len(s.Nodes))
	for i, n := range s.Nodes {
		index[n.ID] = i
	}
	for _, l := range slices.Concat(s.Edges, s.Calls) {
		if to, ok := index[l.To]; ok {
			s.links = append(s.links, link{Link: l, from: index[l.From], to: to})
		}
	}
}

// WriteJSON writes the review as one indented object.
func (r *Review) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

func orZero[T any](p *T) T { return *cmp.Or(p, new(T)) }
