package engine

import (
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// An Event is something that the world tells a run. One that names work or a
// question that is no longer open is ignored.
type Event interface{ happen(*Engine) }

// Start begins a run, with params from [Program.BindParams].
type Start struct {
	Run    journal.Run
	Params map[string]any
}

// Resume takes up a stored run.
type Resume struct {
	Run journal.Run
	// Answers were given while nobody owned the run.
	Answers []journal.Answer
	// AsIs leaves policy.resume aside, for a run that is forked.
	AsIs bool
	// Changed says that the graph was edited, so joins that have started nothing are decided again.
	Changed bool
	// Cancel does what a [Cancel] would, before anything else can happen.
	Cancel bool
	// Edits, by node path, replace outputs; see [Engine.CheckEdit].
	Edits map[string]map[string]any
}

// Dispatch gives free slots to ready nodes. It holds back while there is a
// question that the driver has not taken, so that an answer at hand comes
// before the next node starts.
type Dispatch struct{}

// Tick says that time has passed; see [Engine.NextWake].
type Tick struct{}

// Cancel ends the run, and compensates.
type Cancel struct{}

// Suspend says that the driver is leaving the run, to be resumed later.
type Suspend struct{ Interrupted bool }

// Answered carries a person's answer.
type Answered struct{ journal.Answer }

// Unattended says that there is nobody to ask a question now.
type Unattended struct{ Question string }

// Reserve asks leave for a model call of at most this size. It gets a [Reply].
type Reserve struct {
	Work int
	Call ModelCall
}

// Settle reports the real size of the reserved call. It gets a [Reply].
type Settle struct {
	Work int
	Call ModelCall
}

// A ModelCall is the size of one call, as an agent sees it.
type ModelCall struct {
	InputTokens  int
	OutputTokens int
	// These two are parts of InputTokens.
	CacheReadTokens, CacheWriteTokens int
	CostUSD                           float64
	Estimated                         bool
	CutOff                            bool
}

// CallTool asks leave for a tool call. It gets a [Reply].
type CallTool struct {
	Work    int
	Tool    string
	Summary string
	// Digest tells this call from one with other arguments.
	Digest   string
	Denied   bool
	Mutating bool
	Writes   string
}

// ToolReturned reports the end of a tool call that had leave. It gets no reply,
// and decides nothing.
type ToolReturned struct {
	Work int
	Tool string
	// Call is that of the [Reply]. Class is set when the call failed.
	Call  int
	Class string
}

// Done reports the end of a piece of work.
type Done struct {
	Work int
	// Class and Error are set when the work failed.
	Class, Error string
	Paused       bool
	Outputs      map[string]any
	Transcript   string
	Files        []string
	// Passed, Evidence and Truncated are the result of a check.
	Passed    bool
	Evidence  string
	Truncated bool
}

// A WorkKind says who does a piece of work.
type WorkKind int

// The kinds of work.
const (
	AgentWork   WorkKind = iota // a model attempts a task or a decision
	HandlerWork                 // code attempts a task
	CheckWork                   // a criterion that needs the outside world
	JudgeWork                   // one sample of an llm_judge criterion
	SaveWork                    // text outputs go to their path hints
	MergeWork                   // a worktree's changes are brought back
)

// Work is something for the driver to do, and to report with [Done].
type Work struct {
	ID      int
	Kind    WorkKind
	RunID   string
	Path    string
	Node    *ags.Node
	Attempt int
	Inputs  map[string]any
	Outputs map[string]any
	// Timeout is zero where only the engine's own clocks limit the work.
	Timeout time.Duration
	// Worktrees has the paths of the nodes whose worktrees it lies in, outermost first.
	Worktrees []string
	// NoNode marks the criteria of a scope, which have no node's limits.
	NoNode bool

	// For agents and judges.
	Model        int
	Prompt       string
	OutputSchema map[string]any
	Tools        []string
	Transcript   string
	Sample       int
	// Files are for a judge to read along with its prompt.
	Files []string
	// Attachments are those with a path.
	Attachments []Attachment
	// Confidential reports that the reply will hold values to redact.
	Confidential bool

	Handler   *Handler
	Criterion *ags.Criterion
	Saves     []Save
}

// An Attachment is a file that goes with a brief.
type Attachment struct {
	Name, Path string
	// Named reports that the node speaks of it.
	Named bool
}

// A Save puts text in a workspace file.
type Save struct {
	Path, Content string
	Replace       bool
}

func (s Start) happen(e *Engine) {
	e.record(journal.Fact{Kind: journal.RunStarted, Run: &s.Run})
	e.openRoot(s.Params)
}

func (Dispatch) happen(e *Engine) { e.dispatch() }

func (Tick) happen(e *Engine) { e.fireTimers() }

func (Cancel) happen(e *Engine) {
	if !e.root.closed {
		e.stop(e.root, stopCancelled, "the run was cancelled")
	}
}

func (s Suspend) happen(e *Engine) {
	status := awaitingHuman
	if s.Interrupted {
		status = Interrupted
	}
	e.record(journal.Fact{Kind: journal.RunSuspended, Status: status})
}
