package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// Commands lists the shell commands that a node may start.
func Commands(n *ags.Node, usesModel bool) (commands []string) {
	handler, _ := n.Extra[HandlerKey].(map[string]any)
	if command, ok := handler["command"].(string); ok {
		commands = append(commands, n.ID+", handler: "+command)
	}
	needs := orZero(n.Requirements)
	hasShell := slices.ContainsFunc(needs.Tools, func(t ags.Tool) bool {
		return t.Name == "shell_exec" || slices.Contains(t.Alternatives, "shell_exec")
	})
	for _, permission := range needs.Permissions {
		if target, ok := strings.CutPrefix(permission, "shell:exec"); ok && hasShell && usesModel {
			commands = append(commands, n.ID+", the model may run: "+cmp.Or(strings.TrimPrefix(target, ":"), "*"))
		}
	}
	for _, c := range orZero(n.Success).Criteria {
		if c.Kind == "command" {
			commands = append(commands, n.ID+", criterion "+c.ID+": "+c.Run)
		}
	}
	return commands
}

// Needs is what the rest of a run will ask of its host.
type Needs struct {
	// Commands lists the shell commands that may be started.
	Commands []string
	// Unpriced lists the models that would work under a cost limit with no price.
	Unpriced []string
	// Unserved lists obstacles that have appeared since the run began.
	Unserved []string
}

// Needs looks at the nodes that may yet run, under the settings given. With
// undoOnly, those are the compensations.
func (e *Engine) Needs(run journal.Run, undoOnly bool) Needs {
	defer func(before journal.Run) { e.run = before }(e.run)
	e.run = run
	s := survey{Engine: e, seen: map[surveyed]bool{}}
	if run.DryRun {
		return s.Needs
	}
	root := e.program.root
	limited := run.MaxCostUSD > 0 || root.document.limits.MaxCostUSD > 0
	for _, n := range e.completed {
		s.visit(n.scope.spec, n.scope.node(n.spec.ladder.Compensation).spec, limited)
	}
	policy, seen := root.document.policy.Resume, map[*scopeSpec][]Problem{}
	for _, spec := range root.allNodes() {
		if e.root != nil {
			n := e.root.node(spec.ID)
			settled := n.status == succeeded && !n.undone || n.ended() && !spec.onCall && cmp.Or(policy, "resume_incomplete") == "resume_incomplete"
			if undoOnly || settled && policy != "restart" {
				continue
			}
			for _, p := range e.fatalObstacles(root, spec, seen) {
				s.Unserved = append(s.Unserved, fmt.Sprintf("%s: node %s: %s", p.Code, spec.ID, p.Message))
			}
		}
		s.visit(root, spec, limited)
	}
	return s.Needs
}

type surveyed struct {
	node    *nodeSpec
	limited bool
}

type survey struct {
	*Engine
	Needs
	seen map[surveyed]bool
}

func (s *survey) visit(scope *scopeSpec, n *nodeSpec, limited bool) {
	limited = limited || n.limits.MaxCostUSD > 0 || scope.document.limits.MaxCostUSD > 0
	if s.seen[surveyed{n, limited}] {
		return
	}
	if !s.seen[surveyed{n, !limited}] {
		s.Commands = append(s.Commands, Commands(n.Node, n.usesModel)...)
	}
	s.seen[surveyed{n, limited}] = true
	needsPrice := func(model int, routed *ags.Routed) {
		if limited && routed != nil && s.host.Models[model].Price == nil && !slices.Contains(s.Unpriced, routed.Model) {
			s.Unpriced = append(s.Unpriced, routed.Model)
		}
	}
	if n.usesModel {
		needsPrice(s.routeAttempt(n, false))
		needsPrice(s.routeAttempt(n, n.retry.MaxAttempts > 1))
	}
	for _, c := range n.criteria() {
		if want := orZero(c.JudgeIntelligence); c.Kind == "llm_judge" {
			needsPrice(s.route(want, want.Tier))
		}
	}
	if n.body != nil && n.wrongChild == nil {
		for _, inner := range n.body.allNodes() {
			s.visit(n.body, inner, limited)
		}
	}
}

// Secrets names every secret that a document declares or a node asks for.
func (p *Program) Secrets() (names []string) {
	for _, s := range p.scopes {
		for _, secret := range s.document.Secrets {
			names = append(names, secret.Name)
		}
		for _, n := range s.nodes {
			names = append(names, n.needs.Secrets...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
