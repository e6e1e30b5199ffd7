package engine

import (
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// The states of nodes, scopes and runs.
const (
	pending       = "pending"
	ready         = "ready"
	running       = "running"
	awaitingHuman = "awaiting_human"
	succeeded     = "succeeded"
	failed        = "failed"
	skipped       = "skipped"
	cancelled     = "cancelled"
	blocked       = "blocked"
	partial       = "partial"

	// Interrupted is the status of a run that was left with work unfinished.
	Interrupted = "interrupted"
)

// The failure classes that the engine itself assigns.
const (
	modelError       = "model_error"
	toolError        = "tool_error"
	timeout          = "timeout"
	budgetExceeded   = "budget_exceeded"
	criteriaFailed   = "criteria_failed"
	outputMissing    = "output_missing"
	validationError  = "validation_error"
	permissionDenied = "permission_denied"
)

// Classes lists the standard's failure classes.
var Classes = []string{
	"transient", modelError, toolError, timeout, budgetExceeded, criteriaFailed, outputMissing, validationError, permissionDenied,
}

// A scope is one instance of a set of nodes: the root, an iteration, an item
// or a subgraph's child.
type scope struct {
	spec     *scopeSpec
	path     string
	instance int
	owner    *node // the container; nil for the root
	index    int
	depth    int
	order    []int // ranks and indexes from the root down to here
	// document is the scope at the root of this one's document, and run the one
	// whose run record this one belongs to.
	document, run *scope
	account       *account // for the root of a run record; else nil

	params   map[string]any
	context  map[string]any
	item     any
	previous *scope // the iteration before

	nodes   []*node
	verdict *node // evaluates the scope's success block
	edges   []*journal.Edge
	open    int // nodes that have not ended
	busy    int // nodes that are ready or under way

	stopped    stopKind
	stopReason string
	outputs    map[string]any // nil until bound
	closed     bool
	status     string
	class      string
	reason     string
	results    map[string]any
	openedAt   time.Time
	closedAt   time.Time
	log        runLog // for the root of a run record

	dirty  bool
	wakeAt time.Time
	slots  int // for a document's root: slots in use beneath it
}

// runLog is what a run record lists, in order.
type runLog struct {
	scopes      []*scope
	started     []*node
	children    []*scope
	edges       []ags.EdgeTaken
	diagnostics []ags.Diagnostic
	// diagnosed indexes diagnostics by the path of their node.
	diagnosed map[string][]int
}

// A node is one node in one scope.
type node struct {
	spec    *nodeSpec
	scope   *scope
	status  string
	account account
	// met and unmet count the incoming edges that have been resolved.
	met, unmet int

	startedAt time.Time
	attempts  []*attempt
	events    []ags.HumanEvent
	files     map[string]bool
	isWorking bool // whether it keeps its own and its ancestors' clocks running
	// earlier counts the attempts from before the node was last reset.
	earlier int

	progress
	body

	dirty   bool
	queued  bool
	hasSlot bool
	holds   bool  // whether it holds its concurrency groups
	line    *line // the one that it waits in, or has just been called from
	work    *job
	wakeAt  time.Time
}

// progress is the part of a node's state that a reset clears.
type progress struct {
	started    bool
	placed     bool // it had a slot at its latest fact
	retyped    bool // it ran as another type of node, before the graph was edited
	finishedAt time.Time
	inputs     map[string]any
	outputs    map[string]any
	supplied   map[string]any // collected from people before the outputs exist
	attempt    *attempt       // the open one
	question   *journal.Question
	shown      map[string]any
	// nextCheckpoint is, for each stage, the first checkpoint not yet passed.
	nextCheckpoint map[string]int

	failure      *failure
	retryAt      time.Time
	nextFallback int
	escalated    bool
	declined     bool // a person turned down on_exhausted: escalate
	callee       *node
	calledAs     string // what callee is to this node
	callers      []*node
	compensating bool
	undone       bool // it, or a node inside it, was compensated

	// merging is the node's end, which waits for its worktree to be merged.
	merging *journal.Fact

	via    string
	class  string
	reason string
}

// body is the state of a container's latest attempt.
type body struct {
	bodies     []*scope
	openBodies int
	// bodiesStopped is a stop that every open body is known to have had.
	bodiesStopped stopKind
	// failedBodies holds the closed bodies that did not succeed.
	failedBodies []*scope
	items        []any
	// keepBodies makes the next attempt go on with these bodies, after reopening
	// those in redo.
	keepBodies bool
	redo       []*scope
}

// A failure is what a node carries up the ladder.
type failure struct {
	class, message string
	entry          string
}

// An attempt is one try at a node's work, and at the checks that follow it.
type attempt struct {
	ags.Attempt
	spent     tally
	steps     int
	toolCalls int
	reserved  *journal.Spend
	// reservedOn is the model of that call.
	reservedOn *ags.Routed

	transcript string
	// waitingCall and callDigest name the call that before_side_effects paused.
	waitingCall, callDigest string
	acting                  bool // work has begun under that approval
	acted                   bool // the approved call has been made
	mayHaveActed            bool

	produced bool
	saved    bool
	results  []result
	scores   []ags.CriterionResult
}

type result struct {
	ags.CriterionResult
	index    int
	timedOut bool
}

func (n *node) path() string { return journal.Join(n.scope.path, n.spec.ID) }

func (n *node) ended() bool { return !n.finishedAt.IsZero() }

func (n *node) busy() bool { return n.status != pending && !n.ended() }

func (n *node) inTrouble() bool { return n.status == failed || n.status == blocked }

// countsAgainstScope reports a failure that is the scope's own, unlike that of
// a node which only stood in for another.
func (n *node) countsAgainstScope() bool {
	return n.inTrouble() && !n.spec.onCall && len(n.callers) == 0 && n != n.scope.verdict
}

func (n *node) lastAttempt() *attempt {
	if len(n.attempts) <= n.earlier {
		return nil
	}
	return n.attempts[len(n.attempts)-1]
}

func (s *scope) node(id string) *node {
	if id == verdictID {
		return s.verdict
	}
	if rank, ok := s.spec.ranks[id]; ok && rank < len(s.nodes) {
		return s.nodes[rank]
	}
	return nil
}

// isRun reports whether the scope has a run record of its own.
func (s *scope) isRun() bool { return s.run == s }

func (s *scope) policy() *ags.Policy { return &s.spec.document.policy }

// parent is the scope that the container is in.
func (s *scope) parent() *scope {
	if s.owner == nil {
		return nil
	}
	return s.owner.scope
}
