package engine

import (
	"errors"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
)

// Supplies are a host's answers to all that one program can ask it, for an
// engine that may not ask a machine. The JSON form is a stored format.
type Supplies struct {
	Models           []Model `json:"models,omitempty"`
	ApproveOnTimeout bool    `json:"approve_on_timeout,omitempty"`
	// Answers holds, by kind and name, what there is or why it cannot be had.
	Answers map[string]string `json:"answers,omitempty"`
}

func supplyKey(parts ...string) string { return strings.Join(parts, " ") }

// Survey asks a host everything that a run in that workspace could ask.
func (p *Program) Survey(host Host, workspace string) Supplies {
	s := Supplies{host.Models, host.ApproveOnTimeout, map[string]string{}}
	has := func(kind string, ask func(string) bool) func(string) bool {
		return func(name string) bool {
			if !ask(name) {
				return false
			}
			s.Answers[supplyKey(kind, name)] = ""
			return true
		}
	}
	lacks := func(key string, err error) error {
		if err != nil {
			s.Answers[key] = err.Error()
		}
		return err
	}
	noting := host
	noting.HasTool, noting.HasSecret, noting.Grants = has("tool", host.HasTool), has("secret", host.HasSecret), has("permission", host.Grants)
	noting.HasChecker, noting.HasChannel = has("checker", host.HasChecker), has("channel", host.HasChannel)
	noting.Isolation = func(mode, dir string) error { return lacks(supplyKey("isolation", mode), host.Isolation(mode, dir)) }
	noting.MCPServer = func(name string) error { return lacks(supplyKey("mcp", name), host.MCPServer(name)) }

	e := New(p, noting, nil)
	e.run.Workspace = workspace
	for _, scope := range p.scopes {
		for _, n := range scope.allNodes() {
			e.obstacles(scope, n)
			noting.HasChannel(orZero(n.ladder.Escalation).Channel)
			for _, name := range n.needs.Skills {
				s.Answers[supplyKey("skill", name)] = host.Skill(name)
			}
			for _, name := range n.needs.Environment {
				if v, ok := host.Env(name); ok {
					s.Answers[supplyKey("env", name)] = v
				}
			}
		}
	}
	return s
}

// Host answers from the supplies. It leaves handlers to whoever took the survey.
func (s Supplies) Host() Host {
	has := func(kind string) func(string) bool {
		return func(name string) bool { _, ok := s.Answers[supplyKey(kind, name)]; return ok }
	}
	lacks := func(kind, name string) error {
		if why, ok := s.Answers[supplyKey(kind, name)]; ok {
			return errors.New(why)
		}
		return nil
	}
	return Host{
		Models: s.Models, ApproveOnTimeout: s.ApproveOnTimeout,
		HasTool: has("tool"), HasSecret: has("secret"), Grants: has("permission"), HasChecker: has("checker"), HasChannel: has("channel"),
		Isolation: func(mode, _ string) error { return lacks("isolation", mode) },
		MCPServer: func(name string) error { return lacks("mcp", name) },
		Handler:   func(*Handler, ags.Requirements) error { return nil },
		Skill:     func(name string) string { return s.Answers[supplyKey("skill", name)] },
		Env:       func(name string) (string, bool) { v, ok := s.Answers[supplyKey("env", name)]; return v, ok },
	}
}
