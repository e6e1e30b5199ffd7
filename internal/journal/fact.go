// Package journal defines the facts that a run consists of, and the store that
// keeps them. The JSON form of a fact is a stored format: add to it, but never
// rename a kind or a member, or change what one means.
package journal

import (
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
)

// A Kind says what happened, and so which members of a Fact are set.
type Kind string

// Facts about the whole run.
const (
	SourcesRead  Kind = "sources_read"  // Text: the root document's name; Sources
	RunStarted   Kind = "run_started"   // Run
	RunResumed   Kind = "run_resumed"   // Run
	RunForked    Kind = "run_forked"    // Via: the original run; Text: the node; Files: what the original changed later
	RunRestarted Kind = "run_restarted" // all state but the spend is dropped
	RunSuspended Kind = "run_suspended" // Status: awaiting_human or interrupted
	RunFinished  Kind = "run_finished"  // Status, Text: why
	Diagnosed    Kind = "diagnosed"     // Diagnostic
)

// Facts about a scope.
const (
	ScopeOpened   Kind = "scope_opened"   // Node: the container; Index; Values: params
	ScopeStopped  Kind = "scope_stopped"  // Status: how; Text: why
	OutputsBound  Kind = "outputs_bound"  // Values
	ScopeClosed   Kind = "scope_closed"   // Status, Class, Text; Values: what the container takes
	ScopeReopened Kind = "scope_reopened" // it goes on after a failure
	EdgeResolved  Kind = "edge_resolved"  // Edge
)

// Facts about a node.
const (
	NodeReady        Kind = "node_ready"
	NodeStarted      Kind = "node_started"       // Status: the node's type; Values: inputs
	NodeContinued    Kind = "node_continued"     // it has a slot again, after giving one up
	NodeFailing      Kind = "node_failing"       // Class, Text; Via: where it enters the ladder; Values: usable outputs
	NodeMerging      Kind = "node_merging"       // as NodeEnded, which follows once its worktree is merged
	NodeEnded        Kind = "node_ended"         // Status, Class, Text, Via; Values: outputs, if they change
	NodeReset        Kind = "node_reset"         // Via: "keep_bodies" or empty
	OutputsEdited    Kind = "outputs_edited"     // Values
	RetryScheduled   Kind = "retry_scheduled"    // Until
	FallbackTried    Kind = "fallback_tried"     // Index; Via: the strategy, or empty if its guard was false
	Escalated        Kind = "escalated"          // Text: to whom
	NodeCalled       Kind = "node_called"        // Text: the id of the node called; Via: as what
	CallReturned     Kind = "call_returned"      // the node that it called has ended
	ItemsListed      Kind = "items_listed"       // Values: {"items": […]}
	CheckpointPassed Kind = "checkpoint_passed"  // Via: the stage; Index
	QuestionAsked    Kind = "question_asked"     // Question; Values: what is shown
	QuestionAnswered Kind = "question_answered"  // Text: its id; Human; Values
	NoticeSent       Kind = "notice_sent"        // Question; Values: what is shown
	FilesChanged     Kind = "files_changed"      // Files
	OutputsSaved     Kind = "outputs_saved"      // Files
	SideEffectsBegan Kind = "side_effects_began" // approved work has started
)

// Facts about a node's open attempt.
const (
	AttemptStarted     Kind = "attempt_started"     // Index: its number; Routed; Text: feedback
	AttemptPaused      Kind = "attempt_paused"      // Text: the call that waits; Via: its digest; Values: {"transcript": …}
	AttemptInterrupted Kind = "attempt_interrupted" // its work was lost, and runs again
	AttemptEnded       Kind = "attempt_ended"       // Status, Class, Text
	TranscriptKept     Kind = "transcript_kept"     // Values: {"transcript": …}
	CallReserved       Kind = "call_reserved"       // Spend; Routed: the model alone
	CallSettled        Kind = "call_settled"        // as CallReserved
	ToolCalled         Kind = "tool_called"         // Text: the call; Via: the tool; Index: its number in the node; Status: "denied", "mutating" or empty; Files
	ToolReturned       Kind = "tool_returned"       // Via, Index: as ToolCalled; Class, if it failed
	OutputsProduced    Kind = "outputs_produced"    // Values
	SampleScored       Kind = "sample_scored"       // Result
	CriterionEvaluated Kind = "criterion_evaluated" // Index; Result; Class: "timeout" or empty
)

