package ags

// Success says how to check that a node or a graph did its job.
type Success struct {
	Summary         string      `ags:"summary"`
	Mode            string      `ags:"mode"`
	Count           int         `ags:"count"`
	EvaluationOrder string      `ags:"evaluation_order"`
	Criteria        []Criterion `ags:"criteria"`
	Extra           Extra
}

// A Criterion is one check. Kind says which of the later fields apply.
type Criterion struct {
	ID             string  `ags:"id"`
	Kind           string  `ags:"kind"`
	Description    string  `ags:"description"`
	Severity       string  `ags:"severity"`
	RecordEvidence *bool   `ags:"record_evidence"`
	TimeoutSeconds float64 `ags:"timeout_seconds"`

	// command
	Run                 string `ags:"run"`
	Cwd                 string `ags:"cwd"`
	ExpectExitCode      int    `ags:"expect_exit_code"`
	ExpectStdoutMatches string `ags:"expect_stdout_matches"`

	// file_exists
	Path     string `ags:"path"`
	MinBytes int    `ags:"min_bytes"`

	// artifact_present, json_schema and regex
	Output    string         `ags:"output"`
	Schema    map[string]any `ags:"schema"`
	SchemaRef string         `ags:"schema_ref"`
	Target    string         `ags:"target"`
	Pattern   string         `ags:"pattern"`
	Flags     string         `ags:"flags"`
	Negate    bool           `ags:"negate"`

	// expression
	Expr string `ags:"expr"`

	// llm_judge
	Rubric            string        `ags:"rubric"`
	Inputs            []string      `ags:"inputs"`
	Threshold         *float64      `ags:"threshold"`
	Samples           int           `ags:"samples"`
	JudgeIntelligence *Intelligence `ags:"judge_intelligence"`

	// human
	Prompt string   `ags:"prompt"`
	Roles  []string `ags:"roles"`

	// external
	Check  string         `ags:"check"`
	Params map[string]any `ags:"params"`

	Extra Extra
}

// Failure is the ladder that a node climbs when an attempt does not succeed.
type Failure struct {
	Retry         *Retry      `ags:"retry"`
	Fallback      []Fallback  `ags:"fallback"`
	Escalation    *Escalation `ags:"escalation"`
	OnExhausted   string      `ags:"on_exhausted"`
	TimeoutAction string      `ags:"timeout_action"`
	Compensation  string      `ags:"compensation"`
	Extra         Extra
}

// Retry says which failures earn another attempt, and when.
type Retry struct {
	MaxAttempts          int      `ags:"max_attempts"`
	Backoff              string   `ags:"backoff"`
	InitialDelaySeconds  *float64 `ags:"initial_delay_seconds"`
	MaxDelaySeconds      *float64 `ags:"max_delay_seconds"`
	Jitter               *bool    `ags:"jitter"`
	RetryOn              []string `ags:"retry_on"`
	Feedback             string   `ags:"feedback"`
	EscalateIntelligence bool     `ags:"escalate_intelligence"`
	Extra                Extra
}

// A Fallback is one thing to try when the retries are used up.
type Fallback struct {
	Strategy    string   `ags:"strategy"`
	When        string   `ags:"when"`
	Node        string   `ags:"node"`
	Outputs     []string `ags:"outputs"`
	Criteria    []string `ags:"criteria"`
	Description string   `ags:"description"`
	Extra       Extra
}

// Escalation says who hears of a node that no fallback rescued.
type Escalation struct {
	To      string   `ags:"to"`
	Node    string   `ags:"node"`
	Roles   []string `ags:"roles"`
	Channel string   `ags:"channel"`
	Message string   `ags:"message"`
	Include []string `ags:"include"`
	Extra   Extra
}
