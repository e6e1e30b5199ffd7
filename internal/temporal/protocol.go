// Package temporal runs graphs on a Temporal cluster.
//
// A run is one workflow, which holds the engine. It gives its work to child
// workflows, called shifts, whose activities go on when the run continues as
// new. An activity talks to its run by updates, through its worker's relay.
//
// The names and the JSON forms in this file are stored in histories, and those
// of state.go, place.go and packer.go in vaults. Add to them freely, but change none.
package temporal

import (
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/remote"
)

// format is that of a [mark], and of all that it leads to.
const format = 1

const (
	runWorkflow   = "ags-run"
	shiftWorkflow = "ags-shift"

	exchangeUpdate = "exchange"
	answerUpdate   = "answer"
	orderUpdate    = "order"
	pauseUpdate    = "pause"

	pollQuery    = "poll"
	journalQuery = "journal"
	recordQuery  = "record"

	lookActivity    = "look"
	surveyActivity  = "survey"
	admitActivity   = "admit"
	consultActivity = "consult"
	deliverActivity = "deliver"
	vacateActivity  = "vacate"

	refusedError = "refused"
	// errandSuffix names a task queue for errands, which must not wait behind work.
	errandSuffix = "-errands"

	graphMemo   = "graph_id"
	statusMemo  = "status"
	startedMemo = "started_at"
)

// workActivities name one function, for the sake of whoever reads a history.
var workActivities = map[engine.WorkKind]string{
	engine.AgentWork: "attempt", engine.HandlerWork: "handler", engine.CheckWork: "criterion",
	engine.JudgeWork: "judge", engine.SaveWork: "save", engine.MergeWork: "merge",
}

// The statuses of a run that has not ended.
const (
	running = "running"
	waiting = "awaiting_human"
	paused  = engine.Interrupted
)

// suspended says that nothing will happen until somebody acts, or a timer fires.
func suspended(status string) bool { return status == waiting || status == paused }

// A mark points to a run's [state]. It is the input and the result of the run's workflow.
type mark struct {
	Format int   `json:"format"`
	Vault  vault `json:"vault"`
	State  ref   `json:"state"`
	// Ordered says that the state holds an order, and New that it is the run's first.
	Ordered bool `json:"ordered,omitempty"`
	New     bool `json:"new,omitempty"`

	Status  string          `json:"status,omitempty"`
	Refusal *remote.Refusal `json:"refusal,omitempty"`
}

// A post says where an activity's run is.
type post struct {
	Run   string `json:"run"`
	Vault vault  `json:"vault"`
	Place ref    `json:"place"`
}

// A shift is some work that became ready together.
type shift struct {
	post
	LostAfter time.Duration `json:"lost_after"`
	Duties    []duty        `json:"duties"`
}

type duty struct {
	Work     int    `json:"work"`
	Activity string `json:"activity"`
	Path     string `json:"path"`
}

// A call is the input of a piece of work's activity.
type call struct {
	post
	Work int `json:"work"`
}

// A batch is what the jobs of one run, on one worker, have to say.
type batch struct {
	Relay    string    `json:"relay"`
	Notes    []note    `json:"notes,omitempty"`
	Warnings []warning `json:"warnings,omitempty"`
}

// A claim is one delivery of a piece of work. Temporal may deliver it again.
type claim struct {
	Work     int    `json:"work"`
	Delivery string `json:"delivery"`
}

// A note has one of its last members. With none, it asks for the work's ticket.
type note struct {
	claim
	// Seq counts a claim's notes from 1, so that one sent twice counts once.
	Seq int `json:"seq"`

	Reserve      *engine.Reserve      `json:"reserve,omitempty"`
	Settle       *engine.Settle       `json:"settle,omitempty"`
	CallTool     *engine.CallTool     `json:"call_tool,omitempty"`
	ToolReturned *engine.ToolReturned `json:"tool_returned,omitempty"`
	Done         *engine.Done         `json:"done,omitempty"`
	Nap          *time.Duration       `json:"nap,omitempty"`
	Stopped      bool                 `json:"stopped,omitempty"`
	// Declined says why a worker cannot even claim the work.
	Declined string `json:"declined,omitempty"`
}

func noteOf(event engine.Event) (n note) {
	switch event := event.(type) {
	case engine.Reserve:
		n.Reserve = &event
	case engine.Settle:
		n.Settle = &event
	case engine.CallTool:
		n.CallTool = &event
	case engine.ToolReturned:
		n.ToolReturned = &event
	case engine.Done:
		n.Done = &event
	}
	return n
}

// request returns the note's event, if it is one that gets a reply.
func (n note) request() engine.Event {
	switch {
	case n.Reserve != nil:
		return *n.Reserve
	case n.Settle != nil:
		return *n.Settle
	case n.CallTool != nil:
		return *n.CallTool
	}
	return nil
}

// A word tells a job to stop, or replies to its note number Seq.
type word struct {
	claim
	Stop    bool         `json:"stop,omitempty"`
	Seq     int          `json:"seq,omitempty"`
	Reply   engine.Reply `json:"reply,omitzero"`
	Ticket  *ticket      `json:"ticket,omitempty"`
	Written []string     `json:"written,omitempty"`
}

type warning struct {
	Path    string `json:"path,omitempty"`
	Message string `json:"message"`
}

// An errand is the input of an activity that the run itself waits for.
type errand struct {
	Place   ref              `json:"place"`
	Notices []engine.Open    `json:"notices,omitempty"`
	Vacated []engine.Vacated `json:"vacated,omitempty"`
}

// A report is the result of an errand, of a local activity or of a person's update.
type report[T any] struct {
	Value    T               `json:"value,omitempty"`
	Refusal  *remote.Refusal `json:"refusal,omitempty"`
	Warnings []warning       `json:"warnings,omitempty"`
}

// A page is a part of a run's journal, and how the run stands.
type page struct {
	ledger
	// Facts follow the segments, or else those that the reader has. More says that others follow.
	Facts  []packedFact `json:"facts,omitempty"`
	More   bool         `json:"more,omitempty"`
	Status string       `json:"status"`
}