// A Fact is one thing that happened in a run.
type Fact struct {
	Kind Kind      `json:"kind"`
	At   time.Time `json:"at"`

	// Scope is the path of the scope concerned, and empty for the root. A retried
	// container opens a path again; Instance counts those, from 0.
	Scope    string `json:"scope,omitempty"`
	Instance int    `json:"instance,omitempty"`
	Node     string `json:"node,omitempty"`

	Status string         `json:"status,omitempty"`
	Class  string         `json:"class,omitempty"`
	Via    string         `json:"via,omitempty"`
	Text   string         `json:"text,omitempty"`
	Index  int            `json:"index,omitempty"`
	Until  time.Time      `json:"until,omitzero"`
	Files  []string       `json:"files,omitempty"`
	Values map[string]any `json:"values,omitzero"`

	Sources    map[string][]byte    `json:"sources,omitempty"`
	Run        *Run                 `json:"run,omitempty"`
	Edge       *Edge                `json:"edge,omitempty"`
	Spend      *Spend               `json:"spend,omitempty"`
	Question   *Question            `json:"question,omitempty"`
	Routed     *ags.Routed          `json:"routed,omitempty"`
	Result     *ags.CriterionResult `json:"result,omitempty"`
	Human      *ags.HumanEvent      `json:"human,omitempty"`
	Diagnostic *ags.Diagnostic      `json:"diagnostic,omitempty"`
}

// Path is the path of the fact's node, or of its scope if it has none.
func (f *Fact) Path() string { return Join(f.Scope, f.Node) }

// Join makes a node's path from its scope's path and its id.
func Join(scope, id string) string {
	if scope == "" || id == "" {
		return scope + id
	}
	return scope + "." + id
}

// Run holds the operator's settings for a run.
type Run struct {
	ID         string          `json:"id"`
	ForkedFrom string          `json:"forked_from,omitempty"`
	Harness    ags.HarnessInfo `json:"harness"`
	Workspace  string          `json:"workspace"`
	MaxCostUSD float64         `json:"max_cost_usd,omitempty"`
	DryRun     bool            `json:"dry_run,omitempty"`
	// Metadata is the embedding program's own.
	Metadata map[string]string `json:"metadata,omitempty"`
}

// An Edge is named by its ends, kind and guard, so that it keeps its identity
// when other parts of the graph are edited.
type Edge struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Kind   string `json:"kind"`
	When   string `json:"when,omitempty"`
	Active bool   `json:"active,omitempty"`
	// Met reports whether the edge counts towards its target's join, which an
	// inactive one can under on_node_failure: continue.
	Met        bool  `json:"met,omitempty"`
	WhenResult *bool `json:"when_result,omitempty"`
}

// Spend is the size of one model call.
type Spend struct {
	InputTokens  int   `json:"input_tokens,omitempty"`
	OutputTokens int   `json:"output_tokens,omitempty"`
	MicroUSD     int64 `json:"micro_usd,omitempty"`
	Estimated    bool  `json:"estimated,omitempty"`
}

// A Question is put to a person. A notice is one that needs no answer.
type Question struct {
	ID   string `json:"id,omitempty"`
	Path string `json:"path"`
	// Ordinal counts this node's questions, from 1.
	Ordinal int      `json:"ordinal,omitempty"`
	Stage   string   `json:"stage"`
	Name    string   `json:"name,omitempty"`
	Mode    string   `json:"mode"`
	Title   string   `json:"title,omitempty"`
	Prompt  string   `json:"prompt,omitempty"`
	Roles   []string `json:"roles,omitempty"`
	Channel string   `json:"channel,omitempty"`
	// Shown orders the labels of the fact's Values.
	Shown  []string `json:"shown,omitempty"`
	Fields []Field  `json:"fields,omitempty"`
	// Deadline is zero when the question waits for ever.
	Deadline  time.Time `json:"deadline,omitzero"`
	OnTimeout string    `json:"on_timeout,omitempty"`
	// Index is that of the checkpoint or criterion that asks.
	Index int `json:"index,omitempty"`
}

// A Field is a named, typed value that somebody supplies.
type Field struct {
	Name        string         `json:"name"`
	Type        string         `json:"type"`
	Description string         `json:"description,omitempty"`
	Required    bool           `json:"required,omitempty"`
	Default     any            `json:"default,omitempty"`
	Enum        []any          `json:"enum,omitempty"`
	Schema      map[string]any `json:"schema,omitempty"`
}
