package engine

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// A Handover is what an engine knows beyond its facts: the work under way. As
// the first event of a new engine on the same facts, it lets that work go on.
// Its JSON form is a stored format.
type Handover struct {
	LastWork  int          `json:"last_work,omitempty"`
	Jobs      []handedJob  `json:"jobs,omitempty"`
	Reserving []handedCall `json:"reserving,omitempty"`
}

// A handedCall waits at the account that lies Above steps above its node's.
type handedCall struct {
	Reserve
	Above int `json:"above,omitempty"`
}

type handedJob struct {
	ID        int         `json:"id"`
	Scope     string      `json:"scope,omitempty"`
	Instance  int         `json:"instance,omitempty"`
	Node      string      `json:"node"`
	Kind      WorkKind    `json:"kind,omitempty"`
	StartedAt time.Time   `json:"started_at"`
	Price     *Price      `json:"price,omitempty"`
	Model     *ags.Routed `json:"model,omitempty"`
	Criterion int         `json:"criterion,omitempty"`
	Judge     *ags.Routed `json:"judge,omitempty"`
	Paused    CallTool    `json:"paused,omitzero"`
	// ShrunkBy is a limit of the account that lies Above steps above the node's.
	ShrunkBy string `json:"shrunk_by,omitempty"`
	ShrunkTo string `json:"shrunk_to,omitempty"`
	Above    int    `json:"above,omitempty"`
}

// Handover must follow a [Engine.Take], on an engine that is not [Engine.Unsettled].
func (e *Engine) Handover() Handover {
	h := Handover{LastWork: e.lastWork}
	listed := map[*account]bool{}
	for _, id := range slices.Sorted(maps.Keys(e.working)) {
		n := e.working[id]
		j := handedJob{
			ID: id, Scope: n.scope.path, Instance: n.scope.instance, Node: n.spec.ID, Kind: n.work.kind, StartedAt: n.work.startedAt,
			Price: n.work.price, Model: n.work.model, Criterion: n.work.criterion, Judge: n.work.judge, Paused: n.work.paused,
		}
		if by := n.work.shrunkBy; by != nil {
			j.ShrunkBy, j.ShrunkTo, j.Above = by.name, fmt.Sprint(by.limit), n.stepsTo(by.account)
		}
		h.Jobs = append(h.Jobs, j)
		for a := &n.account; a != nil && !listed[a]; a = a.parent {
			listed[a] = true
			for _, r := range a.waiting {
				if caller := e.working[r.Work]; caller != nil {
					h.Reserving = append(h.Reserving, handedCall{r, caller.stepsTo(a)})
				}
			}
		}
	}
	return h
}

func (n *node) stepsTo(above *account) (steps int) {
	for a := &n.account; a != above; a = a.parent {
		steps++
	}
	return steps
}

func (n *node) accountAbove(steps int) *account {
	a := &n.account
	for range steps {
		a = a.parent
	}
	return a
}

func (h Handover) happen(e *Engine) {
	e.lastWork = h.LastWork
	for _, j := range h.Jobs {
		n := e.scopes[j.Scope][j.Instance].node(j.Node)
		n.work = &job{id: j.ID, kind: j.Kind, startedAt: j.StartedAt, price: j.Price, model: j.Model, criterion: j.Criterion, judge: j.Judge, paused: j.Paused}
		if e.working[j.ID] = n; j.ShrunkBy != "" {
			n.work.shrunkBy = &shortfall{account: n.accountAbove(j.Above), name: j.ShrunkBy, limit: j.ShrunkTo}
		}
	}
	for _, call := range h.Reserving {
		a := e.working[call.Work].accountAbove(call.Above)
		a.waiting = append(a.waiting, call.Reserve)
	}
	for _, s := range e.allScopes() {
		for _, n := range s.allNodes() {
			e.takeBackPlace(n)
		}
	}
	e.touchEverything()
}

// NumberWorkAfter keeps the ids of new work apart from those of an earlier engine.
func (e *Engine) NumberWorkAfter(id int) { e.lastWork = id }

// Lost says that a worker has gone without a word. Its work starts again, as it
// would on a resume, and no attempt is used up.
type Lost struct{ Work int }

func (l Lost) happen(e *Engine) {
	if n := e.working[l.Work]; n != nil {
		e.dropWork(n)
		e.interrupt(n)
		e.touch(n)
	}
}

// Follow folds in facts that another engine has recorded.
func (e *Engine) Follow(facts []journal.Fact) {
	for i := range facts {
		e.apply(&facts[i])
	}
	e.now = e.lastFactAt
	e.Take()
}
