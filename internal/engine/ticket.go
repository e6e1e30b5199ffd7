package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
)

// A Ticket is work in a form that can travel to another machine, which has the
// same program and a host of its own. The JSON form is a stored format.
type Ticket struct {
	Work
	// These stand for the members of Work that point into the program or the host.
	ScopeIndex     int    `json:",omitempty"`
	NodeID         string `json:",omitempty"`
	CriterionIndex int    `json:",omitempty"`
	Routed         Model  `json:",omitzero"`
}

// Ticket packs work that this engine has issued.
func (e *Engine) Ticket(work Work) Ticket {
	t := Ticket{Work: work, NodeID: work.Node.ID}
	if n := e.working[work.ID]; n != nil {
		t.ScopeIndex, t.CriterionIndex = n.scope.spec.index, n.work.criterion
	}
	if t.callsModel() {
		t.Routed = e.host.Models[work.Model]
	}
	t.Node, t.Handler, t.Criterion = nil, nil, nil
	return t
}

func (w *Work) callsModel() bool { return w.Kind == AgentWork || w.Kind == JudgeWork }

// Redeem unpacks a ticket, or says why this host cannot do its work. It also
// lists the shell commands that the work may start. It is safe for concurrent use.
func (p *Program) Redeem(t Ticket, host Host, workspace string) (work Work, commands []string, err error) {
	scope, work := p.scopes[t.ScopeIndex], t.Work
	n := scope.verdict
	if t.NodeID != verdictID {
		n = scope.nodes[scope.ranks[t.NodeID]]
	}
	work.Node = n.Node
	if work.Kind == CheckWork || work.Kind == JudgeWork {
		work.Criterion = &n.criteria()[t.CriterionIndex]
	}
	e := Engine{program: p, host: host}
	e.run.Workspace = workspace
	problems := messages(e.obstacles(scope, n))
	if work.Kind == HandlerWork {
		work.Handler = n.handler
		if err := host.Handler(n.handler, n.needs); err != nil {
			problems = append(problems, err.Error())
		}
	}
	if work.callsModel() {
		same := func(m Model) bool {
			return m.Tier == t.Routed.Tier && m.Provider == t.Routed.Provider && m.Name == t.Routed.Name
		}
		if work.Model = slices.IndexFunc(host.Models, same); work.Model < 0 {
			problems = append(problems, fmt.Sprintf("it has no model %s for the tier %s", t.Routed.Name, t.Routed.Tier))
		}
	}
	for _, tool := range work.Tools {
		if !host.HasTool(tool) && problems == nil {
			problems = append(problems, "it has no tool "+tool)
		}
	}
	if len(problems) > 0 {
		return work, nil, errors.New(strings.Join(problems, "; "))
	}
	return work, work.commands(), nil
}

func (w *Work) commands() []string {
	part := ags.Node{ID: w.Node.ID}
	switch w.Kind {
	case AgentWork, HandlerWork:
		part.Requirements, part.Extra = w.Node.Requirements, w.Node.Extra
	case CheckWork:
		part.Success = &ags.Success{Criteria: []ags.Criterion{*w.Criterion}}
	}
	return Commands(&part, w.Kind == AgentWork)
}
