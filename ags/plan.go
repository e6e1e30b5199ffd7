package ags

// A Plan is what can be known of a valid graph without running it.
type Plan struct {
	GraphID string `json:"graph_id"`
	Title   string `json:"title"`
	Digest  string `json:"digest"`
	// Order is the root scope's node ids, in the order in which they start.
	Order []string `json:"order"`
	// Level is the conformance level that the graph's features really need,
	// whatever it declares.
	Level         int `json:"level"`
	DeclaredLevel int `json:"declared_level"`
	// Features lists each feature that the graph and its children use, once.
	Features []Feature `json:"features"`
	// Tiers counts the nodes that call a model, by tier.
	Tiers map[string]int `json:"tiers"`
	// EstimatedCostUSD adds up the nodes' estimates. A container without one
	// counts one pass of its body.
	EstimatedCostUSD float64 `json:"estimated_cost_usd"`
	// WorstCaseExecutions multiplies attempts, iterations and items through
	// all nesting. It saturates at 2^53-1.
	WorstCaseExecutions int64 `json:"worst_case_executions"`
	// Scopes holds the root scope first, then each body, fragment and child
	// document once, however often it is used.
	Scopes []*Scope `json:"scopes"`
}

// A Feature is a part of the standard that belongs to a conformance level.
type Feature struct {
	Name  string `json:"name"`
	Level int    `json:"level"`
	// File and Pointer locate its first use.
	File    string `json:"file,omitempty"`
	Pointer string `json:"pointer"`
}

// A Scope is the plan of one set of nodes: a document's root or a fragment.
type Scope struct {
	// Name is unique in the plan, and empty for the root.
	Name string `json:"name"`
	// Pointer locates the scope in Document; it is empty for a document's root.
	Pointer  string    `json:"pointer"`
	Document *Document `json:"-"`
	// Fragment is the scope as written. For a document's root it holds the
	// graph's own params, nodes, edges, outputs and success.
	Fragment *Fragment `json:"-"`
	// Steps are the nodes in topological order: of those whose predecessors are
	// all placed, the one declared first comes next.
	Steps []*Step `json:"nodes"`
	// Edges is the effective edge set: depends_on and edges, without repeats.
	Edges               []Link  `json:"edges"`
	EstimatedCostUSD    float64 `json:"estimated_cost_usd"`
	WorstCaseExecutions int64   `json:"worst_case_executions"`
}

// A Step is one node of a plan.
type Step struct {
	ID    string `json:"id"`
	Type  string `json:"type"`
	Title string `json:"title"`
	// Node has its scope's defaults merged in. It shares memory with the
	// document, and must not be changed.
	Node *Node `json:"-"`
	// Tier is empty for a node that calls no model.
	Tier string `json:"tier,omitempty"`
	// Reachable reports whether edges lead here from an entrypoint.
	Reachable bool `json:"reachable"`
	// OnCall marks an unreachable node that runs when another one calls it as
	// its alternate, escalation or compensation.
	OnCall              bool    `json:"on_call,omitempty"`
	EstimatedCostUSD    float64 `json:"estimated_cost_usd"`
	WorstCaseExecutions int64   `json:"worst_case_executions"`
	// Body is what a loop, map or subgraph runs, and BodyName its name. Body is
	// nil for a ref that could not be read, and BodyError then says why.
	Body      *Scope `json:"-"`
	BodyName  string `json:"body,omitempty"`
	BodyError string `json:"body_error,omitempty"`
}

// A Link is one effective edge.
type Link struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Kind  string `json:"kind"`
	When  string `json:"when,omitempty"`
	Label string `json:"label,omitempty"`
}
