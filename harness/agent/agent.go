// Package agent does a task's work with a real model: one of Anthropic's, or
// any behind a server that speaks OpenAI's Chat Completions.
package agent

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/provider"
)

// A Model is an entry of the routing profile, and the way to reach it. Its
// Provider is "anthropic" or "openai".
type Model struct {
	harness.Model
	// BaseURL is empty for the provider's own service.
	BaseURL string
	// APIKey goes to this model alone. None is taken from the environment.
	APIKey string
	// MaxOutputTokens caps one reply, reasoning included. Zero means 16,384.
	MaxOutputTokens int
}

// New returns an agent that serves the given models. A nil client means
// [http.DefaultClient]. Redirects are never followed.
func New(models []Model, client *http.Client) (harness.Agent, error) {
	a := &agent{models: slices.Clone(models)}
	for _, m := range models {
		if err := m.check(); err != nil {
			return nil, fmt.Errorf("model %q: %w", m.Name, err)
		}
		c, err := provider.New(m.Provider, m.Name, m.BaseURL, m.APIKey, client)
		if err != nil {
			return nil, fmt.Errorf("model %q: %w", m.Name, err)
		}
		a.clients = append(a.clients, c)
	}
	return a, nil
}

func (m Model) check() error {
	switch {
	case m.Name == "":
		return errors.New("it needs a name")
	case !slices.Contains(features.Tiers, m.Tier):
		return fmt.Errorf("the tier must be minimal, standard, advanced or frontier, not %q", m.Tier)
	case m.ContextTokens < 0 || m.MaxOutputTokens < 0 || m.Price != nil && min(m.Price.Input, m.Price.Output, m.Price.CacheRead, m.Price.CacheWrite) < 0:
		return errors.New("a size or price cannot be negative")
	}
	return nil
}

type agent struct {
	models  []Model
	clients []*provider.Client
}

func (a *agent) Profile() harness.Profile {
	var profile harness.Profile
	for _, m := range a.models {
		profile.Models = append(profile.Models, m.Model)
	}
	return profile
}

func (a *agent) Work(ctx context.Context, task *harness.Task) (harness.Outcome, error) {
	if task.Model < 0 || task.Model >= len(a.models) {
		return harness.Outcome{Transcript: task.Transcript}, fmt.Errorf("the profile has no model %d", task.Model)
	}
	c, err := newConversation(task, a.models[task.Model], a.clients[task.Model])
	if err != nil {
		return harness.Outcome{Transcript: task.Transcript}, err
	}
	work := c.useTools
	if len(task.Tools) == 0 {
		work = c.answerOnce
	}
	outputs, err := work(ctx)
	return harness.Outcome{Outputs: outputs, Transcript: c.client.Scrub(c.Encode())}, err
}
