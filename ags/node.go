package ags

// A Node is one bounded unit of work. An empty Type means a task.
type Node struct {
	ID           string         `ags:",key"`
	Type         string         `ags:"type"`
	Title        string         `ags:"title"`
	Description  string         `ags:"description"`
	Rationale    string         `ags:"rationale"`
	Instructions string         `ags:"instructions"`
	Labels       []string       `ags:"labels"`
	DependsOn    []string       `ags:"depends_on"`
	Join         string         `ags:"join"`
	JoinCount    int            `ags:"join_count"`
	When         string         `ags:"when"`
	Inputs       []Input        `ags:"inputs,keyed"`
	Outputs      []Output       `ags:"outputs,keyed"`
	Decision     *Decision      `ags:"decision"`
	Gate         *Gate          `ags:"gate"`
	Loop         *Loop          `ags:"loop"`
	Map          *Map           `ags:"map"`
	Subgraph     *Subgraph      `ags:"subgraph"`
	Intelligence *Intelligence  `ags:"intelligence"`
	Requirements *Requirements  `ags:"requirements"`
	Constraints  *Constraints   `ags:"constraints"`
	Failure      *Failure       `ags:"failure"`
	Human        []Checkpoint   `ags:"human"`
	Success      *Success       `ags:"success"`
	Estimate     *Estimate      `ags:"estimate"`
	Metadata     map[string]any `ags:"metadata"`
	Extra        Extra
}

// An Input is a typed value that a node reads.
type Input struct {
	Name        string         `ags:",key"`
	Type        string         `ags:"type"`
	Description string         `ags:"description"`
	Required    *bool          `ags:"required"`
	From        string         `ags:"from"`
	Template    *string        `ags:"template"`
	Value       any            `ags:"value"`
	Default     any            `ags:"default"`
	Schema      map[string]any `ags:"schema"`
	MediaType   string         `ags:"media_type"`
	Redact      bool           `ags:"redact"`
	Extra       Extra
}

// An Output is a typed value that a node produces.
type Output struct {
	Name        string         `ags:",key"`
	Type        string         `ags:"type"`
	Description string         `ags:"description"`
	Required    *bool          `ags:"required"`
	PathHint    string         `ags:"path_hint"`
	Schema      map[string]any `ags:"schema"`
	MediaType   string         `ags:"media_type"`
	Redact      bool           `ags:"redact"`
	Example     any            `ags:"example"`
	Extra       Extra
}

// Intelligence says how capable a model the work needs.
type Intelligence struct {
	Tier             string   `ags:"tier"`
	Level            int      `ags:"level"`
	Hints            []string `ags:"hints"`
	MinContextTokens int      `ags:"min_context_tokens"`
	AllowDowngrade   bool     `ags:"allow_downgrade"`
	EscalateTo       string   `ags:"escalate_to"`
	Rationale        string   `ags:"rationale"`
	Extra            Extra
}

// Requirements are the tools that a node needs and the ceiling on what it may do.
type Requirements struct {
	Tools       []Tool   `ags:"tools"`
	Permissions []string `ags:"permissions"`
	MCPServers  []string `ags:"mcp_servers"`
	Skills      []string `ags:"skills"`
	Environment []string `ags:"environment"`
	Secrets     []string `ags:"secrets"`
	Network     string   `ags:"network"`
	Workspace   string   `ags:"workspace"`
	Extra       Extra
}

// A Tool is a logical capability. One that has only a name, and a nil Extra,
// is written as a plain string.
type Tool struct {
	Name         string   `ags:"name"`
	Optional     bool     `ags:"optional"`
	Alternatives []string `ags:"alternatives"`
	Description  string   `ags:"description"`
	Extra        Extra
}

// Constraints limit one node.
type Constraints struct {
	MaxInputTokens      int      `ags:"max_input_tokens"`
	MaxOutputTokens     int      `ags:"max_output_tokens"`
	MaxTotalTokens      int      `ags:"max_total_tokens"`
	MaxCostUSD          float64  `ags:"max_cost_usd"`
	MaxWallClockSeconds float64  `ags:"max_wall_clock_seconds"`
	MaxToolCalls        *int     `ags:"max_tool_calls"`
	MaxAgentSteps       int      `ags:"max_agent_steps"`
	Temperature         *float64 `ags:"temperature"`
	TopP                float64  `ags:"top_p"`
	Seed                *int     `ags:"seed"`
	Determinism         string   `ags:"determinism"`
	Isolation           string   `ags:"isolation"`
	ConcurrencyGroup    string   `ags:"concurrency_group"`
	Deadline            string   `ags:"deadline"`
	Extra               Extra
}

// A Checkpoint brings a person into one moment of a node's life.
type Checkpoint struct {
	ID             string   `ags:"id"`
	At             string   `ags:"at"`
	Mode           string   `ags:"mode"`
	When           string   `ags:"when"`
	Prompt         string   `ags:"prompt"`
	Required       *bool    `ags:"required"`
	Roles          []string `ags:"roles"`
	Collect        []Param  `ags:"collect,keyed"`
	TimeoutSeconds float64  `ags:"timeout_seconds"`
	OnTimeout      string   `ags:"on_timeout"`
	Extra          Extra
}

// An Estimate previews what a node will take. It binds nothing.
type Estimate struct {
	Effort           string  `ags:"effort"`
	Tokens           int     `ags:"tokens"`
	CostUSD          float64 `ags:"cost_usd"`
	WallClockSeconds float64 `ags:"wall_clock_seconds"`
	Extra            Extra
}
