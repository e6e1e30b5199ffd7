// Package engine holds the semantics of a run, as a state machine that does no
// I/O, reads no clock and starts no goroutine.
//
// A driver hands it an [Event] and the time, takes the [Effects], stores their
// facts, and only then acts on the rest. All lasting state is a fold over
// facts (fold.go). What happens next is always worked out from that state,
// never from the event that led to it, so a run goes on in the same way from
// memory, from a stored journal, or from a journal cut short at any node.
package engine

import (
	"math"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/redact"
)

// A Host says what the machine that a run is on can supply. Its functions must
// give the same answers for as long as the engine lives.
type Host struct {
	Models     []Model
	HasTool    func(name string) bool
	HasSecret  func(name string) bool
	HasChecker func(name string) bool
	HasChannel func(name string) bool
	Grants     func(permission string) bool
	// These say why something cannot be had, or return nil.
	Isolation func(mode, workspace string) error
	MCPServer func(name string) error
	Handler   func(*Handler, ags.Requirements) error
	// Skill returns a skill's text, or "".
	Skill            func(name string) string
	Env              func(name string) (string, bool)
	ApproveOnTimeout bool
}

// An Engine is one run. It is not safe for concurrent use.
type Engine struct {
	program *Program
	host    Host
	now     time.Time

	// Folded from facts.
	run               journal.Run
	startedAt         time.Time
	lastFactAt        time.Time
	finishedAt        time.Time
	status            string
	epoch             int
	root              *scope
	scopes            map[string][]*scope
	carried           tally   // spend from before a restart
	completed         []*node // succeeded nodes that name a compensation, in order
	undoing           *node   // the last node whose compensation was called
	asked             int
	opened, attempted int            // what maxNodes and maxAttempts count
	answered          map[string]int // questions settled, by node path
	sampled           map[string]int // judges' scores, by node path and criterion
	questions         map[string]*node
	savedBy           map[string]*nodeSpec // path_hint files that the harness wrote
	sensitive         redact.Set

	// Rebuilt on resume.
	dirtyNodes  []*node
	dirtyScopes []*scope
	ready       minHeap[*node]
	timers      minHeap[timer]
	groups      map[string][]*node
	lines       map[lineKey]*line
	working     map[int]*node
	lastWork    int
	freed       []*account // those whose waiting calls may now fit
	backingOff  []*node    // those that wait for a retry, and some that no longer do
	effects     Effects
	// askedBeforeTake counts the questions that the driver has seen.
	askedBeforeTake int
}

// Effects is what a driver must do, in the order of the fields.
type Effects struct {
	Facts []journal.Fact
	// Cancel names work to stop. Its result no longer counts.
	Cancel []int
	// Closed names questions that need no answer any more.
	Closed  []string
	Replies []Reply
	Start   []Work
	// Vacated lists the worktrees whose nodes have ended.
	Vacated []Vacated
}

// A Reply lets a worker go on after a [Reserve], [Settle] or [CallTool]. A
// worker that may not go on is cancelled instead.
type Reply struct {
	Work         int
	OutputTokens int
	Pause        bool
	Call         int // numbers a tool call within its node
}

// New returns an engine in the state that facts lead to. Without facts, its
// first event must be [Start]; with them, [Resume] or [Handover].
func New(program *Program, host Host, facts []journal.Fact) *Engine {
	e := &Engine{
		program: program,
		host:    host,
		ready:   minHeap[*node]{less: startsBefore},
		timers:  minHeap[timer]{less: func(a, b timer) bool { return a.at.Before(b.at) }},
		groups:  map[string][]*node{},
		working: map[int]*node{},
	}
	e.forget()
	e.Follow(facts)
	return e
}

// Handle takes in one event, and everything that follows from it short of
// giving out slots. That is left to [Dispatch], and so is the rest of a very long
// train of steps, so that its facts need not all be in memory at once.
func (e *Engine) Handle(now time.Time, event Event) {
	if _, goesOn := event.(Dispatch); !goesOn {
		e.settle(math.MaxInt)
	}
	if now.After(e.now) {
		e.now = now
	}
	event.happen(e)
	e.settle(batchFacts)
}

