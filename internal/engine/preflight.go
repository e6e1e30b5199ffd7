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
	if !works && n.body == nil && !n.runsCommands() {
		return problems
	}
	if isolation := cmp.Or(n.limits.Isolation, "shared"); isolation != "shared" {
		if err := e.host.Isolation(isolation, e.run.Workspace); err != nil {
			add("RT014", "", "isolation: %s is not available: %v", isolation, err)
		}
	}
	if _, missing := e.tools(n); works && missing != nil {
		add("RT012", "", "there is no tool named %s", text.List(missing, "or"))
	}
	if works {
		for _, server := range n.needs.MCPServers {
			if err := e.host.MCPServer(server); err != nil {
				add("RT012", "", "the MCP server %s %v", server, err)
			}
		}
	}
	for _, permission := range n.needs.Permissions {
		if !e.host.Grants(permission) {
			add("RT012", "", "the operator's policy leaves nothing of the permission %s", permission)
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

func (n *nodeSpec) runsCommands() bool {
	return slices.ContainsFunc(n.criteria(), func(c ags.Criterion) bool { return c.Kind == "command" })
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
