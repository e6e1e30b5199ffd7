// Package remote is the seam between package harness and a back end that runs
// the engine in one place and its work in others. It keeps that seam out of the
// public API.
package remote

import (
	"context"
	"sync"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// A Cluster is a store that also drives its runs. A harness that has one checks
// what it is asked, and hands over an [Order] in place of doing the work.
type Cluster interface {
	journal.Store
	// Drive returns once the run has ended or is suspended, or when ctx ends.
	Drive(ctx context.Context, order Order, listener Listener) error
}

// An Order starts a run, or takes one further.
type Order struct {
	Run     journal.Run `json:"run"`
	GraphID string      `json:"graph_id"`
	// Stored counts the facts that the giver has read from the store, and Facts are to follow them.
	Stored int            `json:"stored,omitempty"`
	Facts  []journal.Fact `json:"facts,omitempty"`
	// Resume is nil for a run that starts, with Params.
	Resume *engine.Resume `json:"resume,omitempty"`
	Params map[string]any `json:"params,omitempty"`
}

// A Listener hears what follows from an order.
type Listener interface {
	Facts(facts []journal.Fact)
	Warn(path, message string)
}

// A Refusal says why a worker will not take an order or an answer.
type Refusal struct {
	Code    string   `json:"code,omitempty"`
	Reasons []string `json:"reasons"`
}

func (r *Refusal) Error() string { return r.Reasons[0] }

// A Survey is what one machine makes of an order.
type Survey struct {
	Run      journal.Run     `json:"run"`
	Supplies engine.Supplies `json:"supplies"`
	// These are the order's, with the machine's secrets taken out.
	Params map[string]any            `json:"params,omitempty"`
	Edits  map[string]map[string]any `json:"edits,omitempty"`
	// Clock is when a simulated clock starts, or zero.
	Clock time.Time `json:"clock,omitzero"`
	// Attended says that there are people to consult, and Channels that there is a channel.
	Attended bool `json:"attended,omitempty"`
	Channels bool `json:"channels,omitempty"`
}

// A Site does one run's work on one machine. It is safe for concurrent use.
type Site interface {
	// Survey checks that the machine can serve an order, on a journal that ends
	// with its facts. Its error may be a [*Refusal].
	Survey(order Order, facts []journal.Fact) (Survey, error)
	// Admit checks that an answer's actor holds the role, and takes secrets out of it.
	Admit(q engine.Open, a journal.Answer) (journal.Answer, error)
	// Consult returns the answer of the machine's own people, or nil.
	Consult(ctx context.Context, q engine.Open) *journal.Answer
	// Deliver sends a question or a notice to its channel.
	Deliver(ctx context.Context, q engine.Open)
	// Perform does a piece of work. The run has changed the files in written.
	Perform(ctx context.Context, ticket engine.Ticket, written []string, link Link) engine.Done
	Vacate(v engine.Vacated)
	Close()
}

// A Link is a job's line to its engine.
type Link interface {
	// Request waits for the reply, which comes once it is stored.
	Request(ctx context.Context, event engine.Event) (engine.Reply, error)
	Tell(ctx context.Context, event engine.Event)
	// Say passes on a piece of a model's text.
	Say(ctx context.Context, piece string)
	// Nap lets time pass on a simulated clock.
	Nap(ctx context.Context, length time.Duration) error
}

// A Place says where a run works, and what it runs.
type Place struct {
	RunID, Workspace string
	// Sources is the fact that holds the graph, and Began the time of the run's first.
	Sources journal.Fact
	Began   time.Time
	// Repository is held while git works on the workspace.
	Repository sync.Locker
	Warn       func(path, message string)
}

// Harness is set by package harness.
var Harness interface {
	// Restore compiles the graph that a journal holds.
	Restore(facts []journal.Fact) (*engine.Program, error)
	// Open takes a *harness.Harness.
	Open(h any, place Place) (Site, error)
}
