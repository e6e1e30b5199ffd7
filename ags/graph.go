package ags

// A Graph is an AGS document as typed data. It holds what the author wrote:
// defaults are neither merged nor filled in, so a zero field means that the
// standard's default applies. A field is a pointer where zero and the default
// differ.
//
// Where the document has a mapping of named things (nodes, params, inputs),
// the model has a slice in declaration order, and each element carries its key.
// Free-form values are those of encoding/json, with every number a float64.
type Graph struct {
	Schema              string            `ags:"$schema"`
	AGSVersion          string            `ags:"ags_version"` // written as "1.0" when empty
	Kind                string            `ags:"kind"`        // written as "AgenticGraph" when empty
	ID                  string            `ags:"id"`
	Title               string            `ags:"title"`
	Objective           string            `ags:"objective"`
	Description         string            `ags:"description"`
	Version             string            `ags:"version"`
	RequiresConformance *int              `ags:"requires_conformance"`
	Authors             []Author          `ags:"authors"`
	CreatedAt           string            `ags:"created_at"`
	UpdatedAt           string            `ags:"updated_at"`
	Labels              []string          `ags:"labels"`
	Params              []Param           `ags:"params,keyed"`
	Context             map[string]any    `ags:"context"`
	Attachments         []Attachment      `ags:"attachments"`
	Secrets             []Secret          `ags:"secrets"`
	Constraints         *GraphConstraints `ags:"constraints"`
	Policy              *Policy           `ags:"policy"`
	Defaults            *Defaults         `ags:"defaults"`
	Subgraphs           []Fragment        `ags:"subgraphs,keyed"`
	Entrypoints         []string          `ags:"entrypoints"`
	Nodes               []Node            `ags:"nodes,keyed"`
	Edges               []Edge            `ags:"edges"`
	Outputs             []GraphOutput     `ags:"outputs,keyed"`
	Success             *Success          `ags:"success"`
	Metadata            map[string]any    `ags:"metadata"`
	Extra               Extra
}

// Extra holds the members of an object that its typed fields do not: x- keys,
// unknown fields tolerated by policy, and fields written with a zero value
// (`description: ""`, `value: null`). They are written back, so a graph that is
// read and written keeps its digest. A non-zero field wins over Extra.
type Extra map[string]any

// A Fragment is a loop body, a map body, an inline subgraph or an entry of a
// graph's subgraphs.
type Fragment struct {
	Name        string        `ags:",key"` // only for an entry of subgraphs
	Title       string        `ags:"title"`
	Description string        `ags:"description"`
	Params      []Param       `ags:"params,keyed"`
	Defaults    *Defaults     `ags:"defaults"`
	Entrypoints []string      `ags:"entrypoints"`
	Nodes       []Node        `ags:"nodes,keyed"`
	Edges       []Edge        `ags:"edges"`
	Outputs     []GraphOutput `ags:"outputs,keyed"`
	Success     *Success      `ags:"success"`
	Extra       Extra
}

// An Author wrote or generated a graph.
type Author struct {
	Name  string `ags:"name"`
	Email string `ags:"email"`
	URL   string `ags:"url"`
	Role  string `ags:"role"`
	Extra Extra
}

// A Param is a value that the caller of a graph, or a person at a gate, supplies.
type Param struct {
	Name        string         `ags:",key"`
	Type        string         `ags:"type"`
	Description string         `ags:"description"`
	Required    *bool          `ags:"required"`
	Default     any            `ags:"default"`
	Enum        []any          `ags:"enum"`
	Schema      map[string]any `ags:"schema"`
	Example     any            `ags:"example"`
	Extra       Extra
}

// An Attachment is reference material, given by path, by URI or inline.
type Attachment struct {
	Name        string `ags:"name"`
	Description string `ags:"description"`
	Path        string `ags:"path"`
	URI         string `ags:"uri"`
	Inline      string `ags:"inline"`
	MediaType   string `ags:"media_type"`
	Extra       Extra
}

// A Secret names a value that the harness supplies to the nodes that ask for it.
type Secret struct {
	Name        string `ags:"name"`
	Description string `ags:"description"`
	Required    *bool  `ags:"required"`
	Extra       Extra
}

// GraphConstraints limit a whole run.
type GraphConstraints struct {
	MaxTotalTokens      int     `ags:"max_total_tokens"`
	MaxCostUSD          float64 `ags:"max_cost_usd"`
	MaxWallClockSeconds float64 `ags:"max_wall_clock_seconds"`
	MaxParallelNodes    int     `ags:"max_parallel_nodes"`
	MaxNodeExecutions   int     `ags:"max_node_executions"`
	MaxSubgraphDepth    int     `ags:"max_subgraph_depth"`
	Deadline            string  `ags:"deadline"`
	Extra               Extra
}

// Policy holds a graph's run-wide switches.
type Policy struct {
	OnExpressionError          string  `ags:"on_expression_error"`
	OnNodeFailure              string  `ags:"on_node_failure"`
	OnUnknownField             string  `ags:"on_unknown_field"`
	DefaultHumanTimeoutSeconds float64 `ags:"default_human_timeout_seconds"`
	OnHumanTimeout             string  `ags:"on_human_timeout"`
	Checkpointing              string  `ags:"checkpointing"`
	Resume                     string  `ags:"resume"`
	RecordRun                  *bool   `ags:"record_run"`
	Extra                      Extra
}

// Defaults are merged, key by key, into the nodes of their own scope.
type Defaults struct {
	Intelligence *Intelligence `ags:"intelligence"`
	Requirements *Requirements `ags:"requirements"`
	Constraints  *Constraints  `ags:"constraints"`
	Failure      *Failure      `ags:"failure"`
	Human        []Checkpoint  `ags:"human"`
	Join         string        `ags:"join"`
	Extra        Extra
}

// An Edge orders two nodes of one scope.
type Edge struct {
	From        string   `ags:"from"`
	To          string   `ags:"to"`
	Kind        string   `ags:"kind"`
	When        string   `ags:"when"`
	Label       string   `ags:"label"`
	Description string   `ags:"description"`
	Carries     []string `ags:"carries"`
	Extra       Extra
}

// A GraphOutput is a result of a graph or fragment, bound when its nodes have ended.
type GraphOutput struct {
	Name        string         `ags:",key"`
	Type        string         `ags:"type"`
	Description string         `ags:"description"`
	From        string         `ags:"from"`
	Required    *bool          `ags:"required"`
	Schema      map[string]any `ags:"schema"`
	MediaType   string         `ags:"media_type"`
	Extra       Extra
}
