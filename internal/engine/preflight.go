package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// obstacles lists what a node needs and the host cannot give. An obstacle with
// a class fails the node, as the standard words it; any other blocks it.
func (e *Engine) obstacles(s *scopeSpec, n *nodeSpec) (problems []Problem) {
	if e.run.DryRun || n.wrongChild != nil {
		return slices.Clip(n.wrongChild)
	}
	add := func(code, class, format string, args ...any) {
		problems = append(problems, Problem{code, fmt.Sprintf(format, args...), class})
	}
	works := n.usesModel || n.handler != nil
	if why := e.unroutable(n.intelligence); n.usesModel && why != "" {
		add("RT011", "", "%s", why)
	}
	for _, c := range n.criteria() {
		if why := e.unroutable(orZero(c.JudgeIntelligence)); c.Kind == "llm_judge" && why != "" {
			add("RT011", "", "to judge the criterion %s, %s", c.ID, why)
		}
		if c.Kind == "external" && !e.host.HasChecker(c.Check) {
			add("RT012", permissionDenied, "the criterion %s needs the checker %q, which is not set up", c.ID, c.Check)
		}
	}
	if works && n.limits.Determinism == "strict" {
		add("RT013", permissionDenied, "determinism: strict asks for identical bytes, which no model or command here can promise")
	}
	if !works && n.commands() == nil && n.body == nil {
		return problems
	}
	if isolation := cmp.Or(n.limits.Isolation, "shared"); isolation != "shared" {
		add("RT014", "", "isolation: %s is not available; only shared is", isolation)
	}
	if _, missing := e.tools(n); works && missing != nil {
		add("RT012", "", "no tool here does %s", text.List(missing, "or"))
	}
	if works && len(n.needs.MCPServers) > 0 {
		add("RT012", "", "no MCP server is set up for %s", text.List(n.needs.MCPServers, "or"))
	}
	for _, permission := range n.needs.Permissions {
		if !e.host.Grants(permission) {
			add("RT012", "", "the permission %s lies outside the workspace", permission)
		}
	}
	for _, name := range n.needs.Secrets {
		isOptional := func(s ags.Secret) bool { return s.Name == name && !or(s.Required, true) }
		if !e.host.HasSecret(name) && !slices.ContainsFunc(s.document.Secrets, isOptional) {
			add("RT012", "", "the secret %s has no value; set AGS_SECRET_%s", name, strings.ToUpper(name))
		}
	}
	return problems
}

// tools resolves a node's tools to those that the host has.
func (e *Engine) tools(n *nodeSpec) (present, missing []string) {
	for _, tool := range n.needs.Tools {
		choices := append([]string{tool.Name}, tool.Alternatives...)
		if i := slices.IndexFunc(choices, e.host.HasTool); i < 0 && !tool.Optional {
			missing = append(missing, tool.Name)
		} else if i >= 0 && !slices.Contains(present, choices[i]) {
			present = append(present, choices[i])
		}
	}
	return present, missing
}

// block ends a node before it starts, if it has obstacles.
func (e *Engine) block(n *node, obstacles []Problem) bool {
	if obstacles == nil {
		return false
	}
	e.report(n.scope, n, obstacles)
	status := failed
	if slices.ContainsFunc(obstacles, func(p Problem) bool { return p.class == "" }) {
		status = blocked
	}
	e.end(n, journal.Fact{Status: status, Class: permissionDenied, Text: strings.Join(messages(obstacles), "; ")})
	return true
}

// preflight fails the run, before anything is spent, if a node at any depth
// cannot be served and the graph has no remedy for that.
func (e *Engine) preflight() {
	reason, seen := "", map[*scopeSpec][]Problem{}
	for _, n := range e.root.allNodes() {
		if e.block(n, e.fatalObstacles(e.root.spec, n.spec, seen)) && reason == "" {
			reason = n.trouble()
		}
	}
	if reason != "" {
		e.stop(e.root, stopFailed, reason)
	}
}

func (e *Engine) fatalObstacles(s *scopeSpec, n *nodeSpec, seen map[*scopeSpec][]Problem) []Problem {
	remedied := slices.ContainsFunc(n.out, func(i int) bool { return s.edges[i].kind == "on_failure" })
	if remedied || !n.reachable && !n.onCall {
		return nil
	}
	problems := e.obstacles(s, n)
	if n.body == nil || n.wrongChild != nil {
		return problems
	}
	if _, known := seen[n.body]; !known {
		seen[n.body] = nil
		for _, inner := range n.body.allNodes() {
			for _, p := range e.fatalObstacles(n.body, inner, seen) {
				if p.Message = "for its node " + inner.ID + ", " + p.Message; len(seen[n.body]) < 5 {
					seen[n.body] = append(seen[n.body], p)
				}
			}
		}
	}
	return append(problems, seen[n.body]...)
}

func (s *scopeSpec) allNodes() []*nodeSpec {
	if s.verdict == nil {
		return s.nodes
	}
	return append(slices.Clip(s.nodes), s.verdict)
}

// commands lists the shell commands that a node may start.
func (n *nodeSpec) commands() (commands []string) {
	if n.handler != nil {
		commands = append(commands, "handler: "+n.handler.Command)
	}
	hasShell := slices.ContainsFunc(n.needs.Tools, func(t ags.Tool) bool {
		return t.Name == "shell_exec" || slices.Contains(t.Alternatives, "shell_exec")
	})
	for _, permission := range n.needs.Permissions {
		if target, ok := strings.CutPrefix(permission, "shell:exec"); ok && hasShell && n.usesModel {
			commands = append(commands, "the model may run: "+cmp.Or(strings.TrimPrefix(target, ":"), "*"))
		}
	}
	for _, c := range n.criteria() {
		if c.Kind == "command" {
			commands = append(commands, "criterion "+c.ID+": "+c.Run)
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
	policy := root.document.policy.Resume
	for _, spec := range root.allNodes() {
		if e.root != nil {
			n := e.root.node(spec.ID)
			settled := n.status == succeeded && !n.undone || n.ended() && !spec.onCall && cmp.Or(policy, "resume_incomplete") == "resume_incomplete"
			if undoOnly || settled && policy != "restart" {
				continue
			}
			for _, p := range e.fatalObstacles(root, spec, map[*scopeSpec][]Problem{}) {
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
		for _, command := range n.commands() {
			s.Commands = append(s.Commands, n.ID+", "+command)
		}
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
