package ags

import "time"

// A Record is the standard's account of one run. It marshals to JSON that
// satisfies the run record schema; members named x-agsrun-… are this
// project's extensions.
type Record struct {
	AGSVersion   string           `json:"ags_version"`
	Kind         string           `json:"kind"`
	RunID        string           `json:"run_id"`
	ParentRunID  string           `json:"parent_run_id,omitempty"`
	GraphID      string           `json:"graph_id"`
	GraphVersion string           `json:"graph_version,omitempty"`
	GraphDigest  string           `json:"graph_digest"`
	Harness      HarnessInfo      `json:"harness"`
	Status       string           `json:"status"`
	StartedAt    time.Time        `json:"started_at"`
	FinishedAt   time.Time        `json:"finished_at,omitzero"`
	Params       map[string]any   `json:"params,omitempty"`
	Context      map[string]any   `json:"context,omitempty"`
	Outputs      map[string]any   `json:"outputs,omitzero"`
	Usage        Usage            `json:"usage"`
	Diagnostics  []Diagnostic     `json:"diagnostics,omitzero"`
	GraphSuccess *CriteriaResults `json:"graph_success,omitempty"`
	Nodes        []NodeRun        `json:"nodes"`
	EdgesTaken   []EdgeTaken      `json:"edges_taken,omitzero"`
	Metadata     map[string]any   `json:"metadata,omitempty"`

	// Reason says why a run did not succeed.
	Reason string `json:"x-agsrun-reason,omitempty"`
	DryRun bool   `json:"x-agsrun-dry-run,omitempty"`
	// ForkedFrom is the id of the run that this one was forked from.
	ForkedFrom string `json:"x-agsrun-forked-from,omitempty"`
	// HumanEvents are those of the graph's own criteria.
	HumanEvents []HumanEvent `json:"x-agsrun-human-events,omitempty"`
	// Children are the records of the run's subgraph nodes.
	Children []*Record `json:"x-agsrun-children,omitempty"`
}

// HarnessInfo names the program that made a record.
type HarnessInfo struct {
	Name              string   `json:"name"`
	Version           string   `json:"version"`
	ConformanceLevel  int      `json:"conformance_level"`
	SupportedFeatures []string `json:"supported_features,omitempty"`
}

// Usage is what a run, a node or an attempt consumed.
type Usage struct {
	InputTokens      int     `json:"input_tokens"`
	OutputTokens     int     `json:"output_tokens"`
	TotalTokens      int     `json:"total_tokens"`
	CostUSD          float64 `json:"cost_usd"`
	ToolCalls        int     `json:"tool_calls"`
	WallClockSeconds float64 `json:"wall_clock_seconds"`
	NodeExecutions   int     `json:"node_executions"`
	// Estimated reports that some of the tokens were not counted by a provider.
	Estimated bool `json:"x-agsrun-estimated,omitempty"`
}

// A Diagnostic is a coded remark on a run.
type Diagnostic struct {
	Code     string    `json:"code"`
	Severity string    `json:"severity"`
	Message  string    `json:"message"`
	NodeID   string    `json:"node_id,omitempty"`
	Pointer  string    `json:"pointer,omitempty"`
	At       time.Time `json:"at,omitzero"`
	// ScopePath is the node's path, where that differs from its id.
	ScopePath string `json:"x-agsrun-scope-path,omitempty"`
}

