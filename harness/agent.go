package harness

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
)

// An Agent does the work that needs a model. Package agent has one that calls
// real models, and package script one that stands in for them.
type Agent interface {
	// Profile says what the agent can serve. The harness routes by it.
	Profile() Profile
	// Work makes one attempt at a task, and must return soon after ctx ends.
	// It is called from many goroutines. An error that is not a [*Failure]
	// counts as a model_error.
	Work(ctx context.Context, task *Task) (Outcome, error)
}

// A Profile maps tiers to models.
type Profile struct {
	Models []Model
	// Tools names the logical tools that the agent brings itself, beyond the
	// harness's own.
	Tools []string
}

// A Model is one entry of a routing profile.
type Model struct {
	Tier     string // minimal, standard, advanced or frontier
	Provider string
	Name     string
	// ContextTokens is zero when unknown; such a model meets no min_context_tokens.
	ContextTokens int
	// Price is nil when unknown; such a model cannot work under a cost limit.
	Price *Price
	// Outside marks an agent that acts by itself, and not through [Task.Call].
	// A before_side_effects checkpoint then comes before it starts.
	Outside bool
}

// A Price is in US dollars for a million tokens.
type Price struct {
	Input, Output float64
	// CacheRead and CacheWrite are for input that is read from the provider's
	// cache, or written to it. Zero means as much as Input.
	CacheRead, CacheWrite float64
}

// A Task is one attempt at a node, or one sample of an llm_judge criterion.
type Task struct {
	RunID string
	// Path names the node in the run, such as fix[1].diagnose.
	Path string
	// Node has its defaults merged in, and must not be changed.
	Node *ags.Node
	// Attempt counts from 1.
	Attempt int
	// Criterion is the id of the criterion to judge, or empty for a node's own
	// work. Sample counts, from 1, the scores asked for it at this path.
	Criterion string
	Sample    int
	// Model is the index in the profile of the model to use.
	Model int

	// Prompt is the whole brief: the description, inputs, outputs, criteria
	// and, on a retry, what went wrong before.
	Prompt string
	// Inputs must not be changed.
	Inputs map[string]any
	// OutputSchema is the JSON Schema of the object that the work must produce.
	OutputSchema map[string]any
	Tools        []Tool
	// Attachments are the graph's images and PDF files. Text is in the prompt.
	Attachments []Attachment
	// Transcript is that of the outcome that paused this attempt, if one did.
	Transcript string

	// Call runs a tool within the node's permissions. An error that is a
	// [*Failure] (a denial, or a tool that failed) belongs in the conversation,
	// as that call's result. Any other error, [ErrPaused] among them, ends the
	// work and must be returned. Calls may overlap.
	Call func(ctx context.Context, tool string, arguments json.RawMessage) (string, error)
	// Reserve must come before each model call, with the most that the call
	// could take. It returns how many output tokens the budget allows, which
	// may be fewer than were asked for. Its error ends the work.
	Reserve func(ctx context.Context, most Spend) (outputTokens int, err error)
	// Settle must follow each reserved call, with what it took. A call that is
	// never settled is charged in full. Its error ends the work.
	Settle func(ctx context.Context, actual Spend) error
	// Wait lets time pass on the run's clock, which may be simulated. Calls must
	// not overlap.
	Wait func(ctx context.Context, length time.Duration) error
	// Stream shows the model's text as it comes, in pieces of any size.
	Stream func(text string)
}

// A Tool is one that a task may call.
type Tool struct {
	Name        string
	Description string
	Parameters  map[string]any // a JSON Schema
	// ReadOnly marks a tool that changes nothing.
	ReadOnly bool
}

// An Attachment is a file for a model to look at.
type Attachment struct {
	Name string
	// MediaType is image/png, image/jpeg, image/gif, image/webp or application/pdf.
	MediaType string
	Data      []byte
}

// Spend is the size of one model call.
type Spend struct {
	InputTokens  int
	OutputTokens int
	// CacheReadTokens and CacheWriteTokens are parts of InputTokens.
	CacheReadTokens, CacheWriteTokens int
	// CostUSD is added to what the tokens cost at the model's price.
	CostUSD float64
	// Estimated reports that the provider did not count the tokens.
	Estimated bool
	// CutOff reports that the reply stopped at its limit of output tokens.
	CutOff bool
}

// An Outcome is what an attempt leaves behind. Transcript counts even when it
// comes with an error.
type Outcome struct {
	Outputs map[string]any
	// Transcript is the conversation, as text in the agent's own format. It
	// serves full_transcript feedback, and comes back in [Task.Transcript]
	// after a pause.
	Transcript string
}

// ErrPaused comes from [Task.Call] when a person must approve the call first.
// Work returns it with a transcript; once the call is approved, Work is called
// again with that transcript, and makes the same call.
var ErrPaused = errors.New("the tool call waits for approval")

// A Failure is an error with one of the standard's failure classes, such as
// transient, model_error, tool_error or permission_denied.
type Failure struct {
	Class   string
	Message string
}

func (f *Failure) Error() string { return f.Message }
