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
	// Unhandled lists the handlers that cannot be run.
	Unhandled []string
}

// Needs looks at the nodes that may yet run, under the settings given. With
// undoOnly, those are the compensations.
func (e *Engine) Needs(run journal.Run, undoOnly bool) Needs {
	defer func(before journal.Run) { e.run = before }(e.run)
	e.run = run
	s := survey{Engine: e, seen: map[surveyed]bool{}, obstacles: map[*scopeSpec][]Problem{}}
	if run.DryRun {
		return s.Needs
	}
	limited := run.MaxCostUSD > 0 || e.program.root.document.limits.MaxCostUSD > 0
	for _, n := range e.completed {
		s.visitWithHelpers(n.scope.spec, n.spec.ladder.Compensation, limited)
	}
	if n := e.undoing; n != nil && n.busy() {
		s.visitWithHelpers(n.scope.spec, n.spec.ID, limited)
	}
	if !undoOnly {
		s.visitScope(e.program.root, e.root, limited)
	}
	return s.Needs
}

type surveyed struct {
	body    *scopeSpec
	limited bool
}

type survey struct {
	*Engine
	Needs
	seen      map[surveyed]bool // bodies that have been surveyed whole
	listed    map[*nodeSpec]bool
	obstacles map[*scopeSpec][]Problem
}

// visitScope surveys a scope's nodes. state is nil unless the scope is under
// way and can never be opened afresh; then its finished nodes are left out.
func (s *survey) visitScope(spec *scopeSpec, state *scope, limited bool) {
	policy := s.program.Policy().Resume
	for _, n := range spec.allNodes() {
		if state == nil {
			s.visit(spec, n, nil, limited)
			continue
		}
		live := state.node(n.ID)
		if live.isDoneFor(policy, s.undoing != nil) {
			continue
		}
		var child *scope
		if n.Subgraph != nil && live.openBodies > 0 && n.retry.MaxAttempts <= 1 {
			child = live.bodies[0]
		}
		for _, p := range s.fatalObstacles(spec, n, s.obstacles) {
			if child == nil {
				s.Unserved = append(s.Unserved, fmt.Sprintf("%s: node %s: %s", p.Code, live.path(), p.Message))
			}
		}
		s.visit(spec, n, child, limited)
	}
}

// visitWithHelpers surveys a node, and those that it may call when it fails.
func (s *survey) visitWithHelpers(in *scopeSpec, id string, limited bool) {
	for ids, i := []string{id}, 0; i < len(ids); i++ {
		rank, ok := in.ranks[ids[i]]
		if !ok || slices.Contains(ids[:i], ids[i]) {
			continue
		}
		n := in.nodes[rank]
		s.visit(in, n, nil, limited)
		ids = append(ids, orZero(n.ladder.Escalation).Node)
		for _, step := range n.ladder.Fallback {
			ids = append(ids, step.Node)
		}
	}
}

// isDoneFor reports that no resume, fork or call can make the node run again.
// One that was skipped can always be brought back.
func (n *node) isDoneFor(resumePolicy string, compensated bool) bool {
	switch resumePolicy {
	case "restart":
		return false
	case "resume_failed":
		return n.status == succeeded && !compensated && n != n.scope.verdict
	}
	return n.ended() && (n.started || n.inTrouble())
}

func (s *survey) visit(in *scopeSpec, n *nodeSpec, child *scope, limited bool) {
	limited = limited || n.limits.MaxCostUSD > 0 || in.document.limits.MaxCostUSD > 0
	if !s.listed[n] {
		s.listed = with(s.listed, n, true)
		s.Commands = append(s.Commands, Commands(n.Node, n.usesModel)...)
		if n.handler != nil {
			if err := s.host.Handler(n.handler, n.needs); err != nil {
				s.Unhandled = append(s.Unhandled, fmt.Sprintf("node %s: %v", n.ID, err))
			}
		}
	}
	if limited {
		s.notePrices(n)
	}
	if body := (surveyed{n.body, limited}); n.body != nil && n.wrongChild == nil && !s.seen[body] {
		s.seen[body] = child == nil
		s.visitScope(n.body, child, limited)
	}
}

func (s *survey) notePrices(n *nodeSpec) {
	note := func(model int, routed *ags.Routed) {
		if routed != nil && s.host.Models[model].Price == nil && !slices.Contains(s.Unpriced, routed.Model) {
			s.Unpriced = append(s.Unpriced, routed.Model)
		}
	}
	if n.usesModel {
		note(s.routeAttempt(n, false))
		note(s.routeAttempt(n, n.retry.MaxAttempts > 1))
	}
	for _, c := range n.criteria() {
		if want := orZero(c.JudgeIntelligence); c.Kind == "llm_judge" {
			note(s.route(want, want.Tier))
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
