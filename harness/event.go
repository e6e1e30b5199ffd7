package harness

import (
	"fmt"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// An Event is one step of a run, redacted. Later releases may add kinds.
//
//	run_started, run_resumed, run_restarted, run_forked, run_suspended, run_finished
//	node_started, node_ended, node_reset, node_called, outputs_edited
//	attempt_started, attempt_paused, attempt_interrupted, attempt_ended
//	items_listed, body_ended
//	call_reserved, call_settled, tool_called, tool_returned
//	files_changed, outputs_saved, criterion_evaluated
//	retry_scheduled, fallback_tried, escalated
//	question_asked, question_answered, notice_sent
//	diagnosed, warning, model_text
//
// Two kinds are not part of the history. A warning is about the harness's
// surroundings. A model_text has a piece of a reply, as it comes; a node with a
// redact output has none.
type Event struct {
	Kind  string    `json:"kind"`
	RunID string    `json:"run_id"`
	At    time.Time `json:"at"`
	Path  string    `json:"path,omitempty"`
	// Status is that of the run, node or attempt; "passed" or "failed" for a
	// criterion; an answer's outcome; or a diagnostic's severity.
	Status  string `json:"status,omitempty"`
	Attempt int    `json:"attempt,omitempty"`
	// Message tells the event in words, which may change between releases.
	// Detail holds a criterion's evidence or a person's note.
	Message  string    `json:"message"`
	Detail   string    `json:"detail,omitempty"`
	Files    []string  `json:"files,omitempty"`
	Question *Question `json:"question,omitempty"`

	// Outline comes with run_started and run_resumed.
	Outline *Outline `json:"outline,omitempty"`
	// NodeType and Title come with node_started and node_ended. The type of a
	// graph's own criteria is "criteria".
	NodeType string `json:"node_type,omitempty"`
	Title    string `json:"title,omitempty"`
	// Class is the failure class of a node, an attempt, a body or a tool call.
	Class string `json:"class,omitempty"`
	// Items is the number of a map's items, with items_listed.
	Items int `json:"items,omitempty"`
	// Provider and Model come with an attempt_started that uses a model, and
	// with each model call. Usage is what one call took, with call_settled.
	Provider string     `json:"provider,omitempty"`
	Model    string     `json:"model,omitempty"`
	Usage    *ags.Usage `json:"usage,omitempty"`
	// Call numbers a node's tool calls, from 1, and pairs a tool_returned with
	// its tool_called. A call that is denied or cut short has no return.
	Tool string `json:"tool,omitempty"`
	Call int    `json:"call,omitempty"`
}

// An Outline says what a run sets out to do, and within which limits.
type Outline struct {
	GraphID string `json:"graph_id"`
	// Nodes has the ids of the graph's top nodes, in topological order.
	Nodes []string `json:"nodes"`
	// A limit is zero where there is none. MaxCostUSD is the lower of the
	// graph's and the operator's.
	MaxCostUSD          float64 `json:"max_cost_usd,omitempty"`
	MaxTotalTokens      int     `json:"max_total_tokens,omitempty"`
	MaxNodeExecutions   int     `json:"max_node_executions,omitempty"`
	MaxWallClockSeconds float64 `json:"max_wall_clock_seconds,omitempty"`
}

func (d *driver) report(f *journal.Fact) {
	if d.options.OnEvent == nil {
		return
	}
	if event, ok := eventOf(d.engine, f); ok {
		d.emit(event)
	}
}

func (d *driver) emitWarning(path, message string) {
	if d.options.OnEvent != nil {
		d.emit(Event{Kind: "warning", At: d.clock.now(), Path: path, Message: d.secrets.Text(message)})
	}
}

func (d *driver) emit(event Event) {
	d.reporting.Lock()
	defer d.reporting.Unlock()
	event.RunID = d.run.ID
	d.options.OnEvent(event)
}

// eventOf turns a fact into an event, unless it is mere bookkeeping.
func eventOf(e *engine.Engine, f *journal.Fact) (Event, bool) {
	message := describe(f)
	if message == "" {
		return Event{}, false
	}
	event := Event{Kind: string(f.Kind), RunID: e.Settings().ID, At: f.At, Path: f.Path(), Status: f.Status, Class: f.Class}
	if f.Routed != nil {
		event.Provider, event.Model = f.Routed.Provider, f.Routed.Model
	}
	switch f.Kind {
	case journal.RunStarted, journal.RunResumed:
		event.Outline = new(Outline(e.Outline(f.Run)))
	case journal.NodeStarted:
		event.Status = "running"
		fallthrough
	case journal.NodeEnded:
		event.NodeType, event.Title = e.TypeAndTitle(f)
	case journal.ItemsListed:
		event.Items = countItems(f)
	case journal.ScopeClosed:
		event.Kind = "body_ended"
	case journal.CallSettled:
		event.Usage = new(engine.UsageOf(f.Spend))
	case journal.ToolCalled, journal.ToolReturned:
		event.Tool, event.Call = e.Redact(f.Via), f.Index
	case journal.AttemptStarted, journal.AttemptEnded, journal.AttemptInterrupted:
		event.Attempt = f.Index
	case journal.CriterionEvaluated:
		event.Status, event.Detail = passedOrFailed(f.Result.Passed), strings.TrimSpace(f.Result.Error+"\n"+f.Result.Evidence)
	case journal.QuestionAnswered:
		event.Status, event.Detail = f.Human.Outcome, f.Human.Note
	case journal.Diagnosed:
		event.Status = f.Diagnostic.Severity
	case journal.QuestionAsked, journal.NoticeSent:
		event.Question = new(publicQuestion(event.RunID, e.Show(f.Question, f.Values)))
	}
	event.Message, event.Detail = e.Redact(message), e.Redact(event.Detail)
	for _, file := range f.Files {
		event.Files = append(event.Files, e.Redact(file))
	}
	return event, true
}

func countItems(f *journal.Fact) int {
	items, _ := f.Values["items"].([]any)
	return len(items)
}

func passedOrFailed(passed bool) string {
	if passed {
		return "passed"
	}
	return "failed"
}

// then appends a part that may be empty.
func then(head, separator, part string) string {
	if part == "" {
		return head
	}
	return head + separator + part
}

func describe(f *journal.Fact) string {
	switch f.Kind {
	case journal.RunStarted:
		return "run " + f.Run.ID + " started"
	case journal.RunResumed:
		return "run " + f.Run.ID + " resumed"
	case journal.RunRestarted:
		return "starting over, as policy.resume is restart"
	case journal.RunForked:
		return then(fmt.Sprintf("forked from run %s, before %s; files are not rewound", f.Via, f.Text),
			", and later nodes changed ", strings.Join(f.Files, ", "))
	case journal.RunSuspended, journal.RunFinished:
		return then("run "+strings.ReplaceAll(f.Status, "awaiting_human", "waits for a person"), ": ", f.Text)
	case journal.Diagnosed:
		return fmt.Sprintf("%s %s: %s", f.Diagnostic.Severity, f.Diagnostic.Code, f.Diagnostic.Message)
	case journal.NodeStarted:
		return "started"
	case journal.NodeEnded:
		return then(then(f.Status, " by ", f.Via), ": ", f.Text)
	case journal.ItemsListed:
		return text.Count(countItems(f), "item")
	case journal.ScopeClosed:
		if f.Scope != "" {
			return "body " + f.Status
		}
	case journal.NodeReset:
		return "reset, to be decided again"
	case journal.NodeCalled:
		return fmt.Sprintf("calls %s as its %s", f.Text, strings.ReplaceAll(f.Via, "_", " "))
	case journal.OutputsEdited:
		return "outputs replaced"
	case journal.RetryScheduled:
		return fmt.Sprint("retrying in ", f.Until.Sub(f.At).Round(10*time.Millisecond))
	case journal.FallbackTried:
		return then("", "falling back on ", f.Via)
	case journal.Escalated:
		return "escalated to " + f.Text
	case journal.QuestionAsked:
		return then("waits for a person", ", as ", text.List(f.Question.Roles, "or"))
	case journal.NoticeSent:
		return then("notice", ": ", f.Question.Prompt)
	case journal.QuestionAnswered:
		return then(strings.ReplaceAll(f.Human.Outcome, "_", " "), " by ", f.Human.Actor)
	}
	return describeAttempt(f)
}

func describeAttempt(f *journal.Fact) string {
	attempt := fmt.Sprint("attempt ", f.Index)
	switch f.Kind {
	case journal.AttemptStarted:
		if f.Routed == nil {
			return attempt
		}
		return then(fmt.Sprintf("%s on %s (%s)", attempt, f.Routed.Model, f.Routed.EffectiveTier), ": ", f.Routed.Reason)
	case journal.AttemptPaused:
		return "paused before: " + f.Text
	case journal.AttemptInterrupted:
		return attempt + " was interrupted"
	case journal.AttemptEnded:
		if f.Class != "" {
			return fmt.Sprintf("%s failed (%s): %s", attempt, f.Class, f.Text)
		}
		return attempt + " " + f.Status
	case journal.CallReserved:
		return "model call started"
	case journal.ToolReturned:
		return then(f.Via+" returned", ": ", f.Class)
	case journal.CallSettled:
		message := fmt.Sprintf("model call: %d tokens in, %d out, %s", f.Spend.InputTokens, f.Spend.OutputTokens, engine.FormatUSD(float64(f.Spend.MicroUSD)/1e6))
		if f.Spend.Estimated {
			message += " (estimated)"
		}
		return message
	case journal.ToolCalled:
		if f.Status == "denied" {
			return "denied: " + f.Text
		}
		return f.Text
	case journal.FilesChanged:
		return then("", "changed ", strings.Join(f.Files, ", "))
	case journal.OutputsSaved:
		return then("", "saved ", strings.Join(f.Files, ", "))
	case journal.CriterionEvaluated:
		message := "criterion " + f.Result.ID + " " + passedOrFailed(f.Result.Passed)
		if f.Result.Severity == "advisory" {
			message += " (advisory)"
		}
		return message
	}
	return ""
}