// Take returns the effects of the events since it was last called.
func (e *Engine) Take() Effects {
	effects := e.effects
	e.effects, e.askedBeforeTake = Effects{}, e.asked
	return effects
}

// HasEffects reports whether there is anything to take.
func (e *Engine) HasEffects() bool {
	return len(e.effects.Facts)+len(e.effects.Replies)+len(e.effects.Start) > 0
}

// Status is that of the run record, or "interrupted".
func (e *Engine) Status() string { return e.status }

// Started reports whether the run has begun.
func (e *Engine) Started() bool { return e.root != nil }

// Finished reports whether the run has reached its final status.
func (e *Engine) Finished() bool { return !e.finishedAt.IsZero() }

// Settings returns the operator's settings, as last recorded.
func (e *Engine) Settings() journal.Run { return e.run }

// Epoch counts the times that the run has finished.
func (e *Engine) Epoch() int { return e.epoch }

// Busy reports whether the run can get further without a person.
func (e *Engine) Busy() bool {
	if len(e.working) > 0 || e.CanDispatch() {
		return true
	}
	for ; len(e.backingOff) > 0; e.backingOff = e.backingOff[1:] {
		if n := e.backingOff[0]; !n.retryAt.IsZero() && !n.wakeAt.IsZero() {
			return true
		}
	}
	return false
}

// batchFacts is how many facts pile up before the engine lets the driver take them.
const batchFacts = 20_000

// Unsettled reports that a train of steps has been left for the next [Dispatch].
func (e *Engine) Unsettled() bool { return len(e.dirtyNodes)+len(e.dirtyScopes)+len(e.freed) > 0 }

// settle advances whatever recent facts have touched, until nothing moves or
// that many facts wait to be taken. It is a loop over queues, so a long graph
// needs no deep stack.
func (e *Engine) settle(mostFacts int) {
	for len(e.effects.Facts) < mostFacts {
		switch {
		case len(e.dirtyNodes) > 0:
			n := e.dirtyNodes[0]
			e.dirtyNodes, n.dirty = e.dirtyNodes[1:], false
			e.advance(n)
		case len(e.dirtyScopes) > 0:
			s := e.dirtyScopes[0]
			e.dirtyScopes, s.dirty = e.dirtyScopes[1:], false
			e.advanceScope(s)
		case !e.serveReservation():
			return
		}
	}
}

func (e *Engine) touch(n *node) {
	if n != nil && !n.dirty {
		n.dirty = true
		e.dirtyNodes = append(e.dirtyNodes, n)
	}
}

func (e *Engine) touchScope(s *scope) {
	if !s.dirty {
		s.dirty = true
		e.dirtyScopes = append(e.dirtyScopes, s)
	}
}

// touchAll marks a scope and all of its nodes.
func (e *Engine) touchAll(s *scope) {
	for _, n := range s.nodes {
		e.touch(n)
	}
	e.touch(s.verdict)
	e.touchScope(s)
}

// record is the only way in which lasting state changes.
func (e *Engine) record(f journal.Fact) {
	f.At = e.now
	e.apply(&f)
	e.effects.Facts = append(e.effects.Facts, f)
}

func (e *Engine) recordScope(s *scope, f journal.Fact) {
	f.Scope, f.Instance = s.path, s.instance
	e.record(f)
	e.touchScope(s)
}

func (e *Engine) recordNode(n *node, f journal.Fact) {
	f.Node = n.spec.ID
	e.recordScope(n.scope, f)
	e.touch(n)
}

// diagnose records a coded remark on node n, or on scope s if n is nil.
func (e *Engine) diagnose(s *scope, n *node, code, severity, message string) {
	f := journal.Fact{Kind: journal.Diagnosed, Diagnostic: &ags.Diagnostic{Code: code, Severity: severity, Message: message}}
	if n != nil {
		f.Node, f.Diagnostic.Pointer = n.spec.ID, n.spec.pointer
	}
	e.recordScope(s, f)
}
