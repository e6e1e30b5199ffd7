package kit

import "encoding/json"

// Protocol is the version of the protocol that docs/adapters.md describes.
const Protocol = 1

// A Request is one line sent to an adapter.
type Request struct {
	Op       string `json:"op"`
	Protocol int    `json:"protocol,omitempty"`
	Case     string `json:"case,omitempty"`
	Graph    string `json:"graph,omitempty"`

	Expression *string        `json:"expression,omitempty"`
	Template   *string        `json:"template,omitempty"`
	Scope      map[string]any `json:"scope,omitzero"`

	Workspace string         `json:"workspace,omitempty"`
	State     string         `json:"state,omitempty"`
	Level     *int           `json:"level,omitempty"`
	Params    map[string]any `json:"params,omitzero"`
	Env       map[string]any `json:"env,omitzero"`
	Script    map[string]any `json:"script,omitzero"`
	Stop      map[string]any `json:"stop,omitempty"`
	Keep      bool           `json:"keep,omitempty"`
	Force     bool           `json:"force,omitempty"`
	Wait      float64        `json:"wait,omitempty"`
}

// A Hello is what an adapter says of itself.
type Hello struct {
	Protocol int    `json:"protocol"`
	Name     string `json:"name"`
	Version  string `json:"version"`
	Level    int    `json:"level"`
	// Lowers reports that it can act as a harness of any lower level.
	Lowers bool `json:"lowers,omitempty"`
}

// A Reply answers any request but hello.
type Reply struct {
	Unsupported string `json:"unsupported,omitempty"`
	Crashed     string `json:"crashed,omitempty"`

	Findings []Finding `json:"findings,omitzero"`
	Digest   string    `json:"digest,omitempty"`

	Order               []string       `json:"order,omitzero"`
	Reachable           []string       `json:"reachable,omitzero"`
	Edges               []Edge         `json:"edges,omitzero"`
	WorstCaseExecutions *float64       `json:"worst_case_executions,omitempty"`
	EstimatedCostUSD    *float64       `json:"estimated_cost_usd,omitempty"`
	Level               *int           `json:"level,omitempty"`
	Tiers               map[string]int `json:"tiers,omitzero"`

	// Value is empty when it is left out, which null is not.
	Value json.RawMessage `json:"value,omitempty"`
	Error *string         `json:"error,omitempty"`

	Observation *Observation      `json:"observation,omitempty"`
	Events      []Event           `json:"events,omitempty"`
	Record      json.RawMessage   `json:"record,omitempty"`
	Children    []json.RawMessage `json:"children,omitempty"`
}

// A Finding is a diagnostic of validation or of a run.
type Finding struct {
	Code     string `json:"code"`
	Severity string `json:"severity"`
	Message  string `json:"message,omitempty"`
	Pointer  string `json:"pointer"`
	Line     int    `json:"line,omitempty"`
	Column   int    `json:"column,omitempty"`
}

// An Edge is one effective edge of a plan.
type Edge struct {
	From string `json:"from"`
	To   string `json:"to"`
	Kind string `json:"kind"`
}

// An Observation is the little that a harness without run records says of a run.
type Observation struct {
	Status      string         `json:"status"`
	Message     string         `json:"message,omitempty"`
	Outputs     map[string]any `json:"outputs,omitempty"`
	Diagnostics []Finding      `json:"diagnostics,omitempty"`
	Nodes       []NodeSeen     `json:"nodes,omitempty"`
}

// A NodeSeen is how one node ended.
type NodeSeen struct {
	Path    string         `json:"path"`
	Status  string         `json:"status"`
	Outputs map[string]any `json:"outputs,omitempty"`
}

// An Event is something that the stand-in for models and people saw.
type Event struct {
	Event     string         `json:"event"`
	Path      string         `json:"path"`
	Criterion string         `json:"criterion,omitempty"`
	Tier      string         `json:"tier,omitempty"`
	Inputs    map[string]any `json:"inputs,omitempty"`
	Prompt    string         `json:"prompt,omitempty"`
}