// A NodeRun is what became of one node in one scope.
type NodeRun struct {
	NodeID       string         `json:"node_id"`
	ScopePath    string         `json:"scope_path,omitempty"`
	Type         string         `json:"type"`
	Status       string         `json:"status"`
	SkipReason   string         `json:"skip_reason,omitempty"`
	StartedAt    time.Time      `json:"started_at,omitzero"`
	FinishedAt   time.Time      `json:"finished_at,omitzero"`
	Inputs       map[string]any `json:"inputs,omitempty"`
	Outputs      map[string]any `json:"outputs,omitempty"`
	Attempts     []Attempt      `json:"attempts,omitempty"`
	FallbackUsed string         `json:"fallback_used,omitempty"`
	Escalated    bool           `json:"escalated,omitempty"`
	HumanEvents  []HumanEvent   `json:"human_events,omitempty"`
	Decision     string         `json:"decision,omitempty"`
	Iterations   *int           `json:"iterations,omitempty"`
	Items        *int           `json:"items,omitempty"`
	ChildRunID   string         `json:"child_run_id,omitempty"`
	Usage        Usage          `json:"usage,omitzero"`

	// Class and Reason say why a node failed, was blocked or was cancelled.
	Class  string `json:"x-agsrun-class,omitempty"`
	Reason string `json:"x-agsrun-reason,omitempty"`
	// Instance counts the earlier scopes at this path, which a retried container left.
	Instance int `json:"x-agsrun-instance,omitempty"`
	// Files are the workspace files that the node is known to have changed.
	Files []string `json:"x-agsrun-files,omitempty"`
}

// An Attempt is one try at a node's work.
type Attempt struct {
	Attempt       int              `json:"attempt"`
	Status        string           `json:"status"`
	StartedAt     time.Time        `json:"started_at"`
	FinishedAt    time.Time        `json:"finished_at,omitzero"`
	Routed        *Routed          `json:"routed,omitempty"`
	Usage         Usage            `json:"usage,omitzero"`
	Success       *CriteriaResults `json:"success,omitempty"`
	Error         string           `json:"error,omitempty"`
	TranscriptRef string           `json:"transcript_ref,omitempty"`

	// Class is the failure class that retry_on matches.
	Class string `json:"x-agsrun-class,omitempty"`
	// Feedback is what the attempt was told of the one before.
	Feedback string `json:"x-agsrun-feedback,omitempty"`
}

// Routed is the model chosen for an attempt.
type Routed struct {
	RequestedTier string `json:"requested_tier,omitempty"`
	EffectiveTier string `json:"effective_tier,omitempty"`
	Provider      string `json:"provider,omitempty"`
	Model         string `json:"model,omitempty"`
	Downgraded    bool   `json:"downgraded"`
	Reason        string `json:"reason,omitempty"`
}

// CriteriaResults is the verdict of a success block.
type CriteriaResults struct {
	Passed  bool              `json:"passed"`
	Mode    string            `json:"mode,omitempty"`
	Results []CriterionResult `json:"results"`
}

// A CriterionResult is the verdict of one criterion, with its evidence.
type CriterionResult struct {
	ID                string    `json:"id"`
	Kind              string    `json:"kind"`
	Severity          string    `json:"severity"`
	Passed            bool      `json:"passed"`
	Score             *float64  `json:"score,omitempty"`
	Evidence          string    `json:"evidence,omitempty"`
	EvidenceTruncated bool      `json:"evidence_truncated,omitempty"`
	EvaluatedAt       time.Time `json:"evaluated_at,omitzero"`
	DurationSeconds   float64   `json:"duration_seconds,omitempty"`
	Error             string    `json:"error,omitempty"`

	// Judge is the model that scored an llm_judge criterion.
	Judge *Routed `json:"x-agsrun-judge,omitempty"`
}

// A HumanEvent is an answer from a person, a notice to one, or a timeout.
type HumanEvent struct {
	CheckpointID string    `json:"checkpoint_id,omitempty"`
	AtStage      string    `json:"at_stage"`
	Mode         string    `json:"mode"`
	Outcome      string    `json:"outcome"`
	Actor        string    `json:"actor,omitempty"`
	Note         string    `json:"note,omitempty"`
	At           time.Time `json:"at,omitzero"`
}

// An EdgeTaken is an edge whose source has ended.
type EdgeTaken struct {
	From       string    `json:"from"`
	To         string    `json:"to"`
	Kind       string    `json:"kind"`
	Active     bool      `json:"active"`
	WhenResult *bool     `json:"when_result,omitempty"`
	At         time.Time `json:"at,omitzero"`

	// Scope is the path of the body that the edge belongs to, such as fix[0].
	Scope string `json:"x-agsrun-scope,omitempty"`
}
