package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/acp"
	"github.com/agenticgraph/agentic-graph/harness/agent"
)

// codingAgent is the provider of a model that is a program.
const codingAgent = "acp"

// Agent returns the agent that serves the profile, and says where that came
// from. It fails when there is no model, with the lines that set one up.
func (c *Config) Agent() (all harness.Agent, from string, err error) {
	models, from, err := c.Profile()
	if err == nil && len(models) == 0 {
		err = errors.New(c.Setup())
	}
	if err != nil {
		return nil, "", err
	}
	agents := make([]harness.Agent, len(models))
	for i, m := range models {
		if m.Provider == codingAgent {
			agents[i], err = c.Models[i].codingAgent(m.Model)
		} else {
			agents[i], err = agent.New([]agent.Model{m}, nil)
		}
		if err != nil {
			return nil, "", err
		}
	}
	return harness.Agents(agents...), from, nil
}

func (m Model) codingAgent(model harness.Model) (harness.Agent, error) {
	var x expander
	options := acp.Options{Model: model, Command: m.Command, Writable: m.Writable}
	for _, name := range slices.Sorted(maps.Keys(m.Env)) {
		options.Env = append(options.Env, name+"="+x.text(m.Env[name]))
	}
	if x.err != nil {
		return nil, fmt.Errorf("%v: the agent %q: %w", m.Pos, m.Model, x.err)
	}
	return acp.New(options)
}
